"""The wheel, and then a git address, installed in an empty environment outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.lab import Lab, running_server
from tests.support.positions import FILES

pytestmark = pytest.mark.full

ROOT = Path(__file__).parents[2]


def test_an_install_opens_a_copy_of_the_notebooks_and_an_upgrade_keeps_its_edits(tmp_path, browser):
    env = {name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "VIRTUAL_ENV")}

    def run(*command, cwd=tmp_path):
        return subprocess.run(command, cwd=cwd, env=env, check=True, stdout=subprocess.PIPE, text=True).stdout

    def play(home):
        with running_server(home, [scripts / "tabletop-tutor"], env) as server:
            lab = Lab(server, browser)
            lab.open("start.ipynb")
            lab.run(0)
            screen = lab.screen()
            screen.inside("The mammoth lab", "Play").click()
            screen.push("Start")
            screen.click("end")
            expect(screen.title).to_contain_text("Turn 2")
            lab.close()

    run(sys.executable, "-m", "build", "--outdir", tmp_path, ROOT)
    venv.create(tmp_path / "env", with_pip=True)
    scripts = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    pip, (wheel,) = (scripts / "python", "-m", "pip"), tmp_path.glob("*.whl")
    run(*pip, "install", "--quiet", "--no-compile", wheel)
    package = Path(run(scripts / "python", "-c", "import tutor; print(tutor.__file__)").strip()).parent
    assert package.is_relative_to(tmp_path)
    answer = run(scripts / "tabletop-tutor", "solve", FILES / "mammoth-position-v1.toml", "--json")
    assert json.loads(answer)["status"] == "optimal"
    play(tmp_path)

    mine = tmp_path / "notebooks"
    (mine / "manor.ipynb").write_text(edited := (mine / "manor.ipynb").read_text("utf-8") + "\n\n", "utf-8")
    (mine / "chests.ipynb").unlink()
    run(*pip, "uninstall", "--quiet", "--yes", "tabletop-tutor")
    assert not (package / "__init__.py").exists()

    # A repository of the sources as they are now, committed or not.
    shutil.unpack_archive(*tmp_path.glob("*.tar.gz"), tmp_path / "unpacked")
    (repository,) = (tmp_path / "unpacked").iterdir()
    git = "git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "All"]):
        run(*git, *command, cwd=repository)
    run(*pip, "install", "--quiet", "--no-compile", f"git+{repository.as_uri()}")
    shipped = [name for name in zipfile.ZipFile(wheel).namelist() if name.startswith(("tutor/", "solvers/"))]
    assert [name for name in shipped if not (package.parent / name).is_file()] == []
    shutil.rmtree(tmp_path / "config")
    play(tmp_path)
    assert (mine / "manor.ipynb").read_text("utf-8") == edited
    assert (mine / "chests.ipynb").read_bytes() == (ROOT / "notebooks" / "chests.ipynb").read_bytes()
