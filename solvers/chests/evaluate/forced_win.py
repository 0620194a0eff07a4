"""Asks the exact lock race whether the seat to move can force a win of the game in this round."""

from solvers.chests.evaluate import next_move
from solvers.chests.rules import rounds, scoring
from solvers.chests.rules.notation import Move
from solvers.chests.rules.state import State, in_range
from solvers.chests.solve.race.definitions import RaceAction
from solvers.chests.solve.race.from_battle import race_of
from solvers.chests.solve.race.solver import solve_race
from solvers.core.budget import Budget

_POSITIONS = 1500


class PositionBudget(Budget):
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
    solution = solve_race(race_of(state), PositionBudget(_POSITIONS))
    if not (solution.action and solution.outcome and solution.outcome.result == "win"):
        return None
    if solution.action.kind == "pass":
        stop = next_move.stop_move(state)
        return (stop, None) if stop.model is None else None
    return _first_pick(state, solution.action)


def _may_win(state: State) -> bool:
    most = sum(2 for chest in state.chests if chest.value or chest.owner == state.seat)
    return state.score[state.seat - 1] + most >= scoring.WINNING_SCORE


def _first_pick(state: State, action: RaceAction) -> tuple[Move, int] | None:
    """The move that begins a race action, and its chest.

    Only models that are already in range count: the race does not see that one that walks up can block another.
    """
    acting = state.activation and state.activation.model
    # The model that is acting comes first, since it cannot act again once another begins.
    for index in sorted(rounds.ready_models(state), key=lambda other: other != acting):
        model = state.models[index]
        late = rounds.activation_of(state, index).late
        for chest, picks in enumerate(action.picks):
            meant = picks and in_range(model, chest) and action.card == (None if late else model.card)
            if meant and (move := next_move.first_legal(state, [next_move.towards_pick(state, index, chest)])):
                return move, chest
    return None
