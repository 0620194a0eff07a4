"""The form for a new game, and the rule options that its fields stand for."""

from solvers.chests.rules.options import POINTS, ROUND_LIMIT
from solvers.chests.rules.warbands import shipped
from solvers.core.game import Document
from tutor.core.options import Option
from tutor.core.translation import Translator

_WARBAND_FIELDS = [f"warband_{seat}" for seat in range(1, 5)]


def _warband_label(band: str | None, translator: Translator) -> str:
    return f"{shipped()[band].name} {shipped()[band].cost}" if band else translator("chests-usual-band")


OPTIONS = (
    Option("points", "choice", POINTS[0], POINTS),
    *(Option(name, "choice", None, (None, *shipped()), _warband_label) for name in _WARBAND_FIELDS),
    Option("warband_file", "file"),
    Option("round_limit", "number", ROUND_LIMIT),
)


def options_from_form(values: Document, seats: int) -> Document:
    """The form has a field for each seat's warband, and the rules take one list. A file replaces the first seat's."""
    fields = {*_WARBAND_FIELDS, "warband_file"}
    kept = [*values.get("warbands", ()), *[""] * seats]
    bands = [values.get(name, kept[n]) for n, name in enumerate(_WARBAND_FIELDS[:seats])]
    bands[0] = values.get("warband_file", bands[0])
    return {key: value for key, value in values.items() if key not in fields} | {"warbands": bands}
