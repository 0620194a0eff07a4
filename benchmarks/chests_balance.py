"""The balance of the warbands that the screens start with: three-player games of the strong bot, seats rotated."""

from collections.abc import Iterator
from itertools import permutations

from benchmarks.figures import Row, share
from benchmarks.run import Run
from solvers.chests.evaluate.bots import strong
from solvers.chests.rules.game import GAME
from solvers.chests.rules.options import BALANCED_WARBANDS, POINTS
from tests.support.playing import states

TITLE = "Chests: the warbands' balance"

_SEATINGS = list(permutations(BALANCED_WARBANDS, 3))
_FAIR = (0.25, 0.42)


def play(seed: int) -> tuple[tuple[str, ...], str | None]:
    """The warbands of one game, and the one that won. The seeds go through every seating in turn."""
    seating = _SEATINGS[seed % len(_SEATINGS)]
    *_, end = states(GAME, [strong] * 3, seed, {"warbands": [f"{name}-{POINTS[0]}" for name in seating]})
    return seating, seating[end.winner - 1] if end.winner else None


def measure(run: Run) -> Iterator[Row]:
    games = run.map(play, run.seeds(20 * len(_SEATINGS)))
    least, most = _FAIR
    for name in BALANCED_WARBANDS:
        won = [winner == name for seating, winner in games if winner and name in seating]
        figure = share(sum(won), len(won))
        is_fair = least <= sum(won) / len(won) <= most
        yield Row(f"Wins of `{name}`, of {len(won)} decided games", figure.percent, "", "25 to 42 %", is_fair)
    yield Row(f"Draws, of {len(games)} games", share(sum(not winner for _, winner in games), len(games)).percent)
