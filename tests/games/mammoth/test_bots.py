"""The bots play legally under any rules, and as well as their names say."""

from random import Random

import pytest

from solvers.mammoth.evaluate.bots import BOTS
from solvers.mammoth.rules.game import GAME
from tests.games.mammoth.samples import deal, quick_then_full

OPTIONS = [
    {"exits": [1, 2, 4, 5]},
    {"room_cap": 4, "airlock_cap": 1, "escape_limit": 4, "turn_limit": 6},
    {"map": {"touching": []}},
    {"map": {"touching": [[1, room] for room in range(2, 7)]}},
    {"cards": {"cards": {"zap": {"effect": "snipe", "power": 2, "starter": 1}}}},
    {"cards": {"cards": {"key": {"effect": "badge", "starter": 12}}}},
]


def play(bot, state, fixed_chance, seed):
    rng = Random(seed)
    while not state.over:
        state = fixed_chance.advance(GAME.apply(state, bot(GAME.view(state, 1), GAME.legal_moves(state), rng)))
    return state


def wins(name, deals, **options):
    return sum(play(BOTS[name], *deal(seed, **options), seed).won for seed in range(deals))


@pytest.mark.parametrize("options", OPTIONS)
@pytest.mark.parametrize("name", BOTS)
def test_a_bot_finishes_a_game_under_any_rules(name, options):
    assert play(BOTS[name], *deal(1, **options), 1).over


@pytest.mark.parametrize("name", ["gentle", "easy", "medium", "strong"])
def test_a_bot_takes_the_win(name):
    table = {"room": 1, "closed": [4, 5, 6], "mammoths": [2, 0, 1, 0, 0, 0], "hand": ["research", "drone", "dart"]}
    view = GAME.read(table).state
    assert BOTS[name](view, GAME.legal_moves(view), Random(0)) == "drone 3"


@pytest.mark.parametrize("deals", quick_then_full([10, 40], 1))
def test_the_bots_are_ranked(deals):
    assert wins("random", deals) <= 0.05 * deals
    assert 0 < wins("gentle", deals) <= wins("easy", deals) >= 0.8 * deals
    assert wins("medium", deals) >= 0.9 * deals
    assert wins("strong", deals) >= 0.95 * deals


@pytest.mark.parametrize("deals", quick_then_full([2, 40], 1))
def test_the_strong_bot_wins_the_hard_game(deals):
    assert wins("strong", deals, doors=6) >= 0.9 * deals
