"""Whether the result of a battle is already proved, by the score alone or by the race for the locks."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from solvers.chests.rules import move_sample, referee, rounds, scoring
from solvers.chests.rules.notation import Move
from solvers.chests.rules.state import Phase, State, in_range
from solvers.chests.solve.race.battle import BattleRace
from solvers.chests.solve.race.battle_search import BattleSearch, Plan
from solvers.chests.solve.race.budget import OutOfTime
from solvers.chests.solve.race.conditions import Unless, conditions
from solvers.chests.solve.race.endings import Aim, Chests, PicksLeft, possible_endings, sure_end
from solvers.chests.solve.race.own_ways import OwnWays
from solvers.chests.solve.race.pick_turns import PickerState, SeatPicks
from solvers.chests.solve.race.reach import Reach
from solvers.core.budget import PositionBudget

POSITIONS = 2000
"""The most that one search looks at. A proof takes a few searches, and most states need none."""

GameResult = Literal["win", "draw", "loss"]


class Settled(NamedTuple):
    result: GameResult  # for the seat that was asked about
    winner: int | None
    round: int  # at whose end the game is over, at the latest
    unless: tuple[Unless, ...] = ()
    plan: Plan = Plan()  # that seat's moves, where it is to move and the result needs them or is its win
    is_inevitable: bool = False  # it comes whatever anybody plays

    @property
    def proved(self) -> bool:
        """Whether it holds with no condition."""
        return not self.unless


def settled(state: State, seat: int, positions: int = POSITIONS) -> Settled | None:
    """The game's result for a seat, if it can be proved. None says nothing either way.

    A win is one that the seat can force against all the others together, and a loss one that a rival can force so. A
    draw comes whatever is played, or because two players can each force their way to the winning score in this round.
    The same state always gets the same answer, and a secret combat card is never read.
    """
    if found := _settled_for_all(state, positions):
        winner, plans = found.winner, dict(found.plans)
        result: GameResult = "draw" if winner is None else "win" if winner == seat else "loss"
        return Settled(result, winner, found.round, found.unless, plans.get(seat, Plan()), is_inevitable=not plans)
    return None


@lru_cache(maxsize=8)  # the hint asks for the move, and then for its conditions
def forced_win(state: State, seat: int, positions: int = POSITIONS) -> Settled | None:
    """The seat's proved win, with as few conditions as possible, and then as soon as possible."""
    if not state.chests or state.ending:
        return None
    last, prover = rounds.last_round(state), _Prover(state, seat, positions)

    def winning_round(chests: Chests) -> int | None:
        end = sure_end(state.score, chests, state.turn, last)
        return end.round if end and end.winner == seat else None

    def wins_by(round: int) -> Aim:
        return Aim(lambda chests: (winning_round(chests) or round + 1) <= round)

    picks = _picks_left(state)
    if not any(map(winning_round, possible_endings(state.chests, tuple(each for each in picks if each[0] == seat)))):
        return None
    possible = sorted({round for chests in possible_endings(state.chests, picks) if (round := winning_round(chests))})
    if not prover.plan(wins_by(possible[-1]), fights=False, round=possible[-1]):
        return None
    for fights in (True, False):
        for round in possible:
            if plan := prover.plan(wins_by(round), fights, round):
                return Settled("win", seat, round, conditions(state, seat, fights, round), plan)
    return None


def sure_to_finish(state: State) -> tuple[int, ...]:
    """The seats that reach the winning score in this round, whatever anybody plays."""
    endings = possible_endings(state.chests, _picks_left(state))
    reached = (scoring.seats_at_winning_score(scoring.score_after_round(state.score, each)) for each in endings)
    return tuple(sorted(set(state.clockwise(1)).intersection(*reached)))


class _Finding(NamedTuple):
    winner: int | None
    round: int
    unless: tuple[Unless, ...] = ()
    plans: tuple[tuple[int, Plan], ...] = ()


def _settled_for_all(state: State, positions: int) -> _Finding | None:
    if state.ending:
        return _Finding(state.winner, state.turn)
    if not state.chests:
        return None
    last = rounds.last_round(state)
    ends = [
        sure_end(state.score, ending, state.turn, last) for ending in possible_endings(state.chests, _picks_left(state))
    ]
    if all(end and end.winner is None for end in ends):
        return _Finding(None, max(end.round for end in ends if end))
    seats = state.clockwise(state.seat)
    # Two proofs with a condition could both hold, each for as long as the other's player does not fight.
    wins = [win for seat in seats if (win := forced_win(state, seat, positions))]
    if wins:
        win = min(wins, key=lambda each: len(each.unless))
        return _Finding(win.winner, win.round, win.unless, ((win.winner or 0, win.plan),))
    return _shared_finish(state, positions)


