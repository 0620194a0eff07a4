"""The keys of a position file that say what the trap solver is asked: the goal, the targets and the later rolls."""

from typing import Annotated, Literal, NamedTuple

from pydantic import BeforeValidator, Field, ValidationInfo, ValidatorFunctionWrapHandler, WrapValidator

from solvers.core.errors import BadInput
from solvers.core.names import match_name
from solvers.core.schema import Die, FileModel, Names
from solvers.manor.rules.pieces import pawn_named
from solvers.manor.rules.state import View

Roll = tuple[int, int]
GoalName = Literal["trap", "door"]

_ANY = {"any": "any", "tous": "any", "tout": "any"}
_ANY_OR_NONE = _ANY | {"none": "none", "aucun": "none"}
_GOALS = {"trap": "trap", "door": "door", "piege": "trap", "porte": "door"}
_NO_TURN = [0, 0]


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


def _roll_or_none(value: object, later_roll: ValidatorFunctionWrapHandler) -> object:
    """The word `none` takes back a third turn that the position asks about."""
    is_none = isinstance(value, str) and match_name(value, _ANY_OR_NONE, "roll") == "none"
    return _NO_TURN if is_none else later_roll(value)


Pawn = Annotated[int, BeforeValidator(_pawn)]
Pawns = Annotated[Names[Pawn], Field(max_length=24)]
_LaterRoll = Annotated[list[Die], BeforeValidator(_two_or_any)]


class QuestionKeys(FileModel):
    """The question as the user wrote it."""

    goal: Annotated[GoalName, BeforeValidator(lambda text: match_name(text, _GOALS, "goal"))] | None = None
    targets: Pawns | None = None
    defender_roll: _LaterRoll | None = None
    next_roll: _LaterRoll | None = None
    second_defender_roll: _LaterRoll | None = None
    third_roll: Annotated[_LaterRoll, WrapValidator(_roll_or_none)] | None = None


class TrapQuestion(NamedTuple):
    targets: frozenset[int]
    two_turns: bool = False  # or more
    defender_roll: Roll | None = None  # None: any
    next_roll: Roll | None = None
    three_turns: bool = False
    second_defender_roll: Roll | None = None
    third_roll: Roll | None = None
    goal: GoalName = "trap"

    @property
    def turns(self) -> int:
        """The most turns that the attacker may take, this one included."""
        return 3 if self.three_turns else 1 + self.two_turns

    @property
    def name(self) -> Literal["this-roll", "two-turns", "three-turns"]:
        return "three-turns" if self.three_turns else "two-turns" if self.two_turns else "this-roll"

    @property
    def later_rolls(self) -> tuple[Roll | None, ...]:
        """The rolls after this one, the defender's and the attacker's in turn."""
        return (self.defender_roll, self.next_roll, self.second_defender_roll, self.third_roll)[: 2 * self.turns - 2]


def question_from(table: QuestionKeys, view: View) -> TrapQuestion:
    """The question for this view. Unless targets are named, they are all the pawns that are not the player's own."""
    living = frozenset(view.public.placement.living)
    targets = living - view.mine if table.targets is None else living.intersection(table.targets)
    second = table.defender_roll, table.next_roll
    third = (None, None) if table.third_roll == _NO_TURN else (table.second_defender_roll, table.third_roll)
    three_turns = third != (None, None)
    rolls = [(dice[0], dice[1]) if dice else None for dice in (*second, *third)]
    two_turns = three_turns or second != (None, None)
    return TrapQuestion(targets, two_turns, rolls[0], rolls[1], three_turns, rolls[2], rolls[3], table.goal or "trap")
