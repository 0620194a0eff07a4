"""The scenario's rules, one by one."""

from dataclasses import replace
from random import Random
from typing import Any

import pytest

from solvers.chests.rules.game import GAME
from solvers.chests.rules.state import Ending, Phase, State
from solvers.core.game import CHANCE, NOBODY
from tests.games.chests.playing import (
    HERO,
    TROOPERS,
    battle,
    broken_rule,
    chests,
    finished_tables,
    loaded,
    model,
    played,
    random_steps,
    refusal,
    warband_table,
)

both_sizes = pytest.mark.parametrize("players", [3, 4])
DUEL = {"1a": (8, 8), "2b": (9.2, 8)}
AT_CHEST = {"1a": (12, 10.5), "1b": (10.5, 12), "2b": (13.5, 12)}


def begun(players: int, first: int = 1, **options: Any) -> State:
    return played(GAME.start(players, options, 0).state, f"first {first}")


def agreed(table: dict[str, Any]) -> str:
    scenery = [f"{p['seat']} scenery {p['x']} {p['y']} {p['angle']}" for p in table["scenery"]]
    return "table " + "; ".join([*scenery, *(f"{t['seat']} token {t['x']} {t['y']}" for t in table["tokens"])])


def set_table(*bands: dict[str, Any]) -> State:
    return loaded(finished_tables(len(bands))[0] | {"rules": {"warbands": list(bands)}})


def round_ended(state: State) -> State:
    while state.phase is Phase.ACT:
        state = played(state, "pass")
    return state


@pytest.mark.parametrize(
    ("players", "first", "scenery", "tokens"),
    [(3, 2, [2, 3, 1] * 2, [1, 2, 3] * 3), (4, 1, [1, 2, 3, 4, 1, 2], [4, 1, 2, 3] * 2)],
)
def test_scenery_then_tokens_go_clockwise(players: int, first: int, scenery: list[int], tokens: list[int]) -> None:
    start = GAME.start(players, {}, 0).state
    assert GAME.outcomes(start) == [(f"first {seat}", 1) for seat in range(1, players + 1)]
    state = played(start, f"first {first}")
    for verb, seats in (("scenery", scenery), ("token", tokens)):
        for seat in seats:
            assert GAME.actor(state) == seat
            assert broken_rule(state, "token 1 1" if verb == "scenery" else "scenery 5 5") == "set-up-order"
            move = GAME.legal_moves(state)[0]
            assert move.startswith(verb)
            state = played(state, move)
    assert state.phase in (Phase.MIND, Phase.DEPLOY)
    assert not state.chests


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("scenery 1 5", "scenery-on-table"),
        ("scenery 12 19 0 0.1 2", "scenery-on-table"),
        ("scenery 4 16.75", "scenery-chest-gap"),
        ("scenery 11.5 5", "scenery-gap"),
        ("scenery 18 22", "scenery-in-zone"),
        ("1a deploy 5 1", "set-up-order"),
        ("pass", "set-up-order"),
        ("restart tokens", "restart"),
        ("table 2 scenery 12 19", "agreed-table"),
        ("first 2", "dice"),
    ],
)
def test_refused_placings(move: str, rule: str) -> None:
    assert broken_rule(played(begun(3), "scenery 5 5"), move) == rule


def test_scenery_may_lie_in_ones_own_zone() -> None:
    assert played(begun(3), "scenery 6 2").table.scenery


def test_tokens_touch_scenery_keep_apart_and_meet_the_quarters() -> None:
    state = loaded(finished_tables(3)[0] | {"tokens": []})
    assert broken_rule(state, "token 12 9") == "token-contact"
    state = played(state, "token 6.2 8.45")
    assert broken_rule(state, "token 6.2 4.95") == "token-gap"
    state = loaded(finished_tables(3)[0] | {"tokens": [{"seat": 1, "x": 20.9, "y": 6.95}]})
    assert broken_rule(state, "token 12.83 4.6") == "token-quarter"


