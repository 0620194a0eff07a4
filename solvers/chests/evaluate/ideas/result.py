"""A turn's result: the table once its moves are made, before any die is rolled."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

from solvers.chests.evaluate.ideas import picks
from solvers.chests.evaluate.ideas.picks import PickCount
from solvers.chests.rules import notation, referee, rounds
from solvers.chests.rules.combat import CombatCard
from solvers.chests.rules.game import GAME
from solvers.chests.rules.notation import Move
from solvers.chests.rules.state import Phase, State

_AT_REST = (Phase.ACT, Phase.NAME, Phase.INITIATIVE, Phase.OVER)


class Result:
    """`states` are the view, and then the referee's state after each move."""

    def __init__(self, moves: Sequence[Move], states: Sequence[State]) -> None:
        self.moves, self.states = tuple(moves), tuple(states)
        self.view, self.end, self.seat = states[0], states[-1], states[0].decider

    @cached_property
    def after(self) -> State:
        """The next state in which somebody acts, if the dice hurt nobody and stop no move."""
        end = self.end
        if not self.view.chests or end.phase in _AT_REST:
            return end
        if end.pending_move and end.fight:
            mover = end.fight.attacker
            end = end.with_model(mover, end.models[mover]._replace(at=end.pending_move.end))
        return rounds.after_action(end)

    @property
    def ends_round(self) -> bool:
        return bool(self.after.ending) or self.after.turn > self.view.turn

    @property
    def leaves_fight(self) -> bool:
        """Whether its last move waits for a roll to get away from a foe."""
        return self.view.phase is Phase.ACT and self.end.pending_move is not None

    @cached_property
    def picks_left(self) -> PickCount:
        return PickCount(self.after, self.seat, {}) if self.ends_round else picks.this_round(self.after, self.seat)

    @cached_property
    def picks_next(self) -> PickCount:
        return picks.next_round(self.after, self.seat)

    @cached_property
    def locked(self) -> list[int]:
        """The chests that were locked before the turn."""
        return [number for number, chest in enumerate(self.view.chests) if chest.value]

    @property
    def goes_on(self) -> bool:
        """Whether the activation is still under way, with no die to roll."""
        return self.end.phase is Phase.ACT and self.end.activation is not None

    def stopped(self) -> "Result":
        return self.then(Move("done")) if self.goes_on else self

    def then(self, move: Move, state: State | None = None) -> "Result":
        """With one more move. The referee plays it, unless the state after it is given."""
        return Result((*self.moves, move), (*self.states, state or _applied(self.end, move)))


@lru_cache(maxsize=64)
def result_of(view: State, moves: tuple[str, ...]) -> Result:
    result = Result((), (view,))
    for text in moves:
        result = result.then(notation.parse(result.end, GAME.normalize_move(result.end, text)))
    return result


def _applied(state: State, move: Move) -> State:
    """A defender's view lacks the attacker's card, so its own card is only paid for."""
    if state.phase is Phase.DEFEND and state.fight:
        defender = state.models[state.fight.defender]
        cost = move.word != CombatCard.INACTIVE
        return state.with_model(state.fight.defender, defender._replace(ap=defender.ap - cost))
    if state.phase is Phase.ATTACK:
        return state
    return referee.apply(state, move)
