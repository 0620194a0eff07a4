"""The form for a new game, and errors in any sheet."""

from xml.etree import ElementTree

import pytest

import tutor
from tests.support.games import begun
from tests.support.home import Home
from tests.support.positions import FILES
from tests.support.screen import Screen, text_of
from tutor.core import autosave
from tutor.core.drawing import joined
from tutor.core.options import Option
from tutor.core.registry import LISTED_GAMES, modes_of
from tutor.core.translation import translator_for
from tutor.ui.html.controls import Controls
from tutor.ui.html.fields import OptionFields

MAP = FILES / "mammoth-map-v1.toml"


def form(game):
    home = Home()
    home.tile(game).press("Play")
    return home


def labels_with_an_error(screen):
    boxes = (box for box in screen.part("sheet").iter() if box.find("p[@class='tt-error']") is not None)
    return [text_of(box).splitlines()[0] for box in boxes]


def identities(screen):
    """For each field, what the browser knows it and its ancestors by. While that stays, so does what was typed."""

    def walk(node, path):
        if node.tag in ("input", "select") and node.get("name"):
            yield node.get("name"), path
        unnamed = []
        for child in node:
            name = child.get("data-id") or child.get("data-control") or child.get("name")
            unnamed += [] if name else [child.tag]
            yield from walk(child, (*path, child.tag, name or unnamed.count(child.tag)))

    return dict(walk(screen.part("sheet"), ()))


def test_a_new_game_takes_the_form_and_the_old_one_is_kept():
    game = tutor.play("mammoth", seed=7, turn_limit=17)
    screen = Home(game)
    game.play("end")
    old = game.position()
    screen.press("New game…")
    screen.choose("Doors to close", "6")
    screen.fill("Seed", " 12 ")
    screen.inside("Your own map").upload("map.toml", MAP.read_bytes())
    assert game.position() == old and "is kept" in screen.sheet
    screen.press("Start")
    assert game.position() == tutor.play("mammoth", seed=12, doors=6, turn_limit=17, map=MAP).position()
    assert [tutor.load(each.path).position() for each in autosave.unfinished_games()] == [old]
    screen.press("Home", "The mammoth lab")
    assert screen.game.position() == old


def test_the_form_shows_the_options_that_it_reuses_and_never_reuses_a_seed_or_an_error():
    screen = Screen(tutor.play("mammoth", seed=7, doors=5))
    screen.press("New game…")
    assert screen.part("sheet").find(".//details").get("open") is not None
    assert (screen.value("Doors to close"), screen.value("Seed")) == ("5", "")
    screen.fill("Turns", 0)
    screen.press("Start", "Close", "New game…")
    assert (screen.errors, screen.value("Turns")) == ([], "18")


@pytest.mark.parametrize("name", [f"{game}-save-v1.json" for game in LISTED_GAMES] + ["manor-position-v1.toml"])
@pytest.mark.parametrize("extra", [False, True], ids=["as saved", "after another game"])
def test_the_form_describes_the_game_that_is_open(name, extra):
    home = Home()
    if extra:
        home.start("mammoth")
    home.open_file(name, (FILES / name).read_bytes())
    session = home.controller.session
    before = session.setup
    home.press("New game…", "Start")
    assert session.setup is not before and session.setup.players == before.players
    assert session.game.options(session.state) == session.game.options(before.start.state)


def test_a_value_that_is_not_in_its_list_is_shown_and_kept():
    fields = OptionFields("mammoth", [Option("doors", "choice", 4, (3, 4))], {"doors": 6})
    listed = ElementTree.fromstring(joined(fields.html(Controls(translator_for("en")))))
    (chosen,) = listed.findall(".//option[@selected]")
    fields.read({"doors": chosen.get("value")})
    assert (chosen.text, fields.values) == ("6", {"doors": 6})


@pytest.mark.parametrize(("label", "typed", "said"), [("Turns", "0", "too small"), ("Seed", "x", "whole number")])
def test_an_error_stands_beside_its_field_and_the_rest_stays_as_typed(label, typed, said):
    home = form("mammoth")
    home.choose("Doors to close", "6")
    home.fill(label, typed)
    home.press("Start", "Français", "English")
    reloaded = Screen(home)
    assert labels_with_an_error(home) == [label] and said in home.errors[0]
    assert home.part("sheet").find(".//details").get("open") is not None
    assert (reloaded.value("Doors to close"), reloaded.value(label)) == ("6", typed)


def test_a_faulty_upload_is_refused_beside_its_field_and_keeps_every_other_field():
    home = form("mammoth")
    before = identities(home)
    for content, errors in ((b"= =", ["Your own map"]), (b"exits = 9", ["Your own map"]), (MAP.read_bytes(), [])):
        home.inside("Your own map").upload("map.toml", content)
        assert labels_with_an_error(home) == errors
        assert identities(home) | {"map": ()} == before | {"map": ()}
    assert home.value("Your own map") == "map.toml"


@pytest.mark.parametrize("game", ["manor", "chests"])
def test_more_rivals_keep_every_other_field(game):
    home = form(game)
    before = identities(home)
    home.press("3", "Strong bots")
    assert identities(home).items() > before.items()
    home.press("Start")
    assert home.controller.session.setup.players == ("human", *["strong"] * 3)


@pytest.fixture
def floor_plan(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Screen(begun("manor/paint"))


def test_a_refused_name_has_its_error_and_the_other_names_stay_as_typed(floor_plan):
    english = translator_for("en")
    first, second, *_, last = (english(each.label) for each in modes_of("manor")["paint"].text_fields)
    floor_plan.press(english("manor-paint-names"))
    for label, name in ((first, "Max"), (second, "Max"), (last, "Léa")):
        floor_plan.fill(label, name)
    floor_plan.press("Done")
    assert labels_with_an_error(floor_plan) == [second]
    assert [Screen(floor_plan).value(label) for label in (first, second, last)] == ["Max", "Max", "Léa"]


@pytest.mark.parametrize("path", ["", "nowhere/plan.toml", "x" * 5000], ids=["empty", "no folder", "too long"])
@pytest.mark.parametrize("button", ["save", "open"])
def test_a_file_name_that_cannot_be_used_has_its_error(floor_plan, path, button):
    english = translator_for("en")
    floor_plan.press(english("manor-paint-file"))
    floor_plan.fill("File name", path)
    floor_plan.press(english(f"manor-paint-{button}"))
    assert labels_with_an_error(floor_plan) == ["File name"] and "went wrong" not in floor_plan.errors[0]
    floor_plan.press("Close", english("manor-paint-file"))
    assert floor_plan.errors == []


def test_an_editors_options_have_their_errors_too():
    screen = Screen(begun("mammoth/setup"))
    screen.press("Options")
    screen.fill("Turns", "many")
    screen.press("Use these options")
    assert labels_with_an_error(screen) == ["Turns"] and Screen(screen).value("Turns") == "many"


def test_an_error_shows_in_a_sheet_that_has_no_place_for_one(monkeypatch):
    monkeypatch.setattr("tutor.ui.open_games.ModeSessions", lambda *_: 1 / 0)
    home = Home()
    home.press("At a real table", "The manor")
    (error,) = home.errors
    assert "ZeroDivisionError" in error
    home.press("Close", "At a real table")
    assert home.errors == []
