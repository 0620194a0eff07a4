"""What the searches of the two-turn question share."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from solvers.core.budget import Budget
from solvers.manor.rules.question import Roll
from solvers.manor.solve.fast_moves import FastTurn, MoveGenerator
from solvers.manor.solve.one_turn import LineFinder


class TrapSearchStopped(Exception):
    """The search ran out of time, or was cancelled."""


class TwoTurnRefutation(NamedTuple):
    """After this roll and defence, the attacker's next roll has no line."""

    roll: Roll
    defence: FastTurn
    next_roll: Roll


@dataclass(frozen=True)
class TwoTurnContext:
    """One two-turn question: its move generator, its line finder, the rolls to consider, and its budget."""

    generator: MoveGenerator
    finder: LineFinder
    exit_mask: int  # the door's mask, or 0 if the portrait is the attacker's and leaving is no defence
    defender_rolls: tuple[Roll, ...]
    next_rolls: tuple[Roll, ...]
    budget: Budget

    @property
    def defence_squares(self) -> int:
        """The squares on which a defence may end a move."""
        return ~self.generator.door | self.exit_mask

    @property
    def why_stopped(self) -> Literal["time", "cancelled"]:
        return "cancelled" if self.budget.cancelled else "time"

    def check_budget(self) -> None:
        if self.budget.spent:
            raise TrapSearchStopped
