"""Reads and writes a floor plan's file. A plan that cannot be played on is refused, with the faulty square named."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Annotated, Any
from weakref import WeakValueDictionary

from pydantic import Field

from solvers.core.errors import BadInput
from solvers.core.files import error_location, read_document
from solvers.core.names import fold, short_text
from solvers.core.schema import FileModel, Names, Version, Word, key_path, validate
from solvers.manor.rules.board import SQUARE_KINDS, UNNAMED, Board, shared_board, square_name, squares_in
from solvers.manor.rules.pieces import PAWN_SPELLINGS, PAWNS, pawn_named

MAX_SIDE = 60
MAX_PASSAGES = 8
MAX_NAME = 40

_LETTERS = {letter.lower(): letter for letter in SQUARE_KINDS}
_checked: WeakValueDictionary[tuple[object, ...], Board] = WeakValueDictionary()


class FloorPlan(FileModel):
    version: Version = 1
    rows: list[Annotated[str, Field(max_length=4 * MAX_SIDE)]] = Field(min_length=1, max_length=MAX_SIDE)
    walls: Names[Word] = Field(default=[], max_length=2 * MAX_SIDE**2)
    names: dict[str, str | None] = Field(default={}, max_length=2 * len(PAWNS))


def read_board(plan: FloorPlan) -> Board:
    with error_location("names"):
        names = read_names(plan.names)
    return _checked_board(tuple(plan.rows), tuple(plan.walls), names)


def read_names(table: Mapping[str, str | None]) -> tuple[str, ...]:
    """The user's own names, by pawn. A name that a move or a saved log could read as another pawn is refused."""
    names = list(UNNAMED)
    for role, typed in table.items():
        pawn, name = pawn_named(role), " ".join((typed or "").split())
        if names[pawn]:
            raise BadInput("key-twice", name=PAWNS[pawn])
        if len(name) > MAX_NAME:
            raise BadInput("value-too-long", value=short_text(name), limit=MAX_NAME)
        if name and not (name.isprintable() and fold(name)):
            raise BadInput("value-invalid", value=short_text(name))
        folded = fold(name)
        reads_as_move = re.sub(r" \d+$", "", folded) in PAWNS and folded not in PAWNS
        is_taken = PAWN_SPELLINGS.get(folded, PAWNS[pawn]) != PAWNS[pawn] or folded in map(fold, filter(None, names))
        if reads_as_move or is_taken:
            raise BadInput("manor-plan-name-taken", name=name)
        names[pawn] = name
    return tuple(names)


def write_board(board: Board) -> dict[str, Any]:
    walls = [f"{board.names[a]}|{board.names[b]}" for a, b in sorted(board.walls)]
    names = {role: name for role, name in zip(PAWNS, board.pawn_names, strict=True) if name}
    return {"version": 1, "rows": list(board.rows), "walls": walls} | ({"names": names} if names else {})


def check_starting_chairs(board: Board) -> None:
    """Refuse a plan with a chair that is cut off from the door.

    A pawn that can never leave its chair would keep every trap out of use. Only a new game needs this check, since the
    pawns of a position may stand elsewhere.
    """
    for square in squares_in(board.chairs):
        if square not in board.door_distance:
            raise BadInput("manor-plan-chair-cut-off", square=board.names[square]).at("rows").at("board")


@cache
def default_board() -> Board:
    return read_board(validate(FloorPlan, read_document(Path(__file__).parents[1] / "data" / "board.toml")))


def _checked_board(typed_rows: tuple[str, ...], typed_walls: tuple[str, ...], names: tuple[str, ...]) -> Board:
    """A plan that is in use is not read again, so the games of a match share its tables."""
    if not (board := _checked.get((typed_rows, typed_walls, names))):
        board = unchecked_board(typed_rows, typed_walls, names)
        _check_parts(board)
        _check_reachable(board)
        _checked[typed_rows, typed_walls, names] = board
    return board


def unchecked_board(typed_rows: Sequence[str], typed_walls: Sequence[str], names: tuple[str, ...]) -> Board:
    """A board that is well formed enough to draw. It may not be playable."""
    rows = tuple(_row(n, row) for n, row in enumerate(typed_rows))
    width = max((len(row) for row in rows), key=[len(row) for row in rows].count)
    for n, row in enumerate(rows):
        if len(row) != width:
            square = square_name(n, min(len(row), width))
            raise BadInput("manor-plan-ragged", square=square, length=len(row), width=width).at(key_path("rows", n))
    bare = Board(rows)
    if not width:
        raise BadInput("manor-plan-chairs", count=0, squares="–", limit=len(PAWNS)).at("rows")
    return shared_board(rows, frozenset(_wall(bare, n, wall) for n, wall in enumerate(typed_walls)), names)


def _row(number: int, typed: str) -> str:
    # A word processor turns three dots into an ellipsis.
    row = re.sub(r"\s", "", typed.replace("…", "..."))
    if len(row) > MAX_SIDE:
        raise BadInput("value-too-long", value=short_text(row), limit=MAX_SIDE).at(key_path("rows", number))
    for column, letter in enumerate(row):
        if letter.lower() not in _LETTERS:
            square = square_name(number, column)
            raise BadInput("manor-plan-letter", square=square, letter=short_text(letter)).at(key_path("rows", number))
    return "".join(_LETTERS[letter.lower()] for letter in row)


def read_wall(board: Board, text: str) -> tuple[int, int]:
    sides = re.split(r"[|/–-]", text)
    if len(sides) != 2:
        raise BadInput("manor-plan-wall-form", wall=short_text(text))
    a, b = sorted(map(board.square, sides))
    if not board.adjacent(a, b):
        raise BadInput("manor-plan-wall-apart", a=board.names[a], b=board.names[b])
    return a, b


def _wall(board: Board, number: int, text: str) -> tuple[int, int]:
    with error_location(key_path("walls", number)):
        return read_wall(board, text)


def _check_parts(board: Board) -> None:
    def refusal(code: str, mask: int, limit: int) -> BadInput:
        squares = ", ".join([board.names[square] for square in squares_in(mask)][:12]) or "–"
        return BadInput(code, count=mask.bit_count(), squares=squares, limit=limit).at("rows")

    if board.chairs.bit_count() < len(PAWNS):
        raise refusal("manor-plan-chairs", board.chairs, len(PAWNS))
    if board.of_kind("door").bit_count() != 1:
        raise refusal("manor-plan-doors", board.of_kind("door"), 1)
    if board.passages.bit_count() > MAX_PASSAGES:
        raise refusal("manor-plan-passages", board.passages, MAX_PASSAGES)
    if not board.traps:
        raise BadInput("manor-plan-no-trap").at("rows")


def _check_reachable(board: Board) -> None:
    """Refuse a door or a trap that no chair leads to. A path cannot go through the door to a trap behind it."""
    reached = board.steps_from(board.chairs, blocked=1 << board.door)
    if not reached.keys() & board.neighbours[board.door]:
        raise BadInput("manor-plan-door-cut-off", square=board.names[board.door]).at("rows")
    for square in squares_in(board.traps):
        if square not in reached:
            raise BadInput("manor-plan-trap-cut-off", square=board.names[square]).at("rows")
