"""The chests' goals accept what an exercise asks for, by any route, and say what a wrong move led to."""

import pytest

from solvers.chests.rules import dice, notation
from solvers.core.errors import BadInput, TutorError
from solvers.core.game import CHANCE
from tutor.core.translation import LANGUAGES, translator_for
from tutor.games.chests import selection
from tutor.games.chests.lessons.goals import GOALS
from tutor.learn.lessons.course import course, lesson_named
from tutor.learn.lessons.exercise import ExerciseTask

EXERCISES = {f"{lesson.id}-{n}": each for lesson in course("chests") for n, each in enumerate(lesson.exercises, 1)}


def task_of(name):
    return ExerciseTask("chests", EXERCISES[f"chests-{name}"], translator_for("en"))


def feedback_on(name, moves):
    task = task_of(name)
    return [task.attempt(move) for move in moves.split(", ")]


def exercises_where(test):
    return [name.removeprefix("chests-") for name, exercise in EXERCISES.items() if test(exercise)]


@pytest.mark.parametrize(
    ("name", "moves"),
    [
        ("first-steps-1", "1a walk 12 8, 1a run 13.9 12"),
        ("first-steps-3", "1a walk 10 4.5, 1a walk 10.2 8, 1a walk 11 10.3, 1a pick 2"),
        ("first-steps-4", "1a pick 2, done, 1a pick 2"),
        ("rounds-1", "1c pick 3, 1b pick 1"),
        ("last-pick-3", "pass, 1a pick 2, done, pass"),
        ("starter-3", "1d walk 5 2, done, 1b pick 2"),
        ("trap-2", "1b pick 2, 1b walk 14 8, 1a pick 2"),
        ("fights-2", "1a pick 2, 1a attack 2b, card quick, 1a pick 2"),
        ("table-1", "scenery 20 5 40"),
        ("sight-1", "1a walk 9 4"),
        ("sight-2", "1a walk 12.5 3"),
        ("sight-3", "1a walk 12 10.3"),
        ("shooting-3", "1a walk 16.5 7.5, 1a shoot 2a"),
        ("special-1", "1a special 1; 2b wounds 3"),
        ("special-2", "1a place 13 10.5, 1a special 1"),
    ],
)
def test_any_route_counts(name, moves):
    *first, last = feedback_on(name, moves)
    assert [feedback.kind for feedback in first] == ["continue"] * len(first)
    assert last.kind == "done"


@pytest.mark.parametrize(
    ("name", "moves", "said"),
    [
        ("first-steps-1", "1a walk 12 8, 1a walk 12 9.69", "is 1.02″ from chest 2"),
        ("first-steps-4", "1a pick 2, 1a walk 12 8, done", "still locked, at value 4"),
        ("rounds-3", "start 2", "stays with player 2 for good"),
        ("table-1", "scenery 11.9 5 0", "bottom left quarter"),
        ("table-2", "scenery 18 6 0", "not finished"),
        ("table-4", "1b deploy 4 1", "Titan 1d is still waiting"),
        ("last-pick-1", "pass", "held by player 2"),
        ("last-pick-3", "1a pick 2, 1a walk 12.2 10.3", "The round is not over"),
        ("last-pick-2", "1b pick 2", "held by player 2"),
        ("trap-2", "1a pick 2", "where the trap strikes"),
        ("trap-1", "1b pick 2", "Grenadier 1c loses 1 life, and falls"),
        ("trap-1", "1c walk 13.1 10.5", "where the trap strikes"),
        ("melee-1", "1a walk 8 5, 1a walk 8 6, 1a charge 2b", "now in a melee"),
        ("melee-2", "1a attack 2b, card normal", "still stands, with 1 life"),
        ("fights-3", "card parry", "you have 0 VP"),
        ("reactivating-3", "1a run 12 10, 1a pick 2, done", "held by player 2"),
        ("sight-1", "1a walk 12.5 3", "None of your models sees Archer 2a"),
        ("sight-2", "1a walk 16 5", "Archer 2a still sees Centurion 1a"),
        ("sight-3", "1a walk 13.8 12", "has no cover against Archer 2a"),
        ("shooting-2", "1a shoot 2a, 1a shoot 2a", "still stands, with 1 life"),
        ("shooting-3", "1a shoot 2a, 1a shoot 2a", "has taken no damage"),
        ("shooting-4", "decline", "has taken no damage"),
        ("alchemy-1", "1a walk 12.5 5, 1a collect", "2 of the 4 components"),
        ("alchemy-3", "1a concentrate", "has got no life back"),
        ("special-3", "2b special 1", "has spent 1 AP, not 2"),
        ("endgame-1", "1b walk 5.5 11.5, 1b pick 1", "Several players reach 7"),
        ("endgame-2", "1a walk 18.5 10.5, 1a pick 3, done", "2 players reach 7 together at the end of round 6"),
    ],
)
def test_a_wrong_move_is_told_what_it_led_to(name, moves, said):
    feedback = feedback_on(name, moves)[-1]
    assert feedback.kind == "wrong"
    assert said in feedback.text(translator_for("en"))
    assert said not in feedback.text(translator_for("fr"))


