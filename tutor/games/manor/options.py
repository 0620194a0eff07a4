"""The rule options, as the form for a new game and OpenSpiel offer them."""

import re

from solvers.manor.rules.deck import deck_with
from solvers.manor.rules.options import JOKER_COUNTS
from solvers.manor.rules.pieces import PAWNS
from solvers.manor.rules.seating import RANDOM
from solvers.manor.rules.state import Rules
from tutor.core.options import Option
from tutor.core.translation import Translator

_ROWS_KEY = re.compile(r"""(^\s*rows\s*=|["']rows["']\s*[:=])""", re.MULTILINE | re.IGNORECASE)


def _jokers(count: int, translator: Translator) -> str:
    return translator("option-manor-joker-count", count=count, cards=len(deck_with(count)))


def _sitter(name: str, translator: Translator) -> str:
    return translator("option-manor-random-chair" if name == RANDOM else f"manor-{name}")


OPTIONS = (
    Option("face_down", "flag", Rules.face_down),
    Option("draw_with_match", "flag", Rules.draw_with_match),
    Option("exact_door", "flag", Rules.exact_door),
    Option("late_portrait", "flag", Rules.late_portrait),
    Option("jokers", "choice", Rules.jokers, JOKER_COUNTS[::-1], _jokers),
    Option("detective_steps", "number", Rules.detective_steps),
    Option("turn_limit", "number", 0),
    Option("seating", "order", RANDOM, PAWNS, _sitter),
    Option("board", "file", recognizes=lambda text: bool(_ROWS_KEY.search(text))),
)

OPENSPIEL_OPTIONS = {option.name: option.default for option in OPTIONS if option.kind != "file"}
