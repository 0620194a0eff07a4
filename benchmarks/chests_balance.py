"""The balance of the warbands that the screens start with, in three-player games with the seats rotated.

Real games between strong bots are slow, and many are drawn. The simulator adds a far larger sample, without alchemy.
"""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from benchmarks.calibration import CHESTS, bots_game
from benchmarks.chests_train import new_battles
from benchmarks.figures import Row, share
from benchmarks.run import Run
from solvers.chests.evaluate import policy
from solvers.chests.evaluate.network.value_model import DRAW, results, trained_network
from solvers.chests.evaluate.simulator import rules
from solvers.chests.rules.options import BALANCED_WARBANDS

TITLE = "Chests: the warbands' balance"

_FAIR = (0.25, 0.42)
_SIMULATED = 200  # games for each seating

Result = tuple[Sequence[str], int | None]
"""A game's warbands by seat, and its winning seat."""


def real_game(bot: str, seed: int) -> Result:
    """The seeds go through every seating in turn. The strong bot's games are those of `calibration`."""
    session = bots_game(CHESTS, seed, bot=bot)
    return CHESTS.set_ups[seed % len(CHESTS.set_ups)][1]["warbands"], session.game.winner(session.state)


def simulated_games(count: int, seed: int) -> list[Result]:
    rng, (players, options) = np.random.default_rng(seed), CHESTS.set_ups[seed % len(CHESTS.set_ups)]
    battles = new_battles(rng, count, players, options)
    while len(going := np.flatnonzero(~battles.is_decided)):
        now = battles.take(going)
        rules.roll_initiative(now, rng)
        found = policy.options(trained_network(), now)
        rules.play(now, found.action[found.best()], rng)
        battles.put(going, now)
    rows = results(battles)[: DRAW + 1].argmax(axis=0).tolist()
    return [(options["warbands"], None if row == DRAW else row + 1) for row in rows]


def rows(title: str, games: Sequence[Result]) -> Iterator[Row]:
    least, most = _FAIR
    for name in BALANCED_WARBANDS:
        decided = ((bands, winner) for bands, winner in games if winner and any(name in each for each in bands))
        if won := [name in bands[winner - 1] for bands, winner in decided]:
            measure, is_fair = f"{title}: `{name}`, of {len(won)} decided games", least <= sum(won) / len(won) <= most
            yield Row(measure, share(sum(won), len(won)).percent, "", "25 to 42 %", is_fair)
    seats = [winner for _, winner in games if winner]
    for seat in sorted(set(seats)):
        yield Row(f"{title}: seat {seat}, of {len(seats)} decided games", share(seats.count(seat), len(seats)).percent)
    yield Row(f"{title}: draws, of {len(games)}", share(sum(not winner for _, winner in games), len(games)).percent)


def measure(run: Run) -> Iterator[Row]:
    # The seat matters, so a share of the sample has fewer games of each seating, and never fewer seatings.
    seeds = run.seeds(_SIMULATED)
    simulated = run.map(partial(simulated_games, len(seeds)), range(seeds[0], seeds[0] + len(CHESTS.set_ups)))
    yield from rows("Simulated", [game for some in simulated for game in some])
    for bot in ("medium", "strong"):
        yield from rows(f"`{bot}` bots", run.map(partial(real_game, bot), run.seeds(CHESTS.games)))
