"""Warbands as real army lists and profile cards write them."""

import re
import tomllib

import pytest

import tutor
from solvers.chests.rules.pieces import Alchemy, Circle, Element, Formula, Weapon
from solvers.chests.rules.warbands import load_warband, read_warband, warband_in_file, write_warband
from solvers.core.errors import BadInput
from tests.games.chests.army_lists import HEADER, REAL, WORKBOOKS, long_list, one_row
from tests.support.positions import FILES
from tutor.core.translation import translator_for

SLING = Weapon("Fronde", 3, 12, (1, 2, 2, 3, 3, 4))
SPARK = Formula("Étincelle", "damage", 2, 3, 1, 7.5)


def read(text):
    band = read_warband(warband_in_file(text.encode(), "Marais.csv"))
    assert read_warband(write_warband(band)) == band
    return band


@pytest.mark.parametrize("file", [REAL, *WORKBOOKS], ids=lambda file: file.suffix)
def test_the_real_columns_load_as_they_are(file):
    band = read_warband(load_warband(file))
    heron, slinger, turtle = band.profiles
    assert [(each.count, each.hero) for each in band.profiles] == [(1, True), (1, False), (1, False)]
    assert (len(heron.name), heron.walk, heron.charge, heron.run) == (45, 5, 7, 12)
    assert (heron.damage, heron.notes) == ((2, 2, 3, 3, 4, 4), "Patience, Long bec; Dmg 2/2/3/3/4*/4")
    assert (slinger.weapon, slinger.notes, heron.weapon) == (SLING, "", None)
    assert (turtle.mind, turtle.size, turtle.run, turtle.life) == (0, 3, 0, (5, 4, 0))
    assert band.unplayed == ("Patience", "Long bec", "Carapace")


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ({"PA": "0"}, {"ap": 0}),
        ({"PA": "-", "Cbt": "–", "Max": "-", "Taille": "-"}, {"ap": 0, "combat": 0, "count": 1, "size": 2}),
        ({"Mvt": "4/-/-"}, {"walk": 4, "charge": 0, "run": 0}),
        ({"Mvt": "-", "Dmg": "-"}, {"walk": 0, "damage": (0,) * 6}),
        ({"Mvt": "4,5/6/10"}, {"walk": 4.5, "run": 10}),
        ({"Vie": "0/3/-"}, {"life": (0, 3, 0)}),
        ({"Vie": "03/04/03"}, {"life": (3, 4, 3)}),
        ({"Def": "11*"}, {"defence": 11, "notes": "Def 11*"}),
        ({"Dmg": "1*-1*-2-2-3-3**"}, {"damage": (1, 1, 2, 2, 3, 3)}),
        ({"Type": "Héroïne alchimiste"}, {"hero": True, "alchemy": None}),
        ({"Tir": 'Fronde ( 3 / 12" ) : 1 2 2 3 3 4'}, {"weapon": SLING}),
        ({"Tir": "Fronde (3/12) 1/2/2/3/3/4*"}, {"weapon": SLING, "notes": "Tir Fronde (3/12) 1/2/2/3/3/4*"}),
        ({"Tir": "Fronde (3/12) 1/2/2/3/3/4, Dard (2/6) 1/1/1/2/2/2"}, {"weapon": SLING}),
        ({"Tir": "Filet (3/6) -"}, {"weapon": None, "notes": "Filet (3/6) -"}),
        ({"Formules": "Brume (2),Marée"}, {"alchemy": None, "notes": "Brume (2), Marée"}),
        ({"Compétences": "Alchimiste du cercle intérieur (Eau)"}, {"alchemy": Alchemy(Element.WATER, Circle.INNER)}),
        (
            {"Élément": "Feu", "Formules": "Brume, Étincelle (dégâts 2, 3 composants, concentration 1, portée 7,5)"},
            {"alchemy": Alchemy(Element.FIRE, formulas=(SPARK,)), "notes": "Brume"},
        ),
        (
            {"Element": "air", "Stones": "4", "Formules": "Fog (Defence -2, components 1, range 6, automatic)"},
            {"alchemy": Alchemy(Element.AIR, stones=4, formulas=(Formula("Fog", "defence", -2, 1, 0, 6, True),))},
        ),
    ],
    ids=str,
)
def test_an_oddity_is_read(cells, expected):
    (profile,) = read(one_row(**cells)).profiles
    assert {key: getattr(profile, key) for key in expected} == expected


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        *(({"Vie": date}, "Vie: “.*” is a date") for date in ("03/03/2003", "2003-03-03", "37683", "3-mars", "Mar-03")),
        ({"Mvt": "04/06/2010"}, "Mvt: “04/06/2010” is a date"),
        ({"Vie": "3/3"}, "Vie: Expected 3 numbers"),
        ({"Taille": "5"}, "Taille: 5 is too big"),
        ({"Nombre": "5"}, "Nombre: The count is 5, but this profile’s Max is 4"),
        ({"Tir": "Fronde (3/12)"}, "Tir: .*cannot be read as a weapon"),
        ({"Tir": "Fronde (3/12) 1/2/2"}, "Tir: Expected 6 numbers"),
        ({"Élément": "bois"}, "Élément: .*air, earth / terre, fire / feu, water / eau"),
        ({"Formules": "Feu (dégâts 2, composants 3, portée 8)"}, "An alchemist needs an element"),
        ({"Formules": "Feu (dégâts 2, composants 3, durée 8)"}, "Formules: Feu: .*range / portee"),
        ({"Formules": "Feu (dégâts 2, soin 1, composants 3)"}, "Formules: Feu: .*two effects"),
        ({"Formules": "Feu (soin -2, composants 3, portée 8)"}, "Formules: Feu: .*cannot be -2"),
    ],
    ids=str,
)
def test_a_refusal_names_the_row_and_the_column(cells, words):
    with pytest.raises(BadInput) as caught:
        read("My list\n" + one_row(**cells))
    assert re.match(f"Row 3: {words}", translator_for("en").refusal(caught.value))
    assert translator_for("fr").refusal(caught.value).startswith("Ligne 3")


