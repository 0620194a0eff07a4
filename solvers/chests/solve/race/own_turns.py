"""The turns of the player whom a proof is for. It has only those that nothing the rivals did before could prevent."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from solvers.chests.rules.movement.obstacles import gap
from solvers.chests.rules.notation import Move
from solvers.chests.rules.pieces import CHEST_DISCS, Point
from solvers.chests.rules.state import PICK_RANGE, State
from solvers.chests.rules.verbs import PICK, RUN, WALK
from solvers.chests.solve.race.endings import Chests, after_picks
from solvers.chests.solve.race.own_ways import STEP, OwnWays, Way
from solvers.chests.solve.race.pick_turns import Counts, further_picks
from solvers.chests.solve.race.reach import Reach, distance_to_path, is_mid_activation
from solvers.core.tuples import replaced

_DRIFT = 10 * STEP  # more than all the steps of one model in a round

RivalAp = tuple[int, ...]
"""For each rival model, the AP that it may have spent on anything but picks."""


class OwnModel(NamedTuple):
    id: int  # its index among the state's models
    at: Point
    ap: int
    life: int  # if every trap has done its worst
    fresh: bool  # its card has not been activated
    halted: bool
    stepped: bool = False  # so it is only near `at`, and takes no route from there


Band = tuple[OwnModel, ...]


class OwnTurn(NamedTuple):
    """A turn, or its beginning. A walk with no end point is a step."""

    chests: Chests
    band: Band
    moves: tuple[Move, ...] = ()


class _Acting(NamedTuple):
    place: int  # in the band
    late: bool
    waiting: frozenset[int]  # the places of the card's models that may act after it
    just_picked: bool = False


class OwnTurns:
    """`count` is called for each position within a turn. With `fights`, rivals may also strike, shoot and cast."""

    def __init__(
        self,
        state: State,
        seat: int,
        ways: OwnWays,
        rivals: Sequence[tuple[int, Reach]],
        fights: bool,
        count: Callable[[], None],
    ) -> None:
        self._count = count
        self._state, self._seat, self._ways, self._rivals, self._fights = state, seat, ways, rivals, fights
        models = [(index, state.models[index]) for index in state.models_of(seat)]
        self.start: Band = tuple(
            OwnModel(n, m.disc[:2], m.ap, m.fighter.life_left, (seat, m.card) not in state.activated, m.halted)
            for n, m in models
        )
        self._reach = {index: Reach(state, index, fights=False) for index, _ in models}
        self._most_of = cache(self._most_picks)
        self._ap_to_hinder = cache(lambda path, radius: [reach.to_hinder(path, radius) for _, reach in rivals])
        self._ap_to_harm = cache(lambda base: [reach.to_harm(base) for _, reach in rivals])

    def most(self, band: Band) -> Counts:
        """An upper bound on the picks that the player can still make at each chest."""
        return tuple(sum(self._most_of(model)[chest] for model in band) for chest in range(len(CHEST_DISCS)))

    def after_traps(self, band: Band, before: Chests, after: Chests) -> Band:
        """The models once the trap of each chest that was opened has shown nothing but maces."""
        for number, (was, now) in enumerate(zip(before, after, strict=True)):
            if was.value and not now.value:
                band = tuple(self._hurt(model, number, now.first) for model in band)
        return band

    def turns(self, chests: Chests, band: Band, rival_ap: RivalAp, must_act: bool = False) -> Iterator[OwnTurn]:
        """The turns that spend AP, the shortest first."""
        starts = []
        for place, model in enumerate(band):
            mates = self._card_mates(band, place) if model.fresh else frozenset()
            entry = 0 if model.fresh else self._state.core.reactivation_cost
            if model.ap > entry:
                paid = replaced(band, place, model._replace(ap=model.ap - entry))
                begun = tuple(m._replace(fresh=False) if n in mates | {place} else m for n, m in enumerate(paid))
                starts.append((OwnTurn(chests, begun), _Acting(place, not model.fresh, mates)))
        return self._continuations(starts, rival_ap, must_act)

    def activation_endings(self, rival_ap: RivalAp) -> Iterator[OwnTurn]:
        """The ways to finish the activation that is under way at the start, the first of which is to stop."""
        state, current = self._state, self._state.activation
        assert current
        stop = OwnTurn(state.chests, self.start)
        yield self._finished(stop)
        places = {model.id: n for n, model in enumerate(self.start) if is_mid_activation(state, model.id)}
        starts = []
        for index, place in places.items():
            waiting = frozenset(n for other, n in places.items() if other not in (index, current.model))
            starts.append((stop, _Acting(place, current.late, waiting, index == current.model and current.just_picked)))
        yield from self._continuations(starts, rival_ap, False)

    def _continuations(
        self, starts: list[tuple[OwnTurn, _Acting]], rival_ap: RivalAp, must_act: bool
    ) -> Iterator[OwnTurn]:
        queue, seen, given = deque(starts), set(), set()
        while queue:
            self._count()
            before, acting = queue.popleft()
            for turn in self._actions(before, acting, rival_ap, must_act and not before.moves):
                last = turn.moves[-1]
                is_step = last.verb == WALK.name and last.point is None
                if turn[:2] not in given and (not is_step or len(turn.moves) == must_act):
                    given.add(turn[:2])
                    yield self._finished(turn)
                if acting.late and self._state.core.short_reactivation:
                    continue
                following = [acting._replace(just_picked=last.verb == PICK.name)]
                following += [_Acting(n, False, acting.waiting - {n}) for n in sorted(acting.waiting) if not is_step]
                for each in following:
                    if (turn[:2], each) not in seen:
                        seen.add((turn[:2], each))
                        queue.append((turn, each))

    def _actions(self, turn: OwnTurn, acting: _Acting, rival_ap: RivalAp, may_idle: bool) -> Iterator[OwnTurn]:
        chests, band, moves = turn
        model = band[acting.place]
        if not model.ap or self._may_be_down(model, rival_ap):
            return

        def spent(cost: int, changed: OwnModel = model) -> Band:
            return replaced(band, acting.place, changed._replace(ap=model.ap - cost))

        in_range = self._ways.chests_in_range(model.id, model.at)
        locked = [number for number, chest in enumerate(chests) if chest.value]
        here = [number for number in locked if number in in_range]
        for number in () if acting.just_picked else here:
            after = after_picks(chests, self._seat, tuple(int(n == number) for n in range(len(chests))))
            pick = Move(PICK.name, model.id, numbers=(number + 1,))
            yield OwnTurn(after, self.after_traps(spent(PICK.cost), chests, after), (*moves, pick))
        if model.halted:
            return
        prepares_a_pick = acting.just_picked and here and model.ap >= WALK.cost + PICK.cost
        if (may_idle or prepares_a_pick) and self._can_step(model, band, rival_ap):
            yield OwnTurn(chests, spent(WALK.cost, model._replace(stepped=True)), (*moves, Move(WALK.name, model.id)))
        for number in () if model.stepped else (number for number in locked if number not in in_range):
            for verb in (WALK,) if acting.late and self._state.core.short_reactivation else (WALK, RUN):
                way = self._is_in_time(model, number, verb is RUN) and self._ways.towards(
                    model.id, model.at, number, verb.name
                )
                if way and self._is_open(way, model, band, rival_ap):
                    move = Move(verb.name, model.id, point=way.path[-1])
                    moved = model._replace(at=way.path[-1], halted=verb.halts)
                    yield OwnTurn(chests, spent(verb.cost, moved), (*moves, move))

    def _finished(self, turn: OwnTurn) -> OwnTurn:
        if self._state.core.halts_for_round:
            return turn
        return turn._replace(band=tuple(model._replace(halted=False) for model in turn.band))

    def _card_mates(self, band: Band, place: int) -> frozenset[int]:
        cards = [self._state.models[model.id].card for model in band]
        return frozenset(n for n, card in enumerate(cards) if card == cards[place] and n != place)

    def _is_in_time(self, model: OwnModel, chest: int, runs: bool) -> bool:
        """Whether a walk or a run could be the next move on a way to the chest that leaves the AP for a pick."""
        reach, verb = self._reach[model.id], RUN if runs else WALK
        inches, spare = verb.reach(reach.model.profile), model.ap - verb.cost - PICK.cost
        left = self._inches_short(model, chest) - inches
        if runs and self._state.core.halts_for_round and left > 0:
            return False
        return inches > 0 and reach.to_move(left) <= spare

    def _inches_short(self, model: OwnModel, chest: int) -> float:
        base = self._state.models[model.id]._replace(at=model.at).disc
        return gap(base, CHEST_DISCS[chest]) - PICK_RANGE

    def _most_picks(self, model: OwnModel) -> Counts:
        reach, core = self._reach[model.id], self._state.core
        left = (model.ap - reach.to_move(self._inches_short(model, n)) - PICK.cost for n in range(len(CHEST_DISCS)))
        return tuple(1 + further_picks(ap, core) if ap >= 0 else 0 for ap in left)

    def _hurt(self, model: OwnModel, chest: int, maces: int) -> OwnModel:
        if chest not in self._ways.chests_in_range(model.id, model.at):
            return model
        return model._replace(life=model.life - maces, ap=model.ap if model.life > maces else 0)

    def _may_be_down(self, model: OwnModel, rival_ap: RivalAp) -> bool:
        """Any blow, shot or formula that a rival could have aimed at it is taken to have felled it."""
        if not (self._fights and any(rival_ap)):
            return False
        radius = self._radius(model) + _DRIFT * model.stepped
        base = self._state.models[model.id]._replace(at=model.at).disc._replace(radius=radius)
        return any(needed <= ap for needed, ap in zip(self._ap_to_harm(base), rival_ap, strict=True))

    def _is_open(self, way: Way, model: OwnModel, band: Band, rival_ap: RivalAp) -> bool:
        radius = self._radius(model)
        return not (self._meets_a_friend(way.path, model, band) or self._hinderers(way.path, radius, rival_ap))

    def _can_step(self, model: OwnModel, band: Band, rival_ap: RivalAp) -> bool:
        if not self._ways.can_step(model.id, model.at) or self._meets_a_friend((model.at,), model, band):
            return False
        match self._hinderers((model.at,), self._radius(model) + _DRIFT, rival_ap):
            case []:
                return True
            case [rival]:
                steps = self._state.models[model.id].ap // (WALK.cost + PICK.cost)
                return self._ways.has_room(model.id, model.at, steps, rival)
        return False

    def _hinderers(self, path: tuple[Point, ...], radius: float, rival_ap: RivalAp) -> list[int]:
        if not any(rival_ap):
            return []
        needs = zip(self._rivals, self._ap_to_hinder(path, radius), rival_ap, strict=True)
        return [index for (index, _), needed, ap in needs if needed <= ap]

    def _meets_a_friend(self, path: tuple[Point, ...], model: OwnModel, band: Band) -> bool:
        """A way avoids the places where friends began, but not those that they have gone to since."""
        return any(
            distance_to_path(other.at, path) < self._radius(model) + self._radius(other) + _DRIFT
            for other, began in zip(band, self.start, strict=True)
            if other.id != model.id and (other.stepped or other.at != began.at)
        )

    def _radius(self, model: OwnModel) -> float:
        return self._state.models[model.id].profile.base / 2
