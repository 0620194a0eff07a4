"""The prospects of the referee's states, by way of the simulator and the network."""

from collections.abc import Iterable, Sequence
from itertools import permutations

import numpy as np

from solvers.chests.evaluate import policy
from solvers.chests.evaluate.network.value_model import prospects, trained_network
from solvers.chests.evaluate.outcomes import Outcome, grouped
from solvers.chests.evaluate.simulator.battles import battles_of
from solvers.chests.evaluate.simulator.roster import Floats
from solvers.chests.rules.pieces import DECIMALS, SIDE, Point
from solvers.chests.rules.referee import CHEST_VALUES
from solvers.chests.rules.scoring import Chest
from solvers.chests.rules.state import Phase, State

_LEAST_CHANCE = 0.02  # of a group of outcomes that is played on
_DEALS = np.array(list(permutations(CHEST_VALUES)), np.float32).T
_LINE_UP = (0.1, 0.35, 0.9, 0.6)  # where models are taken to deploy along a zone's front, from the table's middle


def expected(choices: Sequence[Iterable[Outcome]], effort: float) -> Floats:
    """By row and choice: the mean prospects over the choice's outcomes, each played on for a while."""
    groups = [(n, group) for n, found in enumerate(choices) for group in _likely(grouped(found))]
    battles = battles_of([group[0][1] for _, group in groups])
    weights = np.zeros((len(groups), len(choices)), np.float32)
    for column, (n, group) in enumerate(groups):
        chances = [chance for chance, _ in group]
        weights[column, n] = sum(chances)
        if len(group) > 1:
            lives = [[model.fighter.life_left * model.standing for model in state.models] for _, state in group]
            battles.life[:, column] = np.average(lives, axis=0, weights=chances)
    mean: Floats = policy.looked_ahead(trained_network(), battles, effort) @ (weights / weights.sum(axis=0))
    return mean


def at_a_glance(found: Iterable[Outcome]) -> Floats:
    """The mean prospects by the network alone, with every outcome valued by itself."""
    chances, states = zip(*found, strict=True)
    mean: Floats = prospects(trained_network(), battles_of(states)) @ np.array(chances, np.float32)
    return mean


def before_the_deal(states: Sequence[State]) -> Floats:
    """By row and state of the set-up: the mean prospects over the chests' values, once everybody has deployed."""
    deals = _DEALS.shape[1]
    battles = battles_of([_deployed(state) for state in states]).take(np.repeat(np.arange(len(states)), deals))
    battles.locks[:] = battles.dealt[:] = np.tile(_DEALS, len(states))
    mean: Floats = prospects(trained_network(), battles).reshape(-1, len(states), deals).mean(axis=-1)
    return mean


def front_place(state: State, index: int, share: float) -> Point:
    """A model's place on the front of its zone, from the end nearer the table's middle (0) to the other (1)."""
    model = state.models[index]
    (west, south, east, north), radius = state.table.zones[model.seat - 1], model.profile.base / 2
    share = 1 - share if west + east < SIDE else share
    y = north - radius if south + north < SIDE else south + radius
    return round(west + radius + share * (east - west - 2 * radius), DECIMALS), round(y, DECIMALS)


def _deployed(state: State) -> State:
    models = tuple(
        model
        if model.at
        else model._replace(at=front_place(state, index, _LINE_UP[ord(model.name[-1]) % len(_LINE_UP) - 1]))
        for index, model in enumerate(state.models)
    )
    return state._replace(
        models=models, phase=Phase.INITIATIVE, seat=1, chests=tuple(Chest(n, n) for n in CHEST_VALUES)
    )


def _likely(groups: list[list[Outcome]]) -> list[list[Outcome]]:
    return [group for group in groups if sum(chance for chance, _ in group) >= _LEAST_CHANCE] or groups
