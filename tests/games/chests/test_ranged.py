"""Shooting, alchemy and the special action: the rules, their exact odds, and the bots' use of them."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from solvers.chests.evaluate import bots
from solvers.chests.evaluate.ideas.contrast import turn_facts
from solvers.chests.evaluate.ideas.facts import Topic
from solvers.chests.evaluate.ideas.result import result_of
from solvers.chests.evaluate.medium.ranking import best_move
from solvers.chests.rules import shooting
from solvers.chests.rules.game import GAME
from solvers.chests.rules.notation import format_move
from solvers.chests.rules.options import BALANCED_WARBANDS
from solvers.chests.rules.pieces import Circle, Token
from solvers.chests.rules.state import Casting, Phase
from solvers.chests.solve import ranged_odds
from solvers.core.errors import UnreadableMove
from solvers.core.game import CHANCE
from tests.games.chests.armed import ARCHERS, alchemist, armed, armed_rules
from tests.games.chests.playing import broken_rule, chests, model, played, quick_and_full, random_steps, refusal
from tests.support.playing import states
from tutor.core.session import Event
from tutor.core.translation import LANGUAGES, translator_for
from tutor.games.chests.coach import sentences
from tutor.games.chests.wording import WORDING

FACING = {"1b": (8, 2), "2b": (8, 7)}
LOW_WALL = [{"seat": 1, "x": 8, "y": 5.5, "width": 1.4, "depth": 0.5, "size": 2}]
NEAR = {"1a": (8, 4), "2b": (8, 9)}


def with_token(state, seat, x, y):
    return state._replace(table=state.table._replace(tokens=(Token(seat, x, y),)))


def endings(state):
    """The states after all the dice, by every roll through the referee."""
    if state.phase not in (Phase.SHOT, Phase.CAST):
        return Counter({state: Fraction(1)})
    found, rolls = Counter(), GAME.outcomes(state)
    for roll, ways in rolls:
        for end, share in endings(GAME.apply(state, roll)).items():
            found[end] += share * Fraction(ways, sum(weight for _, weight in rolls))
    return found


@pytest.mark.parametrize(
    ("at", "move", "code"),
    [
        (FACING, "1a shoot 2b", "chests-no-weapon"),
        (FACING, "1b shoot 1a", "chests-no-foe"),
        (FACING | {"3b": (9.2, 2)}, "1b shoot 2b", "chests-shoot-in-fight"),
        ({"1b": (8, 2), "2b": (8, 15.21)}, "1b shoot 2b", "chests-out-of-range"),
        (NEAR, "1b concentrate", "illegal-chests-alchemist"),
        (NEAR, "1a cast 2b 4", "chests-no-such-formula"),
        (NEAR, "1a cast 2b 0", "chests-no-such-formula"),
        (NEAR, "1a cast 2b 3", "chests-not-concentrated"),
        (NEAR, "1a cast 2a 1", "chests-out-of-range"),
        (NEAR, "1a collect", "chests-no-token"),
        (NEAR, "1b set components 1", "chests-field-too-big"),
        (NEAR, "1a special 5", "illegal-chests-ap"),
    ],
)
def test_refusals_name_their_cause(at, move, code):
    state = armed(at)
    assert (error := refusal(state, move)).code == code
    assert all("{" not in WORDING.refusal(error, state, translator_for(lang)) for lang in LANGUAGES)


def test_a_far_shot_has_no_shift():
    state = played(armed({"1b": (8, 2), "2b": (8, 9.21, 0, 0)}), "1b shoot 2b", "roll 3S 4A")
    assert model(state, "2b").wounds == 2


def test_a_shot_back_is_made_at_the_same_time_and_with_no_shift():
    state = played(armed(FACING | {"2b": (8, 7, 8)}), "1b shoot 2b")
    assert (GAME.actor(state), GAME.legal_moves(state)) == (2, ["reply", "decline"])
    assert broken_rule(state, "pass") == "shoot-back"
    both = played(state, "reply", "roll 3S 4A", "roll 3S 4A")
    assert (model(both, "2b").standing, model(both, "1b").wounds) == (False, 2)
    declined = played(state, "decline", "low")
    assert (declined.phase, model(declined, "2b").ap, model(played(state, "reply"), "2b").ap) == (Phase.ACT, 2, 1)


def test_a_target_in_a_fight_does_not_shoot_back_and_the_shooters_friend_may_be_hit():
    state = played(armed(FACING | {"1c": (8, 8.2)}), "1b shoot 2b", "roll 3S 4A", "high")
    assert (model(state, "2b").wounds, model(state, "1c").wounds) == (0, 3)


@pytest.mark.parametrize(("size", "ways"), [(1, 26), (2, 15), (3, 6), (4, 6)])
def test_the_roll_for_cover_goes_by_the_targets_size(size, ways):
    state = armed(FACING, rules=armed_rules(archers=replace(ARCHERS, size=size)))
    assert ranged_odds.cover_chance(model(state, "2b")) == Fraction(ways, 36)


@pytest.mark.parametrize("scenery", [[], LOW_WALL])
@pytest.mark.parametrize("wounds", [0, 4, 7])
def test_the_odds_of_a_shot_are_those_of_the_referees_dice(scenery, wounds):
    state = armed({"1b": (8, 2, wounds), "2b": (8, 7, 7, 0)}, scenery=scenery)
    odds, shot = ranged_odds.shot_odds(state, shooting.declared(state, 1, 4)), played(state, "1b shoot 2b")
    ends = endings(shot)
    assert odds.mean == sum(share * (end.models[4].wounds - 7) for end, share in ends.items())
    assert odds.falls == sum(share for end, share in ends.items() if not end.models[4].standing)
    assert odds.lands == sum(share for end, share in ends.items() if end.models[4].wounds > 7)
    quick = Counter()
    for share, end in ranged_odds.after_dice(shot):
        quick[end] += share
    assert quick == ends


@pytest.mark.parametrize(("circle", "chance"), [(Circle.OUTER, Fraction(26, 36)), (Circle.INNER, Fraction(193, 216))])
def test_a_formula_needs_dice_and_concentration_to_reach_the_mind(circle, chance):
    state = played(armed(NEAR, rules=armed_rules(alchemist(circle=circle))), "1a concentrate")
    ends = endings(played(state, "1a cast 2b 1"))
    assert sum(share for end, share in ends.items() if end.models[4].wounds == 3) == chance
    assert ranged_odds.casting_chance(state, Casting(0, 4, 0)) == chance
    assert {(end.models[0].stones, end.models[0].concentration) for end in ends} == {(6, 1)}


def test_a_formula_is_cast_once_a_round_and_must_be_paid_for():
    state = played(armed(NEAR), "1a cast 2b 1", "low")
    assert refusal(state, "1a cast 2b 1").code == "chests-cast-already"
    assert refusal(played(armed(NEAR), "1a set stones 5"), "1a cast 2b 1").code == "chests-no-components"


def test_healing_is_automatic_and_stops_at_full_life():
    state = played(armed(NEAR | {"1b": (6, 4, 1)}), "1a cast 1b 2")
    assert (state.phase, model(state, "1b").wounds) == (Phase.ACT, 0)


def test_a_changed_statistic_lasts_the_round_and_concentration_outlasts_it():
    state = played(armed(NEAR), "1a concentrate", "1a concentrate", "1a cast 2b 3", "high")
    assert model(state, "2b").fighter.profile.defence == 8
    later = played(state, "done", "pass", "pass", "pass")
    assert (later.turn, model(later, "2b").fighter.profile.defence) == (2, 10)
    assert (model(later, "1a").concentration, model(later, "1a").cast) == (2, frozenset())


def test_concentration_stops_at_four_and_drops_by_one_at_each_damage():
    state = played(armed(NEAR), "1a set concentration 4")
    assert broken_rule(state, "1a concentrate") == "concentration"
    shot_at = played(state, "pass", "2b shoot 1a")
    assert [model(played(shot_at, roll), "1a").concentration for roll in ("low", "high")] == [4, 3]


@pytest.mark.parametrize(
    ("circle", "placer", "gain"), [(Circle.OUTER, 1, 4), (Circle.INNER, 3, 6), (Circle.INNER, 2, 2)]
)
def test_a_token_gives_components_by_its_element(circle, placer, gain):
    state = with_token(armed(NEAR, rules=armed_rules(alchemist(circle=circle))), placer, 10, 4)
    assert refusal(state, "1a collect").code == "chests-collect-after-action"
    assert model(played(state, "1a concentrate", "1a collect"), "1a").components == gain
    full = played(state, "1a set components 11", "1a concentrate", "1a collect")
    assert model(full, "1a").components == 12
    assert refusal(with_token(full, 1, 10, 4), "1a collect").code == "chests-collected"


def test_a_token_must_be_closer_than_one_and_can_be_taken_after_the_last_ap():
    state = with_token(armed({"1a": (8, 3, 0, 1)}), 1, 8, 6.1)
    assert played(state, "1a walk 8 4").seat == 2
    beside = played(state, "1a walk 8 4.01")
    assert GAME.legal_moves(beside) == ["1a collect", "done"]
    assert played(beside, "1a collect").seat == 2


def test_a_special_action_spends_ap_and_applies_its_effects():
    text = "1a spéciale 2 ; 2b blessures 3; 1a placer (9,5 ; 4); 1a fixer composants 5; 2b set defence 7"
    spelt = GAME.normalize_move(armed(NEAR), text)
    assert spelt == "1a special 2; 2b wounds 3; 1a place 9.5 4; 1a set components 5; 2b set defence 7"
    state = played(armed(NEAR), spelt)
    hero, foe = model(state, "1a"), model(state, "2b")
    assert (hero.ap, hero.at, hero.components, foe.wounds, foe.fighter.profile.defence) == (2, (9.5, 4), 5, 3, 7)
    assert state.activation.model == 0


def test_a_special_action_out_of_turn_only_costs_its_ap():
    state = played(armed(NEAR), "2b special 1; 1a wounds 1")
    assert (state.seat, state.activation, model(state, "2b").ap) == (1, None, 1)


@pytest.mark.parametrize("effect", ["1a walk 8 5", "pass", "1a special 1"])
def test_a_special_action_takes_only_corrections(effect):
    with pytest.raises(UnreadableMove, match="chests-move-form"):
        GAME.apply(armed(NEAR), f"1a special 1; {effect}")


@pytest.mark.parametrize("games", quick_and_full([2], [25]))
def test_random_armed_games_can_be_stored_and_told_at_every_step(games):
    verbs = set()
    for seed in range(games):
        at = {"1a": (8, 8), "1b": (10, 8), "2a": (8, 14), "2b": (10, 15), "3a": (14, 14), "3b": (15, 9)}
        before = with_token(armed(at, rules={"round_limit": 3}), 1, 6.5, 8)
        for move, state in random_steps(before, Random(seed)):
            assert "{" not in WORDING.narrate(Event(GAME.actor(before), move, before, state), translator_for("fr"))
            if GAME.actor(state) not in (None, CHANCE):
                assert GAME.read(GAME.write(state)).state == state
            verbs, before = verbs | set(move.split()), state
    assert verbs >= {"shoot", "cast", "concentrate"}


FAR_CHESTS = chests((0, 5, 2), (0, 6, 3), (7, 7, 0))
ALONE = dict.fromkeys(("1a", "1b", "1c", "2a", "2c", "3b", "3c"))


def only(at, *moves, token=None, **keys):
    """The one locked chest is out of everybody's reach, so the locks do not decide."""
    state = armed(ALONE | {"3a": (1, 23)} | at, chests=FAR_CHESTS, score=[0, 6, 0], **keys)
    return played(with_token(state, 1, *token) if token else state, *moves)


