"""The bots, in whole games."""

from functools import reduce
from itertools import pairwise
from random import Random

import pytest

from solvers.manor.evaluate.belief import beliefs
from solvers.manor.evaluate.bots import BOTS, easy, gentle, medium, strong
from solvers.manor.evaluate.evaluator import EVALUATOR
from solvers.manor.evaluate.ideas.result import TurnResult
from solvers.manor.rules import referee
from solvers.manor.rules.game import GAME
from solvers.manor.rules.notation import format_move
from solvers.manor.rules.position import read
from solvers.manor.rules.state import Ending
from tests.support import playing
from tests.support.coaching import hint_of

OPTIONS = {"turn_limit": 400}  # so that every game ends
SMALL = {"rows": ["P.......", ".cccccc.", "........", ".cccccc.", "S..S...P", "...D..F."]}
TABLES = [
    pytest.param(2, {"face_down": True}, marks=pytest.mark.full),
    (2, {"board": SMALL, "exact_door": True}),
    (3, {"draw_with_match": True}),
    (2, {"board": SMALL, "late_portrait": True, "jokers": 4}),
    pytest.param(3, {"late_portrait": True, "jokers": 0}, marks=pytest.mark.full),
    (4, {"detective_steps": 2}),
    pytest.param(5, {"exact_door": True}, marks=pytest.mark.full),
    pytest.param(6, {}, marks=pytest.mark.full),
]


def states(bots, seed, options=None):
    return playing.states(GAME, bots, seed, OPTIONS | (options or {}))


def decisions(game):
    return [(state, referee.view(state, seat)) for state in game if (seat := referee.actor(state))]


def legal(view):
    return [format_move(view.public.board, move) for move in referee.legal_moves(view)]


@pytest.mark.parametrize(("players", "options"), TABLES)
def test_hints_replay_through_the_rules(players, options):
    game = list(states([strong, easy, strong, BOTS["random"], easy, strong][:players], players, options))
    assert game[-1].public.ending is not Ending.TURN_LIMIT
    for state, view in decisions(game)[::2]:
        analysis = EVALUATOR.analysis(view)
        assert hint_of("manor", view).move == strong(view, legal(view), Random(0))
        assert all(0 <= EVALUATOR.verdict(state, seat).win <= 1 for seat in (1, 2))
        for turn in analysis.turns[:2]:
            after = reduce(GAME.apply, turn.moves, state)
            assert not turn.outlook.is_proved_win or turn.moves == ("roll",) or after.public.winner == view.seat


@pytest.mark.parametrize("bot", [gentle, easy, strong])
@pytest.mark.parametrize("options", [{}, {"face_down": True}])
def test_games_between_equals_end(bot, options):
    *_, end = states([bot, bot], 5, options)
    assert end.public.winner


@pytest.mark.parametrize("bot", [gentle, easy, medium, strong])
def test_a_win_is_taken(bot):
    pawns = {"cat": "i13", "maid": "d3", "chef": "l6"}
    view = read({"pawns": pawns, "mine": ["cat"], "portrait": "cat", "roll": [1, 4], "hand": ["joker"]}).view
    assert bot(view, legal(view), Random(0)) == "cat 4 i15"


@pytest.mark.parametrize("bot", [easy, strong])
def test_hidden_cards_change_no_move(bot):
    for _, view in decisions(states([easy] * 3, 1))[::5]:
        other = GAME.view(GAME.sample(view, Random(2)), view.seat)
        assert bot(other, legal(other), Random(0)) == bot(view, legal(view), Random(0))


@pytest.mark.full
def test_the_strong_bot_bluffs():
    views = (view for seed in range(5) for _, view in decisions(states([strong] * 3, seed)))
    turns = (TurnResult.of(view, EVALUATOR.analysis(view).best) for view in views)
    assert any(walk.draws and walk.pawn in turn.view.mine for turn in turns for walk in turn.walks)


def test_beliefs_find_out_greedy_players():
    *_, state = [state for state in states([easy] * 3, 3) if len(state.public.placement.living) > 6]
    belief = beliefs(referee.view(state, 1))
    right = [seats[state.owners[pawn]] for pawn, seats in belief.items() if state.owners[pawn] != 1]
    assert sum(right) / len(right) > 0.55


def wins(bot, rival, games):
    """With the seats alternated."""
    ends = (list(states([rival, bot] if seed % 2 else [bot, rival], seed))[-1] for seed in range(games))
    return sum(end.public.winner == 1 + seed % 2 for seed, end in enumerate(ends))


def test_gentle_never_traps_its_own_pawn_or_lets_a_rival_out():
    for seed in range(4):
        game = list(states([gentle, easy], seed, {"board": SMALL}))
        for before, after in pairwise(game):
            if referee.actor(before) == 1:
                lost = set(before.public.placement.living) - set(after.public.placement.living)
                assert lost.isdisjoint(referee.view(before, 1).mine)
                assert after.public.winner != 2


def test_medium_keeps_its_play():
    *_, end = states([medium, medium, medium], 1, {"turn_limit": 16})
    assert " ".join(GAME.write(GAME.view(end, 1))["pawns"].values()) == "a1 f8 c12 e3 l8 k2 i2 m5 l5 b8 j2 o12"


def test_easy_beats_random():
    assert wins(easy, BOTS["random"], 6) >= 5


@pytest.mark.full
def test_strong_beats_easy():
    assert wins(strong, easy, 60) > 35
