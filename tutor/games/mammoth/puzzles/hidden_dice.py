"""The puzzles whose coming dice are hidden. Their right turns are stored in the goal, so a move is judged at once."""

from collections.abc import Collection
from contextlib import suppress
from itertools import accumulate
from typing import Annotated

from pydantic import BeforeValidator, Field

from solvers.core.budget import Budget
from solvers.core.errors import BadInput, TutorError
from solvers.core.files import error_location
from solvers.core.game import Document
from solvers.core.names import match_name
from solvers.core.schema import FileModel, validate
from solvers.mammoth.evaluate.evaluator import EVALUATOR
from solvers.mammoth.evaluate.ideas.features import most_caught
from solvers.mammoth.evaluate.ideas.scoring import IDEAS
from solvers.mammoth.evaluate.ideas.turn_ends import Moves, end_of, result_of, turn_ends
from solvers.mammoth.evaluate.risk import space_left
from solvers.mammoth.puzzles.hidden_dice import (
    BEST_TURN,
    KINDS,
    MOST_ANSWERS,
    RESEARCH,
    SURVIVE,
    answers_for,
    losing_chance,
)
from solvers.mammoth.puzzles.puzzle import read_start
from solvers.mammoth.rules import notation, position, referee
from solvers.mammoth.rules.game import GAME
from solvers.mammoth.rules.state import ROOMS, State
from tutor.core import new_game, registry
from tutor.core.puzzle_maker import GRADES, PuzzleContent, PuzzleMaker, PuzzleProof
from tutor.core.results import Explanation
from tutor.core.session import Session, Step
from tutor.core.task import Feedback, PuzzleTask, refuted
from tutor.core.translation import Translator, message, translator_for
from tutor.games.mammoth.puzzles.notes import effect_of, purpose_of_walk
from tutor.games.mammoth.puzzles.tries import by_appeal, played_positions
from tutor.learn.coaching.advisor import Advisor
from tutor.learn.reasons import measured_cost

_SEED = 0  # never used: the puzzle ends before any die is rolled
_Turn = Annotated[list[Annotated[str, Field(max_length=60)]], Field(min_length=1, max_length=30)]


class _Goal(FileModel):
    kind: Annotated[str, BeforeValidator(lambda text: match_name(text, KINDS, "name"))]
    answers: list[_Turn] = Field(min_length=1, max_length=MOST_ANSWERS)


