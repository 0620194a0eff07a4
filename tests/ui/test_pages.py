"""Every page and sheet opens in both languages, with few widgets, and a call that is shown again shows its own."""

import gc
import weakref

import pytest

import tutor
from tests.support.games import full
from tests.support.home import Home
from tests.support.positions import FILES, WIN_IN_ONE
from tests.support.screen import PAGE_PARTS, Screen, finish_jobs, open_widgets
from tutor.core import codes
from tutor.core.registry import LISTED_GAMES, modes_of
from tutor.core.translation import LANGUAGES
from tutor.learn import progress
from tutor.learn.lessons.course import course

SHEETS = ("button-rules", "button-keys", "board-text", "button-new", "button-code", "button-options", "pack-results")


def use(screen, *controls):
    """By their keys, which are the same in both languages."""
    for control in controls:
        assert control in controls_of(screen)
        screen.send(control=control, value={} if control == "new-game" else None)
        finish_jobs()
        assert "Error" not in screen.text and not screen.errors
        assert screen.title and (not screen.has_board or screen.tone != "refusal")


def controls_of(screen):
    nodes = (node for name in PAGE_PARTS for node in screen.part(name).iter())
    return {node.get("data-control", "") for node in nodes if not node.get("aria-disabled")}


def look_around(screen):
    for control in sorted(controls_of(screen)):
        if control in SHEETS or control.endswith(("-names", "-file")):
            use(screen, control)
            assert screen.sheet
            use(screen, "button-close")
    assert len(open_widgets() - screen.widgets_before) < 20


@pytest.fixture(params=LANGUAGES)
def home(request):
    before = open_widgets()
    home = Screen(live := tutor.home(lang=request.param))
    home.widgets_before = before
    yield home
    live.close()
    assert open_widgets() <= before


@pytest.mark.parametrize("game", LISTED_GAMES)
def test_every_page_of_a_game_opens(home, game):
    for way_in, way_out in (
        ((f"play:{game}", "new-game"), 1),
        ((f"puzzles:{game}",), 1),
        ((f"learn:{game}", "course-begin"), 2),
    ):
        use(home, *way_in)
        assert home.has_board
        look_around(home)
        use(home, *["back"] * way_out)
    use(home, "home-real-table", f"table:{game}")
    for mode in modes_of(game):
        home.send(control=f"mode:{mode}", value=None)
        assert "Error" not in home.text
        home.controller.clear()
        look_around(home)


def test_every_other_page_opens(home):
    def upload(name, content):
        use(home, "open-button")
        home.upload(name, content)

    upload("progress.json", (FILES / "progress-v1.json").read_bytes())
    use(home, "button-close")
    for page in ("progress-title", "home-drills", "home-daily"):
        use(home, page)
        look_around(home)
        use(home, "back")
    upload("pack.json", (FILES / "pack-v1.json").read_bytes())
    look_around(home)
    use(home, "back")
    upload("code.txt", codes.code_of(WIN_IN_ONE | {"turn": 18}).encode())
    home.click("end")
    for control in ("button-review", "review-next-point", "button-retry"):
        use(home, control)
        look_around(home)


SHOWN = {
    "game": lambda: tutor.play("mammoth"),
    "real table": lambda: tutor.real_table("mammoth"),
    "mode": lambda: tutor.real_table("mammoth").game,
    "lesson": lambda: tutor.lesson(tutor.lessons()[1]),
    "puzzle": lambda: tutor.puzzle(tutor.puzzles()[0]),
}


@pytest.mark.parametrize("call", [tutor.home, *SHOWN.values()], ids=["home", *SHOWN])
def test_closing_frees_every_widget(call):
    before = open_widgets()
    shown = call()
    shown._repr_mimebundle_()
    made = [weakref.ref(widget) for widget in open_widgets() - before]
    shown.close()
    del shown
    gc.collect()
    assert 0 < len(made) < 20
    assert [widget() for widget in made if widget()] == []


@pytest.mark.parametrize("call", SHOWN.values(), ids=SHOWN)
def test_what_is_shown_again_after_the_user_went_home_is_itself(call):
    screen = Home(shown := call())
    before = screen.title, screen.picture
    screen.go_home()
    shown._repr_mimebundle_()
    assert (screen.title, screen.picture) == before


def test_a_game_that_is_shown_again_keeps_the_language_that_python_gave_it():
    screen = Screen(game := tutor.play("pig"))
    screen.press("Home")
    game.lang = "fr"
    game._repr_mimebundle_()
    assert screen.can_press("Accueil")


def test_the_home_screens_game_is_the_one_that_is_open_in_any_mode_or_under_review():
    home = Home()
    home.start("mammoth")
    game = home.live.game
    game.play("end")
    home.press("Review", wait=False)
    assert home.live.game is game
    home.go_home()
    home.press("At a real table", "The mammoth lab", "Set up a position")
    home.live.game.play("turn 5")
    assert home.game.position()["turn"] == 5


def test_a_real_tables_game_outlasts_a_visit_to_the_home_screen():
    screen = Screen(table := tutor.real_table("mammoth"))
    game = table.game
    screen.press("Home")
    game.play("roll 4")
    screen.press("At a real table", "The mammoth lab")
    assert table.game is game and screen.game.position() == game.position()


def finish(lessons, but=0):
    for lesson in lessons:
        for number in range(1 + but, len(lesson.exercises) + 1):
            progress.note_exercise(lesson.id, number)


@pytest.mark.parametrize(("done", "is_ready"), [((0, 1, 2), True), ((0, 1, 3), False), full((3, 4, 5), False)])
def test_only_the_first_three_lessons_make_one_ready_to_play(done, is_ready):
    *earlier, last = (course("mammoth")[n] for n in done)
    finish(earlier)
    finish([last], but=1)
    screen = Screen(tutor.lesson(last.id))
    screen.do_task()
    assert "Lesson complete" in screen.answer and ("enough to play" in screen.answer) == is_ready
    screen.press("Lessons")
    assert ("You are ready to play" in screen.text) == is_ready


def test_skipping_is_not_finishing():
    screen = Screen(tutor.lesson(tutor.lessons()[0]))
    while screen.can_press("Skip"):
        screen.press("Skip")
    assert screen.can_press("Leave unfinished") and not screen.can_press("Next lesson")
    screen.do_task()
    assert "Lesson complete" not in screen.answer
    screen.press("Do the skipped one")
    assert "1 of" in screen.title