def _shared_finish(state: State, positions: int) -> _Finding | None:
    """The draw that two players force by each reaching the winning score in this round."""

    def reaches(seat: int) -> Aim:
        return Aim(lambda chests: scoring.score_after_round(state.score, chests)[seat - 1] >= scoring.WINNING_SCORE)

    picks = _picks_left(state)
    seats = [each[0] for each in picks if reaches(each[0]).is_possible(state.chests, (each,))]
    provers = {seat: _Prover(state, seat, positions) for seat in seats if len(seats) > 1}
    for fights in (True, False):
        plans = tuple((seat, plan) for seat, each in provers.items() if (plan := each.plan(reaches(seat), fights, 0)))
        if len(plans) > 1:
            return _Finding(None, state.turn, conditions(state, state.seat, fights, state.turn), plans)
    return None


class _Prover:
    """Proves aims for one seat, in any phase of a battle."""

    def __init__(self, state: State, seat: int, positions: int) -> None:
        self._state, self._seat, self._positions = state, seat, positions
        ways = cache(OwnWays)
        self._race = cache(lambda start, fights: BattleRace(start, seat, fights, ways(start)))
        self._plans: dict[tuple[bool, int], Plan | None] = {}

    def plan(self, aim: Aim, fights: bool, round: int) -> Plan | None:
        if (fights, round) not in self._plans:
            self._plans[fights, round] = self._plan(aim, fights)
        return self._plans[fights, round]

    def _plan(self, aim: Aim, fights: bool) -> Plan | None:
        state, seat, budget = self._state, self._seat, PositionBudget(self._positions)
        if aim.is_sure(state.chests, _picks_left(state)):
            return Plan(*[_idle_move(state, seat)] * 2)

        def search(start: State) -> Plan | None:
            if start.phase is not Phase.ACT or start.turn > state.turn:
                return Plan() if aim.is_met(start.chests) else None
            race = self._race(start, fights)
            race.budget = budget
            return BattleSearch(race, aim).plan()

        try:
            return _plan_in_any_phase(state, seat, search)
        except OutOfTime:
            return None


def _plan_in_any_phase(state: State, seat: int, search: Callable[[State], Plan | None]) -> Plan | None:
    if state.phase is Phase.ACT:
        return search(state)
    if state.phase is Phase.NAME and state.seat == seat:
        for starter in filter(state.models_of, state.clockwise(seat)):
            move = Move("start", numbers=(starter,))
            if plan := search(referee.apply(state, move)):
                return Plan((move, *plan.turn), (move, *plan.line))
        return None
    return Plan() if all(map(search, _worst_sequels(state, seat))) else None


def _worst_sequels(state: State, seat: int) -> Iterator[State]:
    """States between two actions, one of which is no better for the seat than what the dice and the rivals make."""
    if state.phase in (Phase.NAME, Phase.INITIATIVE):
        for starter in filter(state.models_of, state.clockwise(1)):
            named = state._replace(phase=Phase.NAME, seat=state.clockwise(starter)[1], contest=())
            yield rounds.name_starter(named, starter)
        return
    own, after = state.models_of(seat), state
    if state.phase is Phase.TRAP:
        maces = state.chests[state.opened].first
        damage = {index: maces for index in own if in_range(state.models[index], state.opened)}
    else:
        damage = {index: state.models[index].fighter.life_left for index in own if index in _at_risk(state)}
    for index, lost in damage.items():
        # One that may fall does nothing more, but may still be in the way.
        model = state.models[index]
        falls = lost >= model.fighter.life_left
        after = after.with_model(index, model._replace(ap=0) if falls else model._replace(wounds=model.wounds + lost))
    if state.pending_move and state.fight:
        mover = state.fight.attacker
        after = after.with_model(mover, after.models[mover]._replace(at=state.pending_move.end))
    yield rounds.after_action(after)


def _at_risk(state: State) -> set[int]:
    """The models that the dice of the action under way could wound."""
    if state.phase is Phase.REPLY:
        return set(state.standing)  # the cover is not chosen yet
    covers = (shot.cover.place for shot in state.shots if shot.cover and shot.cover.kind == "model")
    return {*(state.fight[:2] if state.fight else ()), *covers, *([state.casting.target] if state.casting else ())}


def _idle_move(state: State, seat: int) -> tuple[Move, ...]:
    """A move for a seat that cannot spoil its result, if it is choosing an action."""
    if state.phase is not Phase.ACT or state.seat != seat:
        return ()
    if state.must_act and not state.activation:
        return tuple(sorted(move_sample.legal_moves(state), key=lambda move: move.verb != "walk")[:1])
    return (Move("done" if state.activation else "pass"),)


@lru_cache(maxsize=8)
def _picks_left(state: State) -> PicksLeft:
    """For every seat, the most picks that it could make, with charges counted as moves."""
    if state.pending_move and state.fight:  # paid for, so the model is where it ends or has fallen
        mover = state.fight.attacker
        state = state.with_model(mover, state.models[mover]._replace(at=state.pending_move.end))
    found = []
    for seat in state.clockwise(1):
        reaches = [Reach(state, index, fights=True) for index in state.models_of(seat)]
        picks = SeatPicks(seat, state.core, [reach.pick_costs for reach in reaches])
        found.append((seat, picks.most(tuple(PickerState(reach.ap, fresh=True) for reach in reaches))))
    return tuple(found)
