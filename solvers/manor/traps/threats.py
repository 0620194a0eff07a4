"""A threat is a line of the next turn, reduced to what a defence has to leave alone for it to work."""

from typing import NamedTuple

from solvers.manor.traps.moves import Layout, Mover, Turn

Shift = tuple[int, int]
"""A defender's move, by its start and end."""


class Threat(NamedTuple):
    """It holds after any defence that meets all four conditions."""

    still: int  # these pawns are not moved
    clear: int  # no move ends on these squares
    gone: int  # these pawns are moved
    shifts: tuple[Shift, ...]  # these moves are made

    def holds(self, defence: Turn) -> bool:
        starts = ends = 0
        for start, _, end in defence:
            starts |= 1 << start
            ends |= 1 << end
        if starts & self.still or ends & self.clear or self.gone & ~starts:
            return False
        return not self.shifts or {(start, end) for start, _, end in defence}.issuperset(self.shifts)


def threat_of(mover: Mover, layout: Layout, defence: Turn, line: Turn) -> Threat:
    """The threat of a line that the attacker has after a defence, which may be empty."""
    defended = now = layout.after(defence)
    pinned = clear = 0
    for start, steps, end in line:
        path = mover.path(now, start, steps, end)
        clear |= path
        # A way over the chairs is open only while the pawns around keep every other way shut.
        pinned |= mover.walks.ball(start, steps) if path & mover.board.chairs else 1 << start
        now = now.moved(start, end)
    pinned &= defended.occupied
    clear &= ~pinned
    shifts = tuple((start, end) for start, _, end in defence if pinned >> end & 1)
    gone = sum(1 << start for start, _, _ in defence) & (clear | layout.seated)
    return Threat(pinned & ~sum(1 << end for _, end in shifts), clear, gone, shifts)
