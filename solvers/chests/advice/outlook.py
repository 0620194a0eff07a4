"""Choosing an action: each errand is tried on a sketch, which is then played on against several kinds of rival."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from solvers.chests import actions, rounds, sample, scoring
from solvers.chests.advice import fights, steps
from solvers.chests.advice.playout import endings, finish, score_worth
from solvers.chests.advice.sketch import Runner, Sketch, Squad, sketch_of
from solvers.chests.ground import gap
from solvers.chests.notation import Move
from solvers.chests.state import State

# These are small beside a win, which is 1, so they decide only between errands that fare alike.
_LIFE = 0.001
_MODEL = 0.01
_IN_HAND = 0.008  # a chest opened now, rather than in a future that may not come
_PROGRESS = 0.0005
_LIKELY_FALL = 0.2


class Errand(NamedTuple):
    """A model's go, at a chest or at a foe."""

    model: int
    chest: int | None = None
    picks: int = 0
    foe: int | None = None
    alone: bool = False  # the rest of its card stays put


def starters(state: State) -> list[Move]:
    """The best first."""
    sketch = sketch_of(state)
    seats = [seat for seat in state.clockwise(state.seat) if state.band(seat)]
    seats.sort(key=lambda seat: _prospect(state, sketch, seat, 0), reverse=True)
    return [Move("start", numbers=(seat,)) for seat in seats]


def ranked(state: State) -> Iterator[tuple[Move, int | None]]:
    """The first move of each errand that the real table allows, and its chest. The best comes first."""
    sketch = sketch_of(state)
    if not sketch.locked:
        yield from ((move, None) for move in _after_the_race(state))
        return
    following = state.clockwise(state.seat)[1]
    stopping = -math.inf if state.must_act else _prospect(state, rested(state, sketch), following, _passes(state))
    worth: dict[Errand | None, float] = {None: stopping}
    worth |= {errand: _worth(state, sketch, errand) for errand in _errands(state, sketch)}
    for errand in sorted(worth, key=worth.__getitem__, reverse=True):
        if errand is None:
            yield steps.stop(state), None
        elif move := steps.first_legal(state, [_first_move(state, errand)]):
            yield move, errand.chest


def _after_the_race(state: State) -> Iterator[Move]:
    """Once every chest is open, fighting can only turn a win into a draw, so only a loser fights."""
    ahead = scoring.forecast(state.score, state.chests, state.turn, state.rules.round_limit)
    if ahead.draw or state.seat in ahead.seats:
        yield steps.stop(state)
    moves = (move for index in rounds.ready(state) for move in sample.moves_of(state, index))
    yield from (move for move in moves if move.target is not None and steps.is_legal(state, move))
    yield steps.stop(state)


def _passes(state: State) -> int:
    return 0 if state.activation else state.passes + 1


def rested(state: State, sketch: Sketch) -> Sketch:
    """With the activation under way at its end."""
    sketch = sketch.copy()
    for runner in under_way(state, sketch):
        runner.rest()
    return sketch


def under_way(state: State, sketch: Sketch) -> Squad:
    """What is left standing of the card that is being activated."""
    card = state.activation and state.models[state.activation.model].card
    return next((squad for squad in sketch.bands[state.seat] if squad[0].model.card == card), [])


def _errands(state: State, sketch: Sketch) -> Iterator[Errand]:
    for index in rounds.ready(state):
        runner, squad = sketch.find(index)
        company = runner.fresh and sum(other.fresh and other.ap > 0 for other in squad) > 1
        for chest in sketch.locked:
            least = 0 if runner.walks[chest] and not runner.halted else 1
            for picks in range(least, min(runner.burst(chest), sketch.values[chest]) + 1):
                yield Errand(index, chest, picks)
                if company and not runner.walks[chest]:
                    yield Errand(index, chest, picks, alone=True)
        yield from (Errand(index, foe=foe) for foe in _victims(state, sketch, index))


