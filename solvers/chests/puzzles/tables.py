"""Puzzles in which a table lacks one piece or one token.

The referee proves that a place is legal. The amount of legal ground, which gives the grade, is an estimate.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from random import Random
from typing import NamedTuple

import numpy as np
import shapely

from solvers.chests.puzzles.rating import PuzzleRating
from solvers.chests.rules import set_up
from solvers.chests.rules.options import read_options
from solvers.chests.rules.pieces import CHESTS, PIECES, SIDE, Point, Scenery, Table, Token
from solvers.chests.rules.state import SET_UP, Phase, State, undeployed_models
from solvers.chests.rules.table.checking import table_faults
from solvers.chests.rules.table.counts import assign_tokens, open_quarters, scenery_turns, token_needs
from solvers.chests.rules.table.scenery_sites import default_sites, site_grid
from solvers.chests.rules.table.shapes import (
    QUARTER_AREAS,
    TOKEN_CONTACT,
    allowed_for_token,
    opponents_zones,
    outline,
    snap_token,
)
from solvers.chests.rules.table.token_packing import pack_tokens
from solvers.core.budget import Budget
from solvers.core.errors import BadInput, TutorError

_GRID, _ANGLE_STEP = 0.25, 15
_TABLES = 8
_SHIFTS = 200
_SITES = (40, 22, 12, 6, 2)  # of the coarse grid, to aim at for each grade
# The most ground, then the least for each grade: inches of edge for a token, square inches of centres for a piece.
_TOKEN_GROUND = (10, 5, 3, 1.8, 1, 0.4)
_PIECE_GROUND = (10, 4, 2.5, 1.5, 0.8, 0.3)


class LegalGround(NamedTuple):
    """How much legal ground is left for the missing thing, and one place in it."""

    ground: float
    place: Scenery | Token


def check(state: State) -> None:
    """Raise BadInput unless the position is a legal table that lacks exactly one thing."""
    table = state.table
    if state.phase not in SET_UP or len(table.scenery) > PIECES or _missing(table) != 1 or table_faults(table):
        raise BadInput("chests-puzzle-not-table")


def completes(table: Table, piece: Scenery | Token) -> bool:
    return not table_faults(set_up.with_pieces(table, piece))


def legal_ground(state: State) -> LegalGround | None:
    return (_ground_for_piece if state.phase is Phase.SCENERY else _ground_for_token)(state.table, state.seat)


def rate(state: State, budget: Budget) -> PuzzleRating:
    if budget.spent:
        raise TutorError("chests-puzzle-unproved")
    if not (rating := _try_to_rate(state)):
        raise BadInput("chests-puzzle-no-room")
    return rating


def as_puzzle(state: State) -> State:
    """The position as a puzzle. A whole table with a fault loses the piece or token that is misplaced."""
    if state.phase not in SET_UP or _missing(state.table) or len(table_faults(state.table)) > PIECES:
        return state
    rests = (rest for rest in _without_one(state) if not table_faults(rest.table) and _try_to_rate(rest))
    return next(rests, state)


def find(grade: int, seed: int) -> State:
    """A random puzzle of this grade, or of the nearest grade that is found."""
    rng, tables = Random(seed), 0
    phase = rng.choice((Phase.SCENERY, Phase.TOKENS))
    found: list[tuple[int, State]] = []
    while not found or tables < _TABLES:
        tables += 1
        for state in _random_puzzles(phase, grade, rng):
            if (rating := _try_to_rate(state)) and not rating.trivial:
                if rating.grade == grade:
                    return state
                found.append((abs(rating.grade - grade), state))
    return min(found, key=lambda each: each[0])[1]


def _missing(table: Table) -> int:
    return PIECES - len(table.scenery) + len(token_needs(table))


def _without_one(state: State) -> Iterator[State]:
    """The position without each piece or token in turn. The last placed comes first."""
    table = state.table
    pieces: list[Scenery | Token] = [*table.scenery, *table.tokens]
    for piece in reversed(pieces):
        rest = table._replace(
            scenery=tuple(each for each in table.scenery if each is not piece),
            tokens=tuple(each for each in table.tokens if each is not piece),
        )
        yield set_up.next_placer(state._replace(table=rest), piece.seat)


def _random_puzzles(phase: Phase, grade: int, rng: Random) -> Iterator[State]:
    """The puzzles of one random layout. No token touches a piece that is taken off."""
    table = Table(rng.choice((3, 4)))
    rules, _ = read_options({}, table.players)
    turns = scenery_turns(table, rng.randint(1, table.players))
    scenery: tuple[Scenery, ...] = ()
    while len(scenery) < PIECES:
        scenery = default_sites().layout(table, turns, rng.getrandbits(32))
    state = State(rules, table, undeployed_models(rules.warbands), phase, (0,) * table.players, turns[-1])
    if phase is Phase.SCENERY:
        crowded = _crowded(table._replace(scenery=scenery[:-1]), state.seat, _SITES[grade - 1], rng)
        yield from _with_tokens(state._replace(table=crowded))
    else:
        for laid in _with_tokens(state._replace(table=table._replace(scenery=scenery))):
            yield from (rest for rest in _without_one(laid) if rest.phase is phase)


def _crowded(table: Table, seat: int, wanted: int, rng: Random) -> Table:
    """Move one piece at a time, for as long as that leaves the seat fewer sites, but some."""
    sites = default_sites()
    left = sites.free(table, seat).bit_count()
    for _ in range(_SHIFTS):
        if left <= wanted:
            break
        moved, *others = rng.sample(table.scenery, len(table.scenery))
        rest = table._replace(scenery=tuple(others))
        shifted = set_up.with_pieces(rest, *sites.layout(rest, [moved.seat], rng.getrandbits(32)))
        if wanted // 2 <= (count := sites.free(shifted, seat).bit_count()) < left:
            table, left = shifted, count
    return table._replace(scenery=tuple(sorted(table.scenery)))


def _with_tokens(state: State) -> Iterator[State]:
    if points := pack_tokens(state.table):
        yield state._replace(table=assign_tokens(state.table, points))


def _try_to_rate(state: State) -> PuzzleRating | None:
    most, *least = _PIECE_GROUND if state.phase is Phase.SCENERY else _TOKEN_GROUND
    found = legal_ground(state)
    if not found or found.ground < least[-1]:
        return None
    grade = 1 + sum(found.ground < each for each in least)
    trivial = found.ground > most or (grade > 1 and completes(state.table, obvious_place(state)))
    return PuzzleRating(_key(state), _theme(state, found), grade, trivial)


def _ground_for_token(table: Table, seat: int) -> LegalGround | None:
    ground = allowed_for_token(table, seat)
    for part in sorted(shapely.get_parts(ground), key=lambda part: -part.area):
        if part.area and completes(table, token := Token(seat, *snap_token(table, part.centroid.coords[0]))):
            return LegalGround(ground.area / (TOKEN_CONTACT[1] - TOKEN_CONTACT[0]), token)
    return None


def _ground_for_piece(table: Table, seat: int) -> LegalGround | None:
    sites = site_grid(table.scenery, _GRID, _ANGLE_STEP, Budget())
    free = sites.free(table, seat)
    pieces = sorted({Scenery(seat, *row) for n, row in enumerate(sites.rows.tolist()) if free >> n & 1})
    cells = Counter(map(_cell, pieces))
    roomiest = sorted(pieces, key=lambda piece: -cells[_cell(piece)])
    return next((LegalGround(len(cells) * _GRID**2, piece) for piece in roomiest if completes(table, piece)), None)


def _cell(piece: Scenery) -> tuple[int, int]:
    return round(piece.x / _GRID), round(piece.y / _GRID)


def obvious_place(state: State) -> Scenery | Token:
    """The obvious try, at the emptiest spot: a piece goes there unturned, and a token to the nearest edge."""
    table, is_piece = state.table, state.phase is Phase.SCENERY
    shapes = [*map(outline, table.scenery), *map(shapely.Point, CHESTS)]
    others = shapely.union_all(shapes) if is_piece else shapely.MultiPoint([token[1:] for token in table.tokens])
    points = list(product(range(2, int(SIDE) - 1), repeat=2))
    emptiest = points[int(np.argmax(shapely.distance(shapely.points(points), others)))]
    x, y = emptiest
    return Scenery(state.seat, x, y) if is_piece else Token(state.seat, *snap_token(table, (x, y)))


def _theme(state: State, found: LegalGround) -> str:
    table, place = state.table, found.place
    if isinstance(place, Scenery):
        return "gap" if any(completes(table, place._replace(angle=angle)) for angle in (0, 90)) else "slant"
    return "spacing" if len(open_quarters(table, state.seat)) == len(QUARTER_AREAS) else "quarter"


def _key(state: State) -> str:
    """A key that is equal for mirror images.

    Seats matter only through the ground that they close or open to the missing thing.
    """
    table, seat = state.table, state.seat
    quarters = [QUARTER_AREAS[each] for each in open_quarters(table, seat)]
    areas = opponents_zones(table, seat).values() if state.phase is Phase.SCENERY else quarters
    shapes: list[Sequence[Sequence[float]]] = [
        *(outline(piece).exterior.coords[:-1] for piece in table.scenery),
        *([(token.x, token.y)] for token in table.tokens),
        *(shapely.box(*area).exterior.coords[:-1] for area in areas),
    ]

    def mirrored(point: Sequence[float], east: int, north: int) -> Point:
        return round(east * (point[0] - SIDE / 2), 3) + 0.0, round(north * (point[1] - SIDE / 2), 3) + 0.0

    views = (
        sorted(sorted(mirrored(point, east, north) for point in shape) for shape in shapes)
        for east, north in product((1, -1), repeat=2)
    )
    return f"mend-table {min(views)}"
