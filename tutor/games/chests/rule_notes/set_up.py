"""Diagrams of the table, the scenery, the tokens and the deployment."""

from collections.abc import Iterable

from markupsafe import Markup

from solvers.chests.rules.options import POINTS
from solvers.chests.rules.pieces import CHESTS, SIDE, ZONES, Point
from tutor.core.drawing import Child, at, box, element, joined, label, path
from tutor.core.translation import Translator
from tutor.games.chests import art
from tutor.games.chests.coordinates import INCH
from tutor.games.chests.rule_notes.parts import (
    HERO,
    MIDDLE,
    arrow,
    chest,
    columns,
    faded,
    measurement,
    model,
    piece,
    side_by_side,
    steps,
    tag,
    token,
    verdict,
)

_SMALL_INCH = 4.5  # of a plan of the whole table
_SMALL_SIDE = SIDE * _SMALL_INCH
_SCENERY = ((4, 6), (4, 18), (20, 18), (12, 5), (12, 19), (20, 6))


def diagrams(translator: Translator) -> dict[str, Child]:
    return _table(translator) | _scenery(translator) | _tokens(translator) | _warbands()


def _table(translator: Translator) -> dict[str, Child]:
    zones = (
        element(
            "g",
            f"ch-seat-{seat}",
            box("ch-zone", *_on_plan((west, north)), (east - west) * _SMALL_INCH, (north - south) * _SMALL_INCH),
            at(*_on_plan(((west + east) / 2, south)), label("ch-name", 0, -2, seat)),
        )
        for seat, (west, south, east, north) in enumerate(ZONES, 1)
    )
    chests = [at(50 + 100 * n, MIDDLE, chest(value)) for n, value in enumerate((6, 5, 7))]
    tape = measurement(85, 202.5, f"{translator.number(4.7)}″")
    return {
        "table": (chests, measurement(66, 134, "7″"), measurement(166, 234, "7″"), measurement(8, 292, "24″", 102)),
        "measure": (at(85, MIDDLE, model(1)), at(215, MIDDLE, model(2)), measurement(100, 200, "4″")),
        "free-measuring": (at(70, MIDDLE, model(1)), at(215, MIDDLE, chest(5)), tape, verdict(144, 34, True)),
        "zones": _plan(96, zones),
        "set-up-order": steps((piece(scale=0.7), 1), (token(1), 2), (model(1), 3)),
        "agreed-table": (
            _plan(20, _small_scenery(_SCENERY[:2])),
            arrow((138, MIDDLE), (162, MIDDLE)),
            _plan(172, _small_scenery(_SCENERY)),
        ),
    }


def _scenery(translator: Translator) -> dict[str, Child]:
    six = (at(32 + 47 * n, 48, piece(n, 90, 0.6), at(0, 46, art.seat_badge(n % 3 + 1))) for n in range(6))
    card = f"{translator.number(3.5)}″ × {translator.number(2.5)}″"
    return {
        "scenery-count": list(six),
        "scenery-on-table": (at(80, 50, piece()), tag(80, 102, card), at(215, MIDDLE, piece(2, 25))),
        "scenery-chest-gap": (
            at(70, MIDDLE, art.chest(None)),
            at(215, MIDDLE, piece()),
            measurement(82.5, 171, "> 3″"),
        ),
        "scenery-gap": (at(62, MIDDLE, piece(1)), at(238, MIDDLE, piece(2)), measurement(106, 194, "> 3″")),
        "scenery-in-zone": (
            _zone(2, 12, 8),
            at(90, 78, piece()),
            verdict(90, 78, False),
            at(232, MIDDLE, piece(2)),
            verdict(232, MIDDLE, True),
        ),
    }


def _tokens(translator: Translator) -> dict[str, Child]:
    each = (
        (side_by_side(30, *[token(1)] * count), translator("reference-chests-players", count=players))
        for players, count in ((3, 3), (4, 2))
    )
    three = (at(*_on_plan(point), token(1), scale=0.6) for point in ((7, 6), (7, 18), (17, 6)))
    return {
        "token-count": columns(*each),
        "token-on-table": (
            box("ch-reach ch-walk", 150, 5, 145, 57),
            path("ch-middle", f"M150 5V119M5 {MIDDLE}H295"),
            at(157, 54, token(1)),
            tag(195, 40, "1″"),
        ),
        "token-contact": (at(130, MIDDLE, piece(3)), at(186, MIDDLE, token(1))),
        "token-gap": (
            at(87.5, MIDDLE, token(1)),
            at(212.5, MIDDLE, token(1)),
            at(44, MIDDLE, piece(0, 90)),
            at(256, MIDDLE, piece(2, 90)),
            measurement(100, 200, "≥ 4″"),
        ),
        "token-quarter": (
            _plan(96, _small_scenery(_SCENERY), three),
            at(78, 90, art.seat_badge(1)),
            at(78, 34, art.seat_badge(2)),
            at(222, 34, art.seat_badge(3)),
        ),
        "restart": (
            at(50, MIDDLE, piece(0, 90, 0.8)),
            at(88, 42, token(2)),
            at(88, 86, faded(token(1))),
            verdict(104, 98, False),
            arrow((135, MIDDLE), (170, MIDDLE)),
            at(230, MIDDLE, piece(0, 90, 0.8)),
        ),
    }


def _warbands() -> dict[str, Child]:
    sizes = ((_group(count), points) for count, points in zip((4, 5, 6), POINTS, strict=True))
    return {
        "hero": at(
            150, MIDDLE, side_by_side(46, model(1), model(1), at(0, 0, model(1, HERO), scale=1.3), *[model(1)] * 2)
        ),
        "warbands": columns(*sizes),
        "deploy": (
            _zone(1, 60, 42),
            at(105, 80, model(1), verdict(17, -12, True)),
            at(206, 62, faded(model(1)), verdict(17, -12, False)),
        ),
        "crowded-zone": (
            element("g", "ch-seat-1", box("ch-zone", 95, 60, 66, 34)),
            [at(x, 77, model(1)) for x in (112, 144)],
            at(128, 49, model(1), verdict(20, -14, True)),
        ),
    }


def _group(count: int) -> Markup:
    profiles = (model(1, HERO), *[model(1)] * (count - 1))
    return joined(at(28 * (n % 3 - 1), 30 * (n // 3) - 15, each, scale=0.85) for n, each in enumerate(profiles))


def _zone(seat: int, x: float, y: float) -> Markup:
    return element("g", f"ch-seat-{seat}", box("ch-zone", x, y, 6 * INCH, 3 * INCH))


def _on_plan(point: Point) -> Point:
    return point[0] * _SMALL_INCH, (SIDE - point[1]) * _SMALL_INCH


def _small_scenery(places: Iterable[Point]) -> Markup:
    return joined(at(*_on_plan(place), piece(n, scale=_SMALL_INCH / INCH)) for n, place in enumerate(places))


def _plan(left: float, *children: Child) -> Markup:
    """The whole table, with its chests."""
    half = _SMALL_SIDE / 2
    middle = path("ch-middle", f"M{half} 0v{_SMALL_SIDE}M0 {half}h{_SMALL_SIDE}")
    chests = (at(*_on_plan(place), art.chest(None), scale=0.6) for place in CHESTS)
    return at(left, 8, box("ch-reach", 0, 0, _SMALL_SIDE, _SMALL_SIDE), middle, chests, *children)
