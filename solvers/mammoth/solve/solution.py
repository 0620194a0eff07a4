"""The solver's answers, and the replay through the referee that every plan must pass."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from solvers.core.budget import Budget
from solvers.core.errors import BadInput, IllegalMove
from solvers.mammoth.rules import referee
from solvers.mammoth.rules.fixed_chance import MammothChance
from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.state import ROOMS, State

END = Move("end")
StopReason = Literal["time", "cancelled", "dice", "size", "text-cards", "no-or-tools"]


@dataclass(frozen=True)
class Solution:
    status: Literal["optimal", "feasible", "impossible", "unknown"]
    turns: int | None = None  # the current one counts as 1
    escaped: int | None = None  # the total at the end
    plan: tuple[str, ...] = ()  # "end" between turns
    bound: int = 1  # proved: no win in fewer turns
    stopped: StopReason | None = None  # why a final answer is not proved
    engine: str = "cp-sat"

    @property
    def moves(self) -> int:
        return len(self.plan) - self.plan.count("end")


class WinningPlan(NamedTuple):
    """A plan that has been replayed. Plans compare as tuples, and the lesser is the better."""

    turns: int
    escaped: int
    moves: int
    plan: tuple[str, ...]


class BudgetSpent(Exception):
    """Raised to leave a search, from any depth, when its time is up."""


def check_budget(budget: Budget) -> None:
    if budget.spent:
        raise BudgetSpent


def turns_left(state: State) -> int:
    """Counting the current turn."""
    return state.rules.turn_limit - state.turn + 1


def refuse_overfull(state: State) -> None:
    """The models count up to the caps, so they would prove falsehoods about a position that breaks one."""
    caps = (("room", state.mammoths, state.rules.room_cap), ("airlock", state.dangers, state.rules.airlock_cap))
    for name, counts, cap in caps:
        for room, count in zip(ROOMS, counts, strict=True):
            if count > cap:
                raise BadInput(f"fault-mammoth-{name}-cap", room=room, count=count, limit=cap)


def replay(start: State, fixed_chance: MammothChance, moves: Iterable[Move]) -> WinningPlan:
    """Play the moves up to the win, leaving out the cards that would change nothing. Anything else is a bug."""
    state: State | None = start
    plan: list[str] = []
    for move in moves:
        if state is None or state.over:
            break
        try:
            state = fixed_chance.advance(referee.apply(state, move))
        except IllegalMove as refusal:
            if refusal.rule != "mammoth.card-effect":
                raise AssertionError(f"{move} is illegal after {plan}") from refusal
        else:
            plan.append(str(move))
    if state is None or not state.won:
        raise AssertionError(f"{plan} does not win")
    ends = state.turn - start.turn
    return WinningPlan(ends + 1, state.escaped, len(plan) - ends, tuple(plan))
