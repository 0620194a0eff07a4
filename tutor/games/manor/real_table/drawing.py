"""Drawing that the three modes share: framed squares, and pawns on buttons."""

from collections.abc import Iterable

from markupsafe import Markup

from solvers.manor.rules.board import Board
from tutor.core.drawing import at, box, element
from tutor.games.manor import icons
from tutor.games.manor.background import CELL, centre


def highlighted(board: Board, squares: Iterable[int]) -> Markup:
    frame = box("mn-pointed", -CELL / 2 + 3, -CELL / 2 + 3, CELL - 6, CELL - 6, 6)
    return element("g", "mn-marks", (at(*centre(board, square), frame) for square in squares), key="pointed")


def pawn_face(pawn: int, *, is_gone: bool = False) -> Markup:
    return at(0, -0.5, icons.pawn(pawn), scale=0.9, css="mn-spent" * is_gone)
