"""A threat is a line of the attacker's next turn, reduced to the conditions under which it survives a defence."""

from typing import NamedTuple

from solvers.manor.solve.fast_moves import FastTurn, MoveGenerator, PawnLayout

StartAndEnd = tuple[int, int]
"""A defender's move, by its start and end."""


class Threat(NamedTuple):
    """The line still works after any defence that meets all four conditions."""

    unmoved: int  # these pawns are not moved
    keep_free: int  # no move ends on these squares
    must_move: int  # these pawns are moved
    required_moves: tuple[StartAndEnd, ...]  # these moves are made

    def holds(self, defence: FastTurn) -> bool:
        starts = ends = 0
        for start, _, end in defence:
            starts |= 1 << start
            ends |= 1 << end
        if starts & self.unmoved or ends & self.keep_free or self.must_move & ~starts:
            return False
        return not self.required_moves or {(start, end) for start, _, end in defence}.issuperset(self.required_moves)


def threat_of(generator: MoveGenerator, layout: PawnLayout, defence: FastTurn, line: FastTurn) -> Threat:
    """The threat of a line that the attacker has after a defence, which may be empty."""
    defended = now = layout.after(defence)
    pinned = keep_free = 0
    for start, steps, end in line:
        path = generator.path(now, start, steps, end)
        keep_free |= path
        # A path over chairs is legal only while the nearby pawns block every other path.
        pinned |= generator.tables.within(start, steps) if path & generator.board.chairs else 1 << start
        now = now.moved(start, end)
    pinned &= defended.occupied
    keep_free &= ~pinned
    required_moves = tuple((start, end) for start, _, end in defence if pinned >> end & 1)
    must_move = sum(1 << start for start, _, _ in defence) & (keep_free | layout.seated)
    return Threat(pinned & ~sum(1 << end for _, end in required_moves), keep_free, must_move, required_moves)
