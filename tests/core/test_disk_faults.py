"""What goes wrong around a game: a kill, the disk, an interrupt, a bug, and a long afternoon."""

import gc
import os
import subprocess
import sys
import threading
import time
import weakref
from functools import partial
from random import Random
from types import SimpleNamespace

import pytest
import traitlets
from IPython.core.events import EventManager, available_events

import tutor
from solvers.core.budget import Budget
from tests.support.games import full, games_with
from tests.support.home import Home
from tests.support.positions import LONG_SEARCH, WIN_IN_ONE
from tests.support.screen import Screen, finish_jobs, open_widgets
from tutor.cli import launch
from tutor.core import jobs
from tutor.core.autosave import Autosaver
from tutor.core.registry import GAMES, LISTED_GAMES
from tutor.core.session import Session, Step
from tutor.learn import progress
from tutor.ui import kernel
from tutor.ui.controller.board import BoardController


@pytest.mark.parametrize("delay", [full(0.001), 0.004, full(0.011)])
def test_a_kill_during_a_save_leaves_the_old_file_or_the_new_one(tmp_path, delay):
    path, texts = tmp_path / "game.json", {letter * 900_000 for letter in "ab"}
    script = """
import itertools, sys
from tutor.core.storage import write_atomically
for letter in itertools.cycle("ab"):
    write_atomically(sys.argv[1], letter * 900_000)
    print(flush=True)
"""
    with subprocess.Popen([sys.executable, "-c", script, path], stdout=subprocess.PIPE) as writer:
        writer.stdout.readline()
        # At any moment, not only after the kill, a reader finds one or the other.
        assert all(path.read_text() in texts for _ in range(200))
        time.sleep(delay)
        writer.kill()
    assert path.read_text() in texts


def test_a_read_only_file_is_not_replaced_and_a_private_one_stays_private(tmp_path, monkeypatch):
    game, path = tutor.load(WIN_IN_ONE), tmp_path / "game.json"
    path.write_text("old")
    path.chmod(0o600)
    with monkeypatch.context() as patch:
        patch.setattr(os, "access", lambda *_: False)  # as the tests may run as root
        with pytest.raises(tutor.TutorError, match="Permission denied"):
            game.save(path)
    assert path.read_text() == "old"
    game.save(path)
    assert (path.stat().st_mode & 0o777, tutor.load(path).position()) == (0o600, game.position())


@pytest.fixture
def no_disk(tmp_path, monkeypatch):
    """Nothing can be made under a plain file, even by root."""
    (tmp_path / "file").touch()
    monkeypatch.setenv("TABLETOP_TUTOR_HOME", str(tmp_path / "file" / "home"))


def test_with_no_disk_a_game_a_lesson_and_a_puzzle_all_go_on(no_disk):
    game = tutor.play("mammoth", seed=7)
    screen = Screen(game)
    screen.click("room:2")
    finish_jobs()
    assert "not next to" in screen.notice and "progress.json" in screen.notice
    screen.click("end")
    finish_jobs()
    assert (game.position()["turn"], "could not be resumed" in screen.notice) == (2, True)
    home = Home()
    assert "progress.json" in home.sheet
    for way_in in (home.learn, lambda game: home.tile(game).press("Puzzles")):
        home.press("Close")
        way_in("mammoth")
        home.do_task()
        assert (home.tone, "progress.json" in home.notice) == ("success", True)
        home.go_home()
    with pytest.raises(tutor.TutorError, match="Not a directory"):
        launch.copy_notebooks(progress.file().parent)


def test_a_disk_that_failed_while_the_board_was_away_is_reported_once_it_is_back(no_disk):
    game = tutor.play("mammoth", seed=7)
    Screen(game)
    game.close()
    game.play("end")
    finish_jobs()
    screen = Screen(game)
    screen.click("end")
    finish_jobs()
    assert "could not be resumed" in screen.notice


