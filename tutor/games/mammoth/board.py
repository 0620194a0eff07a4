"""Draws the board: rooms 1 to 3 over rooms 6 to 4, each with its airlock and door on the outside."""

from functools import lru_cache

from markupsafe import Markup

from solvers.mammoth.rules.referee import FIRST_MAMMOTHS
from solvers.mammoth.rules.state import ROOMS, Phase, State
from tutor.core.drawing import Panel, at, box, die, disc, element, joined, label, path, ring
from tutor.core.translation import Translator
from tutor.games.mammoth import art

WIDTH, HEIGHT = 600, 500
_ROOM_WIDTH, _ROOM_HEIGHT = 178, 148
_CORNERS = {1: (12, 70), 2: (211, 70), 3: (410, 70), 4: (410, 282), 5: (211, 282), 6: (12, 282)}
_MAMMOTH_PLACES = {3: ((4, 92), (66, 92), (35, 39)), 4: ((4, 92), (66, 92), (4, 39), (66, 39))}
_MIDDLE = HEIGHT / 2


def board_panel(view: State, translator: Translator) -> Panel:
    placed = view.phase not in (Phase.PLACE_MAMMOTHS, Phase.PLACE_DANGERS, Phase.PLACE_PLAYER)
    x, y = _CORNERS[view.room]
    # A room is among the pieces, floor and airlock included, as the whole of it is one target and changes colour.
    pieces = (
        (_room(view, room, translator) for room in ROOMS),
        at(x + 133, y + 70, art.PLAYER, css="tt-glide mm-keeper", key="keeper") if placed else None,
        _dice(view),
    )
    overlay = _banner(view, translator) if view.over else Markup()
    return Panel("floor", WIDTH, HEIGHT, joined(pieces), background=_background(view.rules.touching), overlay=overlay)


@lru_cache(maxsize=16)
def _background(touching: frozenset[tuple[int, int]]) -> Markup:
    corridors = element("g", "", (_corridor(*pair) for pair in sorted(touching)))
    return joined(box("mm-snow", 0, 0, WIDTH, HEIGHT, 14), corridors)


def _corridor(a: int, b: int) -> Markup:
    (ax, ay), (bx, by) = (
        (_CORNERS[room][0] + _ROOM_WIDTH / 2, _CORNERS[room][1] + _ROOM_HEIGHT / 2) for room in (a, b)
    )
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


def _room(view: State, room: int, translator: Translator) -> Markup:
    places = _MAMMOTH_PLACES[view.rules.room_cap]
    mammoths = view.mammoths[room - 1]
    rolled = view.rolls[-1:] == (room,) and view.phase is not Phase.DRAW
    state = " mm-rolled" if rolled else " mm-safe" if room in view.closed else ""
    return at(
        *_CORNERS[room],
        _airlock(view, room, translator),
        box("mm-room" + state, 0, 0, _ROOM_WIDTH, _ROOM_HEIGHT, 10),
        path("mm-tiles", "M3 38H175M3 74H175M3 110H175M45 38V145M89 38V145M133 38V145"),
        disc("mm-number", 21, 20, 14),
        label("mm-number-text", 21, 26.5, room),
        label("mm-full", 42, 25, translator("mammoth-full")) if mammoths >= len(places) else None,
        box("mm-slot", 136, 8, 34, 24, 4),
        at(136, 8, art.BADGE, css="tt-pop", key="badge") if room in view.badges else None,
        element("g", "", (element("ellipse", "mm-stall", cx=x + 29, cy=y + 46, rx=27, ry=5.5) for x, y in places)),
        (at(*places[n], art.MAMMOTH, css="tt-pop", key=f"mammoth:{n}", scale=0.96) for n in range(mammoths)),
        ring(-4, -4, _ROOM_WIDTH + 8, _ROOM_HEIGHT + 8, 13),
        key=f"room:{room}",
    )


def _airlock(view: State, room: int, translator: Translator) -> Markup:
    north = _CORNERS[room][1] < _MIDDLE
    top = -44 if north else _ROOM_HEIGHT - 4
    door_y, out = (top, -1) if north else (top + 48, 1)
    danger_y = top + (14 if north else 10)
    slots = [89 - 17 * view.rules.airlock_cap + 34 * n + 3 for n in range(view.rules.airlock_cap)]
    closed = room in view.closed
    state = "closed" if closed else "open"
    door = (
        (box("mm-shut", 53, door_y - 6, 72, 12, 4), at(81, door_y - 12 + 3 * out, art.PADLOCK))
        if closed
        else (path("mm-gap", f"M62 {door_y}H116"), path("mm-leaf", f"M60 {door_y}l50 {18 * out}"))
    )
    caption = translator(f"mammoth-door-{state}" if room in view.rules.exits else "mammoth-door-inner")
    return element(
        "g",
        "",
        box("mm-airlock", 43, top, 92, 48, 7),
        (at(x, danger_y, path("mm-slot", art.TRIANGLE)) for x in slots),
        (at(x, danger_y, art.DANGER, css="tt-pop", key=f"danger:{x}") for x in slots[: view.dangers[room - 1]]),
        element("g", "tt-pop", door, key=f"door:{state}"),
        label(f"mm-door-text mm-{state}", 130, door_y + 4 + 12 * out, caption, (8, 54)),
    )


def _dice(view: State) -> Markup:
    """This phase's dice. The one that sets the herd's size stands apart from the arrivals."""
    first_group = FIRST_MAMMOTHS if view.phase in (Phase.PLACE_MAMMOTHS, Phase.PLACE_DANGERS, Phase.PLACE_PLAYER) else 1
    count = len(view.rolls) + view.rolls_left if view.rolls else 0
    places = [WIDTH / 2 - 17 * count - 4 + 34 * n + (14 if n >= first_group else 0) for n in range(count)]
    return element(
        "g",
        "",
        (box("mm-slot", x, _MIDDLE - 14, 28, 28, 6) for x in places[len(view.rolls) :]),
        (at(places[n], _MIDDLE - 14, die(face), css="tt-pop", key=f"die:{n}") for n, face in enumerate(view.rolls)),
        key="dice",
    )


def _banner(view: State, translator: Translator) -> Markup:
    end = "won" if view.won else "lost"
    text = label("tt-title", WIDTH / 2, _MIDDLE + 7, translator(f"mammoth-banner-{end}"))
    return element("g", "tt-pop", box(f"tt-banner tt-{end}", 140, _MIDDLE - 23, 320, 46, 12), text, key="banner")
