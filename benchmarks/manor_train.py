"""Fit the manor's judge to the outcomes of two-player games, and rewrite solvers/manor/data/judge.json.

python -m benchmarks.manor_train [--games N] [--first-seed N]

The games are the strong bot's against itself. A quarter of them are kept out of the fit, to measure its error.
"""

import argparse
import json
from collections.abc import Sequence

import numpy as np

from benchmarks.manor_play import states
from solvers.manor import rules
from solvers.manor.advice.ground import Floats
from solvers.manor.advice.judge import MODEL_FILE, Judge, Outlook, Terms, model
from solvers.manor.bots import strong
from solvers.manor.state import Phase

BANDS = 10
_LOOSENESS = 0.25  # how far a weight is expected to move, as a share of itself: a game is only one coin toss
_STEPS = 30

Sample = tuple[Terms, bool]


def samples(seed: int) -> list[Sample]:
    """Both players' terms before each roll, and whether that player won."""
    *game, end = states([strong, strong], seed)
    views = [
        rules.view(state, seat)
        for state in game
        if state.public.phase is Phase.ROLL and rules.actor(state)
        for seat in (1, 2)
    ]
    return [
        (
            Judge(view).terms([Outlook(view.public.floor, view.hand)], view.public.seat == view.seat),
            end.public.winner == view.seat,
        )
        for view in views
    ]


def joined(games: Sequence[list[Sample]]) -> tuple[Terms, Floats]:
    terms, wins = zip(*(sample for game in games for sample in game), strict=True)
    won, undecided, offset = (np.concatenate([each[n] for each in terms]) for n in range(3))
    features = {name: np.concatenate([each.features[name] for each in terms]) for name in terms[0].features}
    return Terms(won, undecided, offset, features), np.array(wins, float)


def fitted(terms: Terms, wins: Floats, start: dict[str, float]) -> dict[str, float]:
    """Fisher scoring, held near the weights that played the games."""
    table = np.column_stack([terms.features[name] for name in start])
    weights = prior = np.array(list(start.values()))
    stiffness = 1 / (_LOOSENESS * (np.abs(prior) + 0.1)) ** 2
    for _ in range(_STEPS):
        logistic = 1 / (1 + np.exp(-terms.offset - table @ weights))
        chances = np.clip(terms.won + terms.undecided * logistic, 0.01, 0.99)
        slopes = table * (terms.undecided * logistic * (1 - logistic))[:, None]
        # The positions of a game share its outcome, so ten of them count as one.
        scaled = slopes.T / (chances * (1 - chances)) / 10
        pull = scaled @ (wins - chances) - stiffness * (weights - prior)
        weights = weights + np.linalg.solve(scaled @ slopes + np.diag(stiffness), pull)
    return dict(zip(start, weights.round(3).tolist(), strict=True))


def calibration_error(chances: Floats, wins: Floats) -> float:
    """The root mean square gap between stated and won, over bands of equal size. It prints each band."""
    bands = [(chances[band].mean(), wins[band].mean()) for band in np.array_split(chances.argsort(), BANDS)]
    for stated, won in bands:
        print(f"  stated {stated:6.1%}, won {won:6.1%}")
    return float(np.sqrt(np.mean([(stated - won) ** 2 for stated, won in bands])))


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the manor's judge on self-play.")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--first-seed", type=int, default=100_000)
    chosen = parser.parse_args()
    games = [samples(chosen.first_seed + n) for n in range(chosen.games)]
    weights = fitted(*joined(games[len(games) // 4 :]), model().weights)
    terms, wins = joined(games[: len(games) // 4])
    error = round(calibration_error(terms.chances(weights), wins), 3)
    for name, each in (("old", model().weights), ("new", weights)):
        print(f"Brier score of the {name} weights: {np.mean((terms.chances(each) - wins) ** 2):.4f}")
    MODEL_FILE.write_text(json.dumps({"weights": weights, "error": error}, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
