import gc
import weakref

import pytest

import tutor
from tests.support.positions import FILES, LONG_SEARCH, THROUGH_A_PASSAGE, WIN_IN_ONE
from tests.support.screen import Screen, finish_jobs, open_widgets
from tutor.core.registry import spec_of


def test_a_stale_or_malformed_click_does_nothing():
    game = tutor.play("mammoth", seed=7)
    screen = Screen(game)
    revision = screen.state.revision
    for _ in range(2):
        screen.send(key="end", revision=revision)
    screen.send(key=["end"])
    screen.send(key="<b>")
    screen.send_raw("end")
    assert (game.position()["turn"], screen.state.revision, screen.notice) == (2, revision + 1, "")


def test_the_mammoths_phase_has_a_frame_for_each_die_and_card():
    game = tutor.play("mammoth", seed=7)
    screen = Screen(game)
    played = len(game._session.steps)
    screen.click("end")
    assert len(screen.state.change.frames) == len(game._session.steps) - played - 1 >= 6


def test_a_hint_comes_in_three_steps():
    screen = Screen(tutor.load(WIN_IN_ONE))
    screen.press("Hint")
    assert screen.notice.startswith("You can win this turn")
    assert screen.marks == []
    screen.press("Tell me more", "Tell me more")
    assert screen.marks[0] == "card:sprint:1"
    screen.press("Français")
    assert screen.notice.startswith("Jouer Sprint")


def test_a_hint_that_a_longer_search_confirms_is_announced_once(monkeypatch):
    def said(seconds):
        monkeypatch.setattr("tutor.ui.controller.hints._FIRST_HINT_SECONDS", seconds)
        screen = Screen(tutor.load(THROUGH_A_PASSAGE, players=["human", "easy"]))
        screen.press("Hint")
        return screen.state.notice

    assert said(0) == said(600)


def test_a_plan_is_shown_only_after_a_warning_and_can_be_followed():
    game = tutor.load(WIN_IN_ONE)
    screen = Screen(game)
    screen.press("Solve")
    assert (game.helped, screen.notice) == (False, "")
    screen.press("Show the plan", "Next step", "Next step")
    assert game.helped
    assert screen.targets == {}
    assert not game.over
    screen.press("Play up to here")
    assert game.winner == 1


def test_an_answer_is_dropped_when_the_position_has_changed():
    game = tutor.load(LONG_SEARCH)
    screen = Screen(game)
    screen.press("Solve", "Show the plan", wait=False)
    game.play("dart")
    finish_jobs()
    assert (screen.notice, screen.state.is_preview) == ("", False)


def test_a_fault_in_a_search_shows_on_the_board(monkeypatch):
    game = tutor.load(WIN_IN_ONE)
    monkeypatch.setattr(type(spec_of("mammoth").advisor.get()), "advise", lambda *_: 1 / 0)
    screen = Screen(game)
    screen.press("Hint", "Hint")
    assert "ZeroDivisionError" in screen.notice


def test_a_new_game_takes_the_options_and_asks_before_losing_one():
    game = tutor.play("mammoth", seed=7, turn_limit=17)
    screen = Screen(game)
    game.play("end")
    screen.press("Options")
    screen.choose("Doors to close", "6")
    screen.fill("Seed", " 12 ")
    screen.fill("Your own map", str(FILES / "mammoth-map-v1.toml"))
    screen.press("New game")
    assert game.position()["turn"] == 2
    screen.press("Start a new one")
    expected = tutor.play("mammoth", seed=12, doors=6, turn_limit=17, map=FILES / "mammoth-map-v1.toml")
    assert game.position() == expected.position()
    screen.press("Options")
    screen.fill("Turns", 0)
    screen.press("New game")
    assert "0 is too small" in screen.notice


def test_saving_overwrites_no_other_game_and_the_menu_opens_the_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    games = [tutor.play("mammoth", seed=seed) for seed in (1, 2)]
    for game in games:
        Screen(game).press("Save", "Save")
    assert [tutor.load(file).position() for file in sorted(tmp_path.iterdir())] == [game.position() for game in games]
    menu = tutor.home()
    Screen(menu).press("Open")
    assert menu.game.position() == games[0].position()


@pytest.mark.parametrize("opened", [lambda: tutor.play("mammoth"), tutor.home], ids=["game", "menu"])
def test_closing_frees_every_widget(opened):
    before = open_widgets()
    shown = opened()
    shown._repr_mimebundle_()
    made = [weakref.ref(widget) for widget in open_widgets() - before]
    shown.close()
    del shown
    gc.collect()
    assert made
    assert [widget() for widget in made if widget()] == []


@pytest.mark.parametrize("way_in", ["Play the mammoth lab", "At the real table", "Puzzles (rating 800)"])
def test_the_menu_and_what_it_opens_share_their_language(way_in):
    menu = tutor.home()
    screen = Screen(menu)
    screen.tile("mammoth").press(way_in)
    screen.press("Français", "Tous les jeux", "English")
    screen.tile("mammoth").press(way_in)
    screen.press("Français")
    assert repr(menu).endswith("Les coffres")
