"""Three-player games for the chests: strong against two easy bots, and the time of an activation and of a hint.

python -m benchmarks.chests_play [--games N] [--hinted N] [--processes N]
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from typing import NamedTuple

from benchmarks.figures import timing
from solvers.chests import rules
from solvers.chests.advice import advise
from solvers.chests.bots import BOTS
from solvers.chests.game import GAME
from solvers.chests.notation import written
from solvers.chests.state import Phase, State
from solvers.game import CHANCE, Bot, Document
from tutor.matches import interval

FIRST_SEED = 9_000_000  # nothing was tuned on these games
PLAYERS = 3


class Record(NamedTuple):
    """One game, for the player that is measured."""

    seat: int
    winner: int | None
    activations: list[float]  # seconds
    decisions: list[float]  # seconds, in every phase


def states(bots: Sequence[Bot[State]], seed: int, options: Document | None = None) -> Iterator[State]:
    """Every state of a game, the last included."""
    return played_on(GAME.start(len(bots), options or {}, seed).state, bots, seed)


def played_on(state: State, bots: Sequence[Bot[State]], seed: int) -> Iterator[State]:
    fate, whim = Random(seed), Random(f"bots {seed}")
    while (actor := GAME.actor(state)) is not None:
        yield state
        if actor == CHANCE:
            moves, weights = zip(*rules.outcomes(state), strict=True)
            state = rules.apply(state, fate.choices(moves, weights)[0])
        else:
            # No bot reads the moves of an activation, and they are costly to list.
            legal_moves = [] if state.phase is Phase.ACT else GAME.legal_moves(state)
            state = GAME.apply(state, bots[actor - 1](GAME.view(state, actor), legal_moves, whim))
    yield state


def hint(view: State, legal_moves: Sequence[str], rng: Random) -> str:
    return written(view, advise(view).move)


def play(player: Bot[State], seed: int) -> Record:
    seat, activations, decisions = 1 + seed % PLAYERS, list[float](), list[float]()

    def timed(view: State, legal_moves: Sequence[str], rng: Random) -> str:
        began = time.perf_counter()
        move = player(view, legal_moves, rng)
        decisions.append(time.perf_counter() - began)
        if view.phase is Phase.ACT and view.activation is None:
            activations.append(0)
        if view.phase in (Phase.ACT, Phase.ATTACK):
            activations[-1] += decisions[-1]
        return move

    *_, end = states([timed if other == seat else BOTS["easy"] for other in range(1, PLAYERS + 1)], seed)
    return Record(seat, end.winner, activations, decisions)


def score(records: Sequence[Record]) -> str:
    results = Counter("draw" if r.winner is None else "win" if r.winner == r.seat else "loss" for r in records)
    wins, decided = results["win"], results["win"] + results["loss"]
    draws = f"{results['draw']} draws in {len(records)} games, {results['draw'] / len(records):.1%}"
    if not decided:
        return draws
    low, high = interval(wins, decided)
    return f"{wins} of {decided} decided games, {wins / decided:.1%} ({low:.1%} to {high:.1%}); {draws}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the chests' bots and hints.")
    parser.add_argument("--games", type=int, default=300, help="games of strong against two easy bots")
    parser.add_argument("--hinted", type=int, default=12, help="games played by following the hint")
    parser.add_argument("--processes", type=int, default=2)
    chosen = parser.parse_args()
    with ProcessPoolExecutor(chosen.processes) as pool:

        def match(player: Bot[State], first_seed: int, games: int) -> list[Record]:
            return list(pool.map(partial(play, player), range(first_seed, first_seed + games)))

        if chosen.games > 0:
            records = match(BOTS["strong"], FIRST_SEED, chosen.games)
            print(f"strong against two easy: {score(records)}")
            for seat in sorted({record.seat for record in records}):
                print(f"  in seat {seat}: {score([record for record in records if record.seat == seat])}")
            print(f"a strong activation: {timing([seconds for record in records for seconds in record.activations])}")
        if chosen.hinted > 0:
            # Other games, so that no hint finds its odds or its placements in a cache.
            records = match(hint, FIRST_SEED + max(chosen.games, 0), chosen.hinted)
            print(f"a hint: {timing([seconds for record in records for seconds in record.decisions])}")


if __name__ == "__main__":
    main()
