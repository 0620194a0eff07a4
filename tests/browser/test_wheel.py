"""The wheel, installed with its dependencies in an empty environment outside the checkout."""

import json
import os
import subprocess
import sys
import venv
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.lab import Lab, running_server
from tests.positions import FILES

ROOT = Path(__file__).parents[2]


def test_it_solves_a_position_and_shows_the_board(tmp_path, browser):
    env = {name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "VIRTUAL_ENV")}

    def run(*command):
        return subprocess.run(command, cwd=tmp_path, env=env, check=True, stdout=subprocess.PIPE, text=True).stdout

    run(sys.executable, "-m", "build", "--outdir", tmp_path, ROOT)
    venv.create(tmp_path / "env", with_pip=True)
    scripts = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    run(scripts / "python", "-m", "pip", "install", "--quiet", "--no-compile", *tmp_path.glob("*.whl"))
    assert str(tmp_path) in run(scripts / "python", "-c", "import tutor; print(tutor.__file__)")
    answer = run(scripts / "tabletop-tutor", "solve", FILES / "mammoth-position-v1.toml", "--json")
    assert json.loads(answer)["status"] == "optimal"
    with running_server(tmp_path, [scripts / "tabletop-tutor"], env) as server:
        lab = Lab(server, browser)
        lab.open("start.ipynb")
        lab.run(1).get_by_role("button", name="Play the mammoth lab").click()
        table = lab.table()
        table.click("end")
        expect(table.text).to_contain_text("turn 2 of 18")
        lab.close()
