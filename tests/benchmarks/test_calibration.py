from random import Random

import numpy as np
import pytest

from benchmarks.calibration import MAMMOTH, Calibration, sampled, strong_game
from benchmarks.fitting import Trajectory, Values, checked, fitted, fitted_curve, held_out


def games(count, bias=0.0, seed=0):
    """One sample each, won `bias` more often than stated."""
    rng = Random(seed)
    return [[(chance, rng.random() < chance + bias)] for chance in rng.choices([0.25, 0.45, 0.65], k=count)]


@pytest.mark.parametrize(("bias", "met"), [(0, True), (0.1, False), (-0.1, False)])
def test_a_planted_bias_is_found(bias, met):
    calibration = Calibration(games(3000, bias))
    worst = calibration.worst()
    assert worst.low <= abs(bias) <= worst.high < abs(bias) + 0.08
    assert next(calibration.rows("")).met is met


def test_more_samples_of_the_same_games_do_not_narrow_the_interval():
    few = games(900)
    assert Calibration([game * 20 for game in few]).worst() == pytest.approx(Calibration(few).worst())


def test_a_band_with_few_samples_is_shown_but_not_judged():
    summary, bands = Calibration([[(1.0, True)]] * 200 + [[(0.5, False)]] * 199).rows("")
    assert summary.met
    assert bands.ours == "50 → 0 (199), 100 → 100 (200)"
    assert next(Calibration(games(30)).rows("")).met is None


@pytest.mark.parametrize(("options", "won"), [({}, True), ({"turn_limit": 1}, False)])
def test_a_games_samples_carry_its_outcome(options, won):
    plan = MAMMOTH._replace(set_ups=[(1, options)], every=1)
    moves = sum(bool(step.actor) for step in strong_game(plan, 1).steps)
    to_move, waiting, draws = sampled(plan, 1)
    assert (len(to_move), waiting, set(draws)) == (moves, [], {(0, False)})
    assert {outcome for _, outcome in to_move} == {won}


def walks(count):
    """Walks whose log odds of ending above zero are nearly 1.7 times the one feature."""
    paths = np.random.default_rng(0).normal(size=(count, 11)).cumsum(axis=1)
    return [[Trajectory((path[:-1] / np.sqrt(np.arange(10, 0, -1)))[:, None], path[-1] > 0)] for path in paths]


@pytest.mark.parametrize("memory", [0.7, 1])
def test_the_fit_finds_a_known_weight(memory):
    assert fitted(walks(600), memory) == pytest.approx([1.7], abs=0.2)


def test_no_game_is_judged_by_weights_that_saw_it():
    fair = walks(50)
    flipped = [[fair[0][0]._replace(won=not fair[0][0].won)], *fair[1:]]
    before, after = held_out(fair, 1), held_out(flipped, 1)
    assert np.array_equal(before[0], after[0])
    assert not np.array_equal(before[1], after[1])


def test_the_error_grows_with_overconfidence():
    fair = walks(600)
    errors = [checked("", fair, [[trajectory.chances(np.array([w]))] for (trajectory,) in fair]) for w in (1.7, 5)]
    assert 0 < 2 * errors[0] < errors[1]


def judged(sureness):
    """By a value model whose log odds are `sureness` times the walks' feature."""
    return [
        [
            Values(
                [(1 / (1 + np.exp(-sureness * edge)), 1) for (edge,) in trajectory.features.clip(-8, 8)], trajectory.won
            )
        ]
        for (trajectory,) in walks(400)
    ]


def test_a_curve_takes_out_a_models_overconfidence():
    assert fitted_curve("", [[], *judged(3.4)], ["edge"], 0.7).weights == {"edge": pytest.approx(0.5, abs=0.06)}


def test_a_curve_that_would_turn_the_order_round_is_refused():
    with pytest.raises(SystemExit, match="a better move as a worse"):
        fitted_curve("", judged(-1), ["edge"], 0.7)
