"""The peers get a fair share of time and play well, and the play sections count their games rightly."""

from random import Random
from types import SimpleNamespace

import pytest

from benchmarks import chests_play, manor_play
from benchmarks.matches import Record
from benchmarks.peers import LEAST_SIMULATIONS, SETTINGS, Effort, Peer, effort_rows
from benchmarks.run import Run
from tests.support.playing import Timed, states
from tutor.core.registry import LISTED_GAMES, spec_of

SHORT = {"mammoth": {}, "manor": {"turn_limit": 16}, "chests": {"round_limit": 1}}
INSTANT = SimpleNamespace(seconds_per_move=0)


def played(name, bot, seed, options=None):
    """The winner of a game in which the bot has the first seat, and any rivals play at random."""
    spec = spec_of(name)
    rivals = [spec.bots["random"]] * (spec.game.seat_counts[0] - 1)
    *_, end = states(spec.game, [bot, *rivals], seed, options)
    return spec.game.winner(end)


@pytest.mark.parametrize("name", LISTED_GAMES)
def test_a_peer_with_no_time_still_searches_and_repeats_its_game(name):
    game = spec_of(name).game
    peers = [Peer(game, INSTANT) for _ in range(2)]
    first, second = (list(states(game, [peer] * game.seat_counts[0], 1, SHORT[name])) for peer in peers)
    assert first == second
    assert peers[0].effort.simulations_per_search == pytest.approx(LEAST_SIMULATIONS, abs=1)


def test_a_peer_takes_the_time_that_it_is_owed():
    peer = Peer(spec_of("manor").game, SimpleNamespace(seconds_per_move=0.03))
    played("manor", peer, 0, SHORT["manor"])
    assert 0.024 < peer.effort.seconds_per_move < 0.075
    assert peer.effort.searches < peer.effort.moves  # a roll leaves no choice


@pytest.mark.parametrize(("name", "games"), [("mammoth", 8), ("manor", 4)])
def test_a_peer_is_far_better_than_random_play(name, games):
    winners = [played(name, Peer(spec_of(name).game, INSTANT), seed) for seed in range(games)]
    assert winners.count(1) >= 0.75 * games


def test_the_clock_keeps_each_move():
    bot = Timed(lambda view, legal_moves, rng: str(sum(range(view))))
    assert [bot(view, [], Random(0)) for view in (3, 10**6)] == ["3", "499999500000"]
    (_, quick), (_, slow) = bot.moves
    assert quick < slow
    assert bot.seconds_per_move == pytest.approx((quick + slow) / 2)


def test_a_peer_that_had_less_time_is_reported():
    time, per_move, per_search = effort_rows([Effort(10, 5, 60, 0.1, 0.02)] * 2)
    assert (time.met, per_move.peer, per_search.peer) == (False, "6.0", "12")


def test_a_long_game_counts_for_more_in_the_time_for_a_move():
    time, *_ = effort_rows([Effort(1, 1, 6, 0.1, 0.1), Effort(9, 9, 54, 0.09, 0.01)])
    assert time.ours[:5] == time.peer[:5] == "19 ms"


def test_draws_are_counted_apart():
    records = [Record(won, drawn, [], []) for won, drawn in [(True, False)] * 2 + [(False, False), (False, True)]]
    wins, draws = chests_play.score("MCTS", records, 0.6)
    assert (wins.ours[:6], wins.met, draws.ours[:6]) == ("66.7 %", True, "25.0 %")
    assert len(list(chests_play.score("MCTS", records[-1:], 0.6))) == 1


def test_each_rival_is_a_peer_of_its_own():
    record = chests_play.play(spec_of("chests").bots["easy"], SETTINGS["chests"], 2)
    assert [effort.searches > 0 for effort in record.efforts] == [True, True]


def test_the_seats_alternate():
    seats = []

    def spy(view, legal_moves, rng):
        seats.append(view.seat)
        return manor_play.easy(view, legal_moves, rng)

    for seed in Run(tuning=True).seeds(2):
        manor_play.play(spy, manor_play.easy, 2, seed)
    assert list(dict.fromkeys(seats)) == [1, 2]
