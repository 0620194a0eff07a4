"""Answers the two-turn question: finds or checks a first turn, and proves it or gives its refutation and chance."""

from collections.abc import Callable
from dataclasses import replace

from solvers.core import cpsat
from solvers.manor.rules.state import Phase, State
from solvers.manor.solve import replay
from solvers.manor.solve.fast_moves import FastTurn, layout_of, squares_of
from solvers.manor.solve.solution import LaterTurn, Solution
from solvers.manor.solve.two_turns.context import TrapSearchStopped, TwoTurnContext, TwoTurnRefutation
from solvers.manor.solve.two_turns.defence import DefenceSearch
from solvers.manor.solve.two_turns.estimate import ChanceEstimator
from solvers.manor.solve.two_turns.first_turns import FirstTurns
from solvers.manor.solve.two_turns.proof import counterexample

ProgressReporter = Callable[[Solution], None]

_REPORT_SECONDS = 0.3


class TwoTurnSearch:
    """One search. `known` holds what is established so far, and is the answer if the budget runs out."""

    def __init__(
        self, context: TwoTurnContext, state: State, targets: frozenset[int], report: ProgressReporter | None
    ) -> None:
        self.context, self.state, self.targets, self._report = context, state, targets, report
        public = state.public
        self.layout = layout_of(public.placement, targets)
        self.defenders = public.players - len(public.out) - 1
        self.defender, self.estimator = DefenceSearch(context), ChanceEstimator(context)
        self.known = Solution("two-turns")
        self._has_cpsat = not cpsat.is_missing()  # the pruned search is exhaustive, and CP-SAT is a second proof
        self._reported = context.budget.elapsed

    def answer(self, chosen: FastTurn | None) -> Solution:
        """The answer for the first turn that the user has chosen, or for the best one if that is None."""
        too_late = not self.state.public.has_another_turn
        if too_late or self.layout.after(chosen or ()).occupied & self.context.generator.door:
            tried = replay.replay_turn(self.state, chosen)[0] if chosen else ()
            return replace(self.known, status="none", tried=tried, too_late=too_late)
        try:
            self.context.check_budget()
            return self._search() if chosen is None else self._check_first_turn(chosen)
        except TrapSearchStopped:
            return replace(self.known, stopped=self.context.why_stopped)

    def _search(self) -> Solution:
        public = self.state.public
        dice, moved = public.dice, squares_of(public.placement, public.moved)
        turns = FirstTurns(self.context, self.layout, dice, moved)
        if self.defenders == 1:
            if turns.passes and not self.refutation(()):
                return self._forced_solution(())
            for group, end in turns.most_threatening_first(self.defender.danger):
                if not (refutation := self.refutation(group.turn(end))):
                    return self._forced_solution(group.turn(end))
                also = self.defender.also_refuted(group, refutation)
                turns.settle(group, 1 << end | also)
                if also and group.before:
                    turns.settle_both(group, *self.defender.both_refuted(group, refutation))
                self._progress(turns.done, turns.total)
            self.known = replace(self.known, status="none", done=turns.total, total=turns.total)
        return self._with_estimate(lambda: self.estimator.promising(turns))

    def _check_first_turn(self, turn: FastTurn) -> Solution:
        self.known = replace(self.known, tried=replay.replay_turn(self.state, turn)[0])
        if self.defenders == 1:
            if not (refutation := self.refutation(turn)):
                return self._forced_solution(turn)
            self.known = self._refuted_solution(turn, refutation)
        return self._with_estimate(lambda: [turn])

    def refutation(self, turn: FastTurn) -> TwoTurnRefutation | None:
        """A defence to this first turn, or None, which proves that there is none."""
        return self.defender.refute(self.layout.after(turn)) or self._cpsat_refutation()

    def _cpsat_refutation(self) -> TwoTurnRefutation | None:
        """Check with CP-SAT the layout for which the pruned search has just found no defence."""
        rolls = self.context.defender_rolls if self._has_cpsat else ()
        for done, roll in enumerate(rolls):
            self._progress(done, len(rolls), proving=True)
            if refutation := counterexample(self.context, self.defender.problems, roll):
                return refutation
        return None

    def _progress(self, done: int, total: int, proving: bool = False) -> None:
        if self.context.budget.elapsed - self._reported >= _REPORT_SECONDS:
            self._reported = self.context.budget.elapsed
            self.known = replace(self.known, engine="cp-sat" if proving else "graph", done=done, total=total)
            if self._report:
                self._report(self.known)

    def _forced_solution(self, turn: FastTurn) -> Solution:
        line, state = replay.replay_turn(self.state, turn)
        count = len(self.context.defender_rolls)
        self.known = Solution(
            "two-turns", "cp-sat" if self._has_cpsat else "graph", "forced", 2, line, done=count, total=count
        )
        layout, next_roll = self.layout.after(turn), self.context.next_rolls[0]
        estimator = ChanceEstimator(self.context, (next_roll,))
        found = ((roll, estimator.best_defence(layout, roll, 1)) for roll in self.context.defender_rolls)
        defences = [(roll, defence) for roll, defence in found if defence is not None]
        if not defences:
            return self.known
        roll, defence = min(defences, key=lambda pair: self._targets_in_danger(turn + pair[1]))
        shown, state = replay.replay_turn(replay.rolled(state, roll), defence)
        finish = self.context.finder.find(layout.after(defence), next_roll)
        assert finish, "a defence escaped the proof"
        last = replay.replay_trap_line(replay.rolled(state, next_roll), self.targets, finish)
        later = LaterTurn(roll, shown), LaterTurn(next_roll, last)
        return replace(self.known, defender_roll=roll, defence=shown, next_roll=next_roll, finish=last, later=later)

    def _targets_in_danger(self, moves: FastTurn) -> int:
        return (self.layout.after(moves).targets & self.defender.danger).bit_count()

    def _refuted_solution(self, turn: FastTurn, refutation: TwoTurnRefutation) -> Solution:
        roll, defence, next_roll = refutation
        tried, state = replay.replay_turn(self.state, turn)
        shown, state = replay.replay_turn(replay.rolled(state, roll), defence)
        if state.public.phase is not Phase.OVER:
            attack = replay.rolled(state, next_roll)
            assert not replay.has_line(attack, self.targets, self.context.finder.traps), "the defence leaves a line"
        return replace(
            self.known,
            engine="graph",
            status="none",
            tried=tried,
            defender_roll=roll,
            defence=shown,
            next_roll=next_roll,
            later=(LaterTurn(roll, shown),),
        )

    def _with_estimate(self, candidates: Callable[[], list[FastTurn]]) -> Solution:
        if self._report:
            self._report(replace(self.known, stopped="estimating"))
        chances = {turn: self.estimator.chance(self.layout.after(turn), self.defenders) for turn in candidates()}
        if chances:
            best = max(chances, key=lambda turn: chances[turn].value)
            if self.defenders > 1:
                self.known = replace(self.known, tried=replay.replay_turn(self.state, best)[0])
            elif self.known.defence is None:
                refutation = self.refutation(best)
                assert refutation, "a refuted turn has no defence"
                self.known = self._refuted_solution(best, refutation)
            self.known = replace(self.known, chance=chances[best].value, error=chances[best].error)
        return replace(self.known, stopped="players" if self.defenders > 1 else None)
