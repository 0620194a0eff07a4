"""The review's figures: mistakes, luck, and their blindness to the coming dice."""

from random import Random
from statistics import fmean, stdev

import pytest

from solvers.core.analysis import QUICK, USUAL
from solvers.core.errors import IllegalMove
from solvers.mammoth.evaluate.bots import BOTS
from solvers.mammoth.evaluate.evaluator import EVALUATOR
from solvers.mammoth.rules.game import GAME
from tests.games.mammoth.samples import OWN_CARDS, deal, quick_then_full
from tests.support.coaching import hint_of

TIGHT = {"turn": 16, "closed": [4, 5], "mammoths": [2, 1, 3, 0, 0, 0], "hand": ["net", "badge", "dart"]}
DECK = {"draw": ["dart", "badge", "badge", "research"], "discard": ["dart", "net"]}


def position(**table):
    return GAME.read({"room": 1, **table}).state


def rolled(state, rng):
    while steps := GAME.outcomes(state):
        state = GAME.apply(state, rng.choices(*zip(*steps, strict=True))[0])
    return state


def test_a_missed_win_is_a_mistake_even_with_time_to_spare():
    view = position(closed=[4, 5, 6], mammoths=[2, 1, 0, 0, 0, 0], hand=["net", "research"], **DECK)
    missed = EVALUATOR.judge(view, ["end"])
    assert (missed.is_mistake, missed.best.outlook.win, missed.better) == (True, 1, "net")
    assert EVALUATOR.judge(view, ["research gas"]).loss == 0
    assert EVALUATOR.verdict(GAME.apply(view, "net"), 1).is_proved_win
    assert EVALUATOR.verdict(view, 1).is_proved_win


def test_a_turn_thrown_away_in_a_tight_spot_is_a_mistake():
    thrown = EVALUATOR.judge(position(**TIGHT | {"hand": ["net", "badge"]}, **DECK), ["end"])
    assert thrown.is_mistake
    assert thrown.loss > 0.1


def test_a_turn_thrown_away_in_a_safe_game_is_a_mistake_for_its_slowness():
    view = position(closed=[4, 5], mammoths=[2, 1, 1, 0, 0, 0], hand=["net", "drone"], **DECK)
    thrown = EVALUATOR.judge(view, ["end"])
    assert thrown.turn.outlook.win > 0.98
    assert thrown.is_mistake
    assert thrown.turn.outlook.amount("turns") > thrown.best.outlook.amount("turns") + 0.6


def test_research_takes_the_net_and_not_the_flush():
    board = {"room": 6, "mammoths": [1, 0, 2, 3, 2, 2], "dangers": [0, 0, 0, 0, 1, 1], "badges": [2]}
    view = position(**board, hand=["badge", "research", "badge"], draw=["badge", "dart", "dart"])
    flush = EVALUATOR.judge(view, ["research flush"])
    assert "research net" in flush.best.moves
    assert flush.is_mistake
    assert EVALUATOR.judge(view, ["research net"]).loss == 0


@pytest.mark.parametrize("seed", quick_then_full(range(6), 2))
@pytest.mark.parametrize("options", [{"difficulty": "expert"}, {"cards": OWN_CARDS}], ids=["expert", "own cards"])
def test_a_turn_has_one_chance_however_it_is_asked_for(options, seed):
    view = GAME.view(deal(seed, **options)[0], 1)
    analysis = EVALUATOR.analysis(view)
    assert hint_of("mammoth", view).chance == analysis.verdict.win
    for each in analysis.candidates()[:2]:
        assert EVALUATOR.judge(view, each.turn.moves).turn.outlook == each.turn.outlook
    for turn in analysis.turns:
        if turn.moves[-1] == "end":
            again = EVALUATOR.best_turn_from(view, turn.moves, USUAL).outlook
            assert (again.win, again.value) == pytest.approx((turn.outlook.win, turn.outlook.value), abs=1e-5)


@pytest.mark.parametrize("effort", [QUICK, 10])
def test_another_effort_gives_another_estimate_of_the_same_chance(effort):
    view = position(**TIGHT | {"turn": 14, "hand": ["badge"]}, **DECK)
    usual, other = (EVALUATOR.analysis(view, each).verdict.win for each in (USUAL, effort))
    assert 0 < abs(usual - other) < 0.1


def test_the_order_of_a_turn_is_no_mistake():
    view = position(mammoths=[2, 1, 3, 0, 0, 0], hand=["net", "badge", "research"], **DECK)
    assert not any(EVALUATOR.judge(view, [move]).is_mistake for move in ("net", "badge"))


def test_every_legal_move_is_compared_and_no_other():
    view = position(**TIGHT | {"hand": ["drone", "research", "sprint"]}, **DECK, badges=[1])
    for move in GAME.legal_moves(view):
        found = EVALUATOR.judge(view, [move])
        assert 0 <= found.turn.outlook.win <= found.best.outlook.win <= 1
        assert found.better in {None, *GAME.legal_moves(view)} - {move}
    with pytest.raises(IllegalMove):
        EVALUATOR.judge(view, ["gas"])


@pytest.mark.parametrize("seed", range(4))
def test_the_strong_bot_makes_no_mistake(seed):
    rng = Random(seed)
    state = rolled(GAME.start(1, {"doors": 6}, seed).state, rng)
    while not state.over:
        move = BOTS["strong"](state, GAME.legal_moves(state), rng)
        assert not EVALUATOR.judge(GAME.view(state, 1), [move]).is_mistake
        state = rolled(GAME.apply(state, move), rng)


@pytest.mark.parametrize(
    "before", [GAME.apply(position(**TIGHT, **DECK, escaped=3), "end"), GAME.start(1, {"turn_limit": 5}, 0).state]
)
def test_luck_averages_zero(before):
    rng = Random(1)
    lucks = [EVALUATOR.luck(before, rolled(before, rng), 1) for _ in range(400)]
    assert stdev(lucks) > 0.05
    assert abs(fmean(lucks)) < 0.2 * stdev(lucks)


def test_dice_that_lose_the_game_are_bad_luck_and_the_turn_limit_is_none():
    before = GAME.apply(position(mammoths=[3, 0, 0, 0, 0, 0], dangers=[2, 0, 0, 0, 0, 0], escaped=8, **DECK), "end")
    assert EVALUATOR.luck(before, GAME.apply(GAME.apply(before, "roll 1"), "roll 1"), 1) < -0.1
    late = GAME.apply(position(turn=18), "end")
    assert EVALUATOR.luck(late, late, 1) == 0


def test_what_only_the_fixed_chance_knows_changes_nothing():
    state = position(**TIGHT, **DECK)
    other = state._replace(shuffled_on=7, drawn=("net",))
    assert EVALUATOR.verdict(state, 1) == EVALUATOR.verdict(other, 1)
    befores = [GAME.apply(each, "end") for each in (state, other)]
    assert len({EVALUATOR.luck(before, rolled(before, Random(3)), 1) for before in befores}) == 1
