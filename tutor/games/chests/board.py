"""The table as it stands: the grass, zones, chests, scenery, tokens and models."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache

from markupsafe import Markup

from solvers.chests.rules import alchemy, rounds, shooting
from solvers.chests.rules.pieces import CHESTS, SIDE, Element, Point, Scenery, Table, Zone
from solvers.chests.rules.state import PICK_RANGE, SET_UP, Model, Phase, State
from solvers.core import chance
from tutor.core.drawing import Box, Child, Panel, at, box, disc, element, joined, label, path, preview_path, ring
from tutor.core.translation import Translator
from tutor.games.chests import art, wording
from tutor.games.chests.coordinates import INCH, MARGIN, SIZE, SMALLEST_TARGET, box_around, line_path, to_picture
from tutor.games.chests.name_tags import name_tags
from tutor.games.chests.selection import Aim, Selection, Tool, aim_of

_TUFTS = 90
_ROOM = 2.0  # inches, round what a zoomed board keeps in view
_GROUND = element("g", "", box("ch-ground", 0, 0, SIZE, SIZE), key="ground", aria_hidden="true")
_ROUTE_PREVIEW = element("g", "ch-marks ch-preview", preview_path("ch-tape", 0), preview_path("ch-end", 1))


def draw_table(
    view: State,
    translator: Translator,
    under: Child = None,
    over: Child = None,
    walker: tuple[int, Sequence[Point]] | None = None,
    shows: Sequence[Point] = (),
    notes: Mapping[int, str] | None = None,
) -> Panel:
    """`under` lies on the grass, and `over` on top. `walker` is a moving model. A zoom keeps `shows` in view.

    `notes` stand beside the names of some models.
    """
    is_set_up = view.phase in SET_UP
    pieces = (
        _placed(view.table, is_set_up, _elements(view)),
        (_model(view.models[n], tuple(walker[1]) if walker and walker[0] == n else ()) for n in view.standing),
        (_chest(view, number, translator) for number in range(len(CHESTS))),
    )
    shows = shows or [view.models[index].disc[:2] for index in (view.fight or view.casting or ())[:2]]
    zones = _zones(view.table.zones[: view.players], is_set_up or view.phase in (Phase.MIND, Phase.DEPLOY))
    return Panel(
        "field",
        SIZE,
        SIZE,
        joined(pieces),
        background=_grass(),
        hit_areas=_GROUND,
        highlights=element("g", "ch-marks", zones, element("g", "", under), _light_rules(view, translator)),
        overlay=joined(name_tags(view, translator, notes or {}), element("g", "", over, key="over"), _ROUTE_PREVIEW),
        smallest_target=SMALLEST_TARGET,
        action_area=box_around(shows, _ROOM) if shows else None,
    )


def action_area(view: State, selection: Selection) -> Box | None:
    """The draft, its model and that model's targets; or else the fight, or the models that may act."""
    shown = [index for index in (selection.model, selection.target) if index is not None]
    if view.fight:
        shown = [view.fight.attacker, view.fight.defender]
    elif not shown and view.phase is Phase.ACT and selection.tool is Tool.NONE:
        shown = rounds.ready_models(view)
    points = [at for index in shown if (at := view.models[index].at)]
    if selection.model is not None and selection.target is None and view.phase is Phase.ACT and not view.fight:
        points += [view.models[index].disc[:2] for index in _in_range(view, selection, selection.model)]
    if selection.model is not None and points == [selection.point]:
        return box_around(points, view.models[selection.model].profile.walk + 1)
    points += [selection.point] if selection.point else []
    return box_around(points, 2 * _ROOM if view.phase in SET_UP else _ROOM) if points else None


def _in_range(view: State, selection: Selection, index: int) -> list[int]:
    """The models that can be shot at, or that the chosen formula can be cast at."""
    aim = aim_of(view, selection) if selection.tool is Tool.NONE else Aim.FIGHT
    if aim is Aim.CAST:
        return [each.target for each in alchemy.useful_castings(view, index) if each.formula + 1 == selection.formula]
    return shooting.targets(view, index) if aim is Aim.SHOOT else []


def round_ring(radius: float = 0) -> Markup:
    """A target's outline, which is never too small for a finger on a zoomed board."""
    radius = max(radius, SMALLEST_TARGET / 2)
    return ring(-radius, -radius, 2 * radius, 2 * radius, radius)


def route_preview(points: Sequence[Point]) -> tuple[str, str]:
    """A target's `preview` that shows a route: its line, and the dot at its end."""
    x, y = to_picture(points[-1])
    return line_path(points), f"M{x - 4:.1f} {y:.1f}a4 4 0 1 0 8 0a4 4 0 1 0-8 0z"


