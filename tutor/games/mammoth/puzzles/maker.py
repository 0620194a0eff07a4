"""Converts between puzzles as plain data and the solver's `MammothPuzzle`."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from solvers.core.budget import Budget
from solvers.core.errors import BadInput
from solvers.core.files import error_location
from solvers.core.game import Document
from solvers.core.names import match_name
from solvers.core.schema import FileModel, WholeNumber, validate
from solvers.mammoth.puzzles import grading, mining
from solvers.mammoth.puzzles.puzzle import MAX_TURNS, MammothPuzzle, build_puzzle, canonical, identity, read_start
from solvers.mammoth.puzzles.search import PositionLimit, WinSearch
from tutor.core.puzzle_maker import PuzzleContent, PuzzleMaker, PuzzleProof
from tutor.core.task import Task
from tutor.core.translation import Translator
from tutor.games.mammoth.puzzles.task import MammothPuzzleTask

_WIN, _NO_ESCAPE = "win", "no-escape"
_KINDS = {_WIN: 1, _NO_ESCAPE: 1}


def _kind(name: object) -> str:
    return match_name(name, list(_KINDS), "name")


class _PuzzleGoal(FileModel):
    kind: Annotated[str, BeforeValidator(_kind)]
    turns: Annotated[WholeNumber, Field(ge=1, le=MAX_TURNS)]


class MammothPuzzleMaker(PuzzleMaker):
    kinds = _KINDS

    def find(self, kind: str, grade: int, seed: int) -> PuzzleContent:
        return _content(mining.find(_kind(kind) == _NO_ESCAPE, grade, seed))

    def from_position(self, position: Document, kind: str | None, budget: Budget) -> PuzzleContent:
        """Make a puzzle of a position, with the fewest turns that can win.

        A seed's dice are written out in its place.
        """
        state, fixed_chance = read_start(position)
        no_escapes, position_limit = _kind(kind or _WIN) == _NO_ESCAPE, PositionLimit(budget=budget)
        for turns in range(1, min(MAX_TURNS, state.rules.turn_limit - state.turn + 1) + 1):
            puzzle = build_puzzle(state, fixed_chance, turns, no_escapes)
            if WinSearch(puzzle, position_limit).can_succeed(state):
                return _content(puzzle)
        raise _unsolvable(puzzle)

    def check(self, content: PuzzleContent) -> None:
        _puzzle(content)

    def prove(self, content: PuzzleContent, budget: Budget) -> PuzzleProof:
        puzzle = canonical(_puzzle(content))
        search = _finished_search(puzzle, PositionLimit(budget=budget))
        return PuzzleProof(identity(puzzle), grading.theme(search), grading.grade(search), grading.is_trivial(search))

    def task(self, content: PuzzleContent, translator: Translator) -> Task:
        return MammothPuzzleTask(_finished_search(_puzzle(content), PositionLimit()), translator)


def _content(puzzle: MammothPuzzle) -> PuzzleContent:
    return PuzzleContent(
        puzzle.to_position(), {"kind": _NO_ESCAPE if puzzle.no_escapes else _WIN, "turns": puzzle.turns}
    )


def _puzzle(content: PuzzleContent) -> MammothPuzzle:
    with error_location("goal"):
        goal = validate(_PuzzleGoal, content.goal)
    with error_location("position"):
        state, fixed_chance = read_start(content.position)
        if fixed_chance.seed is not None or fixed_chance.shuffles:
            raise BadInput("mammoth-puzzle-hidden")
        return build_puzzle(state, fixed_chance, goal.turns, goal.kind == _NO_ESCAPE)


def _finished_search(puzzle: MammothPuzzle, position_limit: PositionLimit) -> WinSearch:
    """A search that has judged every move on every correct line, so that playing the puzzle needs no more of it."""
    search = WinSearch(puzzle, position_limit)
    if not search.can_succeed(puzzle.state):
        raise _unsolvable(puzzle)
    search.summary(puzzle.state)
    return search


def _unsolvable(puzzle: MammothPuzzle) -> BadInput:
    return BadInput("mammoth-puzzle-unsolvable", turns=puzzle.turns, no_escapes=int(puzzle.no_escapes))
