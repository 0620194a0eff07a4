"""Time the proof of fresh mammoth deals: `python -m benchmarks.mammoth_proof [--deals N] [--doors 6]`."""

import argparse
import math
import resource
import statistics
import sys
import time
from collections import Counter
from typing import NamedTuple

from solvers import cpsat
from solvers.budget import Budget
from solvers.mammoth import fate, options, rules
from solvers.mammoth.planning import Solution, solve


class Timing(NamedTuple):
    status: str
    proof: float
    cpu: float
    first_plan: float


def time_deal(seed: int, doors: int, seconds: float) -> Timing:
    new = rules.new_game(options.read_rules({"doors": doors}))
    coming = fate.dealt(new, seed)
    state = coming.advance(new)
    assert state is not None
    budget, cpu, plans = Budget(seconds), time.process_time(), []

    def note(progress: Solution) -> None:
        if progress.plan:
            plans.append(budget.elapsed)

    status = solve(state, coming, budget, note).status
    return Timing(status, budget.elapsed, time.process_time() - cpu, min(plans, default=math.inf))


def summary(seconds: list[float]) -> str:
    p95 = sorted(seconds)[math.ceil(0.95 * len(seconds)) - 1]
    return f"median {statistics.median(seconds):.3f} s, p95 {p95:.3f} s, worst {max(seconds):.3f} s"


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--doors", type=int, default=4, choices=range(1, 7))
    parser.add_argument("--first-seed", type=int, default=500_000)
    parser.add_argument("--seconds", type=float, default=60, help="the most for one deal")
    args = parser.parse_args()
    if args.deals < 1:
        parser.error("--deals must be at least 1")
    cpsat.load(Budget())
    timings = [time_deal(args.first_seed + n, args.doors, args.seconds) for n in range(args.deals)]
    print(f"{args.deals} deals, {args.doors} doors: {dict(Counter(timing.status for timing in timings))}")
    print("proof      ", summary([timing.proof for timing in timings]))
    print("proof (CPU)", summary([timing.cpu for timing in timings]))
    print("first plan ", summary([timing.first_plan for timing in timings]))
    print(f"peak memory {peak_megabytes():.0f} MB")


if __name__ == "__main__":
    main()