@both_sizes
def test_the_tokens_or_the_scenery_start_again(players: int) -> None:
    table = finished_tables(players)[0]
    state = loaded(table | {"tokens": table["tokens"][:2], "first": 2, "seat": 3})
    again = played(state, "restart tokens")
    assert (again.table.scenery, again.table.tokens, GAME.actor(again)) == (state.table.scenery, (), 1)
    assert played(state, "restart scenery") == begun(players, 2)


@both_sizes
def test_a_whole_layout_is_agreed_in_one_move(players: int) -> None:
    table = finished_tables(players)[0]
    assert played(begun(players), agreed(table)) == loaded(table)
    assert broken_rule(begun(players), agreed(table | {"tokens": table["tokens"][1:]})) == "agreed-table"


def test_most_profile_cards_deploy_first_then_one_model_each() -> None:
    small = warband_table(HERO)
    state, seats = set_table(small, warband_table(HERO, TROOPERS), small, small), []
    while state.phase is Phase.DEPLOY:
        assert not state.chests
        seats.append(GAME.actor(state))
        state = played(state, GAME.legal_moves(state)[0])
    assert seats == [2, 3, 4, 1, 2, 2]
    assert len({step for step, _ in GAME.outcomes(state)}) == 6
    assert broken_rule(state, "chests 5 5 7") == "dice"
    state = played(state, "chests 7 5 6")
    assert (state.chests, state.phase) == (((7, 7, 0), (5, 5, 0), (6, 6, 0)), Phase.INITIATIVE)


def test_the_loser_of_the_mind_roll_deploys_first() -> None:
    usual = warband_table(HERO, TROOPERS)
    state = set_table(usual, warband_table(HERO), usual)
    assert GAME.actor(played(state, "high", "low")) == 3
    assert GAME.actor(played(state, "low", "high")) == 1
    assert played(state, "low", "low") == state
    state = set_table(usual, warband_table(HERO), warband_table(replace(HERO, mind=7), TROOPERS))
    assert GAME.actor(played(state, "roll 1A 1A", "roll 1A 2S")) == 3


def test_deployment_is_ones_own_model_in_ones_own_zone() -> None:
    state = battle(dict.fromkeys(["1b", "1c", "2c"]), stage="deploy")
    assert broken_rule(state, "2c deploy 8 23") == broken_rule(state, "1a deploy 8 1") == "deploy"
    assert broken_rule(state, "1b deploy 6 2.5") == broken_rule(state, "1b deploy 18 1") == "deploy"
    assert broken_rule(state, "1b deploy 5 1") == "obstacles"
    assert broken_rule(state, "1a walk 4 2") == broken_rule(state, "1a wounds 1") == "set-up-order"
    assert GAME.actor(played(state, "1b deploy 8.4 2.4")) == 2


def test_a_model_that_does_not_fit_deploys_as_near_as_it_can() -> None:
    start = set_table(*[warband_table(replace(HERO, base=2.8), replace(TROOPERS, base=2.8))] * 3)
    state = next(state for _, state in random_steps(start, Random(0)) if state.phase is Phase.VALUES)
    assert all(min(each.disc.y, 24 - each.disc.y) < 6 for each in state.models)


@both_sizes
def test_the_tied_best_roll_the_initiative_again(players: int) -> None:
    state = round_ended(battle(players=players))
    assert (state.phase, state.turn, GAME.actor(state)) == (Phase.INITIATIVE, 2, CHANCE)
    assert broken_rule(state, "pass") == broken_rule(state, "roll 6M") == "dice"
    state = played(state, "high", "low", "high", *["low"] * (players - 3))
    assert [seat for seat, _ in state.contest] == [1, 3]
    state = played(state, "low", "high")
    assert GAME.actor(state) == 3
    assert GAME.legal_moves(state) == [f"start {seat}" for seat in range(1, players + 1)]
    assert broken_rule(state, "pass") == "initiative"
    assert broken_rule(state, "start 5") == "round-details"


