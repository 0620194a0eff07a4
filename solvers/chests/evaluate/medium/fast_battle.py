"""A rough, fast copy of the battle for looking ahead. Models move in straight lines, and nobody fights.

One call plays a model's whole activation.
"""

import math
from collections.abc import Hashable
from dataclasses import dataclass

from solvers.chests.rules.cores import Core
from solvers.chests.rules.pieces import CHEST_RADIUS, CHESTS
from solvers.chests.rules.scoring import Chest
from solvers.chests.rules.state import PICK_RANGE, Model, State, in_range
from solvers.chests.rules.verbs import (
    ALCHEMY,
    BEFORE_THE_ACTIONS,
    CORRECTIONS,
    MELEE,
    PICK,
    RUN,
    SHOOTING,
    WALK,
    VerbCoverage,
)

COVERAGE = VerbCoverage(
    "the fast battle",
    modelled={
        # It counts AP, walks and picks in the same unit.
        "pick": {"cost": 1, "halts": False},
        "walk": {"cost": 1, "halts": False},
        "run": {"halts": True},
        "done": {},
        "pass": {},
    },
    left_out={
        "it begins after them": BEFORE_THE_ACTIONS,
        "`lookahead` weighs them as the first move, and nobody plays them after that": (*MELEE, *SHOOTING, *ALCHEMY),
        "`lookahead` weighs the trap of a chest that is opened at once": ("maces",),
        "they are not moves of a player": CORRECTIONS,
    },
)

_TOLERANCE = 1e-6
_RUN_AP = RUN.cost
_TWO_PICKS_AP = 2 * PICK.cost + WALK.cost  # with a step between them


@dataclass(slots=True)
class FastModel:
    """A model, with only what matters to the race for the locks."""

    index: int
    model: Model
    walk: float  # inches
    run: float
    ap: int
    x: float
    y: float
    gaps: list[float]  # inches short of each chest's range
    walks: list[int]  # AP to get there
    fresh: bool  # it has yet to finish acting in its card's activation, or in its reactivation
    core: Core
    just_picked: bool = False
    halted: bool = False

    def copy(self) -> "FastModel":
        return FastModel(
            self.index,
            self.model,
            self.walk,
            self.run,
            self.ap,
            self.x,
            self.y,
            self.gaps,
            self.walks,
            self.fresh,
            self.core,
            self.just_picked,
            self.halted,
        )

    def move_to(self, x: float, y: float) -> None:
        reach = CHEST_RADIUS + PICK_RANGE + self.model.profile.base / 2 + _TOLERANCE
        self.x, self.y = x, y
        self.gaps = [max(0.0, math.hypot(x - east, y - north) - reach) for east, north in CHESTS]
        self.walks = [math.ceil(gap / (self.walk or _TOLERANCE)) for gap in self.gaps]

    @property
    def usable_ap(self) -> int:
        """The AP that it can spend on actions, after any that a reactivation would cost."""
        return self.ap if self.fresh else max(0, self.ap - self.core.reactivation_cost)

    @property
    def is_limited(self) -> bool:
        """Whether its next activation is a single action of 1 AP."""
        return not self.fresh and self.core.short_reactivation

    def begin_acting(self) -> None:
        """Pay for a reactivation, if it needs one, and that is a whole activation."""
        if not (self.fresh or self.core.short_reactivation):
            self.ap, self.fresh = self.usable_ap, True

    def picks_at_once(self, chest: int) -> int:
        """The picks that it can make there before anybody else moves."""
        walks, ap = self.walks[chest], self.usable_ap
        if self.halted or self.is_limited:
            return 1 if ap and not walks and not self.just_picked else 0
        spare = ap - (walks or self.just_picked)
        if walks > _RUN_AP and spare < 1:
            return 1 if ap > _RUN_AP and self.should_run(chest) else 0
        return (spare + 1) // 2 if spare > 0 else 0

    def should_run(self, chest: int) -> bool:
        """Whether to run next. A run goes further than its AP in walks, but the model may not move again."""
        walks, ap = self.walks[chest], self.usable_ap
        if self.is_limited or ap < _RUN_AP or walks <= _RUN_AP or self.run <= _RUN_AP * self.walk:
            return False
        return ap == _RUN_AP or (self.gaps[chest] <= self.run and ap - walks < _TWO_PICKS_AP)

    def travel(self, chest: int) -> None:
        """Move towards a chest as far as its activation allows, which may be a single walk."""
        while self.ap and self.walks[chest] and not self.halted:
            self.halted = self.should_run(chest)
            self.ap -= _RUN_AP if self.halted else 1
            self.just_picked = False
            inches = min(self.gaps[chest] + _TOLERANCE, self.run if self.halted else self.walk)
            east, north = CHESTS[chest][0] - self.x, CHESTS[chest][1] - self.y
            share = inches / math.hypot(east, north)
            self.move_to(self.x + east * share, self.y + north * share)
            if not self.fresh:
                return

    def end_activation(self) -> None:
        self.fresh = self.just_picked = False
        self.halted = self.halted and self.core.halts_for_round


