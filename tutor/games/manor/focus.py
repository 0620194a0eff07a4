"""What the user has picked on the board. It travels to the browser and back as a string."""

import json
from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from solvers.manor import notation, turn
from solvers.manor.reach import OUT, Path, reach
from solvers.manor.state import Phase, Public, View

_FACES = (1, 2, 3, 4, 5, 6)


class Overlay(StrEnum):
    NONE = ""
    DANGER = "danger"
    DOOR = "door"


class Focus(NamedTuple):
    pawn: int = OUT
    steps: int = 0
    square: int = OUT  # one that was asked about
    overlay: Overlay = Overlay.NONE
    trial: tuple[str, ...] | None = None  # the moves of a first turn that is being tried, and not played

    def __str__(self) -> str:
        return "" if self == Focus() else json.dumps(self, separators=(",", ":"))

    def count(self, public: Public) -> int:
        """The number of steps that is picked."""
        offered = counts(public)
        return self.steps if self.steps in offered else next(iter(offered), 0)

    def reach(self, public: Public) -> Mapping[int, Path]:
        if public.phase is Phase.ROLL:
            return reach(public.floor, self.pawn, self.count(public))
        return turn.ends(public, self.pawn, self.count(public))

    def shown(self, view: View) -> View:
        """The view after the moves on trial."""
        public = view.public
        for move in self.trial or ():
            public = turn.walked(public, notation.parse(public.board, move))
        return view._replace(public=public)


def read(text: str) -> Focus:
    if not text:
        return Focus()
    pawn, steps, square, overlay, trial = json.loads(text)
    return Focus(pawn, steps, square, Overlay(overlay), None if trial is None else tuple(trial))


def counts(public: Public) -> tuple[int, ...]:
    """Before the roll, any face may be tried out."""
    return _FACES if public.phase is Phase.ROLL else public.counts if public.phase is Phase.MOVE else ()
