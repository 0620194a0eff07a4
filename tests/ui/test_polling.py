"""Hosts that deliver no update from a background thread: Colab, and Pyodide, which has no threads at all."""

import sys
import threading
import time
from types import SimpleNamespace

import pytest

import tutor
from tests.support.positions import LONG_SEARCH
from tests.support.screen import Screen
from tutor.core import autosave, host, jobs


class Page:
    """It asks whenever the kernel tells it to, and fails on a message from another thread."""

    def __init__(self, shown):
        self.screen, self.polls, self.strays = Screen(shown), 0, []
        self.screen.widget._send = self._receive
        self.screen.send_raw({"listening": self.screen.widget.layers_version})

    def _receive(self, message, buffers=None):
        if threading.current_thread() is not threading.main_thread():
            self.strays.append(message)
        self.polls += "poll" in message.get("content", ())

    def settle(self, until=lambda: False):
        deadline = time.monotonic() + 120
        while self.polls and not until():
            assert time.monotonic() < deadline
            self.polls = 0
            time.sleep(0.005)
            self.screen.send_raw({"poll": True})
        assert self.strays == []


@pytest.fixture(params=["colab", "no threads"])
def open_page(request, monkeypatch):
    jobs.wait_for_all(120)
    if request.param == "colab":
        monkeypatch.setitem(sys.modules, "google.colab", SimpleNamespace())
    else:
        monkeypatch.setattr(jobs, "_executor", jobs.QueueExecutor())
    pages = []
    yield lambda shown: pages.append(Page(shown)) or pages[-1]
    for page in pages:
        page.settle()
        page.screen.widget.close()
    assert (jobs.on_submit, jobs.are_running()) == ([], False)


def test_the_bots_move_and_the_game_is_saved(open_page):
    page = open_page(game := tutor.play("manor", seed=7))
    turn, session = game.position()["turn"], game._session
    while not session.bot_to_move and game._session.view.public.turn == turn:
        page.screen.controller.guarded(lambda: session.play(session.game.legal_moves(session.state)[0]))
    page.settle()
    assert page.screen.title == f"The manor · Turn {turn + 2}"
    assert [tutor.load(each.path).position()["turn"] for each in autosave.unfinished_games()] == [turn + 2]


def test_a_hint_says_that_it_is_coming_and_then_comes(open_page):
    page = open_page(tutor.play("mammoth", seed=7))
    page.screen.press("Hint", wait=False)
    assert "Thinking" in page.screen.answer
    page.settle()
    assert "Tell me more" in page.screen.offered


@pytest.mark.parametrize("open_page", ["colab"], indirect=True)
def test_in_colab_a_search_shows_its_progress_and_can_be_stopped(open_page):
    page = open_page(tutor.load(LONG_SEARCH))
    page.screen.press("Solve", "Show the plan", wait=False)
    page.settle(lambda: "Still searching" in page.screen.answer)
    page.screen.press("Stop", wait=False)
    page.settle()
    assert "The search was stopped" in page.screen.answer


def test_a_host_that_cannot_start_a_thread_is_found_out_and_has_no_tournament(monkeypatch):
    def refuse(thread):
        raise RuntimeError("can't start new thread")

    assert host.has_threads()
    monkeypatch.setattr(threading.Thread, "start", refuse)
    with pytest.raises(tutor.TutorError, match="needs the full install"):
        tutor.tournament("manor", ["easy", "random"])
