"""A warband's rows from a CSV file, as spreadsheets save them in any country."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from solvers.core.errors import BadInput
from solvers.core.names import fold, match_name, short_text

MAX_ROWS = 2000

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
_DELIMITERS = ",;\t|"
_MIN_COLUMNS = 3
_MAX_TITLE_ROWS = 50

Row = tuple[int, list[str]]


def is_sheet(text: str) -> bool:
    """Whether a text is CSV. Files get renamed, so the content decides: TOML has a key or a table, JSON a brace."""
    document = r"""\A\s*+\{|^[ \t]*+(?:\[\[|(?!sep=)[\w"'.-]++[^\S\n]*+=)"""
    return bool(text.strip()) and not re.search(document, text, re.M)


def read_rows(text: str, keys: Sequence[str], limit: int) -> Iterator[tuple[int, dict[str, object]]]:
    """Each row under the header, with its number. Empty cells are left out."""
    parts = [part for series in _SERIES.values() for part in series]
    spellings = {key: key for key in (*keys, *parts)} | FRENCH | _COLOURS
    header, rows = _header_and_rows(text, spellings)
    if not 0 < len(rows) <= limit:
        raise BadInput("chests-sheet-rows", count=len(rows), limit=limit)
    columns = _columns(header, spellings)
    for number, cells in rows:
        yield number, _with_series_joined(_cells_by_column(number, cells, columns), number)


def _header_and_rows(text: str, spellings: Mapping[str, str]) -> tuple[Row, list[Row]]:
    """The header is the row, under whichever delimiter, that names the most columns."""
    if text.count("\n") > MAX_ROWS:
        raise BadInput("chests-sheet-too-long", limit=MAX_ROWS)

    def score(row: Row) -> int:
        return len({fold(cell[:40]) for cell in row[1][:100]} & spellings.keys())

    choices = [(row, delimiter) for delimiter in _DELIMITERS for row in islice(_rows(text, delimiter), _MAX_TITLE_ROWS)]
    header, delimiter = max(choices, key=lambda choice: score(choice[0]), default=((0, []), ","))
    if score(header) < _MIN_COLUMNS:
        raise BadInput("chests-sheet-no-header")
    rows = (row for row in _rows(text, delimiter) if row[0] > header[0] and row[1] != header[1])
    return header, [row for row in rows if fold(next(filter(None, row[1]))) != "total"]


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    try:
        for number, cells in enumerate(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True), 1):
            if "".join(cells).replace("`", "").strip():
                yield number, [cell.strip() for cell in cells]
    except csv.Error as error:
        raise BadInput("file-syntax", format="CSV", cause=str(error)) from None


def _columns(header: Row, spellings: Mapping[str, str]) -> dict[int, str]:
    number, cells = header
    columns: dict[int, str] = {}
    try:
        for index, cell in enumerate(cells):
            if cell:
                column = match_name(cell, spellings, "column")
                if column in columns.values():
                    raise BadInput("key-twice", name=short_text(cell))
                columns[index] = column
    except BadInput as error:
        raise error.at(f"#{number}") from None
    return columns


def _cells_by_column(number: int, cells: list[str], columns: Mapping[int, str]) -> dict[str, object]:
    for index, cell in enumerate(cells):
        if cell and index not in columns:
            raise BadInput("chests-sheet-stray-cell", row=number, column=index + 1, value=short_text(cell))
    return {columns[index]: cell for index, cell in enumerate(cells) if cell}


def _with_series_joined(row: dict[str, object], number: int) -> dict[str, object]:
    for key, parts in _SERIES.items():
        if row.keys().isdisjoint(parts):
            continue
        if key in row:
            raise BadInput("key-twice", name=key).at(f"#{number}")
        for part in parts:
            if part not in row:
                raise BadInput("chests-sheet-empty-cell", row=number, column=part)
        row[key] = [row.pop(part) for part in parts]
    return row
