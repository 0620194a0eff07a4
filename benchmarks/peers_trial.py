"""Chooses the peers' settings: each plays the same games on the seeds for tuning, where any rivals are `easy`.

python -m benchmarks.peers_trial GAME [--games N]
"""

import argparse
from collections.abc import Callable, Sequence
from functools import partial
from statistics import fmean
from typing import Any

from benchmarks.figures import share, timed
from benchmarks.manor_play import OPTIONS
from benchmarks.peers import Peer, Setting
from benchmarks.run import Run
from solvers.core.game import Bot
from tests.support.playing import Timed, states
from tutor.core.registry import spec_of

# Random rollouts are tried only in the mammoth lab: elsewhere a single one outlasts many moves of `strong`.
CANDIDATES = {
    "mammoth": [
        Setting(1.4, None, None, puct=False),
        Setting(0.3, 4, 0),
        Setting(0.3, 3, 6),
        *(Setting(exploration, 4, 6, puct=False) for exploration in (0.02, 0.1, 0.5)),
        Setting(0.02, 5, 6, puct=False),
    ],
    "manor": [
        Setting(0.3, None, 0),
        Setting(0.3, 4, 0),
        *(Setting(exploration, 4, 4) for exploration in (0.05, 0.3, 1.5)),
    ],
    "chests": [
        *(Setting(exploration, 3, 0) for exploration in (0.1, 0.3, 1.5)),
        Setting(0.3, 3, 3),
        Setting(0.3, 5, 0),
    ],
}
_TIMED_GAMES = 4


def wins(name: str, make_bot: Callable[[], Bot[Any]], seeds: Sequence[int]) -> str:
    spec, won = spec_of(name), 0
    for seed in seeds:
        bots = [spec.bots["easy"]] * spec.game.seat_counts[0]
        bots[seed % len(bots)] = make_bot()
        *_, end = states(spec.game, bots, seed, OPTIONS if name == "manor" else None)
        won += spec.game.winner(end) == 1 + seed % len(bots)
    return share(won, len(seeds)).percent


def trial(name: str, seeds: Sequence[int], ours: Timed[Any], setting: Setting) -> str:
    peers: list[Peer[Any]] = []

    def make_bot() -> Peer[Any]:
        peers.append(Peer(spec_of(name).game, ours, setting))
        return peers[-1]

    won = wins(name, make_bot, seeds)
    seconds = fmean(peer.effort.seconds_per_move for peer in peers)
    simulations = fmean(peer.effort.simulations_per_search for peer in peers)
    return f"{setting}: wins {won}, {1000 * seconds:.1f} ms a move, {simulations:.1f} simulations a search"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=CANDIDATES)
    parser.add_argument("--games", type=int, default=40, help="for each setting")
    chosen = parser.parse_args()
    spec, seeds = spec_of(chosen.game), Run(tuning=True).seeds(chosen.games)
    ours, randoms = Timed(spec.bots["strong"]), [spec.bots["random"]] * spec.game.seat_counts[0]
    wins(chosen.game, lambda: ours, seeds[:_TIMED_GAMES])
    _, rollout = timed(partial(list, states(spec.game, randoms, seeds[0])))
    print(f"strong: {1000 * ours.seconds_per_move:.1f} ms a move; a random game: {1000 * rollout:.0f} ms")
    print(f"easy: wins {wins(chosen.game, lambda: spec.bots['easy'], seeds)}")
    for setting in CANDIDATES[chosen.game]:
        print(trial(chosen.game, seeds, ours, setting), flush=True)


if __name__ == "__main__":
    main()
