"""The program in a bot's own process. It is run by its path, and imports nothing of ours, so that it starts at once.

It is sent pickles: first the bot, then each position with its legal moves. It answers each with a line of JSON.
"""

# ruff: noqa: PTH119, PTH120 (pathlib is slow to import)
import json
import os
import pickle
import queue
import random
import sys
import threading
import traceback
import types
from collections.abc import Callable
from typing import Any, BinaryIO

_LONGEST_TEXT = 500


def main() -> None:
    questions, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w", encoding="ascii")
    for stream in (0, 1):  # what the bot prints or reads must not mix with these
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    received = queue.SimpleQueue[Any]()
    threading.Thread(target=_listen, args=(questions, received), daemon=True).start()

    def answer(**fields: object) -> None:
        print(json.dumps(fields), file=answers, flush=True)

    start = received.get()
    try:
        if not (bot := _load(**start)):
            answer(failure="no-function", detail="")
            return
        answer()
        while True:
            move = bot(*received.get())
            if isinstance(move, str):
                answer(move=move[:_LONGEST_TEXT])
            else:
                answer(failure="not-text", detail=repr(move)[:_LONGEST_TEXT])
    except BaseException as error:
        answer(failure="exception", detail=_described(error, start["file"]))


def _listen(questions: BinaryIO, received: "queue.SimpleQueue[Any]") -> None:
    """It ends the process when the game's own has gone, even if the bot is in an endless loop."""
    try:
        while True:
            received.put(pickle.load(questions))
    finally:
        os._exit(0)


def _load(file: str, source: str, pickled: bytes, seed: int, path: list[str]) -> Callable[..., object] | None:
    # The class's folder comes last, or one pupil's numbers.py would take the place of Python's for all.
    sys.path[:] = [*path, os.path.dirname(file)] if file else path
    random.seed(seed)
    if file:
        module = sys.modules["pupils_bot"] = types.ModuleType("pupils_bot")
        module.__file__ = file
        exec(compile(source, file, "exec"), vars(module))
        bot = vars(module).get("bot")
    else:
        bot = pickle.loads(pickled)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed % 2**32)
    return bot if callable(bot) else None


def _described(error: BaseException, file: str) -> str:
    """With the last place in the pupil's file or a helper beside it; for a function, in the file that defined it."""
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename != __file__]
    home = os.path.dirname(file) if file else frames[0].filename if frames else ""
    own = [frame for frame in frames if home in (frame.filename, os.path.dirname(frame.filename))]
    text = f"{type(error).__name__}: {error}"[:_LONGEST_TEXT].removesuffix(": ")
    if not own:
        return text
    return f"{text} ({os.path.basename(own[-1].filename) if file else own[-1].name}, line {own[-1].lineno})"


if __name__ == "__main__":
    main()
