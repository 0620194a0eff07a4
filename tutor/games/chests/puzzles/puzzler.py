"""The chests behind the puzzler's interface."""

from typing import Annotated, Literal

from pydantic import BeforeValidator

from solvers.budget import Budget
from solvers.chests.game import GAME
from solvers.chests.riddles import mending, races, terms
from solvers.chests.riddles.duel import Duel
from solvers.chests.state import SET_UP, State
from solvers.files import located
from solvers.game import Document
from solvers.names import known
from solvers.schema import Table, checked
from tutor.challenges.puzzler import Proof, Puzzler, Riddle
from tutor.course.task import Task
from tutor.games.chests.puzzles.mend import MendTask
from tutor.games.chests.puzzles.race import RaceTask
from tutor.locale import Words

_Kind = Literal["win-race", "avoid-draw", "mend-table"]
_SHARES = {"win-race": 1, "avoid-draw": 1, "mend-table": 1}


class _Goal(Table):
    kind: Annotated[_Kind, BeforeValidator(lambda text: known(text, list(_SHARES), "name"))]


class ChestsPuzzler(Puzzler):
    kinds = _SHARES

    def find(self, kind: str, grade: int, seed: int) -> Riddle:
        aim = _kind_of({"kind": kind})
        return _riddle(mending.find(grade, seed) if aim == "mend-table" else races.find(aim, grade, seed), aim)

    def pose(self, position: Document, kind: str | None, budget: Budget) -> Riddle:
        state = GAME.read(position).state
        if state.phase in SET_UP:
            state, kind = mending.posed(state), kind or "mend-table"
        elif kind is None:
            _read(_riddle(state, "win-race"))
            wins = Duel(state, "win-race", budget).holds(state)
            kind = "avoid-draw" if terms.is_drawn(state) and not wins else "win-race"
        riddle = _riddle(state, _kind_of({"kind": kind}))
        self.prove(riddle, budget)
        return riddle

    def check(self, riddle: Riddle) -> None:
        _read(riddle)

    def prove(self, riddle: Riddle, budget: Budget) -> Proof:
        state, kind = _read(riddle)
        return Proof(
            *(mending.study(state, budget) if kind == "mend-table" else races.study(Duel(state, kind, budget)))
        )

    def task(self, riddle: Riddle, words: Words) -> Task:
        state, kind = _read(riddle)
        return MendTask(state, words) if kind == "mend-table" else RaceTask(state, kind, words)


def _riddle(state: State, kind: _Kind) -> Riddle:
    return Riddle(GAME.write(state), {"kind": kind})


def _kind_of(goal: Document) -> _Kind:
    with located("goal"):
        return checked(_Goal, goal).kind


def _read(riddle: Riddle) -> tuple[State, _Kind]:
    kind = _kind_of(riddle.goal)
    with located("position"):
        opening = GAME.read(riddle.position)
        for fault in opening.faults:
            raise fault.refusal()
    if kind == "mend-table":
        mending.check(opening.state)
    else:
        terms.check(opening.state, kind)
    return opening.state, kind
