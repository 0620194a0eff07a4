"""Moves as text: `walk 3`, `end`, `dart`, `drone 4`, `research net`; and chance's `roll 4` and `draw net`.

A card with several choices takes its rooms in order, and then its lab card: `raid 3 4 net`. While a plain-text card
is carried out, a move is its id and an edit: `flare mammoths 3 0`, and at last `flare done`.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from solvers.core.errors import AmbiguousMove, UnreadableMove
from solvers.core.names import fold, short_text, suggestions
from solvers.mammoth.rules import edits
from solvers.mammoth.rules.state import ROOMS, Card, Rules

RULE = "mammoth.notation"
DONE = "done"
VERBS = {
    **{verb: verb for verb in ("walk", "end", "roll", "draw")},
    **{"marcher": "walk", "marche": "walk", "aller": "walk", "fin": "end", "de": "roll", "pioche": "draw"},
}


class Move(NamedTuple):
    verb: str  # one of VERBS' values, or a card's id
    room: int = 0
    card: str = ""
    second_room: int = 0
    edit: str = ""  # one of `edits`, or DONE

    @property
    def rooms(self) -> tuple[int, ...]:
        return tuple(filter(None, (self.room, self.second_room)))

    def __str__(self) -> str:
        return " ".join(map(str, filter(None, (self.verb, self.room, self.second_room, self.card, self.edit))))


def card_move(card: str, rooms: Sequence[int], wanted: str = "") -> Move:
    """The move that plays a card on up to two rooms."""
    first, second = (*rooms, 0, 0)[:2]
    return Move(card, first, wanted, second)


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
    if verb in ("walk", "roll"):
        return Move(verb, room=_room(verb, rest))
    if verb == "draw":
        return Move(verb, card=_card(rules, verb, rest))
    card = rules.card.get(verb)
    if card and card.is_by_hand and rest in (DONE, "fini"):
        return Move(verb, edit=DONE)
    if card and card.is_by_hand and rest.partition(" ")[0] in edits.VERBS and rest not in rules.spellings:
        return Move(verb, edit=rest)
    if card and (card.room_choices or card.fetches):
        return _move_with_choices(rules, card, rest)
    if rest:
        raise UnreadableMove(RULE, "mammoth-takes-nothing", verb=verb, rest=short_text(rest))
    return Move(verb)


def _move_with_choices(rules: Rules, card: Card, text: str) -> Move:
    count = len(card.room_choices)
    choices = count + card.fetches
    words = (text.replace(",", " ") if count > 1 else text).split(maxsplit=choices - 1)
    if count > 1 and len(words) < count:
        raise AmbiguousMove(RULE, "mammoth-which-rooms", verb=card.id)
    words += [""] * (choices - len(words))
    rooms = [_room(card.id, word) for word in words[:count]]
    # With an empty lab, a card that does something else too names no lab card.
    names_card = card.fetches and (words[-1] or not card.later_effects)
    return card_move(card.id, rooms, _card(rules, card.id, words[-1]) if names_card else "")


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
