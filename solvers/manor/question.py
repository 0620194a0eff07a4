"""What `solve` is asked, beyond the position."""

from typing import Annotated, NamedTuple

from pydantic import BeforeValidator, Field, ValidationInfo

from solvers.core.errors import BadInput
from solvers.core.names import match_name
from solvers.core.schema import Die, FileModel, Names
from solvers.manor.pieces import pawn_named
from solvers.manor.state import View

Roll = tuple[int, int]

_ANY = {"any": "any", "tous": "any", "tout": "any"}


def _pawn(text: object, info: ValidationInfo) -> int:
    """With a board as the context, the names that it gives the pawns count too."""
    pawn: int = info.context.pawn(text) if info.context else pawn_named(text)
    return pawn


def _later_roll(value: object) -> object:
    """`any` is read as no dice."""
    return [] if isinstance(value, str) and match_name(value, _ANY, "roll") else value


def _two_or_any(value: object) -> object:
    if isinstance(value, list) and len(value) != 2:
        raise BadInput("manor-two-dice")
    return _later_roll(value)


Pawn = Annotated[int, BeforeValidator(_pawn)]
Pawns = Annotated[Names[Pawn], Field(max_length=24)]
_LaterRoll = Annotated[list[Die], BeforeValidator(_two_or_any)]


class QuestionTable(FileModel):
    """The keys of a position that put the question."""

    targets: Pawns | None = None
    defender_roll: _LaterRoll | None = None
    next_roll: _LaterRoll | None = None


class Question(NamedTuple):
    targets: frozenset[int]
    two_turns: bool = False
    defender_roll: Roll | None = None  # None: any
    next_roll: Roll | None = None


def question(table: QuestionTable, view: View) -> Question:
    living = frozenset(view.public.floor.living)
    targets = living - view.mine if table.targets is None else living.intersection(table.targets)
    later = table.defender_roll, table.next_roll
    defender, following = ((dice[0], dice[1]) if dice else None for dice in later)
    return Question(targets, later != (None, None), defender, following)
