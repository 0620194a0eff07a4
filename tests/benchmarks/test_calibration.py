from random import Random

import pytest

from benchmarks.calibration import MAMMOTH, Calibration, bots_game, sampled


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
    moves = sum(bool(step.actor) for step in bots_game(plan, 1).steps)
    to_move, waiting, draws = sampled(plan, 1)
    assert (len(to_move), waiting, set(draws)) == (moves, [], {(0, False)})
    assert {outcome for _, outcome in to_move} == {won}
