"""The hint: the strong bot's line and the next best, with their chances from fresh games played to the end."""

import math
from dataclasses import dataclass
from functools import reduce
from itertools import islice

import numpy as np

from solvers.core import chance
from solvers.core.budget import Budget
from solvers.core.errors import IllegalMove
from solvers.core.intervals import wilson
from solvers.mammoth import rules
from solvers.mammoth.advice import trials
from solvers.mammoth.advice.choices import Choices
from solvers.mammoth.advice.rollouts import roll_out
from solvers.mammoth.advice.value import as_chance
from solvers.mammoth.state import Phase, State

_PILOT, _MOST_ROLLOUTS, _WORK = 16, 1000, 160_000
_HASTE = 0.7  # the share of the time left that the last batch aims to take


@dataclass(frozen=True)
class Line:
    moves: tuple[str, ...]  # the rest of the turn; the last is "end" unless it wins
    chance: float  # of winning, if the policy plays on
    error: float  # chance ± error covers a 95 % interval
    rollouts: int
    wins_now: bool


@dataclass(frozen=True)
class Advice:
    best: Line
    runner_up: Line | None  # the best line whose first move leads to another result
    close: bool  # the best does not lead by more than the error


def advise(view: State, budget: Budget | None = None) -> Advice:
    """The same view gives the same advice, unless the budget runs out first."""
    if view.over:
        raise IllegalMove(rules.ending_rule(view), "game-over")
    if view.phase is not Phase.ACT:
        raise IllegalMove("mammoth.turn-order", "chance-first")
    budget = budget or Budget()
    choices = Choices(view)
    first = trials.chosen(view, choices, budget)
    rows = [first, *islice(choices.alternatives(first), 1)]
    tallies = _tallies(view, choices, rows, budget)
    best, *rest = (_line(view, choices, row, *tallies.get(choices.outcome(row), (0, 0))) for row in rows)
    return Advice(best, rest[0], _close(best, rest[0])) if rest else Advice(best, None, close=False)


def margin(wins: int, games: int) -> float:
    """From the share of wins to the farther end of its 95 % Wilson interval."""
    centre, half = wilson(wins, games)
    return abs(centre - wins / games) + half


def _tallies(view: State, choices: Choices, rows: list[int], budget: Budget) -> dict[object, tuple[int, int]]:
    """Wins and games for each outcome. A small pilot tells how many rollouts the work and the time allow."""
    unsettled = {choices.outcome(row): row for row in rows if not choices.wins[row]}
    if not unsettled:
        return {}
    ends = choices.ends(list(unsettled.values()))
    seed = chance.number(view.turn, "chances", view.room, view.mammoths, view.dangers, sorted(view.hand), view.draw)
    began = budget.elapsed
    pilot = roll_out(choices.judge, ends, _PILOT, seed, budget)
    if pilot is None:
        return {}
    # A batch that is cut short counts for nothing, so it is sized to fit the time that is left.
    in_time = pilot.work * (1 + _HASTE * budget.remaining / max(budget.elapsed - began, 1e-6))
    count = min(_MOST_ROLLOUTS - _PILOT, pilot.affordable(int(min(_WORK, in_time))))
    more = roll_out(choices.judge, ends, count, seed + 1, budget) if count > 0 else None
    worth = pilot.worth if more is None else np.hstack([pilot.worth, more.worth])
    return {key: (int(np.count_nonzero(games)), len(games)) for key, games in zip(unsettled, worth, strict=True)}


def _line(view: State, choices: Choices, row: int, wins: int, games: int) -> Line:
    moves = choices.moves(row)
    after, spelt = reduce(rules.apply, moves, view), tuple(map(str, moves))
    if after.over:
        return Line(spelt, float(after.won), 0.0, 0, after.won)
    if games:
        return Line(spelt, wins / games, margin(wins, games), games, wins_now=False)
    guess = float(as_chance(choices.worth[row]))
    return Line(spelt, guess, max(guess, 1 - guess), 0, wins_now=False)


def _close(best: Line, other: Line) -> bool:
    return not best.wins_now and best.chance - other.chance <= math.hypot(best.error, other.error)