def test_french_keys_give_the_same_weapon_and_alchemy_as_english_ones():
    profile = tomllib.loads((FILES / "chests-warband-v2.toml").read_text("utf-8"))["profiles"][0]
    formula = {"nom": "Étincelle", "effet": "Dégâts", "valeur": 2, "composants": 3, "concentration": 1, "portée": 7.5}
    french = {key: value for key, value in profile.items() if key not in ("size", "weapon", "alchemy")} | {
        "taille": 3,
        "arme": {"nom": "Fronde", "valeur": 3, "portée": 12, "dégâts": "1/2/2/3/3/4"},
        "alchimie": {"élément": "Feu", "cercle": "intérieur", "pierres": 10, "formules": [formula]},
    }
    for written in (profile, french):
        (found,) = read_warband({"profiles": [written]}).profiles
        assert (found.size, found.weapon, found.alchemy) == (3, SLING, Alchemy("fire", "inner", 10, (SPARK,)))


@pytest.mark.parametrize(
    ("cells", "version"),
    [
        ({}, 1),
        ({"Taille": "3"}, 2),
        ({"PA": "0"}, 2),
        ({"Mvt": "4/6/-"}, 2),
        ({"Nom": "n" * 45}, 2),
        ({"Element": "air"}, 2),
        ({"Compétences": "Nage"}, 2),
    ],
    ids=str,
)
def test_version_2_is_written_only_when_the_first_release_could_not_read_it(cells, version):
    assert write_warband(read(one_row(Tir="-", **cells)))["version"] == version


@pytest.mark.parametrize(("points", "counts"), [(125, [1] * 4), (180, [1] * 6)])
def test_a_long_list_with_no_counts_gives_a_warband_within_the_points(points, counts, tmp_path):
    (tmp_path / "list.csv").write_text(long_list(), "utf-8")
    band = read_warband(load_warband(tmp_path / "list.csv", points))
    assert [each.count for each in band.profiles] == counts and points - 24 < band.cost <= points
    assert (band.profiles[0].name, band.chosen_from, band.unplayed[0]) == ("Hero 0", 147, "Skill 1")


def test_the_tutor_takes_more_of_one_faction_before_another_and_keeps_to_the_max():
    text = long_list().replace(";24;4;", ";5;2;", 2).replace(";24;4;", ";99;4;", 4)
    counts = {each.name: each.count for each in read(text).profiles}
    assert counts == {"Hero 0": 1, "Troop 1": 2, "Troop 2": 2, "Troop 8": 1, "Troop 9": 1}


def test_a_long_list_with_some_counts_gives_just_those():
    text = long_list().replace(HEADER, HEADER + ";Nombre").replace("Skill 99;-", "Skill 99;-;3")
    band = read(text)
    assert ([(each.name, each.count) for each in band.profiles], band.chosen_from) == ([("Troop 99", 3)], 0)


@pytest.mark.parametrize(
    ("text", "lang", "words"),
    [
        (REAL.read_text("utf-8"), "en", "Patience, Long bec, Carapace"),
        (REAL.read_text("utf-8").replace("Troupe", "Héro"), "fr", "3 héros"),
        (one_row(), "en", "no hero"),
        (long_list(), "en", "1 × Hero 0"),
    ],
    ids=["skills", "heroes", "no hero", "chosen"],
)
def test_python_tells_the_player_once(text, lang, words, tmp_path):
    (tmp_path / "band.csv").write_text(text, "utf-8")
    with pytest.warns(UserWarning) as told:
        game = tutor.play("chests", players=["human"] * 3, lang=lang, warbands=[tmp_path / "band.csv"] * 3)
        tutor.load(game.position())
    assert len(told) == 1 and str(told[0].message).count(words) == 1
