"""The rule options, as users write them."""

from contextlib import suppress
from dataclasses import asdict
from typing import Annotated, Any

from pydantic import Field, ValidationError, ValidatorFunctionWrapHandler, WrapValidator

from solvers.core.errors import BadInput
from solvers.core.files import error_location
from solvers.core.game import Document
from solvers.core.names import short_text
from solvers.core.schema import FileModel, Flag, WholeNumber, validate
from solvers.manor.rules.board import Board
from solvers.manor.rules.floor_plan import FloorPlan, default_board, read_board, write_board
from solvers.manor.rules.seating import read_seating
from solvers.manor.rules.state import PublicState, Rules

JOKER_COUNTS = range(Rules.jokers + 1)


def _joker_count(typed: object, whole_number: ValidatorFunctionWrapHandler) -> int:
    with suppress(ValidationError):
        if (count := whole_number(typed)) in JOKER_COUNTS:
            return int(count)
    raise BadInput("manor-jokers", value=short_text(typed), most=JOKER_COUNTS[-1])


class _Options(FileModel):
    face_down: Flag = Rules.face_down
    draw_with_match: Flag = Rules.draw_with_match
    exact_door: Flag = Rules.exact_door
    detective_steps: Annotated[WholeNumber, Field(ge=1, le=40)] = Rules.detective_steps
    turn_limit: Annotated[WholeNumber, Field(ge=0, le=100_000)] = 0
    jokers: Annotated[WholeNumber, WrapValidator(_joker_count)] = Rules.jokers
    seating: Any = ()  # read once the floor plan, which may name the pawns, is known
    late_portrait: Flag = Rules.late_portrait
    board: FloorPlan | None = None


def read_options(options: Document, players: int, board: Board | None = None) -> tuple[Rules, Board]:
    """`board` is the floor plan to use if the options give none."""
    table = validate(_Options, options)
    if table.face_down and players != 2:
        raise BadInput("manor-face-down-players", count=players).at("face_down")
    with error_location("board"):
        board = read_board(table.board) if table.board else board or default_board()
    with error_location("seating"):
        seating = read_seating(table.seating, board)
    plain = table.model_dump(exclude={"board", "turn_limit", "seating"})
    return Rules(**plain, turn_limit=table.turn_limit or None, seating=seating), board


def write_options(public: PublicState) -> dict[str, Any]:
    """The options that differ from the defaults."""
    changed = {key: value for key, value in asdict(public.rules).items() if value != getattr(Rules, key)}
    if public.rules.seating:
        changed["seating"] = list(public.rules.seating)
    return changed if public.board == default_board() else changed | {"board": write_board(public.board)}
