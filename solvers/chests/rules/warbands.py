"""Warbands: the shipped ones, and a user's own from a table, a TOML or JSON file, or a spreadsheet."""

import json
import os
import re
from collections.abc import Mapping
from dataclasses import asdict
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from solvers.chests.rules.army_list import allowed_counts, first_choice
from solvers.chests.rules.pieces import Profile, Warband
from solvers.chests.rules.profile_schema import (
    MAX_MODELS,
    MAX_NAME,
    MAX_PROFILES,
    SPELLINGS,
    Name,
    ProfileEntry,
    Text,
    check_names_differ,
    read_profile,
)
from solvers.chests.rules.spreadsheet import read_profiles
from solvers.core.errors import BadInput
from solvers.core.files import FilePath, error_location, path_of, read_bytes, read_document
from solvers.core.names import fold, match_name, short_text
from solvers.core.schema import FileModel, WholeNumber, key_path, validate
from solvers.core.sheets import is_sheet, read_sheet_or_document

DATA = Path(__file__).parents[1] / "data" / "warbands"
SIZES = (125, 155, 180)

_HEADER_LETTERS = 5000
_TELLING_COLUMNS = 3
_VERSION_2_DEFAULTS = {"size": Profile.size, "weapon": None, "alchemy": None}
_VERSION_1_NAME, _VERSION_1_NOTES = 40, 500  # the most letters


class _WarbandFile(FileModel):
    version: Annotated[WholeNumber, Field(ge=1)] = 2
    name: Name = "Warband"
    profiles: list[Any] = Field(min_length=1, max_length=MAX_PROFILES)
    unplayed: list[Text] = Field(default=[], max_length=1000)
    chosen_from: Annotated[WholeNumber, Field(ge=0, le=MAX_PROFILES)] = 0

    spellings = MappingProxyType({"nom": "name", "profils": "profiles"})
    newest_version = 2


class ListedProfile(NamedTuple):
    name: str
    cost: int
    taken: int
    allowed: range  # the numbers that could be taken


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
    return _taken_from(*_read_list(value, SIZES[0]))


def load_warband(source: FilePath | Mapping[str, Any], points: object = None) -> str | dict[str, Any]:
    """What a user gave as an argument, in the form that `read_warband` takes: an id, or a checked table.

    From an army list that gives no counts, a warband is chosen for `points`, the game's option as it was typed.
    """
    if isinstance(source, str) and _is_id(source):
        return _shipped_id(source)
    if isinstance(source, str | os.PathLike):
        with error_location(source):
            return load_warband(_file_table(read_bytes(source), path_of(source).name), points)
    size = next((size for size in SIZES if short_text(points).strip() == str(size)), SIZES[0])
    return _as_table(_taken_from(*_read_list(source, size)) if isinstance(source, Mapping) else read_warband(source))


def warband_in_file(content: bytes, file_name: str) -> dict[str, Any]:
    """A file of any kind, as a checked table. It keeps the profiles that are not taken, for a form to offer."""
    table, entries = _read_list(_file_table(content, file_name), SIZES[0])
    _taken_from(table, entries)
    return table.model_dump() | {"profiles": [entry.model_dump(exclude_unset=True) for entry in entries]}


def listed_profiles(table: Mapping[str, Any]) -> list[ListedProfile]:
    """The profiles of a checked table, taken or not."""
    entries = _read_list(table, SIZES[0])[1]
    counts = [entry.count for entry in entries]
    return [
        ListedProfile(entry.name, entry.cost, entry.count, allowed_counts(entries, counts, n))
        for n, entry in enumerate(entries)
    ]


def with_count(table: Mapping[str, Any], index: int, count: int) -> dict[str, Any]:
    """A checked table in which the player has chosen how many of one profile to take."""
    profiles = [{**each, "count": count} if n == index else each for n, each in enumerate(table["profiles"])]
    return {**table, "profiles": profiles, "chosen_from": 0}


