"""The way to the door."""

import networkx as nx

from solvers.manor import turn
from solvers.manor.board import squares_in
from solvers.manor.reach import OUT, Floor, Path
from solvers.manor.state import Public


def way_out(floor: Floor, pawn: int) -> Path:
    """A shortest path to the door as things stand: round the other pawns, and over chairs only if it must."""
    board, start = floor.board, floor.squares[pawn]
    for blocked in (floor.occupied | board.chairs, floor.occupied):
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


def gets_out(public: Public) -> bool:
    """Whether the dice that are left can take the portrait's pawn out, at once or after another pawn's move."""
    heir, board = public.floor.portrait, public.board
    if heir == OUT or board.door_distance.get(public.floor.squares[heir], 99) > max(public.counts, default=0):
        return False
    if any(board.door in turn.ends(public, heir, steps) for steps in public.counts):
        return True
    return len(public.dice) == 2 and any(gets_out(turn.walked(public, move)) for move in turn.pawn_moves(public))
