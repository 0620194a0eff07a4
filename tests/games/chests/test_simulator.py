"""The simulator beside the referee."""

from random import Random

import numpy as np
import pytest

from solvers.chests.evaluate import activations
from solvers.chests.evaluate.network import value_model
from solvers.chests.evaluate.outcomes import outcomes
from solvers.chests.evaluate.simulator import rules
from solvers.chests.evaluate.simulator.battles import Stage, battles_of
from solvers.chests.evaluate.simulator.distances import inches_to_chests
from solvers.chests.evaluate.simulator.roster import Kind, Strike, roster_for
from solvers.chests.rules import actions, move_sample, referee, rounds
from solvers.chests.rules.game import GAME
from solvers.chests.rules.movement.obstacles import gap
from solvers.chests.rules.movement.pathfinder import Pathfinder
from solvers.chests.rules.notation import Move
from solvers.chests.rules.pieces import CHEST_DISCS, Disc, Scenery
from solvers.chests.rules.state import PICK_RANGE, Phase, in_range
from solvers.chests.solve import odds
from tests.games.chests.armed import armed
from tests.games.chests.playing import battle, chests, finished_tables, played, quick_and_full

EXACT = ("stage", "turn", "passes", "must_act", "actor", "just_picked", "locks", "owners", "score", "ap", "halted")


def real_move(state, action):
    roster = roster_for(state.rules)
    if roster.kind[action] == Kind.NAME:
        return Move("start", numbers=(int(roster.argument[action]) + 1,))
    if roster.kind[action] == Kind.STEP:
        end = move_sample.short_step(state, index := int(roster.model[action]))
        return end and Move("walk", index, point=end)
    return activations._real_move(state, action)[0]


def is_alone(state, index):
    """Whether no other model is near enough to have been in its way."""
    return all(gap(state.models[index].disc, state.models[other].disc) > 6 for other in state.obstacles(index))


def assert_same_actions(state, legal):
    """Picks and passes are legal in the simulator exactly when they are for the referee."""
    roster = roster_for(state.rules)
    picks = {(roster.model[n], roster.argument[n]) for n in legal if roster.kind[n] == Kind.PICK}
    assert picks == {
        (index, chest)
        for index in rounds.ready_models(state)
        for chest in range(3)
        if state.chests[chest].value
        and in_range(state.models[index], chest)
        and actions.is_allowed(state, index, "pick")
    }
    assert (Kind.STOP in roster.kind[legal]) != state.must_act


@pytest.mark.parametrize("core", ["book", "light"])
@pytest.mark.parametrize("games", quick_and_full([3], [30]))
def test_the_order_of_play_the_ap_the_locks_and_the_score_are_the_referees(core, games):
    met = set()
    for seed in range(games):
        rng, state = Random(seed), battle(players=3 + seed % 2, rules={"core": core}, score=[3] * (3 + seed % 2))
        while not state.ending:
            if state.phase is Phase.INITIATIVE:
                state = played(state, rng.choice(GAME.outcomes(state))[0])
                continue
            battles = battles_of([state])
            roster, legal = battles.roster, np.flatnonzero(rules.legal(battles)[:, 0])
            if state.phase is Phase.ACT:
                assert_same_actions(state, legal)
            peaceful = [n for n in legal.tolist() if roster.kind[n] < Kind.FIGHT]
            weights = [4 if roster.kind[n] == Kind.PICK else 1 for n in peaceful]
            action = rng.choices(peaceful, weights)[0]
            move = real_move(state, action)
            if move is None or state.engaged(move.model or 0):  # a model is in the way
                state = played(state, rng.choice(GAME.legal_moves(state)))
                state = next(outcomes(state))[1]
                continue
            state = next(outcomes(referee.apply(state, move)))[1]  # the trap's first outcome is no mace
            rules.play(battles, np.array([action]))
            met.add(roster.kind[action])
            if battles.life.min() > 0:
                expected = battles_of([state])
                names = ("stage", "score") if state.ending else (*EXACT, "status")
                names += ("seat",) if expected.stage[0] == Stage.ACT else ()
                assert {name: getattr(battles, name).tolist() for name in names} == {
                    name: getattr(expected, name).tolist() for name in names
                }
                if roster.kind[action] in (Kind.WALK, Kind.RUN) and is_alone(state, move.model):
                    place = roster.argument[action], move.model, 0
                    assert battles.inches[place] == pytest.approx(expected.inches[place], abs=0.3)
        result = value_model.results(battles_of([state]))[:, 0]
        assert result[state.winner - 1 if state.winner else value_model.DRAW] == 1
    assert met == {Kind.STOP, Kind.NAME, Kind.WALK, Kind.RUN, Kind.PICK, Kind.STEP}


@pytest.mark.parametrize(("wounds", "colour"), [(0, 0), (4, 1), (7, 2)])
def test_mean_blows_are_near_the_exact_odds(wounds, colour):
    state = armed({"1a": (8, 8, wounds)})
    hero, archer = state.models[0].fighter, state.models[4].fighter
    for strike in (Strike.PLAIN, Strike.CHARGE):
        exact = float(odds.strike(hero, archer, int(strike == Strike.CHARGE)).mean)
        assert roster_for(state.rules).mean_damage[strike, colour, 0, 4] == pytest.approx(exact, abs=0.2)


def test_a_charge_costs_and_deals_about_what_the_referees_does():
    state = battle({"1a": (8, 5), "2b": (8, 9)})
    battles, roster = battles_of([state]), roster_for(state.rules)
    (charge,) = np.flatnonzero((roster.kind == Kind.FIGHT) & rules.legal(battles)[:, 0])
    rules.play(battles, np.array([charge]))
    chances, ends = zip(*outcomes(played(state, "1a charge 2b")), strict=True)
    real = battles_of(ends)
    assert battles.life[:, 0] == pytest.approx(real.life @ chances, abs=0.35)
    assert [getattr(battles, name)[:, 0].tolist() for name in ("ap", "halted", "foe")] == [
        getattr(real, name)[:, 0].tolist() for name in ("ap", "halted", "foe")
    ]


@pytest.mark.parametrize("score", [[0, 0, 0], [5, 3, 0], [3, 5, 6], [6, 6, 6]])
@pytest.mark.parametrize("limit", [1, 2, 20])
def test_once_every_chest_is_open_the_result_is_the_forecast(score, limit):
    state = battle(chests=chests((0, 5, 1), (0, 6, 1), (0, 7, 2)), score=score, rules={"round_limit": limit})
    ahead = rounds.forecast(state)
    assert value_model.results(battles_of([state]))[value_model.DRAW if ahead.draw else ahead.seats[0] - 1, 0] == 1


def test_the_quick_distances_are_near_the_true_routes():
    rng, errors = Random(0), []
    for table in finished_tables(3):
        scenery = tuple(Scenery(**piece) for piece in table["scenery"])
        for _ in range(12):
            base = Disc(rng.uniform(3, 21), rng.choice((2.4, 21.6)), 0.6)
            pathfinder = Pathfinder(scenery, (), base)
            if not pathfinder.blocker(base[:2]):
                routes = (pathfinder.approach(chest, PICK_RANGE) for chest in CHEST_DISCS)
                errors += [abs(a.length - b) for a, b in zip(routes, inches_to_chests(scenery, base), strict=True) if a]
    assert len(errors) > 20 and np.quantile(errors, 0.9) < 0.3
