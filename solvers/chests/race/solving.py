"""From searches that answer yes or no to the best outcome, the action to take and the line that follows."""

from collections.abc import Sequence
from typing import NamedTuple

from solvers.chests.race.moves import Move, lock
from solvers.chests.race.search import Arena, OutOfTime, Search
from solvers.chests.race.terms import PASS, Action, Outcome, Race, Verdict, outcome_of
from solvers.chests.scoring import Chest
from solvers.core.budget import Budget

Line = tuple[tuple[int, Action], ...]


class Position(NamedTuple):
    locks: int
    stock: int
    turn: int
    passes: int
    untouched: bool = False  # nobody has acted since the race was posed


class Option(NamedTuple):
    action: Action
    position: Position


class Plan(NamedTuple):
    outcome: Outcome
    line: Line


def solve_race(race: Race, budget: Budget) -> Verdict:
    """The best that the seat to move can guarantee, in the order of `Outcome.rank`. Among equals it would pass."""
    try:
        return _solved(race, budget)
    except OutOfTime:
        return Verdict("unknown", "cancelled" if budget.cancelled else "time")


def _solved(race: Race, budget: Budget) -> Verdict:
    if budget.spent:
        raise OutOfTime
    arena = Arena(race, budget)
    ladder = Ladder(arena)
    options = _first_options(arena)
    passing, picking, waiting = (
        [option for option in options if option.action.kind == kind] for kind in ("pass", "pick", "wait")
    )
    pass_now, pick_now = ladder.plan(passing), ladder.plan(picking)
    plans = [plan for plan in (pass_now, pick_now) if plan]
    if wait_now := ladder.plan(waiting, above=max((plan.outcome.rank for plan in plans), default=())):
        plans.append(wait_now)
    best = max(plans, key=lambda plan: plan.outcome.rank)
    return Verdict(
        "solved",
        action=best.line[0][1],
        pick_now=pick_now.outcome if pick_now else None,
        pass_now=pass_now.outcome if pass_now else None,
        outcome=best.outcome,
        forced=tuple(_forced(race, chest, budget) for chest in range(len(race.chests))),
        line=best.line,
    )


class Ladder:
    """One search for each rank that the round could end with: can the mover get that rank or better?"""

    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        ranks = [outcome_of(arena.race, ending).rank for ending in arena.endings]
        self._ranks = sorted(set(ranks))
        goals = [sum(1 << index for index, rank in enumerate(ranks) if rank >= least) for least in self._ranks]
        self._searches = [arena.searches[goal] for goal in [*goals, 0]]

    def plan(self, options: Sequence[Option], above: tuple[int, ...] = ()) -> Plan | None:
        """The best of the options, if there is one that ranks above the given rank."""
        # From the top, since a refutation answers the moves of one seat, and a proof those of all its rivals.
        for rung in reversed(range(sum(rank <= above for rank in self._ranks), len(self._ranks))):
            for option in options:
                if _holds(self._searches[rung], option.position):
                    return self._played_out(option, rung)
        return None

    def _played_out(self, option: Option, rung: int) -> Plan:
        arena, race = self._arena, self._arena.race
        line = [(race.seat, option.action)]
        while (position := option.position).passes < race.players:
            seat = arena.sides[position.turn].seat
            # The mover keeps its rank, and the rivals deny it the next.
            mine = seat == race.seat
            search = self._searches[rung if mine else rung + 1]
            option = next(each for each in _options(arena, position) if _holds(search, each.position) is mine)
            line.append((seat, option.action))
        ends = (lock(position.locks, index) for index in range(len(race.chests)))
        chests = tuple(Chest(value, was.first, owner) for (value, owner), was in zip(ends, race.chests, strict=True))
        return Plan(outcome_of(race, chests), tuple(line))


def _forced(race: Race, chest: int, budget: Budget) -> bool:
    # To one chest, a pick at another is only a wait, so the others may as well be open.
    alone = tuple(each if index == chest else Chest(0, each.first) for index, each in enumerate(race.chests))
    arena = Arena(race._replace(chests=alone), budget)
    goal = sum(1 << index for index, ending in enumerate(arena.endings) if ending[chest].owner == race.seat)
    search = arena.searches[goal]
    return any(_holds(search, option.position) for option in _first_options(arena))


def _holds(search: Search, position: Position) -> bool:
    arena = search.arena
    if position.passes == 0:
        return search.holds(position.locks, position.stock, position.turn)
    if position.passes >= arena.race.players:
        return bool(arena.boards[position.locks].ending & search.goal)
    answers = (_holds(search, option.position) for option in _options(arena, position))
    return any(answers) if arena.sides[position.turn].seat == arena.race.seat else all(answers)


def _first_options(arena: Arena) -> list[Option]:
    race = arena.race
    start = Position(arena.locks, arena.stock, race.players - 1, race.passes, untouched=True)
    if race.active is not None:
        return _after(arena, start, list(arena.sides[-1].endings([chest.value for chest in race.chests])))
    options = _options(arena, start)
    return options[1:] if race.must_act and len(options) > 1 else options


def _options(arena: Arena, position: Position) -> list[Option]:
    """The pass, and then the actions."""
    side = arena.sides[position.turn]
    values = position.locks & arena.values
    if position.untouched:
        # Here alone can an idle wait matter: to a seat that must act, or to give a turn back to one that has passed.
        moves = [*side.waits(), *side.moves(values, position.stock)]
    else:
        moves = side.moves(values, position.stock & arena.boards[position.locks].useful)
    passed = position._replace(turn=(position.turn + 1) % len(arena.sides), passes=position.passes + 1)
    return [Option(PASS, passed), *_after(arena, position, moves)]


def _after(arena: Arena, position: Position, moves: Sequence[Move]) -> list[Option]:
    """Those that pick least come first, so that a tie keeps AP."""
    following = (position.turn + 1) % len(arena.sides)
    stock = position.stock if position.untouched else position.stock & arena.boards[position.locks].useful
    return [
        Option(action, Position((position.locks & keep) + add, stock ^ flip, following, 0))
        for keep, add, flip, action in sorted(moves, key=lambda move: sum(move.action.picks))
    ]
