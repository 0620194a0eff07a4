"""The manor's goals accept what an exercise asks by any route, and nothing else."""

import pytest

from solvers.core.errors import BadInput
from tutor.core.translation import translator_for
from tutor.games.manor.lessons.goals import GOALS
from tutor.learn.lessons.course import course, lesson_named
from tutor.learn.lessons.exercise import ExerciseTask

EN, FR = translator_for("en"), translator_for("fr")
EXERCISES = [
    pytest.param(exercise, id=f"{lesson.id}-{n}")
    for lesson in course("manor")
    for n, exercise in enumerate(lesson.exercises, 1)
]


def task_of(name, **changes):
    lesson, _, number = name.partition("-")
    exercise = lesson_named(f"manor-{lesson}").exercises[int(number) - 1]
    return ExerciseTask("manor", exercise.model_copy(update=changes), EN)


def last_feedback(task, moves):
    *before, last = moves.split(", ")
    assert [task.attempt(move).kind for move in before] == ["continue"] * len(before)
    return task.attempt(last)


@pytest.mark.parametrize(
    ("name", "moves"),
    [
        ("moving-2", "roll, maid 6 f12, cat 4 i9"),
        ("traps-4", "cat 1 j9, maid 4 b12, trap joker"),
        ("cards-3", "chef 2 i2, trap joker, maid 3 i2, trap fireplace"),
        ("clearing-1", "chef 2 j15, cat 3 i15"),
        ("defence-2", "cat 2 i2, pass, maid 1 h9"),
        ("endings-1", "chef 1 m7, maid 3 o12, draw"),
    ],
)
def test_another_route_counts(name, moves):
    assert last_feedback(task_of(name), moves).kind == "done"


@pytest.mark.parametrize(
    ("name", "moves", "answer"),
    [
        ("moving-1", "cat 3 g9", "Cat is on g9, not on i9."),
        ("moving-2", "roll, cat 6 i9", "That leaves the 4 for Maid. Too far: f12 is 6 steps away"),
        ("door-1", "cat 1 i13", "is on i13, 2 steps from the door"),
        ("door-3", "maid 6 h13", "Maid needs only 3 steps"),
        ("door-3", "maid 1 i15", "Maid is out of the door: player 2 wins."),
        ("traps-1", "maid 3 g2", "g2, which is not a trap square"),
        ("traps-1", "maid 3 i2, pass", "you have not played the card"),
        ("traps-3", "chef 2 d2, pass", "Cards in your hand: 0"),
        ("doubles-3", "cat 4 i14", "The portrait of Maid was not changed"),
        ("doubles-4", "maid 5 b12", "b12 (Statue), but you hold no card"),
        ("cards-1", "maid 3 n2, trap joker", "no longer hold the card Joker"),
        ("cards-2", "chef 3 o12, pass", "Chef is on o12 (Chandelier)"),
        ("clearing-2", "chef 1 c12", "Chef is in the way"),
        ("defence-1", "cat 3 i12", "With 3 and 3, your rival can take Maid from f13"),
        ("defence-2", "cat 1 g3", "With the 4, your rival can move Cat from g3 to d2 (Bookcase)"),
        ("defence-2", "cat 2 i2, trap fireplace", "Cat is eliminated"),
        ("bluffing-1", "cat 3 i2, draw, trap fireplace", "Cat is eliminated"),
        ("bluffing-3", "maid 2 f1", "is no nearer to the door: 17 steps, against 15"),
        ("endings-1", "maid 3 o12, pass", "You have drawn no card"),
    ],
)
def test_a_wrong_move_is_answered_from_the_position(name, moves, answer):
    feedback = last_feedback(task_of(name), moves)
    assert feedback.kind == "wrong"
    assert answer in feedback.text(EN)
    assert feedback.text(FR) != feedback.text(EN)


def test_the_rival_does_not_move_once_the_goal_is_met():
    task = task_of("counting-5")
    assert last_feedback(task, "cat 2 h14, pass").kind == "done"
    assert task.session.game.write(task.session.view)["pawns"]["cat"] == "h14"


def test_a_rivals_victim_is_not_the_learners():
    position = {"pawns": {"cat": "i9", "maid": "f2", "chef": "m6"}, "mine": ["cat", "maid"], "portrait": "cat"}
    position |= {"roll": [1, 2], "dice": [1], "moved": ["chef"], "cards": [0, 1]}
    task = task_of("traps-1", position=position, chance=["deal chef", "card joker", "dice 3 1"])
    feedback = task.attempt("cat 1 j9")
    assert "trap joker" in [step.move for step in feedback.steps]
    assert feedback.kind == "wrong"


def test_a_misspelt_goal_is_refused():
    with pytest.raises(BadInput):
        task_of("moving-1", goal={"traped": ["maid"]})


@pytest.mark.parametrize("name", ["moving-3", "traps-1", "counting-5", "clearing-3", "defence-1", "defence-2"])
def test_pruning_loses_no_first_move(name, monkeypatch):
    def accepted():
        task = task_of(name)
        moves = task.session.game.legal_moves(task.start)
        return {move for move in moves if task_of(name).attempt(move).kind != "wrong"}

    def every_move_of_the_turn(goal, now, left):
        return game.legal_moves(now) if now.public.turn == goal.start.turn else []

    task = task_of(name)
    game, pruned = task.session.game, accepted()
    offered = set(GOALS.candidates(task.goal, task.start, task.exercise.par))
    monkeypatch.setattr(GOALS, "candidates", every_move_of_the_turn)
    assert accepted() == pruned <= offered


@pytest.mark.parametrize("exercise", EXERCISES)
def test_chance_follows_the_script(exercise):
    """The runner passes over a scripted step that does not fit, which would change what the text promises."""
    task = ExerciseTask("manor", exercise, EN)
    for move in task.solution():
        task.attempt(move)
    happened = [step.move for step in task.session.steps if not step.actor]
    assert happened[: len(exercise.chance)] == exercise.chance[: len(happened)]
