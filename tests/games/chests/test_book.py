"""The book's rules: its nine examples, and the five points on which the light rules differ."""

import json

import pytest

import tutor
from solvers.chests.rules.game import GAME
from solvers.chests.rules.state import Phase
from solvers.core.game import CHANCE
from tests.games.chests.armed import armed
from tests.games.chests.playing import battle, broken_rule, model, played, position, refusal

LIGHT = {"core": "light"}
ALL_PASS = ("done", "pass", "pass")
BETWEEN_TWO = {"1a": (8, 8), "2b": (9.2, 8), "3b": (8, 9.2)}
DUEL = {"1b": (8, 8), "2b": (9.2, 8)}


def wall(size):
    return [{"seat": 1, "x": 8, "y": 6.5, "width": 1.4, "depth": 0.5, "size": size}]


def test_example_1_a_trooper_with_one_ap_left_cannot_pick_again():
    state = played(battle({"1b": (12, 10.5)}), "1b pick 2", *ALL_PASS)
    assert (model(state, "1b").ap, broken_rule(state, "1b pick 2")) == (1, "late")
    assert not [move for move in GAME.legal_moves(state) if move.startswith("1b")]


def test_example_2_a_reactivation_costs_one_ap():
    state = played(battle({"1a": (12, 7)}), "1a walk 12 10.5", *ALL_PASS, "1a pick 2")
    assert (model(state, "1a").ap, state.chests[1].owner) == (1, 1)


def test_example_3_a_run_ends_the_movement_of_the_round():
    state = played(battle(), "1a run 4 9", *ALL_PASS)
    assert refusal(state, "1a walk 4 8").code == "chests-halted"
    next_round = played(state, "pass", "high", "low", "low", "start 1")
    assert model(played(next_round, "1a walk 4 8"), "1a").at == (4, 8)


def test_example_4_a_walk_may_not_end_in_contact():
    state = battle({"1b": (8, 5), "2b": (12.2, 5)})
    assert model(played(state, "1b walk 10.9 5"), "1b").at == (10.9, 5)
    assert broken_rule(state, "1b walk 11 5") == broken_rule(state, "1b run 11 5") == "no-contact"


def test_example_5_one_roll_to_leave_two_foes():
    state = played(battle(BETWEEN_TWO), "1a walk 5 8")
    caught = played(state, "low", "high", "roll 4A 5S", "roll 4A 5S")
    assert (caught.phase, model(caught, "1a").at, model(caught, "1a").wounds) == (Phase.ACT, (5, 8), 2)
    away = played(state, "high", "low")
    assert (away.phase, model(away, "1a").at, model(away, "1a").wounds) == (Phase.ACT, (5, 8), 0)


@pytest.mark.parametrize(("rules", "wounds"), [({}, 1), (LIGHT, 0)])
def test_example_6_a_beaten_parry_is_a_hit(rules, wounds):
    state = played(battle(DUEL, rules=rules), "1b attack 2b", "card normal", "card parry")
    assert model(played(state, "roll 2S 3S", "roll 1A 1A 2S"), "2b").wounds == wounds


def test_example_7_a_tall_wall_forbids_a_charge():
    at = {"1b": (8, 5), "2b": (8, 8)}
    assert broken_rule(battle(at, scenery=wall(3)), "1b charge 2b") == "sight"
    assert played(battle(at, scenery=wall(2)), "1b charge 2b").phase is Phase.ATTACK
    assert played(battle(at, scenery=wall(3), rules=LIGHT), "1b charge 2b").phase is Phase.ATTACK


def test_example_8_a_close_shot_and_the_roll_for_cover():
    at = {"1b": (8, 1.8), "2b": (8, 8, 0, 0)}
    assert model(played(armed(at), "1b shoot 2b", "roll 3S 4A"), "2b").wounds == 3
    hit = played(armed(at, scenery=wall(2)), "1b shoot 2b", "roll 3S 4A")
    assert [model(played(hit, roll), "2b").wounds for roll in ("roll 4A 4A", "roll 3S 4A")] == [0, 3]


def test_example_9_a_token_of_another_element_and_stones():
    state = armed({"1a": (8, 5), "2b": (8, 12)}, tokens=[])
    state = state._replace(table=state.table._replace(tokens=(GAME.read(ONE_TOKEN).state.table.tokens)))
    state = played(state, "1a walk 8 6", "1a collect")
    assert (model(state, "1a").components, state.table.tokens) == (2, ())
    caster = model(played(state, "1a cast 2b 1"), "1a")
    assert (caster.components, caster.stones) == (0, 10)


ONE_TOKEN = position(tokens=[{"seat": 2, "x": 9.5, "y": 6}])


