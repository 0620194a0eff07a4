"""The turn that a learner is drawn to: the `easy` bot's, if it overlooks the point of the best turn."""

from solvers.manor.evaluate.board_tables import ends_to_try
from solvers.manor.evaluate.bots import greedy_gain
from solvers.manor.evaluate.ideas.result import Moves, TurnResult
from solvers.manor.evaluate.plays import DRAW_CARD, PASS, SWAP
from solvers.manor.rules import turn
from solvers.manor.rules.notation import Move
from solvers.manor.rules.reach import OUT, reach
from solvers.manor.rules.state import Phase


def learners_turn(best: TurnResult) -> Moves:
    """As far as its first draw or new portrait. It is empty unless pawns are to be moved."""
    view, start = best.view, TurnResult.before(best.view)
    public = view.public
    if public.phase is not Phase.MOVE:
        return ()
    if turn.can_swap(public) and not best.has_swapped and public.placement.portrait not in view.mine:
        return (SWAP,)
    chief = best.exit or next(iter(best.kills or [walk for walk in best.walks if walk.draws][-1:]), None)
    overlooked = chief.pawn if chief else OUT
    if not (first := _greediest(start, overlooked)):
        return ()
    second = () if start.after(*first).is_over else _greediest(start.after(*first), overlooked)
    if not _needs_chance(start, first):
        return first + second
    # The search would finish the turn better than the learner does, so the other die goes first if it can.
    can_reorder = second and not _needs_chance(start, second) and _is_legal(start, second[0])
    return second + first if can_reorder and _is_legal(start.after(*second), first[0]) else first


def _greediest(result: TurnResult, overlooked: int) -> Moves:
    """The overlooked pawn may move, but neither onto a trap nor out of the door."""
    view, placement, board = result.view, result.placement, result.placement.board
    now = view._replace(public=view.public._replace(placement=placement), hand=result.position.hand)
    special = board.traps | 1 << board.door
    moves = [
        Move("move", pawn, steps, end)
        for steps in result.step_counts
        for pawn in result.free_pawns
        for end in ends_to_try(board, reach(placement, pawn, steps))
        if pawn != overlooked or not special >> end & 1
    ]
    if not moves:
        return ()
    move = max(moves, key=lambda each: greedy_gain(now, each))
    play = result.plays(move)[0]
    return (move, PASS) if move.pawn in view.mine and play[-1].verb == "trap" else play


def _needs_chance(start: TurnResult, play: Moves) -> bool:
    return DRAW_CARD in play or (play[-1].verb == "trap" and play[0].pawn == start.placement.portrait)


def _is_legal(result: TurnResult, move: Move) -> bool:
    return not result.is_over and move.square in reach(result.placement, move.pawn, move.steps)
