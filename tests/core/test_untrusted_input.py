"""Names stay text wherever they are shown, and the browser's messages are input like any other."""

import json
from html.parser import HTMLParser
from random import Random
from xml.etree import ElementTree

import pytest

import tutor
from solvers.core.files import read_document
from tests.support.games import MODES, begun
from tests.support.positions import AT_THE_CHEST, FILES, WIN_IN_ONE
from tests.support.screen import Screen, finish_jobs
from tutor.cli import main
from tutor.core.registry import GAMES

NAME = "=\"'><zz zz=1>&{$a}"
CARDS = {"net": {"effect": "catch", "starter": 3, "lab": 1, "name": NAME + "\x1b\x07"}}
BAND = read_document(FILES / "chests-warband-v1.toml")
BAND["name"] = BAND["profiles"][0]["name"] = NAME
BAND["profiles"][0]["notes"] = NAME + "\x1b\x07"
POSITIONS = {
    "mammoth": WIN_IN_ONE | {"hand": ["net"], "room": 2, "seed": 1, "rules": {"cards": {"cards": CARDS}}},
    "manor": {
        "game": "manor",
        "board": read_document(FILES / "manor-board-v1.toml") | {"names": {"cat": NAME}},
        "roll": [1, 2],
        "mine": ["cat"],
        "portrait": "cat",
        "pawns": {"cat": "a3", "maid": "c1"},
    },
    "chests": AT_THE_CHEST | {"rules": {"warbands": [BAND]}},
}


class Page(HTMLParser):
    """Fails if a name has become an element or an attribute."""

    def handle_starttag(self, tag, attributes):
        assert "zz" not in (tag, *dict(attributes))


@pytest.mark.parametrize("name", [*POSITIONS, *(mode for mode in MODES if mode != "chests/keeper")])
def test_a_name_stays_text_on_every_board_and_still(name):
    position = POSITIONS[name.partition("/")[0]]
    game = tutor.load((position["board"] if name == "manor/paint" else position) | {"game": name})
    screen, rng, shown = Screen(game), Random(1), []
    for _ in range(6):
        stills = game._repr_mimebundle_()
        ElementTree.fromstring(stills["image/svg+xml"])
        assert all(line.isprintable() for line in stills["text/plain"].splitlines())
        shown += [stills["image/svg+xml"], stills["text/html"], *screen.markup()]
        if screen.targets:
            screen.click(rng.choice(list(screen.targets)))
        screen.uncover()
        finish_jobs()
    for text in shown:
        Page().feed(text)
    assert name == "manor/paint" or any("&lt;zz" in text for text in shown)
    game.close()


def test_a_name_stays_text_in_a_review():
    game = tutor.load(POSITIONS["mammoth"] | {"turn": 18, "closed": [1, 4, 6], "mammoths": [0, 1, 0, 0, 0, 0]})
    game.play("end")
    review = game.review()
    for text in (review._repr_svg_(), review._repr_html_()):
        Page().feed(text)
        assert "&lt;zz" in text


def test_a_packs_words_stay_text_on_the_menu_and_in_a_terminal(tmp_path, capsys):
    pack = json.loads((FILES / "pack-v1.json").read_text()) | {"title": NAME}
    pack["puzzles"][0] |= {"id": NAME + "\x1b[2J", "theme": NAME}
    home = Screen(tutor.home())
    home.upload(NAME, json.dumps(pack).encode())
    Page().feed(page := "".join(home.markup()))
    assert "&lt;zz" in page
    (tmp_path / "pack.json").write_text(json.dumps(pack))
    assert main(["prove", str(tmp_path / "pack.json")]) == 1
    assert "\x1b" not in capsys.readouterr().out


def malformed(screen):
    junk = [None, True, -1, 1e999, float("nan"), 10**400, "", "\0<zz>", "[1]", "x" * 10_000, [], [[]], {"a": 1}]
    yield from junk
    keys = screen.legal_keys[:3]
    draggable = [key for key, target in screen.targets.items() if target.gesture]
    for value in junk:
        yield from ({"revision": value, "key": key} for key in keys if value is not True)  # True == 1
        yield {"listening": value}
        for field in ("key", "point", "move"):
            yield {"revision": screen.state.revision, field: value}
        for key in (*keys, *draggable, value):
            yield {"revision": screen.state.revision, "key": key, "point": value}
            yield {"revision": screen.state.revision, "key": key, "point": [value, -99_999]}
    # The browser names a target. It cannot name a move.
    yield {"revision": screen.state.revision, "move": "end"}


@pytest.mark.parametrize("name", [*GAMES, *MODES])
def test_a_malformed_message_plays_nothing_and_breaks_nothing(name):
    game = begun(name)
    screen, before = Screen(game), list(game._session.steps)
    screen.uncover()
    for message in malformed(screen):
        screen.send_raw(message)
        assert "Error" not in screen.notice, message
    finish_jobs()
    assert game._session.steps == before
    game.close()


def test_a_malformed_message_leaves_the_reviews_chart_as_it_is():
    game = tutor.load(WIN_IN_ONE | {"seed": 1, "turn": 18})
    screen, board = Screen(game), Screen(game, place=0)
    game.play("end")
    screen.press("Review")
    before = screen.state, board.state
    assert screen.targets and screen.picture != board.picture
    for message in malformed(screen):
        screen.send_raw(message)
    assert (screen.state, board.state) == before
