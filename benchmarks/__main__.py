"""Measures the solvers and bots beside their peers, and prints a Markdown table for each section."""

import argparse
import importlib
import os
import time
from collections.abc import Iterable

from benchmarks.figures import Row
from benchmarks.run import Run
from solvers.core.cpsat import usable_cores
from tutor.core.registry import LISTED_GAMES

SECTIONS = (
    "mammoth_proof",
    "mammoth_why",
    "mammoth_play",
    "mammoth_difficulty",
    "mammoth_search",
    "manor_traps",
    "manor_play",
    "manor_simulated",
    "chests_solvers",
    "chests_proofs",
    "chests_play",
    "chests_balance",
    "calibration",
    "review",
    "ideas",
    "rule_questions",
    "browser",
    "click_bytes",
    "cold_start",
    "growth",
    "bounds",
    "binder",
    "mining",
    "tournament",
    "classroom",
)
"""Each is a module with a TITLE, and a `measure(run)` that yields rows."""

_VERDICTS = {True: ": met", False: ": **missed**", None: ""}


def show(title: str, rows: Iterable[Row]) -> None:
    print(f"## {title}\n\n| Measure | Ours | Peer | Target |\n|---|---|---|---|", flush=True)
    for row in rows:
        print(f"| {row.measure} | {row.ours} | {row.peer} | {row.target}{_VERDICTS[row.met]} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"by default all: {', '.join(SECTIONS)}")
    parser.add_argument("--share", type=float, default=1, help="of each full sample, such as 0.1 for a quick look")
    parser.add_argument("--tuning", action="store_true", help="use the seeds for tuning, not those that are reported")
    parser.add_argument("--game", choices=LISTED_GAMES, help="for calibration, review and ideas: only this one")
    parser.add_argument("--part", action="append", default=[], help="for ideas: bot, ablation, hints or an idea")
    parser.add_argument("--workers", type=int, default=usable_cores())
    chosen = parser.parse_args()
    if unknown := set(chosen.sections) - set(SECTIONS):
        parser.error(f"no such section: {', '.join(sorted(unknown))}")
    if not 0 < chosen.share <= 10 or chosen.workers < 1:
        parser.error("--share must be above 0 and at most 10, and --workers at least 1")
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # for the workers, which have one core each
    run = Run(chosen.share, chosen.tuning, chosen.workers, chosen.game or "", tuple(chosen.part))
    for name in chosen.sections or SECTIONS:
        section, began = importlib.import_module(f"benchmarks.{name}"), time.monotonic()
        show(section.TITLE, section.measure(run))
        print(f"\n`{name}` took {time.monotonic() - began:.0f} s.\n", flush=True)


if __name__ == "__main__":
    main()
