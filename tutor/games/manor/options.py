"""The rule options, as the form for a new game and OpenSpiel offer them."""

import re

from solvers.manor.rules.state import Rules
from tutor.core.options import Option

_ROWS_KEY = re.compile(r"""(^\s*rows\s*=|["']rows["']\s*[:=])""", re.MULTILINE | re.IGNORECASE)

OPTIONS = (
    Option("face_down", "flag", Rules.face_down),
    Option("draw_with_match", "flag", Rules.draw_with_match),
    Option("exact_door", "flag", Rules.exact_door),
    Option("detective_steps", "number", Rules.detective_steps),
    Option("turn_limit", "number", 0),
    Option("board", "file", recognizes=lambda text: bool(_ROWS_KEY.search(text))),
)

OPENSPIEL_OPTIONS = {option.name: option.default for option in OPTIONS if option.kind != "file"}
