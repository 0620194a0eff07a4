from collections import Counter
from random import Random

import pytest

from solvers.core.game import CHANCE
from solvers.manor.rules import referee
from solvers.manor.rules.game import GAME
from solvers.manor.rules.notation import Move
from solvers.manor.rules.state import Ending, Phase
from tests.games.manor.playing import COTTAGE, by_chance, by_player, check_nothing_lost, random_start, steps_from


@pytest.mark.parametrize("games", [300, pytest.param(2000, marks=pytest.mark.full)])
def test_random_games_end_with_nothing_lost_or_doubled(games):
    endings, met = Counter(), set()
    for number in range(games):
        limit = 120 if number % 21 == 0 else 4 + number % 7
        start = random_start(number, limit)
        for _, move, state in steps_from(start, Random(number), hunting=number % 4 > 0):
            if move.verb in ("trap", "card", "hang", "draw"):
                check_nothing_lost(state)
        check_nothing_lost(state)
        public = state.public
        assert public.phase is Phase.OVER
        assert GAME.legal_moves(state) == GAME.outcomes(state) == []
        if public.ending is Ending.TURN_LIMIT:
            assert (public.turn, public.winner) == (limit, None)
        elif public.ending is Ending.SURVIVOR:
            assert {state.owners[pawn] for pawn in public.placement.living} == {public.winner}
        else:
            assert public.winner == state.owners[public.placement.portrait]
        endings[public.ending] += 1
        met |= {name for name in ("out", "buried", "below") if getattr(public, name)}
    assert set(endings) == set(Ending), endings
    assert met == {"out", "buried", "below"}


def test_nothing_is_lost_when_the_deck_is_rebuilt():
    """These players draw whenever they can, and seldom play a card, so the deck runs out."""
    rng, rebuilt = Random(6), 0
    for players in GAME.seat_counts:
        options = {"board": COTTAGE, "draw_with_match": True, "detective_steps": 40, "turn_limit": 200}
        state = GAME.start(players, options, 0).state
        while (actor := GAME.actor(state)) is not None:
            move = by_chance(state, rng) if actor == CHANCE else by_player(state, rng, hunting=True)
            if state.public.phase is Phase.TRAP:
                move = Move("draw")
            elif move.verb == "trap" and rng.random() < 0.8:
                move = Move("pass")
            before, state = state, referee.apply(state, move)
            if move.verb in ("draw", "card", "trap"):
                check_nothing_lost(state)
                rebuilt += len(state.deck) > len(before.deck)
    assert rebuilt
