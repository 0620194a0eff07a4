"""The rules of Pig: roll as often as you dare and then hold, for a 1 loses all the points of the turn."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, ClassVar

from pydantic import Field

from solvers.core.errors import IllegalMove, UnreadableMove
from solvers.core.game import CHANCE, Document, GameWithoutSecrets, RuleSource, StartingPoint
from solvers.core.names import short_text
from solvers.core.schema import FileModel, Version, WholeNumber, Word, validate

GOAL = 100
FACES = {f"die {face}": face for face in range(1, 7)}

Points = Annotated[WholeNumber, Field(ge=0, le=1000)]


@dataclass(frozen=True)
class State:
    scores: tuple[int, int] = (0, 0)
    seat: int = 1
    turn_points: int = 0  # not yet held
    is_rolling: bool = False


class _Position(FileModel):
    version: Version = 1
    game: Word = "pig"
    scores: tuple[Points, Points] = (0, 0)
    seat: Annotated[WholeNumber, Field(ge=1, le=2)] = 1
    turn_points: Points = 0


class Pig(GameWithoutSecrets[State]):
    name = "pig"
    seat_counts = range(2, 3)
    rule_sources: ClassVar = {"pig.turn": RuleSource.HOUSE, "pig.hold": RuleSource.HOUSE, "pig.win": RuleSource.HOUSE}

    def start(self, seats: int, options: Document, seed: int, /) -> StartingPoint[State]:
        validate(FileModel, options)  # Pig has no options, so this refuses any
        return StartingPoint(State())

    def options(self, state: State) -> dict[str, Any]:
        return {}

    def with_files(self, options: Document, /) -> Document:
        return options

    def read(self, position: Document, /) -> StartingPoint[State]:
        found = validate(_Position, position)
        return StartingPoint(State(found.scores, found.seat, found.turn_points))

    def write(self, view: State) -> dict[str, Any]:
        return _Position(scores=view.scores, seat=view.seat, turn_points=view.turn_points).model_dump(mode="json")

    def seats(self, state: State) -> int:
        return 2

    def actor(self, state: State) -> int | None:
        return None if self.winner(state) else CHANCE if state.is_rolling else state.seat

    def winner(self, state: State) -> int | None:
        return next((seat for seat, score in enumerate(state.scores, 1) if score >= GOAL), None)

    def legal_moves(self, state: State) -> list[str]:
        return [] if self.winner(state) else ["roll", "hold"] if state.turn_points else ["roll"]

    def outcomes(self, state: State) -> list[tuple[str, int]]:
        return [(step, 1) for step in FACES]

    def apply(self, state: State, move: str) -> State:
        if self.winner(state):
            raise IllegalMove("pig.win")
        if move not in (FACES if state.is_rolling else ("roll", "hold")):
            raise UnreadableMove("pig.turn", move=short_text(move))
        if move == "roll":
            return replace(state, is_rolling=True)
        if move == "hold":
            if not state.turn_points:
                raise IllegalMove("pig.hold")
            return _next_turn(state, state.turn_points)
        if FACES[move] == 1:
            return _next_turn(state, 0)
        return replace(state, turn_points=state.turn_points + FACES[move], is_rolling=False)


def _next_turn(state: State, held: int) -> State:
    first, second = state.scores
    return State((first + held, second), 2) if state.seat == 1 else State((first, second + held), 1)


GAME = Pig()
