"""One thing to get right on a board: a lesson's exercise, a puzzle or a drill."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from tutor.core.renderer import Renderer
from tutor.core.results import Explanation
from tutor.core.session import Session, Step
from tutor.core.translation import Message, Translator
from tutor.core.wording import Wording


@dataclass(frozen=True)
class Feedback:
    """What a task says about a move. A wrong move is taken back; `steps` are what it led to, for the board to show."""

    kind: Literal["done", "continue", "wrong"]
    text: Message
    steps: tuple[Step[Any], ...] = ()
    cause: Message | None = None  # in a puzzle: why a wrong move fails, and nothing else


class Task(ABC):
    session: Session[Any, Any]
    done: bool = False
    renderer: Renderer[Any, Any] | None = None  # in place of the game's own, where that would give the answer away
    wording: Wording[Any] | None = None  # likewise, where the answers are not moves of the game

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


class PuzzleTask(Task):
    """A puzzle being played. It can also list its tries, which grades it, and say why a move works."""

    @abstractmethod
    def tries(self) -> list[str]:
        """The moves that the puzzle allows now, the most natural first. On an open table they are a sample."""

    @abstractmethod
    def right_tries(self) -> Collection[str]:
        """Those that keep the goal within reach."""

    @abstractmethod
    def note(self, move: str, translator: Translator) -> str:
        """Why a right move works, before it is played."""


def refuted(cause: Message, steps: Sequence[Step[Any]] = ()) -> Feedback:
    """A puzzle's answer to a wrong move."""
    return Feedback("wrong", lambda each: each("puzzle-taken-back", cause=cause(each)), tuple(steps), cause)
