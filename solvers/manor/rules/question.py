"""The keys of a position file that say what the trap solver is asked: the targets and the later rolls."""

from typing import Annotated, NamedTuple

from pydantic import BeforeValidator, Field, ValidationInfo

from solvers.core.errors import BadInput
from solvers.core.names import match_name
from solvers.core.schema import Die, FileModel, Names
from solvers.manor.rules.pieces import pawn_named
from solvers.manor.rules.state import View

Roll = tuple[int, int]

_ANY = {"any": "any", "tous": "any", "tout": "any"}


def _pawn(text: object, info: ValidationInfo) -> int:
    """With a board as the context, the names that it gives the pawns count too."""
    pawn: int = info.context.pawn(text) if info.context else pawn_named(text)
    return pawn


def _later_roll(value: object) -> object:
    """The word `any` is read as an empty list of dice."""
    return [] if isinstance(value, str) and match_name(value, _ANY, "roll") else value


def _two_or_any(value: object) -> object:
    if isinstance(value, list) and len(value) != 2:
        raise BadInput("manor-two-dice")
    return _later_roll(value)


Pawn = Annotated[int, BeforeValidator(_pawn)]
Pawns = Annotated[Names[Pawn], Field(max_length=24)]
_LaterRoll = Annotated[list[Die], BeforeValidator(_two_or_any)]


class QuestionKeys(FileModel):
    """The question as the user wrote it."""

    targets: Pawns | None = None
    defender_roll: _LaterRoll | None = None
    next_roll: _LaterRoll | None = None


class TrapQuestion(NamedTuple):
    targets: frozenset[int]
    two_turns: bool = False
    defender_roll: Roll | None = None  # None: any
    next_roll: Roll | None = None


def question_from(table: QuestionKeys, view: View) -> TrapQuestion:
    """The question for this view. Unless targets are named, they are all the pawns that are not the player's own."""
    living = frozenset(view.public.placement.living)
    targets = living - view.mine if table.targets is None else living.intersection(table.targets)
    later = table.defender_roll, table.next_roll
    defender, following = ((dice[0], dice[1]) if dice else None for dice in later)
    return TrapQuestion(targets, later != (None, None), defender, following)
