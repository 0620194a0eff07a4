"""Counts the picks that each model has left, in this round and in the next.

Models go in straight lines through anything, and nobody is hurt. A rival may also charge to get further in this
round, so no rival can make more picks than are counted here.
"""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from solvers.chests.rules.cores import Core
from solvers.chests.rules.pieces import CHESTS, Table
from solvers.chests.rules.state import Model, Phase, Rules, State
from solvers.chests.solve.race.pick_turns import NO_PICKS, Counts, further_picks
from solvers.chests.solve.race.reach import Reach, is_mid_activation


class ModelPicks(NamedTuple):
    """At each chest, if the model went for that chest alone."""

    in_all: Counts = NO_PICKS
    in_one_turn: Counts = NO_PICKS
    ap: int = 0  # that it can spend on actions
    is_late: bool = False  # it acts alone, since it must be reactivated


class PickCount:
    """The picks left in one round, as `seat` counts them."""

    def __init__(self, state: State, seat: int, models: dict[int, ModelPicks]) -> None:
        self._state, self.seat, self.models = state, seat, models
        self._totals = [[0] * (state.players + 1) for _ in CHESTS]
        for index, picks in models.items():
            for totals, count in zip(self._totals, picks.in_all, strict=True):
                totals[state.models[index].seat] += count

    def of(self, seat: int, chest: int) -> int:
        return self._totals[chest][seat]

    def own(self, chest: int) -> int:
        return self._totals[chest][self.seat]

    def rivals(self, chest: int) -> int:
        return sum(self._totals[chest]) - self.own(chest)

    def chief_rival(self, chest: int) -> int:
        """The one with most picks there."""
        return max(self._state.clockwise(self.seat)[1:], key=self._totals[chest].__getitem__)

    def openers(self, chest: int) -> set[int]:
        """The seats that have the picks to open a locked chest in one turn."""
        turns: Counter[tuple[int, int | str]] = Counter()
        for index, picks in self.models.items():
            if picks.in_one_turn[chest]:
                model = self._state.models[index]
                turns[model.seat, model.name if picks.is_late else model.card] += picks.in_one_turn[chest]
        return {seat for (seat, _), count in turns.items() if count >= self._state.chests[chest].value}


def this_round(state: State, seat: int) -> PickCount:
    models = {}
    for index, model in enumerate(state.models):
        if model.ap and model.standing:
            is_late = (model.seat, model.card) in state.activated and not is_mid_activation(state, index)
            models[index] = _picks_of(model, state.core, is_late, model.seat != seat)
    return PickCount(state, seat, models)


def next_round(state: State, seat: int) -> PickCount:
    """From where the models stand now, with all their AP and no charges."""
    models = {index: fresh_picks(state.models[index], state.core) for index in state.standing}
    return PickCount(state, seat, models)


@lru_cache(maxsize=1024)
def fresh_picks(model: Model, core: Core) -> ModelPicks:
    return _picks_of(model._replace(ap=model.profile.ap, halted=False), core, False, False)


@lru_cache(maxsize=1024)  # most models are the same after each of the turns that are compared
def _picks_of(model: Model, core: Core, is_late: bool, may_charge: bool) -> ModelPicks:
    activated = frozenset([(model.seat, model.card)] * is_late)
    alone = State(Rules((), 0, 0, core), Table(0), (model,), Phase.ACT, (), activated=activated)
    costs = Reach(alone, 0, may_charge).pick_costs
    after_first = [costs.ap - travel - 1 for travel in costs.travel]
    in_all = tuple(1 + further_picks(ap, core) if ap >= 0 else 0 for ap in after_first)
    if is_late and core.short_reactivation:
        in_one_turn = tuple(int(travel == 0) for travel in costs.travel)
    else:
        in_one_turn = tuple(max(0, 1 + ap // 2) for ap in after_first)  # two picks need an action between them
    return ModelPicks(in_all, in_one_turn, costs.ap, is_late)
