"""Times a model's reach, and single moves, among 28 models and six pieces of scenery."""

import random
import statistics
import time
from collections import defaultdict
from collections.abc import Callable

from solvers.chests.ground import CONTACT, Ground, gap
from solvers.chests.pieces import CHEST_DISCS, SIDE, Disc, Scenery

TABLES = 6
MODELS = 28
PLAYERS = 4
RADIUS = 0.6
WALK, CHARGE, RUN = 4, 6, 10
SITES = ((2.5, 5.5), (12, 5), (21.5, 5.5), (2.5, 18.5), (12, 19), (21.5, 18.5))


def scatter(rng: random.Random, scenery: tuple[Scenery, ...]) -> tuple[Disc, ...]:
    """Models as in the middle of a game: thickest along the line of the chests."""
    models: tuple[Disc, ...] = ()
    while len(models) < MODELS:
        model = Disc(round(rng.uniform(0, SIDE), 2), round(rng.gauss(SIDE / 2, 5), 2), RADIUS)
        if Ground(scenery, CHEST_DISCS + models, model).blocker((model.x, model.y)) is None:
            models += (model,)
    return models


def reach(ground: Ground, foes: list[Disc]) -> None:
    for limit in (RUN, CHARGE, WALK):  # in the order in which the board draws them
        ground.region(limit)
    for foe in foes:
        if gap(ground.mover, foe) <= CHARGE + CONTACT:
            ground.approach(foe, CONTACT, CHARGE)


def queries(mover: Disc, foes: list[Disc]) -> dict[str, Callable[[Ground], object]]:
    foe = min(foes, key=lambda disc: gap(mover, disc))
    chest = min(CHEST_DISCS, key=lambda disc: gap(mover, disc))
    return {
        "reach": lambda ground: reach(ground, foes),
        "approach": lambda ground: ground.approach(foe, CONTACT, CHARGE),
        "towards": lambda ground: ground.towards(chest, 1, WALK),
    }


def main() -> None:
    rng = random.Random(1)
    times = defaultdict(list)
    for _ in range(TABLES):
        scenery = tuple(Scenery(1, x, y, rng.uniform(0, 180)) for x, y in SITES)
        models = scatter(rng, scenery)
        for n, mover in enumerate(models):
            foes = [model for m, model in enumerate(models) if (m - n) % PLAYERS]
            for name, query in queries(mover, foes).items():
                began = time.perf_counter()
                query(Ground(scenery, CHEST_DISCS + models[:n] + models[n + 1 :], mover))
                times[name].append(1000 * (time.perf_counter() - began))
    for name, sample in times.items():
        print(f"{name}: median {statistics.median(sample):.2f} ms, p95 {statistics.quantiles(sample, n=20)[-1]:.2f} ms")


if __name__ == "__main__":
    main()
