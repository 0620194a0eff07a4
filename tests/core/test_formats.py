"""A file is known for what it is, whatever was done to one of its keys."""

import json

import pytest

import tutor
from solvers.core.files import read_document
from tests.support.home import Home
from tests.support.positions import FILES, WIN_IN_ONE
from tutor.cli import main
from tutor.core.formats import kind_of

STORED = {
    path.name: kind
    for word, kind in [("battle", "position"), *((k, k) for k in ("position", "save", "pack", "progress", "results"))]
    for path in sorted(FILES.glob(f"*{word}-v1.*"))
}


def renamed(name, key, typed):
    return {typed if each == key else each: value for each, value in read_document(FILES / name).items()}


@pytest.mark.parametrize("name", STORED)
def test_no_one_key_decides(name):
    document = read_document(FILES / name)
    misspelt = [renamed(name, key, typed) for key in document for typed in (key + "s", key[1] + key[0] + key[2:])]
    strays = [document | {key: 1} for key in ("title", "lang", "game", "log", "notes")]
    assert {kind_of(each) for each in (document, *misspelt, *strays)} == {STORED[name]}


def test_the_log_may_be_typed_in_any_case():
    typed = renamed("mammoth-save-v1.json", "log", " LOG ")
    assert tutor.load(typed).position() == tutor.load(FILES / "mammoth-save-v1.json").position()


@pytest.mark.parametrize(
    ("name", "key", "typed"),
    [
        ("mammoth-save-v1.json", "log", "lgo"),
        ("pack-v1.json", "puzzles", "puzles"),
        ("progress-v1.json", "exercises", "exercices"),
    ],
)
def test_a_misspelling_of_the_main_key_is_named(name, key, typed):
    home = Home()
    home.open_file(name, json.dumps(renamed(name, key, typed)).encode())
    assert home.errors[0].startswith(f"{name}: Unknown key or option “{typed}”. The nearest is “{key}”.")


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("check progress-v1.json", "This is a progress file"),
        ("hint results-v1.json", "a pupil's results"),
        ("results results-v1.json pack-v1.json", "a pupil's results"),
        ("results pack-v1.json manor-save-v1.json", "This is a saved game"),
        ("pack nowhere/out progress-v1.json", "This is a progress file"),
        ("pack nowhere/out manor-paint-save-v1.json", "holds a floor plan"),
        ("pack nowhere/out manor-play-save-v1.json", "a rival's turn"),
        ("prove manor-position-v1.toml", "This is a position"),
        ("check manor-board-v1.toml", "give it as an option"),
    ],
)
def test_a_file_of_another_kind_is_refused_as_such(typed, said, monkeypatch, capsys):
    monkeypatch.chdir(FILES)
    assert main(typed.split()) == 2
    assert said in capsys.readouterr().err


def test_a_position_with_a_saves_key_is_still_a_position():
    with pytest.raises(tutor.TutorError, match="“log”"):
        tutor.load(WIN_IN_ONE | {"log": []})


def test_a_null_at_a_real_table_reads_as_left_out():
    def position(name, **keys):
        return tutor.load(read_document(FILES / name) | {"rules": {}, "log": [], **keys}).position()

    keeper, set_up = "chests-keeper-save-v1.json", "chests-setup-save-v1.json"
    assert position(keeper, rules={"players": None}) == position(keeper)
    assert position(keeper, position=position(keeper) | {"race": None}) == position(keeper)
    assert position(set_up, rules={"warbands": None}) == position(set_up)


@pytest.mark.parametrize("path", sorted(FILES.glob("*-save-v1.json")), ids=lambda path: path.name)
@pytest.mark.parametrize("rules", [{"warbands": 5}, {"dors": None}], ids=str)
def test_no_save_ignores_a_wrong_option(path, rules):
    document = {key: value for key, value in read_document(path).items() if key != "position"}
    with pytest.raises(tutor.TutorError, match=f"{next(iter(rules))}|followed from its position"):
        tutor.load(document | {"rules": rules, "log": [], "undone": 0})
