"""The warbands in the form for a new game."""

import pytest

import tutor
from solvers.chests.rules.warbands import looks_like_warband
from tests.support.positions import FILES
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
    assert (first, second, bool(own["profiles"])) == ("", "rats-180", True)


def test_the_form_shows_the_warbands_in_play_and_can_drop_them():
    screen = Screen(tutor.play("chests", seed=1, warbands=[WARBANDS[1], "owls-155"]))
    screen.press("New game…")
    assert screen.value("Player 1’s warband").startswith("Your own: ")
    assert screen.value("Player 2’s warband") == "Noctua 155"
    screen.choose("Player 1’s warband", "by points")
    screen.press("Start")
    assert screen.game.position()["rules"]["warbands"] == ["", "owls-155", ""]


def test_a_fault_in_a_file_stands_beside_its_field():
    screen = Screen(tutor.play("chests", seed=1))
    screen.press("New game…")
    field = screen.inside("Player 2’s warband")
    field.upload("bad.csv", b"name,cost,ap,mind\nBoss,1,2,3\n")
    assert len(field.errors) == len(screen.errors) == 1 and "bad.csv" in field.errors[0]


def test_only_a_warband_looks_like_one():
    found = [file for file in sorted(FILES.iterdir()) if file.suffix in (".csv", ".toml")]
    assert [file for file in found if looks_like_warband(file.read_text())] == WARBANDS
    assert looks_like_warband("Nom;Coût;PA;Esprit;Défense\n") and not looks_like_warband("Dear Ann, mind the cost.")
