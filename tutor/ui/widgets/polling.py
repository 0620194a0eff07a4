"""For a host that delivers no update from a background thread: while jobs run, the page keeps asking for results."""

import threading
from collections.abc import Callable

from tutor.core import jobs
from tutor.ui.app import App

_PAUSE = 150  # milliseconds between two questions, while a thread works


class Polling:
    """A drawing that a thread wants waits for the next question. With no threads, each question runs one job."""

    def __init__(self, app: App, send: Callable[[dict[str, object]], object]) -> None:
        self._app, self._send = app, send
        self._kernel_threads = {threading.main_thread()}
        self._is_drawing_held = False
        app.may_draw = self._may_draw
        jobs.on_submit.append(self._ask_for_poll)

    def heard(self, received: object) -> None:
        """Call it for each message from the page, outside the screen's lock."""
        self._kernel_threads.add(threading.current_thread())
        match received:
            case {"poll": True} | {"listening": _}:
                jobs.run_next()
                # Asked first, or a job could end between the last drawing and this.
                is_working = jobs.are_running()
                if self._is_drawing_held:
                    self._app.redraw()
                if is_working:
                    self._ask_for_poll()

    def close(self) -> None:
        jobs.on_submit.remove(self._ask_for_poll)

    def _may_draw(self) -> bool:
        self._is_drawing_held = threading.current_thread() not in self._kernel_threads
        return not self._is_drawing_held

    def _ask_for_poll(self) -> None:
        if threading.current_thread() in self._kernel_threads:
            self._send({"poll": 0 if jobs.are_queued() else _PAUSE})
