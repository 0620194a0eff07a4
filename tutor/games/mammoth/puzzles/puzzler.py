"""Riddles as plain data, to and from the solver's problems."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from solvers.budget import Budget
from solvers.errors import BadInput
from solvers.files import located
from solvers.game import Document
from solvers.mammoth.riddles import grading, mining
from solvers.mammoth.riddles.problem import MAX_TURNS, Problem, canonical, key, opened, stated
from solvers.mammoth.riddles.search import Effort, Search
from solvers.names import known
from solvers.schema import Table, Whole, checked
from tutor.challenges.puzzler import Proof, Puzzler, Riddle
from tutor.course.task import Task
from tutor.games.mammoth.puzzles.task import PuzzleTask
from tutor.locale import Words

_WIN, _NO_ESCAPE = "win", "no-escape"
_KINDS = {_WIN: 1, _NO_ESCAPE: 1}


def _kind(name: object) -> str:
    return known(name, list(_KINDS), "name")


class _Goal(Table):
    kind: Annotated[str, BeforeValidator(_kind)]
    turns: Annotated[Whole, Field(ge=1, le=MAX_TURNS)]


class MammothPuzzler(Puzzler):
    kinds = _KINDS

    def find(self, kind: str, grade: int, seed: int) -> Riddle:
        return _riddle(mining.find(_kind(kind) == _NO_ESCAPE, grade, seed))

    def pose(self, position: Document, kind: str | None, budget: Budget) -> Riddle:
        """With the fewest turns that do. A seed's dice are written out, and the seed is dropped."""
        state, fate = opened(position)
        clean, effort = _kind(kind or _WIN) == _NO_ESCAPE, Effort(budget=budget)
        for turns in range(1, min(MAX_TURNS, state.rules.turn_limit - state.turn + 1) + 1):
            problem = stated(state, fate, turns, clean)
            if Search(problem, effort).works(state):
                return _riddle(problem)
        raise _unsolvable(problem)

    def check(self, riddle: Riddle) -> None:
        _problem(riddle)

    def prove(self, riddle: Riddle, budget: Budget) -> Proof:
        problem = canonical(_problem(riddle))
        search = _solved(problem, Effort(budget=budget))
        return Proof(key(problem), grading.theme(search), grading.grade(search), grading.is_trivial(search))

    def task(self, riddle: Riddle, words: Words) -> Task:
        return PuzzleTask(_solved(_problem(riddle), Effort()), words)


def _riddle(problem: Problem) -> Riddle:
    return Riddle(problem.written(), {"kind": _NO_ESCAPE if problem.clean else _WIN, "turns": problem.turns})


def _problem(riddle: Riddle) -> Problem:
    with located("goal"):
        goal = checked(_Goal, riddle.goal)
    with located("position"):
        state, fate = opened(riddle.position)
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
