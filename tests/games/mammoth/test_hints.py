"""The hint, and its fast copy of the rules against the referee."""

import os
import subprocess
import sys
from collections import Counter
from functools import reduce
from itertools import permutations
from random import Random

import numpy as np
import pytest

from solvers.core.errors import IllegalMove
from solvers.mammoth.evaluate.bots import BOTS
from solvers.mammoth.evaluate.evaluator import EVALUATOR
from solvers.mammoth.evaluate.fast_rules import batch
from solvers.mammoth.evaluate.fast_rules.tables import tables_for
from solvers.mammoth.evaluate.turn_choices import TurnChoices
from solvers.mammoth.rules import referee
from solvers.mammoth.rules.fixed_chance import arrange_pile
from solvers.mammoth.rules.game import GAME
from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.state import ROOMS, Phase
from tests.games.mammoth.checks import batch_fields, check_fast_turn
from tests.games.mammoth.samples import deal, quick_then_full, random_view, view_of
from tests.support.coaching import hint_of

advise = EVALUATOR.analysis


def replay(view, moves):
    return reduce(GAME.apply, moves, view)


@pytest.mark.parametrize("seed", quick_then_full(range(60), 12))
def test_the_fast_turn_reaches_what_the_referee_reaches(seed):
    check_fast_turn(random_view(seed))


@pytest.mark.parametrize("seed", quick_then_full(range(100), 30))
def test_the_fast_dice_and_draws_agree_with_the_referee(seed):
    view, randoms = random_view(seed), np.random.default_rng(seed).random((1, batch.RANDOMS_PER_TURN))
    games = batch.next_turn(tables_for(view.rules), batch.batch_of(view), randoms)
    state, dice = referee.apply(view, Move("end")), iter(randoms[0])
    while state.phase in (Phase.HERD, Phase.ARRIVE):
        state = referee.apply(state, Move("roll", int(next(dice) * 6) + 1))
    hand = [view.rules.cards[kind].id for kind in games.hand[0] if kind < len(view.rules.cards)]
    while state.phase is Phase.DRAW:
        state = referee.apply(state, Move("draw", card=hand.pop([card in state.draw for card in hand].index(True))))
    assert not hand
    assert batch_fields(games) == batch_fields(batch.batch_of(state))


def test_a_fast_reshuffle_has_the_odds_of_an_order_of_all_the_cards():
    view = view_of(draw=["dart"], discard=["dart", "net", "gas", "badge"], lab=["net", "net"])
    orders = list(permutations(view.draw + view.discard + view.lab))
    exact = Counter(tuple(sorted(("dart", *arrange_pile(view.discard, order).top[:2]))) for order in orders)
    randoms = np.random.default_rng(1).random((20_000, batch.RANDOMS_PER_TURN))
    games = batch.next_turn(tables_for(view.rules), batch.batch_of(view).rows(np.zeros(len(randoms), int)), randoms)
    drawn = Counter(tuple(sorted(view.rules.cards[kind].id for kind in hand)) for hand in games.hand)
    assert {hand: n / len(randoms) for hand, n in drawn.items()} == pytest.approx(
        {hand: n / len(orders) for hand, n in exact.items()}, abs=0.012
    )


def test_a_win_is_proved_and_as_short_as_can_be():
    view = view_of(closed=[4, 5, 6], mammoths=[2, 1, 0, 0, 0, 0], hand=["dart", "badge", "net"])
    best, *others = advise(view).turns
    assert (best.moves, best.outlook.win, best.outlook.error) == (("net",), 1, 0)
    assert others and not any(replay(view, turn.moves).won for turn in others)


@pytest.mark.parametrize("seed", quick_then_full(range(40), 6))
def test_the_other_turns_have_other_results_and_no_higher_chance(seed):
    view = random_view(seed)
    best, *others = (each.turn for each in advise(view).candidates())
    for other in others:
        assert batch_fields(batch.batch_of(replay(view, best.moves))) != batch_fields(
            batch.batch_of(replay(view, other.moves))
        )
        assert other.outlook.win <= best.outlook.win


def test_only_exits_are_worth_closing():
    view = view_of(rules={"exits": [3, 5], "doors": 2}, mammoths=[1, 1, 2, 1, 1, 1], hand=["drone"], draw=["drone"] * 3)
    assert advise(view).best.moves[0] in ("drone 3", "drone 5")


