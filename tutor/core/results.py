"""What `hint` and `solve` return, and the forms in which the screen shows it."""

from dataclasses import dataclass
from types import SimpleNamespace
from typing import NamedTuple


@dataclass(frozen=True)
class Hint:
    """`move` and `plan`, the whole turn, come at level 3. `chance` is an estimate of winning, give or take `error`."""

    text: str
    move: str | None = None
    chance: float | None = None
    error: float | None = None
    plan: tuple[str, ...] = ()

    def __repr__(self) -> str:
        return self.text


class Answer(SimpleNamespace):
    """The fields of `solve --json`, as attributes. All answers have these four."""

    question: str
    engine: str
    status: str
    text: str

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
