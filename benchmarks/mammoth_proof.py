"""Plans for fresh deals: the proof beside the card-slot model, and the best plan beside breadth-first search."""

import math
import resource
import sys
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from benchmarks.figures import Figure, Row, at_least, at_most, median, p95, share, speed_up, timed
from benchmarks.run import Run
from solvers.core import cpsat
from solvers.core.budget import Budget
from solvers.mammoth.rules.fixed_chance import MammothChance, chance_from_seed
from solvers.mammoth.rules.options import read_rules
from solvers.mammoth.rules.referee import new_game
from solvers.mammoth.rules.state import State
from solvers.mammoth.solve.cpsat.teaching_model import TeachingModel
from solvers.mammoth.solve.solution import BudgetSpent, Solution
from solvers.mammoth.solve.solver import solve
from tests.support.mammoth_breadth import breadth_first

TITLE = "Mammoth lab: plans with open dice"
DEALS = {4: 100, 6: 50}
PROOF_SECONDS = 5.0  # the target, and where the card-slot model is cut off
PLAN_SECONDS = 1.0  # for breadth-first search

Cost = tuple[int, int, int]


class Timing(NamedTuple):
    """Seconds. One that was cut off is its limit."""

    first: float
    best: float
    proof: float
    alone: float  # CP-SAT's proof with no other search before it
    slots: float
    breadth: float


def deal(doors: int, seed: int) -> tuple[State, MammothChance]:
    new = new_game(read_rules({"doors": doors}))
    fixed_chance = chance_from_seed(new, seed)
    state = fixed_chance.advance(new)
    assert state is not None
    return state, fixed_chance


def cost_of(solution: Solution) -> Cost | None:
    if solution.turns is None or solution.escaped is None:
        return None
    return solution.turns, solution.escaped, len(solution.plan) - solution.plan.count("end")


def by_teaching_model(state: State, fixed_chance: MammothChance, turns: int, budget: Budget) -> Cost | None:
    """The teaching model with CP-SAT's default settings. It is told in how many turns the best plan wins."""
    model = TeachingModel(state, fixed_chance, turns)
    outcome = cpsat.run(model, budget)
    if outcome.status != "optimal":
        return None
    turns, escaped, moves = (outcome.solver.value(model.variables[name]) for name in ("turns", "escaped", "moves"))
    return turns, escaped, moves


def by_breadth(state: State, fixed_chance: MammothChance, budget: Budget) -> Cost | None:
    try:
        return breadth_first(state, fixed_chance, budget).cost
    except BudgetSpent:
        return None


def time_deal(doors: int, seed: int) -> Timing:
    cpsat.load(Budget())
    budget, shown = Budget(), dict[Cost | None, float]()

    def note(progress: Solution) -> None:
        shown.setdefault(cost_of(progress), budget.elapsed)

    cost, proof = cost_of(solve(*deal(doors, seed), budget, note)), budget.elapsed
    first = min((seconds for plan, seconds in shown.items() if plan), default=proof)
    state, fixed_chance = deal(doors, seed)
    alone, alone_seconds = timed(lambda: solve(state, fixed_chance, Budget(), search_first=False))
    turns = cost[0] if cost else state.rules.turn_limit
    slots, slots_seconds = timed(lambda: by_teaching_model(state, fixed_chance, turns, Budget(PROOF_SECONDS)))
    breadth, breadth_seconds = timed(lambda: by_breadth(state, fixed_chance, Budget(PLAN_SECONDS)))
    if cost_of(alone) != cost or {slots, breadth} - {cost, None}:
        raise AssertionError(f"deal {seed}: {cost}, but {cost_of(alone)}, {slots} and {breadth}")
    peers = min(slots_seconds, PROOF_SECONDS), min(breadth_seconds, PLAN_SECONDS)
    return Timing(first, shown.get(cost, proof), proof, alone_seconds, *peers)


def peak_megabytes(doors: int, seeds: range) -> float:
    for seed in seeds:
        solve(*deal(doors, seed), Budget())
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def censored(figure: Figure, seconds: tuple[float, ...], limit: float) -> str:
    cut = sum(each >= limit for each in seconds)
    return f"{f'over {limit:g} s' if figure.value >= limit else figure.time}; {cut} cut off"


def rows(doors: int, timings: list[Timing]) -> Iterator[Row]:
    first, best, proof, alone, slots, breadth = zip(*timings, strict=True)
    name, ratio = f"{doors} doors, {len(timings)} deals", speed_up(slots, proof)
    peer = "card slots: " + censored(median(slots), slots, PROOF_SECONDS)
    yield Row(f"{name}: proof, median", median(proof).time, peer)
    times = "at least " * (median(slots).value >= PROOF_SECONDS) + ratio.times
    if doors == 4:
        yield Row(f"{name}: proof, times faster at the median", times, "", "20 ×", ratio.value >= 20)
        yield at_most(f"{name}: proof, 95th percentile", p95(proof), 1)
    else:
        yield Row(f"{name}: proof, 95th percentile", p95(proof).time)
        ours, theirs = (share(sum(each < PROOF_SECONDS for each in side), len(side)) for side in (proof, slots))
        yield at_least(f"{name}: proved within {PROOF_SECONDS:g} s", ours, 0.95, f"card slots: {theirs.percent}")
    yield Row(f"{name}: proof by CP-SAT alone, median", median(alone).time)
    yield Row(f"{name}: first plan, median", median(first).time)
    peer = "breadth-first: " + censored(median(breadth), breadth, PLAN_SECONDS)
    yield at_most(f"{name}: best plan shown, median", median(best), 0.05 if doors == 4 else 0.25, peer)


def measure(run: Run) -> Iterator[Row]:
    for doors, deals in DEALS.items():
        seeds = run.seeds(deals)
        yield from rows(doors, run.map(partial(time_deal, doors), seeds))
        (peak,) = run.map(partial(peak_megabytes, doors), [seeds[: math.ceil(len(seeds) / 4)]])
        yield Row(f"{doors} doors: the process's peak memory", f"{peak:.0f} MB")
