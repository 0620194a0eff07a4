"""The mammoth course's goals, and the claims that its texts make."""

from functools import cache

import pytest

from solvers.core.errors import BadInput
from solvers.mammoth.rules.game import GAME
from tutor.core.translation import translator_for
from tutor.games.mammoth.lessons.goals import MammothGoalChecker
from tutor.learn.lessons.course import course, lesson_named
from tutor.learn.lessons.exercise import ExerciseTask

GOALS = MammothGoalChecker()
START = GAME.read({"room": 1, "turn": 3, "mammoths": [1, 2, 0, 0, 0, 0], "closed": [6], "escaped": 2}).state
EXERCISES = [
    pytest.param(exercise, id=f"{lesson.id}-{n}")
    for lesson in course("mammoth")
    for n, exercise in enumerate(lesson.exercises, 1)
]
WON = frozenset({1, 2, 3, 6})


def task_of(lesson, number):
    return ExerciseTask("mammoth", lesson_named(f"mammoth-{lesson}").exercises[number - 1], translator_for("en"))


@pytest.mark.parametrize(
    ("table", "good", "bad"),
    [
        ({"room": 2}, {"room": 2}, {"room": 6}),
        ({"room": 2}, {"room": 2}, {"room": 2, "turn": 4}),
        ({"room": 2, "by_turn": 4}, {"room": 2, "turn": 4}, {"room": 2, "turn": 5}),
        ({"badges": [1, 2]}, {"badges": frozenset({1, 2, 3})}, {"badges": frozenset({1})}),
        ({"closed": [1]}, {"closed": frozenset({1, 6})}, {"closed": frozenset({2, 6})}),
        ({"doors": 2}, {"closed": frozenset({2, 6})}, {}),
        ({"win": True}, {"closed": WON}, {"closed": WON - {1}}),
        ({"discard": "Filet"}, {"discard": ("net",)}, {"hand": ("net",)}),
        ({"turn": 4}, {"turn": 4, "escaped": 8}, {"turn": 4, "escaped": 9}),
        ({"turn": 4}, {"closed": WON}, {}),
        ({"turn": 4, "escapes": 1}, {"turn": 4, "escaped": 3}, {"turn": 4, "escaped": 4}),
    ],
)
def test_each_condition_of_a_goal_accepts_and_refuses(table, good, bad):
    goal = GOALS.read(table, START)
    assert GOALS.is_met(goal, START, START._replace(**good))
    assert not GOALS.is_met(goal, START, START._replace(**bad))


@pytest.mark.parametrize("table", [{"door": 1}, {"room": 7}, {"discard": "lasso"}])
def test_a_misspelt_goal_is_refused(table):
    with pytest.raises(BadInput):
        GOALS.read(table, START)


@pytest.mark.parametrize("exercise", EXERCISES)
def test_the_move_limit_allows_every_solution_and_the_candidates_miss_none(exercise):
    """No text names a number of moves, so even the longest way to the goal must be accepted."""
    task = ExerciseTask("mammoth", exercise, translator_for("en"))
    fixed_chance = task.session.setup.start.fixed_chance

    @cache
    def longest(state):
        if GOALS.is_met(task.goal, task.start, state):
            return ()
        moves = GAME.legal_moves(state) if state.turn <= task.goal.by_turn else []
        rests = {move: longest(fixed_chance.advance(GAME.apply(state, move))) for move in moves}
        ways = [(move, *rest) for move, rest in rests.items() if rest is not None]
        assert {way[0] for way in ways} <= set(GOALS.candidates(task.goal, state, exercise.par))
        return max(ways, key=len, default=None)

    assert [task.attempt(move).kind for move in longest(task.start)] == ["continue"] * (exercise.par - 1) + ["done"]


@pytest.mark.parametrize(
    ("lesson", "number", "moves", "english", "french"),
    [
        ("walking", 1, ["walk 6"], "room 6, which has no badge", "salle 6, qui n’a pas de badge"),
        ("walking", 2, ["end"], "ends turn 1 too soon", "le tour 1 trop tôt"),
        ("doors", 2, ["walk 1"], "Door 1 is still open, with 3 mammoths", "contient 3 mammouths"),
        ("doors", 3, ["research gas"], "Net is not on your discards", "Vous avez pris la carte Gaz"),
        ("turns", 2, ["end"], "a mammoth finds its room and the airlock full", "s’échappe"),
        ("turns", 3, ["dart"], "reach room 4 will escape", "en salle 4 s’échappera"),
        ("turns", 3, ["end"], "You lost on turn 8", "Vous avez perdu"),
        ("badge-chains", 3, ["walk 3", "dart", "badge", "end"], "Room 2 still needs a badge", "badge dans la salle 2"),
        ("herd", 3, ["dart"], "Door 5 is still open, and cannot close", "La porte 5 est toujours ouverte"),
        ("endgame", 2, ["walk 3"], "Door 3 does not count", "La porte 3 ne compte pas"),
    ],
)
def test_a_wrong_move_is_told_what_it_led_to(lesson, number, moves, english, french):
    task = task_of(lesson, number)
    *_, feedback = map(task.attempt, moves)
    assert feedback.kind == "wrong"
    assert english in feedback.text(translator_for("en"))
    assert french in feedback.text(translator_for("fr"))


def test_the_sheets_example_adds_two_to_room_4_and_one_each_to_5_and_6():
    task = task_of("turns", 1)
    task.attempt("end")
    assert [step.move for step in task.session.steps[1:6]] == [f"roll {die}" for die in (2, 4, 6, 4, 5)]
    arrived = [now - before for now, before in zip(task.session.state.mammoths, task.start.mammoths, strict=True)]
    assert arrived == [0, 0, 0, 2, 1, 1]


def test_the_set_up_exercise_is_what_its_dice_give():
    state, shown = GAME.start(1, {}, 0).state, task_of("turns", 4).start
    for die in (2, 2, 2, 2, 4, 5, 5, 2, 2, 3, 1, 6, 6):
        state = GAME.apply(state, f"roll {die}")
    for part in ("room", "mammoths", "dangers", "badges", "escaped"):
        assert getattr(state, part) == getattr(shown, part)
