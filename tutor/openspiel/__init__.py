"""Importing this offers the games to OpenSpiel: `pyspiel.load_game` then opens each of `NAMES`."""

from solvers.core.errors import TutorError
from tutor.core.registry import GAMES, spec_of
from tutor.core.translation import translated_errors, translator_for

with translated_errors(translator_for("en")):
    try:
        from tutor.openspiel.adapter import register
    except ModuleNotFoundError as missing:
        if missing.name != "pyspiel":
            raise
        raise TutorError("openspiel-missing") from None

__all__ = ["NAMES"]

NAMES = tuple(
    register(spec.game, spec.openspiel_options) for spec in map(spec_of, GAMES) if spec.openspiel_options is not None
)
