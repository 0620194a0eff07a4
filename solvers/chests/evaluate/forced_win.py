"""The next move of a proved win, for the seat to move."""

from solvers.chests.rules.movement.obstacles import gap
from solvers.chests.rules.notation import Move
from solvers.chests.rules.pieces import CHEST_DISCS
from solvers.chests.rules.state import State
from solvers.chests.solve.settled import forced_win


def winning_move(state: State) -> tuple[Move, int | None] | None:
    """A move that forces the win against all the others together, and its chest.

    The win may have a condition, which `forced_win` gives.
    """
    win = forced_win(state, state.seat)
    if not (win and win.plan.turn):
        return None
    move = win.plan.turn[0]
    picks = (each.number - 1 for each in win.plan.line if each.verb == "pick" and each.model == move.model)
    return move, next(picks, None if move.model is None else _chest_approached(state, move.model, move))


def _chest_approached(state: State, index: int, move: Move) -> int | None:
    """For a model that picks only if the rivals make it, the locked chest that it goes towards."""
    was = state.models[index]
    now = was._replace(at=move.point or was.at)
    gains = {
        n: gap(was.disc, disc) - gap(now.disc, disc) for n, disc in enumerate(CHEST_DISCS) if state.chests[n].value
    }
    return None if state.must_act else max(gains, key=gains.__getitem__, default=None)
