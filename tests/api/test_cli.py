import io
import json

import pytest

from tests.support.positions import FILES, WIN_IN_ONE
from tutor.cli import launch, main


@pytest.fixture
def run(tmp_path, capsys):
    def run(command, position, *flags):
        (tmp_path / "position.json").write_text(json.dumps(position))
        status = main([command, str(tmp_path / "position.json"), *flags])
        return status, *capsys.readouterr()

    return run


def test_solve(run):
    status, out, _ = run("solve", WIN_IN_ONE, "--json", "--seconds", "30")
    expected = {"question": "door-closing-plan", "engine": "cp-sat", "status": "optimal", "turns": 1, "escaped": 7}
    assert (status, json.loads(out) | expected) == (0, json.loads(out))
    assert "Optimal, et prouvé" in run("solve", WIN_IN_ONE, "--lang", "fr")[1]


def test_solve_with_no_time_claims_nothing(capsys):
    assert main(["solve", str(FILES / "mammoth-position-v1.toml"), "--seconds", "0", "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert answer["status"] in ("feasible", "unknown")
    assert "Time ran out" in answer["text"]


def test_hint(run):
    status, out, _ = run("hint", WIN_IN_ONE, "--json")
    assert (status, json.loads(out)["chance"]) == (0, 1)
    assert json.loads(out)["move"].startswith("sprint")


def test_check_lists_every_fault(run):
    assert run("check", WIN_IN_ONE, "--json")[:2] == (0, '{"faults": []}\n')
    status, out, _ = run("check", WIN_IN_ONE | {"mammoths": [5] + [0] * 5, "dangers": [3] * 1 + [0] * 5}, "--json")
    assert status == 1
    assert [fault["rule"] for fault in json.loads(out)["faults"]] == ["mammoth.room-cap", "mammoth.airlock-cap"]


@pytest.mark.parametrize("command", ["solve", "hint", "check"])
def test_unusable_input_exits_with_2(run, command):
    status, out, err = run(command, WIN_IN_ONE | {"room": 9}, "--lang", "fr")
    assert (status, out) == (2, "")
    assert "room : 9 est trop grand" in err


def test_a_users_notebooks_are_never_overwritten(tmp_path):
    (tmp_path / "start.ipynb").write_text("mine")
    launch.copy_notebooks(tmp_path)
    assert (tmp_path / "start.ipynb").read_text() == "mine"
    assert (tmp_path / "mammoth.ipynb").exists()


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("--lang fr slove a", "Commande inconnue : « slove ». Le nom le plus proche est « solve »."),
        ("Solve a --secnds=3", "“--secnds”. The nearest is “--seconds”"),
        ("--prot 3", "“--prot”. The nearest is “--port”"),
        ("check my file.toml", "“file.toml” is one argument too many"),
    ],
)
def test_a_misspelt_command_or_option_is_named(typed, said, capsys):
    assert main(typed.split()) == 2
    assert said in capsys.readouterr().err


def test_seconds_may_have_a_decimal_comma(run):
    assert json.loads(run("solve", WIN_IN_ONE, "--json", "--seconds", "30,5")[1])["status"] == "optimal"


def test_french_keeps_its_spaces_in_a_windows_code_page(tmp_path, monkeypatch):
    (tmp_path / "big.toml").write_text("#" * 1_000_001)
    monkeypatch.setattr("sys.stderr", stream := io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True))
    assert main(["check", str(tmp_path / "big.toml"), "--lang", "fr"]) == 2
    assert "dépasse la limite de 1 000 000 octets" in stream.buffer.getvalue().decode("cp1252")
