"""The rule options, the card set and the map, as users write them."""

import difflib
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from solvers.core.errors import BadInput
from solvers.core.files import error_location, read_document
from solvers.core.game import Document
from solvers.core.names import LANGUAGE_SPELLINGS, fold, match_name, short_text, tidy_name, without_controls
from solvers.core.schema import Die, Entries, FileModel, Version, WholeNumber, key_path, validate, without_nulls
from solvers.mammoth.rules.effects import ALL, EFFECTS, effect_named
from solvers.mammoth.rules.notation import VERBS
from solvers.mammoth.rules.state import ROOMS, Card, Rules

DATA = Path(__file__).parents[1] / "data"
MAX_KINDS = 16
MAX_COPIES = 12

_Copies = Annotated[WholeNumber, Field(ge=0, le=MAX_COPIES)]
_Name = Annotated[str, Field(max_length=24)]


def _by_language(names: object) -> object:
    """Key a card's names by "en" or "fr", however those are spelt.

    A name in another language is kept, and can be typed.
    """
    if not isinstance(names, Mapping):
        return {"en": names} if isinstance(names, str) else names
    table, typed = {}, without_nulls(names)
    for key, name in typed.items():
        code = LANGUAGE_SPELLINGS.get(re.sub(r"[-_][a-z]{2}$", "", key), key)
        table[key if code in typed or code in table else code] = name
    return table


class _CardEntry(FileModel):
    effect: Annotated[str, BeforeValidator(lambda text: match_name(text, list(EFFECTS), "effect"))]
    power: Annotated[WholeNumber, Field(ge=1, le=5)] = 1
    starter: _Copies = 0
    lab: _Copies = 0
    name: Annotated[dict[str, _Name], BeforeValidator(_by_language)] = Field(default={}, max_length=8)


class _CardSetFile(FileModel):
    version: Version = 1
    cards: Entries[_CardEntry] = Field(min_length=1, max_length=MAX_KINDS)


class _MapFile(FileModel):
    version: Version = 1
    touching: list[Annotated[list[Die], Field(min_length=2, max_length=2)]] = Field(max_length=36)


class _MammothOptions(FileModel):
    doors: Die = 4
    exits: list[Die] = Field(default=list(ROOMS), min_length=1, max_length=6)
    room_cap: Annotated[WholeNumber, Field(ge=3, le=ALL)] = 3
    airlock_cap: Annotated[WholeNumber, Field(ge=1, le=2)] = 2
    escape_limit: Annotated[WholeNumber, Field(ge=1, le=99)] = 9
    turn_limit: Annotated[WholeNumber, Field(ge=1, le=99)] = 18
    cards: _CardSetFile | None = None
    map: _MapFile | None = None


def read_rules(options: Document) -> Rules:
    """The rules that some options give, with defaults for the rest. Raises BadInput."""
    table = validate(_MammothOptions, options)
    if table.doors > len(set(table.exits)):
        raise BadInput("mammoth-too-few-exits", doors=table.doors, exits=len(set(table.exits))).at("exits")
    with error_location("cards"):
        cards = _cards(table.cards) if table.cards else _default_cards()
    with error_location("map"):
        touching = _touching(table.map) if table.map else _default_map()
    numbers = table.model_dump(exclude={"cards", "map", "exits"})
    return Rules(cards, touching, exits=frozenset(table.exits), **numbers)


def check_languages(card_set: Document) -> None:
    """Refuse a card name whose language looks misspelt.

    This is only for a card set given as an option: a stored game or position must open with the set that it has.
    """
    for key, card in validate(_CardSetFile, card_set).cards.items():
        for language in card.name:
            near = difflib.get_close_matches(language[:20], LANGUAGE_SPELLINGS, n=1, cutoff=0.75)
            if near and near != [language]:
                refusal = BadInput("unknown-name", kind="language", name=short_text(language), nearest=near[0])
                raise refusal.at(key_path("cards", key, "name"))


def write_rules(rules: Rules) -> dict[str, Any]:
    """The options that differ from the defaults."""
    written, default = _all_options(rules), _all_options(default_rules())
    return {key: value for key, value in written.items() if value != default[key]}


@cache
def default_rules() -> Rules:
    return read_rules({})


def _all_options(rules: Rules) -> dict[str, Any]:
    cards = {
        c.id: {"effect": c.effect, "power": c.power, "starter": c.starter, "lab": c.lab, "name": dict(c.names)}
        for c in rules.cards
    }
    return {key: getattr(rules, key) for key in _MammothOptions.model_fields if key != "map"} | {
        "exits": sorted(rules.exits),
        "cards": {"version": 1, "cards": cards},
        "map": {"version": 1, "touching": [list(pair) for pair in sorted(rules.touching)]},
    }


@cache
def _default_cards() -> tuple[Card, ...]:
    return _cards(validate(_CardSetFile, read_document(DATA / "cards.toml")))


@cache
def _default_map() -> frozenset[tuple[int, int]]:
    return _touching(validate(_MapFile, read_document(DATA / "map.toml")))


def _cards(table: _CardSetFile) -> tuple[Card, ...]:
    owners = dict(VERBS)
    cards = []
    for key, card in table.cards.items():
        if not re.fullmatch(r"[a-z][a-z_-]{0,23}", key) or key in VERBS:
            raise BadInput("mammoth-card-id", name=short_text(key))
        typed = {language: without_controls(tidy_name(name)) for language, name in card.name.items()}
        names = tuple((language, name) for language, name in typed.items() if fold(name))
        for name in (key, *(fold(name) for _, name in names)):
            if owners.setdefault(name, key) != key:
                raise BadInput("mammoth-card-name-taken", name=short_text(name)).at(key)
        if not effect_named(card.effect).takes_power and card.power != 1:
            raise BadInput("mammoth-card-no-power", effect=card.effect).at(key)
        cards.append(Card(key, card.effect, card.power, card.starter, card.lab, names))
    if not any(card.starter for card in cards):
        raise BadInput("mammoth-no-starter")
    return tuple(cards)


def _touching(table: _MapFile) -> frozenset[tuple[int, int]]:
    for a, b in table.touching:
        if a == b:
            raise BadInput("mammoth-room-touches-itself", room=a).at("touching")
    return frozenset((min(pair), max(pair)) for pair in table.touching)
