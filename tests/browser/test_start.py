"""The start notebook, as a new user meets it."""

import pytest
from playwright.sync_api import expect

import tutor
from tests.browser.layout import layout_faults
from tutor.cli import launch


def fresh_start_notebook(lab):
    name = lab.write("")
    (lab.server.folder / name).write_bytes((launch.shipped_notebooks() / launch.START).read_bytes())
    lab.open(name)


def test_one_shift_enter_shows_the_home_screen_and_a_reload_brings_it_back(lab):
    fresh_start_notebook(lab)
    expect(lab.page.locator(".jp-OutputArea img")).to_be_in_viewport()
    lab.page.keyboard.press("Shift+Enter")
    screen = lab.screen()
    expect(screen.root).to_be_in_viewport(ratio=0.99)
    assert layout_faults(screen) == []
    with screen.redrawn():
        screen.root.get_by_role("group", name="The mammoth lab").get_by_role("button", name="Play").click()
    screen.push("Start")
    screen.click("end")
    lab.wait_until_saved()
    lab.page.reload()
    expect(lab.screen().root.get_by_role("heading", level=2)).to_contain_text("Turn 2")
    expect(lab.screen().root).to_be_in_viewport(ratio=0.99)
    assert layout_faults(lab.screen()) == []
    lab.screen().push("Home")
    expect(lab.screen().root.locator(".tt-continue")).to_contain_text("The mammoth lab")


@pytest.mark.full
def test_the_language_is_the_browsers_and_then_the_one_that_was_chosen(open_lab):
    lab = open_lab(locale="fr-FR")
    lab.notebook("import tutor\ntutor.home()")
    expect(lab.screen().root).to_have_attribute("lang", "fr")
    lab.screen().push("English")
    expect(lab.show("tutor.home()").root).to_have_attribute("lang", "en")
    expect(lab.show("tutor.home(lang='fr')").root).to_have_attribute("lang", "fr")


@pytest.mark.full
def test_a_saved_notebook_shows_a_still_picture_before_it_is_run(lab):
    lab.open("mammoth.ipynb")
    first_line = repr(tutor.play("mammoth", seed=7)).splitlines()[0]
    picture = lab.page.locator(f'img[alt^="{first_line}"]').first
    expect(picture).to_be_visible()
    assert picture.evaluate("image => image.naturalWidth") > 900
