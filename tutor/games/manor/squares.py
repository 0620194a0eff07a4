"""Draws the squares: the unseen outlines that take clicks, and the marks on those in reach."""

from collections.abc import Iterable

from markupsafe import Markup

from solvers.manor.rules.board import FURNITURE, Board
from solvers.manor.rules.board_cache import board_cache
from tutor.core.drawing import at, element, joined, path, ring
from tutor.core.translation import Translator
from tutor.games.manor import wording
from tutor.games.manor.background import CELL, centre

SQUARE_TARGET = CELL - 2  # across

_UNITS = 9  # to a square, in the paths of the lit squares, so that all their numbers are short


def square_key(board: Board, square: int) -> str:
    return f"square:{board.names[square]}"


@board_cache(2)
def square_labels(board: Board, translator: Translator) -> tuple[tuple[str, str], ...]:
    """Each square's key, and what a screen reader calls it."""
    return tuple((square_key(board, n), wording.square(board, n, translator)) for n in range(len(board.kinds)))


@board_cache(2)
def square_hit_areas(board: Board, translator: Translator) -> Markup:
    """Every square has one, so that the tutor can say why a square is out of reach."""
    outline = ring(-CELL / 2 + 1, -CELL / 2 + 1, SQUARE_TARGET, SQUARE_TARGET, 5)

    def hit_area(square: int, kind: str) -> Markup:
        title = element("title", "", translator(f"manor-{kind}")) if kind not in ("floor", "chair", FURNITURE) else None
        return at(*centre(board, square), title, outline, key=square_key(board, square))

    return joined(hit_area(square, kind) for square, kind in enumerate(board.kinds))


def lit_squares(board: Board, squares: Iterable[int]) -> Markup:
    """A tint and a dot on each square. One with an icon gets only a dot, in its corner."""
    tinted, dots = [], []
    for square in sorted(squares):
        y, x = (_UNITS * n for n in divmod(square, board.width))
        if board.kinds[square] in ("floor", "chair"):
            tinted.append((x - 4, y - 4))
            dots.append((x, y))
        else:
            dots.append((x + 3, y + 3))
    if not dots:
        return Markup()
    points = _repeated("z", dots)  # a line of no length shows as its round cap
    paths = path("mn-lit", _repeated("h8v8h-8z", tinted)), path("mn-dot-halo", points), path("mn-dot", points)
    return at(*centre(board, 0), paths, css="mn-marks", key="lit", scale=CELL / _UNITS)


def _repeated(closed_shape: str, places: list[tuple[int, int]]) -> str:
    """Path data with a shape at each place."""
    pairs = zip([(0, 0), *places], places, strict=False)
    return "".join(f"m{x - last_x} {y - last_y}{closed_shape}" for (last_x, last_y), (x, y) in pairs)
