"""A profile as a user writes it, in a file or in a row of a spreadsheet, with English or French keys."""

import re
from collections.abc import Mapping
from functools import partial
from types import MappingProxyType
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from solvers.chests.rules import card_text
from solvers.chests.rules.pieces import STATISTICS, Alchemy, Circle, Element, Formula, Profile, Weapon
from solvers.core.errors import BadInput
from solvers.core.files import error_location
from solvers.core.names import fold, match_name, short_text, tidy_name, without_controls
from solvers.core.schema import FileModel, Flag, Number, WholeNumber, validate

MAX_MODELS = 12
MAX_PROFILES = 500  # in an army list
MAX_NAME = 80
MAX_FORMULAS = 6

_MAX_SKILLS = 50
_ALCHEMY_SPELLINGS = {"cercle": "circle", "pierres": "stones", "formules": "formulas"}
SPELLINGS = MappingProxyType(
    {
        "nom": "name",
        "nombre": "count",
        "quantite": "count",
        "maximum": "max",
        "cout": "cost",
        "pa": "ap",
        "esprit": "mind",
        "esp": "mind",
        "ref": "reflexes",
        "cbt": "combat",
        "defense": "defence",
        "def": "defence",
        "vie": "life",
        "degats": "damage",
        "dommages": "damage",
        "dmg": "damage",
        "socle": "base",
        "taille": "size",
        "mouvement": "move",
        "mvt": "move",
        "movement": "move",
        "marche": "walk",
        "course": "run",
        "heros": "hero",
        "tir": "weapon",
        "arme": "weapon",
        "shooting": "weapon",
        "alchimie": "alchemy",
        "competences": "skills",
        "remarques": "notes",
        "remarks": "notes",
        **_ALCHEMY_SPELLINGS,
    }
)

_ELEMENTS = {each.value: each.value for each in Element} | {"terre": "earth", "feu": "fire", "eau": "water"}
_CIRCLES = {each.value: each.value for each in Circle} | {"exterieur": "outer", "interieur": "inner"}
_MOVES = ("walk", "charge", "run")
_ALCHEMY_KEYS = ("element", "circle", "stones", "formulas")
_MAY_BE_DASHED = ("max", "type", "base", "size", "hero", "weapon", "alchemy", "skills", *_ALCHEMY_KEYS)
_MAY_BE_STARRED = ("cost", "ap", *STATISTICS, "size", "life", "damage", "move", *_MOVES, "weapon")


def _tidy(value: object) -> object:
    return tidy_name(value) if isinstance(value, str) else value


def _printable(name: str) -> str:
    if not fold(name) or not name.isprintable():
        raise BadInput("value-invalid", value=short_text(name))
    return name


def _one_of(spellings: Mapping[str, str]) -> BeforeValidator:
    return BeforeValidator(lambda text: match_name(text, spellings, "name"))


def _series(length: int) -> BeforeValidator:
    return BeforeValidator(partial(card_text.series, length=length))


Name = Annotated[str, Field(max_length=MAX_NAME), BeforeValidator(_tidy), AfterValidator(_printable)]
Text = Annotated[str, Field(max_length=card_text.MAX_LETTERS), BeforeValidator(_tidy), AfterValidator(without_controls)]
_AS_ON_A_CARD = BeforeValidator(card_text.number)
_Statistic = Annotated[WholeNumber, Field(ge=0, le=20), _AS_ON_A_CARD]
_Distance = Annotated[Number, Field(ge=0, le=24), _AS_ON_A_CARD]
_Range = Annotated[Number, Field(ge=0, le=48)]
_DamageRow = Annotated[list[_Statistic], Field(min_length=6, max_length=6), _series(6)]


class _WeaponEntry(FileModel):
    name: Name
    value: _Statistic
    range: _Range
    damage: _DamageRow

    spellings = MappingProxyType(
        {"nom": "name", "valeur": "value", "portee": "range", "degats": "damage", "dommages": "damage"}
    )

    def weapon(self) -> Weapon:
        return Weapon(self.name, self.value, self.range, tuple(self.damage))


