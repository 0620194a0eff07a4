"""What a board shows at one moment. It holds only what the viewer may see, since all of it reaches the browser."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tutor.core.drawing import Picture
from tutor.core.renderer import Scene

Tone = Literal["", "info", "hint", "answer", "search", "success", "refusal", "remark"]


class Notice(NamedTuple):
    """What the tutor says."""

    text: str = ""
    tone: Tone = ""
    seconds: float = 0  # if not 0, it has a progress bar that fills in this time
    number: int = 0  # counts the notices, so that a screen reader announces a repeated one again


class Frame(NamedTuple):
    """One picture of an animation."""

    picture: Picture
    prompt: str
    pause: int  # milliseconds


@dataclass(frozen=True)
class Content:
    """A scene, with the texts around it."""

    scene: Scene
    log: Sequence[str]
    text: str  # the position in words
    labels: Mapping[str, str]
    marks: Sequence[str] = ()  # keys to point at, when no hint does


@dataclass(frozen=True)
class Change:
    """How the position changed since the last state. It is shown once, and a reloaded page does without it."""

    news: Sequence[str]  # for a screen reader
    frames: Sequence[Frame] = ()
    follows: bool = False  # by further steps, and not by an undo or a new game


@dataclass(frozen=True)
class ScreenState:
    revision: int  # changes whenever a click would mean something else
    lang: str
    content: Content
    notice: Notice
    marks: Sequence[str]  # the keys that a hint points at
    is_preview: bool  # the picture is a step of a plan, or a what-if
    cover: str  # the text over the board while the screen is passed to the next person
    change: Change | None = field(default=None, compare=False)
    takes_focus: bool = field(default=False, compare=False)
