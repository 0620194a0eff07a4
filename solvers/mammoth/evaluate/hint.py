"""The hint: the strong bot's turn and the next best, with their chances from simulated games played to the end."""

import math
from dataclasses import dataclass
from itertools import islice

import numpy as np

from solvers.core import chance
from solvers.core.budget import Budget
from solvers.core.errors import IllegalMove
from solvers.core.intervals import wilson
from solvers.mammoth.evaluate import lookahead
from solvers.mammoth.evaluate.network.value_model import as_chance
from solvers.mammoth.evaluate.rollouts import roll_out
from solvers.mammoth.evaluate.turn_choices import TurnChoices, after_moves
from solvers.mammoth.rules import referee
from solvers.mammoth.rules.state import Phase, State

_PILOT, _MOST_ROLLOUTS, _MOST_WORK = 16, 1000, 160_000
_MOST_PILOT_WORK = 220_000  # reached only by very long games with very many choices
_TIME_SHARE = 0.7  # the share of the time left that the last batch aims to take


@dataclass(frozen=True)
class AdvisedTurn:
    moves: tuple[str, ...]  # the rest of the turn; the last is "end", unless it wins or draws cards
    chance: float  # of winning, if the policy plays on
    error: float  # chance ± error covers a 95 % interval
    rollouts: int
    wins_now: bool

    @property
    def stops_at_draw(self) -> bool:
        """Whether the turn goes on after these moves, with cards that nobody has seen yet."""
        return not self.wins_now and self.moves[-1] != "end"


@dataclass(frozen=True)
class Advice:
    best: AdvisedTurn
    runner_up: AdvisedTurn | None  # the best line whose first move leads to another result
    close: bool  # the two chances differ by no more than the error


def advise(view: State, budget: Budget | None = None) -> Advice:
    """The best way to finish the turn, and the runner-up. Raises IllegalMove unless the player is to act.

    The same view gives the same advice, unless the budget runs out first.
    """
    if view.over:
        raise IllegalMove(referee.ending_rule(view), "game-over")
    if view.phase is not Phase.ACT:
        raise IllegalMove("mammoth.turn-order", "chance-first")
    if view.by_hand:
        raise referee.unfinished_card(view)
    budget = budget or Budget()
    choices = TurnChoices(view)
    first = lookahead.choose(view, choices, budget)
    rows = [first, *islice(choices.alternatives(first), 1)]
    results = _rollout_results(view, choices, rows, budget)
    best, *rest = (_advised_turn(view, choices, row, *results.get(choices.outcome(row), (0, 0))) for row in rows)
    return Advice(best, rest[0], _too_close(best, rest[0])) if rest else Advice(best, None, close=False)


def margin(wins: int, games: int) -> float:
    """From the share of wins to the farther end of its 95 % Wilson interval."""
    centre, half = wilson(wins, games)
    return abs(centre - wins / games) + half


def _rollout_results(
    view: State, choices: TurnChoices, rows: list[int], budget: Budget
) -> dict[object, tuple[int, int]]:
    """The wins and the games played, for each outcome of the turn.

    A small pilot batch tells how many rollouts the limits on work and time allow.
    """
    to_simulate = {choices.outcome(row): row for row in rows if not choices.wins[row]}
    if not to_simulate:
        return {}
    ends = choices.ends(list(to_simulate.values()))
    seed = chance.number(view.turn, "chances", view.room, view.mammoths, view.dangers, sorted(view.hand), view.draw)
    began = budget.elapsed
    pilot = roll_out(choices.value_model, ends, _PILOT, seed, budget, most_work=_MOST_PILOT_WORK)
    if pilot is None:
        return {}
    # A batch that is cut short counts for nothing, so it is sized to fit the time that is left.
    in_time = pilot.work * (1 + _TIME_SHARE * budget.remaining / max(budget.elapsed - began, 1e-6))
    count = min(_MOST_ROLLOUTS - _PILOT, pilot.affordable(int(min(_MOST_WORK, in_time))))
    more = roll_out(choices.value_model, ends, count, seed + 1, budget) if count > 0 else None
    values = pilot.values if more is None else np.hstack([pilot.values, more.values])
    return {key: (int(np.count_nonzero(games)), len(games)) for key, games in zip(to_simulate, values, strict=True)}


def _advised_turn(view: State, choices: TurnChoices, row: int, wins: int, games: int) -> AdvisedTurn:
    moves = choices.moves(row)
    after, written = after_moves(view, moves), tuple(map(str, moves))
    if after.over:
        return AdvisedTurn(written, float(after.won), 0.0, 0, after.won)
    if games:
        return AdvisedTurn(written, wins / games, margin(wins, games), games, wins_now=False)
    guess = float(as_chance(choices.values[row]))
    return AdvisedTurn(written, guess, max(guess, 1 - guess), 0, wins_now=False)


def _too_close(best: AdvisedTurn, other: AdvisedTurn) -> bool:
    return not best.wins_now and abs(best.chance - other.chance) <= math.hypot(best.error, other.error)
