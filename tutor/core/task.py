"""One thing to get right on a board: a lesson's exercise, a puzzle or a drill."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, Literal

from tutor.core.renderer import Renderer
from tutor.core.results import Explanation
from tutor.core.session import Session, Step
from tutor.core.translation import Message, Translator


@dataclass(frozen=True)
class Feedback:
    """What a task says about a move. A wrong move is taken back; `steps` are what it led to, for the board to show."""

    kind: Literal["done", "continue", "wrong"]
    text: Message
    steps: tuple[Step[Any], ...] = ()


class Task(ABC):
    session: Session[Any, Any]
    done: bool = False
    renderer: Renderer[Any, Any] | None = None  # in place of the game's own, where that would give the answer away

    @abstractmethod
    def text(self, translator: Translator) -> str:
        """What the learner is asked to do."""

    def explain(self, translator: Translator) -> Explanation:
        """The task for the screen: the goal in a line or two, and the rest as details."""
        return Explanation(self.text(translator))

    @abstractmethod
    def attempt(self, move: str) -> Feedback:
        """Judge a move, and play it unless it is wrong. An illegal one raises. It may take a moment."""

    @abstractmethod
    def solution(self) -> list[str]:
        """Moves that get it right from here. The list is empty if none are found."""
