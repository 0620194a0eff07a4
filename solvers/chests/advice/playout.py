"""Playing a sketch on by rules of thumb, to see who would win."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from solvers.chests import scoring
from solvers.chests.advice.sketch import Runner, Sketch, Squad
from solvers.chests.state import State

Score = tuple[int, ...]

Habit = Callable[[Sketch, int], bool]
"""It plays one activation for a seat, or returns False to pass."""

DRAW = 0.35
"""What a draw is worth, where a win is 1 and a loss 0."""

_EAGER_SHARE = 0.2
_ROUNDS = 3
_MARGIN = 0.02  # for each point of lead: it orders equal results, and prefers the one that can go a little wrong


def eager(sketch: Sketch, seat: int) -> bool:
    """Every model goes to the nearest locked chest and picks it as often as it can."""
    band = sketch.bands[seat]
    able = [runner for squad in band for runner in squad if runner.ap]
    if not able:
        return False
    openers = (r for r in able for chest in sketch.locked if sketch.values[chest] == 1 and not r.walks[chest])
    first = next(openers, None) or next((runner for runner in able if runner.fresh), able[0])
    for runner in next(squad for squad in band if squad[0].model.card == first.model.card) if first.fresh else [first]:
        if (chest := sketch.nearest(runner)) is not None:
            sketch.send(runner, chest, runner.ap)
        runner.rest()
    return True


def patient(sketch: Sketch, seat: int) -> bool:
    """Open a chest, else close in on one, else take control where no rival could then open it, else wait."""
    band, locked = sketch.bands[seat], sketch.locked
    able = [runner for squad in band for runner in squad if runner.ap]
    if not able:
        return False
    goes = [[runner] for runner in able if not runner.fresh] + [squad for squad in band if squad[0].fresh]
    for go in goes:
        if any(sum(runner.burst(chest) for runner in go) >= sketch.values[chest] for chest in locked):
            return finish(sketch, go)
    for go in goes:
        if any(runner.ap and all(runner.walks[chest] for chest in locked) for runner in go):
            return finish(sketch, go)
    for go in goes:
        if any(r.ap and not r.walks[chest] and _worth_a_pick(sketch, r, chest) for r in go for chest in locked):
            return finish(sketch, go)
    return False


def finish(sketch: Sketch, go: Squad) -> bool:
    """Play out an activation patiently."""
    waiting = go
    for chest in sketch.locked:
        if sum(runner.burst(chest) for runner in waiting) >= sketch.values[chest]:
            pickers = [runner for runner in waiting if runner.burst(chest)]
            for runner in pickers:
                if sketch.values[chest]:
                    sketch.send(runner, chest, runner.ap)
                    waiting = [other for other in waiting if other is not runner]
    for runner in waiting:
        if (nearest := sketch.nearest(runner)) is not None:
            sketch.send(runner, nearest, int(runner.burst(nearest) > 0 and _worth_a_pick(sketch, runner, nearest)))
    for runner in go:
        runner.rest()
    return True


def _worth_a_pick(sketch: Sketch, runner: Runner, chest: int) -> bool:
    seat, value = runner.model.seat, sketch.values[chest]
    if sketch.owners[chest] != seat:
        return value - 1 > sketch.threat(seat, chest)
    at_hand = sum(other.ap for squad in sketch.bands[seat] for other in squad if not other.walks[chest])
    return at_hand >= value and not sketch.threat(seat, chest)


def _play_round(sketch: Sketch, habits: dict[int, Habit], seat: int, passes: int) -> None:
    while passes < len(habits) and any(sketch.values):
        passes = 0 if habits[seat](sketch, seat) else passes + 1
        seat = seat % len(habits) + 1


def endings(
    state: State, sketch: Sketch, player: int, seat: int, passes: int, eager_share: float = _EAGER_SHARE
) -> Iterator[tuple[float, Score]]:
    """Final scores with their weights, over the kinds of rival to `player` and who starts the next round."""
    seats = state.clockwise(1)
    for habit, weight in ((eager, eager_share), (patient, 1 - eager_share)):
        habits: dict[int, Habit] = {other: patient if other == player else habit for other in seats}
        ended = sketch.copy()
        _play_round(ended, habits, seat, passes)
        starters = seats if ended.locked else seats[:1]
        score = scoring.scored(state.score, ended.chests)
        interval = _Interval(ended, ended.layout(), score, state.turn, state.rules.round_limit, tuple(habits.items()))
        for first in starters:
            yield weight / len(starters), _play_on(interval, first)


@dataclass(frozen=True)
class _Interval:
    """Between two rounds. Many errands lead to the same one, so what follows is worked out once."""

    sketch: Sketch = field(compare=False)
    layout: Hashable
    score: Score
    turn: int
    round_limit: int
    habits: tuple[tuple[int, Habit], ...]


@lru_cache(maxsize=1024)
def _play_on(interval: _Interval, starter: int) -> Score:
    """To the end of the game."""
    sketch, score, turn, habits = interval.sketch.copy(), interval.score, interval.turn, dict(interval.habits)
    last = min(interval.round_limit, turn + _ROUNDS)
    while turn < last and any(sketch.values) and not scoring.leaders(score):
        sketch.refresh()
        _play_round(sketch, habits, starter, 0)
        score, turn, starter = scoring.scored(score, sketch.chests), turn + 1, starter % len(habits) + 1
    chests = sketch.chests
    while turn < interval.round_limit and not scoring.leaders(score):
        score, turn = scoring.scored(score, chests), turn + 1
    return score


def score_worth(score: Score, seat: int) -> float:
    leaders = scoring.leaders(score)
    return (float(leaders == (seat,)) if len(leaders) == 1 else DRAW) + _MARGIN * lead(score, seat)


def lead(score: Score, seat: int) -> int:
    return score[seat - 1] - max(score[: seat - 1] + score[seat:])