def test_initiative_uses_the_best_living_mind_and_its_dice() -> None:
    state = round_ended(battle({"1a": None, "2a": (4, 23, 7)}))
    state = played(state, "high")
    assert GAME.outcomes(state)[-1][0] == "roll 4A 4A"
    assert played(state, "high").contest == ((1, 12 + 7), (2, 8 + 8), (3, 0))


def test_a_tie_in_the_initiative_ignores_the_higher_mind() -> None:
    state = played(round_ended(battle({"1a": None})), "roll 5S 6M", "roll 5S 5S", "low")
    assert state.contest == ((1, 0), (2, 0))


def test_a_named_opponent_may_not_open_with_a_pass() -> None:
    state = battle(stage="name")
    named = played(state, "start 2")
    assert broken_rule(named, "pass") == broken_rule(named, "done") == "named-start"
    assert "pass" not in GAME.legal_moves(named)
    assert "pass" in GAME.legal_moves(played(named, "2a walk 4 22", "done"))
    assert GAME.actor(played(state, "start 1", "pass")) == 2


def test_a_card_activates_its_models_one_after_the_other() -> None:
    state = played(battle(), "1b walk 6 3")
    assert refusal(state, "1a walk 4 3").code == "chests-other-card"
    assert refusal(state, "2b walk 6 21").code == "chests-not-yours"
    state = played(state, "1c walk 8 3")
    assert refusal(state, "1b walk 6 4").code == "chests-go-over"
    assert GAME.actor(played(state, "done")) == GAME.actor(played(state, "1c walk 8 4")) == 2


@both_sizes
def test_a_pass_is_not_final_and_all_must_pass_in_a_row(players: int) -> None:
    state = played(battle(players=players), "pass", "2a walk 4 22", "done", *["pass"] * (players - 2))
    assert GAME.actor(state) == 1
    state = played(state, "1a walk 4 2", "done", *["pass"] * (players - 1))
    assert (state.turn, GAME.actor(state)) == (1, 1)
    state = played(state, "pass")
    assert state.turn == 2
    assert not state.activated and all(each.ap == each.profile.ap for each in state.models)


def test_a_player_with_no_ap_passes() -> None:
    state = battle({"2a": None, "2b": (6, 23, 0, 0), "2c": None})
    assert GAME.actor(played(state, "pass")) == 3
    assert played(state, "pass", "pass").turn == 2


@pytest.mark.parametrize(("verb", "length", "cost"), [("walk", 4, 1), ("run", 10, 2)])
def test_lengths_and_costs(verb: str, length: int, cost: int) -> None:
    state = battle({"1a": (8, 5)})
    hero = model(played(state, f"1a {verb} 8 {5 + length}"), "1a")
    assert (hero.at, hero.ap) == ((8, 5 + length), 4 - cost)
    assert broken_rule(state, f"1a {verb} 8 {5.01 + length}") == "moving"
    assert broken_rule(state, f"1a {verb} 8 5") == "round-details"


def test_an_action_needs_its_ap() -> None:
    state = battle({"1a": (4, 1, 0, 1), "1b": (6, 1, 0, 0), "1c": None})
    assert broken_rule(state, "1a run 4 5") == broken_rule(state, "1b walk 6 2") == "ap"
    assert broken_rule(state, "1c walk 8 2") == "damage"


def test_a_run_ends_the_movement() -> None:
    state = played(battle(), "1a run 4 10.5")
    assert {refusal(state, move).code for move in ("1a walk 4 9", "1a run 4 5", "1a charge 2a")} == {"chests-halted"}
    assert played(state, "1a pick 1").chests[0].owner == 1


