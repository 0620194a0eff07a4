"""The chests' puzzle maker: it finds, checks and proves puzzles, and starts their tasks."""

from typing import Annotated, Literal

from pydantic import BeforeValidator

from solvers.chests.puzzles import race_conditions, races, tables
from solvers.chests.puzzles.race_search import RacePuzzleSearch
from solvers.chests.rules.game import GAME
from solvers.chests.rules.state import SET_UP, State
from solvers.core.budget import Budget
from solvers.core.files import error_location
from solvers.core.game import Document
from solvers.core.names import match_name
from solvers.core.schema import FileModel, validate
from tutor.core.puzzle_maker import PuzzleContent, PuzzleMaker, PuzzleProof
from tutor.core.task import Task
from tutor.core.translation import Translator
from tutor.games.chests.puzzles.mend import MendTask
from tutor.games.chests.puzzles.race import RaceTask

_Kind = Literal["win-race", "avoid-draw", "mend-table"]
_SHARES = {"win-race": 1, "avoid-draw": 1, "mend-table": 1}


class _GoalEntry(FileModel):
    kind: Annotated[_Kind, BeforeValidator(lambda text: match_name(text, list(_SHARES), "name"))]


class ChestsPuzzleMaker(PuzzleMaker):
    kinds = _SHARES

    def find(self, kind: str, grade: int, seed: int) -> PuzzleContent:
        aim = _kind_of({"kind": kind})
        return _content(tables.find(grade, seed) if aim == "mend-table" else races.find(aim, grade, seed), aim)

    def from_position(self, position: Document, kind: str | None, budget: Budget) -> PuzzleContent:
        state = GAME.read(position).state
        if state.phase in SET_UP:
            state, kind = tables.as_puzzle(state), kind or "mend-table"
        elif kind is None:
            _read(_content(state, "win-race"))
            wins = RacePuzzleSearch(state, "win-race", budget).holds(state)
            kind = "avoid-draw" if race_conditions.is_drawn(state) and not wins else "win-race"
        content = _content(state, _kind_of({"kind": kind}))
        self.prove(content, budget)
        return content

    def check(self, content: PuzzleContent) -> None:
        _read(content)

    def prove(self, content: PuzzleContent, budget: Budget) -> PuzzleProof:
        state, kind = _read(content)
        return PuzzleProof(
            *(tables.rate(state, budget) if kind == "mend-table" else races.rate(RacePuzzleSearch(state, kind, budget)))
        )

    def task(self, content: PuzzleContent, translator: Translator) -> Task:
        state, kind = _read(content)
        return MendTask(state, translator) if kind == "mend-table" else RaceTask(state, kind, translator)


def _content(state: State, kind: _Kind) -> PuzzleContent:
    return PuzzleContent(GAME.write(state), {"kind": kind})


def _kind_of(goal: Document) -> _Kind:
    with error_location("goal"):
        return validate(_GoalEntry, goal).kind


def _read(content: PuzzleContent) -> tuple[State, _Kind]:
    kind = _kind_of(content.goal)
    with error_location("position"):
        start = GAME.read(content.position)
        for fault in start.faults:
            raise fault.refusal()
    if kind == "mend-table":
        tables.check(start.state)
    else:
        race_conditions.check(start.state, kind)
    return start.state, kind


PUZZLE_MAKER = ChestsPuzzleMaker()
