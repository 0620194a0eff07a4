"""The goals that take too long to search while a player waits. Their right first turns are found once, and stored."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from solvers.core.errors import BadInput
from solvers.core.names import short_text
from solvers.manor.puzzles.goal_solvers import GoalSolver, TurnState, WholeTurnSolver, default_generator, finder_for
from solvers.manor.rules.question import Roll
from solvers.manor.solve.dice import DISTINCT_ROLLS, out_of_36
from solvers.manor.solve.fast_moves import FastMove, FastTurn, PawnLayout
from solvers.manor.solve.lookahead.answer import Lookahead

MOST_ANSWERS = 30
_LEAST_SAVED = 6  # rolls of 36, beside leaving the pawns where they are


class Answer(NamedTuple):
    turn: FastTurn
    defence: FastTurn = ()  # the one that holds out longest


class StoredSolver(WholeTurnSolver):
    """`like` says which moves look good to a greedy player, and `refute` searches for the reply to a wrong turn."""

    def __init__(
        self, like: GoalSolver, defences: Mapping[PawnLayout, FastTurn], refute: Callable[[FastTurn], FastTurn | None]
    ) -> None:
        super().__init__(like.finder)
        self._like, self._defences, self._refute = like, defences, refute

    def reply(self, layout: PawnLayout) -> FastTurn | None:
        return None if layout in self._defences else ()

    def refutation(self, layout: PawnLayout, turn: FastTurn) -> FastTurn | None:
        return self._refute(turn)

    def best_defence(self, turn_state: TurnState) -> FastTurn:
        return self._defences[turn_state.layout]

    def solutions(self, turn_state: TurnState) -> Iterator[FastTurn]:
        return (turn for turn in turn_state.turns() if turn_state.layout.after(turn) in self._defences)

    def greedy_score(self, turn_state: TurnState, fast_move: FastMove) -> tuple[bool, int]:
        return self._like.greedy_score(turn_state, fast_move)


def harmful_rolls(layout: PawnLayout, may_leave: bool) -> dict[Roll, FastTurn]:
    """The rival's rolls that put a target on any trap square or, if `may_leave`, take the portrait's pawn out."""
    generator = default_generator()
    exits = ((roll, generator.escape(layout, roll)) for roll in (DISTINCT_ROLLS if may_leave else ()))
    return {**finder_for(generator.board.traps).by_roll(layout), **{roll: line for roll, line in exits if line}}


def safest_turns(start: TurnState, may_leave: bool) -> list[Answer]:
    counts = {turn: out_of_36(harmful_rolls(layout, may_leave)) for layout, turn in _by_layout(start).items()}
    least = min(counts.values(), default=36)
    if out_of_36(harmful_rolls(start.layout, may_leave)) - least < _LEAST_SAVED:
        raise BadInput("manor-puzzle-no-danger")
    return _few(Answer(turn) for turn, count in counts.items() if count == least)


def forcing_turns(start: TurnState, lookahead: Lookahead) -> list[Answer]:
    """Those that force the goal in all the lookahead's turns. It raises if there is none, or if fewer turns do."""
    if lookahead.most_turns > 2 and lookahead.forcing_turn(2) is not None:
        raise BadInput("manor-puzzle-shorter")
    if lookahead.forcing_turn(lookahead.most_turns) is None:
        raise BadInput("manor-puzzle-unsolvable")
    turns = _few(Answer(turn) for turn in _by_layout(start).values() if lookahead.turns_needed(turn))
    replies = [reply for answer in turns if (reply := lookahead.best_reply(answer.turn))]
    if len(replies) < len(turns):  # the rival could only take the player's pawn out
        raise BadInput("manor-puzzle-shorter")
    return [Answer(answer.turn, defence) for answer, (_, defence) in zip(turns, replies, strict=True)]


def written(turn: FastTurn) -> list[str]:
    """Each move as its start, its steps and its end, such as "f9 4 c8"."""
    names = default_generator().board.names
    return [f"{names[start]} {steps} {names[end]}" for start, steps, end in turn]


def read_turn(turn_state: TurnState, texts: Sequence[str]) -> FastTurn:
    turn = []
    for text in texts:
        legal = turn_state.fast_moves() if turn_state.dice else []
        if text not in (known := written(tuple(legal))):
            raise BadInput("value-invalid", value=short_text(text))
        turn.append(legal[known.index(text)])
        turn_state = turn_state.after(turn[-1])
    return tuple(turn)


def _by_layout(start: TurnState) -> dict[PawnLayout, FastTurn]:
    return {start.layout.after(turn): turn for turn in start.turns()}


def _few(answers: Iterator[Answer]) -> list[Answer]:
    found = list(islice(answers, MOST_ANSWERS + 1))
    if len(found) > MOST_ANSWERS:
        raise BadInput("puzzle-no-clear-answer")
    return sorted(found)
