"""Making a card set by edits: `select 3`, `starter 2`, `effect draw`, `power 1 2`, `name fr Lasso`.

Each result is read as a file of cards would be, so the set can always be played with.
"""

import json
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from solvers.core.errors import BadInput
from solvers.core.names import fold, match_name, short_text, unknown_edit
from solvers.core.schema import validate
from solvers.core.tuples import replaced
from solvers.mammoth.rules import card_set
from solvers.mammoth.rules.difficulty import preset_named
from solvers.mammoth.rules.effects import BY_HAND, EFFECTS
from solvers.mammoth.rules.options import read_rules, write_rules
from solvers.mammoth.rules.state import Card, Rules

_VERBS = (
    "select",
    "add",
    "delete",
    "difficulty",
    "starter",
    "lab",
    "leaves",
    "effect",
    "power",
    "drop",
    "name",
    "text",
)


class CardDraft(NamedTuple):
    rules: Rules
    selected: int = 0  # the place of the card that the edits change

    @property
    def card(self) -> Card:
        return self.rules.cards[self.selected]


def apply_edit(draft: CardDraft, edit: str) -> CardDraft:
    """The draft after one edit. Raises BadInput."""
    cards, selected = draft.rules.cards, draft.selected
    match fold(edit).split():
        case ["select", place]:
            return draft._replace(selected=_number(place, range(1, len(cards) + 1)) - 1)
        case ["difficulty", name]:
            return draft._replace(rules=read_rules(write_rules(draft.rules) | dict(preset_named(name))))
        case ["add"]:
            cards, selected = (*cards, _new_card(draft.rules)), len(cards)
        case ["delete"]:
            cards, selected = cards[:selected] + cards[selected + 1 :], min(selected, len(cards) - 2)
        case _:
            cards = (*cards[:selected], _edited(draft, edit), *cards[selected + 1 :])
    try:
        checked = card_set.read_cards(validate(card_set.CardSetFile, card_set.write_cards(cards)))
    except BadInput as refusal:  # its place in a file means nothing here
        raise BadInput(refusal.code, **refusal.facts) from None
    return CardDraft(replace(draft.rules, cards=checked), selected)


def _number(text: str, allowed: range) -> int:
    if text not in map(str, allowed):
        raise BadInput("unknown-name", kind="name", name=short_text(text), allowed=", ".join(map(str, allowed)))
    return int(text)


def _new_card(rules: Rules) -> Card:
    if len(rules.cards) == card_set.MAX_KINDS:
        raise BadInput("mammoth-too-many-cards", limit=card_set.MAX_KINDS)
    n = next(n for n in count(len(rules.cards) + 1) if not {f"card {n}", f"carte {n}"} & rules.spellings.keys())
    return Card(card_set.id_for("card", rules.spellings), BY_HAND, 1, 1, 0, (("en", f"Card {n}"), ("fr", f"Carte {n}")))


def _edited(draft: CardDraft, edit: str) -> Card:
    card, words = draft.card, edit.split() or [""]
    effects = tuple((step.effect, step.power) for step in card.steps)
    places, copies = range(1, len(effects) + 1), range(card_set.MAX_COPIES + 1)
    match [fold(words[0]), *words[1:]]:
        case ["starter", number]:
            return replace(card, starter=_number(number, copies))
        case ["lab", number]:
            return replace(card, lab=_number(number, copies))
        case ["leaves"]:
            return replace(card, leaves=not card.leaves)
        case ["effect", name]:
            # A card with no effect yet, and no text, is only waiting for its first.
            kept = () if effects == ((BY_HAND, 1),) and not card.text else effects
            added = (*kept, (match_name(name, list(EFFECTS), "effect"), 1))
            return _with_effects(card, sorted(added, key=lambda effect: effect[0] == BY_HAND))
        case ["power", place, power]:
            n = _number(place, places) - 1
            return _with_effects(
                card, replaced(effects, n, (effects[n][0], _number(power, range(1, card_set.MAX_POWER + 1))))
            )
        case ["drop", place]:
            n = _number(place, places) - 1
            return _with_effects(card, effects[:n] + effects[n + 1 :] or [(BY_HAND, 1)])
        case ["name", "en" | "fr" as language, *name]:
            return _renamed(draft, language, " ".join(name))
        case ["text", *text]:
            return replace(card, text=" ".join(text))
    raise unknown_edit(edit, fold(words[0]), _VERBS)


def _with_effects(card: Card, effects: Sequence[tuple[str, int]]) -> Card:
    if len(effects) > card_set.MAX_EFFECTS:
        raise BadInput("mammoth-too-many-effects", limit=card_set.MAX_EFFECTS)
    (effect, power), *later = effects
    return replace(card, effect=effect, power=power, later_effects=tuple(later))


def _renamed(draft: CardDraft, language: str, name: str) -> Card:
    """The id follows the name. A new card's other name, which is only its number, follows too."""
    names = {each: old for each, old in draft.card.names if not (name and _is_placeholder(old))}
    names = {"en": name, "fr": name} | names | {language: name} if name else names | {language: ""}
    taken = [spelling for spelling, card in draft.rules.spellings.items() if card != draft.card.id]
    new_id = card_set.id_for(names.get("en") or names.get("fr") or draft.card.id, taken)
    return replace(draft.card, id=new_id, names=tuple(names.items()))


def _is_placeholder(name: str) -> bool:
    word, _, number = name.partition(" ")
    return word in ("Card", "Carte") and number.isdecimal()


def as_toml(cards: Sequence[Card]) -> str:
    """The file of a card set."""
    table = card_set.write_cards(cards)
    lines = [f"version = {table['version']}"]
    for key, entry in table["cards"].items():
        lines += ["", f"[cards.{key}]", *(f"{name} = {_toml_value(value)}" for name, value in entry.items())]
    return "\n".join(lines) + "\n"


def _toml_value(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{_toml_value(key)} = {_toml_value(each)}" for key, each in value.items()) + " }"
    return json.dumps(value, ensure_ascii=False)
