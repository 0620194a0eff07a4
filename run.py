"""Sets up an environment of our own in .venv, then opens the tutor, runs the tests or builds the static site.

python run.py [arguments for tabletop-tutor]
python run.py test [--full] [arguments for pytest]
python run.py site [folder] [--without-chests]

This file keeps to the syntax of Python 3.6, so that an old Python gets as far as the message about versions.
"""

import csv
import hashlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
HOME = ROOT / ".venv"
PYTHON = HOME / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
VERSIONS = ("3.11", "3.12", "3.13", "3.14")  # OR-Tools has no wheel for a later one
VERSION = ".".join(map(str, sys.version_info[:2]))
HEADLESS = "chromium-headless-shell"  # lighter than the whole browser
BROWSERS = (HEADLESS, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")

# In English and French. The tutor's own translations cannot be read before it is installed.
TEXTS = {
    "version": (
        "Tabletop Tutor needs Python {0} or {1}, and this is Python {2}.\n"
        "Install one of those, and run for example: python{1} run.py",
        "Tabletop Tutor demande Python {0} ou {1}, et non Python {2}.\n"
        "Installez l’une de ces versions, puis lancez par exemple : python{1} run.py",
    ),
    "rebuilding": (
        ".venv is damaged, was moved, or belongs to another Python. Making a new one.",
        "Le dossier .venv est abîmé, a été déplacé ou vient d’un autre Python. Il va être recréé.",
    ),
    "installing": (
        "Installing into .venv; the first time takes a few minutes.",
        "Installation dans .venv ; la première fois, cela prend quelques minutes.",
    ),
    "failed": (
        "Set-up failed: {0}\nOnce that is put right, run the same command again.",
        "L’installation a échoué : {0}\nUne fois le problème réglé, relancez la même commande.",
    ),
}


def text(name: str, *facts: object) -> str:
    is_french = re.search(r"--lang[ =]fr", " ".join(sys.argv), re.IGNORECASE)
    return TEXTS[name][1 if is_french else 0].format(*facts)


def packages() -> "list[Path]":
    """The folder that describes each package in .venv."""
    return [*HOME.glob("lib/python*/site-packages/*.dist-info"), *HOME.glob("Lib/site-packages/*.dist-info")]


def has_all_its_files(package: Path) -> bool:
    rows = csv.reader((package / "RECORD").read_text(encoding="utf-8").splitlines())
    names = (row[0] for row in rows if row and not row[0].endswith(".pyc"))
    return all((package.parent / name).exists() for name in names)


def is_sound() -> bool:
    """Whether .venv was made here by this version of Python, still runs, and has lost no file. Pip mends the rest."""
    probe = [str(PYTHON), "-I", "-c", "import pip, sys; print(*sys.version_info[:2], sep='.')"]
    try:
        # That file holds the command that made the environment. The scripts of a moved one point to its old place.
        return (
            f" {HOME}\n" in (HOME / "pyvenv.cfg").read_text(encoding="utf-8")
            and subprocess.check_output(probe, stderr=subprocess.DEVNULL, text=True).strip() == VERSION
            and all(map(has_all_its_files, packages()))
        )
    except (OSError, ValueError, csv.Error, subprocess.CalledProcessError):
        return False


def make_environment() -> None:
    if os.path.lexists(HOME):
        print(text("rebuilding"), flush=True)
    if HOME.is_symlink() or HOME.is_file():
        HOME.unlink()  # what a link points to is not ours to clear
    # Not sys.executable, which may be inside .venv. And not venv.create, whose copy of uv's Python does not run.
    subprocess.run([vars(sys)["_base_executable"], "-m", "venv", "--clear", str(HOME)], check=True)


def install(extras: str) -> None:
    """Install the project, unless this was done since pyproject.toml last changed and no package has gone since."""
    if not is_sound():
        make_environment()
    stamp = HOME / f"installed{extras}"
    digest = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    recorded = set(stamp.read_text(errors="replace").split()) if stamp.exists() else set()
    if digest not in recorded or recorded - {digest, *(package.name for package in packages())}:
        print(text("installing"), flush=True)
        stamp.write_text("")  # so that an install which is cut short is taken up again
        pip = [str(PYTHON), "-m", "pip", "install", "-qq", "--disable-pip-version-check"]  # errors only
        subprocess.run([*pip, "--editable", f".{extras}"], cwd=ROOT, check=True)
        stamp.write_text("\n".join([digest, *(package.name for package in packages())]))


def find_chromium() -> "str | None":
    """The Chromium that CHROMIUM names, or one on the PATH. With none, the tests use Playwright's own."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)


def find_firefox() -> "str | None":
    return os.environ.get("FIREFOX") or shutil.which("firefox-esr") or shutil.which("firefox")


def install_from_debian(package: str) -> None:
    """Only where that needs no password."""
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        subprocess.run(["apt-get", "install", "-y", "-qq", "--no-install-recommends", package], check=False)


def install_chromium() -> None:
    if not find_chromium():
        install_from_debian(HEADLESS)
    if not find_chromium():
        subprocess.run([PYTHON, "-m", "playwright", "install", "chromium"], check=True)


def main(arguments: "list[str]") -> int:
    if arguments[:1] == ["test"]:
        install("[test]")
        install_chromium()
        if "--full" in arguments and not find_firefox():
            install_from_debian("firefox-esr")
        return subprocess.run(
            [PYTHON, "-m", "pytest", "-n", "2", "--dist", "worksteal", *arguments[1:]], cwd=ROOT, check=False
        ).returncode
    if arguments[:1] == ["site"]:
        install("[site]")
        paths = {**os.environ, "PYTHONPATH": str(ROOT)}
        return subprocess.run([PYTHON, "-m", "lite", *arguments[1:]], env=paths, check=False).returncode
    install("")
    with subprocess.Popen([PYTHON, "-m", "tutor", *arguments]) as tutor:
        while True:
            try:
                return tutor.wait()
            except KeyboardInterrupt:
                continue  # JupyterLab gets the same Ctrl-C, and takes a moment to stop its kernels.


if __name__ == "__main__":
    if VERSION not in VERSIONS:
        sys.exit(text("version", ", ".join(VERSIONS[:-1]), VERSIONS[-1], VERSION))
    try:
        sys.exit(main(sys.argv[1:]))
    except subprocess.CalledProcessError as error:
        sys.exit(text("failed", " ".join(map(str, error.cmd))))
    except OSError as error:
        sys.exit(text("failed", error))
    except KeyboardInterrupt:
        sys.exit(130)
