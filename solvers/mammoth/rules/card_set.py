"""A card set as its owner writes it: a table with English or French keys, or the rows of a spreadsheet."""

import difflib
import re
from collections.abc import Collection, Iterable, Mapping
from itertools import chain
from string import ascii_lowercase
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field

from solvers.core.errors import BadInput
from solvers.core.files import error_location
from solvers.core.game import Document
from solvers.core.names import LANGUAGE_SPELLINGS, fold, match_name, short_text, tidy_name, without_controls
from solvers.core.schema import Entries, FileModel, Flag, WholeNumber, key_path, validate, without_nulls
from solvers.core.sheets import read_rows, read_sheet_or_document
from solvers.mammoth.rules.effects import BY_HAND, DRAW, EFFECTS, effect_named
from solvers.mammoth.rules.notation import VERBS
from solvers.mammoth.rules.state import Card

MAX_KINDS = 16
MAX_COPIES = 12
MAX_EFFECTS = 4
MAX_POWER = 5
MAX_ROOM_CHOICES = 2
MAX_NAME = 24
MAX_TEXT = 200


def _spellings(**others: str) -> dict[str, str]:
    return {spelling: name for name, listed in others.items() for spelling in (name, *listed.split(", "))}


_EFFECT_SPELLINGS = _spellings(
    catch="capturer, capture, attraper",
    snipe="viser, tirer, tir",
    spray="gazer, gaz",
    badge="badger",
    research="rechercher, recherche",
    run="courir, course",
    flush="purger, purge",
    draw="piocher, pioche",
    manual="manuel, a la main, by hand",
)
_KEY_SPELLINGS = _spellings(
    effect="effet, effects, effets",
    power="puissance, force",
    starter="depart, start",
    lab="labo, laboratoire",
    name="nom, carte, card",
    leaves="usage unique, quitte le jeu, single use",
    text="texte, description",
)
_COLUMNS = _KEY_SPELLINGS | _spellings(
    notes="note, remarks, remarques, comments, commentaires",
    id="identifiant",
    en="name en, nom en, english, anglais",
    fr="name fr, nom fr, french, francais",
)
_USUAL_COLUMNS = ("name / nom", "effects / effets", "starter / départ", "lab / labo")
_AND = re.compile(r"[,;+&/\n]|\b(?:then|and|puis|et)\b", re.IGNORECASE)

_Copies = Annotated[WholeNumber, Field(ge=0, le=MAX_COPIES)]
_Power = Annotated[WholeNumber, Field(ge=1, le=MAX_POWER)]
_Name = Annotated[str, Field(max_length=MAX_NAME)]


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


def _effect_name(text: object) -> str:
    return match_name(text, {name: name for name in EFFECTS} | _EFFECT_SPELLINGS, "effect")


class _EffectEntry(FileModel):
    spellings: ClassVar = {"effet": "effect", "puissance": "power", "force": "power"}

    effect: Annotated[str, BeforeValidator(_effect_name)]
    power: _Power | None = None


def _effect_entry(effect: object) -> object:
    """A text such as "catch 2" is short for a table of the effect and its power."""
    if isinstance(effect, Mapping):
        return effect
    text = fold(effect)[:60] if isinstance(effect, str) else short_text(effect)
    name, power = re.findall(r"^(.*?)(?:[ :=(x×]*(-?\d+)\)?)?\.?$", text)[0]
    table = {"effect": _effect_name(name or text)}
    return table | {"power": power} if power else table


def _effect_list(effects: object) -> list[object]:
    if isinstance(effects, str):
        effects = [part for part in _AND.split(effects, maxsplit=4 * MAX_EFFECTS) if part.strip()]
    listed = effects if isinstance(effects, list) else [effects]
    if len(listed) > MAX_EFFECTS:
        raise BadInput("mammoth-too-many-effects", limit=MAX_EFFECTS)
    return list(map(_effect_entry, listed))


class _CardEntry(FileModel):
    spellings: ClassVar = _KEY_SPELLINGS

    effect: Annotated[list[_EffectEntry], BeforeValidator(_effect_list)] = Field(default=[])
    power: _Power | None = None
    starter: _Copies = 0
    lab: _Copies = 0
    name: Annotated[dict[str, _Name], BeforeValidator(_by_language)] = Field(default={}, max_length=8)
    leaves: Flag = False
    text: str = Field(default="", max_length=MAX_TEXT)


class CardSetFile(FileModel):
    spellings: ClassVar = {"cartes": "cards"}
    newest_version: ClassVar = 2

    version: Annotated[WholeNumber, Field(ge=1)] = 2
    cards: Entries[_CardEntry] = Field(min_length=1, max_length=MAX_KINDS)


def read_cards(table: CardSetFile) -> tuple[Card, ...]:
    """Raises BadInput."""
    owners = dict(VERBS)
    cards = []
    for key, entry in table.cards.items():
        if not re.fullmatch(r"[a-z][a-z_-]{0,23}", key) or key in VERBS:
            raise BadInput("mammoth-card-id", name=short_text(key))
        with error_location(key):
            cards.append(card := _card(key, entry))
            for name in (key, *(fold(name) for _, name in card.names)):
                if owners.setdefault(name, key) != key:
                    raise BadInput("mammoth-card-name-taken", name=short_text(name))
    if not any(card.starter for card in cards):
        raise BadInput("mammoth-no-starter")
    return tuple(cards)