def test_the_menu_sets_a_damaged_progress_file_aside_at_once(progress_folder):
    progress.file().write_bytes(b"\xff\x00\x01")
    home = Home()
    assert "progress-damaged-1.json" in home.sheet
    assert (progress_folder / "progress-damaged-1.json").read_bytes() == b"\xff\x00\x01"
    home.press("Close")
    home.tile("mammoth").press("Puzzles")
    assert home.has_board and not home.sheet


def test_an_interrupt_between_a_move_and_its_dice_changes_nothing(monkeypatch):
    def interrupt():
        raise KeyboardInterrupt

    game = tutor.play("mammoth", seed=7)
    screen, before = Screen(game), game.position()
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(game._session, "_next_chance_step", interrupt)
        game.play("end")
    assert game.position() == before
    screen.click("end")
    assert game.position()["turn"] == 2


def test_an_interrupt_stops_a_buttons_search_and_frees_the_buttons():
    game = tutor.load(LONG_SEARCH)
    screen = Screen(game)
    screen.press("Solve", "Show the plan", wait=False)
    jobs.cancel_all()
    finish_jobs()
    assert "The search was stopped" in screen.notice
    game.play("dart")
    screen.press("Review", wait=False)
    jobs.cancel_all()
    finish_jobs()
    assert not screen.can_press("Stop the review")
    screen.press("Back to the game")
    assert screen.can_press("Review")


def test_a_kernel_that_shuts_down_stops_its_searches():
    class Shell(traitlets.HasTraits):
        kernel, events = None, EventManager(None, available_events)
        exit_now = traitlets.Bool()

    shell = Shell()
    kernel._Watcher(shell)
    screen = Screen(tutor.load(LONG_SEARCH))
    screen.press("Solve", "Show the plan", wait=False)
    shell.exit_now = True
    finish_jobs()
    assert "The search was stopped" in screen.notice


@pytest.mark.parametrize("name", GAMES)
def test_an_error_in_any_button_shows_on_the_board(name, monkeypatch):
    game = tutor.play(name, seed=1)
    screen = Screen(game)
    finish_jobs()
    for method in ("restart", "set_language", "play"):
        monkeypatch.setattr(game._session, method, lambda *_: 1 / 0)
    for act in (
        partial(screen.press, "New game…", "Start"),
        partial(screen.play, "end"),
        partial(screen.press, "Français"),
    ):
        screen.controller.clear()
        assert "ZeroDivisionError" not in screen.text
        act()
        assert "ZeroDivisionError" in screen.answer and not screen.sheet


def test_an_error_on_the_menu_shows_there(monkeypatch):
    home = Home()
    monkeypatch.setattr("tutor.learn.puzzles.choosing.next_for", lambda *_: 1 / 0)
    home.tile("mammoth").press("Puzzles")
    assert "ZeroDivisionError" in home.sheet


def census():
    """The executor keeps its idle threads for the next job, so only the others are counted."""
    finish_jobs()
    gc.collect()
    ours = sum(type(each) in (Session, Step, Budget, Autosaver, BoardController) for each in gc.get_objects())
    return ours, len(open_widgets()), sum(not each.name.startswith("tutor-job") for each in threading.enumerate())


@pytest.mark.parametrize("name", [name if name == "manor" else full(name) for name in games_with("coach")])
def test_moves_hints_reviews_and_new_games_leave_nothing_behind(name, monkeypatch):
    monkeypatch.setattr("tutor.ui.open_games._MOST_GAMES", 1)  # or the games that were left are kept, up to that many
    game, rng = tutor.play(name, seed=0), Random(0)
    screen = Screen(game)

    def spell():
        for _ in range(4):
            game.play(rng.choice(game.legal_moves()))
        finish_jobs()
        screen.press("Hint", "Review", "Back to the game", "New game…")
        screen.fill("Seed", "5")
        screen.press("Start")
        return census()

    first, *later = (spell() for _ in range(3))
    assert later == [first] * 2


