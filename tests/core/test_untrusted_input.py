"""Names stay text wherever they are shown, and the browser's messages are input like any other."""

import json
from html.parser import HTMLParser
from random import Random
from xml.etree import ElementTree

import ipywidgets
import pytest

import tutor
from solvers.core.files import read_document
from tests.core.test_fuzz import MODES, begun
from tests.learn.test_progress import upload
from tests.support.positions import AT_THE_CHEST, FILES, WIN_IN_ONE
from tests.support.screen import Screen, finish_jobs, widgets
from tutor.cli import main
from tutor.core.registry import GAMES
from tutor.ui.widgets.board import BoardWidget
from tutor.ui.widgets.download import Download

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


def markup(root):
    """All that the browser takes as markup."""
    for widget in widgets(root):
        if isinstance(widget, ipywidgets.HTML):
            yield widget.value
        elif isinstance(widget, BoardWidget) and widget.scene:
            yield widget.scene["picture"]
            yield "<g ".join(widget.scene.get("pieces", ()))
            yield from (
                target.get(key) or "" for target in widget.scene["targets"].values() for key in ("preview", "sheet")
            )
        assert not getattr(widget, "description_allow_html", False)


def boards(root):
    return [widget for widget in widgets(root) if isinstance(widget, BoardWidget)]


@pytest.mark.parametrize("name", [*GAMES, *(mode for mode in MODES if mode != "chests/keeper")])
def test_a_name_stays_text_on_every_board_and_still(name):
    position = POSITIONS[name.partition("/")[0]]
    game = tutor.load((position["board"] if name == "manor/paint" else position) | {"game": name})
    root, rng, shown = game._shown().root, Random(1), []
    board = boards(root)[0]
    for _ in range(6):
        stills = game._repr_mimebundle_()
        ElementTree.fromstring(stills["image/svg+xml"])
        assert all(line.isprintable() for line in stills["text/plain"].splitlines())
        shown += [stills["image/svg+xml"], stills["text/html"], *markup(root)]
        if targets := list(board.scene["targets"].values()):
            target = rng.choice(targets)
            click = {"move": target["move"]} if target["focus"] is None else {"focus": target["focus"]}
            board._handle_custom_msg(
                {"revision": board.scene["revision"], **click} if board.scene["cover"] == "" else {}, []
            )
        board._handle_custom_msg({"revision": board.scene["revision"], "uncover": True}, [])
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
    menu = tutor.home()
    upload(menu, NAME, json.dumps(pack).encode())
    Page().feed(page := "".join(markup(menu._root)))
    assert "&lt;zz" in page
    (tmp_path / "pack.json").write_text(json.dumps(pack))
    assert main(["prove", str(tmp_path / "pack.json")]) == 1
    assert "\x1b" not in capsys.readouterr().out


def malformed(board):
    junk = [None, True, -1, 1e999, float("nan"), 10**400, "", "\0<zz>", "[1]", "x" * 10_000, [], [[]], {"a": 1}]
    yield from junk
    grabs = {target["grab"] for target in board.scene["targets"].values() if target.get("grab")}
    for value in junk:
        yield {"revision": value, "move": "end"} if value is not True else {}
        for key in ("move", "focus", "point", "grab"):
            yield {"revision": board.scene["revision"], key: value}
        for grab in (*grabs, value):
            yield {"revision": board.scene["revision"], "grab": grab, "point": [value, -99_999]}


@pytest.mark.parametrize("name", [*GAMES, *MODES])
def test_a_malformed_message_plays_nothing_and_breaks_nothing(name):
    game = begun(name)
    root, before = game._shown().root, list(game._session.steps)
    board = boards(root)[0]
    board._handle_custom_msg({"revision": board.scene["revision"], "uncover": True}, [])
    for message in malformed(board):
        for widget in (board, *(each for each in widgets(root) if isinstance(each, Download))):
            widget._handle_custom_msg(message, [])
        assert "Error" not in board.notice["text"], message
    assert game._session.steps == before
    game.close()


def test_a_malformed_message_leaves_the_reviews_chart_as_it_is():
    game = tutor.load(WIN_IN_ONE | {"seed": 1, "turn": 18})
    screen = Screen(game)
    game.play("end")
    screen.press("Review")
    (chart,) = (board for board in boards(screen.root) if board is not screen.board)
    before = chart.scene["picture"], chart.notice, screen.notice
    for message in malformed(chart):
        chart._handle_custom_msg(message, [])
    assert (chart.scene["picture"], chart.notice, screen.notice) == before
