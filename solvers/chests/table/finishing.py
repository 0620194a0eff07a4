"""Finish a partly set table without moving anything, or say why not."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice
from typing import Literal

import numpy as np

from solvers.chests.pieces import PIECES, Scenery, Table
from solvers.chests.table.checking import Breach, Kind, breaches
from solvers.chests.table.counts import deal, scenery_shares, token_needs
from solvers.chests.table.layouts import draw
from solvers.chests.table.loose import may_be_mended, mended
from solvers.chests.table.model import TableModel
from solvers.chests.table.proof import no_room_for_scenery, no_room_for_tokens
from solvers.chests.table.sites import Sites, grid, usual_sites
from solvers.chests.table.spots import COARSE, FINE, FINEST, Grain, spots_round, undominated
from solvers.core import cpsat
from solvers.core.budget import Budget

_CANDIDATES = 12
_MENDINGS = 8
_BLAME_SECONDS = 2.0


@dataclass(frozen=True)
class Finish:
    status: Literal["feasible", "impossible", "unknown"]
    table: Table | None = None
    engine: Literal["cp-sat", "geometry"] = "cp-sat"
    stopped: Literal["time", "cancelled", "grid"] | None = None
    breaches: tuple[Breach, ...] = ()
    in_the_way: tuple[tuple[Kind, int], ...] = ()  # without any one of these, the table can be finished


def finish(table: Table, budget: Budget, seed: int | None = None) -> Finish:
    """New pieces are playing cards. The same seed gives the same table, unless the budget runs out."""
    answer = _answer(table, budget, random.Random(seed or 0))
    return answer if answer.table else replace(answer, in_the_way=tuple(_in_the_way(table, budget)))


def _answer(table: Table, budget: Budget, chance: random.Random) -> Finish:
    faults = breaches(table)
    if faults and not may_be_mended(table, faults):
        return Finish("impossible", engine="geometry", breaches=tuple(faults))
    if _complete(table):
        return Finish("feasible", table, "geometry")
    if faults:
        # Only some of the ways to mend it are tried, so failing proves nothing.
        for whole in islice(mended(table, chance, budget), _MENDINGS):
            if (finished := _answer(whole, budget, chance)).table:
                return finished
    elif cpsat.load(budget):
        for answer in _stages(table, budget, chance):
            if answer:
                return answer
            if budget.spent:
                break
    return Finish("unknown", stopped="cancelled" if budget.cancelled else "time" if budget.spent else "grid")


def _stages(table: Table, budget: Budget, chance: random.Random) -> Iterator[Finish | None]:
    """Searches and proofs by turns, each finer and dearer than the last."""
    if len(table.scenery) == PIECES:
        for grain in (COARSE, FINE, FINEST):
            yield _choose(table, (), (), grain, budget, chance)
            yield Finish("impossible") if no_room_for_tokens(table, grain, budget) else None
        return
    in_turn, *others = scenery_shares(table, _next_seat(table, chance))
    yield _search(table, in_turn, usual_sites(), budget, chance)
    yield Finish("impossible", engine="geometry") if no_room_for_scenery(table, budget) else None
    yield Finish("impossible") if no_room_for_tokens(table, FINE, budget) else None
    for step, turn in ((0.25, 6), (0.1, 2)):
        sites = grid(table.scenery, step, turn, budget)
        for turns in (in_turn, *others):
            yield _search(table, turns, sites, budget, chance)


def _next_seat(table: Table, chance: random.Random) -> int:
    return table.scenery[-1].seat % table.players + 1 if table.scenery else chance.randint(1, table.players)


def _search(table: Table, turns: Sequence[int], sites: Sites, budget: Budget, chance: random.Random) -> Finish | None:
    """Let CP-SAT combine the pieces of the layouts drawn, starting from one that works if there is one."""
    layouts, points = draw(table, turns, sites, chance, budget)
    if points is None:
        candidates = list(dict.fromkeys(chain(*sorted(layouts, key=len, reverse=True))))[:_CANDIDATES]
        return _choose(table, turns, candidates, FINE, budget, chance) if candidates else None
    pieces = (*table.scenery, *layouts[-1])
    spots = spots_round(pieces, table, COARSE)
    if not set(points) <= set(map(spots.point, range(len(spots.points)))):
        spots = undominated(spots_round(pieces, table, FINE), budget)
    model = TableModel(table, layouts[-1], spots)
    model.hint(layouts[-1], points)
    return _solve(model, table, turns, budget, chance)


def _choose(
    table: Table, turns: Sequence[int], pieces: Sequence[Scenery], grain: Grain, budget: Budget, chance: random.Random
) -> Finish | None:
    spots = spots_round((*table.scenery, *pieces), table, grain)
    if grain == COARSE:  # few enough to keep them all, in an order that makes seeds differ
        spots = spots.only(np.random.default_rng(chance.getrandbits(32)).permutation(len(spots.points)))
    else:
        spots = undominated(spots, budget)
    return None if budget.spent else _solve(TableModel(table, pieces, spots), table, turns, budget, chance)


def _solve(
    model: TableModel, table: Table, turns: Sequence[int], budget: Budget, chance: random.Random
) -> Finish | None:
    model.require_pieces(turns)
    model.require_tokens(len(token_needs(table)))
    outcome = model.run(budget, chance.getrandbits(30))
    if not outcome.found:
        return None
    finished = model.table(outcome, turns)
    return Finish("feasible", finished) if _sound(finished) else None


def _complete(table: Table) -> bool:
    return len(table.scenery) == PIECES and not token_needs(table)


def _sound(table: Table) -> bool:
    return _complete(table) and not breaches(table)


def _in_the_way(table: Table, budget: Budget) -> Iterator[tuple[Kind, int]]:
    began = budget.elapsed
    for thing, rest in _removals(table):
        if budget.spent or budget.elapsed - began > _BLAME_SECONDS:
            return
        if not breaches(rest) and _finishes_directly(rest, budget):
            yield thing


def _removals(table: Table) -> Iterator[tuple[tuple[Kind, int], Table]]:
    """The latest first, since that is the one that a player would take back."""
    for index in reversed(range(len(table.tokens))):
        yield ("tokens", index), table._replace(tokens=table.tokens[:index] + table.tokens[index + 1 :])
    for index in reversed(range(len(table.scenery))):
        yield ("scenery", index), table._replace(scenery=table.scenery[:index] + table.scenery[index + 1 :])


def _finishes_directly(table: Table, budget: Budget) -> bool:
    chance = random.Random(0)
    for turns in scenery_shares(table, _next_seat(table, chance)):
        layouts, points = draw(table, turns, usual_sites(), chance, budget)
        if points is not None:
            return _sound(deal(table._replace(scenery=table.scenery + layouts[-1]), points))
    return False