class _FormulaEntry(FileModel):
    name: Name
    effect: Annotated[str, _one_of(card_text.EFFECTS)]
    amount: Annotated[WholeNumber, Field(ge=-20, le=20)]
    components: Annotated[WholeNumber, Field(ge=0, le=12)]
    concentration: Annotated[WholeNumber, Field(ge=0, le=4)] = 0
    range: _Range
    automatic: Flag = False

    spellings = MappingProxyType({"nom": "name", "effet": "effect", "valeur": "amount"} | card_text.FORMULA_KEYS)

    @model_validator(mode="after")
    def _has_an_effect(self) -> Self:
        if self.amount == 0 or (self.amount < 0 and self.effect not in STATISTICS):
            raise BadInput("chests-formula-amount", value=self.amount).at("amount")
        return self


class _AlchemyEntry(FileModel):
    element: Annotated[Element, _one_of(_ELEMENTS)]
    circle: Annotated[Circle, _one_of(_CIRCLES)] = Circle.OUTER
    stones: Annotated[WholeNumber, Field(ge=0, le=99)] = Alchemy.stones
    formulas: list[_FormulaEntry] = Field(default=[], max_length=MAX_FORMULAS)

    spellings = _ALCHEMY_SPELLINGS

    @model_validator(mode="after")
    def _formulas_differ(self) -> Self:
        check_names_differ([formula.name for formula in self.formulas])
        return self

    def alchemy(self) -> Alchemy:
        formulas = tuple(Formula(**formula.model_dump()) for formula in self.formulas)
        return Alchemy(self.element, self.circle, self.stones, formulas)


class ProfileEntry(FileModel):
    """A profile in full. `read_profile` also takes the short forms of a card."""

    name: Name
    count: Annotated[WholeNumber, Field(ge=0, le=MAX_MODELS), _AS_ON_A_CARD] = 1
    max: Annotated[WholeNumber, Field(ge=0, le=999), _AS_ON_A_CARD] = 0  # the cap on the count, if not 0
    cost: Annotated[WholeNumber, Field(ge=0, le=500), _AS_ON_A_CARD]
    ap: Annotated[WholeNumber, Field(ge=0, le=6), _AS_ON_A_CARD]
    mind: _Statistic
    reflexes: _Statistic
    combat: _Statistic
    defence: _Statistic
    life: Annotated[list[_Statistic], Field(min_length=3, max_length=3), _series(3)]
    damage: _DamageRow
    base: Annotated[Number, Field(ge=0.5, le=3)] = Profile.base
    walk: _Distance = Profile.walk
    charge: _Distance = Profile.charge
    run: _Distance = Profile.run
    hero: Flag = False
    notes: Text = ""
    size: Annotated[WholeNumber, Field(ge=1, le=4), _AS_ON_A_CARD] = Profile.size
    weapon: _WeaponEntry | None = None
    alchemy: _AlchemyEntry | None = None
    skills: list[Text] = Field(default=[], max_length=_MAX_SKILLS)  # and whatever else is not played

    @model_validator(mode="after")
    def _is_playable(self) -> Self:
        if not any(self.life):
            raise BadInput("chests-no-life").at("life")
        if 0 < self.max < self.count:
            raise BadInput("chests-over-max", count=self.count, limit=self.max).at("count")
        if len(self._all_notes()) > card_text.MAX_LETTERS:
            raise BadInput("value-too-long", value=short_text(self._all_notes()), limit=card_text.MAX_LETTERS)
        return self

    def _all_notes(self) -> str:
        return "; ".join(filter(None, (", ".join(self.skills), self.notes)))

    def profile(self) -> Profile:
        return Profile(
            **self.model_dump(exclude={"max", "life", "damage", "notes", "weapon", "alchemy", "skills"}),
            life=tuple(self.life),
            damage=tuple(self.damage),
            notes=self._all_notes(),
            weapon=self.weapon.weapon() if self.weapon else None,
            alchemy=self.alchemy.alchemy() if self.alchemy else None,
        )


class _ShortForms(FileModel):
    """The keys that a card or an army list has, and a profile in full has not."""

    type: Text = ""
    move: Annotated[list[_Distance], Field(min_length=3, max_length=3), _series(3)] | None = None
    skills: Annotated[list[Text], Field(max_length=_MAX_SKILLS), BeforeValidator(card_text.names)] = Field(default=[])
    formulas: Annotated[list[Any], Field(max_length=_MAX_SKILLS), BeforeValidator(card_text.names)] = Field(default=[])


