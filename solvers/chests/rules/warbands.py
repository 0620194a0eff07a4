"""Warbands: the shipped ones, and a user's own from a table, a TOML or JSON file, or a spreadsheet."""

import json
import os
import re
from collections.abc import Mapping
from dataclasses import asdict
from functools import cache, partial
from pathlib import Path
from types import MappingProxyType
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from solvers.chests.rules.pieces import FORMULA_EFFECTS, Alchemy, Circle, Element, Formula, Profile, Warband, Weapon
from solvers.chests.rules.spreadsheet import FRENCH, read_rows
from solvers.core.errors import BadInput
from solvers.core.files import FilePath, error_location, path_of, read_bytes, read_document
from solvers.core.names import fold, match_name, short_text, tidy_name, without_controls
from solvers.core.schema import FileModel, Flag, Number, Version, WholeNumber, validate
from solvers.core.sheets import is_sheet, read_sheet_or_document

DATA = Path(__file__).parents[1] / "data" / "warbands"
SIZES = (125, 155, 180)
MAX_MODELS = 12
MAX_NAME = 40

_HEADER_LETTERS = 5000
_TELLING_COLUMNS = 3


def _tidy(value: object) -> object:
    return tidy_name(value) if isinstance(value, str) else value


def _printable(name: str) -> str:
    if not fold(name) or not name.isprintable():
        raise BadInput("value-invalid", value=short_text(name))
    return name


def _split_series(value: object) -> object:
    """Numbers as a profile card prints them: 3/3/3, or 1 2 2 3 3 4."""
    return re.split(r"\s*[/,;|]\s*|(?<=\d)-|\s+", value.strip()) if isinstance(value, str) else value


_Name = Annotated[str, Field(max_length=MAX_NAME), BeforeValidator(_tidy), AfterValidator(_printable)]
_Statistic = Annotated[WholeNumber, Field(ge=0, le=20)]
_Distance = Annotated[Number, Field(ge=0, le=24)]
_Range = Annotated[Number, Field(ge=0, le=48)]
_DamageRow = Annotated[list[_Statistic], Field(min_length=6, max_length=6), BeforeValidator(_split_series)]


class _WeaponEntry(FileModel):
    name: _Name
    value: _Statistic
    range: _Range
    damage: _DamageRow

    def weapon(self) -> Weapon:
        return Weapon(self.name, self.value, self.range, tuple(self.damage))


class _FormulaEntry(FileModel):
    name: _Name
    effect: Annotated[str, BeforeValidator(lambda text: match_name(text, FORMULA_EFFECTS, "name"))]
    amount: Annotated[WholeNumber, Field(ge=-20, le=20)]
    components: Annotated[WholeNumber, Field(ge=0, le=12)]
    concentration: Annotated[WholeNumber, Field(ge=0, le=4)]
    range: _Range
    automatic: Flag = False


class _AlchemyEntry(FileModel):
    element: Element
    circle: Circle = Circle.OUTER
    stones: Annotated[WholeNumber, Field(ge=0, le=99)] = Alchemy.stones
    formulas: list[_FormulaEntry] = Field(default=[], max_length=6)

    def alchemy(self) -> Alchemy:
        formulas = tuple(Formula(**formula.model_dump()) for formula in self.formulas)
        return Alchemy(self.element, self.circle, self.stones, formulas)


class _ProfileEntry(FileModel):
    name: _Name
    count: Annotated[WholeNumber, Field(ge=1, le=MAX_MODELS)] = 1
    cost: Annotated[WholeNumber, Field(ge=0, le=500)]
    ap: Annotated[WholeNumber, Field(ge=0, le=6)]
    mind: _Statistic
    reflexes: _Statistic
    combat: _Statistic
    defence: _Statistic
    life: Annotated[list[_Statistic], Field(min_length=3, max_length=3), BeforeValidator(_split_series)]
    damage: _DamageRow
    base: Annotated[Number, Field(ge=0.5, le=3)] = Profile.base
    walk: _Distance = Profile.walk
    charge: _Distance = Profile.charge
    run: _Distance = Profile.run
    hero: Flag = False
    notes: Annotated[str, Field(max_length=500), BeforeValidator(_tidy), AfterValidator(without_controls)] = ""
    size: Annotated[WholeNumber, Field(ge=1, le=4)] = Profile.size
    weapon: _WeaponEntry | None = None
    alchemy: _AlchemyEntry | None = None

    spellings = FRENCH

    @model_validator(mode="after")
    def _has_life(self) -> "_ProfileEntry":
        if not any(self.life):
            raise BadInput("chests-no-life").at("life")
        return self

    def profile(self) -> Profile:
        return Profile(
            **self.model_dump(exclude={"life", "damage", "weapon", "alchemy"}),
            life=tuple(self.life),
            damage=tuple(self.damage),
            weapon=self.weapon.weapon() if self.weapon else None,
            alchemy=self.alchemy.alchemy() if self.alchemy else None,
        )


