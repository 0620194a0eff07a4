"""A few legal placements for a seat. Each is part of a finished table, so none leads to a dead end."""

import random
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from solvers.chests.rules.pieces import PIECES, Point, Scenery, Table, Token
from solvers.chests.rules.table.counts import (
    can_meet_needs,
    may_place_scenery,
    open_quarters,
    quarter,
    scenery_turns,
    token_needs,
)
from solvers.chests.rules.table.scenery_sites import ScenerySites, default_sites, site_grid
from solvers.chests.rules.table.token_packing import pack_tokens
from solvers.chests.rules.table.token_spots import COARSE, FINE, Resolution, spots_around
from solvers.core.budget import Budget

_SAMPLE_SIZE = 4
_MIN_SAMPLE_SIZE = 3
_ATTEMPTS = 256
_FULL_SAMPLE_ATTEMPTS = 24  # attempts, after which a short sample will do
_STEPS = 5000


def next_scenery(table: Table, seat: int) -> list[Scenery]:
    """Pieces after which the seats, going on in turn, can finish the table."""
    return list(_pieces(table, seat)) if may_place_scenery(table, seat) else []


def next_tokens(table: Table, seat: int) -> list[Token]:
    """Tokens that leave room for all the others. There are none until the scenery is down."""
    if len(table.scenery) < PIECES or not open_quarters(table, seat):
        return []
    found = list(islice(_tokens(table, seat, COARSE), _SAMPLE_SIZE))
    if len(found) < _MIN_SAMPLE_SIZE:
        found += islice(
            (token for token in _tokens(table, seat, FINE) if token not in found), _SAMPLE_SIZE - len(found)
        )
    return found


@lru_cache(maxsize=1024)
def _pieces(table: Table, seat: int) -> tuple[Scenery, ...]:
    found = _pieces_at(default_sites(), table, seat)
    # A layout on a finer grid may not be found again, so unless it ends with this piece it is a last resort.
    if len(found) < (_MIN_SAMPLE_SIZE if len(table.scenery) == PIECES - 1 else 1):
        found += _pieces_at(site_grid(table.scenery, 0.2, 5, Budget()), table, seat)
    return tuple(dict.fromkeys(found))


def _pieces_at(sites: ScenerySites, table: Table, seat: int) -> tuple[Scenery, ...]:
    # Every position draws on the same attempts, so the layout that gave the last piece is still among them.
    turns = scenery_turns(table, seat)
    first = hash((table.scenery, seat))
    found: list[Scenery] = []
    for tried in range(_ATTEMPTS):
        if len(found) >= (
            _SAMPLE_SIZE
            if tried < _FULL_SAMPLE_ATTEMPTS
            else _MIN_SAMPLE_SIZE
            if tried < 4 * _FULL_SAMPLE_ATTEMPTS
            else 1
        ):
            break
        layout = sites.layout(table, turns, (first + tried) % _ATTEMPTS)
        whole = table._replace(scenery=table.scenery + layout)
        if len(layout) == len(turns) and layout[0] not in found and pack_tokens(whole) is not None:
            found.append(layout[0])
    return tuple(found)


def _tokens(table: Table, seat: int, resolution: Resolution) -> Iterator[Token]:
    packed = pack_tokens(table, resolution, _STEPS)
    if packed is None:
        return
    rng = random.Random(hash((table, seat)))
    quarters = open_quarters(table, seat)
    for point in rng.sample(packed, len(packed)):
        if quarter(*point) in quarters and _rest_meets_needs(_with_token(table, seat, point), packed, point):
            yield Token(seat, *point)
    spots = spots_around(table.scenery, table, resolution)
    others = [point for point in map(spots.point, range(len(spots.points))) if quarter(*point) in quarters]
    for point in rng.sample(others, min(len(others), _FULL_SAMPLE_ATTEMPTS)):
        if point not in packed and pack_tokens(_with_token(table, seat, point), resolution) is not None:
            yield Token(seat, *point)


def _with_token(table: Table, seat: int, point: Point) -> Table:
    return table._replace(tokens=(*table.tokens, Token(seat, *point)))


def _rest_meets_needs(table: Table, packed: tuple[Point, ...], taken: Point) -> bool:
    """Whether the other packed points can still be the missing tokens, once one is taken."""
    needs = tuple(sorted(need for _, need in token_needs(table)))
    return can_meet_needs(needs, tuple(sorted(quarter(*point) for point in packed if point != taken)))
