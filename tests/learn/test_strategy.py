"""What every strategy course must be."""

import pytest

import tutor
from solvers.core.analysis import LEAST_LOSS, Grade
from tests.support.games import games_with
from tutor.core.registry import spec_of
from tutor.core.translation import LANGUAGES, translator_for
from tutor.learn.analyses import Analyses
from tutor.learn.lessons.course import course, lesson_of_idea, strategy_course
from tutor.learn.lessons.strategy import StrategyTask, diagram

EN = translator_for("en")
LONGEST_TURN = 20  # moves

# The quick run takes the first exercise of each course.
EXERCISES = [
    pytest.param(lesson, exercise, id=f"{lesson.id}-{n}", marks=[pytest.mark.full] if place or n > 1 else [])
    for game in games_with("coach")
    for place, lesson in enumerate(strategy_course(game))
    for n, exercise in enumerate(lesson.exercises, 1)
]


@pytest.mark.parametrize("game", games_with("coach"))
def test_every_idea_has_a_lesson_in_teaching_order(game):
    lessons = strategy_course(game)
    assert [lesson.idea for lesson in lessons] == list(spec_of(game).coach.get().ideas.names)
    listed = [name for name in tutor.lessons() if name.startswith(game)]
    assert listed == [lesson.id for lesson in course(game)] + [f"{game}-idea-{lesson.idea}" for lesson in lessons]
    for lesson in lessons:
        assert lesson_of_idea(game, lesson.idea) is lesson
        english, french = (repr(tutor.lesson(lesson.id, lang=lang)).splitlines() for lang in LANGUAGES)
        assert not set(english[1:]) & set(french)


@pytest.mark.parametrize(("lesson", "exercise"), EXERCISES)
def test_an_exercise_turns_on_its_idea(lesson, exercise):
    spec, task = spec_of(lesson.game), StrategyTask(lesson.game, exercise, EN)
    ideas, view = spec.coach.get().ideas, task.session.view
    analysis = Analyses(spec, task.session).of(view)
    tempting = ideas.tempting(view, analysis)
    assert analysis.compared(tempting).loss > task.least_wrong >= LEAST_LOSS[Grade.GOOD]
    assert task.point(EN).idea == lesson.idea

    refusal = next(feedback for feedback in map(task.attempt, tempting.moves) if feedback.kind != "continue")
    assert refusal.kind == "wrong"
    assert len({refusal.text(translator_for(lang)) for lang in LANGUAGES}) == len(LANGUAGES)

    answers = [task.attempt(task.solution()[0]) for _ in range(LONGEST_TURN) if not task.done]
    assert [answer.kind for answer in answers] == ["continue"] * (len(answers) - 1) + ["done"]
    assert answers[-1].text(EN).endswith(task.point(EN).reason)


@pytest.mark.parametrize("game", games_with("coach"))
def test_an_ideas_diagram_draws_the_best_turn(game):
    lesson = strategy_course(game)[0]
    plain = spec_of(game).renderer.picture(StrategyTask(game, lesson.exercises[0], EN).session.view, EN)
    picture, point = diagram(lesson, EN)
    assert picture[0].overlay.startswith(plain[0].overlay) and picture[0].overlay != plain[0].overlay
    assert point.idea == lesson.idea
