"""A game on a board outlives its kernel."""

import os
import subprocess
import sys
from random import Random

import pytest

import tutor
from tests.support.home import Home
from tests.support.positions import WIN_IN_ONE
from tests.support.screen import Screen, finish_jobs
from tutor.core import autosave, saves
from tutor.core.registry import GAMES


def on_a_board(game="mammoth", moves=3, **options):
    game, rng = tutor.play(game, **{"seed": 1} | options), Random(0)
    screen = Screen(game)
    for _ in range(moves):
        game.play(rng.choice(game.legal_moves()))
    finish_jobs()
    return game, screen


@pytest.mark.parametrize("name", GAMES)
def test_a_game_is_resumed_whole_with_its_undo_and_its_dice(name):
    game, _ = on_a_board(name, lang="fr")
    game.undo()
    finish_jobs()
    again = tutor.resume()
    assert (again.position(), again.lang) == (game.position(), "fr")
    for each in (game, again):
        each.redo()
        each.play(each.legal_moves()[-1])
    assert again.position() == game.position()


def test_a_game_outlives_a_process_that_is_killed():
    script = """
import os, tutor
from tests.support.screen import Screen, finish_jobs
Screen(tutor.play("mammoth", seed=7)).click("end")
finish_jobs()
os._exit(9)
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 9
    assert tutor.resume("Mammouth").position()["turn"] == 2


def test_only_an_unfinished_game_with_a_move_on_a_board_is_kept():
    tutor.play("mammoth").play("end")
    on_a_board(moves=0)
    game = tutor.load(WIN_IN_ONE)
    Screen(game)
    first, *rest = game.solve().plan
    finish_jobs()
    assert autosave.unfinished_games() == []
    game.play(first)
    finish_jobs()
    assert [each.name for each in autosave.unfinished_games()] == ["mammoth"]
    for move in rest:
        game.play(move)
    finish_jobs()
    with pytest.raises(tutor.TutorError, match="no unfinished game"):
        tutor.resume()


def test_resuming_makes_no_second_copy_and_picks_the_game_that_is_named():
    manor, _ = on_a_board("manor")
    on_a_board("mammoth")
    assert tutor.resume("manor").position() == manor.position()
    finish_jobs()
    assert sorted(each.name for each in autosave.unfinished_games()) == ["mammoth", "manor"]


def test_going_from_one_game_to_another_loses_neither():
    first, _ = on_a_board(seed=2)
    second, _ = on_a_board(moves=1)
    screen = Home(second)
    screen.show_open()
    screen.send(control="resume:1", value=None)
    finish_jobs()
    assert screen.game.position() == first.position()
    kept = [tutor.load(each.path).position() for each in autosave.unfinished_games()]
    assert len(kept) == 2 and first.position() in kept and second.position() in kept


def test_the_menu_resumes_a_game_and_a_real_table():
    game, _ = on_a_board()
    table = tutor.real_table("mammoth")
    table.game.play("roll 4")
    finish_jobs()
    for place, expected in ((0, repr(table)), (1, repr(game))):
        menu = tutor.home()
        screen = Home(menu)
        screen.show_open()
        assert screen.unfinished[0].startswith("The mammoth lab · Play with your dice ")
        screen.press(screen.unfinished[place])
        assert repr(menu.game) == expected


def test_each_screen_that_shows_a_game_is_told_of_a_full_disk(progress_folder):
    (progress_folder / "games").touch()
    home = Home()
    home.start("mammoth")
    other, closed = Screen(home.live.game), home.game
    Screen(closed)
    closed.close()
    home.click("end")
    finish_jobs()
    assert "Play goes on" in home.notice and "Play goes on" in other.notice


def test_the_oldest_games_make_room(monkeypatch):
    monkeypatch.setattr(autosave, "MAX_GAMES", 2)
    games = [on_a_board(seed=seed, moves=1)[0] for seed in range(3)]
    assert [tutor.load(each.path).position() for each in autosave.unfinished_games()] == [
        g.position() for g in games[:0:-1]
    ]


def test_a_damaged_game_is_refused_by_name_and_left_alone():
    on_a_board()
    (kept,) = autosave.unfinished_games()
    kept.path.write_text("{")
    with pytest.raises(tutor.TutorError, match=f"{kept.path.name}: This is not valid JSON"):
        tutor.resume()
    assert kept.path.read_text() == "{"


def test_a_full_disk_is_told_once_and_play_goes_on(monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    game, screen = on_a_board(moves=1)
    before = game.position()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        screen.click("end")
        finish_jobs()
        assert "Play goes on" in screen.notice and "No space left" in screen.notice
        screen.click("end")
        finish_jobs()
        assert screen.notice == ""
        assert tutor.resume().position() == before
        finish_jobs()
        assert len(autosave.unfinished_games()) == 1
    screen.click("end")
    finish_jobs()
    assert tutor.resume().position() == game.position()


@pytest.mark.parametrize("limit", ["MAX_STEPS", "MAX_BYTES"])
def test_a_game_that_grows_too_long_keeps_its_last_file_that_opens(limit, monkeypatch):
    game, screen = on_a_board()
    kept = game.position()
    monkeypatch.setattr(saves, limit, 3)
    game.play("end")
    finish_jobs()
    assert "could not be resumed" in screen.notice
    for _ in range(2):  # resuming must not remove the only file either
        assert tutor.resume().position() == kept != game.position()
        finish_jobs()


def test_the_draft_of_a_killed_save_is_removed_by_a_later_one(tmp_path):
    killed, under_way, users = (tmp_path / f".{name}.draft" for name in ("0123456789ab", "ba9876543210", "essay"))
    for path in (killed, under_way, users):
        path.touch()
    for path in (killed, users):
        os.utime(path, (0, 0))
    tutor.play("mammoth").save(tmp_path / "game.json")
    assert set(tmp_path.glob(".*.draft")) == {under_way, users}