@pytest.mark.parametrize("games", [["mammoth"], full(LISTED_GAMES)], ids=["one game", "all"])
def test_lessons_puzzles_and_opened_games_leave_nothing_behind(games):
    home, codes = Home(), (tutor.play("mammoth", seed=seed).code() for seed in range(99))

    def spell():
        for game in games:
            home.learn(game)
            home.go_home()
            home.tile(game).press("Puzzles")
            home.go_home()
        for _ in range(6):
            home.paste(next(codes))
            home.press("Home")
        return census()[1:]

    assert spell() == spell()
    assert not home.has_board


@pytest.fixture
def run_cell(monkeypatch):
    """Runs a function as the cell with an id, and shows what it returns. Like a notebook, it keeps every result."""
    events, results = EventManager(None, available_events), []
    watcher = kernel._Watcher(SimpleNamespace(kernel=None, events=events, observe=lambda *_: None))
    monkeypatch.setattr(kernel, "_watcher", lambda: watcher)
    monkeypatch.setattr(kernel, "_held", {})

    def run(cell, code=lambda: None):
        events.trigger("pre_run_cell", None)
        results.append(result := code())
        if result:
            result._repr_mimebundle_()
        events.trigger("post_run_cell", SimpleNamespace(info=SimpleNamespace(cell_id=cell)))
        return result

    return run


def busy_menu():
    home = Home()
    home.start("mammoth")
    home.press("Home", "At a real table", "The mammoth lab", "Home")
    home.learn("mammoth")
    return home.live


@pytest.mark.parametrize(
    "code",
    [
        busy_menu,
        lambda: tutor.real_table("manor"),
        lambda: tutor.real_table("mammoth").game,
        lambda: tutor.lesson("manor-moving"),
        lambda: tutor.puzzle("daily"),
    ],
    ids=["menu", "real table", "mode", "lesson", "puzzle"],
)
def test_running_a_cell_again_frees_its_widgets(run_cell, code):
    before = open_widgets()
    for _ in range(2):
        run_cell("a", code)
    made = [weakref.ref(widget) for widget in open_widgets() - before]
    run_cell("a")
    finish_jobs()
    gc.collect()
    assert open_widgets() - before == set()
    assert made and [widget() for widget in made if widget()] == []


def test_what_is_never_shown_opens_no_widget(run_cell):
    before = open_widgets()
    run_cell("a", lambda: tutor.home() and tutor.real_table("mammoth") and tutor.play("mammoth") and None)
    assert open_widgets() == before


def test_a_freed_menu_comes_back_in_its_language_with_its_game(run_cell):
    menu = run_cell("a", tutor.home)
    first = Home(menu)
    first.start("mammoth")
    first.press("Français")
    game = menu.game
    game.play("end")
    run_cell("a")
    run_cell("b", lambda: menu)
    second = Screen(menu)
    assert menu.game is game and second.is_live and not first.is_live
    second.press("Annuler")
    assert game.position()["turn"] == 1
    second.press("Accueil")


def test_a_game_that_the_menu_and_a_cell_both_show_stays_on_either_when_the_other_goes(run_cell):
    home = Home(run_cell("a", tutor.home))
    home.start("mammoth")
    game = home.live.game
    first = Screen(run_cell("b", lambda: game))
    run_cell("b")
    home.click("end")
    assert (home.is_live, first.is_live) == (True, False)
    second = Screen(run_cell("b", lambda: game))
    run_cell("a")
    second.click("end")
    assert (home.is_live, second.is_live, game.position()["turn"]) == (False, True, 3)


def test_a_freed_real_table_comes_back_and_carries_over_what_was_played_meanwhile(run_cell):
    table = run_cell("a", lambda: tutor.real_table("mammoth"))
    Screen(table).press("Set up a position")
    run_cell("a")
    table.game.play("turn 5")
    run_cell("b", lambda: table)
    screen = Screen(table)
    screen.press("Play with your dice")
    assert screen.is_live and table.game.position()["turn"] == 5
