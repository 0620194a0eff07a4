"""What every course must be."""

import pytest

from tests.support.games import games_with
from tutor.core.registry import spec_of
from tutor.core.translation import LANGUAGES, translator_for
from tutor.learn.lessons.course import course
from tutor.learn.lessons.exercise import ExerciseTask

# The quick run takes the first exercise of each lesson.
EXERCISES = [
    pytest.param(game, exercise, id=f"{lesson.id}-{n}", marks=[pytest.mark.full] if n > 1 else [])
    for game in games_with("lessons")
    for lesson in course(game)
    for n, exercise in enumerate(lesson.exercises, 1)
]


@pytest.mark.parametrize("game", games_with("lessons"))
def test_a_course_has_eight_lessons_of_three_exercises_and_teaches_every_rule(game):
    lessons = course(game)
    assert len(lessons) >= 8
    assert min(len(lesson.exercises) for lesson in lessons) >= 3
    taught = {rule for lesson in lessons for exercise in lesson.exercises for rule in exercise.rules}
    assert taught == set(spec_of(game).game.rule_sources)


@pytest.mark.parametrize(("game", "exercise"), EXERCISES)
def test_the_solver_does_it_within_par(game, exercise):
    task = ExerciseTask(game, exercise, translator_for("en"))
    way = task.solution()
    assert 1 <= len(way) <= exercise.par
    assert [task.attempt(move).kind for move in way] == ["continue"] * (len(way) - 1) + ["done"]
    assert exercise.text.en != exercise.text.fr and exercise.after.en != exercise.after.fr


@pytest.mark.parametrize(("game", "exercise"), EXERCISES)
def test_a_wrong_move_is_answered_and_taken_back(game, exercise):
    for place in (0, -1):
        task = ExerciseTask(game, exercise, translator_for("en"))
        for _ in range(exercise.par):
            feedback = task.attempt(task.session.game.legal_moves(task.session.state)[place])
            if feedback.kind != "continue":
                break
        assert feedback.kind != "continue"
        assert all(feedback.text(translator_for(lang)) for lang in LANGUAGES)
        assert task.done or task.solution()
