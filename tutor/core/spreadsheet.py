"""Tables for a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable

from tutor.core.translation import Translator


def csv_text(rows: Iterable[Iterable[object]], translator: Translator) -> str:
    """With the byte order mark that Excel needs, and in French the semicolons that it expects."""
    stream = io.StringIO()
    csv.writer(stream, delimiter=";" if translator.lang == "fr" else ",", lineterminator="\n").writerows(rows)
    return "\ufeff" + stream.getvalue()


def as_text(cell: str) -> str:
    """An apostrophe keeps a cell from being a formula or a number, even if it is split at the wrong separator."""
    cell = re.sub(r'([,;])(?=[ "]*[=+\-@])', r"\1'", cell)
    return cell if not cell or cell[0].isalpha() else f"'{cell}"
