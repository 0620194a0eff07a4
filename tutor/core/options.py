"""The fields of a form, as a game describes them. The widgets are made in tutor.ui."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from tutor.core.translation import Translator


@dataclass(frozen=True)
class Option:
    """One field. Its label is the message `option-<game>-<name>`, and `wording` gives the label of each choice.

    A choice of the kind "pieces" is a list of ids, shown by the pieces' names. `wording` is then for the empty choice.
    """

    name: str
    kind: Literal["choice", "pieces", "number", "flag", "several", "file"]
    default: Any = None
    choices: Sequence[Any] = ()
    wording: Callable[[Any, Translator], str] = lambda choice, _: str(choice)
