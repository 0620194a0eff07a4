"""The games as OpenSpiel sees them."""

import copy
import doctest
import json
import pickle
import re
import subprocess
import sys
from pathlib import Path
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts
from open_spiel.python.observation import make_observation

import tutor
from tests.support.games import full
from tutor.core.registry import GAMES, spec_of
from tutor.openspiel import NAMES

OFFERED = [game for game in GAMES if spec_of(game).openspiel_options is not None]
SHORT = {
    "mammoth": "tutor_mammoth(turn_limit=3)",
    "manor": "tutor_manor(players=3,turn_limit=3)",
    "chests": "tutor_chests(round_limit=1)",
}


def step(state, rng):
    if state.is_chance_node():
        actions, chances = zip(*state.chance_outcomes(), strict=True)
        return state.child(rng.choices(actions, chances)[0])
    return state.child(rng.choice(state.legal_actions()))


def random_play(name, seed=0):
    state, rng = pyspiel.load_game(name).new_initial_state(), Random(seed)
    yield state
    while not state.is_terminal():
        yield (state := step(state, rng))


def moves(state):
    return [state.action_to_string(action) for action in state.legal_actions()]


def told(state, player):
    return state.information_state_string(player), state.observation_string(player)


def first_offering(name, verb):
    games = (random_play(name, seed) for seed in range(20))
    offering = (s for game in games for s in game if len(moves(s)) > 1 and moves(s)[0].split()[0] == verb)
    # A combat card stays secret only while a defender has yet to choose.
    return next(s for s in offering if "chests" not in name or s.child(s.legal_actions()[0]).is_player_node())


@pytest.mark.parametrize(
    ("name", "games"),
    [
        *((name, 1) for name in SHORT.values()),
        full("tutor_mammoth", 10),
        full("tutor_mammoth(doors=1)", 10),
        full("tutor_manor(turn_limit=25)", 2),
        full("tutor_manor(face_down=True,detective_steps=1,turn_limit=25)", 2),
        full("tutor_manor(players=6,turn_limit=12)", 2),
        full("tutor_manor(late_portrait=True,jokers=4,turn_limit=25)", 2),
        full("tutor_chests(round_limit=2)", 1),
        full("tutor_chests(players=4,round_limit=1)", 1),
    ],
)
def test_open_spiels_own_check(name, games):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=games, serialize=True, verbose=False)


@pytest.mark.parametrize(("game", "name"), list(zip(OFFERED, NAMES, strict=True)))
def test_the_defaults_are_the_games_own(game, name):
    referee = spec_of(game).game
    assert pyspiel.load_game(name).new_initial_state().node.state == referee.start(referee.seat_counts[0], {}, 1).state


@pytest.mark.parametrize("game", OFFERED)
def test_an_observation_is_the_players_position(game):
    decisions = [state for state in random_play(SHORT[game]) if state.is_player_node()]
    for state in decisions[:: len(decisions) // 4]:
        assert tutor.load(json.loads(state.observation_string())).legal_moves() == moves(state)


@pytest.mark.parametrize(
    ("name", "verb"),
    [("tutor_manor(players=3)", "deal"), ("tutor_manor(players=3)", "card"), ("tutor_chests", "card")],
)
def test_only_one_player_sees_a_secret(name, verb):
    state = first_offering(name, verb)
    secrets = [action for action in state.legal_actions() if state.action_to_string(action) != "card detective"]
    one, other = state.child(secrets[0]), state.child(secrets[-1])
    assert sum(told(one, player) != told(other, player) for player in range(3)) == 1
    assert str(one) == str(other)
    public = pyspiel.IIGObservationType(perfect_recall=True, private_info=pyspiel.PrivateInfoType.NONE)
    onlooker = make_observation(state.get_game(), public)
    assert all(onlooker.string_from(one, player) == onlooker.string_from(other, player) for player in range(3))


@pytest.mark.parametrize("game", OFFERED)
def test_a_resampled_state_is_in_the_same_information_set(game):
    for state in filter(pyspiel.State.is_player_node, random_play(SHORT[game])):
        player = state.current_player()
        twin = state.resample_from_infostate(player, pyspiel.UniformProbabilitySampler(0, 1))
        assert (told(twin, player), moves(twin)) == (told(state, player), moves(state))


def test_resampling_draws_the_rivals_secrets_again():
    state = first_offering("tutor_manor(players=3)", "deal")
    while state.is_chance_node():
        state = step(state, Random(len(state.history())))
    twins = [state.resample_from_infostate(0, Random(seed).random) for seed in range(5)]
    assert len({twin.observation_string(1) for twin in twins}) > 1
    assert "\ndeal " in state.information_state_string(1)
    assert not any("\ndeal " in twin.information_state_string(1) for twin in twins)


def test_a_clone_goes_its_own_way():
    state = pyspiel.load_game("tutor_mammoth").new_initial_state()
    clone, before = state.clone(), told(state, 0)
    assert clone.node is state.node
    clone.apply_action(2)
    assert told(state, 0) == before != told(clone, 0)


@pytest.mark.parametrize("game", OFFERED)
@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))])
def test_games_and_states_are_values(game, duplicate):
    state = next(filter(pyspiel.State.is_player_node, random_play(SHORT[game])))
    spiel = state.get_game()
    assert str(duplicate(spiel)) == str(spiel)
    assert told(duplicate(spiel).new_initial_state(), 0) == told(spiel.new_initial_state(), 0)
    twin, before = duplicate(state), told(state, 0)
    assert (told(twin, 0), twin.history(), moves(twin)) == (before, state.history(), moves(state))
    twin.apply_action(0)
    assert told(state, 0) == before != told(twin, 0)
    assert twin.get_game().new_initial_state().is_chance_node()


