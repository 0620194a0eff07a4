"""The puzzle of a lock race, played against the rivals' best defence."""

from collections.abc import Collection, Sequence
from random import Random

from solvers.chests.evaluate.ideas import picks
from solvers.chests.puzzles import race_conditions, race_search
from solvers.chests.puzzles.race_search import RacePuzzleSearch
from solvers.chests.rules import notation
from solvers.chests.rules.game import GAME
from solvers.chests.rules.scoring import seats_at_winning_score
from solvers.chests.rules.state import State
from solvers.core.budget import Budget
from solvers.core.errors import TutorError
from solvers.core.game import StartingPoint
from tutor.core.results import Explanation
from tutor.core.session import HUMAN, GameSetup, Session
from tutor.core.task import Feedback, PuzzleTask, refuted
from tutor.core.translation import Translator, message
from tutor.games.chests.puzzles.race_renderer import RaceRenderer
from tutor.games.chests.wording import full_name, score

_RIVAL = "strong"


class RaceTask(PuzzleTask):
    renderer = RaceRenderer()

    def __init__(self, start: State, aim: race_conditions.RaceAim, translator: Translator) -> None:
        self._search = RacePuzzleSearch(start, aim, Budget())
        players = tuple(HUMAN if seat == start.seat else _RIVAL for seat in start.clockwise(1))
        setup = GameSetup(StartingPoint(start), players, 0, GAME.write(start))
        self.session = Session(GAME, {_RIVAL: self._defend}, setup, translator)

    def text(self, translator: Translator) -> str:
        goal = translator(f"chests-puzzle-{self._search.aim}", seat=self._search.seat)
        return " ".join([goal, self._terms(translator), *self._turn(translator)])

    def explain(self, translator: Translator) -> Explanation:
        goal = translator(f"chests-puzzle-{self._search.aim}-short", seat=self._search.seat)
        terms = translator("chests-puzzle-terms-short", core=self._search.start.core.name)
        return Explanation("\n".join([goal, terms, *self._turn(translator)]), self._terms(translator))

    def _terms(self, translator: Translator) -> str:
        return translator("chests-puzzle-terms", core=self._search.start.core.name, gap=race_conditions.CLEARANCE)

    def _turn(self, translator: Translator) -> list[str]:
        """The board shows neither the cards that have been activated nor the passes so far, and both matter."""
        state = self.session.state
        models = (state.models[index] for index in state.standing)
        fresh = [full_name(model) for model in models if model.ap and (model.seat, model.card) not in state.activated]
        turn = translator(
            "chests-puzzle-turn", core=state.core.name, count=len(fresh), models=", ".join(fresh), passes=state.passes
        )
        return [] if self.done else [turn]

    def attempt(self, move: str) -> Feedback:
        search, session = self._search, self.session
        if self.done:
            raise TutorError("exercise-over")
        search.reset_budget(Budget())
        race_conditions.check_move(session.state, notation.parse(session.state, move))
        trial = session.fork()
        trial.play(move)
        if not search.holds(trial.state):
            return self._refuted(trial)
        moves = [move]
        while trial.bot_to_move and not search.is_over(trial.state):
            moves.append(self._defend(trial.state, (), Random(0)))
            trial.play(moves[-1])
        # The defence is found first, so that a search that gives up leaves the board as it was.
        self.done = search.is_over(trial.state)
        for each in moves:
            session.play(each)
        if not self.done:
            return Feedback("continue", message("chests-puzzle-on"))
        return Feedback("done", message("chests-puzzle-won" if trial.state.winner else "chests-puzzle-saved"))

    def solution(self) -> list[str]:
        search, trial, moves = self._search, self.session.fork(), []
        search.reset_budget(Budget())
        for state, race_move in search.line(trial.state) if search.holds(trial.state) else ():
            trial.play(move := _move_text(trial.state, race_move))
            if state.seat == search.seat:
                moves.append(move)
        return moves

    def tries(self) -> list[str]:
        state = self.session.state
        moves = dict.fromkeys([*self._search.greedy(state), *race_conditions.race_moves(state)])
        return [_move_text(state, race_move) for race_move in moves]

    def right_tries(self) -> Collection[str]:
        self._search.reset_budget(Budget())
        return [_move_text(self.session.state, race_move) for race_move in self._search.right_moves(self.session.state)]

    def note(self, move: str, translator: Translator) -> str:
        """A move is told by the picks that it leaves each side."""
        state, seat = self.session.state, self._search.seat
        race_move = next(each for each in race_conditions.race_moves(state) if _move_text(state, each) == move)
        after = race_conditions.after_move(state, race_move)
        if self._search.is_over(after):
            return translator("chests-note-round-ends", score=score(after))
        count = picks.this_round(after, seat)
        if race_move.kind == "pick":
            chest = race_conditions.nearest_chest(state.models[race_move.model])
            facts = {"own": count.own(chest), "theirs": count.rivals(chest), "value": after.chests[chest].value}
            return translator("chests-note-pick", chest=chest + 1, **facts)
        if race_move.kind == "step":
            return translator("chests-note-step", again=int(race_search.prepares_a_pick(state, race_move)))
        own = sum(count.own(chest) for chest, each in enumerate(after.chests) if each.value)
        return translator("chests-note-stop", own=own)

    def _defend(self, view: State, _moves: Sequence[str], _rng: Random) -> str:
        return _move_text(view, self._search.defence(view))

    def _refuted(self, trial: Session[State, State]) -> Feedback:
        search = self._search
        for _, race_move in search.line(trial.state):
            trial.play(_move_text(trial.state, race_move))
        steps = tuple(step for step in trial.steps[len(self.session.steps) :] if not search.is_over(step.before))
        score = trial.state.score
        at_winning_score = seats_at_winning_score(score)
        text = message(
            "chests-puzzle-refuted",
            score=" – ".join(map(str, score)),
            count=len(at_winning_score),
            seat=min(at_winning_score, default=0),
        )
        return refuted(text, steps)


def _move_text(state: State, race_move: race_conditions.RaceMove) -> str:
    return notation.format_move(state, race_conditions.move_of(state, race_move))
