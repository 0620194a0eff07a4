"""Plans with open dice: a direct search finds a first one, and CP-SAT finds and proves the best."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solvers.mammoth.fate import Fate
from solvers.mammoth.planning.solution import Solution
from solvers.mammoth.planning.solving import solve
from solvers.mammoth.state import State

if TYPE_CHECKING:
    from solvers.mammoth.planning.slots import PlanModel

__all__ = ["Solution", "model", "solve"]


def model(state: State, fate: Fate, turns: int) -> PlanModel:
    """The readable CP-SAT model of a win within `turns` turns, to add to and solve."""
    from solvers.mammoth.planning.slots import PlanModel  # loads OR-Tools

    return PlanModel(state, fate, turns)