def _victims(state: State, sketch: Sketch, index: int) -> list[int]:
    """The foe that it pays best to attack or charge, and the best of those that could still pick a lock."""
    model, engaged = state.models[index], state.engaged(index)
    reach = model.profile.charge if actions.may(state, index, "charge") else 0
    foes = engaged or [foe for foe in state.foes(index) if gap(model.disc, state.models[foe].disc) < reach]
    gains = {foe: _spoils(state, index, foe) for foe in foes}
    soft = [foe for foe in foes if gains[foe] > 0]
    pickers = [foe for foe in foes if any(sketch.find(foe)[0].burst(chest) for chest in sketch.locked)]
    return list(dict.fromkeys(max(some, key=gains.__getitem__) for some in (soft, pickers) if some))


def _spoils(state: State, index: int, foe: int) -> float:
    fight = state.models[index], state.models[foe], foe not in state.engaged(index)
    return _LIFE * fights.edge(*fight) + _MODEL * fights.fall_chance(*fight)


def _first_move(state: State, errand: Errand) -> Move | None:
    index, foe = errand.model, errand.foe
    if errand.chest is not None:
        return steps.next_step(state, index, errand.chest)
    if foe is None or foe in state.engaged(index):
        return Move("attack", index, foe)
    end = actions.charge_point(state, index, foe)
    return Move("charge", index, foe, end) if end else None


def _worth(state: State, before: Sketch, errand: Errand) -> float:
    sketch = before.copy()
    runner, squad = sketch.find(errand.model)
    go = [other for other in squad if other.fresh] if runner.fresh else [runner]
    for other in go:
        if other is not runner and state.activation and other.index == state.activation.model:
            other.rest()
    if errand.chest is None:
        return _fight_worth(state, sketch, errand)
    sketch.send(runner, errand.chest, errand.picks)
    if not errand.alone:
        finish(sketch, [other for other in go if other is not runner and other.fresh])
    for other in go:
        other.rest()
    prize = 0 if sketch.values[errand.chest] else _IN_HAND - _MODEL * fights.trap_toll(state, errand.chest)
    idle = not _at_a_chest(before, before.find(errand.model)[0])
    progress = _PROGRESS / (1 + runner.gaps[errand.chest]) if idle else -_PROGRESS
    return _prospect(state, sketch, state.clockwise(state.seat)[1], 0) + prize + progress


def _fight_worth(state: State, sketch: Sketch, errand: Errand) -> float:
    assert errand.foe is not None
    (runner, squad), (foe, _) = sketch.find(errand.model), sketch.find(errand.foe)
    charge = errand.foe not in state.engaged(errand.model)
    at_a_chest = _at_a_chest(sketch, runner)
    runner.ap, runner.just_picked = runner.ap - 1, False
    foe.ap = max(0, foe.ap - 1)  # for its combat card
    if charge:
        share = gap(runner.model.disc, foe.model.disc) / math.hypot(foe.x - runner.x, foe.y - runner.y)
        runner.put(runner.x + (foe.x - runner.x) * share, runner.y + (foe.y - runner.y) * share)
        runner.halted = True
    strays = at_a_chest and not _at_a_chest(sketch, runner)
    if runner.fresh:
        finish(sketch, [other for other in squad if other.fresh])
    following = state.clockwise(state.seat)[1]
    worth = _prospect(state, sketch, following, 0)
    if (falls := fights.fall_chance(runner.model, foe.model, charge)) >= _LIKELY_FALL:
        sketch.remove(foe)
        worth += falls * (_prospect(state, sketch, following, 0) - worth)
    return worth + _spoils(state, errand.model, errand.foe) - _IN_HAND * strays


def _at_a_chest(sketch: Sketch, runner: Runner) -> bool:
    return not all(runner.walks[chest] for chest in sketch.locked)


def _prospect(state: State, sketch: Sketch, seat: int, passes: int) -> float:
    """The mean worth of playing on with `seat` to move."""
    scores = endings(state, sketch, state.seat, seat, passes)
    return sum(weight * score_worth(score, state.seat) for weight, score in scores)
