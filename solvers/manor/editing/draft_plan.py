"""A floor plan that is being painted. It is a Board that need not be playable yet.

Its edits are `paint c4 chair`, `wall a1|a2`, `width 17`, `height 15`, `name cat Félix` and `clear`.
"""

import json
import re

from solvers.core.errors import BadInput
from solvers.core.names import fold, match_name, short_text, unknown_edit
from solvers.core.schema import validate
from solvers.manor.rules import floor_plan
from solvers.manor.rules.board import SQUARE_KINDS, Board
from solvers.manor.rules.floor_plan import MAX_SIDE, FloorPlan, write_board
from solvers.manor.rules.pieces import PAWNS, TRAP_SPELLINGS

MIN_SIDE = 2
_LETTERS = {kind: letter for letter, kind in SQUARE_KINDS.items()}
_SPELLINGS = {kind: kind for kind in _LETTERS} | TRAP_SPELLINGS
_SPELLINGS |= {"sol": "floor", "meuble": "furniture", "chaise": "chair", "porte": "door"}

_VERBS = ("paint", "wall", "width", "height", "name", "clear")


def apply_edit(board: Board, move: str) -> Board:
    verb, *rest = move.split() or [""]
    match fold(verb), rest:
        case "paint", [square, kind]:
            return _painted(board, board.square(square), match_name(kind, _SPELLINGS, "square"))
        case "wall", [_, *_]:
            return Board(board.rows, board.walls ^ {floor_plan.read_wall(board, "".join(rest))}, board.pawn_names)
        case "width", [width]:
            return _resized(board, read_number(width, MIN_SIDE, MAX_SIDE), len(board.rows))
        case "height", [height]:
            return _resized(board, board.width, read_number(height, MIN_SIDE, MAX_SIDE))
        case "name", [role, *name]:
            others = dict(zip(PAWNS, board.pawn_names, strict=True))
            names = floor_plan.read_names(others | {PAWNS[board.pawn(role)]: " ".join(name)})
            return Board(board.rows, board.walls, names)
        case "clear", []:
            return Board(("." * board.width,) * len(board.rows), pawn_names=board.pawn_names)
    raise unknown_edit(move, fold(verb), _VERBS)


def read_number(text: str, least: int, most: int) -> int:
    if not re.fullmatch(r"-?[0-9]{1,9}", text):
        raise BadInput("value-not-whole", value=short_text(text))
    if int(text) < least:
        raise BadInput("value-too-small", value=text, limit=least)
    if int(text) > most:
        raise BadInput("value-too-big", value=text, limit=most)
    return int(text)


def plan_error(board: Board) -> BadInput | None:
    """Why no game can start on the plan yet: the error that its file would give. None if it is playable."""
    try:
        floor_plan.check_starting_chairs(floor_plan.read_board(validate(FloorPlan, write_board(board))))
    except BadInput as error:
        return BadInput(error.code, **error.facts)
    return None


def as_toml(board: Board) -> str:
    """A plan's file, laid out for a person to edit. A JSON string is a TOML string too."""
    plan = write_board(board)
    rows = [f"  {json.dumps(row)}," for row in plan["rows"]]
    names = [f"{role} = {json.dumps(name, ensure_ascii=False)}" for role, name in plan.get("names", {}).items()]
    lines = ["version = 1", "rows = [", *rows, "]", f"walls = {json.dumps(plan['walls'])}"]
    return "\n".join([*lines, *(["", "[names]", *names] if names else []), ""])


def _painted(board: Board, square: int, kind: str) -> Board:
    """The board with one square changed. A plan has one door, so painting another moves it."""
    letters = "".join(board.rows)
    letters = letters.replace(_LETTERS["door"], _LETTERS["floor"]) if kind == "door" else letters
    letters = letters[:square] + _LETTERS[kind] + letters[square + 1 :]
    rows = tuple(letters[start : start + board.width] for start in range(0, len(letters), board.width))
    return Board(rows, board.walls, board.pawn_names)


def _resized(board: Board, width: int, height: int) -> Board:
    """The board, grown or shrunk at the right and at the bottom, so that its squares keep their names."""
    bare = Board(tuple(row.ljust(width, ".")[:width] for row in (*board.rows, *[""] * height)[:height]))
    sides = ((board.names[a], board.names[b]) for a, b in board.walls)
    walls = frozenset((bare.index[a], bare.index[b]) for a, b in sides if b in bare.index)
    return Board(bare.rows, walls, board.pawn_names)
