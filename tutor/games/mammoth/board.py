"""Draws the board: rooms 1 to 3 over rooms 6 to 4, each with its airlock and door on the outside."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from solvers.mammoth.rules.referee import FIRST_MAMMOTHS
from solvers.mammoth.rules.state import ROOMS, Phase, State
from tutor.core.drawing import Panel, Point, arrow, at, box, die, disc, element, joined, label, paragraph, path, ring
from tutor.core.translation import Translator
from tutor.games.mammoth import art

WIDTH, HEIGHT = 600, 500
_ROOM_WIDTH, _ROOM_HEIGHT = 178, 148
_CORNERS = {1: (12, 70), 2: (211, 70), 3: (410, 70), 4: (410, 282), 5: (211, 282), 6: (12, 282)}
_MAMMOTH_PLACES = {3: ((4, 92), (66, 92), (35, 39)), 4: ((4, 92), (66, 92), (4, 39), (66, 39))}
_MIDDLE = HEIGHT / 2
_SET_UP = (Phase.PLACE_MAMMOTHS, Phase.PLACE_DANGERS, Phase.PLACE_PLAYER)
_DRIFTS = (
    "M0 46q50-26 110-8t120-8 130 4 120-6 120 10v-24q0-14-14-14H14Q0 0 0 14z"
    "M0 458q60 22 120 6t120 6 120-4 130 6 110-12v26q0 14-14 14H14q-14 0-14-14z"
)
_PINES = (
    (8, 20, 1),
    (206, 26, 0.85),
    (404, 14, 0.75),
    (10, 446, 0.9),
    (208, 452, 0.8),
    (406, 444, 1),
    (22, 230, 0.9),
    (552, 228, 1),
)


class _Room(NamedTuple):
    """All that a room's drawing depends on. A step changes one or two rooms, and the rest come from the cache."""

    number: int
    mammoths: int
    room_cap: int
    dangers: int
    airlock_cap: int
    has_badge: bool
    is_closed: bool
    is_exit: bool
    is_rolled: bool


def board_panel(view: State, translator: Translator, escape_from: int = 0) -> Panel:
    """`escape_from` is the room that a mammoth has just escaped from, if any."""
    x, y = _CORNERS[view.room]
    # A room is among the pieces, floor and airlock included, as the whole of it is one target and changes colour.
    pieces = (
        [_room(_room_in(view, room), translator) for room in ROOMS],
        None if view.phase in _SET_UP else at(x + 133, y + 70, art.PLAYER, css="tt-glide mm-keeper", key="keeper"),
        _runaway(escape_from) if escape_from else None,
        _dice(view),
    )
    return Panel("floor", WIDTH, HEIGHT, joined(pieces), background=_background(view.rules.touching))


def _runaway(room: int) -> Markup:
    x, y = _CORNERS[room]
    top = y - 62 if y < _MIDDLE else y + _ROOM_HEIGHT + 10
    return at(x + 120, top, disc("mm-alarm", 33, 26, 32), art.MAMMOTH, css="tt-pop", key=f"runaway:{room}")


def changes(before: State, after: State) -> Markup:
    """What a move would do: an arrow for the player's way, and a ring around whatever else it changes."""
    way = way_arrow(before.room, after.room, width=10) if before.room != after.room else None
    return element("g", "mm-advice", change_rings(before, after, ROOMS), way)


def change_rings(before: State, after: State, rooms: Iterable[int]) -> Markup:
    spots = _changed_spots(before, after, rooms)
    return joined(joined(disc("mm-aim-edge", *spot), disc("mm-aim", *spot)) for spot in spots)


def way_arrow(start: int, end: int, width: float) -> Markup:
    return arrow(_way(start, end), width=width)


def room_box(room: int) -> tuple[int, int, int, int]:
    """The left, the top, the width and the height."""
    return *_CORNERS[room], _ROOM_WIDTH, _ROOM_HEIGHT


def door_place(room: int) -> Point:
    """Where the padlock of a closed door goes."""
    x, y = _CORNERS[room]
    return x + 78, y - 63 if y < _MIDDLE else y + _ROOM_HEIGHT + 33


def _changed_spots(before: State, after: State, rooms: Iterable[int]) -> Iterator[tuple[float, float, float]]:
    """The centre and the radius of each."""
    rules = before.rules
    for room in rooms:
        x, y = _CORNERS[room]
        for left, top in _MAMMOTH_PLACES[rules.room_cap][after.mammoths[room - 1] : before.mammoths[room - 1]]:
            yield x + left + 31, y + top + 24, 31
        dangers = _danger_places(room, rules.airlock_cap)[after.dangers[room - 1] : before.dangers[room - 1]]
        yield from ((x + left + 14, y + top + 15, 19) for left, top in dangers)
        if room in after.badges - before.badges:
            yield x + 153, y + 20, 24


def _way(start: int, end: int) -> list[Point]:
    """The points of an arrow. It bends through the yard to pass a room that lies between the two."""
    (ax, ay), (bx, by) = _centre(start), _centre(end)
    if ay == by and abs(start - end) > 1:
        return [(ax, ay + (_MIDDLE - ay) / 3), (ax, _MIDDLE), (bx, _MIDDLE), (bx, by + (_MIDDLE - by) / 3)]
    return [(ax + (bx - ax) * share, ay + (by - ay) * share - 14 * (ay == by)) for share in (0.2, 0.85)]


def _centre(room: int) -> Point:
    return _CORNERS[room][0] + _ROOM_WIDTH / 2, _CORNERS[room][1] + _ROOM_HEIGHT / 2