def test_nothing_is_stood_on_or_walked_through() -> None:
    state = battle({"1a": (12, 3), "1b": (12, 10), "2a": (14, 10)}, scenery=[{"seat": 1, "x": 12, "y": 5}])
    for move, what in [("1a walk 12 5", "scenery"), ("1b walk 12 11", "chest"), ("1b walk 13 10", "model")]:
        assert refusal(state, move).facts["what"] == what
    assert broken_rule(state, "1a walk 12 0.5") == "obstacles"
    for move in ("1a walk 12 7", "1b walk 12 14", "1b walk 16 10"):
        assert broken_rule(state, move) == "moving"
        played(state, move.replace("walk", "run"))


def test_an_attack_needs_contact() -> None:
    state = battle({"1a": (8, 8), "2b": (11, 8)})
    assert broken_rule(state, "1a attack 2b") == "contact"
    assert broken_rule(state, "1a attack 1b") == broken_rule(state, "1a charge 1a") == "melee"
    assert played(battle(DUEL), "1a attack 2b").phase is Phase.ATTACK


def test_a_charge_has_a_free_attack_with_a_bonus_die() -> None:
    state = battle({"1a": (8, 8), "2b": (15.2, 8), "2c": (8, 15.5)})
    assert broken_rule(state, "1a charge 2c") == "moving"
    assert broken_rule(state, "1a charge 2b 13 8") == "contact"
    state = played(state, "1a charge 2b")
    assert GAME.legal_moves(state) == ["card quick", "card normal", "card brutal"]
    assert broken_rule(state, "card parry") == broken_rule(state, "card inactive") == "charge"
    state = played(state, "card normal", "card inactive")
    assert GAME.outcomes(state)[-1][0] == "roll 6M 6M 6M"
    state = played(state, "high")
    assert (model(state, "1a").ap, model(state, "2b").ap, model(state, "2b").wounds) == (3, 2, 4)
    assert refusal(state, "1a walk 10 8").code == "chests-halted"
    assert "1a attack 2b" in GAME.legal_moves(state)


def test_a_foe_in_contact_is_not_charged() -> None:
    assert refusal(battle(DUEL), "1a charge 2b").code == "chests-in-contact"


def test_leaving_a_fight_takes_a_reflexes_roll() -> None:
    state = played(battle(DUEL), "1a walk 5 8")
    assert (GAME.actor(state), model(state, "1a").at) == (CHANCE, (8, 8))
    away = model(played(state, "high", "low"), "1a")
    assert (away.at, away.wounds) == ((5, 8), 0)
    caught = played(state, "low", "high", "high")
    assert (model(caught, "1a").at, model(caught, "1a").wounds, model(caught, "2b").ap) == ((5, 8), 3, 2)


def test_a_model_that_falls_while_leaving_goes_nowhere() -> None:
    state = played(battle(DUEL | {"1a": (8, 8, 9)}), "1a walk 5 8", "low", "high", "high")
    assert (model(state, "1a").standing, GAME.actor(state)) == (False, 2)


def test_combat_cards_cost_one_ap_but_for_inactive() -> None:
    state = played(battle(DUEL), "1a attack 2b")
    assert model(state, "1a").ap == 3
    assert broken_rule(state, "card inactive") == "melee-details"
    assert broken_rule(state, "pass") == broken_rule(state, "2b wounds 1") == "melee"
    state = played(state, "card parry")
    assert (GAME.actor(state), len(GAME.legal_moves(state))) == (2, 5)
    for card, left in (("inactive", 2), ("parry", 1)):
        after = played(state, f"card {card}")
        assert (GAME.actor(after), model(after, "2b").ap) == (1, left)


def test_a_defender_with_no_ap_is_inactive() -> None:
    state = played(battle(DUEL | {"2b": (9.2, 8, 0, 0)}), "1a attack 2b", "card normal")
    assert state.bout and state.bout.cards == ("normal", "inactive")


