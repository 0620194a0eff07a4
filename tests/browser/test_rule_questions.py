import re

import pytest
from playwright.sync_api import expect

from tests.browser.lab import PHONE
from tutor.core.registry import LISTED_GAMES
from tutor.core.translation import LANGUAGES, translator_for
from tutor.learn.questions.aid import aid
from tutor.learn.questions.answers import GameRules

pytestmark = pytest.mark.full


@pytest.mark.parametrize("device", [{}, PHONE], ids=["laptop", "phone"])
def test_a_question_is_answered_in_view_and_tried(open_lab, device):
    lab = open_lab(**device)
    lab.notebook('import tutor\ntutor.play("manor", seed=7)')
    screen = lab.screen()
    screen.push("Ask a rule")
    screen.root.get_by_role("button", name="Print a one-page aid").click()
    expect(screen.root.frame_locator("iframe").locator("h1")).to_have_text("The manor: the rules on one page")
    screen.root.get_by_role("searchbox").press_sequentially("can I use the trapdor?")
    expect(screen.root.get_by_text("Yes. Hopping from a secret passage")).to_be_in_viewport(ratio=1)
    screen.root.get_by_role("button", name="Try it").first.click()
    expect(screen.root).to_contain_text("The spiral near each corner")
    screen.push("Back to the game")
    expect(screen.root).not_to_contain_text("The spiral near each corner")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_every_aid_prints_on_one_page(browser, paper):
    page = browser.new_page()
    for game in LISTED_GAMES:
        for lang in LANGUAGES:
            page.set_content(str(aid(GameRules.by_default(game), translator_for(lang))))
            assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1, (game, lang)
    page.close()
