import base64
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tutor
from tests.support.home import Home
from tests.support.positions import AT_THE_CHEST, THROUGH_A_PASSAGE, WIN_IN_ONE
from tests.support.screen import Screen
from tutor.core import codes

VERSION_1 = "tt1:cjZ6Iy2IjFGCyBASREBoiBFMRmQFE0b4IAXDgAYTAA"


@pytest.mark.parametrize("position", [WIN_IN_ONE, THROUGH_A_PASSAGE, AT_THE_CHEST], ids=lambda p: p["game"])
def test_a_code_is_short_and_survives_a_mail_program(position):
    game = tutor.load(position)
    code = game.code()
    assert len(code) < 250
    assert tutor.load(f" {code[:20]}\r\n {code[20:]}\n").position() == game.position()


def test_a_version_1_code_opens_on_the_menu():
    menu = tutor.home()
    Home(menu).paste(VERSION_1)
    assert menu.game.position() == tutor.play("mammoth", seed=1).position()


def test_the_board_shares_no_code_from_under_the_cover():
    screen = Screen(tutor.load(THROUGH_A_PASSAGE))
    assert not screen.can_press("Share")
    screen.send(control="button-code", value=None)
    assert screen.sheet == ""
    screen.uncover()
    screen.press("Share")
    assert tutor.load(screen.part("sheet").findtext(".//textarea")).position()["mine"] == ["chef", "cat"]


def bomb():
    packer = zlib.compressobj(9, wbits=-15)
    packed = packer.compress(b" " * 10_000_000) + packer.flush()
    return "tt1:" + base64.urlsafe_b64encode(codes._check(packed) + packed).decode()


@pytest.mark.parametrize(
    ("code", "message"),
    [
        (VERSION_1[:-3], "damaged"),
        (VERSION_1.replace("Iy2", "Iy3"), "damaged"),
        ("tt2:abc", "newer"),
        ("tt1:" + "A" * 20_000, "longer than the limit"),
        (bomb(), "over the limit"),
    ],
    ids=range(5),
)
def test_a_bad_code_is_refused(code, message):
    with pytest.raises(tutor.TutorError, match=message):
        tutor.load(code)


@settings(max_examples=200, derandomize=True, database=None, deadline=None)
@given(st.text(max_size=40))
def test_any_other_text_is_refused_in_words(text):
    with pytest.raises(tutor.TutorError):
        tutor.load("tt1:" + text)
