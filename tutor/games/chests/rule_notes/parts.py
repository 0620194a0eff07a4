"""What the rules' diagrams are made of. Each part is centred on its origin, unless it is given a place."""

import math
from dataclasses import replace

from markupsafe import Markup

from solvers.chests.rules.dice import parse_face
from solvers.chests.rules.pieces import Alchemy, Circle, Element, Formula, Profile, Scenery, Weapon
from solvers.chests.rules.scoring import Chest
from solvers.chests.rules.state import Model
from tutor.core.drawing import Child, Point, at, box, disc, element, joined, label
from tutor.core.translation import Translator
from tutor.games.chests import art

WIDTH, HEIGHT = 300, 124
MIDDLE = HEIGHT / 2

TROOPER = Profile("", 1, 25, 2, 7, 3, 4, 10, (3, 3, 3), (1, 2, 2, 3, 3, 4))
HERO = Profile("", 1, 44, 4, 8, 4, 5, 11, (4, 3, 3), (2, 2, 3, 3, 4, 4), hero=True)
ARCHER = replace(TROOPER, weapon=Weapon("", 3, 8, (1, 2, 3, 4, 5, 6)))
FORMULA = Formula("", "damage", 3, components=3, concentration=0, range=8)
ALCHEMIST = replace(TROOPER, alchemy=Alchemy(Element.FIRE, Circle.OUTER, formulas=(FORMULA,)))

_LETTER = 7.7  # the width of an average letter of a tag
_ARROW_HEAD = 9


def model(seat: int, profile: Profile = TROOPER, *, ap: int | None = None, wounds: int = 0) -> Markup:
    return art.model(Model("", seat, 0, profile, profile.ap if ap is None else ap, wounds=wounds))


def chest(value: int, owner: int = 0) -> Markup:
    return art.chest(Chest(value, 5, owner))


def piece(look: int = 0, angle: float = 0, scale: float = 1) -> Markup:
    return element("g", "", art.scenery(Scenery(1, 0, 0), look), transform=f"rotate({angle:g}) scale({scale:g})")


def token(seat: int) -> Markup:
    return at(0, 0, art.TOKEN, css=f"ch-seat-{seat}")


def faded(*children: Child) -> Markup:
    return element("g", "ch-faded", *children)


def side_by_side(step: float, *children: Child) -> Markup:
    return joined(at((n - (len(children) - 1) / 2) * step, 0, child) for n, child in enumerate(children))


def die(face: str, colour: str = "white") -> Markup:
    parsed = parse_face(face)
    assert parsed
    return at(-18, -17, art.die(colour, parsed))


def dice(faces: str, colour: str = "white") -> Markup:
    return side_by_side(39, *(die(face, colour) for face in faces.split()))


def combat_card(card: str, translator: Translator) -> Markup:
    name = label("ch-name", 0, 5, translator(f"chests-{card}"))
    return joined(box(f"ch-band ch-{card}", -43, -14, 86, 28, 7), name)


def tag(x: float, y: float, text: object) -> Markup:
    width = 16 + _LETTER * len(str(text))
    return at(x, y, box("ch-tag", -width / 2, -10, width, 20, 9), label("ch-tag-text", 0, 4.5, text))


def verdict(x: float, y: float, is_allowed: bool) -> Markup:
    """A tick, or a cross."""
    css, sign = ("ch-yes", "M-5 0l4 4 6-8") if is_allowed else ("ch-remove", "M-4-4l8 8m0-8l-8 8")
    return at(x, y, disc(css, 0, 0, 9), element("path", "ch-cross", d=sign, fill="none"))


def line(d: str) -> Markup:
    return element("path", "ch-tape", d=d, style="--ch-tape:var(--tt-ink)")


def polyline(*points: Point) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def arrow(*points: Point) -> Markup:
    (last_x, last_y), (x, y) = points[-2:]
    heading = math.atan2(y - last_y, x - last_x)
    left, right = (
        (x - _ARROW_HEAD * math.cos(heading + turn), y - _ARROW_HEAD * math.sin(heading + turn)) for turn in (0.7, -0.7)
    )
    return line(polyline(*points) + polyline(left, (x, y), right))


def measurement(west: float, east: float, text: str, y: float = MIDDLE) -> Markup:
    return joined(line(f"M{west:g} {y - 6:g}v12m0-6H{east:g}m0-6v12"), tag((west + east) / 2, y, text))


def columns(*cells: tuple[Child, object]) -> Markup:
    """Pictures in a row, each with a tag under it, unless its text is empty."""
    step = (WIDTH - 12) / len(cells)
    drawn = (joined(picture, tag(0, 50, text) if text != "" else None) for picture, text in cells)
    return at(WIDTH / 2, 50, side_by_side(step, *drawn))


def steps(*cells: tuple[Child, object]) -> Markup:
    """The same, with an arrow from each picture to the next."""
    between = (6 + (WIDTH - 12) * n / len(cells) for n in range(1, len(cells)))
    return joined(columns(*cells), (arrow((x - 8, 50), (x + 8, 50)) for x in between))
