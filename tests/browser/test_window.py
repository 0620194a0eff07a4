"""Every screen fits the window, with the tutor's answer in view: on a laptop and a phone, and in each host."""

import pytest
from playwright.sync_api import expect

from tests.browser import audit, gallery
from tests.browser.lab import PHONE, news_setting
from tests.browser.layout import layout_faults
from tests.browser.voila import ROOT
from tests.support.positions import THROUGH_A_PASSAGE

PAPERS = {"Light": "rgb(251, 250, 247)", "Dark": "rgb(23, 27, 33)"}
IMPORT_GALLERY = f"import sys\nsys.path.append({str(ROOT)!r})\nfrom tests.browser import gallery\n"
SEED_7 = 'import tutor\ntutor.play("mammoth", seed=7)'


def scene(name, lang):
    return f"{IMPORT_GALLERY}gallery.show({name!r}, {lang!r})"


def faults_in(lab, names, lang, check, host="lab"):
    lab.notebook("", host=host)
    found = {name: check(lab.show(scene(name, lang))) for name in names}
    return {name: faults for name, faults in found.items() if faults}


def all_faults(screen):
    return layout_faults(screen) + audit.axe_faults(screen.root.page) + audit.faint_texts(screen)


@pytest.mark.full
@pytest.mark.parametrize(("device", "lang"), [({}, "en"), (PHONE, "fr")], ids=["laptop", "phone"])
def test_every_screen_fits_and_passes_axe(open_lab, device, lang):
    assert faults_in(open_lab(**device), gallery.SCENES, lang, all_faults) == {}


@pytest.mark.full
def test_every_screen_fits_and_passes_axe_in_french_and_in_the_dark(lab):
    lab.notebook(SEED_7)
    lab.command("apputils:change-theme", theme="JupyterLab Dark")
    try:
        expect(lab.screen().root).to_have_css("background-color", PAPERS["Dark"])
        assert faults_in(lab, gallery.SCENES, "fr", all_faults) == {}
    finally:  # the server keeps the theme, for the other tests too
        lab.command("apputils:change-theme", theme="JupyterLab Light")
        expect(lab.screen().root).to_have_css("background-color", PAPERS["Light"])


@pytest.mark.full
@pytest.mark.parametrize("device", [{}, PHONE], ids=["laptop", "phone"])
def test_notebook_7_and_voila(open_lab, device):
    lab = open_lab(**device)
    assert faults_in(lab, ("home", "manor hint", "chests lesson", "review"), "fr", layout_faults, "notebook") == {}
    assert lab.page.evaluate("jupyterapp.name") == "Jupyter Notebook"
    url, token, _ = lab.server
    for name in ("home", "mammoth plan", "manor lesson"):
        lab.page.goto(f"{url}/voila/render/{lab.write(scene(name, 'fr'))}?token={token}&theme=dark")
        expect(lab.screen().root).to_have_css("background-color", PAPERS["Dark"])
        assert all_faults(lab.screen()) == []


@pytest.mark.full
def test_nothing_moves_while_the_tutor_answers(lab):
    lab.notebook(SEED_7)
    screen, places = lab.screen(), set()

    def check():
        assert layout_faults(screen) == []
        places.add(str([part.bounding_box() for part in (screen.root, screen.board, screen.button("Undo"))]))

    check()
    screen.click("room:2")
    expect(screen.card("refusal")).to_contain_text("Room 2 is not next to room 5")
    check()
    screen.push("Hint")
    expect(screen.card("hint")).to_be_visible()
    check()
    screen.click("end")
    screen.push("Share")
    assert layout_faults(screen) == []
    screen.push("Close", "New game…")
    screen.sheet.get_by_text("More options").click()
    screen.sheet.get_by_label("Turns").fill("0")
    screen.push("Start")
    expect(screen.sheet.get_by_role("alert")).to_be_in_viewport(ratio=1)
    screen.push("Close")
    check()
    assert len(places) == 1


def test_on_a_phone_the_manor_zooms_and_a_move_takes_a_second_tap(phone):
    phone.notebook(f"import tutor\ntutor.load({THROUGH_A_PASSAGE}, players=['human', 'easy'])")
    screen, touch = phone.screen(), phone.context.new_cdp_session(phone.page)
    assert layout_faults(screen) == []
    screen.button("Show the whole board").tap()
    screen.part("pawn:maid").tap()  # which only zooms in there, since it is too small to be sure of
    expect(screen.part("pawn:maid")).to_have_attribute("aria-pressed", "false")
    phone.page.wait_for_timeout(600)  # or the next tap would be half of a double tap
    screen.tap("pawn:maid")
    lit = screen.board.locator('[data-key^="square:"][data-legal]')
    box = screen.board.bounding_box()
    seen = """squares => squares.find((square) => {
        const { x, y } = square.getBoundingClientRect();
        return square.contains(document.elementFromPoint(x + 16, y + 16));
    }).dataset.key"""
    square, version = lit.evaluate_all(seen), screen.root.get_attribute("data-version")
    screen.part(square).tap()
    expect(screen.prompt).to_contain_text("Tap again to confirm")
    assert screen.root.get_attribute("data-version") == version
    with screen.redrawn():
        screen.part(square).tap()
    expect(screen.button("Undo")).to_be_enabled()
    assert layout_faults(screen) == []

    def fingers(kind, *offsets):
        points = [{"x": box["x"] + 150 + dx, "y": box["y"] + 100} for dx in offsets]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    before = screen.part(square).bounding_box()["width"]
    fingers("touchStart", -30, 30)
    for apart in (40, 50, 60):
        fingers("touchMove", -apart, apart)
    fingers("touchEnd")
    assert screen.part(square).bounding_box()["width"] > 1.5 * before


@pytest.mark.full
def test_the_board_grows_in_a_big_window_and_in_full_screen(open_lab):
    def board_height(lab):
        return lab.screen().board.locator(".mm-snow").bounding_box()["height"]

    laptop, big = open_lab(), open_lab(viewport={"width": 1920, "height": 1080})
    for lab in (laptop, big):
        lab.notebook(SEED_7)
        assert layout_faults(lab.screen()) == []
    usual = board_height(laptop)
    assert board_height(big) > 1.3 * usual
    laptop.screen().button("Full screen").click()
    laptop.page.wait_for_function("document.fullscreenElement")
    assert layout_faults(laptop.screen()) == []
    assert board_height(laptop) > 1.2 * usual


@pytest.mark.full
def test_jupyterlab_is_told_not_to_ask_about_news_and_the_users_settings_stay_empty(server):
    assert news_setting(server.url, server.token) == ("false", {})
