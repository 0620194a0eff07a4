"""The rows of a workbook. The warbands' tests have the kinds of CSV, and workbooks from spreadsheet libraries."""

import io
import zipfile
from pathlib import Path

import pytest

from solvers.core import sheets
from solvers.core.errors import BadInput

COLUMNS = {name: name for name in ("nom", "cout", "vie")}
HEADER = ["Nom", "Coût", "Vie"]


def workbook(*tables, padding=0):
    """An ods file. A cell is a text, or a type and a value."""

    def cell(value):
        if isinstance(value, str):
            return f'<table:table-cell office:value-type="string"><text:p>{value}</text:p></table:table-cell>'
        key = "value" if value[0] == "float" else f"{value[0]}-value"
        return f'<table:table-cell office:value-type="{value[0]}" office:{key}="{value[1]}"/>'

    def table(n, rows):
        lines = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
        return f'<table:table table:name="{n}">{lines}</table:table>'

    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>" + " " * padding)
        archive.writestr("content.xml", f"<document>{''.join(map(table, range(99), tables))}</document>")
    return stream.getvalue()


def test_the_rows_come_from_the_sheet_with_the_header_and_keep_their_numbers():
    rows = [["A title"], [""], HEADER, [" Ann ", ("float", 25), ("date", "2003-03-03")], [("boolean", "true")]]
    assert sheets.read_rows(workbook([["Read me"]], rows), COLUMNS, COLUMNS) == [
        (4, {"nom": "Ann", "cout": "25", "vie": "2003-03-03"}),
        (5, {"nom": "true"}),
    ]


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (workbook([["Nom"]]), "sheet-no-header"),
        (workbook([HEADER]), "sheet-no-rows"),
        (workbook([HEADER] * (sheets.MAX_ROWS + 1)), "sheet-too-long"),
        (workbook([["x"] * (sheets.MAX_COLUMNS + 1)]), "sheet-too-wide"),
        (workbook(*[[HEADER]] * (sheets.MAX_SHEETS + 1)), "sheet-too-many"),
        (workbook([HEADER], padding=sheets.MAX_UNPACKED_BYTES), "sheet-unpacks-too-big"),
        (workbook([HEADER])[:200], "sheet-unreadable"),
    ],
    ids=range(7),
)
def test_a_refusal_names_the_cause(content, code):
    with pytest.raises(BadInput) as caught:
        sheets.read_rows(content, COLUMNS, COLUMNS)
    assert caught.value.code == code


@pytest.mark.parametrize("ending", ["xlsx", "ods", "xls"])
def test_a_workbook_that_was_cut_short_is_refused(ending):
    content = (Path(__file__).parents[1] / "cases" / f"warband-real-columns.{ending}").read_bytes()
    for length in range(10, len(content) // 2, 211):
        with pytest.raises(BadInput, match="sheet-unreadable"):
            sheets.plain_text(content[:length])
