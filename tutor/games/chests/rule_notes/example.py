"""A diagram of a real position. The referee judges each move in it, and finds its routes, sight and cover."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from solvers.chests.rules import actions, notation, referee, sight
from solvers.chests.rules.cores import BOOK
from solvers.chests.rules.movement.obstacles import gap
from solvers.chests.rules.notation import Move
from solvers.chests.rules.options import POINTS, ROUND_LIMIT
from solvers.chests.rules.pieces import CHEST_RADIUS, CHESTS, Point, Profile, Scenery, Table, Token, Warband
from solvers.chests.rules.scoring import Chest
from solvers.chests.rules.state import PICK_RANGE, Model, Phase, Rules, State
from solvers.core.errors import IllegalMove
from tutor.core.drawing import at, disc, element, joined, path
from tutor.games.chests import art
from tutor.games.chests.coordinates import INCH
from tutor.games.chests.rule_notes import parts

_OPEN_GROUND = (12.0, 5.0)
_SEATS = (1, 2, 3)


class Example:
    """A strip of the table, 12 inches by 5, with seat 1 to act. Places are in inches from its centre, north up.

    Each model is given as its profile and its place. A `chest` stands at the centre.
    """

    def __init__(
        self,
        models: Mapping[str, tuple[Profile, float, float]],
        scenery: Sequence[Scenery] = (),
        tokens: Sequence[Token] = (),
        chest: Chest | None = None,
    ) -> None:
        self._centre, self._chest = CHESTS[1] if chest else _OPEN_GROUND, chest
        east, north = self._centre
        placed = tuple(
            Model(name, int(name[0]), 0, profile, profile.ap, (east + x, north + y))
            for name, (profile, x, y) in models.items()
        )
        warbands = tuple(Warband("", tuple(each.profile for each in placed if each.seat == seat)) for seat in _SEATS)
        table = Table(
            len(_SEATS),
            tuple(each._replace(x=east + each.x, y=north + each.y) for each in scenery),
            tuple(each._replace(x=east + each.x, y=north + each.y) for each in tokens),
        )
        rules, chests = Rules(warbands, POINTS[0], ROUND_LIMIT, BOOK), (chest or Chest(5, 5, 0),) * len(CHESTS)
        self.state = State(rules, table, placed, Phase.ACT, (0,) * len(_SEATS), chests=chests)

    def index(self, name: str) -> int:
        return notation.model_named(self.state, name)

    def pieces(self) -> Markup:
        table = self.state.table
        scenery = (
            at(*self._drawn(each[1:3]), element("g", "", art.scenery(each, 1), transform=f"rotate({-each.angle:g})"))
            for each in table.scenery
        )
        ring = disc("ch-range", 0, 0, (PICK_RANGE + CHEST_RADIUS) * INCH) if self._chest and self._chest.value else None
        return joined(
            scenery,
            (at(*self._drawn(each[1:]), parts.token(each.seat)) for each in table.tokens),
            at(*self._drawn(self._centre), ring, art.chest(self._chest)) if self._chest else None,
            (at(*self._drawn(each.disc[:2]), art.model(each)) for each in self.state.models),
        )

    def tag(self, name: str, text: object, rise: float = -28) -> Markup:
        x, y = self._place_of(name)
        return parts.tag(x, y - rise, text)

    def distance(self, name: str, other: str) -> float:
        return gap(*(self.state.models[self.index(each)].disc for each in (name, other)))

    def walk(self, name: str, x: float, y: float, verb: str = "walk") -> Markup:
        """The route of a move, the model where it would end, and whether the referee allows it."""
        index, end = self.index(name), (self._centre[0] + x, self._centre[1] + y)
        route = self.state.pathfinder(index).route(end)
        assert route
        (left, top), ghost = self._drawn(end), parts.faded(art.model(self.state.models[index]))
        is_allowed = self._allows(Move(verb, index, point=end))
        return joined(
            at(left, top, ghost),
            parts.arrow(*map(self._drawn, route.points)),
            parts.verdict(left, top - 20, is_allowed),
        )

    def aim(self, name: str, verb: str, target: str) -> Markup:
        """A charge, a shot or the first formula: its line of sight, and whether the referee allows it."""
        index, other = self.index(name), self.index(target)
        end = actions.charge_point(self.state, index, other) if verb == "charge" else None
        x, y = self._place_of(target)
        is_allowed = self._allows(Move(verb, index, other, end, numbers=(1,)))
        return joined(self._sight_line(index, other), parts.verdict(x + 17, y - 12, is_allowed))

    def pick(self, name: str) -> Markup:
        x, y = self._place_of(name)
        return parts.verdict(x, y - 26, self._allows(Move("pick", self.index(name), numbers=(2,))))

    def sight(self, name: str, target: str) -> Markup:
        index, other = self.index(name), self.index(target)
        x, y = self._place_of(target)
        return joined(
            self._sight_line(index, other), parts.verdict(x + 17, y - 12, sight.sees(self.state, index, other))
        )

    def cover(self, name: str, target: str) -> Markup:
        """The band between two bases, and whether the target has cover."""
        index, other = self.index(name), self.index(target)
        band = sight.line_of_fire(self.state.models[index].disc, self.state.models[other].disc)
        x, y = self._place_of(target)
        return joined(
            path("ch-reach ch-walk", parts.polyline(*map(self._drawn, band.exterior.coords))),
            parts.verdict(x + 26, y, sight.cover_of(self.state, index, other) is not None),
        )

    def _sight_line(self, index: int, other: int) -> Markup:
        if segment := sight.sight_line(self.state, index, other):
            return parts.arrow(*map(self._drawn, segment))
        centres = (self._drawn(self.state.models[each].disc[:2]) for each in (index, other))
        return path("ch-range", parts.polyline(*centres))

    def _allows(self, move: Move) -> bool:
        try:
            referee.apply(self.state, move)
        except IllegalMove:
            return False
        return True

    def _place_of(self, name: str) -> Point:
        return self._drawn(self.state.models[self.index(name)].disc[:2])

    def _drawn(self, point: Sequence[float]) -> Point:
        return parts.WIDTH / 2 + (point[0] - self._centre[0]) * INCH, parts.MIDDLE - (point[1] - self._centre[1]) * INCH
