"""A rough, fast copy of the battle for looking ahead: straight lines, no fighting, and whole errands for moves."""

import math
from collections.abc import Hashable
from dataclasses import dataclass

from solvers.chests.pieces import CHEST_RADIUS, CHESTS
from solvers.chests.scoring import Chest
from solvers.chests.state import PICK_RANGE, Model, State, in_range

_HAIR = 1e-6


@dataclass(slots=True)
class Runner:
    """A model as the race for the locks sees it."""

    index: int
    model: Model
    ap: int
    x: float
    y: float
    gaps: list[float]  # inches short of each chest's range
    walks: list[int]  # AP to get there
    fresh: bool  # its go in its card's activation is still to come, or under way
    just_picked: bool = False
    halted: bool = False

    def copy(self) -> "Runner":
        return Runner(
            self.index,
            self.model,
            self.ap,
            self.x,
            self.y,
            self.gaps,
            self.walks,
            self.fresh,
            self.just_picked,
            self.halted,
        )

    def put(self, x: float, y: float) -> None:
        profile = self.model.profile
        reach = CHEST_RADIUS + PICK_RANGE + profile.base / 2 + _HAIR
        self.x, self.y = x, y
        self.gaps = [max(0.0, math.hypot(x - east, y - north) - reach) for east, north in CHESTS]
        self.walks = [math.ceil(gap / profile.walk) for gap in self.gaps]

    def burst(self, chest: int) -> int:
        """The picks that it can make there before anybody else moves."""
        walks = self.walks[chest]
        if not self.fresh:
            return 1 if self.ap and not walks else 0
        if self.halted:
            return 1 if self.ap and not walks and not self.just_picked else 0
        spare = self.ap - (walks or self.just_picked)
        if walks > 2 and spare < 1:
            return 1 if self.ap > 2 and self.runs_to(chest) else 0
        return (spare + 1) // 2 if spare > 0 else 0

    def runs_to(self, chest: int) -> bool:
        """Whether to run next: it goes further than two walks, but the model moves no more."""
        profile, walks = self.model.profile, self.walks[chest]
        if not self.fresh or self.ap < 2 or walks <= 2 or profile.run <= 2 * profile.walk:
            return False
        return self.ap == 2 or (self.gaps[chest] <= profile.run and self.ap - walks < 3)

    def travel(self, chest: int) -> None:
        """As far as its go allows, or one walk in a later activation."""
        while self.ap and self.walks[chest] and not self.halted:
            self.halted = self.runs_to(chest)
            self.ap -= 2 if self.halted else 1
            self.just_picked = False
            inches = min(self.gaps[chest] + _HAIR, self.model.profile.run if self.halted else self.model.profile.walk)
            east, north = CHESTS[chest][0] - self.x, CHESTS[chest][1] - self.y
            share = inches / math.hypot(east, north)
            self.put(self.x + east * share, self.y + north * share)
            if not self.fresh:
                return

    def rest(self) -> None:
        self.fresh = self.just_picked = self.halted = False


Squad = list[Runner]
"""The models of one profile card."""


@dataclass(slots=True)
class Sketch:
    bands: dict[int, list[Squad]]  # by seat
    values: list[int]
    owners: list[int]

    def copy(self) -> "Sketch":
        bands = {seat: [[r.copy() for r in squad] for squad in band] for seat, band in self.bands.items()}
        return Sketch(bands, self.values[:], self.owners[:])

    @property
    def chests(self) -> list[Chest]:
        return [Chest(value, value, owner) for value, owner in zip(self.values, self.owners, strict=True)]

    @property
    def locked(self) -> list[int]:
        return [chest for chest, value in enumerate(self.values) if value]

    def layout(self) -> Hashable:
        """All that bears on the next round, which renews every AP."""
        squads = tuple(
            (seat, squad[0].model.profile, *((r.x, r.y, r.just_picked, r.halted, *r.walks) for r in squad))
            for seat, band in self.bands.items()
            for squad in band
        )
        return squads, *self.values, *self.owners

    def find(self, index: int) -> tuple[Runner, Squad]:
        return next((r, squad) for band in self.bands.values() for squad in band for r in squad if r.index == index)

    def remove(self, runner: Runner) -> None:
        seat = runner.model.seat
        squads = ([other for other in squad if other is not runner] for squad in self.bands[seat])
        self.bands[seat] = [squad for squad in squads if squad]

    def nearest(self, runner: Runner) -> int | None:
        """The nearest locked chest."""
        return min(self.locked, key=runner.gaps.__getitem__, default=None)

    def threat(self, seat: int, chest: int) -> int:
        """The most picks that a rival can make there in one activation."""
        most = 0
        for rival, band in self.bands.items():
            for squad in band if rival != seat else ():
                picks = 0
                for runner in squad:
                    if runner.ap > runner.walks[chest] or runner.ap > 2:
                        picks = picks + runner.burst(chest) if runner.fresh else picks or runner.burst(chest)
                most = max(most, picks)
        return most

    def send(self, runner: Runner, chest: int, picks: int) -> None:
        """One model's go: to a chest, and at most so many picks there."""
        picks = min(picks, runner.burst(chest), self.values[chest])
        runner.travel(chest)
        picks = min(picks, runner.burst(chest))
        if picks:
            runner.ap -= 2 * picks - 1 + runner.just_picked
            runner.just_picked = True
            self.values[chest] -= picks
            self.owners[chest] = runner.model.seat

    def refresh(self) -> None:
        for band in self.bands.values():
            for squad in band:
                for runner in squad:
                    runner.ap, runner.fresh = runner.model.profile.ap, True


def sketch_of(state: State) -> Sketch:
    squads: dict[int, dict[int, Squad]] = {seat: {} for seat in state.clockwise(1)}
    for index in state.standing:
        model = state.models[index]
        squads[model.seat].setdefault(model.card, []).append(_runner(state, index))
    bands = {seat: list(cards.values()) for seat, cards in squads.items()}
    return Sketch(bands, [chest.value for chest in state.chests], [chest.owner for chest in state.chests])


def _runner(state: State, index: int) -> Runner:
    model, going = state.models[index], state.activation
    runner = Runner(index, model, model.ap, 0, 0, [], [], (model.seat, model.card) not in state.activated)
    runner.put(model.disc.x, model.disc.y)
    # The referee has the last word on who is in range.
    runner.walks = [0 if in_range(model, chest) else walks or 1 for chest, walks in enumerate(runner.walks)]
    if going and not going.late and (model.seat, model.card) == (state.seat, state.models[going.model].card):
        runner.fresh = index not in going.finished
        if index == going.model:
            runner.just_picked, runner.halted = going.just_picked, going.halted
    return runner