@pytest.mark.parametrize(("name", "right"), [("melee-3", "card parry"), ("melee-4", "card quick")])
def test_only_the_card_that_is_taught_works(name, right):
    session = task_of(name).session
    cards = session.game.legal_moves(session.state)
    assert [card for card in cards if feedback_on(name, card)[0].kind == "done"] == [right]


@pytest.mark.parametrize(
    "name", exercises_where(lambda each: {"scenery", "token", "near", "deployed"} & set(each.goal))
)
def test_the_draft_does_not_begin_on_the_goal(name):
    task = task_of(name)
    state = task.session.state
    draft = selection.draft_move(state, selection.with_draft(state, selection.Selection()))
    assert draft is None or task.attempt(notation.format_move(state, draft)).kind == "wrong"


@pytest.mark.parametrize("name", exercises_where(lambda each: each.goal.get("complete")))
def test_a_first_move_is_called_wrong_only_if_the_unpruned_sample_has_no_way(name):
    task = task_of(name)

    def after(session, move):
        child = session.fork()
        child.play(move)
        child.advance()
        return child

    def has_way(session, left):
        moves = session.game.legal_moves(session.state) if left else []
        met = GOALS.is_met(task.goal, task.start, session.state)
        return met or any(has_way(after(session, move), left - 1) for move in moves)

    for move in task.session.game.legal_moves(task.start):
        if feedback_on(name, move)[0].kind == "wrong":
            assert not has_way(after(task.session, move), task.exercise.par - 1), move


@pytest.mark.parametrize("move", ["2b wounds 7", "1a placer 12 10"])
def test_the_referee_is_admitted_only_where_it_is_taught(move):
    taught, other = task_of("real-table-2"), task_of("melee-2")
    GOALS.check_move(taught.goal, taught.start, move)
    GOALS.check_move(other.goal, other.start, "1a attack 2b")
    with pytest.raises(TutorError, match="chests-goal-no-referee"):
        GOALS.check_move(other.goal, other.start, move)


@pytest.mark.parametrize("table", [{"hold": [1]}, {"holds": [4]}, {"fallen": ["9z"]}])
def test_a_misspelt_goal_is_refused(table):
    with pytest.raises(BadInput):
        GOALS.read(table, task_of("melee-2").start)


@pytest.mark.parametrize("name", exercises_where(lambda each: each.chance))
def test_scripted_dice_are_announced_and_really_rolled(name):
    task = task_of(name)
    assert "scripted" in task.exercise.text.en and "d’avance" in task.exercise.text.fr
    for move in task.solution():
        task.attempt(move)
    rolled = [step.move for step in task.session.steps if step.actor == CHANCE]
    assert rolled and rolled == task.exercise.chance[: len(rolled)]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_traps_figures_are_those_of_the_dice(lang):
    for first, exercise in zip((5, 6, 7), lesson_named("chests-trap").exercises, strict=True):
        weights = dict(dice.mace_outcomes(first))
        figure = translator_for(lang).number(round(100 * weights[0] / sum(weights.values()), 1))
        assert f"{figure} %" in exercise.after(translator_for(lang))
