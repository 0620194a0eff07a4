"""What `hint` and `solve` return."""

from dataclasses import dataclass
from types import SimpleNamespace


@dataclass(frozen=True)
class Hint:
    """`move` comes at level 3. `chance` is an estimate of winning, give or take `error`."""

    text: str
    move: str | None = None
    chance: float | None = None
    error: float | None = None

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