class HiddenDiceTask(PuzzleTask):
    def __init__(self, content: PuzzleContent, translator: Translator) -> None:
        with error_location("goal"):
            goal = validate(_Goal, content.goal)
        with error_location("position"):
            self.start = GAME.view(read_start(content.position)[0], 1)
        with error_location("goal"), error_location("answers"):
            self._answer = end_of(self.start, goal.answers[0])
            self.results = {result_of(end_of(self.start, turn)) for turn in goal.answers}
        self.kind, self._played = goal.kind, list[str]()
        self.session = Session(
            GAME, {}, new_game.from_position(GAME, position.write(self.start), None, _SEED), translator
        )

    def text(self, translator: Translator) -> str:
        return "\n".join(self.explain(translator))

    def explain(self, translator: Translator) -> Explanation:
        code = f"mammoth-puzzle-goal-{self.kind}"
        return Explanation(translator(code), translator(f"{code}-details"))

    def attempt(self, move: str) -> Feedback:
        if self.done:
            raise TutorError("exercise-over")
        before = self.session.state
        move, after = GAME.normalize_move(before, move), GAME.apply(before, move)
        if move not in self.tries():
            raise TutorError("mammoth-puzzle-only-research")
        if not self._works(move):
            played = (*self._played, move)
            return refuted(lambda each: self._why_wrong(played, each), [Step(1, move, before, after)] * (move != "end"))
        self.done = self._is_last(move) or result_of(after) in self.results
        if move != "end":  # the dice would only distract from the answer
            self._played.append(move)
            self.session.play(move)
        if not self.done:
            return Feedback("continue", message("mammoth-puzzle-on"))
        risk = float(losing_chance(self._answer))
        return Feedback(
            "done", lambda each: each(f"mammoth-puzzle-done-{self.kind}", risk=each.percent(risk), safe=int(not risk))
        )

    def solution(self) -> list[str]:
        if self.done:
            return []
        turn = next(moves for moves, end in turn_ends(self.session.state).items() if result_of(end) in self.results)
        return list(turn[:-1] or turn)

    def tries(self) -> list[str]:
        state = self.session.state
        moves = (move for move in referee.legal_moves(state) if move.card or self.kind != RESEARCH)
        return list(map(str, by_appeal(state, moves)))

    def right_tries(self) -> Collection[str]:
        return list(filter(self._works, self.tries()))

    def note(self, move: str, translator: Translator) -> str:
        state = self.session.state
        parsed = notation.parse(state.rules, move)
        if self.kind == RESEARCH:
            return translator("mammoth-note-research", count=most_caught(state.rules.card[parsed.card]))
        effect = effect_of(state, parsed, translator)
        if referee.apply(state, parsed).room != state.room:
            effect = purpose_of_walk(list(accumulate(self.solution(), GAME.apply, initial=state))[1:], translator)
        return f"{effect} {self._gain(move, translator)}".strip()

    def _gain(self, move: str, translator: Translator) -> str:
        """The risk that a move takes away or, with the first move, why the whole turn is the best."""
        state = self.session.state
        if self.kind == SURVIVE:
            before, after = (translator.percent(float(losing_chance(each))) for each in (state, end_of(state, [move])))
            return "" if before == after else translator("mammoth-note-risk", before=before, after=after)
        if self._played:
            return ""
        advisor = Advisor(registry.spec_of("mammoth"), state)
        best, wrong = (EVALUATOR.judge(state, moves).turn for moves in (self.solution(), self.natural_wrong_turn()))
        return translator("mammoth-note-turn", reason=advisor.reason_between(best, wrong, translator))

    def natural_wrong_turn(self) -> Moves:
        """The most natural first move that fails, or else just ending the turn."""
        return (next((move for move in self.tries() if not self._works(move)), "end"),)

    def _is_last(self, move: str) -> bool:
        return move == "end" or self.kind == RESEARCH

    def _works(self, move: str) -> bool:
        state = self.session.state
        if self._is_last(move):
            return result_of(end_of(state, [move])) in self.results
        return any(result_of(end) in self.results for end in turn_ends(GAME.apply(state, move)).values())

    def _why_wrong(self, played: Moves, translator: Translator) -> str:
        """It says how much is lost, but not what to play."""
        if self.kind != SURVIVE:
            cost = measured_cost("mammoth", EVALUATOR.judge(self.start, played), translator)
            return translator("mammoth-puzzle-why-worse", cost=cost).strip()
        after = end_of(self.start, played)
        end = after if played[-1] == "end" else min(turn_ends(after).values(), key=losing_chance)
        fullest = min((room for room in ROOMS if room not in end.closed), key=lambda room: space_left(end, room))
        risk, least = (translator.percent(float(losing_chance(each)), 1) for each in (end, self._answer))
        return translator(
            "mammoth-puzzle-why-risk", risk=risk, least=least, room=fullest, ended=int(played[-1] == "end")
        )


class HiddenDiceMaker(PuzzleMaker):
    kinds = {BEST_TURN: 3, RESEARCH: 1, SURVIVE: 1}  # noqa: RUF012

    def find(self, kind: str, grade: int, seed: int) -> PuzzleContent:
        for view in played_positions(seed):
            is_whole_turn = len(view.hand) == 3 or grade == GRADES[0] or kind == RESEARCH
            with suppress(BadInput):
                if is_whole_turn and (content := _content(view, kind)).goal["answers"][0] != ["end"]:
                    return content
        raise AssertionError("the games never end")

    def from_position(self, position: Document, kind: str | None, budget: Budget) -> PuzzleContent:
        return _content(GAME.view(read_start(position)[0], 1), match_name(kind or BEST_TURN, KINDS, "name"))

    def check(self, content: PuzzleContent) -> None:
        self.task(content, translator_for("en"))

    def prove(self, content: PuzzleContent, budget: Budget) -> PuzzleProof:
        task = self.task(content, translator_for("en"))
        view, found = task.start, answers_for(task.start, task.kind)
        if {result_of(end_of(view, moves)) for moves in found.right} != task.results:
            raise BadInput("puzzle-other-answers")
        return PuzzleProof(
            repr((task.kind, sorted(position.write(view).items()))), _theme(task, min(found.right, key=len))
        )

    def task(self, content: PuzzleContent, translator: Translator) -> HiddenDiceTask:
        return HiddenDiceTask(content, translator)


def _content(view: State, kind: str) -> PuzzleContent:
    turns = sorted(answers_for(view, kind).right, key=lambda moves: (len(moves), moves))
    return PuzzleContent(position.write(view), {"kind": kind, "answers": list(map(list, turns))})


def _theme(task: HiddenDiceTask, answer: Moves) -> str:
    view = task.start
    if task.kind == RESEARCH:
        return "catchers"
    if task.kind == SURVIVE:
        end = end_of(view, answer)
        return "shut-in" if end.closed != view.closed else "airlock" if end.dangers != view.dangers else "defuse"
    wrong = EVALUATOR.judge(view, task.natural_wrong_turn()).turn
    return next(iter(IDEAS.telling(view, EVALUATOR.analysis(view).best, wrong)), "judgement")
