"""The picture on the home screen: three warbands close in on a chest."""

from solvers.chests.rules.pieces import Scenery
from solvers.chests.rules.state import Model
from solvers.chests.rules.warbands import shipped
from solvers.core import chance
from tutor.core.drawing import Child, Panel, at, box, disc, element, joined, path
from tutor.games.chests import art

_WIDTH, _HEIGHT = 300, 140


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
        path("ch-trail", "M16 128Q50 128 78 106M262 66Q246 50 222 46"),
        at(150, 66, art.chest(None), scale=2.5),
        _model(106, 98, 1, "bears", 0, 1.15),
        _model(198, 42, 2, "foxes", 1, 1.35),
        _model(193, 106, 3, "owls", 2, 1.35),
        _model(101, 34, 4, "rats", 2, 1.2),
        _model(44, 92, 1, "bears", 2, 0.9),
    )
    return Panel("cover", _WIDTH, _HEIGHT, body)
