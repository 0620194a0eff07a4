"""Colab's versions, in the classic Notebook, with a stand-in for what Colab does differently."""

import subprocess
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser import journey
from tests.browser.lab import ScreenPage
from tests.browser.servers import ROOT, free_port, install, new_environment, private_folders, serving, window

pytestmark = pytest.mark.full

PINS = Path(__file__).with_name("colab.txt")
STAND_IN = """
import sys, threading, types
from ipykernel.comm import Comm

sys.modules["google.colab"] = types.SimpleNamespace()
sys.modules["google.colab.output"] = types.SimpleNamespace(
    enable_custom_widget_manager=lambda: None, _widgets=types.SimpleNamespace(_installed_url="manager.js")
)
dropped, send = [], Comm.send
Comm.send = lambda *args, **kwargs: (
    send(*args, **kwargs) if threading.current_thread() is threading.main_thread() else dropped.append(args)
)
"""
REPORT = "print('dropped:', len(dropped), 'exact:', tutor.play('mammoth', seed=7).solve().engine)"


def test_one_install_and_one_cell_are_enough(browser, tmp_path):
    python = new_environment(tmp_path / "env", "-r", PINS)
    install(python, ROOT)
    frozen = subprocess.check_output([python, "-m", "pip", "freeze"], text=True).replace("_", "-").split()
    pins = [line for line in PINS.read_text().splitlines() if not line.startswith("#")]
    assert [pin for pin in pins if pin not in frozen] == ["protobuf==5.29.6"]  # the manual says what to do about it

    cells = [nbformat.v4.new_code_cell(code) for code in (f"{STAND_IN}import tutor\ntutor.home()", REPORT)]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), tmp_path / "colab.ipynb")
    port = free_port()
    command = [python, "-m", "notebook", "--ip=127.0.0.1", f"--port={port}", "--no-browser", "--allow-root"]
    env = private_folders(tmp_path) | {"JUPYTER_TOKEN": "secret", "PYTHONPATH": ""}
    with serving(command, port, tmp_path, env), window(browser) as page:
        page.goto(f"http://127.0.0.1:{port}/notebooks/colab.ipynb?token=secret")
        page.wait_for_function("window.Jupyter?.notebook?.kernel?.info_reply?.status")
        page.wait_for_function("Jupyter.notebook.kernel.widget_manager")
        page.evaluate("Jupyter.notebook.execute_cells([0])")
        screen = ScreenPage(page.locator(".tabletop-tutor"))
        journey.main_journey(screen)
        screen.push("My progress")
        assert journey.downloaded(screen, "Download my progress")["exercises"]

        screen.root.press("x")  # the Notebook's key for cutting a cell
        assert "manager.js" in str(page.evaluate("Jupyter.notebook.get_cell(0).output_area.outputs[0].metadata"))
        page.evaluate("Jupyter.notebook.execute_cells([1])")
        expect(page.locator(".output_stdout")).to_contain_text("dropped: 0 exact: cp-sat")