def test_a_lost_last_turn_is_ended_at_once():
    best = advise(view_of(turn=18, mammoths=[3] * 6, hand=["dart", "badge", "research"])).best
    assert (best.moves, best.outlook.is_proved_loss) == (("end",), True)


def test_a_forced_move_gets_one_sentence():
    hints = {hint_of("mammoth", view_of(draw=["dart", "badge"]), level).text.splitlines()[0] for level in (1, 2, 3)}
    assert hints == {"You have nothing left to play. End the turn."}


def test_the_chance_is_exact_before_the_last_turn():
    # Room 1 needs a mammoth on the last turn, and the dart can take only one.
    view = view_of(turn=17, closed=[2, 3, 4], draw=["dart"], lab=[])
    best = advise(view).best
    assert best.outlook.win == pytest.approx(2 * 1 / 6 * 5 / 6)


@pytest.mark.parametrize("seed", quick_then_full(range(12), 2))
def test_any_rules_get_lines_that_replay(seed):
    view = random_view(seed)
    turns = advise(view).turns
    for turn in turns:
        assert replay(view, turn.moves).won == (turn.moves[-1] != "end")
        assert 0 <= turn.outlook.win <= 1
    assert len({turn.moves for turn in turns}) == len(turns)


def test_a_closed_airlock_is_not_flushed_nor_a_badge_walked_off():
    view = view_of(closed=[1], dangers=[2, 0, 0, 0, 0, 0], badges=[1, 2, 6], hand=["flush"], draw=["drone"] * 3)
    choices = TurnChoices(view)
    lines = [tuple(map(str, choices.moves(row))) for row in choices.ranked()]
    assert not any("flush" in line or line[-2:] == ("walk 1", "end") for line in lines)


def test_a_hand_of_twelve_is_searched():
    hand = ["drone", "sprint", "badge", "research"] * 2 + ["gas", "net", "dart", "flush"]
    view = view_of(rules={"doors": 6}, mammoths=[3] * 6, dangers=[1] * 6, badges=list(ROOMS), hand=hand)
    assert replay(view, advise(view).best.moves).doors_closed >= 1


@pytest.mark.full
def test_following_the_hint_wins_and_never_turns_back_for_nothing():
    opening = GAME.start(1, {}, 3)
    state = opening.fixed_chance.advance(opening.state)
    while not state.over:
        start, moves = state, []
        while not state.over and state.phase is Phase.ACT:
            moves.append(advise(GAME.view(state, 1)).best.moves[0])
            state = GAME.apply(state, moves[-1])
        choices = TurnChoices(start)
        assert sorted(moves) in [sorted(map(str, choices.moves(row))) for row in choices.ranked()]
        state = opening.fixed_chance.advance(state)
    assert state.won


def test_the_lookahead_can_overrule_the_network_and_the_bot_plays_the_hint():
    def is_overruled(view):
        choices = TurnChoices(view)
        return advise(view).best.moves != tuple(map(str, choices.moves(next(choices.ranked()))))

    view = next(filter(is_overruled, (GAME.view(deal(seed, difficulty="expert")[0], 1) for seed in range(40))))
    assert BOTS["strong"](view, GAME.legal_moves(view), Random(0)) == advise(view).best.moves[0]


def test_another_process_gives_the_same_advice():
    table = {"room": 2, "mammoths": [1, 2, 3, 2, 0, 1], "hand": ["dart", "badge", "research"], "draw": ["dart", "net"]}
    imports = "from solvers.mammoth.evaluate.evaluator import EVALUATOR; from solvers.mammoth.rules.game import GAME"
    command = [sys.executable, "-c", f"{imports}; print(EVALUATOR.analysis(GAME.read({table}).state))"]
    environment = os.environ | {"PYTHONHASHSEED": "7", "PYTHONPATH": os.pathsep.join(sys.path)}
    printed = subprocess.run(command, env=environment, capture_output=True, text=True, check=True).stdout
    assert printed.strip() == str(advise(view_of(**table)))


def test_there_is_no_hint_unless_the_player_is_to_act():
    for view in view_of(escaped=9), GAME.apply(view_of(), "end"):
        with pytest.raises(IllegalMove):
            hint_of("mammoth", view)
