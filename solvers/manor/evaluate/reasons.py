"""Why a move is played, read from what it does in this position."""

from enum import StrEnum
from typing import NamedTuple

from solvers.manor.evaluate.belief import evidence_of
from solvers.manor.evaluate.board_tables import FAR, STEP_COUNTS, STEP_COUNTS_BY_ROLL
from solvers.manor.rules import referee
from solvers.manor.rules.notation import Move, unknown_verb
from solvers.manor.rules.reach import OUT, Placement, reach
from solvers.manor.rules.state import ActionKind, Phase, PublicAction, View


class Reason(StrEnum):
    """Why a move is advised.

    Each comment ends with the figure that `before` and `after` hold. A pawn's risk is the number of rolls, out of 36,
    that put it on a trap.
    """

    ROLL = "roll"  # no pawn, no figure
    FORCED = "forced"  # no pawn can move; no pawn, no figure
    WIN = "win"  # the game is won on the spot, by the door or by the last trap; no figure
    RUN = "run"  # my portrait's pawn nears the door: steps to it
    HOLD_BACK = "hold-back"  # another's portrait's pawn is led away from the door: steps to it
    BLOCK = "block"  # the move stands in the way of another's portrait's pawn: rolls of 36 that take that pawn out
    SPRING = "spring"  # a card in hand traps the pawn: living pawns that are not known to be mine
    DRAW = "draw"  # another's pawn is on a trap square, and I draw for it: cards in hand
    BLUFF = "bluff"  # my own pawn is on a trap square and I draw, or I keep a card that matches: cards in hand
    SPARE = "spare"  # the pawn on the trap square is left alone: cards in hand
    SET_UP = "set-up"  # another's pawn comes nearer to a trap: its risk
    SAFETY = "safety"  # my pawn gets away from the traps: its risk
    SWAP = "swap"  # the portrait goes to the bottom: its pawn's steps to the door, twice
    DECOY = "decoy"  # another's portrait's pawn is led towards the door, as if it were mine: steps to it
    QUIET = "quiet"  # none of these: the pawn's risk


class MoveReason(NamedTuple):
    reason: Reason
    pawn: int = OUT
    before: int = 0
    after: int = 0


def reason_for(view: View, moves: tuple[Move, ...]) -> MoveReason:
    """The reason for the first move of a planned turn."""
    public, move = view.public, moves[0]
    placement = public.placement
    if move.verb == "roll":
        return MoveReason(Reason.ROLL)
    if move.verb == "portrait":
        steps = _door_steps(placement, placement.portrait)
        return MoveReason(Reason.SWAP, placement.portrait, steps, steps)
    if move.verb == "pass" and public.phase is Phase.MOVE:
        return MoveReason(Reason.FORCED)
    if move.verb in ("trap", "draw", "pass"):
        return _card_reason(view, public.moved[-1], move)
    if move.verb != "move":
        raise unknown_verb(move.verb)
    if move.square == public.board.door and move.pawn in view.mine:
        return MoveReason(Reason.WIN, move.pawn)
    if public.board.traps >> move.square & 1 and moves[1].verb != "pass":
        return _card_reason(view, move.pawn, moves[1])
    after = placement.moved(move.pawn, move.square)
    return _door_reason(view, move, after) or _risk_reason(view, move.pawn, after)


def _card_reason(view: View, pawn: int, move: Move) -> MoveReason:
    public, cards = view.public, len(view.hand)
    if move.verb == "trap":
        others = set(public.placement.living) - view.mine
        if others == {pawn} and view.mine and (len(view.mine) == 1 or not public.rules.face_down):
            return MoveReason(Reason.WIN, pawn)
        return MoveReason(Reason.SPRING, pawn, len(others), len(others - {pawn}))
    if move.verb == "draw":
        return MoveReason(Reason.BLUFF if pawn in view.mine else Reason.DRAW, pawn, cards, cards + 1)
    if move.verb != "pass":
        raise unknown_verb(move.verb)
    is_kept = public.phase is Phase.DRAWN and referee.playable_cards(public, view.hand)
    return MoveReason(Reason.BLUFF if is_kept else Reason.SPARE, pawn, cards, cards)


def _door_reason(view: View, move: Move, after: Placement) -> MoveReason | None:
    placement, heir = view.public.placement, view.public.placement.portrait
    if heir == OUT:
        return None
    if move.pawn != heir:
        exits = _exit_rolls(placement), _exit_rolls(after)
        return MoveReason(Reason.BLOCK, heir, *exits) if heir not in view.mine and exits[1] < exits[0] else None
    steps = _door_steps(placement, heir), _door_steps(after, heir)
    if heir in view.mine:
        return MoveReason(Reason.RUN, heir, *steps) if steps[1] < steps[0] else None
    if steps[1] > steps[0]:
        return MoveReason(Reason.HOLD_BACK, heir, *steps)
    lead = PublicAction(view.seat, ActionKind.LEAD, heir, placement.squares[heir], move.square)
    misleads = evidence_of(placement.board, lead) > 0
    has_secrets = view.public.players - len(view.public.out) > 2
    return MoveReason(Reason.DECOY, heir, *steps) if misleads and has_secrets and steps[1] else None


def _risk_reason(view: View, pawn: int, placement: Placement) -> MoveReason:
    before, after = _risk(view.public.placement, pawn), _risk(placement, pawn)
    if pawn in view.mine:
        return MoveReason(Reason.SAFETY if after < before else Reason.QUIET, pawn, before, after)
    return MoveReason(Reason.SET_UP if after > before else Reason.QUIET, pawn, before, after)


def _door_steps(placement: Placement, pawn: int) -> int:
    return placement.board.door_distance.get(placement.squares[pawn], FAR)


def _risk(placement: Placement, pawn: int) -> int:
    return _rolls_onto(placement, pawn, placement.board.traps)


def _exit_rolls(placement: Placement) -> int:
    return _rolls_onto(placement, placement.portrait, 1 << placement.board.door)


def _rolls_onto(placement: Placement, pawn: int, goal: int) -> int:
    """Rolls of 36 with which one move takes the pawn there, once nobody is seated."""
    placement = placement._replace(seated=frozenset())
    counts = {count for count in STEP_COUNTS if any(goal >> square & 1 for square in reach(placement, pawn, count))}
    return sum(bool(counts & roll) for roll in STEP_COUNTS_BY_ROLL)
