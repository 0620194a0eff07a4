"""Finish a partly set table without moving anything, or say why not."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice
from typing import Literal

import numpy as np

from solvers.chests.rules.pieces import PIECES, Scenery, Table
from solvers.chests.rules.table.checking import PlacedKind, TableFault, table_faults
from solvers.chests.rules.table.counts import assign_tokens, scenery_shares, token_needs
from solvers.chests.rules.table.scenery_sites import ScenerySites, default_sites, site_grid
from solvers.chests.rules.table.token_spots import COARSE, FINE, FINEST, Resolution, spots_around, undominated
from solvers.chests.solve.table.cpsat_model import TableModel
from solvers.chests.solve.table.impossibility import no_room_for_scenery, no_room_for_tokens
from solvers.chests.solve.table.layouts import draw_layouts
from solvers.chests.solve.table.loose_tokens import may_be_repaired, repaired_tables
from solvers.core import cpsat
from solvers.core.budget import Budget

_MAX_CANDIDATES = 12
_MAX_REPAIRS = 8
_IN_THE_WAY_SECONDS = 2.0


@dataclass(frozen=True)
class TableCompletion:
    """The finished table, or why there is none."""

    status: Literal["feasible", "impossible", "unknown"]
    table: Table | None = None
    engine: Literal["cp-sat", "geometry"] = "cp-sat"
    stopped: Literal["time", "cancelled", "grid"] | None = None
    faults: tuple[TableFault, ...] = ()
    in_the_way: tuple[tuple[PlacedKind, int], ...] = ()  # without any one of these, the table can be finished


def finish_table(table: Table, budget: Budget, seed: int | None = None) -> TableCompletion:
    """Add the missing pieces, of the standard size, and the missing tokens.

    The same seed gives the same table, unless the budget runs out.
    """
    answer = _try_to_finish(table, budget, random.Random(seed or 0))
    return answer if answer.table else replace(answer, in_the_way=tuple(_in_the_way(table, budget)))


def _try_to_finish(table: Table, budget: Budget, rng: random.Random) -> TableCompletion:
    faults = table_faults(table)
    if faults and not may_be_repaired(table, faults):
        return TableCompletion("impossible", engine="geometry", faults=tuple(faults))
    if _is_complete(table):
        return TableCompletion("feasible", table, "geometry")
    if faults:
        # Only some of the ways to repair it are tried, so failing proves nothing.
        for whole in islice(repaired_tables(table, rng, budget), _MAX_REPAIRS):
            if (finished := _try_to_finish(whole, budget, rng)).table:
                return finished
    elif cpsat.is_missing() and (found := _finished_directly(table, budget, rng)):
        return TableCompletion("feasible", found, "geometry")
    elif cpsat.load(budget):
        for answer in _stages(table, budget, rng):
            if answer:
                return answer
            if budget.spent:
                break
    return TableCompletion("unknown", stopped="cancelled" if budget.cancelled else "time" if budget.spent else "grid")


def _stages(table: Table, budget: Budget, rng: random.Random) -> Iterator[TableCompletion | None]:
    """Searches and impossibility proofs in alternation, each finer and slower than the last."""
    if len(table.scenery) == PIECES:
        for resolution in (COARSE, FINE, FINEST):
            yield _solve_with_candidates(table, (), (), resolution, budget, rng)
            yield TableCompletion("impossible") if no_room_for_tokens(table, resolution, budget) else None
        return
    in_turn, *others = scenery_shares(table, _next_seat(table, rng))
    yield _search_layouts(table, in_turn, default_sites(), budget, rng)
    yield TableCompletion("impossible", engine="geometry") if no_room_for_scenery(table, budget) else None
    yield TableCompletion("impossible") if no_room_for_tokens(table, FINE, budget) else None
    for step, turn in ((0.25, 6), (0.1, 2)):
        sites = site_grid(table.scenery, step, turn, budget)
        for turns in (in_turn, *others):
            yield _search_layouts(table, turns, sites, budget, rng)


def _next_seat(table: Table, rng: random.Random) -> int:
    return table.scenery[-1].seat % table.players + 1 if table.scenery else rng.randint(1, table.players)


def _search_layouts(
    table: Table, turns: Sequence[int], sites: ScenerySites, budget: Budget, rng: random.Random
) -> TableCompletion | None:
    """Let CP-SAT combine the pieces of the layouts drawn, starting from one that works if there is one."""
    layouts, points = draw_layouts(table, turns, sites, rng, budget)
    if points is None:
        candidates = list(dict.fromkeys(chain(*sorted(layouts, key=len, reverse=True))))[:_MAX_CANDIDATES]
        return _solve_with_candidates(table, turns, candidates, FINE, budget, rng) if candidates else None
    pieces = (*table.scenery, *layouts[-1])
    spots = spots_around(pieces, table, COARSE)
    if not set(points) <= set(map(spots.point, range(len(spots.points)))):
        spots = undominated(spots_around(pieces, table, FINE), budget)
    model = TableModel(table, layouts[-1], spots)
    model.hint(layouts[-1], points)
    return _solve(model, table, turns, budget, rng)


def _solve_with_candidates(
    table: Table,
    turns: Sequence[int],
    pieces: Sequence[Scenery],
    resolution: Resolution,
    budget: Budget,
    rng: random.Random,
) -> TableCompletion | None:
    spots = spots_around((*table.scenery, *pieces), table, resolution)
    if resolution == COARSE:  # few enough to keep them all, in an order that makes seeds differ
        spots = spots.only(np.random.default_rng(rng.getrandbits(32)).permutation(len(spots.points)))
    else:
        spots = undominated(spots, budget)
    return None if budget.spent else _solve(TableModel(table, pieces, spots), table, turns, budget, rng)


def _solve(
    model: TableModel, table: Table, turns: Sequence[int], budget: Budget, rng: random.Random
) -> TableCompletion | None:
    model.require_pieces(turns)
    model.require_tokens(len(token_needs(table)))
    run = model.run(budget, rng.getrandbits(30))
    if not run.found:
        return None
    finished = model.table(run, turns)
    return TableCompletion("feasible", finished) if _is_complete_and_legal(finished) else None


def _is_complete(table: Table) -> bool:
    return len(table.scenery) == PIECES and not token_needs(table)


def _is_complete_and_legal(table: Table) -> bool:
    return _is_complete(table) and not table_faults(table)


def _in_the_way(table: Table, budget: Budget) -> Iterator[tuple[PlacedKind, int]]:
    """The pieces and tokens without any one of which the table can be finished."""
    began = budget.elapsed
    for thing, rest in _removals(table):
        if budget.spent or budget.elapsed - began > _IN_THE_WAY_SECONDS:
            return
        if not table_faults(rest) and _finished_directly(rest, budget, random.Random(0)):
            yield thing


def _removals(table: Table) -> Iterator[tuple[tuple[PlacedKind, int], Table]]:
    """The table without each thing in turn. The latest comes first, since a player would take that one back."""
    for index in reversed(range(len(table.tokens))):
        yield ("tokens", index), table._replace(tokens=table.tokens[:index] + table.tokens[index + 1 :])
    for index in reversed(range(len(table.scenery))):
        yield ("scenery", index), table._replace(scenery=table.scenery[:index] + table.scenery[index + 1 :])


def _finished_directly(table: Table, budget: Budget, rng: random.Random) -> Table | None:
    """By drawing layouts, with no solver."""
    for turns in scenery_shares(table, _next_seat(table, rng)):
        layouts, points = draw_layouts(table, turns, default_sites(), rng, budget)
        if points is not None:
            finished = assign_tokens(table._replace(scenery=table.scenery + layouts[-1]), points)
            return finished if _is_complete_and_legal(finished) else None
    return None
