"""The picture on the home screen: four warbands close in on a chest."""

from solvers.chests.rules.pieces import Scenery
from solvers.chests.rules.state import Model
from solvers.chests.rules.warbands import shipped
from solvers.core import chance
from tutor.core.drawing import Child, Panel, at, box, disc, element, joined, path
from tutor.games.chests import art

_WIDTH, _HEIGHT = 300, 140

# From the front, with its lid ajar. The board shows it from above, where it would be too plain at this size.
_CHEST = joined(
    path("ch-glow", "M0-6L-40-44l15-8zM0-6L-12-58H8zM0-6L24-54l16 11z"),
    element("ellipse", "ch-shadow", cy=27, rx=38, ry=7),
    path("ch-coins", "M-29 0v-12h58V0z"),
    path("ch-wood", "M-31-2h62l-2 29h-58zM-32-11q-1-21 14-21h36q15 0 14 21z"),
    path("ch-grain", "M-30 8h60M-29 17h58M-30-21h60"),
    path("ch-brass", "M-23-2h7v29h-7zM16-2h7v29h-7zM-23-11q-1-16 4-21h7q-5 5-4 21zM23-11q1-16-4-21h-7q5 5 4 21z"),
    path("ch-brass", "M-32-4h64v5h-64zM-33-14h66v4h-66zM-8 0H8v11q-2 7-8 8q-6-1-8-8z"),
    path("ch-base", "M0 4a2.8 2.8 0 0 1 1.3 5.3L2 14h-4l.7-4.7A2.8 2.8 0 0 1 0 4z"),
)


def _model(x: float, y: float, seat: int, band: str, card: int, scale: float) -> Child:
    profile = shipped()[f"{band}-180"].profiles[card]
    return at(x, y, art.model(Model("", seat, card, profile, ap=0)), scale=scale)


def _piece(x: float, y: float, look: int, angle: float) -> Child:
    return at(x, y, element("g", "", art.scenery(Scenery(1, 0, 0), look), transform=f"rotate({angle})"), scale=0.9)


def cover() -> Panel:
    tufts = ((chance.number(n, "x") % _WIDTH, chance.number(n, "y") % _HEIGHT) for n in range(46))
    body = joined(
        box("ch-meadow", 0, 0, _WIDTH, _HEIGHT),
        art.tufts(tufts),
        _piece(22, 22, 0, -18),
        _piece(284, 124, 1, 16),
        _piece(290, 4, 3, 24),
        disc("ch-range", 150, 66, 54),
        path("ch-trail", "M20 130Q50 132 72 116M272 66Q256 46 232 40"),
        at(150, 68, _CHEST),
        _model(99, 103, 1, "bears", 0, 1.15),
        _model(205, 36, 2, "foxes", 1, 1.35),
        _model(201, 106, 3, "owls", 2, 1.35),
        _model(95, 34, 4, "rats", 2, 1.2),
        _model(30, 88, 1, "bears", 2, 0.9),
    )
    return Panel("cover", _WIDTH, _HEIGHT, body)
