"""The controller, with no widget and no kernel."""

import subprocess
import sys
import threading
from concurrent.futures import Executor, Future
from dataclasses import replace

import pytest

import tutor
from tests.support.positions import THROUGH_A_PASSAGE, WIN_IN_ONE
from tests.support.screen import Screen
from tutor.core import autosave, jobs, loading
from tutor.core.actions import Play, Run
from tutor.core.translation import translator_for
from tutor.learn import progress
from tutor.learn.puzzles import choosing
from tutor.ui.controller.board import BoardController
from tutor.ui.controller.practice import Practice
from tutor.ui.controller.roles import Observer
from tutor.ui.controller.what_if import WhatIfMode

ENGLISH = translator_for("en")


class InlineExecutor(Executor):
    def submit(self, work):
        future = Future()
        future.set_result(work())
        return future


@pytest.fixture(autouse=True)
def _inline_jobs():
    replaced = jobs.use_executor(InlineExecutor())
    yield
    jobs.use_executor(replaced)


class Counts(Observer):
    """Stands in for a game's renderer, and counts the scenes that it renders and the screens that are published."""

    def __init__(self, renderer):
        self._renderer = renderer
        self.renders = self.screens = 0

    def __getattr__(self, name):
        return getattr(self._renderer, name)

    def render(self, *args, **kwargs):
        self.renders += 1
        return self._renderer.render(*args, **kwargs)

    def screen_changed(self):
        self.screens += 1

    def taken(self):
        counts, self.renders, self.screens = (self.renders, self.screens), 0, 0
        return counts


def board_of(position, players=None):
    spec, session = loading.load(position, players, ENGLISH)
    counts = Counts(spec.renderer)
    board = BoardController(replace(spec, renderer=counts), session)
    board.observe(counts)
    counts.taken()
    return board, counts


def click(board, key):
    board.receive({"revision": board.screen.revision, "key": key})


def test_the_controller_loads_no_widget_library():
    script = """
import importlib, pkgutil, sys
import tutor.ui.controller as package
for module in pkgutil.iter_modules(package.__path__):
    importlib.import_module(f"{package.__name__}.{module.name}")
from tutor.core import loading, translation
board = package.board.BoardController(*loading.start("pig", None, 1, {}, translation.translator_for("en")))
board.receive({"revision": board.screen.revision, "key": "roll"})
assert board.session.can_undo
print(*sorted({"anywidget", "ipywidgets", "traitlets", "IPython"} & set(sys.modules)))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == []


def test_a_click_renders_and_publishes_once():
    board, counts = board_of(THROUGH_A_PASSAGE, ["human", "easy"])
    click(board, "pawn:maid")
    assert counts.taken() == (1, 1)
    targets = board.screen.scene.targets
    click(board, next(key for key, each in targets.items() if each.legal and isinstance(each.action, Play)))
    assert board.session.can_undo and counts.taken() == (1, 1)


def test_a_move_with_many_dice_renders_once_and_a_refused_one_not_at_all():
    board, counts = board_of(WIN_IN_ONE | {"escaped": 0, "seed": 1})
    click(board, "room:4")
    assert (board.screen.notice.tone, counts.taken()) == ("refusal", (0, 1))
    click(board, "end")
    assert len(board.session.steps) > 5 and counts.taken() == (1, 1)


def test_a_click_need_not_wait_for_a_selection_but_one_from_another_position_does_nothing():
    board, counts = board_of(THROUGH_A_PASSAGE, ["human", "easy"])
    earlier = board.screen.revision
    click(board, "pawn:maid")
    targets = board.screen.scene.targets
    key = next(key for key, each in targets.items() if each.legal and isinstance(each.action, Play))
    board.receive({"revision": earlier, "key": key})
    assert board.session.can_undo
    selection, screen = board.selection, board.screen
    counts.taken()
    for revision in (earlier, screen.revision + 1):
        board.receive({"revision": revision, "key": "pawn:doctor"})
    assert (board.selection, board.screen, counts.renders) == (selection, screen, 0)


def test_a_notice_or_a_change_of_language_makes_no_click_stale():
    board, _ = board_of(WIN_IN_ONE)
    revision = board.screen.revision
    click(board, "room:4")
    board.session.set_language(ENGLISH.other)
    board.receive({"revision": revision, "key": "room:2"})
    assert [step.move for step in board.session.steps] == ["walk 2"]


def test_in_a_game_a_move_is_played():
    board, _ = board_of(WIN_IN_ONE)
    board.dispatch(Play("walk 2"))
    board.dispatch(Run(lambda _budget: "net"))
    assert [step.move for step in board.session.steps] == ["walk 2", "net"]


def test_in_what_if_a_move_is_shown_and_not_played():
    board, _ = board_of(WIN_IN_ONE)
    what_if = WhatIfMode(board)
    what_if.switch(True)
    click(board, "room:2")
    assert (board.session.steps, board.is_imagining, board.screen.notice.tone) == ([], True, "trial")
    assert "room:1" in board.screen.scene.targets and board.session.view.room == 1
    what_if.switch(False)
    click(board, "room:2")
    assert ([step.move for step in board.session.steps], board.screen.is_preview) == (["walk 2"], False)


def test_in_a_task_a_move_is_judged():
    practice = Practice([choosing.next_for(progress.Progress(), "mammoth").task], ENGLISH)
    board, before = practice.board, practice.task.session.state
    click(board, "end")
    assert (board.screen.notice.tone, board.session.state) == ("refusal", before)
    assert "The position has changed." not in board.screen.change.news
    board.dispatch(Play(practice.task.solution()[0]))
    assert (board.screen.notice.tone, practice.task.done, board.can_move) == ("success", True, False)


def test_with_no_threads_a_move_is_still_told_before_the_bots_answer():
    screen = Screen(tutor.load({"game": "pig", "turn_points": 3, "seat": 1}, players=["human", "easy"]))
    screen.click("hold")
    assert screen.widget.update["news"] == screen.log and len(screen.log) > 1


def test_with_no_threads_a_lesson_the_gauge_and_a_review_work():
    lesson, game = Screen(tutor.lesson(tutor.lessons()[0])), Screen(tutor.load(WIN_IN_ONE | {"turn": 18, "seed": 1}))
    lesson.press("Show me")
    lesson.do_task()
    game.pause()
    assert lesson.tone == "success" and "100" in game.widget.gauge
    game.click("end")
    game.press("Review", "Next turning point")
    assert game.can_press("Try this turn again")


def test_a_whole_game_needs_no_thread(monkeypatch):
    """The manor, since a solver that runs CP-SAT does need threads."""
    started = []
    monkeypatch.setattr(threading.Thread, "start", lambda thread: started.append(thread) or 1 / 0)
    game = tutor.play("manor", players=["human", "easy"], seed=1, turn_limit=4)
    screen, tones, resumed = Screen(game), set(), 0
    while not game.over:
        for button in ("Hint", "Solve"):
            screen.press(button, wait=False)
            tones |= {card.get("data-tone") for card in screen.part("answer")} & {"hint", "answer", "refusal"}
        if "Back to the game" in screen.offered:
            screen.press("Back to the game", wait=False)
        screen.play(game.legal_moves()[0])
        assert not game._session.bot_to_move
        for unfinished in autosave.unfinished_games():
            assert tutor.load(unfinished.path).position() == game.position()
            resumed += 1
    assert (started, tones, autosave.unfinished_games()) == ([], {"hint", "answer"}, [])
    assert resumed and any(step.actor == 2 for step in game._session.steps)
