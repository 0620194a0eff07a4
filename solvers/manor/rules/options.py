"""The rule options, as users write them."""

from dataclasses import asdict
from typing import Annotated, Any

from pydantic import Field

from solvers.core.errors import BadInput
from solvers.core.files import error_location
from solvers.core.game import Document
from solvers.core.schema import FileModel, Flag, WholeNumber, validate
from solvers.manor.rules.board import Board
from solvers.manor.rules.floor_plan import FloorPlan, default_board, read_board, write_board
from solvers.manor.rules.state import PublicState, Rules


class _Options(FileModel):
    face_down: Flag = Rules.face_down
    draw_with_match: Flag = Rules.draw_with_match
    exact_door: Flag = Rules.exact_door
    detective_steps: Annotated[WholeNumber, Field(ge=1, le=40)] = Rules.detective_steps
    turn_limit: Annotated[WholeNumber, Field(ge=0, le=100_000)] = 0
    board: FloorPlan | None = None


def read_options(options: Document, players: int) -> tuple[Rules, Board]:
    table = validate(_Options, options)
    if table.face_down and players != 2:
        raise BadInput("manor-face-down-players", count=players).at("face_down")
    rules = Rules(**table.model_dump(exclude={"board", "turn_limit"}), turn_limit=table.turn_limit or None)
    with error_location("board"):
        return rules, read_board(table.board) if table.board else default_board()


def write_options(public: PublicState) -> dict[str, Any]:
    """The options that differ from the defaults."""
    changed = {key: value for key, value in asdict(public.rules).items() if value != getattr(Rules, key)}
    return changed if public.board == default_board() else changed | {"board": write_board(public.board)}
