"""Plans for fresh deals, beside the first release, the card-slot model and breadth-first search."""

import json
import math
import resource
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks import first_release
from benchmarks.figures import Figure, Row, at_least, at_most, median, p95, share, speed_up, tail_speed_up, timed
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
RELEASE_DEALS = {4: 300, 6: 150}  # more, since a 95th percentile rests on one deal in twenty
TIMES_FASTER = 2.5  # than the first release, at the 95th percentile

Cost = tuple[int, int, int]


class Timing(NamedTuple):
    """Seconds. One that was cut off is its limit."""

    first: float
    best: float
    proof: float
    alone: float  # CP-SAT's proof with no other search before it
    slots: float
    breadth: float


class Proof(NamedTuple):
    answer: dict[str, object]
    seconds: float  # of processor time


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


@contextmanager
def prover(version: Path) -> Iterator[Callable[[int, int], Proof]]:
    """A function of the doors and the seed, which has a process that runs that version prove the deal."""
    script, pipe = Path(__file__).with_name("mammoth_prover.py"), subprocess.PIPE
    with TemporaryDirectory() as folder:
        environment = first_release.environment(version, Path(folder))
        # With -P, the script's own folder stays off the path.
        with subprocess.Popen(
            [sys.executable, "-P", script], stdin=pipe, stdout=pipe, text=True, env=environment
        ) as process:

            def prove(doors: int, seed: int) -> Proof:
                assert process.stdin and process.stdout
                print(doors, seed, file=process.stdin, flush=True)
                reply = json.loads(process.stdout.readline())
                if not Path(reply["package"]).is_relative_to(version):
                    raise AssertionError(f"{reply['package']} was imported, and is not in {version}")
                return Proof(reply["answer"], reply["seconds"])

            yield prove


def time_versions(
    first: Callable[[int, int], Proof], today: Callable[[int, int], Proof], doors: int, seed: int
) -> tuple[float, float]:
    old, new = first(doors, seed), today(doors, seed)
    if old.answer != new.answer:
        raise AssertionError(f"deal {seed}, {doors} doors: {new.answer}, but the first release gives {old.answer}")
    return old.seconds, new.seconds


def release_rows(run: Run) -> list[Row]:
    """The two versions take turns, deal by deal, so that a change in the machine's load falls on both."""
    found = []
    with first_release.both_versions() as versions, prover(versions.first) as first, prover(versions.today) as today:
        for doors, deals in RELEASE_DEALS.items():
            old, new = zip(*(time_versions(first, today, doors, seed) for seed in run.seeds(deals)), strict=True)
            name, ratio = f"{doors} doors, {len(new)} deals: `solve()` in processor time", tail_speed_up(old, new)
            found += [
                Row(f"{name}, median", median(new).time, f"first release: {median(old).time}"),
                Row("The same: times faster", speed_up(old, new).times),
                Row(f"{name}, 95th percentile", p95(new).time, f"first release: {p95(old).time}"),
                Row("The same: times faster", ratio.times, "", f"{TIMES_FASTER} ×", ratio.value >= TIMES_FASTER),
            ]
    return found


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
    yield from run.map(release_rows, [run])[0]  # on one worker, whose core both versions inherit
    for doors, deals in DEALS.items():
        seeds = run.seeds(deals)
        yield from rows(doors, run.map(partial(time_deal, doors), seeds))
        (peak,) = run.map(partial(peak_megabytes, doors), [seeds[: math.ceil(len(seeds) / 4)]])
        yield Row(f"{doors} doors: the process's peak memory", f"{peak:.0f} MB")
