"""The rule options, as fields of the form for a new game and as OpenSpiel's parameters."""

import re
from collections.abc import Callable

from solvers.mammoth.rules.options import default_rules
from solvers.mammoth.rules.state import ROOMS
from tutor.core.options import Option

_DEFAULT = default_rules()


def _has_key(key: str) -> Callable[[str], bool]:
    """Whether a text in TOML or JSON has a key, and is no game or position, which may hold that key too."""

    def is_in(name: str, text: str) -> bool:
        return bool(re.search(rf"""\b{name}["']?\s*[:=]""", text, re.IGNORECASE))

    return lambda text: is_in(key, text) and not is_in("game", text)


OPTIONS = (
    Option("doors", "choice", _DEFAULT.doors, ROOMS),
    Option("room_cap", "choice", _DEFAULT.room_cap, (3, 4)),
    Option("airlock_cap", "choice", _DEFAULT.airlock_cap, (1, 2)),
    Option("escape_limit", "number", _DEFAULT.escape_limit),
    Option("turn_limit", "number", _DEFAULT.turn_limit),
    Option("exits", "several", _DEFAULT.exits, ROOMS),
    Option("cards", "file", recognizes=_has_key("effect")),
    Option("map", "file", recognizes=_has_key("touching")),
)

# OpenSpiel's parameters are plain values, so the options that are lists or files are left out.
OPENSPIEL_OPTIONS = {option.name: option.default for option in OPTIONS if option.kind in ("choice", "number")}
