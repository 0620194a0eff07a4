"""Two-player games in the manor: the bots' win rates, and the time of a strong turn and of a hint.

python -m benchmarks.manor_play [--games N] [--hinted N] [--processes N]
"""

import argparse
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from typing import NamedTuple

from benchmarks.figures import timing
from solvers.game import CHANCE, Bot, Document
from solvers.manor import rules
from solvers.manor.advice import advise
from solvers.manor.bots import BOTS
from solvers.manor.game import GAME
from solvers.manor.notation import written
from solvers.manor.state import State, View
from tutor.matches import interval

FIRST_SEED = 9_000_000  # nothing was tuned on these games
TURN_LIMIT = 400


class Record(NamedTuple):
    """One game, for the first of two players."""

    won: bool
    drawn: bool
    ending: str
    turns: list[float]  # seconds
    decisions: list[float]  # seconds, where there was more than one move


def states(bots: Sequence[Bot[View]], seed: int, options: Document | None = None) -> Iterator[State]:
    """Every state of a game, the last included."""
    state = GAME.start(len(bots), {"turn_limit": TURN_LIMIT, **(options or {})}, seed).state
    fate, whim = Random(seed), Random(f"bots {seed}")
    while (actor := GAME.actor(state)) is not None:
        yield state
        if actor == CHANCE:
            moves, weights = zip(*rules.outcomes(state), strict=True)
            state = rules.apply(state, fate.choices(moves, weights)[0])
        else:
            state = GAME.apply(state, bots[actor - 1](GAME.view(state, actor), GAME.legal_moves(state), whim))
    yield state


def hint(view: View, legal_moves: Sequence[str], rng: Random) -> str:
    return written(view.public.board, advise(view).best.move)


def play(first: Bot[View], second: Bot[View], seed: int) -> Record:
    turns, decisions = defaultdict[int, float](float), list[float]()

    def timed(view: View, legal_moves: Sequence[str], rng: Random) -> str:
        began = time.perf_counter()
        move = first(view, legal_moves, rng)
        seconds = time.perf_counter() - began
        turns[view.public.turn] += seconds
        if len(legal_moves) > 1:
            decisions.append(seconds)
        return move

    *_, end = states([second, timed] if seed % 2 else [timed, second], seed)
    winner = end.public.winner
    return Record(winner == 1 + seed % 2, winner is None, str(end.public.ending), list(turns.values()), decisions)


def score(records: Sequence[Record]) -> str:
    wins, games = sum(record.won for record in records), len(records)
    low, high = interval(wins, games)
    endings = ", ".join(f"{ending} {n}" for ending, n in Counter(record.ending for record in records).most_common())
    draws = sum(record.drawn for record in records)
    return f"{wins} of {games}, {wins / games:.1%} ({low:.1%} to {high:.1%}); {draws} draws; endings: {endings}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the manor's bots and hints.")
    parser.add_argument("--games", type=int, default=400, help="games for each pair of bots")
    parser.add_argument("--hinted", type=int, default=20, help="games played by following the hint")
    parser.add_argument("--processes", type=int, default=2)
    chosen = parser.parse_args()
    with ProcessPoolExecutor(chosen.processes) as pool:

        def match(first: Bot[View], second: Bot[View], games: int) -> list[Record]:
            return list(pool.map(partial(play, first, second), range(FIRST_SEED, FIRST_SEED + games)))

        if chosen.games > 0:
            records = match(BOTS["strong"], BOTS["easy"], chosen.games)
            print(f"strong against easy: {score(records)}")
            print(f"a strong turn: {timing([seconds for record in records for seconds in record.turns])}")
            print(f"easy against random: {score(match(BOTS['easy'], BOTS['random'], chosen.games))}")
        if chosen.hinted > 0:
            records = match(hint, BOTS["easy"], chosen.hinted)
            print(f"a hint: {timing([seconds for record in records for seconds in record.decisions])}")


if __name__ == "__main__":
    main()
