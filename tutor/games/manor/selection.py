"""What the user has selected on the board, and not yet played."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from solvers.manor.rules import notation, turn
from solvers.manor.rules.reach import OUT, SquarePath, reach
from solvers.manor.rules.state import Phase, PublicState, View

_FACES = (1, 2, 3, 4, 5, 6)


class ManorOverlay(StrEnum):
    NONE = ""
    DANGER = "danger"
    DOOR = "door"


class ManorSelection(NamedTuple):
    pawn: int = OUT
    steps: int = 0
    square: int = OUT  # one that was asked about
    overlay: ManorOverlay = ManorOverlay.NONE
    trial: tuple[str, ...] | None = None  # the moves of a first turn that is being tried, and not played

    def steps_in(self, public: PublicState) -> int:
        """The selected number of steps if it is on offer, or else the first that is."""
        offered = offered_steps(public)
        return self.steps if self.steps in offered else next(iter(offered), 0)

    def reach(self, public: PublicState) -> Mapping[int, SquarePath]:
        if public.phase is Phase.ROLL:
            return reach(public.placement, self.pawn, self.steps_in(public))
        return turn.ends(public, self.pawn, self.steps_in(public))

    def shown(self, view: View) -> View:
        """The view after the moves on trial."""
        public = view.public
        for move in self.trial or ():
            public = turn.after_pawn_move(public, notation.parse(public.board, move))
        return view._replace(public=public)


def offered_steps(public: PublicState) -> tuple[int, ...]:
    """Before the roll, any face may be tried out."""
    return _FACES if public.phase is Phase.ROLL else public.step_counts if public.phase is Phase.MOVE else ()
