"""A floor plan that is being painted. It is a Board that need not work yet.

Its moves: `paint c4 chair`, `wall a1|a2`, `width 17`, `height 15`, `name cat Félix`, `clear`.
"""

import json
import re

from solvers.core.errors import BadInput
from solvers.core.names import fold, match_name, short_text, unknown_edit
from solvers.core.schema import validate
from solvers.manor import floorplan
from solvers.manor.board import KINDS, Board
from solvers.manor.floorplan import MAX_SIDE, FloorPlan, write_board
from solvers.manor.pieces import CARD_SPELLINGS, PAWNS, TRAPS

MIN_SIDE = 2
_LETTERS = {kind: letter for letter, kind in KINDS.items()}
_SPELLINGS = {kind: kind for kind in _LETTERS} | {name: trap for name, trap in CARD_SPELLINGS.items() if trap in TRAPS}
_SPELLINGS |= {"sol": "floor", "meuble": "furniture", "chaise": "chair", "porte": "door"}

_VERBS = ("paint", "wall", "width", "height", "name", "clear")


def edited(board: Board, move: str) -> Board:
    verb, *rest = move.split() or [""]
    match fold(verb), rest:
        case "paint", [square, kind]:
            return _painted(board, board.square(square), match_name(kind, _SPELLINGS, "square"))
        case "wall", [_, *_]:
            return Board(board.rows, board.walls ^ {floorplan.read_wall(board, "".join(rest))}, board.pawn_names)
        case "width", [width]:
            return _resized(board, bounded(width, MIN_SIDE, MAX_SIDE), len(board.rows))
        case "height", [height]:
            return _resized(board, board.width, bounded(height, MIN_SIDE, MAX_SIDE))
        case "name", [role, *name]:
            others = dict(zip(PAWNS, board.pawn_names, strict=True))
            names = floorplan.read_names(others | {PAWNS[board.pawn(role)]: " ".join(name)})
            return Board(board.rows, board.walls, names)
        case "clear", []:
            return Board(("." * board.width,) * len(board.rows), pawn_names=board.pawn_names)
    raise unknown_edit(move, fold(verb), _VERBS)


def bounded(text: str, least: int, most: int) -> int:
    if not re.fullmatch(r"-?[0-9]{1,9}", text):
        raise BadInput("value-not-whole", value=short_text(text))
    if int(text) < least:
        raise BadInput("value-too-small", value=text, limit=least)
    if int(text) > most:
        raise BadInput("value-too-big", value=text, limit=most)
    return int(text)


def flaw(board: Board) -> BadInput | None:
    """Why no game can start on the plan yet, in the words that would refuse its file."""
    try:
        floorplan.check_first_chairs(floorplan.read_board(validate(FloorPlan, write_board(board))))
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
    """A plan has one door, so painting another moves it."""
    letters = "".join(board.rows)
    letters = letters.replace(_LETTERS["door"], _LETTERS["floor"]) if kind == "door" else letters
    letters = letters[:square] + _LETTERS[kind] + letters[square + 1 :]
    rows = tuple(letters[start : start + board.width] for start in range(0, len(letters), board.width))
    return Board(rows, board.walls, board.pawn_names)


def _resized(board: Board, width: int, height: int) -> Board:
    """It grows and shrinks at the right and at the bottom, so that squares keep their names."""
    bare = Board(tuple(row.ljust(width, ".")[:width] for row in (*board.rows, *[""] * height)[:height]))
    sides = ((board.names[a], board.names[b]) for a, b in board.walls)
    walls = frozenset((bare.index[a], bare.index[b]) for a, b in sides if b in bare.index)
    return Board(bare.rows, walls, board.pawn_names)
