"""Whole layouts of the missing scenery, drawn by direct search. They are what CP-SAT gets to choose from."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from solvers.chests.pieces import Point, Scenery, Table
from solvers.chests.table.packing import pack
from solvers.chests.table.sites import Sites
from solvers.chests.table.spots import COARSE, FINE
from solvers.core.budget import Budget

_ATTEMPTS = 256
_SECOND_LOOKS = 8  # layouts tried again with finer spots


class Draw(NamedTuple):
    layouts: list[tuple[Scenery, ...]]  # those that met a dead end too
    points: tuple[Point, ...] | None  # for the tokens, if the last layout was seen to have room for them


def draw(table: Table, turns: Sequence[int], sites: Sites, chance: random.Random, budget: Budget) -> Draw:
    """Draw layouts until one has room for the tokens."""
    layouts: list[tuple[Scenery, ...]] = []
    looks = _SECOND_LOOKS
    for _ in range(_ATTEMPTS if turns else 1):
        if budget.spent:
            break
        layouts.append(sites.layout(table, turns, chance.getrandbits(32)))
        if len(layouts[-1]) < len(turns):
            continue
        whole = table._replace(scenery=table.scenery + layouts[-1])
        points = pack(whole, COARSE)
        if points is None and looks:
            points, looks = pack(whole, FINE), looks - 1
        if points is not None:
            return Draw(layouts, points)
    return Draw(layouts, None)