CardGroup = list[FastModel]
"""The models of one profile card."""


@dataclass(slots=True)
class FastBattle:
    bands: dict[int, list[CardGroup]]  # by seat
    values: list[int]
    owners: list[int]

    def copy(self) -> "FastBattle":
        bands = {seat: [[each.copy() for each in group] for group in band] for seat, band in self.bands.items()}
        return FastBattle(bands, self.values[:], self.owners[:])

    @property
    def chests(self) -> list[Chest]:
        return [Chest(value, value, owner) for value, owner in zip(self.values, self.owners, strict=True)]

    @property
    def locked(self) -> list[int]:
        return [chest for chest, value in enumerate(self.values) if value]

    def key(self) -> Hashable:
        """A key of all that matters to the next round, in which every AP is renewed."""
        groups = tuple(
            (
                seat,
                group[0].model.profile,
                group[0].core,
                *((each.x, each.y, each.just_picked, *each.walks) for each in group),
            )
            for seat, band in self.bands.items()
            for group in band
        )
        return groups, *self.values, *self.owners

    def find(self, index: int) -> tuple[FastModel, CardGroup]:
        return next(
            (each, group) for band in self.bands.values() for group in band for each in group if each.index == index
        )

    def remove(self, fast_model: FastModel) -> None:
        seat = fast_model.model.seat
        groups = ([other for other in group if other is not fast_model] for group in self.bands[seat])
        self.bands[seat] = [group for group in groups if group]

    def nearest(self, fast_model: FastModel) -> int | None:
        """The nearest locked chest."""
        return min(self.locked, key=fast_model.gaps.__getitem__, default=None)

    def threat(self, seat: int, chest: int) -> int:
        """The most picks that a rival can make there in one activation."""
        most = 0
        for rival, band in self.bands.items():
            for group in band if rival != seat else ():
                picks = 0
                for each in group:
                    if each.ap > each.walks[chest] or each.ap > _RUN_AP:
                        picks = (
                            picks + each.picks_at_once(chest) if each.fresh else max(picks, each.picks_at_once(chest))
                        )
                most = max(most, picks)
        return most

    def send(self, fast_model: FastModel, chest: int, picks: int) -> None:
        """Play one model's activation: it goes to a chest, and makes at most so many picks there."""
        fast_model.begin_acting()
        picks = min(picks, fast_model.picks_at_once(chest), self.values[chest])
        fast_model.travel(chest)
        picks = min(picks, fast_model.picks_at_once(chest))
        if picks:
            fast_model.ap -= 2 * picks - 1 + fast_model.just_picked
            fast_model.just_picked = True
            self.values[chest] -= picks
            self.owners[chest] = fast_model.model.seat

    def begin_round(self) -> None:
        for band in self.bands.values():
            for group in band:
                for fast_model in group:
                    fast_model.ap, fast_model.fresh, fast_model.halted = fast_model.model.profile.ap, True, False


def fast_battle_of(state: State) -> FastBattle:
    COVERAGE.check()
    groups: dict[int, dict[int, CardGroup]] = {seat: {} for seat in state.clockwise(1)}
    for index in state.standing:
        model = state.models[index]
        groups[model.seat].setdefault(model.card, []).append(_fast_model(state, index))
    bands = {seat: list(cards.values()) for seat, cards in groups.items()}
    return FastBattle(bands, [chest.value for chest in state.chests], [chest.owner for chest in state.chests])


def _fast_model(state: State, index: int) -> FastModel:
    model, activation = state.models[index], state.activation
    walk, run = WALK.reach(model.profile), RUN.reach(model.profile)
    fresh = (model.seat, model.card) not in state.activated
    fast_model = FastModel(index, model, walk, run, model.ap, 0, 0, [], [], fresh, state.core, halted=model.halted)
    fast_model.move_to(model.disc.x, model.disc.y)
    # The referee has the last word on who is in range.
    fast_model.walks = [0 if in_range(model, chest) else walks or 1 for chest, walks in enumerate(fast_model.walks)]
    if activation and not (activation.late and state.core.short_reactivation):
        if index == activation.model:
            fast_model.fresh, fast_model.just_picked = True, activation.just_picked
        elif not activation.late and (model.seat, model.card) == (state.seat, state.models[activation.model].card):
            fast_model.fresh = index not in activation.finished
    return fast_model
