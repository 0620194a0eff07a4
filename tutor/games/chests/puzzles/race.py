"""A lock race being played against the rivals' best defence."""

from collections.abc import Sequence
from random import Random

from solvers.chests import notation
from solvers.chests.game import GAME
from solvers.chests.riddles import terms
from solvers.chests.riddles.duel import Duel
from solvers.chests.scoring import leaders
from solvers.chests.state import State
from solvers.core.budget import Budget
from solvers.core.errors import TutorError
from solvers.core.game import StartingPoint
from tutor.core.session import HUMAN, GameSetup, Session
from tutor.core.task import Feedback, Task
from tutor.core.translation import Translator, message
from tutor.games.chests import PRESENTER

_RIVAL = "strong"


class RaceTask(Task):
    presenter = PRESENTER

    def __init__(self, start: State, aim: terms.Aim, translator: Translator) -> None:
        self._duel = Duel(start, aim, Budget())
        players = tuple(HUMAN if seat == start.seat else _RIVAL for seat in start.clockwise(1))
        setup = GameSetup(StartingPoint(start), players, 0, GAME.write(start))
        self.session = Session(GAME, {_RIVAL: self._defend}, setup, translator)

    def text(self, translator: Translator) -> str:
        goal = translator(f"chests-puzzle-{self._duel.aim}", seat=self._duel.seat)
        # The board shows neither the cards that have been activated nor the passes so far, and both matter.
        state = self.session.state
        models = (state.models[index] for index in state.standing)
        fresh = [model.name for model in models if model.ap and (model.seat, model.card) not in state.activated]
        turn = translator("chests-puzzle-turn", count=len(fresh), models=", ".join(fresh), passes=state.passes)
        return " ".join([goal, translator("chests-puzzle-terms"), *[turn] * (not self.done)])

    def attempt(self, move: str) -> Feedback:
        duel, session = self._duel, self.session
        if self.done:
            raise TutorError("exercise-over")
        duel.allow(Budget())
        terms.admit(session.state, notation.parse(session.state, move))
        trial = session.fork()
        trial.play(move)
        if not duel.holds(trial.state):
            return self._refuted(trial)
        moves = [move]
        while trial.bot_to_move and not duel.is_over(trial.state):
            moves.append(self._defend(trial.state, (), Random(0)))
            trial.play(moves[-1])
        # The defence is found first, so that a search that gives up leaves the board as it was.
        self.done = duel.is_over(trial.state)
        for each in moves:
            session.play(each)
        if not self.done:
            return Feedback("on", message("chests-puzzle-on"))
        return Feedback("done", message("chests-puzzle-won" if trial.state.winner else "chests-puzzle-saved"))

    def solution(self) -> list[str]:
        duel, trial, moves = self._duel, self.session.fork(), []
        duel.allow(Budget())
        for state, choice in duel.line(trial.state) if duel.holds(trial.state) else ():
            trial.play(move := _written(trial.state, choice))
            if state.seat == duel.seat:
                moves.append(move)
        return moves

    def _defend(self, view: State, _moves: Sequence[str], _chance: Random) -> str:
        return _written(view, self._duel.defence(view))

    def _refuted(self, trial: Session[State, State]) -> Feedback:
        duel = self._duel
        for _, choice in duel.line(trial.state):
            trial.play(_written(trial.state, choice))
        steps = tuple(step for step in trial.steps[len(self.session.steps) :] if not duel.is_over(step.before))
        score = trial.state.score
        ahead = leaders(score)
        text = message(
            "chests-puzzle-refuted", score=" – ".join(map(str, score)), count=len(ahead), seat=min(ahead, default=0)
        )
        return Feedback("wrong", text, steps)


def _written(state: State, choice: terms.Choice) -> str:
    return notation.written(state, terms.move_of(state, choice))
