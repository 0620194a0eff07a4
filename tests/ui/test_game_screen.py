"""A game on the screen: clicks, the list of moves, the bots, its ending and a second screen."""

import json
import os
import threading

import tutor
from tests.support.home import Home
from tests.support.positions import LONG_SEARCH, THROUGH_A_PASSAGE, WIN_IN_ONE
from tests.support.screen import Screen, finish_jobs
from tutor.core import saves, settings
from tutor.core.actions import Play
from tutor.core.registry import spec_of
from tutor.learn import progress
from tutor.learn.puzzles import choosing


def test_a_stale_or_malformed_click_does_nothing():
    game = tutor.play("mammoth", seed=7)
    screen = Screen(game)
    revision = screen.state.revision
    for _ in range(2):
        screen.send(key="end", revision=revision)
    screen.send(key=["end"])
    screen.send(key="<b>")
    screen.send_raw("end")
    assert (game.position()["turn"], screen.notice) == (2, "")


def test_the_mammoths_phase_has_a_frame_for_each_die():
    game = tutor.play("mammoth", seed=7)
    screen = Screen(game)
    played = len(game._session.steps)
    screen.click("end")
    dice = [step for step in game._session.steps[played:] if step.move.startswith("roll")]
    assert len(screen.widget.update["frames"]) >= len(dice) >= 4


def test_a_hint_that_a_longer_search_confirms_is_announced_once(monkeypatch):
    def said(seconds):
        monkeypatch.setattr("tutor.ui.controller.hints.FIRST_HINT_SECONDS", seconds)
        screen = Screen(tutor.load(THROUGH_A_PASSAGE, players=["human", "easy"]))
        screen.press("Hint")
        return screen.state.notice._replace(number=screen.state.notice.number - screen.state.revision)

    assert said(0) == said(600)


def test_an_answer_is_dropped_when_the_position_has_changed():
    game = tutor.load(LONG_SEARCH)
    screen = Screen(game)
    screen.press("Solve", "Show the plan", wait=False)
    game.play("dart")
    finish_jobs()
    assert (screen.notice, screen.state.is_preview) == ("", False)


def test_a_fault_in_a_search_shows_on_the_board(monkeypatch):
    game = tutor.load(WIN_IN_ONE)
    monkeypatch.setattr(type(spec_of("mammoth").coach.get()), "analysis", lambda *_: 1 / 0)
    screen = Screen(game)
    screen.press("Hint", "Hint")
    assert "ZeroDivisionError" in screen.notice


def test_a_doubled_click_on_a_button_acts_once():
    game = tutor.load(WIN_IN_ONE | {"turn": 18, "seed": 1})
    screen = Screen(game)
    screen.click("end")
    screen.press("Play again")
    dealt = game.position()
    screen.send(control="button-play-again", value=None)
    assert game.position() == dealt and not game.over
    page = screen.widget.status["page"]
    screen.press("Home")
    screen.send(control="play:mammoth", value=None, page=page)
    assert not screen.sheet


def test_the_list_holds_the_whole_game_and_looks_back_at_any_move():
    save = {"version": 1, "game": "pig", "players": ["human"] * 2, "seed": 1, "log": ["roll", "die 1"] * 200}
    game = tutor.load(save | {"log": ["roll", "die 5", *save["log"]]})
    screen = Screen(game)
    now = screen.picture
    assert len(screen.log) == 201 and screen.log[0] == "Player 1 rolls a 5."
    screen.press("To the first move")
    assert screen.prompt == "Looking back: Player 1 rolls a 5." and screen.picture != now
    assert not screen.targets and not screen.can_press("One move back")
    for value in (None, 3, "-1", "1.5", "9" * 5000):
        screen.send(control="look", value=value)
    screen.press("One move forward")
    assert screen.prompt == "Looking back: Player 1 rolls a 1."
    screen.press("To the present position")
    assert (screen.picture, len(game._session.steps)) == (now, 402)


