"""A pupil's bot in a process of its own, so that its faults cost only its own game. It is no sandbox."""

import json
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any

from tutor.learn.tournament.entrants import Entrant

START_SECONDS = 20.0
"""For the bot's imports and whatever else it does before its first move."""

_PROGRAM = Path(__file__).with_name("bot_main.py")
_SAME_EVERY_TIME = {"PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}


class BotFailure(Exception):
    """`kind` is "exception", "timeout", "exit", "not-text" or "no-function"."""

    def __init__(self, kind: str, detail: str = "") -> None:
        super().__init__(kind)
        self.kind, self.detail = kind, detail


class BotProcess:
    def __init__(self, process: "subprocess.Popen[bytes]") -> None:
        assert process.stdin
        self._process, self._input = process, process.stdin
        self._answers = queue.SimpleQueue[bytes]()
        threading.Thread(target=self._listen, args=(process.stdout,), daemon=True).start()

    def ask(self, question: object, seconds: float) -> str:
        """Raises BotFailure."""
        with suppress(OSError):  # it has ended, which the listener tells
            pickle.dump(question, self._input)
            self._input.flush()
        try:
            answer: dict[str, Any] = json.loads(self._answers.get(timeout=seconds))
        except queue.Empty:
            raise BotFailure("timeout", f"{seconds:g}") from None
        except ValueError:
            raise BotFailure("exit") from None
        if "failure" in answer:
            raise BotFailure(answer["failure"], answer["detail"])
        return str(answer.get("move", ""))

    def _listen(self, output: IO[bytes]) -> None:
        with output:
            for line in output:
                self._answers.put(line)
        self._answers.put(b"")


@contextmanager
def started(entrant: Entrant, seed: int) -> Iterator[BotProcess]:
    """A fresh process, whose `random` is seeded. No game then depends on those that the same worker played before."""
    process = subprocess.Popen(
        [sys.executable, "-P", _PROGRAM],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | _SAME_EVERY_TIME,
        start_new_session=True,  # or Ctrl+C would reach the bot, and count as its fault
    )
    try:
        bot = BotProcess(process)
        code = {"file": entrant.file, "source": entrant.source, "pickled": entrant.pickled}
        bot.ask(code | {"seed": seed, "path": sys.path}, START_SECONDS)
        yield bot
    finally:
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(process.pid, signal.SIGKILL)  # with any process that the bot has started
        process.kill()
        process.wait()
        with suppress(OSError):
            assert process.stdin
            process.stdin.close()
