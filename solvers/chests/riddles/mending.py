"""A table that lacks one piece or one token. The referee proves a place; the amount of ground is an estimate."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from random import Random
from typing import NamedTuple

import numpy as np
import shapely

from solvers.chests import setting
from solvers.chests.options import read_options
from solvers.chests.pieces import CHESTS, PIECES, SIDE, Point, Scenery, Table, Token
from solvers.chests.riddles.study import Study
from solvers.chests.state import SET_UP, Phase, State, mustered
from solvers.chests.table import allowed_for_token, breaches, outline, snap_token
from solvers.chests.table.counts import deal, open_quarters, scenery_turns, token_needs
from solvers.chests.table.ground import CONTACT, QUARTER_GROUND, opponents_zones
from solvers.chests.table.packing import pack
from solvers.chests.table.sites import grid, usual_sites
from solvers.core.budget import Budget
from solvers.core.errors import BadInput, TutorError

_GRID, _TURN = 0.25, 15
_TABLES = 8
_SHIFTS = 200
_SITES = (40, 22, 12, 6, 2)  # of the coarse grid, to aim at for each grade
# The most ground, then the least for each grade: inches of edge for a token, square inches of centres for a piece.
_TOKEN_GROUND = (10, 5, 3, 1.8, 1, 0.4)
_PIECE_GROUND = (10, 4, 2.5, 1.5, 0.8, 0.3)


class Room(NamedTuple):
    ground: float
    place: Scenery | Token


def check(state: State) -> None:
    table = state.table
    if state.phase not in SET_UP or len(table.scenery) > PIECES or _missing(table) != 1 or breaches(table):
        raise BadInput("chests-puzzle-not-table")


def mends(table: Table, piece: Scenery | Token) -> bool:
    return not breaches(setting.with_pieces(table, piece))


def room(state: State) -> Room | None:
    return (_room_for_piece if state.phase is Phase.SCENERY else _room_for_token)(state.table, state.seat)


def study(state: State, budget: Budget) -> Study:
    if budget.spent:
        raise TutorError("chests-puzzle-unproved")
    if not (made := _studied(state)):
        raise BadInput("chests-puzzle-no-room")
    return made


def posed(state: State) -> State:
    """A whole table with a fault loses the piece or token that is misplaced."""
    if state.phase not in SET_UP or _missing(state.table) or len(breaches(state.table)) > PIECES:
        return state
    rests = (rest for rest in _without_one(state) if not breaches(rest.table) and _studied(rest))
    return next(rests, state)


def find(grade: int, seed: int) -> State:
    chance, tables = Random(seed), 0
    phase = chance.choice((Phase.SCENERY, Phase.TOKENS))
    found: list[tuple[int, State]] = []
    while not found or tables < _TABLES:
        tables += 1
        for state in _drawn(phase, grade, chance):
            if (made := _studied(state)) and not made.trivial:
                if made.grade == grade:
                    return state
                found.append((abs(made.grade - grade), state))
    return min(found, key=lambda each: each[0])[1]


def _missing(table: Table) -> int:
    return PIECES - len(table.scenery) + len(token_needs(table))


def _without_one(state: State) -> Iterator[State]:
    """The last placed comes first."""
    table = state.table
    pieces: list[Scenery | Token] = [*table.scenery, *table.tokens]
    for piece in reversed(pieces):
        rest = table._replace(
            scenery=tuple(each for each in table.scenery if each is not piece),
            tokens=tuple(each for each in table.tokens if each is not piece),
        )
        yield setting.handed_to(state._replace(table=rest), piece.seat)


def _drawn(phase: Phase, grade: int, chance: Random) -> Iterator[State]:
    """The riddles of one random layout. No token touches a piece that is taken off."""
    table = Table(chance.choice((3, 4)))
    rules, _ = read_options({}, table.players)
    turns = scenery_turns(table, chance.randint(1, table.players))
    scenery: tuple[Scenery, ...] = ()
    while len(scenery) < PIECES:
        scenery = usual_sites().layout(table, turns, chance.getrandbits(32))
    state = State(rules, table, mustered(rules.warbands), phase, (0,) * table.players, turns[-1])
    if phase is Phase.SCENERY:
        crowded = _crowded(table._replace(scenery=scenery[:-1]), state.seat, _SITES[grade - 1], chance)
        yield from _with_tokens(state._replace(table=crowded))
    else:
        for laid in _with_tokens(state._replace(table=table._replace(scenery=scenery))):
            yield from (rest for rest in _without_one(laid) if rest.phase is phase)


def _crowded(table: Table, seat: int, wanted: int, chance: Random) -> Table:
    """Move one piece at a time, for as long as that leaves the seat fewer sites, but some."""
    sites = usual_sites()
    left = sites.free(table, seat).bit_count()
    for _ in range(_SHIFTS):
        if left <= wanted:
            break
        moved, *others = chance.sample(table.scenery, len(table.scenery))
        rest = table._replace(scenery=tuple(others))
        shifted = setting.with_pieces(rest, *sites.layout(rest, [moved.seat], chance.getrandbits(32)))
        if wanted // 2 <= (count := sites.free(shifted, seat).bit_count()) < left:
            table, left = shifted, count
    return table._replace(scenery=tuple(sorted(table.scenery)))


def _with_tokens(state: State) -> Iterator[State]:
    if points := pack(state.table):
        yield state._replace(table=deal(state.table, points))


def _studied(state: State) -> Study | None:
    most, *least = _PIECE_GROUND if state.phase is Phase.SCENERY else _TOKEN_GROUND
    found = room(state)
    if not found or found.ground < least[-1]:
        return None
    grade = 1 + sum(found.ground < each for each in least)
    trivial = found.ground > most or (grade > 1 and mends(state.table, _greedy(state)))
    return Study(_key(state), _theme(state, found), grade, trivial)


def _room_for_token(table: Table, seat: int) -> Room | None:
    ground = allowed_for_token(table, seat)
    for part in sorted(shapely.get_parts(ground), key=lambda part: -part.area):
        if part.area and mends(table, token := Token(seat, *snap_token(table, part.centroid.coords[0]))):
            return Room(ground.area / (CONTACT[1] - CONTACT[0]), token)
    return None


def _room_for_piece(table: Table, seat: int) -> Room | None:
    sites = grid(table.scenery, _GRID, _TURN, Budget())
    free = sites.free(table, seat)
    pieces = sorted({Scenery(seat, *row) for n, row in enumerate(sites.rows.tolist()) if free >> n & 1})
    cells = Counter(map(_cell, pieces))
    roomiest = sorted(pieces, key=lambda piece: -cells[_cell(piece)])
    return next((Room(len(cells) * _GRID**2, piece) for piece in roomiest if mends(table, piece)), None)


def _cell(piece: Scenery) -> tuple[int, int]:
    return round(piece.x / _GRID), round(piece.y / _GRID)


def _greedy(state: State) -> Scenery | Token:
    """The emptiest spot: a piece goes there unturned, and a token to the nearest edge."""
    table, is_piece = state.table, state.phase is Phase.SCENERY
    shapes = [*map(outline, table.scenery), *map(shapely.Point, CHESTS)]
    others = shapely.union_all(shapes) if is_piece else shapely.MultiPoint([token[1:] for token in table.tokens])
    points = list(product(range(2, int(SIDE) - 1), repeat=2))
    emptiest = points[int(np.argmax(shapely.distance(shapely.points(points), others)))]
    x, y = emptiest
    return Scenery(state.seat, x, y) if is_piece else Token(state.seat, *snap_token(table, (x, y)))


def _theme(state: State, found: Room) -> str:
    table, place = state.table, found.place
    if isinstance(place, Scenery):
        return "gap" if any(mends(table, place._replace(angle=angle)) for angle in (0, 90)) else "slant"
    return "spacing" if len(open_quarters(table, state.seat)) == len(QUARTER_GROUND) else "quarter"


def _key(state: State) -> str:
    """Under both mirrors. Seats matter only through the ground that they close or open to the missing thing."""
    table, seat = state.table, state.seat
    quarters = [QUARTER_GROUND[each] for each in open_quarters(table, seat)]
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
