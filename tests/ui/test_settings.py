"""The language and the switches are remembered."""

import json

import pytest

import tutor
from tests.support.home import Home
from tests.support.screen import Screen, finish_jobs
from tutor.core import settings


def greeted(shown, address=None, browser="en-GB"):
    screen = Screen(shown)
    screen.send_raw({"view": {"address_lang": address, "browser_lang": browser}})
    return screen.widget.status["lang"]


@pytest.mark.parametrize(
    ("address", "chosen", "browser", "lang"),
    [
        (None, None, "fr-CA", "fr"),
        (None, None, "de-DE", "en"),
        (None, "en", "fr", "en"),
        (None, "fr", "en", "fr"),
        ("fr", "en", "en", "fr"),
        ("xx", None, "fr", "fr"),
    ],
)
def test_the_address_comes_first_then_the_last_choice_then_the_browser(address, chosen, browser, lang):
    settings.remember(lang=chosen)
    finish_jobs()
    assert greeted(tutor.home(), address, browser) == lang


def test_a_language_that_is_asked_for_wins():
    settings.remember(lang="fr")
    finish_jobs()
    assert [greeted(shown, "fr", "fr") for shown in (tutor.home(lang="en"), tutor.play("pig"))] == ["en", "en"]


def test_the_choices_outlast_the_kernel():
    Screen(tutor.play("mammoth")).press("Chance of winning", "Warn me of blunders", "Français")
    assert json.loads(settings.file().read_text()) == {"version": 1, "lang": "fr", "gauge": False, "coach": True}
    game = Screen(tutor.play("mammoth"))
    assert (game.is_on("Chance of winning"), game.is_on("Warn me of blunders"), game.widget.gauge) == (False, True, "")
    assert Home().widget.status["lang"] == "fr"


@pytest.mark.parametrize("content", [b"", b"{", b"\xff\x00", b"[]", b'{"lang": "de"}', b'{"gauge": [], "x": 1}'])
def test_a_damaged_file_is_harmless(content):
    settings.file().write_bytes(content)
    home = Home()
    assert not home.sheet
    home.press("Français")
    assert settings.read() == settings.Settings(lang="fr")


def test_a_newer_file_is_left_alone():
    settings.file().write_text(text := '{"version": 2, "lang": "fr", "sound": true}')
    home = Home()
    home.press("Français")
    assert (home.widget.status["lang"], settings.file().read_text()) == ("fr", text)


def test_with_no_disk_a_choice_lasts_as_long_as_its_screen():
    settings.file().mkdir()
    home = Home()
    home.start("mammoth")
    home.press("Chance of winning", "Home")
    home.start("mammoth")
    assert not home.is_on("Chance of winning")


@pytest.mark.parametrize("way_in", [("Play", "Start"), ("At a real table", "The mammoth lab"), ("Puzzles",)])
def test_the_home_screen_and_what_it_opens_share_their_language(way_in):
    home = Home()
    home.press(*way_in, "Français", "Accueil", "English", *way_in)
    assert home.can_press("Home")
    home.press("Français")
    home.live.close()
    assert repr(home.live).endswith("Les coffres")
