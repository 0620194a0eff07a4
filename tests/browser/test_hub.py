import pytest

from tests.browser import journey
from tests.browser.hub import log_in, running_hub
from tests.browser.servers import window

pytestmark = pytest.mark.full


def test_two_pupils_at_one_computer_each_have_their_own_progress(browser, tmp_path):
    def exercises_done(screen):
        screen.push("My progress")
        return journey.downloaded(screen, "Download my progress")["exercises"]

    with running_hub(tmp_path, ["ana", "ben"]) as (url, _), window(browser) as page:
        screen = log_in(page, url, "ana")
        journey.do_an_exercise(screen)
        done = exercises_done(screen)
        assert done
        for name, expected in (("ben", {}), ("ana", done)):
            page.goto(f"{url}/hub/logout")
            assert exercises_done(log_in(page, url, name)) == expected
        assert page.evaluate("localStorage.getItem('tabletop-tutor')") is None
    assert [path.relative_to(tmp_path).parts[0] for path in tmp_path.glob("*/.local/**/progress.json")] == ["ana"]
