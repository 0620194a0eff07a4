"""What a board shows at one moment. It holds only what the viewer may see, since all of it reaches the browser."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tutor.core.drawing import Picture
from tutor.core.renderer import Scene

Tone = Literal["info", "hint", "trial", "answer", "search", "success", "refusal", "remark", "warning"]


class Notice(NamedTuple):
    """What the tutor says."""

    text: str = ""
    tone: Tone = "remark"
    details: str = ""
    rule: str = ""  # the id of the one that a refused move breaks
    seconds: float = 0  # if not 0, it has a progress bar that fills in this time
    number: int = 0  # counts the notices, so that a screen reader announces a repeated one again


class Frame(NamedTuple):
    """One picture of an animation."""

    picture: Picture
    prompt: str
    pause: int  # milliseconds


@dataclass(frozen=True)
class Change:
    """How the position changed since the last state. It is shown once, and a reloaded page does without it."""

    news: Sequence[str]  # for a screen reader
    frames: Sequence[Frame] = ()
    follows: bool = False  # by further steps, and not by an undo or a new game


@dataclass(frozen=True)
class ScreenState:
    revision: int  # changes whenever the position or the selection does
    scene: Scene
    notice: Notice
    marks: Sequence[str]  # the keys that a hint points at
    is_preview: bool  # the picture is not the position: it is an earlier one, a slide or a what-if
    cover: str  # the text over the board while the screen is passed to the next person
    change: Change | None = field(default=None, compare=False)
    takes_focus: bool = field(default=False, compare=False)
