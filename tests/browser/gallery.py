"""Every kind of screen, opened from the kernel's side. A notebook's cell shows them all on one page."""

import ipywidgets
from IPython.display import display

import tutor
from tests.support.positions import AT_THE_CHEST, ONE_PIECE, THROUGH_A_PASSAGE, WIN_IN_ONE
from tests.support.screen import Screen, press
from tutor.core.registry import LISTED_GAMES, modes_of
from tutor.core.translation import translator_for


def _hinted(position, **more):
    screen = Screen(tutor.load(position, **more))
    screen.field("Coach").value = True
    screen.press("Options", "Rules", "Hint", "Tell me more", "Tell me more")
    return screen.root


def _reviewed():
    screen = Screen(tutor.load({**WIN_IN_ONE, "seed": 1, "rules": {"turn_limit": 6}}))
    screen.click("end")
    screen.press("Review")
    return screen.root


def _real_table(game, mode):
    screen = tutor.real_table(game, lang="fr")
    press(screen.root, translator_for("fr")(f"companion-{game}-{mode}"))
    return screen.root


def screens():
    yield Screen(tutor.home()).root
    yield _hinted(WIN_IN_ONE)
    yield _hinted(THROUGH_A_PASSAGE, players=["human", "easy"])
    yield _hinted(AT_THE_CHEST)
    yield Screen(tutor.load(ONE_PIECE)).root
    yield _reviewed()
    yield Screen(tutor.lesson("manor-moving", lang="fr")).root
    yield Screen(tutor.puzzle(tutor.puzzles()[0])).root
    yield from (_real_table(game, mode) for game in LISTED_GAMES for mode in modes_of(game))


def show():
    display(ipywidgets.VBox(list(screens())))
