"""Whole layouts of the missing scenery, drawn by direct search. They are what CP-SAT gets to choose from."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from solvers.chests.rules.pieces import Point, Scenery, Table
from solvers.chests.rules.table.scenery_sites import ScenerySites
from solvers.chests.rules.table.token_packing import pack_tokens
from solvers.chests.rules.table.token_spots import COARSE, FINE
from solvers.core.budget import Budget

_ATTEMPTS = 256
_FINE_RETRIES = 8  # layouts tried again with finer spots


class DrawnLayouts(NamedTuple):
    layouts: list[tuple[Scenery, ...]]  # including those that met a dead end
    points: tuple[Point, ...] | None  # for the tokens, if the last layout was seen to have room for them


def draw_layouts(
    table: Table, turns: Sequence[int], sites: ScenerySites, rng: random.Random, budget: Budget
) -> DrawnLayouts:
    """Draw layouts until one has room for the tokens."""
    layouts: list[tuple[Scenery, ...]] = []
    retries = _FINE_RETRIES
    for _ in range(_ATTEMPTS if turns else 1):
        if budget.spent:
            break
        layouts.append(sites.layout(table, turns, rng.getrandbits(32)))
        if len(layouts[-1]) < len(turns):
            continue
        whole = table._replace(scenery=table.scenery + layouts[-1])
        points = pack_tokens(whole, COARSE)
        if points is None and retries:
            points, retries = pack_tokens(whole, FINE), retries - 1
        if points is not None:
            return DrawnLayouts(layouts, points)
    return DrawnLayouts(layouts, None)
