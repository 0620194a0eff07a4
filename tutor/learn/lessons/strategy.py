"""A strategy lesson's exercise being played, and the diagram of its idea."""

from functools import cache
from typing import Any

from solvers.core.analysis import Grade
from tutor.core import registry
from tutor.core.drawing import Picture, joined
from tutor.core.renderer import with_overlay
from tutor.core.translation import Translator, translator_for
from tutor.learn.lessons.course import TurnExercise, lesson_of_idea
from tutor.learn.turn_task import TurnTask, learner_session

_SEED = 0


class StrategyTask(TurnTask):
    least_wrong = Grade.INACCURACY

    def __init__(self, game: str, exercise: TurnExercise, translator: Translator) -> None:
        spec = registry.spec_of(game)
        super().__init__(spec, learner_session(spec, {"game": game, **exercise.position}, _SEED, translator))
        self.exercise = exercise

    def text(self, translator: Translator) -> str:
        return self.exercise.text(translator)

    def praise(self, translator: Translator) -> str:
        return self.exercise.after(translator)


def diagram_of_idea(game: str, idea: str, translator: Translator) -> Picture | None:
    """The first exercise of an idea's lesson, with the best turn drawn. The first call analyses that position."""
    if not (turn := _best_turn(game, idea)):
        return None
    renderer = registry.spec_of(game).renderer
    first, *later = turn
    arrows = joined(renderer.arrows(view, move) for view, move in later)
    return with_overlay(renderer.picture_with_move(*first, translator), arrows)


@cache
def _best_turn(game: str, idea: str) -> list[tuple[Any, str]]:
    """Each move, with the view that it is played in. There is none for an idea that has no lesson."""
    if not (lesson := lesson_of_idea(game, idea)):
        return []
    task, turn = StrategyTask(game, lesson.exercises[0], translator_for("en")), []
    for move in task.solution():
        turn.append((task.session.view, move))
        task.session.play(move)
    return turn
