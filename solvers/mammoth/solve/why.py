"""The proved facts that explain a solution: why no win comes sooner, and what every best plan has in common."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from solvers.core import cpsat
from solvers.core.budget import Budget
from solvers.mammoth.rules.fixed_chance import MammothChance
from solvers.mammoth.rules.state import State
from solvers.mammoth.solve.cpsat.why_model import WhyModel
from solvers.mammoth.solve.plan_moves import PlanContents, contents_of
from solvers.mammoth.solve.removal_bound import fewest_removals
from solvers.mammoth.solve.solution import BudgetSpent, Solution, WinningPlan

_MOST_TURNS = 20  # for a lost game; past this, the search itself is given as the reason


class TooFewRemovals(NamedTuple):
    """A win must remove more mammoths than the cards of so many turns can."""

    turns: int
    needed: int
    most: int


class BlockingDoors(NamedTuple):
    """After so many turns, at most `most` of these doors are closed. With all the others, that is one too few."""

    turns: int
    doors: frozenset[int]
    most: int


class TooManyEscapes(NamedTuple):
    """Every line has lost by escapes when the last of so many turns begins."""

    turns: int


class NoLineWins(NamedTuple):
    """The search ruled out a win in so many turns, and no shorter reason is known."""

    turns: int


class FewestEscapes(NamedTuple):
    """No win in so many turns ends with fewer escapes."""

    turns: int
    escaped: int


NoFasterWin = TooFewRemovals | BlockingDoors | TooManyEscapes | NoLineWins
ProvedFact = NoFasterWin | FewestEscapes | PlanContents
"""PlanContents here is all that the best plans have in common."""


def proved_facts(state: State, fixed_chance: MammothChance, solution: Solution, budget: Budget) -> Iterator[ProvedFact]:
    """What explains the solution of a position with the player to act. What the budget does not allow is left out."""
    if state.over:
        return
    has_model = state.rules.has_simple_cards and not cpsat.is_missing() and cpsat.load(budget)
    model = WhyModel(state, fixed_chance, budget) if has_model else None
    if (too_few := solution.bound - 1) > 0:
        reason: NoFasterWin = NoLineWins(too_few)
        with suppress(BudgetSpent):
            reason = (model and _no_win_in(too_few, model, state, solution)) or reason
        yield reason
    if solution.status != "optimal" or solution.turns is None or solution.escaped is None:
        return
    if solution.escaped > state.escaped:
        yield FewestEscapes(solution.turns, solution.escaped)
    if model:
        with suppress(BudgetSpent):
            while model.turns < solution.turns:
                model.grow()
            yield _shared_by_best_plans(model, state, fixed_chance, solution)


def _no_win_in(turns: int, model: WhyModel, state: State, solution: Solution) -> NoFasterWin | None:
    while model.turns < turns:
        model.grow()
        if solution.status == "impossible" and model.ends_every_line():
            return TooManyEscapes(model.turns)
        if solution.turns is None and model.turns > _MOST_TURNS:
            return None
    if (most := model.most_removals()) is not None and most < (needed := fewest_removals(state)):
        return TooFewRemovals(turns, needed, most)
    doors = model.blocking_doors()
    others = len(state.rules.exits - doors)
    return BlockingDoors(turns, doors, state.rules.doors - others - 1) if doors else None


def _shared_by_best_plans(model: WhyModel, state: State, fixed_chance: MammothChance, best: Solution) -> PlanContents:
    """Begins with all of one best plan, and drops whatever another best plan lacks, until no other lacks anything."""

    def also_in(other: WinningPlan) -> PlanContents:
        moves, doors = contents_of(state, fixed_chance, other.plan)
        fewer = PlanContents(tuple(move for move in shared.moves if move in moves), shared.doors & doors)
        assert fewer != shared, "the model and the referee disagree about a plan's moves"
        return fewer

    shared = contents_of(state, fixed_chance, best.plan)
    while other := model.equal_plan_without_one_of(
        best, [move for move in shared.moves if not move.action.card], sorted(shared.doors)
    ):
        shared = also_in(other)
    for move in [move for move in shared.moves if move.action.card]:
        if move in shared.moves and (other := model.equal_plan_without_research(best, move)):
            shared = also_in(other)
    return shared
