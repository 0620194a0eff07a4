import io
import json
import os
import re
import signal
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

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
        ("reach a", "also needs PAWN and STEPS.\nusage: tabletop-tutor reach"),
        ("reach a --lang fr", "demande aussi PION et PAS."),
        ("--lang fr solve a --seconds", "Il manque une valeur après --seconds."),
        ("--lang fr solve a --json=1", "--json ne prend pas de valeur."),
        ("--lang fr mine manor a --count six", "entier"),
        ("--lang fr --port 1 slove", "n’est pas une commande"),
        ("--lang fr --port 70000", "de 0 à 65535, et non 70000"),
        ("--lang", "--lang needs a value"),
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


@pytest.mark.parametrize("command", ["", "solve", "hint", "check", "reach", "mine", "prove", "pack", "results"])
def test_help_is_all_in_french(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([*command.split(), "--help", "--lang", "fr"])
    shown = capsys.readouterr().out
    assert re.match(rf"utilisation\s: tabletop-tutor {command}", shown)
    assert re.findall(r"\b(?:usage|positional|show|the|FILE|OUT|DIR|PACK|GAME|PAWN)\b|\w:", shown) == []


@pytest.mark.full
def test_the_launcher_prints_only_what_a_person_needs_and_stops_at_one_interrupt(tmp_path):
    private = {f"JUPYTER_{name}_DIR": str(tmp_path / name) for name in ("CONFIG", "DATA", "RUNTIME")}
    command = [sys.executable, "-m", "tutor", "--no-browser", "--port", "0", "--dir", tmp_path / "notebooks"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, env=os.environ | private, **pipes) as server:
        try:
            lines = [server.stdout.readline().strip() for _ in range(4)]
            assert [line[:8] for line in lines] == ["Starting", "The tuto", "http://1", "Leave th"], lines
            with build_opener(ProxyHandler({})).open(lines[2]) as page:
                assert page.url == lines[2]  # and not the page that asks for a token
            server.send_signal(signal.SIGINT)
            assert (server.communicate(timeout=60)[0], server.returncode) == ("", 0)
        finally:
            server.kill()
