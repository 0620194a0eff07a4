"""The rules that matter in a position, for the guided first game."""

from collections.abc import Iterator

from solvers.manor.evaluate.ideas.figures import among_pawns
from solvers.manor.rules.pieces import PAWNS
from solvers.manor.rules.reach import OUT
from solvers.manor.rules.state import Phase, View

_NEAR_THE_DOOR = 8  # steps


def rules_in(view: View, seat: int) -> Iterator[str]:
    public, placement = view.public, view.public.placement
    if public.phase in (Phase.SEAT, Phase.CONTEST) or public.ending:
        return
    is_mine = public.seat == seat
    is_moving = is_mine and public.phase is Phase.MOVE
    matters = {
        "characters": True,
        "win-door": placement.portrait != OUT,
        "turn": is_moving,
        "seated": is_moving and bool(placement.seated),
        "exact-steps": is_moving and bool(public.moved),
        "double": is_moving and len(set(public.roll)) == 1,
        "passage": is_moving and not placement.seated,
        "trap-draw": public.phase is Phase.TRAP,
        "trap-card": bool(view.hand),
        "detective": bool(public.detective),
        "eliminated": len(placement.living) < len(PAWNS),
        "win-survivor": min(public.characters) == 1,
        "door": placement.portrait != OUT
        and among_pawns(placement, placement.portrait, ()).door_steps <= _NEAR_THE_DOOR,
    }
    yield from (f"manor.{rule}" for rule, is_so in matters.items() if is_so)
