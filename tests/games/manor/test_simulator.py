"""The self-play simulator against the referee, and its features against those that the package computes."""

from collections import Counter
from random import Random

import numpy as np
import pytest

from benchmarks.manor_self_play import rules
from benchmarks.manor_self_play.features import log_odds, set_features
from benchmarks.manor_self_play.knowledge import set_knowledge, set_position
from benchmarks.manor_self_play.records import KNOWLEDGE, POSITION, SQUARES, game_record, network_records, plan_record
from benchmarks.manor_train import train
from solvers.manor.evaluate.network import shipped_networks
from solvers.manor.evaluate.value_model import ValueModel, position_of
from solvers.manor.rules import referee, turn
from solvers.manor.rules.deck import CARDS
from solvers.manor.rules.state import MAX_HISTORY, Phase
from tests.games.manor.playing import random_start, steps_from

pytestmark = pytest.mark.full  # compiling takes most of a minute


def follow(plan, game, before, move, after):
    """Make the referee's step in the simulator."""
    public = before.public
    pawn = public.moved[-1] if public.moved else None
    match move.verb:
        case "dice":
            game["may_swap"] = move.dice[0] == move.dice[1]
        case "hang":
            coming = {each.pawn for each, _ in referee.outcomes(before)}
            assert rules.next_portraits(game) == sum(1 << each for each in coming)
            rules.hang(game, move.pawn)
        case "move":
            rules.move(plan, game, move.pawn, move.square)
        case "portrait":
            rules.swap(game)
        case "draw":
            rules.note(game, rules.DRAW, pawn, public.placement.squares[pawn])
            rules.refill_deck(game)
        case "card":
            rules.take(game, list(CARDS).index(move.card))
        case "trap":
            rules.spring(game, pawn, list(CARDS).index(move.card))
        case "pass" if public.phase is Phase.TRAP:
            rules.note(game, rules.SPARE, pawn, public.placement.squares[pawn])
    if after.public.turn != public.turn:
        rules.end_turn(game)


def plain(game):
    fields = {name: game[name].tolist() for name in game.dtype.names if name not in ("may_swap", "has_moved")}
    actions = range(max(0, fields["actions"] - MAX_HISTORY), fields.pop("actions"))
    below = sorted(np.flatnonzero(game["queue"]), key=game["queue"].__getitem__)
    return fields | {"history": [fields["history"][number % MAX_HISTORY] for number in actions], "queue": below}


def simulated_moves(plan, game, steps):
    ends, exact = np.zeros(SQUARES, np.int64), int(game["exact_door"])
    only_seated = rules.only_seated_may_move(plan, game, steps, exact, ends)
    for pawn in np.flatnonzero(game["is_seated"] | (not only_seated)).tolist():
        for end in ends[: rules.find_ends(plan, game, pawn, steps, exact, ends)].tolist():
            yield pawn, steps, end


def dealt_steps(number):
    steps = steps_from(random_start(number, 0), Random(number), hunting=number % 4 > 0)
    for before, move, after in steps:
        if before.public.turn > 80:
            return
        if not before.dealing and before.public.phase not in (Phase.SEAT, Phase.CONTEST):
            yield before, move, after


def test_the_simulator_follows_the_referee():
    endings = Counter()
    for number in range(40):
        game = None
        for before, move, after in dealt_steps(number):
            if game is None:
                plan, game = plan_record(before.public.board), game_record(before)
            if before.public.phase is Phase.MOVE and not before.public.portrait_due:
                found = [each for steps in before.public.step_counts for each in simulated_moves(plan, game, steps)]
                assert sorted(found) == sorted(each[1:4] for each in turn.pawn_moves(before.public))
            follow(plan, game, before, move, after)
            assert plain(game) == plain(game_record(after))
        endings[after.public.ending] += 1
    assert {"survivor", "detective", "door"} <= set(endings)


def test_both_compute_the_same_features_and_chances():
    known, at, networks = np.zeros(1, KNOWLEDGE)[0], np.zeros(1, POSITION)[0], network_records(shipped_networks())
    met = set()
    for number in range(20):
        states = [before for before, _, _ in dealt_steps(number) if before.public.phase is Phase.ROLL]
        plan = plan_record(states[0].public.board)
        for state in states[::2]:
            public, game = state.public, game_record(state)
            for seat in set(range(1, public.players + 1)) - public.out:
                set_knowledge(plan, game, seat - 1, public.seat - 1, known)
                set_position(game, seat - 1, known, at)
                set_features(plan, known, at)
                view = referee.view(state, seat)
                model = ValueModel(view, public.seat)
                features = model.features([position_of(view)])
                assert known["features"] == pytest.approx(features[0], abs=0.02)
                odds = model.network.layers(features)[-1][0]
                assert log_odds(networks[known["network"]], known) == pytest.approx(odds, abs=0.03)
                met.add(int(known["network"]))
    assert met == set(range(len(networks)))


def test_training_is_repeatable(tmp_path):
    for name in "ab":
        train(2, map, tmp_path / f"{name}.npz", games=3)
    first, second = (np.load(tmp_path / f"{name}.npz") for name in "ab")
    assert all(np.isfinite(first[name]).all() and (first[name] == second[name]).all() for name in first)
    assert first["second_bias"].any()
