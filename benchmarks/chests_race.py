"""Time the lock race on random positions: `python -m benchmarks.chests_race [--races N]`."""

import argparse
import math
import random
import statistics
from collections import Counter
from collections.abc import Iterator

from solvers.budget import Budget
from solvers.chests.race import Picker, Race, solve_race
from solvers.chests.scoring import Chest


def random_race(seed: int) -> Race:
    """Three or four players with 2 to 5 pickers each, and locks of 1 to 7."""
    rng = random.Random(seed)
    players = rng.choice((3, 4))
    chests = tuple(random_chest(rng, first, players) for first in rng.sample((5, 6, 7), 3))
    pickers = tuple(picker for seat in range(1, players + 1) for picker in random_band(rng, seat))
    score = tuple(rng.randint(0, 6) for _ in range(players))
    spare = tuple(rng.randint(0, 4) for _ in range(players))
    return Race(players, chests, score, rng.randint(1, players), pickers, spare=spare)


def random_chest(rng: random.Random, first: int, players: int) -> Chest:
    value = rng.randint(1, first)
    return Chest(value, first, rng.randint(1, players) if value < first else 0)


def random_band(rng: random.Random, seat: int) -> Iterator[Picker]:
    """A hero on card 0 and troopers on two more, at the two chests nearest to the seat's zone."""
    activated = [rng.random() < 0.3 for _ in range(3)]
    for model in range(rng.randint(2, 5)):
        card = rng.randint(1, 2) if model else 0
        ap = rng.choice((2, 2, 3)) if model else rng.choice((3, 4))
        chest = rng.choice((0, 1) if seat <= 2 else (1, 2))
        yield Picker(seat, chest, ap, rng.choice((0, 0, 1)), None if activated[card] else card)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=700_000)
    parser.add_argument("--seconds", type=float, default=1, help="the most for one race")
    args = parser.parse_args()
    if args.races < 1:
        parser.error("--races must be at least 1")
    statuses: Counter[str] = Counter()
    seconds = []
    for seed in range(args.first_seed, args.first_seed + args.races):
        race, budget = random_race(seed), Budget(args.seconds)
        statuses[solve_race(race, budget).status] += 1
        seconds.append(budget.elapsed)
    p95 = sorted(seconds)[math.ceil(0.95 * len(seconds)) - 1]
    print(f"{args.races} races, at most {args.seconds:g} s each: {dict(statuses)}")
    print(f"median {statistics.median(seconds):.3f} s, p95 {p95:.3f} s, worst {max(seconds):.3f} s")


if __name__ == "__main__":
    main()
