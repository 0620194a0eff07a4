"""The most that a model could do with its AP. Distances are straight lines, as if nothing were ever in its way."""

from itertools import accumulate, pairwise
from math import dist

from solvers.chests.rules import alchemy, sight
from solvers.chests.rules.movement.obstacles import CONTACT, GRID_STEP, gap
from solvers.chests.rules.pieces import CHEST_DISCS, CHESTS, Disc, Point
from solvers.chests.rules.state import PICK_RANGE, State
from solvers.chests.rules.verbs import RUN
from solvers.chests.solve.race.pick_turns import NEVER, PickCosts

_ROUNDING = 1e-6


def is_mid_activation(state: State, index: int) -> bool:
    """Whether a model may still act in the activation under way."""
    current, model = state.activation, state.models[index]
    if current is None or model.seat != state.seat or index in current.finished:
        return False
    return index == current.model or (not current.late and model.card == state.models[current.model].card)


class Reach:
    """One model's reach in the rest of the round. With `fights`, it may also charge to get further."""

    def __init__(self, state: State, index: int, fights: bool) -> None:
        self.model = model = state.models[index]
        core, profile = state.core, model.profile
        is_late = (model.seat, model.card) in state.activated and not is_mid_activation(state, index)
        self.ap = max(0, model.ap - core.reactivation_cost * is_late)
        can_move = not (model.halted and core.halts_for_round)
        walk, self._charge = profile.walk * can_move, profile.charge * can_move * fights
        run = profile.run * can_move * (not (is_late and core.short_reactivation))
        # Under the book's rules, a run or a charge is the last move of the round.
        stride = walk if core.halts_for_round else max(walk, self._charge)
        last_moves = ((0, 0.0), (1, self._charge), (RUN.cost, run))
        furthest = (
            max((ap - cost) * stride + inches for cost, inches in last_moves if cost <= ap) for ap in range(self.ap + 1)
        )
        self._inches = list(accumulate(furthest, max))
        self._before_charge = [ap * walk for ap in range(self.ap + 1)] if core.halts_for_round else self._inches
        self._range = _longest_range(state, index)

    @property
    def inches(self) -> float:
        """The furthest that it can go."""
        return self._inches[-1]

    @property
    def pick_costs(self) -> PickCosts:
        disc = self.model.disc
        ring = CHEST_DISCS[0].radius + PICK_RANGE + disc.radius
        travel = tuple(self.to_move(gap(disc, chest) - PICK_RANGE) for chest in CHEST_DISCS)
        between = tuple(self.to_move(dist(CHESTS[0], chest) - 2 * ring) for chest in CHESTS)
        return PickCosts(self.model.card, self.ap, travel, between)

    def to_move(self, inches: float) -> int:
        """The least AP to go this far."""
        return _least_ap(self._inches, inches)

    def to_hinder(self, path: tuple[Point, ...], radius: float) -> int:
        """The least AP to move into the way of a base that follows a path, or into contact with it."""
        disc = self.model.disc
        return self.to_move(max(GRID_STEP, distance_to_path(disc[:2], path) - disc.radius - radius - CONTACT))

    def to_harm(self, target: Disc) -> int:
        """The least AP to strike a base, shoot at it or cast at it, that action included."""
        away = gap(self.model.disc, target)
        ways = [self.to_move(away - CONTACT), _least_ap(self._before_charge, away - CONTACT - self._charge)]
        if self._range:
            ways.append(self.to_move(away - self._range))
        return min(ways) + 1


def distance_to_path(point: Point, path: tuple[Point, ...]) -> float:
    return min(_distance_to_segment(point, a, b) for a, b in pairwise((path[0], *path)))


def _distance_to_segment(point: Point, a: Point, b: Point) -> float:
    x, y, dx, dy = point[0] - a[0], point[1] - a[1], b[0] - a[0], b[1] - a[1]
    share = min(1.0, max(0.0, (x * dx + y * dy) / (dx * dx + dy * dy))) if a != b else 0.0
    return dist((x, y), (share * dx, share * dy))


def _least_ap(inches_by_ap: list[float], inches: float) -> int:
    return next((ap for ap, most in enumerate(inches_by_ap) if most + _ROUNDING >= inches), NEVER)


def _longest_range(state: State, index: int) -> float:
    """How far away a model can wound. A shot may also hit a model that gives cover beside its target."""
    model = state.models[index]
    if not state.core.ranged:
        return 0.0
    ranges = [formula.range + _ROUNDING for formula in alchemy.formulas_of(model) if formula.effect == "damage"]
    if weapon := model.profile.weapon:
        ranges.append(weapon.range + sight.COVER_RANGE + max(each.profile.base for each in state.models))
    return max(ranges, default=0.0)