KEYS = {key: key for key in (*ProfileEntry.model_fields, *_ShortForms.model_fields, *_ALCHEMY_KEYS)} | SPELLINGS
"""Every spelling of a profile's keys."""


def read_profile(written: object) -> ProfileEntry:
    """A checked profile. Its skills, and the formulas and weapons that cannot be played, are all in `skills`."""
    if not isinstance(written, Mapping):
        raise BadInput("value-not-table", value=short_text(written))
    table = _with_standard_keys(written)
    short = validate(_ShortForms, {key: table.pop(key) for key in _ShortForms.model_fields if key in table})
    if short.move:
        _add(table, dict(zip(_MOVES, short.move, strict=True)))
    if re.search(r"\bhero", fold(short.type)):
        table.setdefault("hero", True)
    other_weapon = ""
    if isinstance(table.get("weapon"), str):
        with error_location("weapon"):
            table["weapon"], other_weapon = card_text.weapon(table["weapon"])
    other_formulas = _gather_alchemy(table, short)
    unplayed = [*short.skills, *other_formulas, *filter(None, [other_weapon])]
    entry = validate(ProfileEntry, table | {"skills": unplayed})
    if not (stars := _starred(written)):
        return entry
    notes = "; ".join(filter(None, (entry.notes, *stars)))
    return validate(ProfileEntry, entry.model_dump(exclude_unset=True) | {"notes": notes})


def check_names_differ(names: list[str]) -> None:
    folded = [fold(name) for name in names]
    for name in names:
        if folded.count(fold(name)) > 1:
            raise BadInput("key-twice", name=name)


def _with_standard_keys(written: Mapping[str, Any]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in written.items():
        _add(table, {match_name(key, KEYS, "key"): value})
    given = ((key, value) for key, value in table.items() if value is not None)
    return {key: value for key, value in given if not (key in _MAY_BE_DASHED and card_text.is_dash(value))}


def _starred(written: Mapping[str, Any]) -> list[str]:
    """Each value with a star, after its key as the user spells it."""
    starred = ((key, value) for key, value in written.items() if isinstance(value, str) and "*" in value)
    return [f"{key} {value}" for key, value in starred if match_name(key, KEYS, "key") in _MAY_BE_STARRED]


def _add(table: dict[str, Any], entries: Mapping[str, Any]) -> None:
    if twice := next((key for key in entries if key in table), None):
        raise BadInput("key-twice", name=twice)
    table.update(entries)


def _gather_alchemy(table: dict[str, Any], short: _ShortForms) -> list[str]:
    """Move the keys of alchemy that stand in the profile itself to its `alchemy`. Gives the formulas not played."""
    playable, others = [], []
    for written in short.formulas:
        with error_location("formulas"), error_location(short_text(written).partition("(")[0].strip()):
            if (formula := card_text.formula(written) if isinstance(written, str) else written) is None:
                others.append(written)
            else:
                playable.append(validate(_FormulaEntry, formula).model_dump())
    given = {key: table.pop(key) for key in _ALCHEMY_KEYS if key in table}
    given |= {"formulas": playable} if playable else {}
    alchemy = _alchemy_named_in([short.type, *short.skills]) | given
    if given and "alchemy" in table:
        raise BadInput("key-twice", name="alchemy")
    if "element" in alchemy:
        table.setdefault("alchemy", validate(_AlchemyEntry, alchemy).model_dump())
    elif given:
        raise BadInput("chests-no-element")
    return others


def _alchemy_named_in(texts: list[str]) -> dict[str, Any]:
    """The element and the circle in a type or a skill such as "Alchimiste du cercle intérieur (Feu)"."""
    words = [word for text in map(fold, texts) if re.search("alch[ei]m", text) for word in re.findall(r"\w+", text)]
    kinds = {"element": _ELEMENTS, "circle": _CIRCLES}
    return {key: names[word] for key, names in kinds.items() for word in words if word in names}
