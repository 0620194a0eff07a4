"""The rows of a user's table, from CSV as any country saves it or from a spreadsheet's own file: xlsx, ods or xls."""

import csv
import io
import re
import zipfile
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from solvers.core.errors import BadInput, TutorError
from solvers.core.files import MAX_BYTES, decode, parse_document
from solvers.core.names import fold, match_name, short_text, tidy_name

MAX_ROWS = 2000
MAX_COLUMNS = 100
MAX_SHEETS = 20
MAX_UNPACKED_BYTES = 10_000_000

_ZIP, _XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"  # how such files begin; xlsx and ods are zip files
_DELIMITERS = ",;\t|"
_MAX_TITLE_ROWS = 50
_DOCUMENT = re.compile(r"""\A\s*+\{|^[ \t]*+(?:\[\[|(?!sep=)[\w"'.-]++[^\S\n]*+=)""", re.M)


class Row(NamedTuple):
    number: int  # as the spreadsheet shows it; a refusal at "#3" is worded as row 3
    cells: dict[str, str]  # by the column's standard name, without the empty ones


class Sheet(NamedTuple):
    headers: dict[str, str]  # as the user typed them, by the column's standard name
    rows: list[Row]


class _Line(NamedTuple):
    number: int
    cells: list[str]


def is_workbook(content: bytes) -> bool:
    """Whether this is a spreadsheet's own file. Files get renamed, so the content decides."""
    return content.startswith((_ZIP, _XLS))


def is_sheet(content: bytes) -> bool:
    """Whether a file is a workbook or CSV, and not TOML, which has a key or a table, or JSON, which has a brace."""
    if is_workbook(content):
        return True
    text = decode(content)
    return bool(text.strip()) and not _DOCUMENT.search(text)


def read_sheet_or_document(content: bytes, from_sheet: Callable[[bytes], dict[str, Any]]) -> dict[str, Any]:
    """The table in a file of any kind. `from_sheet` makes it from a workbook or CSV, with `read_rows`."""
    if is_sheet(content):
        return from_sheet(content)
    try:
        return parse_document(decode(content))
    except BadInput as error:
        # A title such as "Points = 125", or a name such as "=1+1", makes CSV look like TOML.
        if error.code.startswith("file-syntax"):
            with suppress(BadInput):
                return from_sheet(content)
        raise


def plain_text(content: bytes) -> str:
    """A file's text, to tell what kind of file it is. Of a workbook, it is the first rows of each sheet."""
    if not is_workbook(content):
        return decode(content)
    lines = (line for sheet in _workbook_sheets(content) for line in islice(sheet, _MAX_TITLE_ROWS))
    return "\n".join(",".join(line.cells) for line in lines)


def read_rows(content: bytes, spellings: Mapping[str, str], usual: Collection[str], least: int = 3) -> list[Row]:
    """The rows of `read_sheet`."""
    return read_sheet(content, spellings, usual, least).rows


def read_sheet(content: bytes, spellings: Mapping[str, str], usual: Collection[str], least: int = 3) -> Sheet:
    """The header and the rows under it, less the empty ones, a repeated header and a total.

    `spellings` maps each folded spelling of a column to its standard name. The header is the row that names the most
    columns, on any sheet. If it names fewer than `least`, the refusal lists the `usual` ones.
    A date comes as 2003-03-03, and a ticked box as "true".
    """

    def named(line: _Line) -> int:
        return len({fold(cell[:40]) for cell in line.cells[:MAX_COLUMNS]} & spellings.keys())

    sheets = _workbook_sheets(content) if is_workbook(content) else _csv_readings(decode(content))
    choices = [(line, sheet) for sheet in sheets for line in sheet[:_MAX_TITLE_ROWS]]
    header, sheet = max(choices, key=lambda choice: named(choice[0]), default=(_Line(0, []), []))
    if named(header) < least:
        raise BadInput("sheet-no-header", columns=", ".join(usual))
    columns = _columns(header, spellings)
    lines = (line for line in sheet if line.number > header.number and line.cells != header.cells)
    rows = [_row(line, columns) for line in lines if fold(next(filter(None, line.cells))) != "total"]
    if not rows:
        raise BadInput("sheet-no-rows")
    return Sheet({column: tidy_name(header.cells[index]) for index, column in columns.items()}, rows)


def _csv_readings(text: str) -> list[list[_Line]]:
    """The text as each delimiter splits it."""
    if text.count("\n") > MAX_ROWS:
        raise BadInput("sheet-too-long", limit=MAX_ROWS)
    try:
        return [_lines(csv.reader(io.StringIO(text), delimiter=each, skipinitialspace=True)) for each in _DELIMITERS]
    except csv.Error as error:
        raise BadInput("file-syntax", format="CSV", cause=str(error)) from None


def _workbook_sheets(content: bytes) -> list[list[_Line]]:
    if len(content) > MAX_BYTES:
        raise BadInput("file-too-big", limit=MAX_BYTES)
    try:
        if content.startswith(_ZIP):
            with zipfile.ZipFile(io.BytesIO(content)) as archive:
                if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
                    raise BadInput("sheet-unpacks-too-big", limit=MAX_UNPACKED_BYTES)
        return [_lines(map(_cell_text, row) for row in sheet) for sheet in _visible_sheets(content)]
    except (TutorError, ImportError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # on some damaged files the library panics, and a panic is no Exception
        raise BadInput("sheet-unreadable") from None


def _visible_sheets(content: bytes) -> Iterator[Iterable[Iterable[object]]]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    with CalamineWorkbook.from_filelike(io.BytesIO(content)) as workbook:
        shown = (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
        names = [each.name for each in workbook.sheets_metadata if (each.typ, each.visible) == shown]
        if len(names) > MAX_SHEETS:
            raise BadInput("sheet-too-many", limit=MAX_SHEETS)
        for name in names:
            sheet = workbook.get_sheet_by_name(name, load_merged_cells=False)
            last_row, last_column = sheet.end or (0, 0)
            if last_row >= MAX_ROWS:
                raise BadInput("sheet-too-long", limit=MAX_ROWS)
            if last_column >= MAX_COLUMNS:
                raise BadInput("sheet-too-wide", limit=MAX_COLUMNS)
            yield sheet.to_python(skip_empty_area=False, preserve_errors=True)


def _cell_text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return f"{value:.12g}"
    return str(getattr(value, "value", value))  # a failed formula shows its error, such as #REF!


def _lines(rows: Iterable[Iterable[str]]) -> list[_Line]:
    lines = (_Line(number, [cell.strip() for cell in row]) for number, row in enumerate(rows, 1))
    return [line for line in lines if "".join(line.cells).replace("`", "")]  # a chat wraps a table in backticks


def _columns(header: _Line, spellings: Mapping[str, str]) -> dict[int, str]:
    columns: dict[int, str] = {}
    try:
        for index, cell in enumerate(header.cells):
            if cell:
                column = match_name(cell, spellings, "column")
                if column in columns.values():
                    raise BadInput("key-twice", name=short_text(cell))
                columns[index] = column
    except BadInput as error:
        raise error.at(f"#{header.number}") from None
    return columns


def _row(line: _Line, columns: Mapping[int, str]) -> Row:
    for index, cell in enumerate(line.cells):
        if cell and index not in columns:
            raise BadInput("sheet-stray-cell", row=line.number, column=index + 1, value=short_text(cell))
    return Row(line.number, {columns[index]: cell for index, cell in enumerate(line.cells) if cell})
