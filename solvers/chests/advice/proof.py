"""The exact lock race, asked whether this round can be made to win the game."""

from solvers.chests import rounds, scoring
from solvers.chests.advice import steps
from solvers.chests.lockrace import race_of
from solvers.chests.notation import Move
from solvers.chests.race import Action, solve_race
from solvers.chests.state import State, in_range
from solvers.core.budget import Budget

_POSITIONS = 1500


class Effort(Budget):
    """A budget of positions instead of seconds, so that a game repeats on any machine."""

    def __init__(self, positions: int) -> None:
        super().__init__()
        self._left = positions

    @property
    def spent(self) -> bool:
        self._left -= 1
        return self._left < 0


def winning_move(state: State) -> tuple[Move, int | None] | None:
    """A move that forces the win against all the others together, and its chest."""
    if not _may_win(state):
        return None
    verdict = solve_race(race_of(state), Effort(_POSITIONS))
    if not (verdict.action and verdict.outcome and verdict.outcome.result == "win"):
        return None
    if verdict.action.kind == "pass":
        stop = steps.stop(state)
        return (stop, None) if stop.model is None else None
    return _first_pick(state, verdict.action)


def _may_win(state: State) -> bool:
    most = sum(2 for chest in state.chests if chest.value or chest.owner == state.seat)
    return state.score[state.seat - 1] + most >= scoring.GOAL


def _first_pick(state: State, action: Action) -> tuple[Move, int] | None:
    """Only for models that are at their chests: the race does not see that one that walks up can block another."""
    acting = state.activation and state.activation.model
    # The model that is acting comes first, since its go is over once another begins.
    for index in sorted(rounds.ready(state), key=lambda other: other != acting):
        model = state.models[index]
        late = rounds.activation_of(state, index).late
        for chest, picks in enumerate(action.picks):
            meant = picks and in_range(model, chest) and action.card == (None if late else model.card)
            if meant and (move := steps.first_legal(state, [steps.next_step(state, index, chest)])):
                return move, chest
    return None
