"""Calibrate the manor's value model on two-player games, and rewrite solvers/manor/data/value_model.json.

python -m benchmarks.manor_train [--games N] [--first-seed N]

The games are the hint's against itself, on a small budget. The error is cross-validated, by whole games.
"""

import argparse
import json
from collections.abc import Sequence
from random import Random

import numpy as np

from solvers.manor.evaluate.board_tables import Floats
from solvers.manor.evaluate.turn_search import TurnSearch
from solvers.manor.evaluate.value_model import WEIGHTS_FILE, TurnResult, ValueModel, ValueTerms, fitted_weights
from solvers.manor.rules import referee
from solvers.manor.rules.game import GAME
from solvers.manor.rules.notation import format_move
from solvers.manor.rules.state import Phase, View
from tests.support.playing import states

BANDS = 10
FOLDS = 4
SCALES = [n / 50 for n in range(15, 101)]

Sample = tuple[ValueTerms, bool]


def quick_bot(view: View, legal_moves: Sequence[str], rng: Random) -> str:
    if len(legal_moves) == 1:
        return legal_moves[0]
    return format_move(view.public.board, TurnSearch(view).plans(2)[0].moves[0])


def samples(seed: int) -> list[Sample]:
    """Both players' terms before each roll, and whether that player won."""
    *game, end = states(GAME, [quick_bot, quick_bot], seed, {"turn_limit": 400})
    views = [
        referee.view(state, seat)
        for state in game
        if state.public.phase is Phase.ROLL and referee.actor(state)
        for seat in (1, 2)
    ]
    return [
        (
            ValueModel(view).terms([TurnResult(view.public.placement, view.hand)], view.public.seat == view.seat),
            end.public.winner == view.seat,
        )
        for view in views
    ]


def joined(games: Sequence[list[Sample]]) -> tuple[ValueTerms, Floats]:
    terms, wins = zip(*(sample for game in games for sample in game), strict=True)
    won, undecided, offset = (np.concatenate([each[n] for each in terms]) for n in range(3))
    features = {name: np.concatenate([each.features[name] for each in terms]) for name in terms[0].features}
    return ValueTerms(won, undecided, offset, features), np.array(wins, float)


def fitted(terms: ValueTerms, wins: Floats, start: dict[str, float]) -> dict[str, float]:
    """Only the weights' common scale is fitted: a few hundred outcomes are too few to settle each one."""

    def surprise(weights: dict[str, float]) -> float:
        chances = np.clip(terms.chances(weights), 0.01, 0.99)
        return float(-np.log(np.where(wins, chances, 1 - chances)).mean())

    return min(({name: round(scale * weight, 3) for name, weight in start.items()} for scale in SCALES), key=surprise)


def calibration_error(chances: Floats, wins: Floats) -> float:
    """The root mean square gap between stated and won, over bands of equal size. It prints each band."""
    bands = [(chances[band].mean(), wins[band].mean()) for band in np.array_split(chances.argsort(), BANDS)]
    for stated, won in bands:
        print(f"  stated {stated:6.1%}, won {won:6.1%}")
    return float(np.sqrt(np.mean([(stated - won) ** 2 for stated, won in bands])))


def held_out(games: Sequence[list[Sample]], fold: int) -> tuple[Floats, Floats]:
    """One fold's chances, by weights that were fitted to the others, and its outcomes."""
    weights = fitted(*joined([game for n, game in enumerate(games) if n % FOLDS != fold]), fitted_weights().weights)
    terms, wins = joined(games[fold::FOLDS])
    return terms.chances(weights), wins


def refit(games: Sequence[list[Sample]]) -> None:
    folds = [held_out(games, fold) for fold in range(FOLDS)]
    chances, outcomes = (np.concatenate(parts) for parts in zip(*folds, strict=True))
    error = round(calibration_error(chances, outcomes), 3)
    terms, wins = joined(games)
    old, new = np.mean((terms.chances(fitted_weights().weights) - wins) ** 2), np.mean((chances - outcomes) ** 2)
    print(f"Brier score on {len(games)} games: {old:.4f} with the old weights, {new:.4f} with the new")
    weights = fitted(terms, wins, fitted_weights().weights)
    refitted = fitted_weights()._replace(weights=weights, error=error)
    WEIGHTS_FILE.write_text(json.dumps(refitted._asdict(), indent=2) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the manor's value model on self-play.")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--first-seed", type=int, default=100_000)
    chosen = parser.parse_args()
    refit([samples(chosen.first_seed + n) for n in range(chosen.games)])


if __name__ == "__main__":
    main()
