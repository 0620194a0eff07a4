"""What every course must be."""

import pytest

from tutor.core.registry import GAMES, presenter_of
from tutor.core.translation import LANGUAGES, translator_for
from tutor.learn.lessons.course import course
from tutor.learn.lessons.exercise import ExerciseTask

EXERCISES = [
    pytest.param(game, exercise, id=f"{lesson.id}-{n}")
    for game in GAMES
    for lesson in course(game)
    for n, exercise in enumerate(lesson.exercises, 1)
]


@pytest.mark.parametrize("game", GAMES)
def test_a_course_has_eight_lessons_of_three_exercises_and_teaches_every_rule(game):
    lessons = course(game)
    assert len(lessons) >= 8
    assert min(len(lesson.exercises) for lesson in lessons) >= 3
    taught = {rule for lesson in lessons for exercise in lesson.exercises for rule in exercise.rules}
    assert taught == set(presenter_of(game).game.rule_sources)


@pytest.mark.parametrize(("game", "exercise"), EXERCISES)
def test_the_solver_does_it_within_par(game, exercise):
    task = ExerciseTask(game, exercise, translator_for("en"))
    way = task.solution()
    assert 1 <= len(way) <= exercise.par
    assert [task.attempt(move).kind for move in way] == ["on"] * (len(way) - 1) + ["done"]
    assert exercise.text.en != exercise.text.fr and exercise.after.en != exercise.after.fr


@pytest.mark.parametrize(("game", "exercise"), EXERCISES)
def test_a_wrong_move_is_answered_and_taken_back(game, exercise):
    for place in (0, -1):
        task = ExerciseTask(game, exercise, translator_for("en"))
        for _ in range(exercise.par):
            verdict = task.attempt(task.session.game.legal_moves(task.session.state)[place])
            if verdict.kind != "on":
                break
        assert verdict.kind != "on"
        assert all(verdict.text(translator_for(lang)) for lang in LANGUAGES)
        assert task.done or task.solution()
