"""Why a move is played, read from what its turn does in this position."""

from enum import StrEnum
from typing import NamedTuple

from solvers.manor.evaluate.belief import evidence_of
from solvers.manor.rules import referee
from solvers.manor.rules.notation import Move, unknown_verb
from solvers.manor.rules.reach import OUT, steps_to_door
from solvers.manor.rules.state import ActionKind, Phase, PublicAction, PublicState, View
from solvers.manor.solve.roll_counts import door_chance, trap_chances


class Reason(StrEnum):
    """Why a move is advised.

    Each comment ends with the figure that `before` and `after` hold: as things stand, and once all the planned moves
    are made. A pawn's risk is the number of rolls, out of 36, with which a whole turn can put it on a trap square.
    Steps to the door are counted by `steps_to_door`.
    """

    ROLL = "roll"  # no pawn, no figure
    FORCED = "forced"  # no pawn can move; no pawn, no figure
    WIN = "win"  # the planned moves win, by the door or by the last trap; no figure
    EXIT = "exit"  # they take a pawn that is not known to be mine out of the door, and its owner wins; no figure
    LAST_TURN = "last-turn"  # no turn follows this one, so the move prepares nothing; no pawn, no figure
    RUN = "run"  # my portrait's pawn nears the door: steps to it
    HOLD_BACK = "hold-back"  # another's portrait's pawn is led away from the door: steps to it
    BLOCK = "block"  # the turn gets in the way of another's portrait's pawn: rolls of 36 that take that pawn out
    SPRING = "spring"  # a card in hand traps the pawn: living pawns not known to be mine, before and after that card
    DRAW = "draw"  # another's pawn is on a trap square, and I draw for it; no figure
    BLUFF = "bluff"  # my own pawn is on a trap square, and I draw for it; no figure
    KEEP = "keep"  # the card that I have drawn matches, and I keep it; no figure
    NO_MATCH = "no-match"  # the card that I have drawn does not match; no figure
    SPARE = "spare"  # the pawn on the trap square is left alone; no figure
    SET_UP = "set-up"  # another's pawn comes nearer to a trap, and I have another turn: its risk
    SAFETY = "safety"  # my pawn gets away from the traps: its risk
    SWAP = "swap"  # the portrait goes to the bottom: its pawn's steps to the door, twice; 0 if it has no way there
    LEAVE = "leave"  # the dice are used, and the portrait stays up: the same figure as for SWAP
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
    after = _after(public, moves)
    if ending := _ending_reason(view, moves, after):
        return ending
    if move.verb == "roll":
        return MoveReason(Reason.ROLL)
    if move.verb == "pass" and public.phase is Phase.MOVE:
        return MoveReason(Reason.FORCED)
    if move.verb == "portrait" or public.phase is Phase.LATE_PORTRAIT:
        return _portrait_reason(public, move)
    if move.verb in ("trap", "draw", "pass"):
        return _card_reason(view, public.moved[-1], move)
    if move.verb != "move":
        raise unknown_verb(move.verb)
    if public.board.traps >> move.square & 1 and moves[1].verb != "pass":
        return _card_reason(view, move.pawn, moves[1])
    if public.turns_left == 0:
        return MoveReason(Reason.LAST_TURN)
    return _door_reason(view, move, after) or _risk_reason(view, move.pawn, after)


def _after(public: PublicState, moves: tuple[Move, ...]) -> PublicState:
    """The state with the pawns where the moves leave them. Nothing else is brought up to date."""
    placement, last = public.placement, public.moved[-1] if public.moved else OUT
    for move in moves:
        if move.verb == "move":
            placement, last = placement.moved(move.pawn, move.square), move.pawn
        elif move.verb == "trap":
            placement = placement.moved(last, OUT)
            placement = placement._replace(portrait=OUT) if placement.portrait == last else placement
        elif move.verb == "portrait":
            placement = placement._replace(portrait=OUT)
    return public._replace(placement=placement)


def _portrait_reason(public: PublicState, move: Move) -> MoveReason:
    pawn = public.placement.portrait
    if pawn == OUT:
        return MoveReason(Reason.FORCED)
    steps = steps_to_door(public.placement, pawn) or 0
    return MoveReason(Reason.SWAP if move.verb == "portrait" else Reason.LEAVE, pawn, steps, steps)


def _ending_reason(view: View, moves: tuple[Move, ...], after: PublicState) -> MoveReason | None:
    public, living = view.public, set(after.placement.living)
    if moves[-1].verb == "move" and moves[-1].square == public.board.door:
        return MoveReason(Reason.WIN if moves[-1].pawn in view.mine else Reason.EXIT, moves[-1].pawn)
    trapped = set(public.placement.living) - living
    if trapped and living and living <= view.mine and (len(living) == 1 or not public.rules.face_down):
        return MoveReason(Reason.WIN, min(trapped - view.mine or trapped))
    return None


def _card_reason(view: View, pawn: int, move: Move) -> MoveReason:
    public = view.public
    if move.verb == "trap":
        others = set(public.placement.living) - view.mine
        return MoveReason(Reason.SPRING, pawn, len(others), len(others - {pawn}))
    if move.verb == "draw":
        return MoveReason(Reason.BLUFF if pawn in view.mine else Reason.DRAW, pawn)
    if move.verb != "pass":
        raise unknown_verb(move.verb)
    if public.phase is not Phase.DRAWN:
        return MoveReason(Reason.SPARE, pawn)
    return MoveReason(Reason.KEEP if referee.playable_cards(public, view.hand) else Reason.NO_MATCH, pawn)


def _door_reason(view: View, move: Move, after: PublicState) -> MoveReason | None:
    public = view.public
    placement, heir = public.placement, after.placement.portrait
    if heir == OUT:
        return None
    if move.pawn != heir:
        if heir in view.mine or after.placement.squares[heir] != placement.squares[heir]:
            return None
        exits = door_chance(public), door_chance(after)
        return MoveReason(Reason.BLOCK, heir, *exits) if exits[1] < exits[0] else None
    was, now = steps_to_door(placement, heir), steps_to_door(after.placement, heir)
    if was is None or now is None or was == now:
        return None
    if heir in view.mine:
        return MoveReason(Reason.RUN, heir, was, now) if now < was else None
    if now > was:
        return MoveReason(Reason.HOLD_BACK, heir, was, now)
    lead = PublicAction(view.seat, ActionKind.LEAD, heir, placement.squares[heir], move.square)
    misleads = evidence_of(placement.board, lead) > 0
    has_secrets = public.players - len(public.out) > 2
    return MoveReason(Reason.DECOY, heir, was, now) if misleads and has_secrets else None


def _risk_reason(view: View, pawn: int, after: PublicState) -> MoveReason:
    was, now = (trap_chances(public, [pawn])[pawn] for public in (view.public, after))
    if pawn in view.mine:
        return MoveReason(Reason.SAFETY if now < was else Reason.QUIET, pawn, was, now)
    return MoveReason(Reason.SET_UP if now > was and view.public.has_another_turn else Reason.QUIET, pawn, was, now)
