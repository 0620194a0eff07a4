"""The best plan that begins with the player's own moves, and what those moves cost."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from solvers.core.errors import BadInput
from solvers.mammoth.rules import notation, referee
from solvers.mammoth.rules.fixed_chance import MammothChance
from solvers.mammoth.rules.state import State
from solvers.mammoth.solve.solution import Solution


class OwnTurn(NamedTuple):
    """Legal moves of one turn, which need not be all of it."""

    before: State
    moves: tuple[str, ...]  # in their standard spelling
    after: State | None  # None if the dice or cards that follow are not known


class TurnCost(NamedTuple):
    """How much worse one plan is than the best. The first figure that is not 0 is positive."""

    turns: int
    escaped: int
    moves: int


def play_own_turn(start: State, fixed_chance: MammothChance, typed: Sequence[str]) -> OwnTurn:
    """Raises if a move is illegal, or comes after the turn's end or after a draw that is not known."""
    state, moves = fixed_chance.advance(start), list[str]()
    for text in typed:
        if "end" in moves:
            raise BadInput("mammoth-one-turn-only")
        if state is None:
            raise BadInput("mammoth-turn-unknown-cards")
        move = notation.parse(start.rules, text)
        state = fixed_chance.advance(referee.apply(state, move))
        moves.append(str(move))
    return OwnTurn(start, tuple(moves), state)


def after_own_turn(own: OwnTurn, rest: Solution) -> Solution:
    """The solution from before the player's moves, given the solution from after them."""
    ends = own.moves.count("end")
    if rest.turns is None:
        return replace(rest, bound=rest.bound + ends)
    return replace(rest, turns=max(rest.turns, 1) + ends, plan=own.moves + rest.plan, bound=max(rest.bound, 1) + ends)


def cost_of(own: Solution, best: Solution) -> TurnCost | None:
    """None unless both plans are proved optimal."""
    if own.status != "optimal" or best.status != "optimal":
        return None
    return TurnCost(
        (own.turns or 0) - (best.turns or 0), (own.escaped or 0) - (best.escaped or 0), own.moves - best.moves
    )
