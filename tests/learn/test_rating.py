"""The puzzle rating, and the choice of the next puzzle."""

from datetime import date, timedelta

import pytest

import tutor
from tests.support.puzzles import offered, retired
from tutor.learn import progress
from tutor.learn.puzzles import choosing, rating


def of_grade(grade):
    return [puzzle for puzzle in offered("manor") if puzzle.grade == grade]


def keep(**keys):
    assert progress.merge({"version": 1, **keys}) is None


def test_a_first_result_follows_glickmans_formulas():
    """Worked out apart: g = 0.9692, v = 4.258 and a new deviation of 205.2, for 800 ± 250 against 800 ± 80."""
    change = rating.record_result(of_grade(1)[0], clean=True)
    start, after = progress.read().history["manor"]
    assert (change.before, change.after, start.rating, after.rating) == (800, 917, 800, 917)
    assert after.deviation == pytest.approx(205.2, abs=0.2)


def test_a_released_rating_is_the_start_and_moves_as_little_as_its_puzzles_warrant():
    keep(puzzles={puzzle.id: True for puzzle in retired("manor")[:40]}, ratings={"manor": 1400})
    assert progress.read().document()["version"] == 1
    change = rating.record_result(of_grade(3)[0], clean=False)
    assert change.before == 1400 and 1380 < change.after < 1400 and not change.is_rough
    assert sum(each.solved for each in choosing.theme_results(progress.read(), "manor")) > 30


@pytest.mark.parametrize("stored", [0, progress.MAX_RATING])
@pytest.mark.parametrize("clean", [True, False])
def test_the_extremes_stay_in_range(stored, clean):
    keep(ratings={"manor": stored})
    assert 0 <= rating.record_result(of_grade(1)[0], clean).after <= progress.MAX_RATING


def test_a_long_pause_makes_the_rating_rough_again():
    def after(days):
        last = progress.RatingAfter(day=date.today() - timedelta(days), rating=900, deviation=70, volatility=0.06)
        return rating.is_rough(progress.Progress(history={"manor": [last]}), "manor")

    assert [after(days) for days in (-5, 0, 100, 1000)] == [False, False, False, True]


def test_an_upload_keeps_the_history_with_its_rating_and_the_longer_streak():
    rating.record_result(of_grade(1)[0], clean=True)
    progress.note_streak("manor", 5)
    mine = progress.read()
    keep(streaks={"manor": 2}, ratings={"manor": 2000})
    assert progress.read() == mine
    keep(streaks={"manor": 7}, ratings={"manor": 2000}, puzzles={puzzle.id: True for puzzle in of_grade(2)[:3]})
    kept = progress.read()
    assert (kept.ratings, kept.streaks, kept.history) == ({"manor": 2000}, {"manor": 7}, {})


def test_the_rating_picks_the_grade():
    tried = dict.fromkeys(tutor.puzzles("manor")[:3], True)
    kept = [progress.Progress(puzzles=tried, ratings={"manor": n}) for n in (500, 1380, 2500)]
    assert [choosing.next_for(each, "manor").grade for each in kept] == [1, 3, 5]


def test_the_daily_puzzle_depends_on_the_day_alone():
    days = [choosing.daily(date(2027, 1, 1) + timedelta(n)).id for n in range(100)]
    assert len(set(days)) == 100
    assert tutor.puzzle("Daily").id == choosing.daily().id
