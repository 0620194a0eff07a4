from pathlib import Path

import pytest

import tutor
from tests.support.screen import Screen, finish_jobs
from tutor.core.registry import folder_of


def test_a_one_loses_the_points_of_the_turn_and_holding_keeps_them():
    save = {"version": 1, "game": "pig", "players": ["human", "human"], "seed": 1}
    game = tutor.load({**save, "log": ["roll", "die 6", "roll", "die 1", "roll", "die 5", "hold"]})
    assert (game.position()["scores"], game.position()["seat"]) == ([0, 5], 1)


def test_holding_100_points_wins():
    game = tutor.load({"game": "pig", "scores": [97, 0], "turn_points": 3})
    game.play("hold")
    assert (game.over, game.winner) == (True, 1)


def test_it_is_played_on_the_board_and_resumed():
    game = tutor.play("pig", seed=1)
    screen = Screen(game)
    screen.click("hold")
    assert screen.notice.startswith("You have no points to hold yet.")
    screen.click("roll")
    finish_jobs()
    assert "Player 1 rolls a" in screen.log[0]
    assert tutor.resume("pig").position() == game.position()


def test_the_screen_names_the_turn_and_says_why_the_game_ended():
    screen = Screen(tutor.load({"game": "pig", "scores": [99, 0], "turn_points": 3}, players=["human", "easy"]))
    assert screen.title == "Pig · Player 1’s turn"
    screen.click("hold")
    assert screen.answer == "You win!\nYou hold 102 points, and 100 are enough."


def test_what_it_lacks_has_no_button_and_is_refused_in_words():
    game = tutor.play("pig", seed=1)
    shown = Screen(game).offered
    assert "Undo" in shown
    assert not shown & {"Hint", "Solve", "Review", "What if?", "Warn me of blunders", "Chance of winning"}
    for call in (game.hint, game.solve, game.review, lambda: tutor.real_table("pig")):
        with pytest.raises(tutor.TutorError, match="does not offer"):
            call()


def test_the_strong_bot_beats_the_random_one():
    result = tutor.match("pig", ["strong", "random"], games=20, seed=1)
    assert result.wins[0] >= 16
    assert sum(result.wins) == 20


def test_it_is_not_on_the_home_screen():
    assert "pig" not in str(Screen(tutor.home()).synced()).lower()


def test_it_stays_under_300_lines():
    folders = folder_of("pig"), Path(tutor.__file__).parents[1] / "solvers" / "pig"
    files = [file for folder in folders for file in folder.rglob("*") if file.suffix in (".py", ".ftl")]
    assert 100 < sum(len(file.read_text(encoding="utf-8").splitlines()) for file in files) < 300