def rotated(piece: Scenery, *children: Child, key: str = "") -> Markup:
    return element("g", "", children, key=key, transform=f"rotate({-piece.angle:g})")


@cache
def _grass() -> Markup:
    places = (
        to_picture((0.5 + chance.number(n, "x") % 230 / 10, 0.5 + chance.number(n, "y") % 230 / 10))
        for n in range(_TUFTS)
    )
    marks = range(0, int(SIDE) + 1, 4)
    return joined(
        box("ch-grass", MARGIN, 8, SIDE * INCH, SIDE * INCH),
        art.tufts(places),
        path("ch-middle", line_path([(0, 12), (SIDE, 12)]) + line_path([(12, 0), (12, SIDE)])),
        (label("ch-axis", to_picture((n, 0))[0] - 4 * (n == SIDE), SIZE - 3, n) for n in marks),
        (label("ch-axis", 10, to_picture((0, n))[1] + 4, n) for n in marks[1:]),
    )


@lru_cache(maxsize=8)
def _zones(zones: tuple[Zone, ...], in_use: bool) -> Markup:
    drawn = []
    for seat, (west, south, east, north) in enumerate(zones, 1):
        x, y = to_picture(((west + east) / 2, (south + north) / 2))
        shape = box("ch-zone", *to_picture((west, north)), (east - west) * INCH, (north - south) * INCH)
        number = label("ch-zone-number", x, y + 12, seat) if in_use else None
        drawn.append(element("g", f"ch-seat-{seat}" + " ch-faded" * (not in_use), shape, number))
    return joined(drawn)


def piece_numbers(table: Table) -> Iterator[Markup]:
    for number, piece in enumerate(table.scenery, 1):
        yield at(*to_picture(piece[1:3]), disc("ch-lock", 0, 0, 11), label("ch-lock-text", 0, 5, number))


def token_element(view: State, seat: int) -> Element | None:
    return view.rules.warbands[seat - 1].element if view.core.ranged else None


def _elements(view: State) -> tuple[Element | None, ...]:
    return tuple(token_element(view, seat) for seat in view.clockwise(1))


def _light_rules(view: State, translator: Translator) -> Child:
    if view.core.ranged:
        return None
    return label("ch-name-tag ch-chest-name", *to_picture((SIDE / 2, SIDE - 0.8)), translator("chests-light-rules"))


def _size_mark(piece: Scenery) -> Child:
    """Only a piece that is not of the usual size has one."""
    if piece.size == Scenery._field_defaults["size"]:
        return None
    return label("ch-name-tag ch-chest-name", 0, 27, f"↕{piece.size}")


@lru_cache(maxsize=16)
def _placed(table: Table, is_set_up: bool, elements: tuple[Element | None, ...]) -> Markup:
    """The scenery and the tokens. `elements` are by seat. With no alchemist, tokens fade once the battle begins."""
    scenery = (
        at(
            *to_picture(piece[1:3]),
            rotated(piece, art.scenery(piece, art.look_of(piece, number))),
            _size_mark(piece),
            css="tt-pop",
        )
        for number, piece in enumerate(table.scenery)
    )
    tokens = (
        at(
            *to_picture(token[1:]),
            art.token(elements[token.seat - 1]),
            label("ch-name-tag", 11, 15, token.seat) if is_set_up else None,
            css=f"ch-seat-{token.seat}" + " ch-faded" * (not is_set_up and not any(elements)),
        )
        for token in table.tokens
    )
    numbers = element("g", "", piece_numbers(table) if is_set_up else None)
    return element("g", "ch-marks", element("g", "", scenery), element("g", "", tokens), numbers)


def _chest(view: State, number: int, translator: Translator) -> Markup:
    chest = view.chests[number] if view.chests else None
    return at(
        *to_picture(CHESTS[number]),
        element("title", "", wording.chest(view, number, translator)),
        disc("ch-range ch-marks", 0, 0, (PICK_RANGE + 0.5) * INCH) if chest and chest.value else None,
        art.chest(chest),
        round_ring(),
        css="ch-hollow",
        key=f"chest:{number + 1}",
    )


@lru_cache(maxsize=256)
def _model(model: Model, route: tuple[Point, ...]) -> Markup:
    return at(
        *to_picture(model.disc[:2]),
        element("title", "", wording.full_name(model)),
        art.model(model),
        round_ring(model.disc.radius * INCH + 4),  # clear of the base, to be told by its shape
        css="ch-model",
        key=f"model:{model.name}",
        walk=[*map(to_picture, route)],
    )
