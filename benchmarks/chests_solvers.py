"""The time to finish a chests table, to draw a model's reach, and to solve a listed lock race."""

import random
from collections.abc import Iterator
from functools import partial

from benchmarks.figures import Row, spread, timed
from benchmarks.run import Run
from solvers.chests.rules.movement.obstacles import CONTACT, gap
from solvers.chests.rules.movement.pathfinder import Pathfinder
from solvers.chests.rules.pieces import CHEST_DISCS, TOKENS_EACH, Disc, Scenery
from solvers.chests.solve.race.solver import solve_race
from solvers.chests.solve.table.finishing import finish_table
from solvers.core import cpsat
from solvers.core.budget import Budget
from tests.support.chests_samples import MODELS, careless_tables, random_race, scatter

TITLE = "Chests: solvers"
SET_UPS, CROWDS, RACES = 8, 6, 200
PLAYERS = 4
WALK, CHARGE, RUN = 4, 6, 10
SITES = ((2.5, 5.5), (12, 5), (21.5, 5.5), (2.5, 18.5), (12, 19), (21.5, 18.5))


def time_finishes(players: int, seed: int) -> list[float]:
    cpsat.load(Budget())
    tables = careless_tables(players, random.Random(seed))
    return [timed(partial(finish_table, table, Budget(10), seed))[1] for table in tables]


def reach(pathfinder: Pathfinder, foes: list[Disc]) -> None:
    for limit in (RUN, CHARGE, WALK):  # in the order in which the board draws them
        pathfinder.region(limit)
    for foe in foes:
        if gap(pathfinder.mover, foe) <= CHARGE + CONTACT:
            pathfinder.approach(foe, CONTACT, CHARGE)


def time_reaches(seed: int) -> list[float]:
    rng = random.Random(seed)
    scenery = tuple(Scenery(1, x, y, rng.uniform(0, 180)) for x, y in SITES)
    models = scatter(rng, scenery)

    def draw(n: int) -> None:
        foes = [model for m, model in enumerate(models) if (m - n) % PLAYERS]
        reach(Pathfinder(scenery, CHEST_DISCS + models[:n] + models[n + 1 :], models[n]), foes)

    return [timed(partial(draw, n))[1] for n in range(len(models))]


def time_race(seed: int) -> float:
    return timed(partial(solve_race, random_race(seed), Budget(1)))[1]


def measure(run: Run) -> Iterator[Row]:
    for players in TOKENS_EACH:
        finishes = run.map(partial(time_finishes, players), run.seeds(SET_UPS))
        yield spread(f"Finishing a table, {players} players", [s for each in finishes for s in each], 2)
    reaches = run.map(time_reaches, run.seeds(CROWDS))
    yield spread(f"A model's reach, among {MODELS}", [s for each in reaches for s in each], 0.05)
    yield spread("A listed lock race", run.map(time_race, run.seeds(RACES)), 0.2)
