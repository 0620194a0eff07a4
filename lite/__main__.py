"""Builds the static site: JupyterLite with the tutor, its notebooks, and a first page that needs no code to be run."""

import argparse
import json
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from lite.pyodide import ROOT, BuildError, assemble

_MARK = ".tabletop-tutor-site"  # in a folder that a later build may replace
_EXTENSIONS = ("@jupyterlite/pyodide-kernel-extension", "@jupyter-widgets/jupyterlab-manager", "anywidget")
_NEED_FULL_INSTALL = ("class-cp-sat.ipynb", "class-tournament.ipynb")


def build(out: Path, *, with_chests: bool) -> None:
    if out.exists() and not (out / _MARK).exists() and any(out.iterdir()):
        raise BuildError(f"{out} holds other files. Name a new or an empty folder.")
    with TemporaryDirectory() as temporary:
        source, site = Path(temporary, "source"), Path(temporary, "site")
        _write_settings(source, assemble(source / "static" / "pyodide", with_shapely=with_chests))
        _copy_notebooks(source / "files")
        command = [sys.executable, "-m", "jupyterlite_core", "build", f"--output-dir={site / 'jupyter'}"]
        run = subprocess.run(command, cwd=source, capture_output=True, text=True, check=False)
        if run.returncode:
            raise BuildError(f"JupyterLite could not be built:\n{run.stdout[-2000:]}{run.stderr[-2000:]}")
        _restyle_console(site / "jupyter" / "repl" / "index.html")
        shutil.copy(ROOT / "lite" / "index.html", site)
        (site / _MARK).touch()
        shutil.rmtree(out, ignore_errors=True)
        shutil.copytree(site, out, dirs_exist_ok=True)


def _write_settings(source: Path, packages: list[str]) -> None:
    installed = Path(sys.prefix, "share", "jupyter", "labextensions")
    for_build = {
        "apps": ["lab", "repl"],
        "no_sourcemaps": True,
        "ignore_sys_prefix": True,
        "federated_extensions": [str(installed / name) for name in _EXTENSIONS],
    }
    kernel = {"loadPyodideOptions": {"packages": packages}}
    for_page = {
        "appName": "Tabletop Tutor",
        "litePluginSettings": {"@jupyterlite/pyodide-kernel-extension:kernel": kernel},
    }
    (source / "jupyter_lite_config.json").write_text(json.dumps({"LiteBuildConfig": for_build}))
    (source / "jupyter-lite.json").write_text(
        json.dumps({"jupyter-lite-schema-version": 0, "jupyter-config-data": for_page})
    )


def _restyle_console(page: Path) -> None:
    style = (ROOT / "lite" / "console.css").read_text(encoding="utf-8")
    text = page.read_text(encoding="utf-8").replace("<title>REPLite<", "<title>Tabletop Tutor<")
    page.write_text(text.replace("</head>", f"<style>{style}</style></head>"), encoding="utf-8")


def _copy_notebooks(folder: Path) -> None:
    """JupyterLite's kernel has another name than a server's."""
    folder.mkdir()
    for path in (ROOT / "notebooks").glob("*.ipynb"):
        if path.name not in _NEED_FULL_INSTALL:
            notebook = json.loads(path.read_bytes())
            notebook["metadata"]["kernelspec"] |= {"name": "python", "display_name": "Python (Pyodide)"}
            (folder / path.name).write_text(json.dumps(notebook), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser("python3 run.py site", description=__doc__)
    parser.add_argument("out", nargs="?", type=Path, default=Path("_site"), help="the folder to write (_site)")
    parser.add_argument("--without-chests", action="store_true", help="fetch nothing from Pyodide's own servers")
    chosen = parser.parse_args()
    try:
        build(chosen.out, with_chests=not chosen.without_chests)
    except (BuildError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(str(error))
    print(f"The site is in {chosen.out}. To try it: python3 -m http.server --bind 127.0.0.1 --directory {chosen.out}")


if __name__ == "__main__":
    main()
