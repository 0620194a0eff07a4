"""One thing to get right on a board: an exercise, or a missed position to try again."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, Literal

from tutor.games.presenter import Presenter
from tutor.locale import Phrase, Words
from tutor.session import Session, Step


@dataclass(frozen=True)
class Verdict:
    """A wrong move is not kept. `steps` are what it led to, for the board to show."""

    kind: Literal["done", "on", "wrong"]
    text: Phrase
    steps: tuple[Step[Any], ...] = ()


class Task(ABC):
    presenter: Presenter[Any, Any]
    session: Session[Any, Any]
    done: bool = False

    @abstractmethod
    def text(self, words: Words) -> str: ...

    @abstractmethod
    def attempt(self, move: str) -> Verdict:
        """Judge a move, and play it unless it is wrong. An illegal one raises. It may take a moment."""

    @abstractmethod
    def way(self) -> list[str]:
        """Moves that get it right from here; none if no way is found."""