EXPOSED = {"1a": (8, 2, 0, 1), "2b": (6, 13.5)}
TALL_WALL = [{"seat": 1, "x": 5.5, "y": 4, "width": 1.5, "depth": 0.5}]
ADVISED = {
    "shoot": (
        lambda: only({"1b": (8, 2), "2b": (8, 9.5, 0, 0)}),
        Topic.SHOT,
        lambda f, after: f.chance == hurt(after, "2b"),
    ),
    "reply": (
        lambda: only({"1b": (8, 2), "2b": (8, 9.5)}, "2b shoot 1b", seat=2),
        Topic.SHOT,
        lambda f, after: f.chance == hurt(after, "2b"),
    ),
    "decline": (
        lambda: played(
            armed(
                ALONE | {"1b": (12, 7), "2b": (12, 1, 0, 1), "3a": (1, 23, 0, 0)},
                chests=chests((0, 5, 2), (1, 6, 3), (0, 7, 3)),
                score=[5, 0, 0],
                seat=2,
            ),
            "2b shoot 1b",
        ),
        Topic.DEFENCE,
        lambda f, after: (f.case, f.chest) == ("kept", 1),
    ),
    "cast": (
        lambda: only({"1a": (8, 2, 0, 1), "2b": (8, 9.5, 0, 0)}),
        Topic.FORMULA,
        lambda f, after: (f.chance, f.count) == (hurt(after, "2b"), 3),
    ),
    "concentrate": (
        lambda: only({"1a": (2, 2), "2b": (8, 22, 0, 0)}),
        Topic.SUPPLY,
        lambda f, after: f.count == model(after, "1a").concentration,
    ),
    "collect": (
        lambda: only({"1a": (2, 2), "2b": (8, 22, 0, 0)}, "1a concentrate", token=(3.5, 2)),
        Topic.SUPPLY,
        lambda f, after: f.count == model(after, "1a").components,
    ),
    "walk": (
        lambda: only(EXPOSED, scenery=TALL_WALL),
        Topic.COVER,
        lambda f, after: f.amount == pytest.approx(shot_at(only(EXPOSED, scenery=TALL_WALL, seat=2)) - shot_at(after)),
    ),
}


