"""One thing to get right on a board: an exercise, or a missed position to try again."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, Literal

from tutor.core.presenter import Presenter
from tutor.core.session import Session, Step
from tutor.core.translation import Message, Translator


@dataclass(frozen=True)
class Feedback:
    """A wrong move is not kept. `steps` are what it led to, for the board to show."""

    kind: Literal["done", "on", "wrong"]
    text: Message
    steps: tuple[Step[Any], ...] = ()


class Task(ABC):
    presenter: Presenter[Any, Any]
    session: Session[Any, Any]
    done: bool = False

    @abstractmethod
    def text(self, translator: Translator) -> str: ...

    @abstractmethod
    def attempt(self, move: str) -> Feedback:
        """Judge a move, and play it unless it is wrong. An illegal one raises. It may take a moment."""

    @abstractmethod
    def solution(self) -> list[str]:
        """Moves that get it right from here; none if no way is found."""
