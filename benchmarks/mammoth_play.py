"""Hidden-dice play in the mammoth lab: the bots' win rates, and the hint's time and honesty.

python -m benchmarks.mammoth_play [--deals N] [--hinted N] [--doors 6]
"""

import argparse
import time
from collections.abc import Sequence
from itertools import pairwise
from random import Random
from statistics import fmean, median, quantiles

from solvers.game import Bot
from solvers.mammoth import fate
from solvers.mammoth.advice import Line, advise
from solvers.mammoth.advice.hint import margin
from solvers.mammoth.bots import BOTS
from solvers.mammoth.game import GAME
from solvers.mammoth.options import read_rules
from solvers.mammoth.rules import new_game
from solvers.mammoth.state import Rules, State

FIRST_SEED = 7_000_000  # nothing was tuned on these deals
BANDS = 0, 0.5, 0.8, 0.9, 0.97, 0.995, 1


def play(bot: Bot[State], rules: Rules, seed: int) -> State:
    state, rng = new_game(rules), Random(seed)
    coming = fate.dealt(state, seed)
    while True:
        ready = coming.advance(state)
        assert ready is not None
        if ready.over:
            return ready
        state = GAME.apply(ready, bot(GAME.view(ready, 1), GAME.legal_moves(ready), rng))


class Follower:
    """Plays the hint's first move, and keeps each hint's time and the line with which each turn ended."""

    def __init__(self) -> None:
        self.seconds: list[float] = []
        self.lines: list[Line] = []

    def __call__(self, view: State, legal_moves: Sequence[str], rng: Random) -> str:
        began = time.perf_counter()
        line = advise(view).best
        self.seconds.append(time.perf_counter() - began)
        if line.moves == ("end",):
            self.lines.append(line)
        return line.moves[0]


def record(ends: Sequence[State]) -> str:
    turns = [end.turn for end in ends if end.won]
    rate = f"{len(turns) / len(ends):6.1%} ± {margin(len(turns), len(ends)):.1%} of {len(ends)} deals"
    return f"{rate}, on turn {fmean(turns):.2f}" if turns else rate


def report_bots(rules: Rules, seeds: range) -> None:
    for name, bot in BOTS.items():
        began = time.perf_counter()
        ends = [play(bot, rules, seed) for seed in seeds]
        print(f"{name:7} wins {record(ends)}; {(time.perf_counter() - began) / len(seeds) * 1000:.0f} ms a game")


def report_hints(rules: Rules, seeds: range) -> None:
    games = [(follower := Follower(), play(follower, rules, seed)) for seed in seeds]
    seconds = [taken for follower, _ in games for taken in follower.seconds]
    print(f"hint    wins {record([end for _, end in games])}")
    p95 = quantiles(seconds, n=20, method="inclusive")[-1]
    print(f"{len(seconds)} hints: median {median(seconds):.2f} s, p95 {p95:.2f} s, slowest {max(seconds):.2f} s")
    print("Stated chance against outcome, at each turn's end (the turns of one game share its outcome):")
    for low, high in pairwise(BANDS):
        band = [
            (line.chance, end.won)
            for follower, end in games
            for line in follower.lines
            if low < line.chance <= high or line.chance == low == 0
        ]
        if band:
            stated, won = map(fmean, zip(*band, strict=True))
            print(f"  {low:5.1%} to {high:6.1%}: stated {stated:6.1%}, won {won:6.1%}, {len(band)} turns")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the mammoth lab's bots and hints.")
    parser.add_argument("--deals", type=int, default=2000, help="deals for each bot")
    parser.add_argument("--hinted", type=int, default=50, help="deals played by following the hint")
    parser.add_argument("--doors", type=int, default=4, choices=range(1, 7))
    chosen = parser.parse_args()
    rules = read_rules({"doors": chosen.doors})
    if chosen.deals > 0:
        report_bots(rules, range(FIRST_SEED, FIRST_SEED + chosen.deals))
    if chosen.hinted > 0:
        report_hints(rules, range(FIRST_SEED, FIRST_SEED + chosen.hinted))


if __name__ == "__main__":
    main()
