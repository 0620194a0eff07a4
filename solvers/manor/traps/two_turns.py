"""The two-turn question: find or judge a first turn, prove it, or say how it fails and what its chance is."""

from collections.abc import Callable
from dataclasses import replace

from solvers.manor.state import Phase, State
from solvers.manor.traps import replay
from solvers.manor.traps.attack import FirstTurns
from solvers.manor.traps.defence import Defender
from solvers.manor.traps.duel import Duel, Refutation, Stopped
from solvers.manor.traps.estimate import Estimator
from solvers.manor.traps.moves import Turn, layout_of, squares_of
from solvers.manor.traps.proof import counterexample
from solvers.manor.traps.solution import Solution

Report = Callable[[Solution], None]

_REPORT_SECONDS = 0.3


class TwoTurns:
    """`known` holds what is settled so far, which is the answer if the budget runs out."""

    def __init__(self, duel: Duel, state: State, targets: frozenset[int], report: Report | None) -> None:
        self.duel, self.state, self.targets, self._report = duel, state, targets, report
        public = state.public
        self.layout = layout_of(public.floor, targets)
        self.defenders = public.players - len(public.out) - 1
        self.defender, self.estimator = Defender(duel), Estimator(duel)
        self.known = Solution("two-turns")
        self._reported = duel.budget.elapsed

    def answer(self, chosen: Turn | None) -> Solution:
        public = self.state.public
        too_late = public.rules.turn_limit and public.turn + self.defenders >= public.rules.turn_limit
        if too_late or self.layout.after(chosen or ()).occupied & self.duel.mover.door:
            return replace(self.known, status="none", tried=replay.played(self.state, chosen)[0] if chosen else ())
        try:
            self.duel.check()
            return self._search() if chosen is None else self._judge(chosen)
        except Stopped:
            return replace(self.known, stopped=self.duel.why_stopped)

    def _search(self) -> Solution:
        public = self.state.public
        dice, moved = public.dice, squares_of(public.floor, public.moved)
        turns = FirstTurns(self.duel, self.layout, dice, moved)
        if self.defenders == 1:
            if turns.passes and not self._refutation(()):
                return self._forced(())
            for fan, end in turns.most_threatening_first(self.defender.danger):
                if not (refutation := self._refutation(fan.turn(end))):
                    return self._forced(fan.turn(end))
                also = self.defender.also_refuted(fan, refutation)
                turns.settle(fan, 1 << end | also)
                if also and fan.before:
                    turns.settle_both(fan, *self.defender.both_refuted(fan, refutation))
                self._progress(turns.done, turns.total)
            self.known = replace(self.known, status="none", done=turns.total, total=turns.total)
        return self._estimated(lambda: self.estimator.promising(turns))

    def _judge(self, turn: Turn) -> Solution:
        self.known = replace(self.known, tried=replay.played(self.state, turn)[0])
        if self.defenders == 1:
            if not (refutation := self._refutation(turn)):
                return self._forced(turn)
            self.known = self._refuted(turn, refutation)
        return self._estimated(lambda: [turn])

    def _refutation(self, turn: Turn) -> Refutation | None:
        return self.defender.refute(self.layout.after(turn)) or self._disproved()

    def _disproved(self) -> Refutation | None:
        """CP-SAT has the last word on the layout for which the pruned search has just found no defence."""
        rolls = self.duel.defender_rolls
        for done, roll in enumerate(rolls):
            self._progress(done, len(rolls), proving=True)
            if refutation := counterexample(self.duel, self.defender.sieges, roll):
                return refutation
        return None

    def _progress(self, done: int, total: int, proving: bool = False) -> None:
        if self.duel.budget.elapsed - self._reported >= _REPORT_SECONDS:
            self._reported = self.duel.budget.elapsed
            self.known = replace(self.known, engine="cp-sat" if proving else "graph", done=done, total=total)
            if self._report:
                self._report(self.known)

    def _forced(self, turn: Turn) -> Solution:
        line, state = replay.played(self.state, turn)
        count = len(self.duel.defender_rolls)
        self.known = Solution("two-turns", "cp-sat", "forced", 2, line, done=count, total=count)
        layout, next_roll = self.layout.after(turn), self.duel.next_rolls[0]
        estimator = Estimator(self.duel, (next_roll,))
        found = ((roll, estimator.stubborn(layout, roll, 1)) for roll in self.duel.defender_rolls)
        defences = [(roll, defence) for roll, defence in found if defence is not None]
        if not defences:
            return self.known
        roll, defence = min(defences, key=lambda pair: self._victims(turn + pair[1]))
        shown, state = replay.played(replay.rolled(state, roll), defence)
        finish = self.duel.lines.find(layout.after(defence), next_roll)
        assert finish, "a defence escaped the proof"
        last = replay.sprung(replay.rolled(state, next_roll), self.targets, finish)
        return replace(self.known, defender_roll=roll, defence=shown, next_roll=next_roll, finish=last)

    def _victims(self, moves: Turn) -> int:
        return (self.layout.after(moves).targets & self.defender.danger).bit_count()

    def _refuted(self, turn: Turn, refutation: Refutation) -> Solution:
        roll, defence, next_roll = refutation
        tried, state = replay.played(self.state, turn)
        shown, state = replay.played(replay.rolled(state, roll), defence)
        if state.public.phase is not Phase.OVER:
            attack = replay.rolled(state, next_roll)
            assert not replay.has_line(attack, self.targets, self.duel.lines.traps), "the defence leaves a line"
        return replace(
            self.known,
            engine="graph",
            status="none",
            tried=tried,
            defender_roll=roll,
            defence=shown,
            next_roll=next_roll,
        )

    def _estimated(self, candidates: Callable[[], list[Turn]]) -> Solution:
        if self._report:
            self._report(replace(self.known, stopped="estimating"))
        chances = {turn: self.estimator.chance(self.layout.after(turn), self.defenders) for turn in candidates()}
        if chances:
            best = max(chances, key=lambda turn: chances[turn].value)
            if self.defenders > 1:
                self.known = replace(self.known, tried=replay.played(self.state, best)[0])
            elif self.known.defence is None:
                refutation = self._refutation(best)
                assert refutation, "a refuted turn has no defence"
                self.known = self._refuted(best, refutation)
            self.known = replace(self.known, chance=chances[best].value, error=chances[best].error)
        return replace(self.known, stopped="players" if self.defenders > 1 else None)
