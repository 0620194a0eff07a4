"""Draws the board's background from any floor plan: its rooms, walls, furniture and special squares."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from markupsafe import Markup

from solvers.manor.rules.board import FURNITURE, Board, square_name, squares_in
from solvers.manor.rules.board_cache import board_cache
from solvers.manor.rules.floor_plan import default_board
from solvers.manor.rules.pieces import TRAPS
from tutor.core.drawing import Point, at, box, disc, element, joined, label, path
from tutor.core.translation import Translator
from tutor.games.manor import icons

CELL, MARGIN = 36, 22
_FLOORS = 5
_WALLS_TO_A_ROOM = 3
_ROOM_NAMES = {"study": "c6", "dining": "i3", "gallery": "o6", "veranda": "c11", "ballroom": "o11", "hall": "i13"}


def size(board: Board) -> Point:
    return board.width * CELL + MARGIN + 8, len(board.rows) * CELL + MARGIN + 8


def centre(board: Board, square: int) -> Point:
    row, column = divmod(square, board.width)
    return MARGIN + (column + 0.5) * CELL, MARGIN + (row + 0.5) * CELL


@board_cache(2)
def draw_background(board: Board, translator: Translator) -> Markup:
    width, height = board.width * CELL, len(board.rows) * CELL
    grid = [f"M{x} 0v{height}" for x in range(CELL, width, CELL)] + [
        f"M0 {y}h{width}" for y in range(CELL, height, CELL)
    ]
    inside = at(
        MARGIN,
        MARGIN,
        _rooms(board),
        path("mn-grid", "".join(grid)),
        box("mn-outer-wall", -2, -2, width + 4, height + 4, 3),
        path("mn-wall", "".join(_wall(board, *wall) for wall in sorted(board.walls))),
    )
    columns = (label("mn-axis", centre(board, n)[0], 14, square_name(0, n)[:-1]) for n in range(board.width))
    rows = (label("mn-axis", 8.5, centre(board, n * board.width)[1] + 4, n + 1) for n in range(len(board.rows)))
    parts = (
        inside,
        _room_names(board, translator),
        _furniture(board),
        _special_squares(board, translator),
        columns,
        rows,
    )
    signposts = element("g", "mn-signposts", _signposts(board))
    return element("g", "", parts, signposts, key="house", aria_hidden="true")  # the text form has it in words


def _wall(board: Board, a: int, b: int) -> str:
    row, column = divmod(b, board.width)
    return f"M{column * CELL} {row * CELL}{'h' if b - a == board.width else 'v'}{CELL}"


def _rooms(board: Board) -> Iterator[Markup]:
    """Colour the rooms differently. A line with several walls along it divides two rooms. This is only decoration."""
    uprights = Counter(b % board.width for a, b in board.walls if b - a != board.width)
    count = 0
    for left, right in _bands(uprights, board.width):
        across = Counter(
            b // board.width for a, b in board.walls if b - a == board.width and left <= b % board.width < right
        )
        for top, bottom in _bands(across, len(board.rows)):
            yield box(
                f"mn-floor-{count % _FLOORS}", left * CELL, top * CELL, (right - left) * CELL, (bottom - top) * CELL
            )
            count += 1


def _room_names(board: Board, translator: Translator) -> Iterator[Markup]:
    """Only our own plan has them, whatever its pawns are called."""
    if (board.rows, board.walls) == (default_board().rows, default_board().walls):
        for room, square in _ROOM_NAMES.items():
            x, y = centre(board, board.index[square])
            yield label("mn-room", x, y + 5, translator(f"manor-room-{room}"))


def _signposts(board: Board) -> Iterator[Markup]:
    """The names of some rows and columns of squares, for a zoomed board whose edges are out of view."""
    for square, kind in enumerate(board.kinds):
        row, column = divmod(square, board.width)
        if kind == "floor" and ((row and row % 8 == 0) or column % 6 == 5):
            x, y = centre(board, square)
            yield label("", x - 14, y - 6, board.names[square])


def _bands(walls: Counter[int], end: int) -> Iterator[tuple[int, int]]:
    return pairwise([0, *sorted(line for line, count in walls.items() if count >= _WALLS_TO_A_ROOM), end])


def _furniture(board: Board) -> Iterator[Markup]:
    left = set(squares_in(board.of_kind(FURNITURE)))
    while left:
        squares = _take_piece(board, left)
        beside = {board.kinds[near] for square in squares for near in board.touching(square)}
        style = next(
            (kind for kind in ("chair", *TRAPS[:-1]) if kind in beside), "plant" if len(squares) == 1 else "sofa"
        )
        yield element(
            "g",
            f"mn-furniture mn-by-{style}",
            _furniture_shape(board, squares),
            (_detail(board, s, style) for s in squares),
        )


def _take_piece(board: Board, left: set[int]) -> list[int]:
    """Remove the first square of furniture from a set, with all those that are joined to it."""
    piece = [min(left)]
    left.remove(piece[0])
    for square in piece:
        joined_on = left.intersection(board.touching(square))
        left -= joined_on
        piece += joined_on
    return sorted(piece)


def _furniture_shape(board: Board, squares: list[int]) -> Markup:
    """One shape over a piece's squares: a thick line through their centres, with the gaps between four filled."""
    strokes = []
    for square in squares:
        x, y = centre(board, square)
        east, south = square + 1 in squares and board.adjacent(square, square + 1), square + board.width in squares
        strokes.append(f"M{x - 9:g} {y - 9:g}h{18 + CELL * east}v18h-{18 + CELL * east}z")
        if south:
            wide = 18 + CELL * (east and square + board.width + 1 in squares)
            strokes.append(f"M{x - 9:g} {y - 9:g}h{wide}v{18 + CELL}h-{wide}z")
    return joined(path("mn-slab-edge", "".join(strokes)), path("mn-slab", "".join(strokes)))


def _detail(board: Board, square: int, style: str) -> Markup:
    details = {
        "chair": joined(disc("mn-plate", 0, 0, 7), path("mn-trim", "M-11-5V5M11-5V5")),
        "bookcase": joined(path("mn-books", "M-11-8V8M-1-6V8M9-8V8"), path("mn-books mn-other", "M-6-6V8M4-8V8")),
        "fireplace": path("mn-trim", "M-14-5h28M-14 5h28M0-13v8M-7-5V5M7-5V5M0 5v8"),
        "stairs": path("mn-trim", "M-12-12v24M-4-12v24M4-12v24M12-12v24"),
        "statue": at(0, 0, icons.icon("statue"), css="mn-marble"),
        "plant": path(
            "mn-leaves", "M0 0q-12-2-11-11Q-2-12 0 0 2-12 11-11 12-2 0 0q12 2 11 11Q2 12 0 0-2 12-11 11-12 2 0 0z"
        ),
    }
    return at(*centre(board, square), details.get(style, box("mn-upholstery", -11, -10, 22, 20, 5)))


def special_tile(kind: str) -> Markup:
    """A trap, a secret passage or the door."""
    return joined(box(f"mn-tile mn-{'trap' if kind in TRAPS else kind}", -16.5, -16.5, 33, 33, 5), icons.icon(kind))


def _special_squares(board: Board, translator: Translator) -> Iterator[Markup]:
    for square, kind in enumerate(board.kinds):
        if kind == "chair":
            yield at(*centre(board, square), icons.CHAIR)
        elif kind not in ("floor", FURNITURE):
            yield at(
                *centre(board, square),
                element("title", "", translator(f"manor-{kind}")),
                special_tile(kind),
                css="mn-special",
            )
