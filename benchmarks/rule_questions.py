"""How often `tutor.ask` finds the right rule, and how fast. The questions and their rules are model-labelled."""

import json
import time
from collections.abc import Iterator
from pathlib import Path

import tutor
from benchmarks.figures import Row, at_least, share, spread
from benchmarks.run import Run
from tutor.core.registry import LISTED_GAMES

TITLE = "Questions about the rules"
_FOLDER = Path(__file__).with_name("questions")


def measure(run: Run) -> Iterator[Row]:
    for game in LISTED_GAMES:
        began = time.process_time()
        tutor.ask("", game)
        yield Row(f"{game.title()}: the first question, which builds the index", f"{time.process_time() - began:.2f} s")
    seconds = []
    for name in ["tuning"] if run.tuning else ["held_out", "sample"]:
        first, among_three, declined = [], [], []
        for line in (_FOLDER / f"{name}.jsonl").read_text(encoding="utf-8").splitlines():
            case, began = json.loads(line), time.process_time()
            rules = [answer.rule for answer in tutor.ask(case["question"], case["game"], lang=case["lang"])]
            seconds.append(time.process_time() - began)
            if right := set(case["expect"]["any_of"]):
                first.append(bool(right.intersection(rules[:1])))
                among_three.append(bool(right.intersection(rules)))
            else:
                declined.append(not rules)
        yield at_least(f"{name} ({len(first)}): right at once", share(sum(first), len(first)), 0.85)
        yield at_least(f"{name} ({len(first)}): in the first three", share(sum(among_three), len(first)), 0.95)
        if declined:
            yield Row(f"{name}, off topic ({len(declined)}): no answer", share(sum(declined), len(declined)).percent)
    yield spread("Processor time for a question", seconds, 0.05)
