"""Moves as text: `walk 3`, `end`, `dart`, `drone 4`, `research net`; and chance's `roll 4` and `draw net`."""

import re
from contextlib import suppress
from typing import NamedTuple

from solvers.core.errors import AmbiguousMove, UnreadableMove
from solvers.core.names import fold, short_text, suggestions
from solvers.mammoth.rules.state import ROOMS, Rules

RULE = "mammoth.notation"
VERBS = {
    **{verb: verb for verb in ("walk", "end", "roll", "draw")},
    **{"marcher": "walk", "marche": "walk", "aller": "walk", "fin": "end", "de": "roll", "pioche": "draw"},
}


class Move(NamedTuple):
    verb: str  # one of VERBS' values, or a card's id
    room: int = 0
    card: str = ""

    def __str__(self) -> str:
        return f"{self.verb} {self.room or self.card}" if self.room or self.card else self.verb


def parse(rules: Rules, text: str) -> Move:
    """Read a typed move, in either language. Raises UnreadableMove or AmbiguousMove, but does not check legality."""
    typed = fold(text)
    verb, _, rest = typed.partition(" ")
    # The standard spelling comes first, even if a card is named "walk 3".
    if verb in rules.card or VERBS.get(verb) == verb:
        with suppress(AmbiguousMove, UnreadableMove):
            return _move(rules, verb, rest)
    verbs = {**rules.spellings, **VERBS}
    heads = [name for name in verbs if re.match(re.escape(name) + r"(?![a-z])", typed)]
    if not heads:
        raise UnreadableMove(RULE, "move-unknown", move=short_text(text), **suggestions(verb, verbs))
    head = max(heads, key=len)
    return _move(rules, verbs[head], typed[len(head) :].strip())


def _move(rules: Rules, verb: str, rest: str) -> Move:
    effect = rules.card[verb].definition if verb in rules.card else None
    if verb in ("walk", "roll") or (effect and effect.aims_at_room):
        return Move(verb, room=_room(verb, rest))
    if verb == "draw" or (effect and effect.aims_at_card):
        return Move(verb, card=_card(rules, verb, rest))
    if rest:
        raise UnreadableMove(RULE, "mammoth-takes-nothing", verb=verb, rest=short_text(rest))
    return Move(verb)


def _room(verb: str, text: str) -> int:
    if not text:
        raise AmbiguousMove(RULE, "mammoth-which-room", verb=verb)
    if text not in map(str, ROOMS):
        raise UnreadableMove("mammoth.rooms", "mammoth-no-such-room", room=short_text(text))
    return int(text)


def _card(rules: Rules, verb: str, text: str) -> str:
    if not text:
        raise AmbiguousMove(RULE, "mammoth-which-card", verb=verb)
    if text not in rules.spellings:
        raise UnreadableMove(
            RULE, "unknown-name", kind="card", name=short_text(text), **suggestions(text, rules.spellings)
        )
    return rules.spellings[text]
