"""A hint or a plan stays on the screen while it is followed."""

import pytest

import tutor
from tests.support.positions import WIN_IN_ONE
from tests.support.screen import Screen

WAYS_TO_A_PLAN = [("Hint", "Tell me more", "Tell me more"), ("Solve", "Show the plan")]


@pytest.fixture(params=WAYS_TO_A_PLAN, ids=["hint", "solve"])
def screen(request):
    screen = Screen(tutor.load(WIN_IN_ONE))
    screen.press(*request.param)
    return screen


def ticks(screen):
    return "".join(step[0] if step[0] in "✓→" else "." for step in screen.plan)


def test_a_hint_comes_in_three_steps():
    screen = Screen(tutor.load(WIN_IN_ONE))
    screen.press("Hint")
    idea = screen.notice
    assert "win this turn" in idea and screen.marks == []
    screen.press("Tell me more")
    assert screen.notice != idea and screen.marks and screen.plan == []
    screen.press("Tell me more")
    assert screen.marks and screen.plan and screen.can_press("Hint")


def test_a_plan_that_knows_the_dice_is_shown_only_after_a_warning():
    game = tutor.load(WIN_IN_ONE)
    screen = Screen(game)
    screen.press("Solve", "Cancel", "Solve")
    assert (game.helped, screen.plan) == (False, [])
    screen.press("Show the plan")
    assert game.helped and screen.plan and "Helped" in screen.text and not game.over


def test_each_step_is_drawn_and_then_ticked_and_the_last_one_wins(screen):
    count = len(screen.plan)
    assert count > 1
    for done in range(count):
        assert ticks(screen) == ("✓" * done + "→").ljust(count, ".")
        assert screen.marks and screen.legal_keys
        screen.press("Play this step")
    assert screen.plan == [] and screen.answer.startswith("You win!")


def test_a_step_that_is_undone_is_next_again(screen):
    before = screen.plan, screen.marks
    screen.press("Play this step", "Undo")
    assert (screen.plan, screen.marks) == before


def test_one_move_away_from_it_can_be_taken_back_and_a_second_ends_it(screen):
    before = screen.plan, screen.marks
    screen.play("walk 6")
    assert "not in the plan" in screen.answer and not screen.marks and not screen.can_press("Play this step")
    screen.press("Back to the plan")
    assert (screen.plan, screen.marks) == before
    screen.play("walk 6")
    screen.play("end")
    assert screen.plan == []


def test_a_refusal_stands_beside_it_and_it_can_be_hidden(screen):
    screen.play("walk 4")
    assert screen.tone == "refusal" and screen.plan
    screen.press("Hide the plan")
    assert (screen.plan, screen.marks) == ([], [])


def test_it_follows_the_language(screen):
    english = screen.plan
    screen.press("Français")
    assert len(screen.plan) == len(english) and not set(screen.plan) & set(english)


def test_a_new_game_ends_it(screen):
    screen.press("New game…", "Start")
    assert (screen.plan, screen.marks) == ([], [])


def test_solve_asks_before_it_looks_at_the_dice_even_after_an_undo_and_then_asks_no_more():
    game = tutor.play("mammoth", seed=7)
    screen = Screen(game)
    screen.click("end")
    screen.press("Undo", "Solve")
    assert (game.helped, screen.plan) == (True, [])
    screen.press("Show the plan", "Hide the plan", "Solve")
    assert screen.plan
