import re

import pytest
from playwright.sync_api import expect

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
    expect(screen.title).to_contain_text("Turn 2")
    lab.wait_until_saved()
    lab.page.reload()
    screen = lab.screen()
    expect(screen.title).to_contain_text("Turn 2")
    screen.click("end")
    expect(screen.title).to_contain_text("Turn 3")

    on_kernel(lab, "restartKernel()")
    screen.part("end").click()
    expect(screen.root.get_by_role("alert")).to_contain_text("Run the cell again")
    lab.run(0)
    expect(screen.title).to_contain_text("Turn 1")
    screen.push("Home")
    screen.root.get_by_role("button", name="Continue").click()
    expect(screen.title).to_contain_text("Turn 3")
    lab.run(1)
    expect(lab.screen(1).title).to_contain_text("Turn 3")
    screen.button("Undo").dblclick()
    expect(screen.title).to_contain_text("Turn 1")


def test_an_interrupt_stops_the_search_of_a_button_and_of_a_cell(lab):
    lab.notebook(f"import tutor\ngame = tutor.load({LONG_SEARCH})\ngame", "print('begun')\ngame.solve(600)")
    screen = lab.screen()
    screen.button("Solve").click()
    screen.button("Show the plan").click()
    expect(screen.answer).to_contain_text("Still searching")
    on_kernel(lab, "session.kernel.interrupt()")
    expect(screen.answer).to_contain_text("The search was stopped")

    lab.page.evaluate("""() => {
        jupyterapp.shell.currentWidget.content.activeCellIndex = 1;
        void jupyterapp.commands.execute("notebook:run-cell");
    }""")
    output = lab.page.locator(".jp-Cell").nth(1).locator(".jp-OutputArea")
    expect(output).to_contain_text("begun")
    on_kernel(lab, "session.kernel.interrupt()")
    expect(output).to_contain_text("KeyboardInterrupt")
    screen.click("end")
    expect(screen.title).to_contain_text("Turn 2")


def test_running_a_cell_again_frees_the_board_that_it_showed(lab):
    def open_widgets():
        output = lab.run(1)
        expect(output).to_contain_text("open:")
        return int(re.search(r"open: (\d+)", output.inner_text())[1])

    lab.notebook(SEED_7, OPEN_WIDGETS, "game")
    one_board = open_widgets()
    assert one_board < 20
    for _ in range(2):
        lab.run(0)
    assert open_widgets() == one_board
    lab.run(2)
    lab.run(0)
    assert open_widgets() == 2 * one_board
    lab.screen(1).click("end")


def test_two_kernels_share_a_page_and_each_keeps_its_colours(lab):
    lab.notebook(SEED_7)
    first = lab.screen()
    snow = first.board.locator(".mm-snow").evaluate("snow => getComputedStyle(snow).fill")
    lab.command(
        "docmanager:open", path=lab.write('import tutor\ntutor.play("chests", seed=7)'), options={"mode": "split-right"}
    )
    lab.page.wait_for_function("""[...jupyterapp.shell.widgets("main")]
        .filter((notebook) => notebook.sessionContext?.session?.kernel?.status === "idle").length === 2""")
    lab.command("notebook:run-cell")
    second = lab.screen(1)
    expect(second.board.locator(".ch-grass")).not_to_have_css("fill", "rgb(29, 39, 51)")
    expect(first.board.locator(".mm-snow")).to_have_css("fill", snow)
    first.click("end")
    expect(first.title).to_contain_text("Turn 2")
    second.push("Hint")
    expect(second.card("hint")).to_be_in_viewport()
