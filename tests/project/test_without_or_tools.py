"""Each way into OR-Tools, when it cannot be imported."""

import os
import subprocess
import sys
import threading

import pytest

import tutor
from solvers.chests.solve import melee
from solvers.core import cpsat
from tests.support.positions import FILES
from tutor.cli import main

CAUSE = "RuntimeError: protobuf is too old"
PACKAGE = "raise RuntimeError('protobuf is too old')"


@pytest.fixture(autouse=True)
def broken_or_tools(tmp_path, monkeypatch):
    (tmp_path / "ortools.py").write_text(PACKAGE)
    monkeypatch.syspath_prepend(tmp_path)
    for name in [name for name in sys.modules if name.startswith("ortools") or name.endswith(".teaching_model")]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setattr(cpsat, "_loaded", threading.Event())
    melee.best_mix.cache_clear()


@pytest.mark.parametrize(("lang", "said"), [("en", "could not be loaded"), ("fr", "n’a pas pu être chargée")])
@pytest.mark.parametrize(
    "call",
    [
        lambda lang: tutor.load(FILES / "mammoth-position-v1.toml", lang=lang).solve(),
        lambda lang: tutor.play("mammoth", seed=1, lang=lang).model(),
        lambda lang: tutor.load({"game": "chests", "players": 4}, lang=lang).solve(),
    ],
    ids=["solve", "model", "table"],
)
def test_a_call_names_the_cause(call, lang, said):
    with pytest.raises(tutor.TutorError, match=f"OR-Tools.*{said} .{CAUSE}"):
        call(lang)


def test_the_combat_cards_name_the_cause():
    with pytest.raises(cpsat.OrToolsUnavailable, match=CAUSE):
        melee._maximin([[1.0]])


def test_a_finished_game_is_still_reviewed():
    game = tutor.play("mammoth", seed=1)
    game.play(game.hint(level=3).move)
    while not game.over:
        game.play("end")
    review = game.review()
    assert (bool(review.decisions), review.optimum) == (True, None)


@pytest.mark.full
def test_proving_blames_no_puzzle(capsys):
    assert main(["prove", "--sample", "40"]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count(CAUSE)) == ("", 1)


@pytest.mark.full
def test_mining_names_the_cause_from_its_workers(tmp_path):
    env = os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path), str(FILES.parents[1])])}
    command = [sys.executable, "-m", "tutor", "mine", "manor", "out.json", "--count", "6", "--workers", "1"]
    result = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True, timeout=120)
    assert (result.returncode, CAUSE in result.stderr, "Traceback" in result.stderr) == (2, True, False), result.stderr
