"""Loose tokens, which were put down before their scenery. That is a fault, but one that a later piece can repair."""

import math
import random
from collections.abc import Iterator, Sequence
from itertools import islice, product

import shapely

from solvers.chests.rules.pieces import DECIMALS, PIECES, TOKEN_RADIUS, Scenery, Table, Token
from solvers.chests.rules.table.checking import TableFault, table_faults
from solvers.chests.rules.table.counts import may_place_scenery, seats
from solvers.chests.rules.table.shapes import SCENERY_GAP, TOKEN_CONTACT, outline
from solvers.core.budget import Budget

_ANGLE_STEP = 15
_SLIDES = (-0.9, -0.45, 0, 0.45, 0.9)
_BRANCHES = 8


def may_be_repaired(table: Table, faults: Sequence[TableFault]) -> bool:
    """Whether every fault is a loose token that a new piece might touch.

    False is a proof: a piece that touched a token so near another piece would be too close to that one.
    """

    def is_loose(fault: TableFault) -> bool:
        centre = shapely.Point(table.tokens[fault.index][1:])
        return all(outline(piece).distance(centre) + TOKEN_CONTACT[1] > SCENERY_GAP for piece in table.scenery)

    return len(table.scenery) < PIECES and all(f.rule == "chests.token-contact" and is_loose(f) for f in faults)


def repaired_tables(table: Table, rng: random.Random, budget: Budget) -> Iterator[Table]:
    """Some tables with no fault that add only pieces against the loose tokens."""
    faults = table_faults(table)
    if not faults:
        yield table
    elif may_be_repaired(table, faults):
        for added in islice(_with_a_piece_against(table, faults[0].index, rng, budget), _BRANCHES):
            yield from repaired_tables(added, rng, budget)


def _with_a_piece_against(table: Table, token: int, rng: random.Random, budget: Budget) -> Iterator[Table]:
    placers = [seat for seat in seats(table) if may_place_scenery(table, seat)]
    ways = list(product(placers, range(0, 360, _ANGLE_STEP), _SLIDES, (False, True)))
    rng.shuffle(ways)
    for way in ways:
        if budget.spent:
            return
        added = table._replace(scenery=(*table.scenery, _piece_against(table.tokens[token], *way)))
        if not (faults := table_faults(added)) or may_be_repaired(added, faults):
            yield added


def _piece_against(token: Token, seat: int, angle: int, slide: float, by_its_end: bool) -> Scenery:
    card = Scenery(seat, 0, 0, angle)
    half_width, half_depth = card.width / 2, card.depth / 2
    x, y = (
        (half_width + TOKEN_RADIUS, slide * half_depth)
        if by_its_end
        else (slide * half_width, half_depth + TOKEN_RADIUS)
    )
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    return card._replace(x=round(token.x + x * cos - y * sin, DECIMALS), y=round(token.y + x * sin + y * cos, DECIMALS))
