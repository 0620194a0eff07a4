"""A process that proves the deals that it is sent, for `mammoth_proof`. It makes only calls that every release has.

Each line of input has a number of doors and a seed. Each line of output has the answer and its processor time, in JSON.
"""

import json
import os
import sys
import time
from contextlib import redirect_stderr
from io import StringIO

import tutor

SECONDS = 600  # far more than any deal takes, so that every answer is a proof
FIELDS = ("status", "turns", "escaped", "moves", "engine")


def processor_seconds() -> float:
    """Of all this process's threads, and of its children."""
    times = os.times()
    return time.process_time() + times.children_user + times.children_system


def main() -> None:
    tutor.play("mammoth", seed=0).solve(SECONDS)  # so that no time includes an import
    for line in sys.stdin:
        doors, seed = map(int, line.split())
        game = tutor.play("mammoth", seed=seed, doors=doors)
        began = processor_seconds()
        with redirect_stderr(StringIO()):  # a long search shows a progress bar
            answer = game.solve(SECONDS)
        seconds = processor_seconds() - began
        fields = {name: getattr(answer, name) for name in FIELDS}
        print(json.dumps({"answer": fields, "seconds": seconds, "package": tutor.__file__}), flush=True)


if __name__ == "__main__":
    main()
