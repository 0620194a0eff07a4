"""A warband's profiles from the rows of a spreadsheet."""

from collections.abc import Iterator, Sequence

from solvers.core import sheets
from solvers.core.errors import BadInput

FRENCH = {
    "nom": "name",
    "nombre": "count",
    "cout": "cost",
    "pa": "ap",
    "esprit": "mind",
    "defense": "defence",
    "vie": "life",
    "degats": "damage",
    "dommages": "damage",
    "socle": "base",
    "marche": "walk",
    "course": "run",
    "heros": "hero",
    "remarques": "notes",
    "remarks": "notes",
}

# A spreadsheet turns 3/3/3 into a date, so a series may have a column for each of its numbers.
_SERIES = {"life": ("white", "yellow", "red"), "damage": ("ss", "sa", "sm", "aa", "am", "mm")}
_COLOURS = {"blanc": "white", "jaune": "yellow", "rouge": "red"}
_USUAL = ("name", "cost", "ap", "mind", "reflexes", "combat", "defence", "life", "damage")


def read_rows(content: bytes, keys: Sequence[str]) -> Iterator[tuple[int, dict[str, object]]]:
    """Each row under the header, with its number. Empty cells are left out."""
    parts = [part for series in _SERIES.values() for part in series]
    spellings = {key: key for key in (*keys, *parts)} | FRENCH | _COLOURS
    for number, cells in sheets.read_rows(content, spellings, _USUAL):
        yield number, _with_series_joined(dict(cells), number)


def _with_series_joined(row: dict[str, object], number: int) -> dict[str, object]:
    for key, parts in _SERIES.items():
        if row.keys().isdisjoint(parts):
            continue
        if key in row:
            raise BadInput("key-twice", name=key).at(f"#{number}")
        for part in parts:
            if part not in row:
                raise BadInput("sheet-empty-cell", row=number, column=part)
        row[key] = [row.pop(part) for part in parts]
    return row
