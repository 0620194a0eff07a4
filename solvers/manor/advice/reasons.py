"""Why a move is played, read from what it does in this position."""

from enum import StrEnum
from typing import NamedTuple

from solvers.manor import rules
from solvers.manor.advice.belief import tell
from solvers.manor.advice.ground import COUNTS, FAR, ROLL_COUNTS
from solvers.manor.notation import Move
from solvers.manor.reach import OUT, Floor, reach
from solvers.manor.state import Act, Deed, Phase, View


class Reason(StrEnum):
    """Each with the figure that `before` and `after` hold. A pawn's risk is the rolls of 36 that put it on a trap."""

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


class Why(NamedTuple):
    reason: Reason
    pawn: int = OUT
    before: int = 0
    after: int = 0


def why(view: View, moves: tuple[Move, ...]) -> Why:
    """The reason for the first move of a planned turn."""
    public, move = view.public, moves[0]
    floor = public.floor
    if move.verb == "roll":
        return Why(Reason.ROLL)
    if move.verb == "portrait":
        steps = _door_steps(floor, floor.portrait)
        return Why(Reason.SWAP, floor.portrait, steps, steps)
    if move.verb != "move":
        return Why(Reason.FORCED) if public.phase is Phase.MOVE else _at_trap(view, public.moved[-1], move)
    if move.square == public.board.door and move.pawn in view.mine:
        return Why(Reason.WIN, move.pawn)
    if public.board.traps >> move.square & 1 and moves[1].verb != "pass":
        return _at_trap(view, move.pawn, moves[1])
    after = floor.moved(move.pawn, move.square)
    return _in_the_race(view, move, after) or _among_traps(view, move.pawn, after)


def _at_trap(view: View, pawn: int, move: Move) -> Why:
    public, cards = view.public, len(view.hand)
    if move.verb == "trap":
        others = set(public.floor.living) - view.mine
        if others == {pawn} and view.mine and (len(view.mine) == 1 or not public.rules.face_down):
            return Why(Reason.WIN, pawn)
        return Why(Reason.SPRING, pawn, len(others), len(others - {pawn}))
    if move.verb == "draw":
        return Why(Reason.BLUFF if pawn in view.mine else Reason.DRAW, pawn, cards, cards + 1)
    is_kept = public.phase is Phase.DRAWN and rules.playable(public, view.hand)
    return Why(Reason.BLUFF if is_kept else Reason.SPARE, pawn, cards, cards)


def _in_the_race(view: View, move: Move, after: Floor) -> Why | None:
    floor, heir = view.public.floor, view.public.floor.portrait
    if heir == OUT:
        return None
    if move.pawn != heir:
        exits = _exits(floor), _exits(after)
        return Why(Reason.BLOCK, heir, *exits) if heir not in view.mine and exits[1] < exits[0] else None
    steps = _door_steps(floor, heir), _door_steps(after, heir)
    if heir in view.mine:
        return Why(Reason.RUN, heir, *steps) if steps[1] < steps[0] else None
    if steps[1] > steps[0]:
        return Why(Reason.HOLD_BACK, heir, *steps)
    misleads = tell(floor.board, Deed(view.seat, Act.LEAD, heir, floor.squares[heir], move.square)) > 0
    has_secrets = view.public.players - len(view.public.out) > 2
    return Why(Reason.DECOY, heir, *steps) if misleads and has_secrets and steps[1] else None


def _among_traps(view: View, pawn: int, floor: Floor) -> Why:
    before, after = _risk(view.public.floor, pawn), _risk(floor, pawn)
    if pawn in view.mine:
        return Why(Reason.SAFETY if after < before else Reason.QUIET, pawn, before, after)
    return Why(Reason.SET_UP if after > before else Reason.QUIET, pawn, before, after)


def _door_steps(floor: Floor, pawn: int) -> int:
    return floor.board.door_distance.get(floor.squares[pawn], FAR)


def _risk(floor: Floor, pawn: int) -> int:
    return _rolls_onto(floor, pawn, floor.board.traps)


def _exits(floor: Floor) -> int:
    return _rolls_onto(floor, floor.portrait, 1 << floor.board.door)


def _rolls_onto(floor: Floor, pawn: int, goal: int) -> int:
    """Rolls of 36 with which one move takes the pawn there, once nobody is seated."""
    floor = floor._replace(seated=frozenset())
    counts = {count for count in COUNTS if any(goal >> square & 1 for square in reach(floor, pawn, count))}
    return sum(bool(counts & roll) for roll in ROLL_COUNTS)
