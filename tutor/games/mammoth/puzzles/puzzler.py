"""Riddles as plain data, to and from the solver's problems."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from solvers.core.budget import Budget
from solvers.core.errors import BadInput
from solvers.core.files import error_location
from solvers.core.game import Document
from solvers.core.names import match_name
from solvers.core.schema import FileModel, WholeNumber, validate
from solvers.mammoth.riddles import grading, mining
from solvers.mammoth.riddles.problem import MAX_TURNS, Problem, canonical, key, opened, stated
from solvers.mammoth.riddles.search import Effort, Search
from tutor.core.puzzle_maker import PuzzleContent, PuzzleMaker, PuzzleProof
from tutor.core.task import Task
from tutor.core.translation import Translator
from tutor.games.mammoth.puzzles.task import PuzzleTask

_WIN, _NO_ESCAPE = "win", "no-escape"
_KINDS = {_WIN: 1, _NO_ESCAPE: 1}


def _kind(name: object) -> str:
    return match_name(name, list(_KINDS), "name")


class _Goal(FileModel):
    kind: Annotated[str, BeforeValidator(_kind)]
    turns: Annotated[WholeNumber, Field(ge=1, le=MAX_TURNS)]


class MammothPuzzler(PuzzleMaker):
    kinds = _KINDS

    def find(self, kind: str, grade: int, seed: int) -> PuzzleContent:
        return _riddle(mining.find(_kind(kind) == _NO_ESCAPE, grade, seed))

    def pose(self, position: Document, kind: str | None, budget: Budget) -> PuzzleContent:
        """With the fewest turns that do. A seed's dice are written out, and the seed is dropped."""
        state, fate = opened(position)
        clean, effort = _kind(kind or _WIN) == _NO_ESCAPE, Effort(budget=budget)
        for turns in range(1, min(MAX_TURNS, state.rules.turn_limit - state.turn + 1) + 1):
            problem = stated(state, fate, turns, clean)
            if Search(problem, effort).works(state):
                return _riddle(problem)
        raise _unsolvable(problem)

    def check(self, content: PuzzleContent) -> None:
        _problem(content)

    def prove(self, content: PuzzleContent, budget: Budget) -> PuzzleProof:
        problem = canonical(_problem(content))
        search = _solved(problem, Effort(budget=budget))
        return PuzzleProof(key(problem), grading.theme(search), grading.grade(search), grading.is_trivial(search))

    def task(self, content: PuzzleContent, translator: Translator) -> Task:
        return PuzzleTask(_solved(_problem(content), Effort()), translator)


def _riddle(problem: Problem) -> PuzzleContent:
    return PuzzleContent(problem.written(), {"kind": _NO_ESCAPE if problem.clean else _WIN, "turns": problem.turns})


def _problem(content: PuzzleContent) -> Problem:
    with error_location("goal"):
        goal = validate(_Goal, content.goal)
    with error_location("position"):
        state, fate = opened(content.position)
        if fate.seed is not None or fate.shuffles:
            raise BadInput("mammoth-puzzle-hidden")
        return stated(state, fate, goal.turns, goal.kind == _NO_ESCAPE)


def _solved(problem: Problem, effort: Effort) -> Search:
    """A search that has judged every move on every right line, so that play needs no more of it."""
    search = Search(problem, effort)
    if not search.works(problem.state):
        raise _unsolvable(problem)
    search.survey(problem.state)
    return search


def _unsolvable(problem: Problem) -> BadInput:
    return BadInput("mammoth-puzzle-unsolvable", turns=problem.turns, clean=int(problem.clean))
