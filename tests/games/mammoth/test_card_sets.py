"""Card sets as files and in the editor, and the difficulties."""

import json

import pytest

import tutor
from solvers.mammoth.editing.card_edits import as_toml
from solvers.mammoth.evaluate import win_rate
from solvers.mammoth.rules import difficulty
from solvers.mammoth.rules.card_set import read_card_file
from solvers.mammoth.rules.options import read_rules
from tests.games.mammoth.samples import OWN_CARDS
from tests.support.positions import FILES
from tests.support.screen import Screen
from tutor.games.mammoth.real_table import card_editor

WANTED = {
    "version": 2,
    "cards": {
        "ruee": {"effects": ["run 1", "catch 2"], "starter": 3, "lab": 0, "name": {"en": "Ruée"}, "leaves": True},
        "fusee": {"effect": "manual", "power": 1, "starter": 0, "lab": 1, "name": {"en": "Fusée"}, "text": "Ouste, là"},
    },
}
SAME_FILES = {
    "fr.toml": '[cartes.ruée]\nEffets = ["Courir", "capturer 2"]\n"départ" = 3\nnom = "Ruée"\nusage_unique = "oui"\n'
    '[cartes.fusee]\ntexte = "Ouste, là"\nlabo = 1\nnom = "Fusée"\n',
    "fr.csv": "Mes cartes\n\nNom;Effets;Départ;Labo;Usage unique;Texte\nRuée;courir 1 puis capturer 2;3;;x;\n"
    "Fusée;;0;1;non;Ouste, là\n",
    "en.csv": 'name,effects,starter,lab,leaves,text\nRuée,"run, catch (2)",3,0,yes,\nFusée,by hand,,1,,"Ouste, là"\n',
    "en.json": json.dumps(WANTED),
}


def cards_of(source):
    return tutor.play("mammoth", seed=1, cards=source).position()["rules"]["cards"]


@pytest.mark.parametrize("name", SAME_FILES)
def test_a_set_reads_alike_in_either_language_and_any_format(name, tmp_path):
    (tmp_path / name).write_text(SAME_FILES[name], encoding="cp1252")
    assert cards_of(tmp_path / name) == WANTED
    screen = Screen(tutor.home())
    screen.press("Open…")
    screen.upload(name, SAME_FILES[name].encode())
    screen.press("Start")
    assert screen.game.position()["rules"]["cards"] == WANTED


def test_only_what_uses_something_new_is_version_2(tmp_path):
    for name, version in ("mammoth-cards-v1.toml", 1), ("mammoth-cards-v2.toml", 2):
        game = tutor.play("mammoth", seed=1, cards=FILES / name, difficulty="hard")
        game.save(tmp_path / "game.json")
        saved = json.loads((tmp_path / "game.json").read_text())
        assert game.position()["version"] == saved["version"] == saved["rules"]["cards"]["version"] == version
        assert tutor.load(saved).position() == game.position()


def test_a_written_set_reads_back():
    for table in WANTED, OWN_CARDS:
        rules = read_rules({"cards": table})
        assert read_rules({"cards": read_card_file(as_toml(rules.cards).encode())}) == rules


@pytest.mark.parametrize(
    ("card", "said"),
    [
        ({}, "needs an effect.*catch, snipe"),
        ({"effects": "catch, fly"}, "Unknown effect “fly”. Choose from: catch / capturer"),
        ({"effects": "catch 9"}, "9 is too big: the most is 5"),
        ({"effects": "badge 2"}, "“badge” takes no power"),
        ({"effects": "catch, draw", "power": 2}, "which effect “power” is for"),
        ({"effects": ["draw"] * 5}, "at most 4 effects"),
        ({"effects": "snipe, snipe, run"}, "at most 2 rooms"),
        ({"effects": "manual, draw"}, "after the card's other effects"),
        ({"effect": "catch", "effets": "draw"}, "given twice"),
        ({"text": "a" * 201}, "limit of 200"),
    ],
)
def test_a_faulty_card_is_refused_with_what_is_allowed(card, said):
    with pytest.raises(tutor.TutorError, match=said):
        cards_of({"cards": {"a": {"starter": 1, **card}}})


