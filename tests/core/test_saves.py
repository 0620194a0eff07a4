import errno
import json
import os
from pathlib import Path

import pytest

import tutor
from solvers.core import chance
from tests.support.positions import FILES, WIN_IN_ONE
from tutor.core import saves, storage

SAVE = FILES / "mammoth-save-v1.json"


def test_a_version_1_save_opens_whole_whatever_the_generator_does(monkeypatch):
    monkeypatch.setattr(chance, "number", lambda *_: 0)
    game = tutor.load(SAVE)
    position = game.position()
    assert (game.lang, position["rules"], position["turn"], position["closed"]) == ("fr", {"doors": 5}, 2, [6])
    assert position["mammoths"] == [3, 2, 3, 1, 0, 0]
    game.redo()
    assert game.position()["turn"] == 3


def test_a_loaded_save_goes_on_with_the_same_dice(tmp_path):
    for game in (tutor.play("mammoth", seed=5), tutor.load(WIN_IN_ONE | {"escaped": 0})):
        game.solve()
        game.save(tmp_path / "game.json")
        copy = tutor.load(tmp_path / "game.json")
        game.play("end")
        copy.play("end")
        assert (copy.position(), copy.helped) == (game.position(), True)


def test_a_save_holds_its_own_cards_and_map(tmp_path):
    (tmp_path / "cards.toml").write_bytes((FILES / "mammoth-cards-v1.toml").read_bytes())
    game = tutor.play("mammoth", cards=tmp_path / "cards.toml", map=FILES / "mammoth-map-v1.toml")
    game.save(tmp_path / "game.json")
    (tmp_path / "cards.toml").unlink()
    assert tutor.load(tmp_path / "game.json").position() == game.position()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 3, "clock": 5}, "newer Tabletop Tutor"),
        ({"log": ["roll 1", "dart"]}, r"log\[2\]: The dice or the cards come first"),
        ({"log": ["roll 1"] * 20_001}, "log: Too many entries"),
        ({"version": "2,0", "game": "chess"}, "newer Tabletop Tutor"),
        ({"lang": "frr"}, "lang: Unknown language “frr”. The nearest is “fr”"),
        ({"position": WIN_IN_ONE}, "not both"),
        ({"rules": None, "position": WIN_IN_ONE | {"game": "manoir"}}, "position: game: This is a position of “manor”"),
        ({"undone": 999}, "undone: 999 is too big"),
        ({"rules": {"cards": "cards.toml"}}, "rules: cards: Expected a table"),
    ],
)
def test_a_damaged_save_is_refused(change, message):
    with pytest.raises(tutor.TutorError, match=message):
        tutor.load(json.loads(SAVE.read_text()) | change)


def test_a_failed_save_leaves_the_old_file(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    (tmp_path / "game.json").write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(tutor.TutorError, match="No space left"):
        tutor.load(SAVE, lang="en").save(tmp_path / "game.json")
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("game.json", "old")]


@pytest.mark.parametrize(
    ("code", "said"), [(errno.ENOSPC, "disque est plein"), (errno.EROFS, "protégé"), (errno.EACCES, "autre programme")]
)
def test_the_disks_trouble_is_told_in_french(code, said, tmp_path, monkeypatch):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(storage, "_SWAP_PAUSES", (0,))
    monkeypatch.setattr(Path, "replace", fail)
    with pytest.raises(tutor.TutorError, match=said):
        tutor.load(SAVE).save(tmp_path / "game.json")
    assert list(tmp_path.iterdir()) == []


def test_a_save_waits_for_a_reader_to_let_go(tmp_path, monkeypatch):
    def held_once(*_):
        monkeypatch.setattr(Path, "replace", replace)
        raise PermissionError

    game, replace = tutor.load(SAVE), Path.replace
    monkeypatch.setattr(Path, "replace", held_once)
    game.save(tmp_path / "game.json")
    assert tutor.load(tmp_path / "game.json").position() == game.position()


def test_a_game_too_long_to_open_again_replaces_no_save(tmp_path, monkeypatch):
    game = tutor.load(SAVE, lang="en")
    (tmp_path / "game.json").write_text("old")
    monkeypatch.setattr(saves, "MAX_STEPS", 37)
    with pytest.raises(tutor.TutorError, match="more steps than the limit of 37"):
        game.save(tmp_path / "game.json")
    assert (tmp_path / "game.json").read_text() == "old"
