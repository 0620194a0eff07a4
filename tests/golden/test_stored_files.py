"""Every later release must open these files. Add to tests/files, and never change what is there."""

import hashlib
import json
from dataclasses import replace

import pytest

import tutor
from solvers.core import chance
from tests.golden.snapshots import RELEASED_GAMES
from tests.support.positions import FILES
from tutor.core import registry, settings

SAVES = sorted(FILES.glob("*-save-v*.json"))
EXPECTED = json.loads((FILES.parent / "golden" / "stored.json").read_text(encoding="utf-8"))


def test_no_stored_file_has_changed():
    digests = {path.name: hashlib.sha256(path.read_bytes()).hexdigest()[:16] for path in FILES.iterdir()}
    assert digests == EXPECTED["digests"]


def test_there_is_a_save_of_every_released_game_and_of_every_mode_that_can_be_saved():
    modes = [(game, mode) for game in RELEASED_GAMES for mode in registry.modes_of(game).values()]
    savable = {f"{game}/{mode.name}" for game, mode in modes if mode.can_save}
    assert {json.loads(path.read_bytes())["game"] for path in SAVES} == {*RELEASED_GAMES, *savable}


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.name)
def test_a_save_opens_whole_with_no_bot_and_no_generator(path, monkeypatch, tmp_path):
    def broken(*_):
        raise AssertionError("a save asked a bot or a generator")

    saved = json.loads(path.read_bytes())
    specs = {name: registry.spec_of(name) for name in (saved["game"], saved["game"].partition("/")[0])}
    without_bots = {name: replace(spec, bots=dict.fromkeys(spec.bots, broken)) for name, spec in specs.items()}
    monkeypatch.setattr(registry, "spec_of", without_bots.__getitem__)
    monkeypatch.setattr(chance, "number", lambda *_: 0)
    game = tutor.load(path)
    assert json.loads(json.dumps(game.position())).items() >= EXPECTED["positions"][path.name].items()
    game.save(tmp_path / "again.json")
    assert json.loads((tmp_path / "again.json").read_bytes()).items() >= saved.items()


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.name)
def test_a_newer_save_is_refused_as_newer(path):
    with pytest.raises(tutor.TutorError, match="newer Tabletop Tutor"):
        tutor.load(json.loads(path.read_bytes()) | {"version": 3, "clock": 5})


def test_the_settings_open_whole():
    settings.file().write_bytes((FILES / "settings-v1.json").read_bytes())
    assert settings.read() == settings.Settings(lang="fr", gauge=False, coach=True)


def test_a_shared_code_opens():
    assert tutor.load((FILES / "code-v1.txt").read_text()).position() == tutor.play("mammoth", seed=1).position()
