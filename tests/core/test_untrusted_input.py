"""Names stay text wherever they are shown, and the browser's messages are input like any other."""

import json
from html.parser import HTMLParser
from itertools import product
from random import Random
from xml.etree import ElementTree

import pytest

import tutor
from solvers.core.files import read_document
from tests.support.games import MODES, begun
from tests.support.home import Home
from tests.support.positions import AT_THE_CHEST, FILES, WIN_IN_ONE
from tests.support.screen import Screen, finish_jobs
from tutor.cli import main
from tutor.core.registry import GAMES, LISTED_GAMES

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
JUNK = [None, True, -1, 1e999, float("nan"), 10**400, "", "\0<zz>", "[1]", "x" * 10_000, [], [[]], {"a": 1}]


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
    home = Home()
    home.open_file(NAME, json.dumps(pack).encode())
    Page().feed(page := "".join(home.markup()))
    assert "&lt;zz" in page
    (tmp_path / "pack.json").write_text(json.dumps(pack))
    assert main(["prove", str(tmp_path / "pack.json")]) == 1
    assert "\x1b" not in capsys.readouterr().out


def malformed(screen):
    yield from JUNK
    keys = screen.legal_keys[:3]
    draggable = [key for key, target in screen.targets.items() if target.gesture]
    for value in JUNK:
        yield from ({"revision": value, "key": key} for key in keys if value is not True)  # True == 1
        yield {"listening": value}
        for field in ("key", "point", "move"):
            yield {"revision": screen.state.revision, field: value}
        for key in (*keys, *draggable, value):
            yield {"revision": screen.state.revision, "key": key, "point": value}
            yield {"revision": screen.state.revision, "key": key, "point": [value, -99_999]}
        yield {"page": value, "revision": screen.state.revision, "key": "".join(keys[:1]), "point": None}
        yield from ({field: value} for field in ("view", "idle", "file", "control", "page") if value is not True)
        yield {"view": {"address_lang": value, "browser_lang": value}}
        yield from ({"control": value, field: value} for field in ("value", "file"))
        if value is not True:
            yield {"page": value, "control": "back", "value": None}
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
    assert game._session.steps == before and screen.has_board
    game.close()


def test_a_malformed_message_leaves_the_review_and_an_open_sheet_as_they_are():
    game = tutor.load(WIN_IN_ONE | {"seed": 1, "turn": 18})
    screen = Screen(game)
    game.play("end")
    for button in ("Share", "Review"):
        screen.press(button)
        before = screen.text, screen.picture, screen.prompt
        for message in malformed(screen):
            screen.send_raw(message)
        for value in (*JUNK, "-1", "1.5", "9" * 9):
            screen.send(control="curve", value=value)
        assert (screen.text, screen.picture, screen.prompt) == before


@pytest.mark.parametrize("name", LISTED_GAMES)
def test_a_malformed_value_for_a_form_a_list_or_an_upload_does_nothing(name):
    home = Home()
    for open_sheet in (lambda: home.tile(name).press("Play"), home.show_open):
        open_sheet()
        before = home.widget.sheet
        fields = [node for node in home.part("sheet").iter() if node.tag != "button" and node.get("data-control")]
        for field, value in product(fields, [*JUNK, {"seed": [1], "code": None}]):
            home.send(control=field.get("data-control"), value=value)
        assert fields and (home.widget.sheet, home.has_board) == (before, False)


def test_a_choice_that_is_not_in_its_list_changes_nothing():
    home = Home()
    home.tile("mammoth").press("Play")
    home.send(control="new-game", value={"doors": "9" * 5000, "room_cap": "own", "cards": "own", "seed": "1"})
    assert home.game.position() == tutor.play("mammoth", seed=1).position()
