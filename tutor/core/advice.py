"""The interface behind Solve. A solver finds facts first, and words them only when they are shown."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from solvers.core.budget import Budget
from solvers.core.game import Document, StartingPoint, State, View
from tutor.core.actions import Selection
from tutor.core.drawing import Picture
from tutor.core.options import Option
from tutor.core.results import Answer, Explanation, Fact, PlanStep
from tutor.core.session import Session, Step
from tutor.core.translation import Translator

Solution = TypeVar("Solution")


@dataclass(frozen=True)
class SolveRequest(Generic[State, View]):
    """What a solver is given. Only one that `sees_coming_chance` may read `state`, `steps` and the fixed chance."""

    view: View
    state: State
    start: StartingPoint[State]
    arguments: Document  # those of `solve(...)`, or the fields of the follow-up form
    steps: Sequence[Step[State]] = ()  # those that led to `state`

    @classmethod
    def of(cls, session: Session[State, View], arguments: Document) -> "SolveRequest[State, View]":
        with session.lock:
            return cls(session.view, session.state, session.setup.start, arguments, tuple(session.steps))


@dataclass(frozen=True)
class Slide:
    """A picture that the board shows in place of the position."""

    picture: Picture
    caption: str


class Why(NamedTuple):
    """What has been proved about a solution, ready to be worded in any language."""

    facts: Callable[[Translator], list[Fact]] = lambda _: []
    slides: Callable[[Translator], Sequence[Slide]] = lambda _: ()


@dataclass(frozen=True)
class FollowUp(Generic[View, Selection]):
    """A second question that is offered after Solve. The user may also answer it with moves of their own."""

    options: Sequence[Option]
    is_offered: Callable[[View], bool]
    trial_selection: Selection  # the selection in which the user's own moves are noted, and not played
    trial_arguments: Callable[[View, Selection], Document | None]  # for the solver, once those moves are complete


class Solver(ABC, Generic[State, View, Solution]):
    """Gives the exact answer for a position."""

    sees_coming_chance = False  # if so, a game in which it is used is marked as helped
    follow_up: FollowUp[View, Any] | None = None

    @abstractmethod
    def solve(
        self, request: SolveRequest[State, View], budget: Budget, report: Callable[[Solution], None] | None
    ) -> Solution:
        """Search within the budget. `report` is given the best solution so far, from time to time."""

    @abstractmethod
    def answer(self, solution: Solution, translator: Translator) -> Answer:
        """The solution's public fields, and its text."""

    def explain(self, request: SolveRequest[State, View], solution: Solution, translator: Translator) -> Explanation:
        """The answer for the screen. It stands over the `plan`, so it need not list the moves."""
        return Explanation(self.answer(solution, translator).text)

    def plan(
        self, request: SolveRequest[State, View], solution: Solution, translator: Translator
    ) -> Sequence[PlanStep]:
        """The moves of the player to move, for as long as the solution holds whatever the rivals do."""
        return ()

    def slides(self, request: SolveRequest[State, View], solution: Solution, translator: Translator) -> Sequence[Slide]:
        """Pictures of how the solution goes on, to look through on the board."""
        return ()

    def has_why(self, solution: Solution) -> bool:
        """Whether the screen should offer `why`."""
        return False

    def why(self, request: SolveRequest[State, View], solution: Solution, budget: Budget) -> Why:
        """Prove the facts that explain a solution. Those that the budget does not allow are left out."""
        return Why()
