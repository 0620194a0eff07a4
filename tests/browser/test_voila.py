import json

import pytest
from playwright.sync_api import expect

from tests.browser import audit
from tests.browser.following import follow_the_marks
from tests.browser.lab import LAPTOP, news_setting
from tests.browser.layout import layout_faults
from tests.browser.voila import MAIN_LINK, running_voila, visiting

pytestmark = pytest.mark.full


@pytest.fixture(scope="module")
def main_link(tmp_path_factory):
    with running_voila(tmp_path_factory.mktemp("voila")) as url:
        yield url


def test_from_the_main_link_to_a_lesson_and_puzzles_with_no_code_and_no_typing(browser, main_link):
    with visiting(browser, f"{main_link}&lang=fr") as screen:
        page = screen.root.page
        expect(page).to_have_title("Tabletop Tutor")
        assert "import tutor" not in page.locator("body").inner_text()
        screen.inside("Le labo des mammouths", "Apprendre").click()
        screen.push("Commencer")
        for n in range(1, 5):
            expect(screen.title).to_contain_text(f"{n} sur 4")
            follow_the_marks(screen, "Montrez-moi")
            screen.push("Suivant" if n < 4 else "Leçon suivante")
        expect(screen.title).to_contain_text("1 sur")
        screen.push("Leçons")
        for game in ("Le labo des mammouths", "Le manoir", "Les coffres"):
            screen.push("Accueil")
            screen.inside(game, "Problèmes").click()
            expect(screen.title).to_contain_text("niveau 1")
            follow_the_marks(screen, "Montrez-moi")
            expect(screen.answer).to_contain_text("votre classement baisse")
        screen.push("Accueil", "Mes progrès")
        expect(screen.root.get_by_role("group", name="Le labo des mammouths")).to_contain_text("1 leçon sur")
        expect(screen.root.get_by_role("group", name="Le manoir")).to_contain_text("683")
        assert layout_faults(screen) + audit.axe_faults(page) == []


def test_a_kernel_that_has_stopped_is_reported(browser, main_link):
    url, token = main_link.split(f"/{MAIN_LINK}?token=")
    with visiting(browser, main_link) as screen:
        # The server interrupts a kernel before it stops it. One that is still loading today's puzzle would report that.
        expect(screen.root.locator("[data-control=home-daily] small")).not_to_be_empty(timeout=60_000)
        requests, headers = screen.root.page.request, {"Authorization": f"token {token}"}
        for kernel in json.loads(requests.get(f"{url}/api/kernels", headers=headers).text()):
            assert requests.delete(f"{url}/api/kernels/{kernel['id']}", headers=headers).ok
        screen.button("My progress").click()
        expect(screen.root.get_by_role("alert")).to_be_in_viewport()
        expect(screen.root.get_by_role("alert")).to_contain_text("reload the page")


def test_a_reload_stops_the_pages_kernel_and_no_other(browser, main_link):
    url, token = main_link.split(f"/{MAIN_LINK}?token=")
    with visiting(browser, main_link) as screen:
        page = screen.root.page

        def kernels():
            listed = page.request.get(f"{url}/api/kernels", headers={"Authorization": f"token {token}"}).json()
            return {kernel["id"] for kernel in listed}

        expect(screen.button("My progress")).to_be_visible(timeout=60_000)
        before, other = kernels(), page.context.new_page()
        other.goto(main_link)
        expect(other.locator(".tabletop-tutor")).to_be_visible(timeout=60_000)
        [first] = kernels() - before
        other.reload()
        expect(other.locator(".tabletop-tutor")).to_be_visible(timeout=60_000)
        for _ in range(100):  # a kernel takes a moment to stop
            if first in kernels():
                page.wait_for_timeout(200)
        assert first not in kernels()
        assert len(kernels() - before) == 1
        screen.push("My progress")
        expect(screen.root.get_by_role("group", name="The manor")).to_be_visible()


def test_under_the_start_script_jupyterlab_does_not_ask_about_news(main_link):
    assert news_setting(*main_link.split(f"/{MAIN_LINK}?token=")) == ("false", {})


def test_the_second_link_shows_the_games_before_any_cell_is_run(browser, main_link):
    with browser.new_page(**LAPTOP) as page:
        page.goto(main_link.replace(MAIN_LINK, "lab/tree/notebooks/start.ipynb"))
        picture = page.locator(".jp-OutputArea img")
        expect(picture).to_be_in_viewport(timeout=60_000)
        expect(picture).not_to_have_js_property("naturalWidth", 0)