def test_the_second_strikes_only_if_still_standing() -> None:
    melee = ("1a attack 2b", "card normal", "card normal", "high", "low", "high")
    state = played(battle(DUEL), *melee, "high")
    assert (model(state, "1a").wounds, model(state, "2b").wounds) == (1, 4)  # the answer is on yellow dice
    state = played(battle(DUEL | {"2b": (9.2, 8, 6)}), *melee)
    assert (GAME.actor(state), model(state, "1a").wounds, model(state, "2b").standing) == (1, 0, False)
    assert model(played(state, "1a walk 9.2 8"), "1a").at == (9.2, 8)


@both_sizes
def test_the_attackers_card_is_secret_until_the_defender_has_chosen(players: int) -> None:
    state = played(battle(DUEL, players), "1a attack 2b")
    moves = GAME.legal_moves(state)
    for seat in (NOBODY, *range(2, players + 1)):
        assert {GAME.visible_move(state, move, seat) for move in moves} == {"card"}
        views = {GAME.view(played(state, move), seat) for move in moves}
        assert len(views) == 1
        assert "card" not in GAME.write(views.pop())["fight"]
    assert len({tuple(GAME.legal_moves(played(state, move))) for move in moves}) == 1
    assert GAME.visible_move(state, "card quick", 1) == "card quick"
    chosen = played(state, "card quick")
    assert GAME.view(chosen, 1) == chosen
    shown = GAME.view(played(chosen, "card brutal"), NOBODY)
    assert shown.bout and shown.bout.cards == ("quick", "brutal")


def test_the_last_to_pick_controls_the_chest() -> None:
    state = played(battle(AT_CHEST), "1b pick 2")
    assert (state.chests, model(state, "1b").ap) == (((5, 5, 0), (5, 6, 1), (7, 7, 0)), 1)
    assert played(state, "done", "2b pick 2").chests[1] == (4, 6, 2)


def test_a_pick_reaches_one_inch_edge_to_edge() -> None:
    state = battle({"1a": (12, 9.9), "1b": (12, 14.11)})
    assert played(state, "1a pick 2").chests[1].owner == 1
    assert broken_rule(state, "1b pick 2") == broken_rule(state, "1a pick 1") == "pick"
    assert broken_rule(state, "1a pick 0") == broken_rule(state, "1a pick 4") == "table"


def test_two_picks_need_something_else_between() -> None:
    state = played(battle(AT_CHEST), "1a pick 2")
    assert broken_rule(state, "1a pick 2") == "pick-twice"
    state = played(state, "1a walk 12 10.4", "1a pick 2")
    assert broken_rule(state, "1a pick 2") == "pick-twice"
    assert played(battle(AT_CHEST | {"1c": (12, 14)}), "1b pick 2", "1c pick 2").chests[1].value == 4


@pytest.mark.parametrize(("first", "harmless"), [(5, 40.2), (6, 33.5), (7, 27.9)])
def test_the_trap_hits_every_model_within_one(first: int, harmless: float) -> None:
    at = AT_CHEST | {"2b": (13.5, 12, 8), "3b": (12, 14.11)}
    state = played(battle(at, chests=chests((5, 5, 0), (1, first, 3), (7, 7, 0))), "1a pick 2")
    weights = dict(GAME.outcomes(state))
    assert len(weights) == first + 1
    assert round(100 * weights["maces 0"] / sum(weights.values()), 1) == harmless
    state = played(state, "maces 2")
    assert {each.name: each.wounds for each in state.models if each.wounds} == {"1a": 2, "1b": 2, "2b": 9}
    assert state.chests[1] == (0, first, 1)
    assert broken_rule(played(state, "1a walk 12 10.4"), "1a pick 2") == "open"


def test_an_opener_who_falls_keeps_the_chest_and_still_scores() -> None:
    at = {"1a": (12, 10.5, 9), "1b": None, "1c": None}
    state = played(battle(at, chests=chests((5, 5, 0), (1, 6, 3), (7, 7, 0))), "1a pick 2", "maces 1")
    state = round_ended(state)
    assert state.score == (2, 0, 0)
    state = played(state, "high", "low")
    assert GAME.legal_moves(state) == ["start 2", "start 3"]
    assert broken_rule(state, "start 1") == "round-details"


