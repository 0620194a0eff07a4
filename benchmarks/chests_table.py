"""How long it takes to finish a chests table: python -m benchmarks.chests_table

Tables are set by careless players, who make any legal placement, and are stopped at every stage.
"""

import argparse
import random
import time
from collections import Counter
from collections.abc import Iterator

import numpy as np

from solvers import cpsat
from solvers.budget import Budget
from solvers.chests.pieces import DECIMALS, PIECES, SIDE, TOKENS_EACH, Scenery, Table, Token
from solvers.chests.table import breaches, fair, finish, snap_token

FIRST_SEED = 7_000_000
TRIES = 1000


def careless_tables(players: int, chance: random.Random) -> Iterator[Table]:
    """Each stage of one set-up, until it is done or a player finds no place."""
    table, first = Table(players), chance.randrange(players)
    turns = [*range(PIECES), *range(-1, players * TOKENS_EACH[players] - 1)]
    for turn in turns:
        yield table
        tries = (_placed_anywhere(table, (first + turn) % players + 1, chance) for _ in range(TRIES))
        legal = next((each for each in tries if not breaches(each)), None)
        if legal is None:
            return
        table = legal


def _placed_anywhere(table: Table, seat: int, chance: random.Random) -> Table:
    x, y = (round(chance.uniform(0, SIDE), DECIMALS) for _ in range(2))
    if len(table.scenery) < PIECES:
        return table._replace(scenery=(*table.scenery, Scenery(seat, x, y, chance.randrange(180))))
    return table._replace(tokens=(*table.tokens, Token(seat, *snap_token(table, (x, y)))))


def measure_finish(players: int, seeds: range) -> None:
    seconds, statuses, blamed = [], Counter[str](), 0
    for seed in seeds:
        for table in careless_tables(players, random.Random(seed)):
            began = time.perf_counter()
            answer = finish(table, Budget(10), seed)
            seconds.append(time.perf_counter() - began)
            statuses[answer.status] += 1
            blamed += bool(answer.in_the_way)
    print(f"finish, {players} players: {_times(seconds)}; {dict(statuses)}; {blamed} name something in the way")


def measure_fair(players: int, seeds: range) -> None:
    seconds = []
    for seed in seeds:
        began = time.perf_counter()
        fair(Table(players), seed, Budget(10))
        seconds.append(time.perf_counter() - began)
    print(f"fair, {players} players: {_times(seconds)}")


def _times(seconds: list[float]) -> str:
    median, slow, most = np.percentile(seconds, [50, 95, 100])
    return f"{len(seconds)} tables, median {median:.2f} s, p95 {slow:.2f} s, most {most:.2f} s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--set-ups", type=int, default=8, help="for each number of players")
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.set_ups)
    cpsat.load(Budget())
    for players in TOKENS_EACH:
        measure_finish(players, seeds)
        measure_fair(players, seeds)


if __name__ == "__main__":
    main()
