"""Plays simulated battles by the network: each seat takes the action that leaves it the best prospects."""

import math
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from solvers.chests.evaluate.network.value_model import Network, prospects, worth
from solvers.chests.evaluate.simulator import rules
from solvers.chests.evaluate.simulator.battles import Battles, Stage
from solvers.chests.evaluate.simulator.roster import Floats, Indices
from solvers.core.analysis import USUAL

_STEPS, _MEMORY = 7, 0.85
_DEEP_STEPS, _DEEP_MEMORY = 30, 0.93
_USUAL_MODELS = 16  # with more, each step costs more, so fewer are played


class Options(NamedTuple):
    """Every legal action of some battles, with what it leads to when its dice give their mean."""

    battle: Indices
    action: Indices
    after: Battles
    prospects: Floats
    worth: Floats  # to the seat that chooses

    def best(self, rng: Generator | None = None, noise: float = 0.0) -> Indices:
        """For each battle, the place of its best option, or with `noise` of one that is nearly as good."""
        value = self.worth if rng is None else self.worth + noise * rng.gumbel(size=len(self.worth))
        order = np.lexsort((-value, self.battle))
        return order[np.flatnonzero(np.diff(self.battle, prepend=-1))]


def options(network: Network, battles: Battles) -> Options:
    """Every battle must have a decision to make."""
    columns, actions = np.nonzero(rules.legal(battles).T)
    after = battles.take(columns)
    rules.play(after, actions)
    found = prospects(network, after)
    return Options(columns, actions, after, found, worth(found, battles.seat[columns].astype(np.intp)))


def has_decision(battles: Battles) -> Indices:
    """The battles in which a seat is to choose, and the choice can still matter."""
    return np.flatnonzero((battles.stage != Stage.INITIATIVE) & ~battles.is_decided)


def looked_ahead(network: Network, battles: Battles, effort: float) -> Floats:
    """Prospects from playing on. The usual effort gives a few actions with mean dice, and more effort many games."""
    work = effort * min(1.0, _USUAL_MODELS / battles.roster.size)
    if effort <= USUAL:
        return _played_on(network, battles, round(_STEPS * work), _MEMORY)
    copies = math.ceil(work)
    many = battles.take(np.repeat(np.arange(len(battles)), copies))
    found = _played_on(network, many, _DEEP_STEPS, _DEEP_MEMORY, np.random.default_rng(0))
    mean: Floats = found.reshape(-1, len(battles), copies).mean(axis=-1)
    return mean


def _played_on(network: Network, battles: Battles, steps: int, memory: float, rng: Generator | None = None) -> Floats:
    """A mean of the prospects along the way, in which each has `memory` times the weight of the one before.

    That evens out the network's errors, and finds the replies that it overlooks. With no generator the dice give their
    mean, and play stops at the round's end.
    """
    battles = battles.take(np.arange(len(battles)))
    latest = prospects(network, battles)
    total = latest.copy()
    for step in range(1, steps + 1):
        if rng is not None:
            rules.roll_initiative(battles, rng)
        if not len(going := has_decision(battles)):
            break
        now = battles.take(going)
        found = options(network, now)
        best = found.best()
        total[:, going] += memory**step * (found.prospects[:, best] - latest[:, going])
        latest[:, going] = found.prospects[:, best]
        if rng is not None:
            rules.play(now, found.action[best], rng)
        battles.put(going, found.after.take(best) if rng is None else now)
    return total