class _WarbandFile(FileModel):
    version: Version = 1
    name: _Name = "Warband"
    profiles: list[_ProfileEntry] = Field(min_length=1, max_length=MAX_MODELS)

    spellings = MappingProxyType({"nom": "name", "profils": "profiles"})


@cache
def shipped() -> Mapping[str, Warband]:
    """The invented warbands, by id, such as `foxes-125`."""
    bands = {}
    for path in sorted(DATA.glob("*.toml")):
        band = read_document(path)
        for size in SIZES:
            counts = band["counts"][str(size)]
            profiles = [p | {"count": count} for p, count in zip(band["profiles"], counts, strict=True) if count]
            bands[f"{path.stem}-{size}"] = read_warband({"name": band["name"], "profiles": profiles})
    return MappingProxyType(bands)


def read_warband(value: str | Mapping[str, Any]) -> Warband:
    """A shipped id or an inline table. Never a path: a file does not name another file."""
    if isinstance(value, str):
        return shipped()[_shipped_id(value)]
    if not isinstance(value, Mapping):
        raise BadInput("chests-warband-type", value=short_text(value))
    table = validate(_WarbandFile, read_document(value))
    profiles = tuple(entry.profile() for entry in table.profiles)
    _check_roster(profiles)
    return Warband(table.name, profiles)


def load_warband(source: FilePath | Mapping[str, Any]) -> str | dict[str, Any]:
    """What a user gave as an argument, in the form that `read_warband` takes: an id, or a checked table."""
    if isinstance(source, str) and _is_id(source):
        return _shipped_id(source)
    if not isinstance(source, str | os.PathLike):
        return _as_table(read_warband(source))
    with error_location(source):
        return warband_in_file(read_bytes(source), path_of(source).name)


def warband_in_file(content: bytes, file_name: str) -> dict[str, Any]:
    """A file of any kind, as a checked table."""
    table = read_sheet_or_document(content, partial(_sheet_table, stem=Path(file_name).stem))
    return _as_table(read_warband(table))


def looks_like_warband(text: str) -> bool:
    """Whether a text seems meant as a warband, even if it has a fault."""
    if not is_sheet(text.encode()):
        return re.search(r'(?im)(?:^[ \t\[]*+|")profile?s\b', text) is not None
    columns = {FRENCH.get(word, word) for word in re.findall(r"[a-z]+", fold(text[:_HEADER_LETTERS]))}
    return len(columns & {"cost", "ap", "mind", "reflexes", "combat", "defence"}) >= _TELLING_COLUMNS


def write_warband(warband: Warband) -> str | dict[str, Any]:
    return next((key for key, band in shipped().items() if band == warband), None) or _as_table(warband)


def _as_table(warband: Warband) -> dict[str, Any]:
    usual = {"size": Profile.size, "weapon": None, "alchemy": None}.items()
    plain = (json.loads(json.dumps(asdict(profile))) for profile in warband.profiles)
    profiles = [dict(entry for entry in profile.items() if entry not in usual) for profile in plain]
    return {"version": 1, "name": warband.name, "profiles": profiles}


def _shipped_id(text: str) -> str:
    return match_name(text, list(shipped()), "warband")


def _is_id(text: str) -> bool:
    """A bare word that names no file is taken for an id, so that a misspelt one gets the nearest."""
    return fold(text) in shipped() or (re.fullmatch(r"[\w -]{0,40}", text) is not None and not Path(text).exists())


def _sheet_table(content: bytes, stem: str) -> dict[str, Any]:
    profiles = []
    for line, row in read_rows(content, list(_ProfileEntry.model_fields)):
        try:
            profiles.append(validate(_ProfileEntry, row).model_dump())
        except BadInput as error:
            if error.code == "key-missing":
                raise BadInput("sheet-empty-cell", column=error.places[0], row=line) from None
            raise error.at(f"#{line}") from None
    return {"name": stem.strip()[:MAX_NAME] or "Warband", "profiles": profiles}


def _check_roster(profiles: tuple[Profile, ...]) -> None:
    models = sum(profile.count for profile in profiles)
    if models > MAX_MODELS:
        raise BadInput("chests-too-many-models", count=models, limit=MAX_MODELS)
    names = [fold(profile.name) for profile in profiles]
    for profile in profiles:
        if names.count(fold(profile.name)) > 1:
            raise BadInput("key-twice", name=profile.name)
