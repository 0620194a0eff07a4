"""First moves that open a way for the other die: to a trap for a rival's pawn, or to the door for the player's own."""

from collections.abc import Iterator

from solvers.manor.evaluate.board_tables import STEP_COUNTS, tables_for
from solvers.manor.evaluate.square_tables import SHIFTS, square_tables_for
from solvers.manor.rules.board import squares_in
from solvers.manor.rules.reach import OUT, Placement, reach, reaches

_MOST_GOALS = 10  # trap squares, on a plan that has many


def clearing_moves(
    placement: Placement, mine: frozenset[int], steps: int, other: int
) -> Iterator[tuple[int, list[int]]]:
    """Each pawn that stands in the way of a move of `other` steps, with the ends for `steps` that take it out of it."""
    if len(placement.seated) > 1:
        return
    for pawn, goal in _barred_goals(placement, mine, other):
        start = placement.squares[pawn]
        near, front = 1 << start, 1 << start
        for _ in range(other):
            near |= (front := placement.board.one_step_from(front))
        for blocker, square in enumerate(placement.squares):
            may_block = blocker != pawn and square != OUT and (near >> square & 1 or blocker in placement.seated)
            if may_block and (path := reach(placement.moved(blocker, OUT), pawn, other).get(goal)):
                ends = [
                    end
                    for end in reach(placement, blocker, steps)
                    if end not in path or reaches(placement.moved(blocker, end), pawn, other, goal)
                ]
                if ends:
                    yield blocker, ends


def _barred_goals(placement: Placement, mine: frozenset[int], steps: int) -> Iterator[tuple[int, int]]:
    """The pawns and squares that these steps would bring together on an empty board, and do not now."""
    board, tables = placement.board, square_tables_for(placement.board)
    for pawn in placement.living:
        start = placement.squares[pawn]
        if pawn in mine:
            goals = [board.door] * (pawn == placement.portrait and board.door_distance.get(start, steps + 1) <= steps)
        else:
            traps = int(tables.reach[start] >> SHIFTS[STEP_COUNTS.index(steps)])
            masks = (mask for number, mask in enumerate(tables_for(board).traps) if traps >> number & 1)
            goals = [goal for mask in masks if mask.bit_count() <= _MOST_GOALS for goal in squares_in(mask)]
        yield from ((pawn, goal) for goal in goals if goal not in reach(placement, pawn, steps))
