"""What the searches of the two-turn question share."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from solvers.core.budget import Budget
from solvers.manor.question import Roll
from solvers.manor.traps.lines import Lines
from solvers.manor.traps.moves import Mover, Turn


class Stopped(Exception):
    """The budget is spent."""


class Refutation(NamedTuple):
    """After this roll and defence, the attacker's next roll has no line."""

    roll: Roll
    defence: Turn
    next_roll: Roll


@dataclass(frozen=True)
class Duel:
    mover: Mover
    lines: Lines
    exit: int  # the door's mask, or 0 if the portrait is the attacker's and leaving is no defence
    defender_rolls: tuple[Roll, ...]
    next_rolls: tuple[Roll, ...]
    budget: Budget

    @property
    def defensible(self) -> int:
        """The squares on which a defence may end a move."""
        return ~self.mover.door | self.exit

    @property
    def why_stopped(self) -> Literal["time", "cancelled"]:
        return "cancelled" if self.budget.cancelled else "time"

    def check(self) -> None:
        if self.budget.spent:
            raise Stopped
