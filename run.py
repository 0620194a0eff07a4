"""Sets up an environment of our own in .venv, then opens the tutor or runs the tests.

python run.py [arguments for tabletop-tutor]
python run.py test [--full] [arguments for pytest]
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
HOME = ROOT / ".venv"
PYTHON = HOME / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
HEADLESS = "chromium-headless-shell"  # lighter than the whole browser
BROWSERS = (HEADLESS, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def install(extras: str) -> None:
    """Install the project, unless this was done since pyproject.toml last changed."""
    if not PYTHON.exists():
        venv.create(HOME, with_pip=True)
    stamp = HOME / f"installed{extras}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if not stamp.exists() or stamp.read_text() != wanted:
        print("Installing into .venv; the first time takes a few minutes.", flush=True)
        pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*pip, "--editable", f".{extras}"], cwd=ROOT, check=True)
        stamp.write_text(wanted)


def find_chromium() -> str | None:
    """The Chromium that CHROMIUM names, or one on the PATH. With none, the tests use Playwright's own."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)


def install_chromium() -> None:
    if find_chromium():
        return
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        subprocess.run(["apt-get", "install", "-y", "-qq", "--no-install-recommends", HEADLESS], check=False)
    if not find_chromium():
        subprocess.run([PYTHON, "-m", "playwright", "install", "chromium"], check=True)


def main(arguments: list[str]) -> int:
    if arguments[:1] == ["test"]:
        install("[test]")
        install_chromium()
        return subprocess.run(
            [PYTHON, "-m", "pytest", "-n", "2", "--dist", "worksteal", *arguments[1:]], cwd=ROOT, check=False
        ).returncode
    install("")
    with subprocess.Popen([PYTHON, "-m", "tutor", *arguments]) as tutor:
        while True:
            try:
                return tutor.wait()
            except KeyboardInterrupt:
                continue  # JupyterLab gets the same Ctrl-C, and asks before it stops.


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Tabletop Tutor needs Python 3.11 or later.")
    try:
        sys.exit(main(sys.argv[1:]))
    except subprocess.CalledProcessError as error:
        sys.exit(f"Set-up failed at: {' '.join(map(str, error.cmd))}")