@pytest.mark.full
def test_a_pickled_state_opens_in_a_process_that_has_not_registered_the_games():
    state = next(filter(pyspiel.State.is_player_node, random_play(SHORT["manor"])))
    script = "import pickle, sys; print(pickle.load(sys.stdin.buffer).child(0))"
    printed = subprocess.check_output([sys.executable, "-c", script], input=pickle.dumps(state))
    assert printed.decode().strip() == str(state.child(0))


@pytest.mark.parametrize("name", NAMES)
def test_the_manuals_example_runs_on_each_game(name):
    page = (Path(__file__).parents[2] / "docs/reference/openspiel.md").read_text(encoding="utf-8")
    code = re.search("```pycon\n(.*?)```", page, re.S)[1]
    assert 'load_game("tutor_mammoth")' in code
    example = doctest.DocTestParser().get_doctest(code.replace('"tutor_mammoth"', repr(name)), {}, name, None, 0)
    assert not doctest.DocTestRunner().run(example).failed


def test_returns_name_the_winner():
    *_, end = random_play("tutor_manor(players=3,detective_steps=1)")
    assert sorted(end.returns()) == [-0.5, -0.5, 1]
    assert end.returns().index(1) + 1 == json.loads(str(end))["winner"]
    ends = [list(random_play("tutor_mammoth(doors=1,turn_limit=1)", seed))[-1] for seed in range(30)]
    assert {(end.node.state.won, *end.returns()) for end in ends} == {(True, 1), (False, -1)}


@pytest.mark.parametrize(
    ("game", "search"), [("mammoth", mcts.MCTSBot), ("manor", ismcts.ISMCTSBot), full("chests", mcts.MCTSBot)]
)
def test_open_spiels_searches_play_a_game(game, search):
    spiel, rng, random = pyspiel.load_game(SHORT[game]), Random(0), np.random.RandomState(0)
    evaluator = mcts.RandomRolloutEvaluator(random_state=random, max_length=1)
    bot = search(spiel, evaluator=evaluator, uct_c=1, max_simulations=3, random_state=random)
    state, searches = spiel.new_initial_state(), 0
    while not state.is_terminal():
        searches += state.current_player() == 0
        state = state.child(bot.step(state)) if state.current_player() == 0 else step(state, rng)
    assert searches >= 3


@pytest.mark.parametrize(
    ("name", "cause"),
    [("tutor_manor(players=7)", "players"), ("tutor_mammoth(doors=9)", "doors"), ("tutor_chests(points=1)", "points")],
)
def test_a_bad_parameter_is_named(name, cause):
    with pytest.raises(tutor.TutorError, match=f"^{cause}"):
        pyspiel.load_game(name)


def test_what_cannot_be_done_is_refused():
    state = pyspiel.load_game("tutor_manor").new_initial_state()
    for action in (-2, len(state.legal_actions())):
        with pytest.raises(tutor.TutorError, match="not among"):
            state.apply_action(action)
    assert state.history() == []
    with pytest.raises(tutor.TutorError, match="chance node"):
        state.resample_from_infostate(0, Random(0).random)
    with pytest.raises(tutor.TutorError, match="no player 2"):
        make_observation(state.get_game()).string_from(state, 2)
    everything = pyspiel.IIGObservationType(perfect_recall=False, private_info=pyspiel.PrivateInfoType.ALL_PLAYERS)
    with pytest.raises(tutor.TutorError, match="one player at most"):
        make_observation(state.get_game(), everything)


def test_without_open_spiel_the_tutor_works_and_names_the_extra():
    script = """
import sys
sys.modules["pyspiel"] = sys.modules["open_spiel"] = None
import tutor
tutor.play("mammoth")
try:
    import tutor.openspiel
except tutor.TutorError as error:
    print(error)
"""
    assert "tabletop-tutor[openspiel]" in subprocess.check_output([sys.executable, "-c", script], text=True)


def test_the_manors_seating_is_a_text_that_survives_pickling():
    seating = "cat, chef" + ", random" * 10
    game = pyspiel.load_game("tutor_manor", {"seating": seating, "jokers": 4, "late_portrait": True})
    state = pickle.loads(pickle.dumps(game)).new_initial_state()
    assert [state.action_to_string(action) for action, _ in state.chance_outcomes()] == ["seat cat"]
    assert len(state.node.state.deck) == 29
