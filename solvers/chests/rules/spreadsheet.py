"""A warband's profiles from the rows of a spreadsheet."""

import re
from collections.abc import Mapping
from typing import Any

from solvers.chests.rules.profile_schema import KEYS, MAX_PROFILES, read_profile
from solvers.core.errors import BadInput
from solvers.core.sheets import Row, read_sheet

# A spreadsheet turns 3/3/3 into a date, so a series may have a column for each of its numbers.
_SERIES = {"life": ("white", "yellow", "red"), "damage": ("ss", "sa", "sm", "aa", "am", "mm")}
_COLOURS = {"blanc": "white", "jaune": "yellow", "rouge": "red"}
_COLUMNS = {spelling: key for spelling, key in KEYS.items() if key != "alchemy"}
_COLUMNS |= {part: part for parts in _SERIES.values() for part in parts} | _COLOURS
_NEEDED = ("name", "cost", "ap", "mind", "reflexes", "combat", "defence", "life", "damage")


def read_profiles(content: bytes) -> list[dict[str, Any]]:
    """A checked table for each row, with only the keys that the row gives."""
    headers, rows = read_sheet(content, _COLUMNS, _NEEDED)
    rows = [row for row in rows if not _is_heading(row)]
    if not 0 < len(rows) <= MAX_PROFILES:
        raise BadInput("chests-sheet-rows", count=len(rows), limit=MAX_PROFILES)
    return [_profile(row, headers) for row in rows]


def _is_heading(row: Row) -> bool:
    """A faction's name or a footnote, on a row of its own. With many numbers, it is a profile that was not split."""
    return list(row.cells) == ["name"] and len(re.findall(r"\d+", row.cells["name"])) < len(_NEEDED)


def _profile(row: Row, headers: Mapping[str, str]) -> dict[str, Any]:
    table = {headers.get(key, key): value for key, value in _with_series_joined(row).items()}
    try:
        return read_profile(table).model_dump(exclude_unset=True)
    except BadInput as error:
        if error.places:
            key = re.split(r"[.\[]", error.places[0])[0]
            if error.code == "key-missing" and key in _NEEDED:
                raise BadInput("sheet-empty-cell", column=headers.get(key, key), row=row.number) from None
            error.places[0] = headers.get(key, error.places[0])
        raise error.at(f"#{row.number}") from None


def _with_series_joined(row: Row) -> dict[str, Any]:
    table: dict[str, Any] = dict(row.cells)
    for key, parts in _SERIES.items():
        if table.keys().isdisjoint(parts):
            continue
        if key in table:
            raise BadInput("key-twice", name=key).at(f"#{row.number}")
        for part in parts:
            if part not in table:
                raise BadInput("sheet-empty-cell", row=row.number, column=part)
        cells = [table.pop(part) for part in parts]
        table[key] = "/".join(cells) if "*" in "".join(cells) else cells  # as one text, its star is noted
    return table
