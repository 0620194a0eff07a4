"""Answers the three-turn and the door questions, and replays each answer through the referee."""

from collections.abc import Iterator
from dataclasses import replace

from solvers.manor.rules.question import Roll, TrapQuestion
from solvers.manor.rules.reach import OUT
from solvers.manor.rules.state import State
from solvers.manor.solve import replay
from solvers.manor.solve.dice import given_or_all
from solvers.manor.solve.fast_moves import FastTurn, squares_of
from solvers.manor.solve.lookahead.search import Contest, LookaheadSearch, Pawns
from solvers.manor.solve.solution import LaterTurn, Solution
from solvers.manor.solve.two_turns.context import TrapSearchStopped, TwoTurnContext

RolledTurn = tuple[Roll, FastTurn]


class Lookahead:
    """One question about the attacker's next turns, with two players left and this turn's dice rolled.

    It keeps what it has proved, so judging many first turns costs little more than judging one. A first turn here is
    a whole legal turn that ends no game. Every method but `answer` raises TrapSearchStopped when the budget is spent.
    """

    def __init__(self, context: TwoTurnContext, state: State, question: TrapQuestion) -> None:
        self._context, self._state, self._question = context, state, question
        public = state.public
        placement, living = public.placement, public.placement.living
        self._start = Pawns(tuple(placement.squares[pawn] for pawn in living), squares_of(placement, placement.seated))
        self._dice, self._moved = public.dice, squares_of(placement, public.moved)
        targets = frozenset(place for place, pawn in enumerate(living) if pawn in question.targets)
        portrait = None if placement.portrait == OUT else living.index(placement.portrait)
        self._contest = Contest(context, self._start, None if question.goal == "door" else targets, portrait)
        self._roll = min(public.roll, default=1), max(public.roll, default=1)
        rolls = [(self._roll,), *map(given_or_all, question.later_rolls)]
        self.most_turns = min(question.turns, public.own_turns_left or question.turns)
        self._searches = {
            turns: LookaheadSearch(self._contest, rolls[: 2 * turns - 1]) for turns in range(2, self.most_turns + 1)
        }

    def forcing_turn(self, turns: int) -> FastTurn | None:
        """A first turn that forces the goal within 2 or 3 turns, or None, which proves that there is none."""
        search = self._searches[turns]
        if len(self._dice) == 2 and not self._moved:
            return search.winning_turn(0, self._start, self._roll)
        return search.winning_moves(0, self._start, self._dice, self._moved)

    def turns_needed(self, first: FastTurn) -> int | None:
        """In how many turns, itself included, a first turn forces the goal. None if a defence refutes it."""
        after = self._start.after(first)
        return next((turns for turns, search in self._searches.items() if search.attacker_wins(1, after)), None)

    def best_reply(self, first: FastTurn) -> RolledTurn | None:
        """The defender's roll and turn that refute a first turn, or else hold out longest.

        None if the defender can only take the attacker's pawn out of the door.
        """
        after = self._start.after(first)
        for search in reversed(self._searches.values()):
            for roll in tuple(search.rolls[1]):
                if (defence := search.winning_turn(1, after, roll)) is not None:
                    return roll, defence
        return self._hopeless_reply(2, 1, after)

    def _hopeless_reply(self, turns: int, ply: int, pawns: Pawns) -> RolledTurn | None:
        search = self._searches[turns]
        replies = ((roll, search.natural_turn(ply, pawns, roll)) for roll in search.rolls[ply])
        return next(((roll, turn) for roll, turn in replies if turn is not None), None)

    def line_of_play(self, first: FastTurn) -> Iterator[RolledTurn]:
        """The turns after a first turn: the best reply, and if that fails, both sides' turns up to the goal."""
        turns, pawns, reply = self.turns_needed(first), self._start.after(first), self.best_reply(first)
        ply = 2
        while reply:
            yield reply
            if not turns:
                return
            search, pawns = self._searches[turns], pawns.after(reply[1])
            lines = {roll: self._contest.attack.line(self._contest.layout(pawns), roll) for roll in search.rolls[ply]}
            roll = min(lines, key=lambda each: bool(lines[each]))
            attack = search.winning_turn(ply, pawns, roll)
            assert attack is not None, "a defence escaped the proof"
            yield roll, attack
            pawns = pawns.after(attack)
            reply = None if lines[roll] else self._hopeless_reply(turns, ply + 1, pawns)
            ply += 2

    def answer(self, chosen: FastTurn | None) -> Solution:
        """The answer for the user's first turn, or for the best one if that is None. This roll must have no line."""
        public, question = self._state.public, self._question
        known = Solution(question.name, too_late=self.most_turns < question.turns)
        if chosen is not None:
            known = replace(known, tried=replay.replay_turn(self._state, chosen)[0])
            if any(end == public.board.door for _, _, end in chosen):
                won = Solution(question.name, status="forced", turns=1, line=known.tried, lines=(known.tried,))
                return won if question.goal == "door" else replace(known, status="none", too_late=False)
        if not self._searches:
            return replace(known, status="none")
        if public.players - len(public.out) > 2:
            return replace(known, stopped="players")
        try:
            for turns, search in self._searches.items():
                self._context.check_budget()
                first = self.forcing_turn(turns) if chosen is None else chosen
                if first is not None and search.attacker_wins(1, self._start.after(first)):
                    line = replay.replay_turn(self._state, first)[0]
                    known = Solution(question.name, status="forced", turns=turns, line=line)
                    return self._with_line_of_play(known, first)
                known = replace(known, ruled_out=turns)
            known = replace(known, status="none")
            if (tried := chosen or search.natural_turn(0, self._start, self._dice, self._moved)) is None:
                return known
            return self._with_line_of_play(replace(known, tried=replay.replay_turn(self._state, tried)[0]), tried)
        except TrapSearchStopped:
            return replace(known, stopped=self._context.why_stopped) if known.status == "unknown" else known

    def _with_line_of_play(self, known: Solution, first: FastTurn) -> Solution:
        state, turns, later = replay.replay_turn(self._state, first)[1], list(self.line_of_play(first)), []
        is_finished = len(turns) == 2 * (known.turns or 0) - 2
        for number, (roll, turn) in enumerate(turns, 1):
            state = replay.rolled(state, roll)
            if not is_finished or number < len(turns):
                line, state = replay.replay_turn(state, turn)
            elif self._question.goal == "door":
                line = replay.replay_exit(state, turn)
            else:
                line = replay.replay_trap_line(state, self._question.targets, turn)
            later.append(LaterTurn(roll, line))
        if not later:
            return known
        return replace(
            known,
            later=tuple(later),
            defender_roll=later[0].roll,
            defence=later[0].line,
            next_roll=later[1].roll if len(later) > 1 else None,
            finish=later[-1].line if is_finished else (),
        )
