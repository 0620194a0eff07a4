"""The bots. Each sees only its own view."""

from collections.abc import Mapping, Sequence
from random import Random

from solvers.core.game import Bot
from solvers.manor.evaluate.board_tables import FAR, tables_for
from solvers.manor.evaluate.evaluator import EVALUATOR
from solvers.manor.evaluate.medium.card_odds import card_value
from solvers.manor.evaluate.medium.turn_search import TurnSearch
from solvers.manor.rules import referee
from solvers.manor.rules.deck import springs
from solvers.manor.rules.notation import Move, format_move, unknown_verb
from solvers.manor.rules.state import Phase, View

_WON = 1000
_OVERLOOKED = 0.75
_NEAR_DOOR = 8  # within these steps of the door, leading a rival's pawn away comes before all else


def random(view: View, legal_moves: Sequence[str], rng: Random) -> str:
    return rng.choice(legal_moves)


def easy(view: View, legal_moves: Sequence[str], rng: Random) -> str:
    """Greedy: it plays the one move that gains most, by a heuristic."""
    gains = {move: greedy_gain(view, move) for move in referee.legal_moves(view)}
    most = max(gains.values())
    return format_move(view.public.board, rng.choice([move for move, gain in gains.items() if gain == most]))


def gentle(view: View, legal_moves: Sequence[str], rng: Random) -> str:
    """Like `easy`, but it overlooks most of the pawns. It goes out when it can, and harms itself only if it must."""
    overlooked = {pawn for pawn in view.public.placement.living if rng.random() < _OVERLOOKED}
    gains = {move: greedy_gain(view, move) for move in referee.legal_moves(view)}
    noticed = {
        move: gain for move, gain in gains.items() if gain >= _WON or (move.pawn not in overlooked and gain >= 0)
    }
    return format_move(view.public.board, max(noticed or gains, key=gains.__getitem__))


def strong(view: View, legal_moves: Sequence[str], rng: Random) -> str:
    """The hint's move."""
    if view.public.phase is not Phase.MOVE and len(legal_moves) == 1:  # the pawns' moves are costly to list
        return legal_moves[0]
    return EVALUATOR.analysis(view).best.moves[0]


def medium(view: View, legal_moves: Sequence[str], rng: Random) -> str:
    """It searches the whole turn, and values the results by weights that were set by judgement."""
    if len(legal_moves) == 1:
        return legal_moves[0]
    return format_move(view.public.board, TurnSearch(view).plans()[0].moves[0])


def greedy_gain(view: View, move: Move) -> float:
    """What one move seems to gain at first sight."""
    public = view.public
    match move.verb:
        case "move":
            return _race_gain(view, move) + _trap_gain(view, move)
        case "portrait":
            return -_WON if public.placement.portrait in view.mine else _WON / 2
        case "trap":
            return -_WON if public.moved[-1] in view.mine else 10 - card_value(move.card)
        case "draw":
            return 1
        case "roll" | "pass":
            return 0
    raise unknown_verb(move.verb)


def _race_gain(view: View, move: Move) -> float:
    """Reward moving the portrait's pawn towards the door if it is mine, and away if it is not."""
    placement, board = view.public.placement, view.public.board
    if move.pawn != placement.portrait:
        return 0
    before, after = (board.door_distance.get(square, FAR) for square in (placement.squares[move.pawn], move.square))
    gain = _WON if move.square == board.door else before - after
    return 2 * gain if move.pawn in view.mine else -gain * (4 if min(before, after) <= _NEAR_DOOR else 1)


def _trap_gain(view: View, move: Move) -> float:
    """Reward moving other players' pawns onto or near traps, and mine away from them."""
    board = view.public.board
    steps = tables_for(board).trap_steps
    nearer = int(steps[view.public.placement.squares[move.pawn]] - steps[move.square]) / 4
    if move.pawn in view.mine:
        return -nearer
    if not board.traps >> move.square & 1:
        return nearer
    return 30 if any(springs(card, board.kinds[move.square]) for card in view.hand) else 15


BOTS: Mapping[str, Bot[View]] = {"random": random, "gentle": gentle, "easy": easy, "medium": medium, "strong": strong}