def looks_like_warband(text: str) -> bool:
    """Whether a text seems meant as a warband, even if it has a fault."""
    if not is_sheet(text.encode()):
        return re.search(r'(?im)(?:^[ \t\[]*+|")profile?s\b', text) is not None
    columns = {SPELLINGS.get(word, word) for word in re.findall(r"[a-z]+", fold(text[:_HEADER_LETTERS]))}
    return len(columns & {"cost", "ap", "mind", "reflexes", "combat", "defence"}) >= _TELLING_COLUMNS


def write_warband(warband: Warband) -> str | dict[str, Any]:
    return next((key for key, band in shipped().items() if band == warband), None) or _as_table(warband)


def _as_table(warband: Warband) -> dict[str, Any]:
    """At version 1 if the first release can read it."""
    plain = (json.loads(json.dumps(asdict(profile))) for profile in warband.profiles)
    profiles = [dict(entry for entry in each.items() if entry not in _VERSION_2_DEFAULTS.items()) for each in plain]
    newer = {"unplayed": list(warband.unplayed), "chosen_from": warband.chosen_from}
    newer = {key: value for key, value in newer.items() if value}
    is_old = not newer and len(warband.name) <= _VERSION_1_NAME and all(map(_fits_version_1, warband.profiles))
    return {"version": 1 if is_old else 2, "name": warband.name, "profiles": profiles, **newer}


def _fits_version_1(profile: Profile) -> bool:
    return (
        all(getattr(profile, key) == default for key, default in _VERSION_2_DEFAULTS.items())
        and len(profile.name) <= _VERSION_1_NAME
        and len(profile.notes) <= _VERSION_1_NOTES
        and min(profile.ap, profile.walk, profile.charge, profile.run) >= 1
    )


def _shipped_id(text: str) -> str:
    return match_name(text, list(shipped()), "warband")


def _is_id(text: str) -> bool:
    """A bare word that names no file is taken for an id, so that a misspelt one gets the nearest."""
    return fold(text) in shipped() or (re.fullmatch(r"[\w -]{0,40}", text) is not None and not Path(text).exists())


def _file_table(content: bytes, file_name: str) -> dict[str, Any]:
    name = Path(file_name).stem.strip()[:MAX_NAME] or "Warband"
    return read_sheet_or_document(content, lambda sheet: {"name": name, "profiles": read_profiles(sheet)})


def _read_list(written: Mapping[str, Any], points: int) -> tuple[_WarbandFile, list[ProfileEntry]]:
    """Every profile, with its count. Where there are more than a warband can hold, one with no count is not taken."""
    table, entries = validate(_WarbandFile, read_document(written)), []
    for n, profile in enumerate(table.profiles):
        try:
            entries.append(read_profile(profile))
        except BadInput as error:
            error.places[:1] = [".".join([key_path("profiles", n), *error.places[:1]])]
            raise
    if len(entries) <= MAX_MODELS:
        return table, entries
    counts = [entry.count if "count" in entry.model_fields_set else 0 for entry in entries]
    if not any(counts):
        table, counts = table.model_copy(update={"chosen_from": len(entries)}), first_choice(entries, points)
    return table, [entry.model_copy(update={"count": count}) for entry, count in zip(entries, counts, strict=True)]


def _taken_from(table: _WarbandFile, entries: list[ProfileEntry]) -> Warband:
    taken = [entry for entry in entries if entry.count]
    if not taken:
        raise BadInput("chests-no-models")
    if (models := sum(entry.count for entry in taken)) > MAX_MODELS:
        raise BadInput("chests-too-many-models", count=models, limit=MAX_MODELS)
    check_names_differ([entry.name for entry in taken])
    unplayed = dict.fromkeys([*table.unplayed, *(skill for entry in taken for skill in entry.skills)])
    return Warband(table.name, tuple(entry.profile() for entry in taken), tuple(unplayed), table.chosen_from)