def hurt(state, name):
    wounds = model(state, name).wounds
    return pytest.approx(float(sum(share for end, share in endings(state).items() if model(end, name).wounds > wounds)))


def shot_at(state):
    return mean_wounds(played(state, "2b shoot 1a"), "1a") if "2b shoot 1a" in GAME.legal_moves(state) else 0


def mean_wounds(state, name):
    return float(sum(share * model(end, name).wounds for end, share in endings(state).items()))


@pytest.mark.parametrize("verb", ADVISED)
def test_a_bot_plays_it_and_the_coachs_fact_about_it_is_true(verb):
    position, topic, is_true = ADVISED[verb]
    state = position()
    move, *_ = best_move(state)  # the medium bot's, since in these positions the network sees nothing to choose between
    moves = (format_move(state, move),)
    (fact,) = [fact for fact in turn_facts(state, moves) if fact.topic is topic]
    assert move.verb == verb
    assert is_true(fact, played(state, *moves))
    assert len({sentences.action(fact, result_of(state, moves), translator_for(lang)) for lang in LANGUAGES}) == 2


def test_a_bot_walks_to_a_token_and_takes_it():
    state = only({"1a": (2, 2), "2b": (8, 22, 0, 0)}, token=(6, 2))
    assert model(played(state, format_move(state, best_move(state)[0]), "1a collect"), "1a").components


@pytest.mark.parametrize("games", quick_and_full([1], [4]))
def test_bots_finish_games_with_the_new_warbands(games):
    options = {"warbands": [f"{name}-125" for name in BALANCED_WARBANDS[:3]], "round_limit": 3 + games}
    for seed in range(games):
        *_, end = states(GAME, [bots.strong, bots.easy, bots.random], seed, options)
        assert end.ending
