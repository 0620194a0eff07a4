"""Names as people type them: in any case, with or without accents, with stray spaces."""

import difflib
import unicodedata
from collections.abc import Iterable, Mapping

from solvers.errors import BadInput

_SHOWN = 40


def fold(text: str) -> str:
    """The form in which two spellings of one name are equal."""
    letters = unicodedata.normalize("NFKD", text.replace("’", "'"))
    return " ".join("".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf")).casefold().split())


def shown(value: object) -> str:
    """A user's value, short and printable enough for a message."""
    if isinstance(value, int) and value.bit_length() > 256:
        return "…"
    text = "".join(c if c.isprintable() else "?" for c in str(value)[: _SHOWN + 1])
    return text if len(text) <= _SHOWN else text[:_SHOWN] + "…"


def nearest(text: str, names: Iterable[str]) -> str:
    return next(iter(difflib.get_close_matches(fold(text[:_SHOWN]), list(names), n=1, cutoff=0)), "")


def known(text: object, names: Mapping[str, str] | Iterable[str], kind: str) -> str:
    """The standard name for `text`. `names` lists the names, or maps each folded spelling to one."""
    spellings = names if isinstance(names, Mapping) else {name: name for name in names}
    folded = fold(text) if isinstance(text, str) else shown(text)
    if folded not in spellings:
        raise BadInput("unknown-name", kind=kind, name=shown(text), nearest=nearest(folded, spellings))
    return spellings[folded]
