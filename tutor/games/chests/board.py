"""The table as it stands: the grass, zones, chests, scenery, tokens and models."""

from collections.abc import Iterator, Sequence
from functools import cache

from markupsafe import Markup

from solvers.chests.rules.pieces import CHESTS, SIDE, Point, Scenery
from solvers.chests.rules.state import PICK_RANGE, SET_UP, Phase, State
from solvers.core import chance
from tutor.core.drawing import Child, Panel, at, box, disc, element, joined, label, path, preview_path, ring
from tutor.core.translation import Translator
from tutor.games.chests import art, wording
from tutor.games.chests.coordinates import INCH, MARGIN, SIZE, line_path, to_picture

_TUFTS = 90
_GROUND = element("g", "", box("ch-ground", 0, 0, SIZE, SIZE), key="ground", aria_hidden="true")
_ROUTE_PREVIEW = element("g", "ch-marks ch-preview", preview_path("ch-tape", 0), preview_path("ch-end", 1))


def draw_table(
    view: State,
    translator: Translator,
    under: Child = None,
    over: Child = None,
    walker: tuple[int, Sequence[Point]] | None = None,
) -> Panel:
    """The table's panel. `under` lies on the grass, `over` on top of everything, and `walker` is a moving model."""
    pieces = (
        element("g", "ch-marks", _scenery(view), _tokens(view)),
        (_model(view, index, walker[1] if walker and walker[0] == index else ()) for index in view.standing),
        (_chest(view, number, translator) for number in range(len(CHESTS))),
    )
    return Panel(
        "field",
        SIZE,
        SIZE,
        joined(pieces),
        background=_grass(),
        hit_areas=_GROUND,
        highlights=element("g", "ch-marks", _zones(view), element("g", "", under)),
        overlay=joined(
            element("g", "", over, key="over"), _ROUTE_PREVIEW, _banner(view, translator) if view.ending else None
        ),
    )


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
        path("ch-tuft", "".join(f"M{x:.0f} {y:.0f}l-2-4m2 4v-5m0 5l3-4" for x, y in places)),
        path("ch-middle", line_path([(0, 12), (SIDE, 12)]) + line_path([(12, 0), (12, SIDE)])),
        (label("ch-axis", to_picture((n, 0))[0] - 2 * (n == SIDE), SIZE - 5, n) for n in marks),
        (label("ch-axis", 10, to_picture((0, n))[1] + 4, n) for n in marks[1:]),
    )


def _zones(view: State) -> Iterator[Markup]:
    faded = "" if view.phase in (*SET_UP, Phase.MIND, Phase.DEPLOY) else " ch-faded"
    for seat, (west, south, east, north) in enumerate(view.table.zones[: view.players], 1):
        x, y = to_picture(((west + east) / 2, (south + north) / 2))
        shape = box("ch-zone", *to_picture((west, north)), (east - west) * INCH, (north - south) * INCH)
        yield element("g", f"ch-seat-{seat}{faded}", shape, label("ch-zone-number", x, y + 12, seat))


def _scenery(view: State) -> Iterator[Markup]:
    for number, piece in enumerate(view.table.scenery):
        tag = (
            joined(disc("ch-lock", 0, 0, 9), label("ch-lock-text", 0, 4.5, number + 1))
            if view.phase in SET_UP
            else None
        )
        yield at(*to_picture(piece[1:3]), rotated(piece, art.scenery(piece, number)), tag, css="tt-pop")


def _tokens(view: State) -> Iterator[Markup]:
    """They feed alchemy, which is not played, so they fade once the battle begins."""
    faded = "" if view.phase in SET_UP else " ch-faded"
    for token in view.table.tokens:
        yield at(
            *to_picture(token[1:]), art.TOKEN, label("ch-name", 0, 3, token.seat), css=f"ch-seat-{token.seat}{faded}"
        )


def _chest(view: State, number: int, translator: Translator) -> Markup:
    chest = view.chests[number] if view.chests else None
    return at(
        *to_picture(CHESTS[number]),
        element("title", "", wording.chest(view, number, translator)),
        disc("ch-range ch-marks", 0, 0, (PICK_RANGE + 0.5) * INCH) if chest and chest.value else None,
        art.chest(chest),
        ring(-17, -17, 34, 34, 17),
        css="ch-hollow",
        key=f"chest:{number + 1}",
    )


def _model(view: State, index: int, route: Sequence[Point]) -> Markup:
    model = view.models[index]
    size = model.profile.base * INCH + 8  # the ring stands clear of the base, to be told by its shape
    outline = ring(-size / 2, -size / 2, size, size, size / 2)
    title = element("title", "", wording.model(model))
    place = to_picture(model.disc[:2])
    return at(
        *place,
        title,
        art.model(model),
        outline,
        css="ch-model",
        key=f"model:{model.name}",
        walk=[*map(to_picture, route)],
    )


def _banner(view: State, translator: Translator) -> Markup:
    text = label("tt-title", 0, 7, translator("chests-banner", seat=view.winner or 0))
    return at(*to_picture((12, 17)), box("tt-banner", -150, -25, 300, 50, 12), text, css="tt-pop", key="banner")
