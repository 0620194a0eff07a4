"""The option `seating`: which pawn starts on which chair. Chairs are counted row by row, from the top left."""

import re
from collections.abc import Sequence

from solvers.core.errors import BadInput
from solvers.core.names import fold, short_text
from solvers.manor.rules.board import Board
from solvers.manor.rules.pieces import PAWNS

RANDOM = "random"
"""In place of the whole seating, or of one chair's pawn."""

_RANDOM_SPELLINGS = (RANDOM, "at random", "hasard", "au hasard", "aleatoire")
_SEPARATOR = r"[,;\t\r\n]"


def read_seating(typed: object, board: Board) -> tuple[str, ...]:
    """The standard name for each chair, from a list or a line of names. It is empty if all are left to chance."""
    names = _names_in(typed) if isinstance(typed, str) else typed
    if not isinstance(names, list | tuple):
        raise BadInput("manor-seating-form", value=short_text(typed), pawns=", ".join(PAWNS))
    if len(names) > len(PAWNS):
        raise BadInput("list-too-long", limit=len(PAWNS))
    seating = [RANDOM if _is_random(name) else PAWNS[board.pawn(name)] for name in names]
    if set(seating) <= {RANDOM}:
        return ()
    _check_each_once(seating, board)
    return tuple(seating)


def choices_for(seating: Sequence[str], chair: int) -> list[int]:
    """The pawns that may take a chair, counted from 0, if they have none yet."""
    if seating and seating[chair] != RANDOM:
        return [PAWNS.index(seating[chair])]
    return [pawn for pawn, name in enumerate(PAWNS) if name not in seating]


def _is_random(name: object) -> bool:
    return isinstance(name, str) and fold(name) in _RANDOM_SPELLINGS


def _names_in(text: str) -> list[str]:
    """Spaces part the names only where nothing else does, since a name may have several words."""
    if _is_random(text):
        return []
    names = re.split(_SEPARATOR, text) if re.search(_SEPARATOR, text.strip()) else text.split()
    return [name for name in names if name.strip()]


def _check_each_once(seating: Sequence[str], board: Board) -> None:
    missing = ", ".join(board.pawn_name(pawn) for pawn, name in enumerate(PAWNS) if name not in seating)
    for chair, name in enumerate(seating):
        if name != RANDOM and (first := seating.index(name)) != chair:
            pawn = board.pawn_name(PAWNS.index(name))
            raise BadInput("manor-seating-twice", pawn=pawn, first=first + 1, second=chair + 1, missing=missing)
    if len(seating) < len(PAWNS):
        raise BadInput("manor-seating-short", count=len(seating), missing=missing)