@pytest.mark.parametrize(
    ("before", "after", "ending", "winner"),
    [
        ([0, 0, 0], (3, 1, 0), None, None),
        ([3, 5, 6, 6], (6, 6, 6, 6), None, None),
        ([4, 5, 6], (7, 6, 6), Ending.WIN, 1),
        ([0, 6, 0, 6], (3, 7, 0, 6), Ending.WIN, 2),
        ([6, 6, 0], (9, 7, 0), Ending.TIE, None),
        ([11, 0, 0], (12, 1, 0), Ending.WIN, 1),
    ],
)
def test_scoring(before: list[int], after: tuple[int, ...], ending: Ending | None, winner: int | None) -> None:
    state = round_ended(battle(players=len(before), score=before, chests=chests((0, 5, 1), (2, 6, 1), (6, 7, 2))))
    assert (state.score, state.ending, GAME.winner(state)) == (after, ending, winner)
    if ending:
        assert GAME.actor(state) is None
        assert broken_rule(state, "pass") == ("win" if winner else "draw")


@pytest.mark.parametrize(("score", "ending", "winner"), [(0, Ending.ALONE, None), (5, Ending.WIN, 2)])
@pytest.mark.parametrize("fallen", ["23", "123"])
def test_a_lone_warband_or_none_is_a_draw_unless_somebody_wins(
    fallen: str, score: int, ending: Ending, winner: int | None
) -> None:
    at = {seat + letter: None for seat in fallen for letter in "abc"}
    state = round_ended(battle(at, score=[0, score, 0], chests=chests((0, 5, 2), (6, 6, 0), (7, 7, 0))))
    assert (state.ending, GAME.winner(state)) == (ending, winner)


def test_the_round_limit_is_a_draw_unless_somebody_wins() -> None:
    assert round_ended(battle(turn=19)).turn == 20
    state = round_ended(battle(turn=20))
    assert (state.ending, broken_rule(state, "pass")) == (Ending.ROUND_LIMIT, "end-details")
    won = battle(rules={"round_limit": 1}, score=[6, 0, 0], chests=chests((4, 5, 1), (6, 6, 0), (7, 7, 0)))
    assert GAME.winner(round_ended(won)) == 1


@pytest.mark.parametrize("stage", ["name", "act"])
def test_the_referee_changes_wounds_and_places_for_nothing(stage: str) -> None:
    state = battle(DUEL, stage=stage)
    assert played(state, "2b wounds 4", "2b place 20 20") == battle(DUEL | {"2b": (20, 20, 4)}, stage=stage)
    assert broken_rule(state, "2b wounds 10") == "damage"
    assert broken_rule(state, "2b place 12 12") == broken_rule(state, "2b place 30 3") == "obstacles"


def test_the_referee_brings_a_model_back_only_where_there_is_room() -> None:
    state = played(battle(DUEL | {"3c": None}), "2b wounds 9", "1a place 9 8")
    assert broken_rule(state, "2b wounds 0") == "obstacles"
    assert broken_rule(state, "3c wounds 0") == "referee"
    assert model(played(state, "3c place 20 20", "3c wounds 1"), "3c").standing


def test_play_goes_on_when_the_referee_fells_whoever_is_to_act() -> None:
    assert GAME.actor(played(battle(), "1a walk 4 2", "1a wounds 10")) == 2
    assert GAME.actor(played(battle({"1b": None, "1c": None}), "1a wounds 10")) == 2
    last = {seat + letter: None for seat in "123" for letter in "abc"} | {"1a": (4, 1)}
    assert played(battle(last, stage="name"), "1a wounds 10").ending is Ending.ALONE


@pytest.mark.parametrize("move", ["start 1", "card quick", "token 1 1", "1a deploy 5 2", "restart scenery"])
def test_moves_of_another_stage_are_refused(move: str) -> None:
    assert refusal(battle(), move).code == "chests-not-now"
