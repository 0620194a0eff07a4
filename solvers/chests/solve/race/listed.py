"""The race of a position that lists its pickers with the `race` key. It means the same under either core."""

from solvers.chests.rules.pieces import Picker
from solvers.chests.rules.state import State
from solvers.chests.solve.race.definitions import Race


def listed_race(state: State, pickers: tuple[Picker, ...]) -> Race:
    """The pickers replace the models."""
    active = state.models[state.activation.model].card if state.activation and not state.activation.late else None
    return Race(state.players, state.chests, state.score, state.seat, pickers, state.passes, state.must_act, active)
