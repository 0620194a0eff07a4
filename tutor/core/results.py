"""What `hint` and `solve` return, and the forms in which the screen shows it."""

from collections.abc import Callable
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any, NamedTuple


@dataclass(frozen=True)
class Reason:
    """`idea` is an id, and `text` a sentence."""

    idea: str
    text: str


@dataclass(frozen=True)
class Hint:
    """`chance` is an estimate of winning, give or take `error`, and `idea` an idea's id.

    `move`, `plan`, which is the whole turn, and `reasons` come at level 3.
    """

    text: str
    move: str | None = None
    chance: float | None = None
    error: float | None = None
    plan: tuple[str, ...] = ()
    idea: str | None = None
    reasons: tuple[Reason, ...] = ()

    def __repr__(self) -> str:
        return self.text


class Fact(SimpleNamespace):
    """Something proved about an answer. Its `kind` decides what other attributes it has."""

    kind: str
    text: str

    def __repr__(self) -> str:
        return self.text


class Answer(SimpleNamespace):
    """The fields of `solve --json`, as attributes. All answers have these four."""

    __slots__ = ("_why",)  # a slot stays out of `vars`, which holds the fields
    _why: list[Fact] | Callable[[], list[Fact]]

    question: str
    engine: str
    status: str
    text: str

    @property
    def why(self) -> list[Fact]:
        """The proved facts that explain the answer. They are searched for when this is first read."""
        why = getattr(self, "_why", [])
        self._why = facts = why() if callable(why) else why
        return facts

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy or a pickle takes the facts, and not the search for them."""
        return type(self), (), (vars(self), {"_why": self.why})

    def __repr__(self) -> str:
        return self.text


class Explanation(NamedTuple):
    """What the screen says: the point, and behind a "details" control the method, the errors and the assumptions."""

    text: str
    details: str = ""


class PlanStep(NamedTuple):
    """A move that the player is advised to make."""

    move: str  # in its standard spelling
    text: str
    heading: str = ""  # over this step and those after it, such as "Turn 3"
