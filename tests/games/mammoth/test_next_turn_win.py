"""The exact chance of winning this turn or next, against every roll, draw and move of the referee."""

from collections import Counter
from fractions import Fraction
from itertools import permutations
from random import Random

import pytest

from solvers.mammoth.evaluate.evaluator import EVALUATOR
from solvers.mammoth.evaluate.fast_rules.batch import batch_of, key_of
from solvers.mammoth.evaluate.next_turn_win import next_turn_wins
from solvers.mammoth.rules.fixed_chance import arrange_pile
from solvers.mammoth.rules.game import GAME
from tests.games.mammoth.checks import chance_by_next_turn, chance_to_win_in_a_turn
from tests.games.mammoth.samples import (
    SIMPLE_EFFECTS,
    quick_then_full,
    random_owner_position,
    random_position,
    read,
    view_of,
)

LAST_DOOR = {"closed": [2, 3, 4], "mammoths": [1, 0, 0, 0, 0, 0]}


def stated(view):
    return EVALUATOR.verdict_fields(view)["win_by_next_turn"]


def small_view(seed):
    """Few cards and mammoths, so that the referee can go through everything."""
    document = random_owner_position(seed, [*SIMPLE_EFFECTS, "catch"]) if seed % 2 else random_position(seed)
    view, rng = GAME.view(read(document)[0], 1), Random(seed)
    crowded = rng.randrange(6)
    mammoths = tuple(count if room == crowded else min(count, 1) for room, count in enumerate(view.mammoths))
    return view._replace(hand=view.hand[:1], discard=view.discard[:1], lab=view.lab[:1], mammoths=mammoths)


def test_the_chance_is_the_referees_for_a_few_positions():
    views = list(map(small_view, range(2)))
    assert [stated(view) for view in views] == [float(chance_by_next_turn(view)) for view in views]
    assert any(0 < stated(view) < 1 for view in views)


@pytest.mark.full
@pytest.mark.parametrize("seed", range(2, 20))
def test_the_chance_is_the_referees(seed):
    view = small_view(seed)
    assert stated(view) == float(chance_by_next_turn(view))


@pytest.mark.parametrize("draw", quick_then_full([["badge"], [], ["badge", "dart"]], 1))
def test_a_seeded_reshuffle_has_the_odds_of_an_order_of_all_the_cards(draw):
    view = view_of(**LAST_DOOR, draw=draw, discard=["net", "flush", "flush", "badge"], lab=["net"])
    orders = list(permutations(view.draw + view.discard + view.lab))
    hands = Counter(tuple(sorted((*draw, *arrange_pile(view.discard, order).top)[:3])) for order in orders)
    wins = (n * chance_to_win_in_a_turn(GAME.apply(view._replace(draw=hand), "end")) for hand, n in hands.items())
    seeded = next_turn_wins(view.rules).chance(key_of(batch_of(view)), is_seeded=True)
    assert seeded == sum(wins) / Fraction(len(orders)) != stated(view)


def test_a_sure_win_next_turn_is_proved_unless_an_escape_can_come_first():
    table = LAST_DOOR | {"draw": ["net", "dart"]}
    verdict = EVALUATOR.verdict(view_of(**table), 1)
    assert (verdict.is_proved_win, verdict.amount("turns"), stated(view_of(**table))) == (True, 2, 1)
    risky = view_of(**table, escaped=8, dangers=[2, 0, 0, 0, 0, 0])
    assert not EVALUATOR.verdict(risky, 1).proved
    assert stated(risky) == 1 - 1 / 6**4


def test_a_game_that_cannot_be_won_in_time_is_proved_lost():
    assert EVALUATOR.verdict(view_of(turn=17, mammoths=[3] * 6, hand=["dart"], draw=["net"] * 3), 1).is_proved_loss


@pytest.mark.parametrize("pile", ["hand", "draw"])
@pytest.mark.parametrize("card", [{"effect": "draw"}, {"text": "Anything"}])
def test_a_card_that_draws_or_has_plain_text_puts_it_out_of_reach(card, pile):
    cards = {"badge": {"effect": "badge", "starter": 1}, "dart": {"effect": "catch", "starter": 1}, "own": card}
    piles = {"draw": ["dart", "badge", "badge", "badge"], "hand": []}
    piles[pile].append("own")
    view = view_of(**LAST_DOOR, **piles, turn=17, rules={"cards": {"cards": cards}})
    assert stated(view) is None
    verdict = EVALUATOR.verdict(view, 1)
    assert not verdict.proved and verdict.win > 0
