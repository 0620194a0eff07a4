"""Finds a seat's promising activations: in the simulator first, and then as real moves that the referee accepts."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

import numpy as np

from solvers.chests.evaluate import next_move, policy, ranged
from solvers.chests.evaluate.network.value_model import trained_network
from solvers.chests.evaluate.simulator.battles import NOBODY, battles_of
from solvers.chests.evaluate.simulator.roster import Kind, roster_for
from solvers.chests.rules import actions, move_sample, referee, rounds
from solvers.chests.rules.destinations import Destinations
from solvers.chests.rules.movement.obstacles import CONTACT, gap
from solvers.chests.rules.notation import Move
from solvers.chests.rules.pieces import CHEST_DISCS, Point
from solvers.chests.rules.state import PICK_RANGE, Model, Phase, State, in_range
from solvers.chests.rules.verbs import RUN, WALK, Verb
from solvers.core.errors import IllegalMove

_SPARE_LINES = 4  # are followed in the simulator, since the real table may not allow the others
_MOST_ACTIONS = 12  # of a line in the simulator


class Line(NamedTuple):
    """Real moves from the start of the search, as far as the first die or the end of the activation."""

    moves: tuple[Move, ...]
    end: State
    chest: int | None = None  # that the first move is for

    @property
    def goes_on(self) -> bool:
        return self.end.phase is Phase.ACT and self.end.activation is not None

    def then(self, move: Move | None, chest: int | None = None) -> "Line | None":
        """The line with one more move, and any token that it lets the model take. None if the referee refuses."""
        if move is None:
            return None
        try:
            longer = Line((*self.moves, move), referee.apply(self.end, move), self.chest if self.moves else chest)
        except IllegalMove:
            return None
        return (longer.goes_on and longer.then(ranged.free_move(longer.end))) or longer


def promising_lines(begun: Line, count: int) -> list[Line]:
    """About so many ways to finish the activation, with different results. Stopping at once is among them."""
    begun = begun.then(ranged.free_move(begun.end)) or begun
    if begun.moves and not begun.goes_on:
        return [begun]
    found: dict[object, Line] = {}
    if stopped := begun.then(next_move.stop_move(begun.end)):
        found[_result(_stopped(stopped))] = _stopped(stopped)
    for planned in _planned(begun.end, count + _SPARE_LINES):
        if len(found) <= count and (line := _carried_out(begun, planned)):
            found.setdefault(_result(line), line)
    return list(found.values())


def other_lines(begun: Line, count: int) -> Iterator[Line]:
    """Activations that begin with what the simulator lacks: alchemy, or a walk to a token or into cover."""
    begun = begun.then(ranged.free_move(begun.end)) or begun
    if begun.moves and not begun.goes_on:
        return
    state = begun.end
    options = (each for index in rounds.ready_models(state) for each in ranged.options(state, index))
    unknown = sorted((each for each in options if each.move.verb != "shoot"), key=lambda each: -each.life)
    for line in filter(None, (begun.then(each.move) for each in islice(unknown, count))):
        rest = _planned(line.end, 1) if line.goes_on else []
        yield (_carried_out(line, rest[0]) if rest else None) or _stopped(line)


def _planned(state: State, count: int) -> list[list[int]]:
    """The simulator's best first actions, each with the rest of its activation. The best line comes first."""
    network, start = trained_network(), battles_of([state])
    if start.is_decided[0]:
        return []
    first = policy.options(network, start)
    kept = np.argsort(-first.worth, kind="stable")[:count]
    battles, worth = first.after.take(kept), first.worth[kept]
    lines = [[action] for action in first.action[kept].tolist()]
    for _ in range(_MOST_ACTIONS):
        if not len(going := np.flatnonzero((battles.actor != NOBODY) & ~battles.is_decided)):
            break
        found = policy.options(network, battles.take(going))
        best = found.best()
        battles.put(going, found.after.take(best))
        worth[going] = (worth[going] + found.worth[best]) / 2
        for column, action in zip(going.tolist(), found.action[best].tolist(), strict=True):
            lines[column].append(action)
    return [lines[column] for column in np.argsort(-worth, kind="stable")]


def _carried_out(begun: Line, planned: list[int]) -> Line | None:
    """Where the table does not allow an action, the line goes on without it. None if that is its first."""
    line = begun
    for action in planned:
        if longer := line.then(*_real_move(line.end, action)):
            line = longer
        elif line is begun:
            return None
        if not line.goes_on:
            break
    return _stopped(line)


def _stopped(line: Line) -> Line:
    return (line.goes_on and line.then(Move("done"))) or line


def _real_move(state: State, action: int) -> tuple[Move | None, int | None]:
    """The move that a simulated action stands for, and its chest."""
    roster = roster_for(state.rules)
    kind, index, argument = (int(each[action]) for each in (roster.kind, roster.model, roster.argument))
    match kind:
        case Kind.WALK | Kind.RUN:
            return move_towards(state, index, argument, WALK if kind == Kind.WALK else RUN), argument
        case Kind.PICK:
            if not in_range(state.models[index], argument):  # the way there was longer than the simulator's
                return move_towards(state, index, argument, WALK), argument
            return next_move.towards_pick(state, index, argument), argument
        case Kind.STEP:
            end = move_sample.short_step(state, index) if _has_reason_to_step(state, index) else None
            return Move("walk", index, point=end) if end else None, next_move.locked_chest_in_range(state, index)
        case Kind.FIGHT if argument in state.engaged(index):
            return Move("attack", index, argument), None
        case Kind.FIGHT:
            end = actions.charge_point(state, index, argument)
            return Move("charge", index, argument, end) if end else None, None
        case Kind.SHOOT:
            return Move("shoot", index, argument), None
    return Move("done" if state.activation else "pass"), None


def _has_reason_to_step(state: State, index: int) -> bool:
    """A step that leads to no second pick only wastes an AP, whatever the network's noise says of it."""
    activation, ap = state.activation, state.models[index].ap
    return state.must_act or bool(activation and activation.model == index and activation.just_picked and ap > 1)


def move_towards(state: State, index: int, chest: int, verb: Verb) -> Move | None:
    """Models that the move cannot touch are left out, which makes the route far quicker to find."""
    mover = state.models[index]
    reach = verb.reach(mover.profile)
    near = tuple(
        Model(each.name, each.seat, each.card, each.profile, 0, each.at)
        for each in (mover, *state.models[:index], *state.models[index + 1 :])
        if each.standing and gap(mover.disc, each.disc) <= reach + CONTACT
    )
    end = _towards_among(State(state.rules, state.table, near, Phase.ACT, ()), chest, reach)
    return Move(verb.name, index, point=end) if end else None


@lru_cache(maxsize=512)  # the next decision asks for many of the same moves
def _towards_among(near: State, chest: int, reach: float) -> Point | None:
    return Destinations(near, 0).towards(CHEST_DISCS[chest], PICK_RANGE, reach)


def _result(line: Line) -> object:
    """What tells two lines apart. The order of their moves does not, nor a fraction of an inch."""
    end = line.end
    models = tuple((model.ap, round(model.disc.x), round(model.disc.y)) for model in end.models)
    return models, end.chests, end.fight, end.casting, end.phase
