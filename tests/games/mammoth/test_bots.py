"""The bots play legally under any rules, and as well as their names say."""

from random import Random

import pytest

from benchmarks.mammoth_play import play
from solvers.mammoth.evaluate.bots import BOTS
from solvers.mammoth.rules.game import GAME
from tests.games.mammoth.samples import deal

OPTIONS = [
    {"exits": [1, 2, 4, 5]},
    {"room_cap": 4, "airlock_cap": 1, "escape_limit": 4, "turn_limit": 6},
    {"map": {"touching": []}},
    {"map": {"touching": [[1, room] for room in range(2, 7)]}},
    {"cards": {"cards": {"zap": {"effect": "snipe", "power": 2, "starter": 1}}}},
    {"cards": {"cards": {"key": {"effect": "badge", "starter": 12}}}},
]


def wins(name, deals, **options):
    return sum(play(BOTS[name], *deal(seed, **options), seed).won for seed in range(deals))


@pytest.mark.parametrize("options", OPTIONS)
@pytest.mark.parametrize("name", BOTS)
def test_a_bot_finishes_a_game_under_any_rules(name, options):
    assert play(BOTS[name], *deal(1, **options), 1).over


@pytest.mark.parametrize("name", ["easy", "strong"])
def test_a_bot_takes_the_win(name):
    table = {"room": 1, "closed": [4, 5, 6], "mammoths": [2, 0, 1, 0, 0, 0], "hand": ["research", "drone", "dart"]}
    view = GAME.read(table).state
    assert BOTS[name](view, GAME.legal_moves(view), Random(0)) == "drone 3"


def test_the_bots_are_ranked():
    assert wins("random", 40) <= 2
    assert wins("easy", 40) >= 32
    assert wins("strong", 40) >= 38


def test_the_strong_bot_wins_the_hard_game():
    assert wins("strong", 40, doors=6) >= 36
