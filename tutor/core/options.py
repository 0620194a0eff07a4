"""The fields of a form, as a game describes them. tutor.ui draws them."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Literal, NamedTuple

from solvers.core.files import decode, parse_document
from solvers.core.game import Document
from tutor.core.translation import Translator


class Quantity(NamedTuple):
    """How many are taken of one thing that a file lists."""

    label: str
    taken: int
    allowed: range
    changed_to: Callable[[int], Document]  # the option's value with another number


@dataclass(frozen=True)
class Option:
    """One field. Its label is the message `option-<game>-<name>`, and `wording` gives the label of each choice.

    A choice of the kind "pieces" is a list of ids, shown by the pieces' names. `wording` is then for the empty choice.
    A field of the kind "order" has a list for each place, labelled by the message `option-<game>-<name>-place`. Its
    value is a choice or `default` for each place, or just `default` if no place has a choice.
    A field of the kind "file" takes an upload. It may have `choices` too, and `wording` also names the file's content.
    """

    name: str
    kind: Literal["choice", "pieces", "number", "flag", "several", "order", "file"]
    default: Any = None
    choices: Sequence[Any] = ()
    wording: Callable[[Any, Translator], str] = lambda choice, _: str(choice)
    _: KW_ONLY
    seat: int = 0  # if not 0, the field is shown only while that seat is taken
    error_key: str = ""  # the place that a refusal names for this field, if that is not its name
    # The option's value, from a file's content and name.
    read: Callable[[bytes, str], Document] = lambda content, _: parse_document(decode(content))
    recognizes: Callable[[str], bool] = lambda _: False  # whether a text looks like such a file, even a faulty one
    remarks: Callable[[Any, Translator], Sequence[str]] = lambda *_: ()  # what to tell the player about a file's value
    quantities: Callable[[Any, Translator], Sequence[Quantity]] = lambda *_: ()  # what they may change in it
