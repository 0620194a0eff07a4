"""The rules that matter in a position, for the guided first game."""

from collections.abc import Iterator

from solvers.mammoth.evaluate.risk import space_left
from solvers.mammoth.rules.state import ROOMS, Phase, State

_FEW_TURNS = 5


def rules_in(view: State, seat: int) -> Iterator[str]:
    if view.phase is not Phase.ACT:
        return
    is_first = view.turn == 1
    matters = {
        "win": is_first,
        "draw": is_first,
        "door": bool(view.mammoths[view.room - 1]),
        "walk-badge": view.room in view.badges or any(view.rules.card[name].id == "badge" for name in view.hand),
        "research": any(view.rules.card[name].fetches for name in view.hand),
        "discard": not view.hand or not is_first,
        "herd": not is_first,
        "closed-door": bool(view.closed),
        "room-cap": not is_first and view.rules.room_cap in view.mammoths,
        "airlock-cap": any(space_left(view, room) <= 1 for room in ROOMS if room not in view.closed),
        "escape-limit": bool(view.escaped),
        "turn-limit": view.rules.turn_limit - view.turn < _FEW_TURNS,
    }
    yield from (f"mammoth.{rule}" for rule, is_so in matters.items() if is_so)
