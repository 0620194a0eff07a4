"""Drawing that the three modes share: framed squares, and pawns on buttons."""

from collections.abc import Iterable

from markupsafe import Markup

from solvers.manor.rules.board import Board
from tutor.core.drawing import at, box, element, joined, label
from tutor.games.manor import icons
from tutor.games.manor.background import CELL, centre


def highlighted(board: Board, squares: Iterable[int]) -> Markup:
    frame = box("mn-pointed", -CELL / 2 + 3, -CELL / 2 + 3, CELL - 6, CELL - 6, 6)
    return element("g", "mn-marks", (at(*centre(board, square), frame) for square in squares), key="pointed")


def pawn_face(pawn: int, name: str, on: bool = False, gone: bool = False) -> Markup:
    """A pawn with its name, sized for a button that is a third of the side panel wide."""
    css = "tt-caption" + " mn-on-key" * on + " mn-gone" * (gone and not on)
    return joined(at(-37, 0, icons.pawn(pawn), scale=0.7, css="mn-spent" * gone), label(css, -23, 4, name, (11, 70)))
