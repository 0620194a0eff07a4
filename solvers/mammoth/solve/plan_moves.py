"""The moves by which two plans are compared. Their order within a turn does not count."""

from collections.abc import Sequence
from typing import NamedTuple

from solvers.mammoth.rules import notation, referee
from solvers.mammoth.rules.effects import Aim, LayBadge
from solvers.mammoth.rules.fixed_chance import MammothChance
from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.state import Rules, State

ANY_BADGE = "lay badge"  # no card's id has a space


class Action(NamedTuple):
    """What a move does, whichever way the player came to it."""

    verb: str  # "walk", a card's id, or ANY_BADGE for every card that only lays a badge where the player stands
    room: int = 0  # the room that is chosen, or else the player's
    card: str = ""  # the one that is fetched; then there is no verb and no room, since any card may fetch it


class PlanMove(NamedTuple):
    turn: int  # 0 for the current one
    action: Action


class PlanContents(NamedTuple):
    moves: tuple[PlanMove, ...]  # in the plan's order, with no repeat
    doors: frozenset[int]  # the exits that it closes


def action_of(rules: Rules, move: Move, here: int) -> Action:
    """For the cards that CP-SAT's model takes."""
    if move.card:
        return Action("", card=move.card)
    effect = rules.card[move.verb].definition if move.verb != "walk" else None
    only_lays_badge = effect and effect.kinds == {LayBadge} and effect.aim is Aim.OWN_ROOM
    return Action(ANY_BADGE if only_lays_badge else move.verb, move.room or here)


def contents_of(start: State, fixed_chance: MammothChance, plan: Sequence[str]) -> PlanContents:
    state, moves = start, []
    for text in plan:
        move = notation.parse(state.rules, text)
        if move.verb != "end":
            moves.append(PlanMove(state.turn - start.turn, action_of(state.rules, move, state.room)))
        after = fixed_chance.advance(referee.apply(state, move))
        assert after is not None
        state = after
    return PlanContents(tuple(dict.fromkeys(moves)), (state.closed - start.closed) & state.rules.exits)
