"""The work on a crowded table, and the memory that closed games leave behind."""

import gc
import weakref
from dataclasses import replace
from random import Random

import pytest

import tutor
from solvers.chests.rules import actions
from solvers.chests.rules.cores import LIGHT
from solvers.chests.rules.movement import graph, routes
from solvers.chests.rules.pieces import Scenery
from solvers.chests.rules.state import State
from solvers.chests.solve.race.guarantee import best_guarantee
from solvers.chests.solve.race.own_ways import OwnWays
from solvers.core.budget import PositionBudget
from tests.games.chests.playing import HERO, TROOPERS, finished_tables, loaded, position, warband_table


def crowd(seed: int, each: int) -> State:
    """Four warbands that charge across the whole table, scattered over it."""
    rng, band = Random(seed), warband_table(replace(TROOPERS, count=each, charge=24))
    state = loaded(position(players=4, rules={"warbands": [band] * 4}))
    scenery = tuple(Scenery(**piece) for piece in finished_tables(4)[seed]["scenery"])
    state = state._replace(table=state.table._replace(scenery=scenery))
    for index, model in enumerate(state.models):
        places = iter(lambda: (round(rng.gauss(12, 5), 2), round(rng.gauss(12, 5), 2)), None)
        at = next(place for place in places if not state.pathfinder(index).blocker(place))
        state = state.with_model(index, model._replace(at=at, wounds=0))
    return state


@pytest.mark.parametrize("seed", range(2))
def test_the_whole_graph_gives_routes_as_short_as_the_growing_one(seed: int, monkeypatch: pytest.MonkeyPatch) -> None:
    state, found = crowd(seed, 5), []
    for threshold in (0, 1000):
        monkeypatch.setattr(routes, "CROWD", threshold)
        pathfinder = state.pathfinder(0)
        found.append([pathfinder.approach(state.models[foe].disc, 0.05, 16) for foe in state.foes(0)])
    assert any(route and len(route.points) > 2 for route in found[0])
    assert [route and route.length for route in found[0]] == pytest.approx(
        [route and route.length for route in found[1]], abs=0.03
    )


def test_a_model_in_a_crowd_builds_few_graphs_for_all_its_charges(monkeypatch: pytest.MonkeyPatch) -> None:
    state, built, build = crowd(0, 12), [], graph.TangentGraphs.graph
    monkeypatch.setattr(graph.TangentGraphs, "graph", lambda *given: built.append(1) or build(*given))
    all_in_sight = state._replace(rules=replace(state.rules, core=LIGHT))
    assert len(actions.charge_points(all_in_sight, 0)) > 20 > len(built)


def test_a_race_stops_finding_routes_when_its_budget_is_spent(monkeypatch: pytest.MonkeyPatch) -> None:
    asked, find = [], OwnWays._towards
    monkeypatch.setattr(OwnWays, "_towards", lambda *given: asked.append(given) or find(*given))
    solution = best_guarantee(crowd(0, 12), PositionBudget(3)).race
    assert (solution.status, solution.stopped) == ("unknown", "time")
    assert len(asked) <= 3 * 6  # a walk and a run to each chest, for each position


def test_four_warbands_with_the_longest_notes_can_be_shared() -> None:
    rng = Random(0)
    cards = [replace(HERO, name=f"H{n}", cost=1, notes=rng.randbytes(250).hex()) for n in range(48)]
    game = tutor.play("chests", players=["human"] * 4, warbands=[warband_table(*cards[n::4]) for n in range(4)])
    assert tutor.load(game.code()).position() == game.position()


@pytest.mark.full
def test_closed_games_are_not_kept() -> None:
    kept, left = [], []
    for n in range(100):
        band = warband_table(replace(HERO, name=f"Hero {n}", base=1 + n / 500), TROOPERS)
        scenery = [{"seat": 1, "x": 12, "y": 6 + n / 200, "angle": n / 10}]
        game = tutor.load(position({"1a": (4, 10), "2a": (4, 14)}, scenery=scenery, rules={"warbands": [band] * 3}))
        assert game.hint().move and game.odds().text and game._repr_mimebundle_()
        kept.append(weakref.ref(game._session.state.rules))
        game.close()
        if n in (69, 99):
            gc.collect()
            left.append(sum(rules() is not None for rules in kept))
    assert left[1] <= left[0] < 70  # the evaluator keeps its last 64 analyses