def test_the_roll_to_leave_is_against_the_best_reflexes():
    state = played(battle({"1b": (8, 8), "2b": (9.2, 8), "3a": (8, 9.2)}), "1b walk 5 8")
    assert state.models[state.fight.defender].name == "3a"


def test_a_model_that_falls_to_the_first_free_strike_is_not_struck_again():
    state = played(battle(BETWEEN_TWO | {"1a": (8, 8, 9)}), "1a walk 5 8", "low", "high", "high")
    assert (model(state, "1a").standing, GAME.actor(state)) == (False, 2)


def test_a_reactivation_is_a_whole_activation_of_one_model():
    state = battle({"1a": (12, 10.5)}, activated=["1a", "1b"])
    twice = played(state, "1a pick 2", "1a walk 12.1 10.5", "1a pick 2")
    assert (twice.chests[1].value, model(twice, "1a").ap, twice.seat) == (4, 0, 2)
    assert played(state, "1b walk 6 3").seat == 2
    assert broken_rule(state, "1b run 6 9") == "late"


def test_a_player_with_only_single_ap_on_activated_cards_passes():
    state = battle({"2a": (4, 23, 0, 1), "2b": (6, 23, 0, 1), "2c": None}, activated=["2a", "2b"])
    assert played(state, "pass").seat == 3


def test_a_charge_leaves_a_fight_only_under_the_light_rules():
    at = DUEL | {"3b": (8, 5)}
    assert broken_rule(battle(at), "1b charge 3b") == "leaving"
    assert GAME.actor(played(battle(at, rules=LIGHT), "1b charge 3b")) == CHANCE


def test_a_light_reactivation_is_one_model_and_one_ap_and_may_be_repeated():
    state = battle({"1a": (12, 10.5)}, activated=["1a", "1b"], rules=LIGHT)
    assert broken_rule(state, "1a run 12 5") == "late"
    state = played(state, *["1a pick 2", "pass", "pass"] * 3)
    assert (state.chests[1].value, model(state, "1a").ap) == (3, 1)


def test_a_light_run_ends_the_movement_of_that_activation_only():
    state = played(battle(rules=LIGHT), "1a run 4 10.5", *ALL_PASS, "1a walk 4 9")
    assert model(state, "1a").at == (4, 9)


def test_a_light_walk_may_end_in_contact():
    state = battle({"1a": (8, 8), "2b": (11, 8)}, rules=LIGHT)
    assert played(state, "1a walk 9.8 8", "1a attack 2b").phase is Phase.ATTACK


def test_under_the_light_rules_each_foe_is_left_by_a_roll_of_its_own():
    state = played(battle(BETWEEN_TWO, rules=LIGHT), "1a walk 5 8", "high", "low")
    assert GAME.actor(state) == CHANCE
    assert model(played(state, "high", "low"), "1a").at == (5, 8)


@pytest.mark.parametrize("move", ["1b shoot 2b", "1a concentrate", "1a cast 1a 2", "1a collect", "1a special 1"])
def test_the_light_rules_have_no_shooting_or_alchemy(move):
    assert broken_rule(armed({"2b": (8, 8)}, rules=LIGHT), move) == "light"


@pytest.mark.parametrize(
    ("keys", "version"),
    [
        ({}, 2),
        ({"version": 1}, 1),
        ({"version": 2}, 2),
        ({"version": 1, "core": "book"}, 2),
        ({"version": 1, "rules": {"core": "book"}}, 2),
        ({"core": "Light"}, 1),
        ({"version": 2, "rules": LIGHT}, 1),
    ],
)
def test_a_position_has_its_rules_by_version_unless_it_names_them(keys, version, tmp_path):
    game = tutor.load(position(**keys))
    game.save(tmp_path / "game.json")
    assert json.loads((tmp_path / "game.json").read_bytes())["version"] == version
    assert game.position()["version"] == tutor.load(tmp_path / "game.json").position()["version"] == version


def test_a_first_release_save_of_a_position_with_no_version_is_light():
    save = {"version": 1, "game": "chests", "players": ["human"] * 3, "seed": 1, "position": position(), "log": []}
    assert tutor.load(save).position()["version"] == 1


@pytest.mark.parametrize(("options", "version"), [({}, 2), (LIGHT, 1)])
def test_a_new_game_is_saved_with_its_rules(options, version, tmp_path):
    tutor.play("chests", seed=1, **options).save(tmp_path / "game.json")
    assert tutor.load(tmp_path / "game.json").position()["version"] == version


def test_two_different_cores_and_an_unknown_one_are_refused():
    with pytest.raises(tutor.TutorError, match="core"):
        tutor.load(position(core="book", rules=LIGHT))
    with pytest.raises(tutor.TutorError, match="book"):
        tutor.play("chests", core="heavy")