@lru_cache(maxsize=16)
def _background(touching: frozenset[tuple[int, int]]) -> Markup:
    corridors = element("g", "", (_corridor(*pair) for pair in sorted(touching)))
    pines = (at(x, y, art.PINE, scale=scale) for x, y, scale in _PINES)
    return joined(box("mm-snow", 0, 0, WIDTH, HEIGHT, 14), path("mm-drift", _DRIFTS), pines, corridors)


def _corridor(a: int, b: int) -> Markup:
    (ax, ay), (bx, by) = _centre(a), _centre(b)
    if ax == bx or (ay == by and b - a == 1):
        line, width = f"M{ax} {ay}L{bx} {by}", 40
    else:
        # Rooms that do not face each other meet through the yard between the rows.
        offset = 45 if bx > ax else -45
        line = f"M{ax + offset} {ay}V{_MIDDLE + (-32 if ay < _MIDDLE else 32)}"
        line += f"Q{(ax + bx) / 2} {_MIDDLE} {bx - offset} {_MIDDLE + (-32 if by < _MIDDLE else 32)}V{by}"
        width = 10
    walls, ground = (
        element("path", css, d=line, stroke_width=w) for css, w in (("mm-hall", width + 8), ("mm-way", width))
    )
    return joined(walls, ground)


def _room_in(view: State, room: int) -> _Room:
    rules = view.rules
    return _Room(
        room,
        view.mammoths[room - 1],
        rules.room_cap,
        view.dangers[room - 1],
        rules.airlock_cap,
        has_badge=room in view.badges,
        is_closed=room in view.closed,
        is_exit=room in rules.exits,
        is_rolled=view.rolls[-1:] == (room,) and not view.hand,
    )


@lru_cache(512)
def _room(room: _Room, translator: Translator) -> Markup:
    places = _MAMMOTH_PLACES[room.room_cap]
    state = " mm-rolled" if room.is_rolled else " mm-safe" if room.is_closed else ""
    mammoths = enumerate(places[: room.mammoths])
    return at(
        *_CORNERS[room.number],
        _airlock(room, translator),
        element("g", "mm-ground-floor", box("mm-room" + state, 0, 0, _ROOM_WIDTH, _ROOM_HEIGHT, 10)),
        _fittings(room.number, room.room_cap),
        label("mm-full", 42, 27, translator("mammoth-full")) if room.mammoths >= len(places) else None,
        at(136, 8, art.BADGE, css="tt-pop", key="badge") if room.has_badge else None,
        (at(*place, art.MAMMOTH, css="tt-pop", key=f"mammoth:{n}", scale=0.96) for n, place in mammoths),
        ring(-4, -4, _ROOM_WIDTH + 8, _ROOM_HEIGHT + 8, 13),
        key=f"room:{room.number}",
    )


@lru_cache(12)
def _fittings(room: int, room_cap: int) -> Markup:
    stalls = (element("ellipse", "mm-stall", cx=x + 29, cy=y + 46, rx=27, ry=5.5) for x, y in _MAMMOTH_PLACES[room_cap])
    return element(
        "g",
        "mm-fittings",
        path("mm-tiles", "M3 38H175M3 74H175M3 110H175M45 38V145M89 38V145M133 38V145"),
        box("mm-slot", 136, 8, 34, 24, 4),
        stalls,
        disc("mm-number", 21, 20, 15),
        label("mm-number-text", 21, 27.5, room),
    )


def _danger_places(room: int, airlock_cap: int) -> list[Point]:
    top = -30 if _CORNERS[room][1] < _MIDDLE else _ROOM_HEIGHT + 6
    return [(92 - 17 * airlock_cap + 34 * n, top) for n in range(airlock_cap)]


def _airlock(room: _Room, translator: Translator) -> Markup:
    north = _CORNERS[room.number][1] < _MIDDLE
    top = -44 if north else _ROOM_HEIGHT - 4
    door_y, out = (top, -1) if north else (top + 48, 1)
    places = _danger_places(room.number, room.airlock_cap)
    door = (
        (box("mm-shut", 53, door_y - 6, 72, 12, 4), at(78, door_y - 15 + 4 * out, art.PADLOCK, scale=1.35))
        if room.is_closed
        else (path("mm-gap", f"M62 {door_y}H116"), path("mm-leaf", f"M60 {door_y}l50 {18 * out}"))
    )
    dangers = enumerate(places[: room.dangers])
    return element(
        "g",
        "mm-way-out",
        box("mm-airlock", 43, top, 92, 48, 7),
        (at(*place, path("mm-slot", art.TRIANGLE)) for place in places),
        (at(*place, art.DANGER, css="tt-pop", key=f"danger:{n}") for n, place in dangers),
        element("g", "tt-pop", door, key="door:closed" if room.is_closed else "door:open"),
        None
        if room.is_exit
        else paragraph("mm-door-text", 164, top + (16 if north else 26), translator("mammoth-door-inner"), 4, 19),
    )


def _dice(view: State) -> Markup:
    """This phase's dice. The one that sets the herd's size stands apart from the arrivals."""
    first_group = FIRST_MAMMOTHS if view.phase in _SET_UP else 1
    count = len(view.rolls) + view.rolls_left if view.rolls else 0
    places = [WIDTH / 2 - 21 * count - 4 + 42 * n + (14 if n >= first_group else 0) for n in range(count)]
    rolled = enumerate(view.rolls)
    to_roll = "".join(f"M{x:g} {_MIDDLE - 18:g}h36v36h-36z" for x in places[len(view.rolls) :])
    return element(
        "g",
        "",
        (at(places[n], _MIDDLE - 18, die(face), css="tt-pop", key=f"die:{n}", scale=1.3) for n, face in rolled),
        element("g", "mm-to-roll", path("mm-slot", to_roll)),
        key="dice",
    )
