import re

import pytest
from playwright.sync_api import expect

from tests.browser.keyboard import Keyboard
from tests.support.positions import LONG_SEARCH

pytestmark = pytest.mark.full

SEED_7 = 'import tutor\ngame = tutor.play("mammoth", seed=7)\ngame'
OPEN_WIDGETS = "import ipywidgets\nprint('open:', len(ipywidgets.widgets.widget._instances))"


def on_kernel(lab, call):
    lab.page.evaluate(f"async () => {{ await jupyterapp.shell.currentWidget.sessionContext.{call} }}")


def test_a_game_survives_a_reload_and_then_a_restart(lab):
    lab.notebook(SEED_7, "import tutor\ntutor.resume()")
    screen = lab.screen()
    screen.part("end").dblclick()
    expect(screen.text).to_contain_text("turn 2 of 18")
    lab.command("docmanager:save")
    lab.page.reload()
    screen = lab.screen()
    expect(screen.text).to_contain_text("turn 2 of 18")
    screen.click("end")
    expect(screen.text).to_contain_text("turn 3 of 18")
    position = screen.text.text_content()

    keys = Keyboard(lab.page)
    on_kernel(lab, "restartKernel()")
    keys.hears("Run this cell again")
    lab.run(0)
    expect(screen.text).to_contain_text("turn 1 of 18")
    screen.button("Resume the last game").click()
    expect(screen.text).to_have_text(position)
    lab.run(1)
    expect(lab.screen(1).text).to_have_text(position)
    screen.button("Undo").dblclick()
    expect(screen.text).to_contain_text("turn 1 of 18")


def test_an_interrupt_stops_the_search_of_a_button_and_of_a_cell(lab):
    lab.notebook(f"import tutor\ngame = tutor.load({LONG_SEARCH})\ngame", "print('begun')\ngame.solve(600)")
    screen = lab.screen()
    screen.button("Solve").click()
    screen.button("Show the plan").click()
    expect(screen.notice).to_contain_text("Still searching")
    on_kernel(lab, "session.kernel.interrupt()")
    expect(screen.notice).to_contain_text("The search was stopped")
    screen.button("Back to the game").click()

    lab.page.evaluate("""() => {
        jupyterapp.shell.currentWidget.content.activeCellIndex = 1;
        void jupyterapp.commands.execute("notebook:run-cell");
    }""")
    output = lab.page.locator(".jp-Cell").nth(1).locator(".jp-OutputArea")
    expect(output).to_contain_text("begun")
    on_kernel(lab, "session.kernel.interrupt()")
    expect(output).to_contain_text("KeyboardInterrupt")
    screen.click("end")
    expect(screen.text).to_contain_text("turn 2 of 60")


def test_running_a_cell_again_frees_the_board_that_it_showed(lab):
    def open_widgets():
        output = lab.run(1)
        expect(output).to_contain_text("open:")
        return int(re.search(r"open: (\d+)", output.inner_text())[1])

    lab.notebook(SEED_7, OPEN_WIDGETS, "game")
    one_board = open_widgets()
    for _ in range(2):
        lab.run(0)
    assert open_widgets() == one_board
    lab.run(2)
    lab.run(0)
    assert open_widgets() == 2 * one_board
    lab.screen(1).click("end")
