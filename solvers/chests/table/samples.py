"""A few placements for a seat, each of which is part of a whole table that has been found."""

import random
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from solvers.chests.pieces import PIECES, Point, Scenery, Table, Token
from solvers.chests.table.counts import can_serve, may_place_scenery, open_quarters, quarter, scenery_turns, token_needs
from solvers.chests.table.packing import pack
from solvers.chests.table.sites import Sites, grid, usual_sites
from solvers.chests.table.spots import COARSE, FINE, Grain, spots_round
from solvers.core.budget import Budget

_SAMPLE = 4
_FEWEST = 3
_ATTEMPTS = 256
_PATIENCE = 24  # attempts, after which a short sample will do
_STEPS = 5000


def next_scenery(table: Table, seat: int) -> list[Scenery]:
    """Pieces after which the seats, going on in turn, can finish the table."""
    return list(_pieces(table, seat)) if may_place_scenery(table, seat) else []


def next_tokens(table: Table, seat: int) -> list[Token]:
    """Tokens that leave room for all the others. There are none until the scenery is down."""
    if len(table.scenery) < PIECES or not open_quarters(table, seat):
        return []
    found = list(islice(_tokens(table, seat, COARSE), _SAMPLE))
    if len(found) < _FEWEST:
        found += islice((token for token in _tokens(table, seat, FINE) if token not in found), _SAMPLE - len(found))
    return found


@lru_cache(maxsize=1024)
def _pieces(table: Table, seat: int) -> tuple[Scenery, ...]:
    found = _pieces_at(usual_sites(), table, seat)
    # A layout on a finer grid may not be found again, so unless it ends with this piece it is a last resort.
    if len(found) < (_FEWEST if len(table.scenery) == PIECES - 1 else 1):
        found += _pieces_at(grid(table.scenery, 0.2, 5, Budget()), table, seat)
    return tuple(dict.fromkeys(found))


def _pieces_at(sites: Sites, table: Table, seat: int) -> tuple[Scenery, ...]:
    # Every position draws on the same attempts, so the one that vouched for the last piece is still among them.
    turns = scenery_turns(table, seat)
    first = hash((table.scenery, seat))
    found: list[Scenery] = []
    for tried in range(_ATTEMPTS):
        if len(found) >= (_SAMPLE if tried < _PATIENCE else _FEWEST if tried < 4 * _PATIENCE else 1):
            break
        layout = sites.layout(table, turns, (first + tried) % _ATTEMPTS)
        whole = table._replace(scenery=table.scenery + layout)
        if len(layout) == len(turns) and layout[0] not in found and pack(whole) is not None:
            found.append(layout[0])
    return tuple(found)


def _tokens(table: Table, seat: int, grain: Grain) -> Iterator[Token]:
    packed = pack(table, grain, _STEPS)
    if packed is None:
        return
    chance = random.Random(hash((table, seat)))
    quarters = open_quarters(table, seat)
    for point in chance.sample(packed, len(packed)):
        if quarter(*point) in quarters and _rest_serves(_placed(table, seat, point), packed, point):
            yield Token(seat, *point)
    spots = spots_round(table.scenery, table, grain)
    others = [point for point in map(spots.point, range(len(spots.points))) if quarter(*point) in quarters]
    for point in chance.sample(others, min(len(others), _PATIENCE)):
        if point not in packed and pack(_placed(table, seat, point), grain) is not None:
            yield Token(seat, *point)


def _placed(table: Table, seat: int, point: Point) -> Table:
    return table._replace(tokens=(*table.tokens, Token(seat, *point)))


def _rest_serves(table: Table, packed: tuple[Point, ...], taken: Point) -> bool:
    needs = tuple(sorted(need for _, need in token_needs(table)))
    return can_serve(needs, tuple(sorted(quarter(*point) for point in packed if point != taken)))
