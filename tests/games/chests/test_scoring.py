from solvers.chests.rules.scoring import Chest, Forecast, forecast, income, score_after_round, seats_at_winning_score

CHESTS = (Chest(0, 5, 1), Chest(3, 6, 2), Chest(7, 7, 0))


def test_an_open_chest_yields_two_and_a_locked_one_one():
    assert income(CHESTS, 3) == (2, 1, 0)


def test_points_add_up_to_twelve_at_most():
    assert score_after_round((11, 3, 4), CHESTS) == (12, 4, 4)


def test_leaders_have_seven_or_more():
    assert seats_at_winning_score((6, 7, 0, 9)) == (2, 4)


def test_the_forecast_counts_the_round_under_way():
    assert forecast((5, 0, 0), CHESTS, 4, 20) == Forecast(4, (1,), False)
    assert forecast((0, 0, 0), CHESTS[1:], 1, 20) == Forecast(7, (2,), False)


def test_reaching_seven_together_is_a_draw_whoever_has_more():
    assert forecast((4, 5, 0), CHESTS, 4, 20) == Forecast(5, (1, 2), True)


def test_the_round_limit_is_a_draw_unless_that_round_is_won():
    assert forecast((3, 0, 0), CHESTS, 19, 20) == Forecast(20, (1,), False)
    assert forecast((2, 0, 0), CHESTS, 19, 20) == Forecast(None, (), True)
    assert forecast((6, 6, 6), CHESTS[2:], 1, 10**9) == Forecast(None, (), True)
