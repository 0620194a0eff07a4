"""Importing this offers the games to OpenSpiel: `pyspiel.load_game` then opens each of `NAMES`."""

from solvers.core.errors import TutorError
from tutor.core.registry import GAMES
from tutor.core.translation import translated_errors, translator_for

with translated_errors(translator_for("en")):
    try:
        from tutor.openspiel.adapter import register
    except ModuleNotFoundError as missing:
        if missing.name != "pyspiel":
            raise
        raise TutorError("openspiel-missing") from None

__all__ = ["NAMES"]

# OpenSpiel's parameters are plain values, each with its default, so options that are lists or files are left out.
_OPTIONS: dict[str, dict[str, int | bool]] = {
    "mammoth": {"doors": 4, "room_cap": 3, "airlock_cap": 2, "escape_limit": 9, "turn_limit": 18},
    "manor": {
        "face_down": False,
        "draw_with_match": False,
        "exact_door": False,
        "detective_steps": 13,
        "turn_limit": 0,
    },
    "chests": {"points": 125, "round_limit": 20},
}

NAMES = tuple(register(game, _OPTIONS.get(game, {})) for game in GAMES)