def test_bots_that_move_first_do_so_after_the_board_is_shown(monkeypatch):
    may_move, bots = threading.Event(), spec_of("manor").bots
    easy = bots["easy"]
    monkeypatch.setitem(bots, "easy", lambda *given: may_move.wait(30) and easy(*given))
    home = Home()
    home.tile("manor").press("Play")
    home.fill("Seed", next(seed for seed in range(20) if opener(seed) == 2))
    home.press("Start", wait=False)
    assert home.controller.session.bot_to_move and not home.targets and not home.can_press("Hint")
    may_move.set()
    finish_jobs()
    assert home.controller.session.actor == 1 and home.legal_keys and "Player 2" in home.answer


def opener(seed):
    return tutor.play("manor", players=["human"] * 2, seed=seed)._session.actor


def test_two_screens_on_one_game_follow_each_other_and_the_bot_moves_once():
    position = {"game": "pig", "turn_points": 3}
    game = tutor.load(position, players=["human", "easy"])
    one = Screen(game)
    other = Screen(one.game)
    alone = tutor.load(saves.to_document(game._session))
    one.click("hold")
    alone.play("hold")
    finish_jobs()
    assert game.position() == alone.position() and (one.log, one.picture) == (other.log, other.picture)
    other.press("Undo", "Français")
    assert (one.log, "Annuler" in one.offered) == ([], True)


def test_a_long_search_freezes_no_other_click():
    searching, other = Screen(tutor.load(LONG_SEARCH)), Screen(tutor.play("mammoth", seed=7))
    searching.press("Solve", "Show the plan", wait=False)
    other.click("end")
    searching.press("Ask a rule", "Close", wait=False)
    assert other.game.position()["turn"] == 2 and searching.controller.search.busy
    searching.press("Stop")
    assert "The search was stopped" in searching.answer


def test_a_slow_disk_freezes_no_click(monkeypatch, tmp_path):
    is_free, timeouts = threading.Event(), []
    monkeypatch.chdir(tmp_path)
    lesson, game = Screen(tutor.lesson(tutor.lessons()[0])), Screen(tutor.play("mammoth", seed=7))
    puzzle = Screen(tutor.puzzle(choosing.next_for(progress.Progress(), "mammoth").id))
    monkeypatch.setattr(os, "fsync", lambda _: is_free.wait(10) or timeouts.append(1))
    game.click("room:2", "end")
    lesson.controller.dispatch(Play(lesson.task.solution()[0]))
    puzzle.press("Hint", wait=False)
    game.press("Save", "Chance of winning", "Français", "English", wait=False)
    game.click("end")
    assert (game.game.position()["turn"], timeouts) == (3, [])
    is_free.set()
    finish_jobs()
    assert tutor.load(next(tmp_path.iterdir())).position()["turn"] == 2
    assert (settings.read().lang, settings.read().gauge, len(progress.read().broken)) == ("en", False, 1)


def test_a_button_closes_the_sheet_that_would_hide_its_answer(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    screen = Screen(tutor.load(WIN_IN_ONE))
    screen.press("Ask a rule", "Français", "English")
    screen.pause()
    assert screen.sheet
    screen.press("Save")
    assert not screen.sheet and screen.answer.startswith("Saved as mammoth-")


def test_saving_overwrites_no_other_game_and_the_menu_opens_the_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    games = [tutor.play("mammoth", seed=seed) for seed in (1, 2)]
    for game in games:
        Screen(game).press("Save", "Save")
    files = sorted(tmp_path.iterdir())
    assert [tutor.load(file).position() for file in files] == [game.position() for game in games]
    home = Home()
    home.press("Open…", files[0].name)
    assert home.live.game.position() == games[0].position()


def test_a_game_that_is_too_long_to_open_again_is_downloaded_as_its_position(monkeypatch):
    screen = Screen(game := tutor.play("mammoth", seed=7))
    monkeypatch.setattr(saves, "MAX_STEPS", 3)
    (text,) = screen.download("Download").values()
    assert "holds its position" in screen.notice and tutor.load(json.loads(text)).position() == game.position()