def _card(key: str, entry: _CardEntry) -> Card:
    typed = {language: without_controls(tidy_name(name)) for language, name in entry.name.items()}
    names = tuple((language, name) for language, name in typed.items() if fold(name))
    text = without_controls(tidy_name(entry.text))
    first, *later = _effects(entry, has_text=bool(text))
    return Card(key, *first, entry.starter, entry.lab, names, tuple(later), entry.leaves, text)


def _effects(entry: _CardEntry, *, has_text: bool) -> list[tuple[str, int]]:
    if not entry.effect and not has_text:
        raise BadInput("mammoth-card-no-effect", effects=", ".join(EFFECTS))
    if entry.power not in (None, 1) and (len(entry.effect) > 1 or any(each.power for each in entry.effect)):
        raise BadInput("mammoth-card-which-power")
    effects = [(each.effect, each.power or entry.power or 1) for each in entry.effect] or [(BY_HAND, entry.power or 1)]
    rows = [effect_named(effect) for effect, _ in effects]
    for (effect, power), row in zip(effects, rows, strict=True):
        if power != 1 and not row.takes_power:
            raise BadInput("mammoth-card-no-power", effect=effect)
    if sum(row.aims_at_room for row in rows) > MAX_ROOM_CHOICES or sum(row.aims_at_card for row in rows) > 1:
        raise BadInput("mammoth-card-many-choices", rooms=MAX_ROOM_CHOICES)
    if any(effect == BY_HAND for effect, _ in effects[:-1]):
        raise BadInput("mammoth-card-manual-last")
    return effects


def check_languages(card_set: Document) -> None:
    """Refuse a card name whose language looks misspelt.

    This is only for a card set given as an option: a stored game or position must open with the set that it has.
    """
    for key, card in validate(CardSetFile, card_set).cards.items():
        for language in card.name:
            near = difflib.get_close_matches(language[:20], LANGUAGE_SPELLINGS, n=1, cutoff=0.75)
            if near and near != [language]:
                refusal = BadInput("unknown-name", kind="language", name=short_text(language), nearest=near[0])
                raise refusal.at(key_path("cards", key, "name"))


def version_of(cards: Iterable[Card]) -> int:
    """The oldest version of the format that can hold these cards."""
    return 2 if any(c.later_effects or c.leaves or c.text or c.effect in (DRAW, BY_HAND) for c in cards) else 1


def write_cards(cards: Collection[Card]) -> dict[str, Any]:
    return {"version": version_of(cards), "cards": {card.id: _written(card) for card in cards}}


def _written(card: Card) -> dict[str, Any]:
    several = [f"{step.effect} {step.power}" if step.definition.takes_power else step.effect for step in card.steps]
    return {
        **({"effects": several} if card.later_effects else {"effect": card.effect, "power": card.power}),
        "starter": card.starter,
        "lab": card.lab,
        "name": dict(card.names),
        **({"leaves": True} if card.leaves else {}),
        **({"text": card.text} if card.text else {}),
    }


def id_for(name: str, taken: Collection[str]) -> str:
    """An id like the name, which is none of those `taken` and no word of the notation."""
    stem = "-".join(re.findall("[a-z]+", fold(name)))[: MAX_NAME - 2] or "card"
    ids = chain([stem], (f"{stem}-{letter}" for letter in ascii_lowercase[1:]))
    return next((each for each in ids if each not in taken and each not in VERBS), stem)


def read_card_file(content: bytes) -> dict[str, Any]:
    """The table in a file of cards: TOML, JSON, CSV or a workbook. Raises BadInput."""
    return read_sheet_or_document(content, _from_sheet)


def looks_like_cards(text: str) -> bool:
    """Whether a text has the key or the column for a card's effects or text, and for its copies."""
    words = set(re.findall(r"[a-z]+", " ".join(map(fold, text[:5000].splitlines()))))
    named = {_KEY_SPELLINGS.get(word) for word in words}
    return bool(named & {"effect", "text"} and named & {"starter", "lab"})


def _from_sheet(content: bytes) -> dict[str, Any]:
    rows = read_rows(content, _COLUMNS, _USUAL_COLUMNS)
    if len(rows) > MAX_KINDS:
        raise BadInput("mammoth-too-many-cards", limit=MAX_KINDS)
    cards: dict[str, Any] = {}
    names = {fold(cells[key]) for _, cells in rows for key in ("id", "name", "en", "fr") if key in cells}
    for number, cells in rows:
        entry: dict[str, Any] = {key: cell for key, cell in cells.items() if key in _KEY_SPELLINGS}
        entry["name"] = {language: cells[language] for language in ("en", "fr") if language in cells}
        if "name" in cells:
            entry["name"].setdefault("fr" if "en" in cells else "en", cells["name"])
        if not entry["name"] and "id" not in cells:
            raise BadInput("sheet-empty-cell", row=number, column=_USUAL_COLUMNS[0])
        others = names - set(map(fold, entry["name"].values()))
        key = fold(cells["id"]) if "id" in cells else id_for(next(iter(entry["name"].values())), {*cards, *others})
        with error_location(f"#{number}"):
            if key in cards:
                raise BadInput("key-twice", name=short_text(key))
            _card(key, validate(_CardEntry, entry))
        cards[key] = entry
    return {"cards": cards}
