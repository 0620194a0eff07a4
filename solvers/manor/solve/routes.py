"""The shortest path to the door, and whether this turn's dice can take a pawn out."""

import networkx as nx

from solvers.manor.rules import turn
from solvers.manor.rules.board import squares_in
from solvers.manor.rules.reach import OUT, Placement, SquarePath
from solvers.manor.rules.state import PublicState


def path_to_door(placement: Placement, pawn: int) -> SquarePath:
    """A shortest path to the door as things stand: round the other pawns, and over chairs only if it must."""
    board, start = placement.board, placement.squares[pawn]
    for blocked in (placement.occupied | board.chairs, placement.occupied):
        free = nx.restricted_view(
            board.graph, [board.names[square] for square in squares_in(blocked & ~(1 << start))], []
        )
        try:
            return tuple(
                board.index[name] for name in nx.shortest_path(free, board.names[start], board.names[board.door])[1:]
            )
        except nx.NetworkXNoPath:
            continue
    return ()


def can_exit_this_turn(public: PublicState) -> bool:
    """Whether the dice that are left can take the portrait's pawn out, at once or after another pawn's move."""
    heir, board = public.placement.portrait, public.board
    if heir == OUT or board.door_distance.get(public.placement.squares[heir], 99) > max(public.step_counts, default=0):
        return False
    if any(board.door in turn.ends(public, heir, steps) for steps in public.step_counts):
        return True
    return len(public.dice) == 2 and any(
        can_exit_this_turn(turn.after_pawn_move(public, move)) for move in turn.pawn_moves(public)
    )
