"""The rule options, as fields of the form for a new game and as OpenSpiel's parameters."""

import re

from solvers.mammoth.rules.card_set import looks_like_cards, read_card_file
from solvers.mammoth.rules.options import default_rules
from solvers.mammoth.rules.state import ROOMS
from tutor.core.options import Option

_DEFAULT = default_rules()


def _has_key(key: str, text: str) -> bool:
    """Whether a text in TOML or JSON has a key."""
    return bool(re.search(rf"""\b{key}["']?\s*[:=]""", text, re.IGNORECASE))


def _is_card_set(text: str) -> bool:
    """A game or a position may hold cards too."""
    return (_has_key("effect", text) or looks_like_cards(text)) and not _has_key("game", text)


def _is_map(text: str) -> bool:
    return _has_key("touching", text) and not _has_key("game", text)


OPTIONS = (
    Option("doors", "choice", _DEFAULT.doors, ROOMS),
    Option("room_cap", "choice", _DEFAULT.room_cap, (3, 4)),
    Option("airlock_cap", "choice", _DEFAULT.airlock_cap, (1, 2)),
    Option("escape_limit", "number", _DEFAULT.escape_limit),
    Option("turn_limit", "number", _DEFAULT.turn_limit),
    Option("exits", "several", _DEFAULT.exits, ROOMS),
    Option("cards", "file", read=lambda content, _: read_card_file(content), recognizes=_is_card_set),
    Option("map", "file", recognizes=_is_map),
)

# OpenSpiel's parameters are plain values, so the options that are lists or files are left out.
OPENSPIEL_OPTIONS = {option.name: option.default for option in OPTIONS if option.kind in ("choice", "number")}
