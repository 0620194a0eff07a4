"""What takes thousands of manor games to measure, on the self-play simulator: bluffing, and the networks' chances."""

from collections.abc import Iterator
from functools import partial
from random import Random

import numpy as np

from benchmarks.calibration import Calibration, Sample
from benchmarks.figures import Row, share
from benchmarks.manor_self_play.games import MOST_TURNS, USUAL_STYLE, default_plan, new_game, self_play
from benchmarks.manor_self_play.players import SAMPLE, STYLE, play_game, workspace
from benchmarks.manor_self_play.records import NO_SEAT, network_records
from benchmarks.run import Run
from solvers.manor.evaluate.network import shipped_networks
from solvers.manor.rules.state import Rules

TITLE = "Manor: simulated games"
STYLES = {"never draw for their own pawns": (0.0, 0), "also pay to mislead the others": (0.04, 1)}


def styled_game(style: tuple[float, int], seed: int) -> bool | None:
    """Whether one of the two seats with this style wins, against two with the usual one. None if nobody does."""
    game, styles = new_game(4, Rules(), Random(seed)), np.array([style, USUAL_STYLE] * 2, STYLE)
    networks = network_records(shipped_networks())
    play_game(default_plan(), networks, game, styles, seed, MOST_TURNS, np.zeros(0, SAMPLE), workspace())
    return None if game["winner"] == NO_SEAT else bool(game["winner"] % 2 == 0)


def stated_chances(seed: int) -> tuple[list[Sample], list[Sample]]:
    """After each turn of a game like those of the training: with one rival left, and with more.

    A game that is cut short has no result, and gives none.
    """
    episodes = self_play(shipped_networks(), [seed])
    if (episodes.results < 0).any():
        return [], []
    won = episodes.results == 1
    samples = [
        list(zip(network.chances(features).tolist(), won[episodes.networks == number].tolist(), strict=True))
        for number, (network, features) in enumerate(zip(shipped_networks(), episodes.features, strict=True))
    ]
    return samples[0] + samples[1], samples[2] + samples[3]


def measure(run: Run) -> Iterator[Row]:
    for name, style in STYLES.items():
        wins = [won for won in run.map(partial(styled_game, style), run.seeds(4000)) if won is not None]
        yield Row(f"Wins of two seats of four that {name}, {len(wins):,} games", share(sum(wins), len(wins)).percent)
    one, more = zip(*run.map(stated_chances, run.seeds(6000)), strict=True)
    yield from Calibration([game for game in one if game]).rows("One rival")
    yield from Calibration([game for game in more if game]).rows("More rivals")
