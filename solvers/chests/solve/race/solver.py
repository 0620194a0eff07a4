"""Solves a race: from searches that answer yes or no, it finds the best outcome, the action and the line of play."""

from collections.abc import Sequence
from typing import NamedTuple

from solvers.chests.rules.scoring import Chest
from solvers.chests.solve.race.budget import OutOfTime
from solvers.chests.solve.race.definitions import PASS, Race, RaceAction, RaceOutcome, RaceSolution, outcome_of
from solvers.chests.solve.race.packed import PackedMove, unpack_lock
from solvers.chests.solve.race.search import EndingSearch, RaceProblem
from solvers.core.budget import Budget

RaceTurns = tuple[tuple[int, RaceAction], ...]


class RaceNode(NamedTuple):
    """A position of the packed race, with the seat to move as an index into `RaceProblem.sides`."""

    locks: int
    stock: int
    turn: int
    passes: int
    untouched: bool = False  # nobody has acted since the race was posed


class RaceBranch(NamedTuple):
    action: RaceAction
    node: RaceNode


class RaceLine(NamedTuple):
    outcome: RaceOutcome
    turns: RaceTurns


def solve_race(race: Race, budget: Budget) -> RaceSolution:
    """The best that the seat to move can guarantee, in the order of `RaceOutcome.rank`. Among equals it passes."""
    try:
        return _solve(race, budget)
    except OutOfTime:
        return RaceSolution("unknown", "cancelled" if budget.cancelled else "time")


def _solve(race: Race, budget: Budget) -> RaceSolution:
    if budget.spent:
        raise OutOfTime
    problem = RaceProblem(race, budget)
    outcomes = OutcomeSearch(problem)
    branches = _first_branches(problem)
    passing, picking, waiting = (
        [branch for branch in branches if branch.action.kind == kind] for kind in ("pass", "pick", "wait")
    )
    pass_now, pick_now = outcomes.best_line(passing), outcomes.best_line(picking)
    lines = [each for each in (pass_now, pick_now) if each]
    if wait_now := outcomes.best_line(waiting, above=max((each.outcome.rank for each in lines), default=())):
        lines.append(wait_now)
    best = max(lines, key=lambda each: each.outcome.rank)
    return RaceSolution(
        "solved",
        action=best.turns[0][1],
        pick_now=pick_now.outcome if pick_now else None,
        pass_now=pass_now.outcome if pass_now else None,
        outcome=best.outcome,
        forced=tuple(_can_force_control(race, chest, budget) for chest in range(len(race.chests))),
        line=best.turns,
    )


class OutcomeSearch:
    """One search for each rank that the round could end with: can the mover get that rank or better?"""

    def __init__(self, problem: RaceProblem) -> None:
        self._problem = problem
        ranks = [outcome_of(problem.race, ending).rank for ending in problem.endings]
        self._ranks = sorted(set(ranks))
        goals = [sum(1 << index for index, rank in enumerate(ranks) if rank >= least) for least in self._ranks]
        self._searches = [problem.searches[goal] for goal in [*goals, 0]]

    def best_line(self, branches: Sequence[RaceBranch], above: tuple[int, ...] = ()) -> RaceLine | None:
        """The line of the best branch, if there is one that ranks above the given rank."""
        # From the top, since a refutation answers the moves of one seat, and a proof those of all its rivals.
        for level in reversed(range(sum(rank <= above for rank in self._ranks), len(self._ranks))):
            for branch in branches:
                if _holds(self._searches[level], branch.node):
                    return self._play_out(branch, level)
        return None

    def _play_out(self, branch: RaceBranch, level: int) -> RaceLine:
        problem, race = self._problem, self._problem.race
        line = [(race.seat, branch.action)]
        while (node := branch.node).passes < race.players:
            seat = problem.sides[node.turn].seat
            # The mover keeps its rank, and the rivals deny it the next.
            mine = seat == race.seat
            search = self._searches[level if mine else level + 1]
            branch = next(each for each in _branches(problem, node) if _holds(search, each.node) is mine)
            line.append((seat, branch.action))
        ends = (unpack_lock(node.locks, index) for index in range(len(race.chests)))
        chests = tuple(Chest(value, was.first, owner) for (value, owner), was in zip(ends, race.chests, strict=True))
        return RaceLine(outcome_of(race, chests), tuple(line))


def _can_force_control(race: Race, chest: int, budget: Budget) -> bool:
    """Whether the mover, caring for this chest alone, can end the round in control of it."""
    # To one chest, a pick at another is only a wait, so the others may as well be open.
    alone = tuple(each if index == chest else Chest(0, each.first) for index, each in enumerate(race.chests))
    problem = RaceProblem(race._replace(chests=alone), budget)
    goal = sum(1 << index for index, ending in enumerate(problem.endings) if ending[chest].owner == race.seat)
    search = problem.searches[goal]
    return any(_holds(search, branch.node) for branch in _first_branches(problem))


def _holds(search: EndingSearch, node: RaceNode) -> bool:
    problem = search.problem
    if node.passes == 0:
        return search.holds(node.locks, node.stock, node.turn)
    if node.passes >= problem.race.players:
        return bool(problem.summaries[node.locks].ending & search.goal)
    answers = (_holds(search, branch.node) for branch in _branches(problem, node))
    return any(answers) if problem.sides[node.turn].seat == problem.race.seat else all(answers)


def _first_branches(problem: RaceProblem) -> list[RaceBranch]:
    race = problem.race
    start = RaceNode(problem.locks, problem.stock, race.players - 1, race.passes, untouched=True)
    if race.active is not None:
        return _branches_for(
            problem, start, list(problem.sides[-1].activation_endings([chest.value for chest in race.chests]))
        )
    branches = _branches(problem, start)
    return branches[1:] if race.must_act and len(branches) > 1 else branches


def _branches(problem: RaceProblem, node: RaceNode) -> list[RaceBranch]:
    """The pass, and then the actions, of the seat to move."""
    side = problem.sides[node.turn]
    values = node.locks & problem.values
    if node.untouched:
        # Here alone can an idle wait matter: to a seat that must act, or to give a turn back to one that has passed.
        moves = [*side.waits(), *side.moves(values, node.stock)]
    else:
        moves = side.moves(values, node.stock & problem.summaries[node.locks].useful)
    passed = node._replace(turn=(node.turn + 1) % len(problem.sides), passes=node.passes + 1)
    return [RaceBranch(PASS, passed), *_branches_for(problem, node, moves)]


def _branches_for(problem: RaceProblem, node: RaceNode, moves: Sequence[PackedMove]) -> list[RaceBranch]:
    """The branches for these moves. Those that pick least come first, so that a tie keeps AP."""
    following = (node.turn + 1) % len(problem.sides)
    stock = node.stock if node.untouched else node.stock & problem.summaries[node.locks].useful
    return [
        RaceBranch(action, RaceNode((node.locks & keep) + add, stock ^ flip, following, 0))
        for keep, add, flip, action in sorted(moves, key=lambda move: sum(move.action.picks))
    ]
