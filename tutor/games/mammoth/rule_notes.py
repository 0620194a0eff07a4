"""Small pictures of the rules, and the rules that the sheet leaves open."""

from collections.abc import Mapping

from markupsafe import Markup

from tutor.core.drawing import Child, Panel, at, box, die, disc, joined, label, path
from tutor.core.spec import Reading, RuleNotes
from tutor.core.translation import Translator
from tutor.games.mammoth import art

_READINGS = {
    "mammoth.win": Reading("doors", 4, 6),
    "mammoth.exits": Reading("exits", [1, 2, 3, 4, 5, 6], [1, 3, 4, 6]),
    "mammoth.turn-limit": Reading("turn_limit", 18, 17),
    "mammoth.room-cap": Reading("room_cap", 3, 4),
    "mammoth.airlock-cap": Reading("airlock_cap", 2, 1),
}

_WIDTH, _HEIGHT = 300, 124
_LEFT, _RIGHT = 10, 186
_MAMMOTH_PLACES = ((4, 42), (36, 42), (26, 15))
_RING = {1: (70, 32), 2: (150, 32), 3: (230, 32), 4: (230, 92), 5: (150, 92), 6: (70, 92)}


def _diagrams(translator: Translator) -> Mapping[str, Panel]:
    arrival = at(133, 42, art.MAMMOTH, scale=0.5), _arrow(128, 80)
    dart = at(135, 38, art.DART, scale=0.7), _arrow(128, 80)
    walk = at(135, 46, art.BADGE, scale=0.85), _arrow(128, 80)
    escape = _room(_LEFT, 2, 3, 2), arrival, at(206, 40, art.MAMMOTH), label("mm-full", 270, 44, "+1")
    dice = (at(160 + 33 * n, 60, die(face)) for n, face in enumerate((4, 6, 4, 5)))
    herd = _room(_LEFT, 3, 2), at(124, 14, die(3)), label("tt-title", 222, 42, "2 + 2 = 4"), _arrow(124, 74, 28), dice
    drawn: dict[str, Child] = {
        "win": _ring(closed=(1, 2, 4, 5)),
        "map": _ring(),
        "herd": herd,
        "room-cap": (_room(_LEFT, 2, 3), arrival, _room(_RIGHT, 2, 3, 1)),
        "airlock-cap": escape,
        "walk-badge": (_room(_LEFT, 1, badge=True, player=True), walk, _room(_RIGHT, 2, player=True)),
        "walk-neighbour": (_ring(highlighted=(2, 6)), at(24, 10, art.PLAYER, scale=0.62)),
        "door": (_room(_LEFT, 3, 1, player=True), dart, _room(_RIGHT, 3, closed=True, player=True)),
        "closed-door": (_room(_LEFT, 3, 3, closed=True), arrival, _room(_RIGHT, 3, 3, closed=True)),
    }
    snow = box("mm-snow", 0, 0, _WIDTH, _HEIGHT, 10)
    return {f"mammoth.{rule}": Panel(rule, _WIDTH, _HEIGHT, joined(snow, body)) for rule, body in drawn.items()}


def _arrow(x: float, y: float, length: float = 44) -> Markup:
    return path("mm-icon", f"M{x} {y}h{length}m-7-6l7 6-7 6")


def _room(
    x: float,
    number: int,
    mammoths: int = 0,
    dangers: int = 0,
    *,
    closed: bool = False,
    badge: bool = False,
    player: bool = False,
) -> Markup:
    shut = box("mm-shut", 28, -32, 48, 9, 3), at(45, -38, art.PADLOCK, scale=0.85)
    return at(
        x,
        43,
        box("mm-airlock", 19, -28, 66, 30, 5),
        (at(31 + 23 * n, -21, art.DANGER, scale=0.68) for n in range(dangers)),
        shut if closed else (path("mm-gap", "M38-28h28"), path("mm-leaf", "M36-28l28-10")),
        box("mm-room mm-safe" if closed else "mm-room", 0, 0, 104, 73, 8),
        at(15, 15, _number(number), scale=0.7),
        (at(*place, art.MAMMOTH, scale=0.5) for place in _MAMMOTH_PLACES[:mammoths]),
        at(74, 6, art.BADGE, scale=0.7) if badge else None,
        at(73, 27, art.PLAYER, scale=0.6) if player else None,
    )


def _number(room: int) -> Markup:
    return joined(disc("mm-number", 0, 0, 14), label("mm-number-text", 0, 7, room))


def _ring(closed: tuple[int, ...] = (), highlighted: tuple[int, ...] = ()) -> Markup:
    rooms = (
        at(
            *place,
            box("mm-room" + " mm-safe" * (room in closed) + " mm-rolled" * (room in highlighted), -27, -20, 54, 40, 7),
            at(-9 if room in closed else 0, 0, _number(room), scale=0.8),
            at(6, -10, art.PADLOCK) if room in closed else None,
        )
        for room, place in _RING.items()
    )
    return joined(path("mm-icon", "M70 32H230V92H70z"), rooms)


RULE_NOTES = RuleNotes(_diagrams, _READINGS)
