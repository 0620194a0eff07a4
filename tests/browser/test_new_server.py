"""As on Binder: the server goes with its disk, and the same address is later served by a new one."""

import pytest
from playwright.sync_api import expect

import tutor
from tests.browser import audit, journey
from tests.browser.layout import layout_faults
from tests.browser.servers import free_port, window
from tests.browser.voila import running_voila, screen_at, visiting
from tests.support.positions import TWO_TURNS

pytestmark = pytest.mark.full

STORED = "localStorage.getItem('tabletop-tutor')"


def test_progress_and_a_game_outlast_their_server_until_the_user_is_forgotten(browser, tmp_path_factory):
    port = free_port()
    with window(browser) as page:
        with running_voila(tmp_path_factory.mktemp("first"), port=port) as url:
            screen = screen_at(page, url)
            journey.do_an_exercise(screen)
            screen.inside("The mammoth lab", "Play").click()
            screen.push("Start")
            screen.click("end")
            page.wait_for_function(f"{STORED}?.includes('games/')")

        screen.part("end").click()
        expect(screen.root.get_by_role("alert")).to_contain_text("not answering", timeout=5000)
        assert journey.downloaded(screen, "Download my progress")["exercises"] == {tutor.lessons()[0]: [1]}
        assert tutor.load(journey.downloaded(screen, "Download the game")).position()["turn"] == 2

        home = tmp_path_factory.mktemp("second")
        with running_voila(home, port=port) as url:
            screen = screen_at(page, f"{url}&lesson={tutor.lessons()[0]}")
            expect(screen.title).to_contain_text("2 of 4")
            screen.push("Lessons", "Home")
            screen.root.get_by_role("button", name="Continue").click()
            expect(screen.title).to_contain_text("Turn 2")

            screen.push("Home", "My progress", "Forget me")
            assert layout_faults(screen) + audit.axe_faults(page) == []
            screen.push("Erase it all")
            page.wait_for_function(f"{STORED} === null")
            assert list((home / "progress").rglob("*.json")) == []
            screen = screen_at(page, url)
            expect(screen.root).to_contain_text("Learn a game by playing it")


def test_the_user_is_told_when_the_browser_cannot_keep_the_copy(lab):
    lab.notebook("import tutor\ntutor.home()")
    lab.page.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException('full') } }")
    journey.do_an_exercise(screen := lab.screen())
    lab.page.wait_for_timeout(2000)  # the copy is made after a pause
    screen.push("My progress")
    expect(screen.root).to_contain_text("kept only where the tutor runs")


def test_a_link_opens_a_puzzle_or_a_position_in_its_language(browser, tmp_path):
    puzzle = tutor.puzzle(tutor.puzzles("manor")[0], lang="fr")
    with running_voila(tmp_path) as url, visiting(browser, f"{url}&lang=fr&puzzle={puzzle.id}") as screen:
        expect(screen.title).to_contain_text("niveau")
        screen = screen_at(screen.root.page, f"{url}&position={tutor.load(TWO_TURNS).code()}")
        expect(screen.part("pawn:doctor")).to_be_visible()


def test_a_link_to_jupyterlab_opens_its_lesson_once_the_cell_is_run(lab):
    lab.page.goto(f"{lab.server.url}/lab/tree/start.ipynb?token={lab.server.token}&lesson={tutor.lessons()[1]}")
    lab.wait_for_kernel()
    lab.run(0)
    expect(lab.screen().title).to_contain_text(tutor.lesson(tutor.lessons()[1]).title)
