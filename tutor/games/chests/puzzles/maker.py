"""The chests' puzzle maker: it finds, checks and proves puzzles, and starts their tasks."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Annotated, Literal

from pydantic import BeforeValidator

from solvers.chests.puzzles import race_conditions, races, tables
from solvers.chests.puzzles.race_search import RacePuzzleSearch
from solvers.chests.rules.game import GAME
from solvers.chests.rules.state import SET_UP, Phase, State
from solvers.core.budget import Budget
from solvers.core.errors import TutorError
from solvers.core.files import error_location
from solvers.core.game import Document
from solvers.core.names import match_name
from solvers.core.schema import FileModel, validate
from tutor.core.puzzle_maker import CombinedMaker, PuzzleContent, PuzzleMaker, PuzzleProof
from tutor.core.task import PuzzleTask
from tutor.core.translation import Translator
from tutor.games.chests.puzzles.mend import MendTask
from tutor.games.chests.puzzles.one_choice import OneChoiceMaker
from tutor.games.chests.puzzles.race import RaceTask
from tutor.learn.puzzles import played_games
from tutor.learn.puzzles.own_game import VerdictPuzzleMaker

_Kind = Literal["win-race", "avoid-draw", "mend-table"]
_SHARES = {"win-race": 2, "avoid-draw": 2, "mend-table": 1}
_DECISIONS_TRIED = 400
_HARDEST_PLAYED = 2  # grade
_NEAR_THE_END = 2  # points


class _GoalEntry(FileModel):
    kind: Annotated[_Kind, BeforeValidator(lambda text: match_name(text, list(_SHARES), "name"))]


class ChestsPuzzleMaker(PuzzleMaker):
    kinds = _SHARES

    def find(self, kind: str, grade: int, seed: int) -> PuzzleContent:
        """An easy race comes from a bots' game, if one of the first few has one. Any other is composed."""
        aim = _kind_of({"kind": kind})
        if aim == "mend-table":
            return _content(tables.find(grade, seed), aim)
        played = next(_played_races(aim, seed), None) if grade <= _HARDEST_PLAYED else None
        return _content(played or races.find(aim, grade, seed), aim)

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

    def task(self, content: PuzzleContent, translator: Translator) -> PuzzleTask:
        state, kind = _read(content)
        return MendTask(state, translator) if kind == "mend-table" else RaceTask(state, kind, translator)


def _played_races(aim: race_conditions.RaceAim, seed: int) -> Iterator[State]:
    steps = played_games.decisions("chests", ["easy"] * 3, [{"round_limit": 8}], seed)
    for step in islice(steps, _DECISIONS_TRIED):
        if step.before.phase is Phase.ACT and not step.before.activation and max(step.before.score) >= _NEAR_THE_END:
            race = races.from_battle(step.before)
            with suppress(TutorError):
                race_conditions.check(race, aim)
                if not races.rate(RacePuzzleSearch(race, aim, Budget())).trivial:
                    yield race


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


PUZZLE_MAKER = CombinedMaker(ChestsPuzzleMaker(), OneChoiceMaker(), VerdictPuzzleMaker("chests"))
