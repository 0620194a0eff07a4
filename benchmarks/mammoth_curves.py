"""Fit the mammoth review's chance to games of the strong bot, and rewrite solvers/mammoth/data/curves.json."""

from benchmarks.calibration import MAMMOTH, strong_game
from benchmarks.fitting import Values, fitted_curve, played, write_curves
from solvers.mammoth.evaluate.network.value_model import CURVES_FILE, undiscounted
from solvers.mammoth.evaluate.turn_choices import TurnChoices

_SAMPLE_EVERY = 3  # moves
_MEMORY = 0.9


def play(seed: int) -> list[Values]:
    session = strong_game(MAMMOTH, seed)
    views = [session.game.view(step.before, 1) for step in session.steps if step.actor][
        seed % _SAMPLE_EVERY :: _SAMPLE_EVERY
    ]
    bests = ((choices, next(choices.ranked())) for choices in map(TurnChoices, views))
    values_of = (choices.values[row] for choices, row in bests if not choices.wins[row])
    return [Values([(float(undiscounted(values)), 1) for values in values_of if values > 0], session.state.won)]


def main() -> None:
    write_curves(CURVES_FILE, solo=fitted_curve("All", played(__doc__, play, 3500), ("base", "edge"), _MEMORY))


if __name__ == "__main__":
    main()