def test_a_fault_in_a_sheet_names_its_row(tmp_path):
    (tmp_path / "a.csv").write_text("name,effects,starter\nA,catch,1\nB,cacth,1\n")
    with pytest.raises(tutor.TutorError, match=r"3.*nearest is “catch”"):
        cards_of(tmp_path / "a.csv")


@pytest.fixture
def editor(monkeypatch):
    monkeypatch.setattr(card_editor, "TRIAL_GAMES", 2)
    screen = Screen(tutor.real_table("mammoth"))
    screen.press("Your cards")
    screen.click("add", "effect:run", "effect:catch", "power 2 +", "leaves", "starter +")
    screen.press("Name and text")
    screen.fill("Name in French", "Ruée")
    screen.press("Done")
    return screen


EDITED = WANTED["cards"]["ruee"] | {"starter": 2, "name": {"en": "Ruée", "fr": "Ruée"}}


def test_the_editor_makes_a_set_to_download_and_to_play_with(editor, tmp_path):
    editor.press("File")
    [(name, text)] = editor.download("Download").items()
    (tmp_path / name).write_text(text, encoding="utf-8")
    assert cards_of(tmp_path / "cards.toml")["cards"]["ruee"] == EDITED
    editor.press("Play at my table")
    assert editor.game.position()["rules"]["cards"]["cards"]["ruee"] == EDITED
    editor.press("Your cards", "Play on screen", "Start")
    assert editor.game.position()["rules"]["cards"]["cards"]["ruee"] == EDITED


def test_the_editor_reports_the_win_rate_of_the_present_set(editor):
    editor.pause()
    assert "The strong bot won 100 % of 2 games (likely 34 % to 100 %)" in " ".join(editor.answer.split())
    editor.click("kind:0")
    assert "of 2 games" in editor.answer
    editor.click("lab +")
    assert "of 2 games" not in editor.answer


def test_the_editor_refuses_a_taken_name_and_keeps_the_set(editor):
    before = editor.game.position()
    editor.press("Name and text")
    editor.fill("Name in English", "Dart")
    editor.press("Done")
    assert "already means another card" in editor.errors[0]
    assert editor.game.position() == before


def test_a_deck_that_removes_nothing_never_wins():
    rules = read_rules({"cards": {"cards": {"a": {"effect": "draw", "starter": 4}}}, "turn_limit": 2})
    assert [end.lost for end in win_rate.finished_games(rules, range(2), win_rate.Budget())] == [True, True]


def test_a_difficulty_is_stored_as_its_options(monkeypatch, tmp_path):
    hard = dict(difficulty.PRESETS["hard"])
    position = {"game": "mammoth", "room": 1, "rules": {"Difficulté": "Difficile"}}
    for n, game in enumerate([tutor.play("mammoth", seed=1, difficulty="hard"), tutor.load(position)]):
        assert game.position()["rules"] == hard
        game.save(tmp_path / f"{n}.json")
    monkeypatch.setitem(difficulty.PRESETS, "hard", {"doors": 1})
    assert [tutor.load(tmp_path / f"{n}.json").position()["rules"] for n in range(2)] == [hard, hard]


def test_an_option_wins_over_the_difficulty_and_normal_is_the_default():
    assert read_rules({"difficulty": "expert", "doors": 4}) == read_rules({**difficulty.PRESETS["expert"], "doors": 4})
    assert read_rules({"difficulty": "normal"}) == read_rules({})
    with pytest.raises(tutor.TutorError, match=r"difficulty: .*normal.*hard.*expert.*desperate"):
        tutor.play("mammoth", difficulty="easy")


def test_the_form_offers_the_difficulties():
    screen = Screen(tutor.play("mammoth", seed=1))
    screen.press("New game…")
    assert screen.is_on("Normal")
    screen.press("Expert", "Start")
    assert screen.game.position()["rules"] == difficulty.PRESETS["expert"]
