"""Players that see only the view."""

from collections.abc import Mapping, Sequence
from random import Random

from solvers.core.game import Bot
from solvers.manor import rules
from solvers.manor.advice.cards import worth
from solvers.manor.advice.ground import FAR, ground
from solvers.manor.advice.search import Search
from solvers.manor.notation import Move, written
from solvers.manor.pieces import springs
from solvers.manor.state import View

_WON = 1000
_ALARM = 8  # steps from the door at which a stranger's pawn is led away before anything else is tried


def random(view: View, legal_moves: Sequence[str], rng: Random) -> str:
    return rng.choice(legal_moves)


def easy(view: View, legal_moves: Sequence[str], rng: Random) -> str:
    """Greedy: the one move that gains most, by a rule of thumb."""
    gains = {move: _gain(view, move) for move in rules.legal_moves(view)}
    most = max(gains.values())
    return written(view.public.board, rng.choice([move for move, gain in gains.items() if gain == most]))


def strong(view: View, legal_moves: Sequence[str], rng: Random) -> str:
    """The first move of the best turn that the hint's search finds."""
    if len(legal_moves) == 1:
        return legal_moves[0]
    return written(view.public.board, Search(view).plans()[0].moves[0])


def _gain(view: View, move: Move) -> float:
    public = view.public
    match move.verb:
        case "move":
            return _race_gain(view, move) + _trap_gain(view, move)
        case "portrait":
            return -_WON if public.floor.portrait in view.mine else _WON / 2
        case "trap":
            return -_WON if public.moved[-1] in view.mine else 10 - worth(move.card)
        case _:
            return move.verb == "draw"


def _race_gain(view: View, move: Move) -> float:
    """Walk my portrait's pawn to the door, and a stranger's away from it."""
    floor, board = view.public.floor, view.public.board
    if move.pawn != floor.portrait:
        return 0
    before, after = (board.door_distance.get(square, FAR) for square in (floor.squares[move.pawn], move.square))
    gain = _WON if move.square == board.door else before - after
    return 2 * gain if move.pawn in view.mine else -gain * (4 if min(before, after) <= _ALARM else 1)


def _trap_gain(view: View, move: Move) -> float:
    """Put the others' pawns on traps or near them, and take mine away."""
    board = view.public.board
    steps = ground(board).trap_steps
    nearer = int(steps[view.public.floor.squares[move.pawn]] - steps[move.square]) / 4
    if move.pawn in view.mine:
        return -nearer
    if not board.traps >> move.square & 1:
        return nearer
    return 30 if any(springs(card, board.kinds[move.square]) for card in view.hand) else 15


BOTS: Mapping[str, Bot[View]] = {"random": random, "easy": easy, "strong": strong}
