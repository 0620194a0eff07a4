"""The warbands in the form for a new game."""

import pytest

import tutor
from solvers.chests.rules.warbands import looks_like_warband
from tests.games.chests.army_lists import REAL, WORKBOOKS, long_list
from tests.support.home import Home
from tests.support.positions import AT_THE_CHEST, FILES, UNDER_FIRE
from tests.support.screen import Screen

WARBANDS = [FILES / "chests-warband-v1.csv", FILES / "chests-warband-v1.toml"]


@pytest.mark.parametrize("file", WARBANDS, ids=["csv", "toml"])
def test_each_seat_takes_a_shipped_warband_or_a_file(file):
    screen = Screen(tutor.play("chests", seed=1))
    screen.press("New game…")
    screen.inside("Player 3’s warband").upload(file.name, file.read_bytes())
    screen.choose("Player 2’s warband", "Rattus 180")
    screen.press("Start")
    first, second, own = screen.game.position()["rules"]["warbands"]
    assert (first, second, bool(own["profiles"])) == ("herons-125", "rats-180", True)


def test_the_form_shows_the_warbands_in_play_and_can_drop_them():
    screen = Screen(tutor.play("chests", seed=1, warbands=[WARBANDS[1], "owls-155"]))
    screen.press("New game…")
    assert screen.value("Player 1’s warband").startswith("Your own: ")
    assert screen.value("Player 2’s warband") == "Noctua 155"
    screen.choose("Player 1’s warband", "by points")
    screen.press("Start")
    assert screen.game.position()["rules"]["warbands"] == ["herons-125", "owls-155", ""]


def test_a_fault_in_a_file_stands_beside_its_field():
    screen = Screen(tutor.play("chests", seed=1))
    screen.press("New game…")
    field = screen.inside("Player 2’s warband")
    field.upload("bad.csv", b"name,cost,ap,mind\nBoss,1,2,3\n")
    assert len(field.errors) == len(screen.errors) == 1 and "bad.csv" in field.errors[0]


def test_only_a_warband_looks_like_one():
    found = [file for file in sorted(FILES.iterdir()) if file.suffix in (".csv", ".toml")]
    assert [file for file in found if looks_like_warband(file.read_text())] == sorted(FILES.glob("chests-warband-*"))
    assert looks_like_warband("Nom;Coût;PA;Esprit;Défense\n") and not looks_like_warband("Dear Ann, mind the cost.")


@pytest.mark.parametrize("file", [REAL, *WORKBOOKS], ids=lambda file: file.suffix)
def test_a_spreadsheet_is_uploaded_and_its_skills_are_named_once(file):
    screen = Screen(tutor.play("chests", seed=1))
    screen.press("New game…")
    screen.inside("Player 2’s warband").upload(f"Marais{file.suffix}", file.read_bytes())
    assert screen.value("Player 2’s warband") == "Your own: Marais, 101 points"
    assert screen.sheet.count("Patience, Long bec, Carapace") == 1
    assert screen.choices("Frondeur des marais, 24 points") == ["0", "1", "2", "3", "4"]
    screen.choose("Frondeur des marais, 24 points", "3")
    screen.choose("Tortue de siège, 30 points", "0")
    assert "Carapace" not in screen.sheet and "4 models, 119 points" in screen.sheet
    screen.press("Start")
    assert [each["count"] for each in screen.game.position()["rules"]["warbands"][1]["profiles"]] == [1, 3]


def test_a_warband_is_put_together_from_a_long_list():
    screen = Screen(tutor.play("chests", seed=1))
    screen.press("New game…")
    screen.inside("Player 1’s warband").upload("list.csv", long_list().encode())
    assert "147 profiles" in screen.sheet
    screen.choose("Add from the list", "Hero 140, 45 points")
    assert "2 heroes" in screen.sheet and "147 profiles" not in screen.sheet
    screen.choose("Hero 0, 45 points", "0")
    screen.press("Start")
    taken = [each["name"] for each in screen.game.position()["rules"]["warbands"][0]["profiles"]]
    assert taken == ["Troop 1", "Troop 2", "Troop 3", "Hero 140"]


def test_a_real_table_takes_a_workbook():
    screen = Screen(tutor.real_table("chests"))
    screen.press("Set up a battle", "Options")
    screen.inside("Player 3’s warband").upload("Marais.xlsx", WORKBOOKS[0].read_bytes())
    assert "Carapace" in screen.sheet
    screen.press("Use these options", "The position as text")
    assert "Tortue de siège" in screen.sheet


def test_a_workbook_opened_from_home_begins_a_new_game():
    home = Home()
    home.open_file("Marais.ods", WORKBOOKS[1].read_bytes())
    assert home.value("Player 1’s warband") == "Your own: Marais, 101 points"


def started(*choices):
    screen = Screen(tutor.home())
    screen.inside("The chests").press("Play")
    for name, label in choices:
        screen.choose(name, label)
    screen.press("Start")
    return screen.game.position()


def test_the_form_starts_with_the_balanced_warbands_and_python_with_the_first_ones():
    assert started(("Points", "155"))["rules"]["warbands"] == ["herons-155", "lynxes-155", "boars-155"]
    assert started(("Player 1’s warband", "Ursa 125"))["rules"]["warbands"] == ["", "lynxes-125", "boars-125"]
    assert "rules" not in tutor.play("chests", seed=1).position()


def test_the_light_rules_start_with_the_first_warbands():
    position = started(("Rules", "Light: no sight, shooting or alchemy"))
    assert position["version"] == 1 and "rules" not in position


def test_a_real_table_starts_with_the_balanced_warbands():
    screen = Screen(tutor.real_table("chests"))
    screen.click("players 4")
    assert screen.game.position()["rules"]["warbands"] == ["herons-125", "lynxes-125", "boars-125", "hares-125"]


@pytest.mark.parametrize("battle", [AT_THE_CHEST, UNDER_FIRE], ids=["first", "balanced"])
def test_the_editors_options_keep_the_warbands_and_their_places(battle):
    screen = Screen(tutor.load(battle | {"game": "chests/setup"}))
    screen.press("Options")
    screen.choose("Rules", "Light: no sight, shooting or alchemy")
    screen.press("Use these options")
    position = screen.game.position()
    assert (position["version"], position.get("rules")) == (1, battle.get("rules"))
    assert [(each["id"], each["x"]) for each in position["models"]] == [(m["id"], m["x"]) for m in battle["models"]]
