"""Names as people type them: in any case, with or without accents, with stray spaces."""

import difflib
import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping

from solvers.core.errors import BadInput

LANGUAGE_SPELLINGS = {"en": "en", "english": "en", "anglais": "en", "fr": "fr", "francais": "fr", "french": "fr"}

_SHOWN = 40
_LIKENESS = 0.7  # by difflib's ratio: one slip in four letters
_FEW_NAMES = 6  # so few are listed even beside a suggestion
_MOST_LISTED = 50  # of more, only the first few are shown
_LONGEST = 500  # No name or move is longer, and normalising accents can take quadratic time.


def fold(text: str) -> str:
    """The form in which two spellings of one name are equal."""
    text = " ".join(text.split())
    if (text.isascii() and text.isprintable()) or len(text) > _LONGEST:
        return text.casefold()
    letters = unicodedata.normalize("NFKD", text.replace("’", "'"))
    return " ".join("".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf", "Cc")).casefold().split())


def tidy_name(text: str) -> str:
    """A name to show: on one line, with its accents composed."""
    text = " ".join(text.split())
    return unicodedata.normalize("NFC", text) if len(text) <= 2 * _LONGEST else text


def without_controls(text: str) -> str:
    """Text that cannot give orders to a terminal."""
    return re.sub(r"\x1b\[[\d;]*m|[\x00-\x1f\x7f-\x9f]", "", text)


def printable(text: str) -> str:
    return "".join(c if c.isprintable() else "?" for c in text)


def short_text(value: object) -> str:
    """A user's value, short and printable enough for a message."""
    if isinstance(value, int) and value.bit_length() > 256:
        return "…"
    try:
        text = printable(str(value)[: _SHOWN + 1])
    except (ValueError, RecursionError):  # it holds such a number, or is nested too deep to print
        return "…"
    return text if len(text) <= _SHOWN else text[:_SHOWN] + "…"


def nearest(text: str, names: Iterable[str]) -> str:
    """The name that `text` is a slip for, or "" if none is that near. Swapped letters count as a slip."""
    typed, known = fold(text[:_SHOWN]), list(names)
    swapped = (name for name in known if sorted(name) == sorted(typed))
    return next(iter(difflib.get_close_matches(typed, known, n=1, cutoff=_LIKENESS) or swapped), "")


def suggestions(text: str, names: Mapping[str, str] | Iterable[str]) -> dict[str, str]:
    """The facts that help after an unknown name: the `nearest` one, and those `allowed`. Either may be empty."""
    spellings = names if isinstance(names, Mapping) else {name: name for name in names}
    near = nearest(text, spellings)
    by_name: dict[str, list[str]] = {}
    for spelling, name in spellings.items():
        by_name.setdefault(name, []).append(short_text(spelling))
    if near and len(by_name) > _FEW_NAMES:
        return {"nearest": near, "allowed": ""}
    # The standard name, and one other spelling, which is mostly the French one.
    listed = [" / ".join(sorted(each, key=name.__ne__)[:2]) for name, each in by_name.items()]
    allowed = ", ".join(listed) if len(listed) <= _MOST_LISTED else ", ".join(listed[:_FEW_NAMES]) + "…"
    return {"nearest": near, "allowed": allowed}


def match_name(text: object, names: Mapping[str, str] | Iterable[str], kind: str) -> str:
    """The standard name for `text`. `names` lists the names, or maps each folded spelling to one."""
    spellings = names if isinstance(names, Mapping) else {name: name for name in names}
    folded = fold(text) if isinstance(text, str) else short_text(text)
    if folded in spellings:
        return spellings[folded]
    typed = _words(folded)
    if len(meant := {name for spelling, name in spellings.items() if _words(spelling) == typed}) != 1:
        raise BadInput("unknown-name", kind=kind, name=short_text(text), **suggestions(folded, spellings))
    return meant.pop()


def _words(name: str) -> list[str]:
    """A space, a hyphen or an underscore may part the words of a name."""
    return re.split(r" ?[-_‐–] ?| ", name, maxsplit=_SHOWN)


def unknown_edit(edit: str, verb: str, verbs: Collection[str]) -> BadInput:
    """The refusal of an edit at a real table: its verb is misspelt, or what follows does not fit."""
    if verb in verbs:
        return BadInput("companion-edit-unknown", move=short_text(edit))
    return BadInput("move-unknown", move=short_text(edit), **suggestions(verb, verbs))
