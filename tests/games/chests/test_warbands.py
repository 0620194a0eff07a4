import json
import random
from pathlib import Path

import pytest

import tutor
from solvers.chests.rules.pieces import Warband
from solvers.chests.rules.warbands import SIZES, load_warband, read_warband, shipped, write_warband
from solvers.core.errors import BadInput
from tutor.core.translation import translator_for
from tutor.games.chests import prompts
from tutor.games.chests.selection import Selection

FILES = Path(__file__).parents[2] / "files"
TOML = (FILES / "chests-warband-v1.toml").read_text("utf-8")
CSV = (FILES / "chests-warband-v1.csv").read_text("utf-8")
FRENCH = """Ma bande;;

NOM;Nombre;Coût;PA;Esprit;Réflexes;Combat;Défense;Vie;Dégâts;Socle;Marche;Héros;Notes;
Générale;;44;4;8;4;5;11;4/3/3;2-2-3-3-4-4;1,6;;VRAI;Bow, not played;
;;;;
 Lancier ;3;27,0;2;7;3;4;10;3 / 3 / 3;1 2 2 3 3 4;1,2;4,5;non;;
Total;4;125
"""


def loaded(folder: Path, text: str, encoding: str = "utf-8") -> Warband:
    path = folder / "Hérons.txt"
    path.write_bytes(text.encode(encoding))
    return read_warband(load_warband(path))


def test_shipped_warbands_cost_their_size_and_have_one_hero() -> None:
    assert len(shipped()) == 8 * len(SIZES)
    for key, band in shipped().items():
        assert band.cost == int(key[-3:])
        assert sum(p.count for p in band.profiles if p.hero) == 1
        assert band.cost < 180 or 5 <= sum(p.count for p in band.profiles) <= 8
        assert all(len(p.name) <= 16 for p in band.profiles)
        assert write_warband(band) == load_warband(key.upper().replace("-", " ")) == key


def test_a_written_warband_reads_back(tmp_path: Path) -> None:
    band = loaded(tmp_path, TOML)
    assert (band.name, band.cost, band.profiles[1].walk, band.profiles[0].life) == ("Hérons", 125, 4.5, (4, 3, 3))
    assert read_warband(write_warband(band)) == loaded(tmp_path, json.dumps(write_warband(band))) == band


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [CSV, "sep=,\n" + CSV, "[Club] points = 125\n" + CSV, FRENCH, FRENCH.replace(";", "\t").replace("\n", "\r\n")],
    ids=["clean", "sep", "title", "french", "tabs"],
)
def test_a_spreadsheet_reads_like_the_toml(tmp_path: Path, text: str, encoding: str) -> None:
    assert loaded(tmp_path, text, encoding) == loaded(tmp_path, TOML)


def test_toml_takes_french_keys(tmp_path: Path) -> None:
    text = TOML.replace("cost", '"Coût"').replace("ap =", "PA =").replace("profiles", "profils")
    assert loaded(tmp_path, text) == loaded(tmp_path, TOML)


@pytest.mark.parametrize(
    ("text", "code", "facts", "places"),
    [
        (CSV.replace("Reflexes", "Reflex"), "unknown-name", {"nearest": "reflexes"}, ["#1"]),
        (FRENCH.replace("Esprit", "Espri"), "unknown-name", {"nearest": "esprit"}, ["#3"]),
        (CSV.replace("27,2", "27,7"), "value-too-big", {"limit": 6}, ["#3", "AP"]),
        (CSV.replace("27,2", "27,"), "sheet-empty-cell", {"row": 3, "column": "AP"}, []),
        (CSV.replace('"', ""), "sheet-stray-cell", {"row": 2}, []),
        (CSV.replace("walk", "socle"), "key-twice", {}, ["#1"]),
        (CSV.replace("Lancier", "generale"), "key-twice", {}, []),
        (CSV.splitlines()[0], "sheet-no-rows", {}, []),
        (CSV + "\n" * 3000, "sheet-too-long", {}, []),
        ("a,b,c\n1,2,3", "sheet-no-header", {}, []),
        (TOML.replace("walk", "wlak"), "unknown-name", {"nearest": "walk"}, ["profiles[2]"]),
        (TOML.replace("1.6", "nan"), "value-not-number", {}, ["profiles[1].base"]),
        (TOML.replace("count = 3", "count = 12"), "chests-too-many-models", {"count": 13}, []),
        (TOML.replace("[3, 3, 3]", "[0, 0, 0]"), "chests-no-life", {}, ["profiles[2].life"]),
        (TOML.replace("version = 1", "version = 3"), "version-newer", {}, []),
    ],
    ids=range(15),
)
def test_a_refusal_names_its_place(tmp_path: Path, text: str, code: str, facts: dict, places: list[str]) -> None:
    with pytest.raises(BadInput) as caught:
        loaded(tmp_path, text)
    assert caught.value.code == code
    assert facts.items() <= caught.value.facts.items()
    assert caught.value.places[0] == str(tmp_path / "Hérons.txt")
    assert caught.value.places[1:] == places


def test_a_misspelt_id_gets_the_nearest() -> None:
    with pytest.raises(BadInput) as caught:
        load_warband("foxs-125")
    assert caught.value.facts["nearest"] == "foxes-125"


def test_a_file_cannot_name_another() -> None:
    with pytest.raises(BadInput, match="unknown-name"):
        read_warband(str(FILES / "chests-warband-v1.toml"))


def test_mangled_spreadsheets_are_read_or_refused(tmp_path: Path) -> None:
    rng, read, codes = random.Random(1), [], set()
    for _ in range(300):
        letters = list(rng.choice([CSV, FRENCH]))
        for _ in range(3):
            letters[rng.randrange(len(letters))] = rng.choice(["", "9" * 5000, *'",;\t\n=[-/²'])
        try:
            read.append(loaded(tmp_path, "".join(letters)))
        except BadInput as error:
            codes.add(error.code)
    assert read and all(read_warband(write_warband(band)) == band for band in read)
    assert {"unknown-name", "sheet-stray-cell"} <= codes


@pytest.mark.parametrize("text", [FRENCH.replace("Notes", "prix"), TOML.replace("walk", "prix")], ids=["csv", "toml"])
def test_an_unknown_column_gets_the_allowed_ones_and_no_far_suggestion(tmp_path: Path, text: str) -> None:
    with pytest.raises(BadInput) as caught:
        loaded(tmp_path, text)
    assert not caught.value.facts["nearest"]
    assert all(word in caught.value.facts["allowed"] for word in ("life", "vie", "notes"))


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_a_warband_over_the_points_gets_a_warning(lang: str, recwarn: pytest.WarningsRecorder) -> None:
    def remark(**options: object) -> prompts.Remark:
        game = tutor.play("chests", players=["human"] * 3, seed=1, lang=lang, warbands=["", "rats-180"], **options)
        return prompts.remark(game._session.view, Selection(), translator_for(lang))

    assert not remark(points=180).is_warning and not recwarn
    text, is_warning = remark()
    assert is_warning and all(word in text for word in ("2", "Rattus", "180", "125"))
    assert [str(each.message) for each in recwarn] == [text]
