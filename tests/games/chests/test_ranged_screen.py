"""Shooting, alchemy and the special action, as their user clicks them."""

import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

import tutor
from solvers.core.game import CHANCE
from tests.games.chests.armed import BOW, FORMULAS, alchemist, armed_rules
from tests.games.chests.playing import position, quick_and_full
from tests.support.positions import AT_THE_CHEST, ONE_PIECE, UNDER_FIRE
from tests.support.screen import Screen, finish_jobs
from tutor.core.actions import Drag, Play, Select
from tutor.core.registry import spec_of
from tutor.core.translation import LANGUAGES, translator_for
from tutor.games.chests.coordinates import to_picture


def opened(document=UNDER_FIRE, **keys):
    return Screen(tutor.load(document | keys))


def moves(screen):
    return [step["move"] for step in screen.game.history() if not step["move"].startswith("roll")]


def entry(screen, name):
    return next(model for model in screen.game.position()["models"] if model["id"] == name)


def test_a_shooter_sees_its_targets_their_cover_and_what_hides_the_rest():
    screen = opened()
    screen.click("roster:1c")
    assert [screen.picture.count(f'class="{css}"') for css in ("ch-hidden", "ch-blocker", "ch-cover")] == [1, 1, 1]
    assert [key for key in screen.legal_keys if key[:7] in ("model:2", "model:3")] == [
        "model:2a",
        "model:2c",
        "model:3a",
    ]
    screen.click("model:3b")
    assert "cannot see Druid" in screen.notice
    screen.click("model:2a")
    assert "chest 2 gives cover" in screen.notice and "2a · 34" in screen.picture and not moves(screen)


def test_a_shot_is_played_by_a_second_click_and_may_be_answered():
    screen = opened()
    screen.click("roster:1c", "model:2c")
    assert "may shoot back" in screen.notice
    screen.click("model:2c")
    assert screen.notice.count("A shot by") == 2
    screen.click("reply")
    assert moves(screen) == ["1c shoot 2c", "reply"]


def test_a_shooter_can_charge_instead():
    screen = opened(position({"1b": (8, 5), "2b": (8, 9)}, rules=armed_rules()))
    screen.click("model:1b", "aim:fight", "model:2b", "put")
    assert moves(screen)[0].startswith("1b charge 2b")


def test_a_draft_is_seen_from_where_it_would_stand():
    screen = opened()
    screen.click("roster:1c")
    screen.drag("ground", *to_picture((13.5, 9.5)))
    assert screen.notice.startswith("From there:") and "ch-hidden" not in screen.picture


def test_an_alchemist_concentrates_takes_a_token_and_casts():
    screen = opened()
    screen.click("roster:1b")
    assert not screen.targets["collect"].legal
    screen.click("concentrate", "collect", "formula:1", "model:1a", "put", "formula:2", "model:2a")
    assert "Geyser on Diana works 72" in screen.notice
    screen.click("put")
    assert moves(screen) == ["1b concentrate", "1b collect", "1b cast 1a 1", "1b cast 2a 2"]


def test_a_formula_says_why_it_cannot_be_cast_and_what_stones_it_uses():
    screen = opened(position({"1a": (8, 5), "2b": (8, 9)}, rules=armed_rules()))
    screen.click("model:1a", "more", "formula:3")
    assert "needs a concentration of 2" in screen.notice
    screen.click("more", "formula:1")
    assert "uses 6 of its 12 stones" in screen.notice


def test_every_ability_of_a_long_row_can_be_reached():
    hero, more = alchemist(), (replace(each, name=f"{each.name} II") for each in FORMULAS)
    hero = replace(hero, weapon=BOW, alchemy=replace(hero.alchemy, formulas=(*FORMULAS, *more)))
    screen, seen = opened(position(rules=armed_rules(hero))), set()
    screen.click("model:1a")
    for _ in range(4):
        seen |= {key for key in screen.targets if f'data-key="{key}"' in screen.picture}
        screen.click("more")
    assert {"concentrate", "collect", "aim:shoot", "aim:fight", *(f"formula:{n}" for n in range(1, 7))} <= seen


def test_the_cost_of_a_reactivation_is_shown_before_it_is_paid():
    screen = opened(activated=["1c"])
    assert "+1 AP" in screen.picture
    screen.click("roster:1c")
    assert "+1 AP to reactivate" in screen.prompt
    screen.click("model:3a")
    assert screen.targets["put"].label == "Shoot (1+1 AP)"
    screen.click("put")
    assert entry(screen, "1c")["ap"] == 0


def test_a_special_action_gathers_its_effects_and_is_one_move():
    screen = opened()
    screen.click("tool:referee", "model:1a", "special", "cost +", "model:2a", "wound", "wound", "defence -")
    screen.drag("ground", *to_picture((14, 18)))
    screen.click("put", "model:1b", "components +")
    assert not moves(screen)
    screen.click("special")
    assert moves(screen) == ["1a special 2; 2a wounds 2; 2a set defence 10; 2a place 14 18; 1b set components 3"]


def test_a_special_action_can_be_cancelled():
    screen = opened()
    screen.click("tool:referee", "model:1a", "special", "wound", "close", "mind +")
    assert moves(screen) == ["1a set mind 9"]


def test_the_description_has_all_that_the_board_shows():
    screen = opened()
    screen.game.play("1b set defence 12")
    screen.game.play("1a run 4 16")
    screen.press("The position as text")
    facts = ("Arbalest: value 4", "Geyser: 3 damage", "Components 2, concentration 1", "Defence 12 (+2)", "(water)")
    assert [fact for fact in (*facts, "size 3", "Size 2", "cannot move again") if fact not in screen.sheet] == []


@pytest.mark.parametrize("version", [1, 2])
def test_the_screen_says_when_the_rules_are_light(version):
    screen = opened(AT_THE_CHEST, version=version)
    assert ("light rules" in screen.title) == ("Light rules" in screen.picture) == (version == 1)
    screen.click("tool:referee", "model:1a")
    assert ("special" in screen.targets) == (version == 2)


def test_a_piece_is_given_its_size_before_it_is_placed():
    screen = opened(ONE_PIECE)
    screen.click("size", "put")
    assert screen.game.position()["scenery"][-1]["size"] == 4


def test_a_real_table_asks_for_the_dice_of_a_shot_its_cover_and_a_formula():
    screen = opened(game="chests/play")
    screen.click("roster:1c", "model:2a", "put")
    assert screen.prompt.startswith("Archer 1c: roll 2 white dice to shoot")
    screen.click("face:6", "face:6")
    assert screen.prompt.startswith("Diana: roll 2 white dice for cover")
    screen.click("face:1", "face:2", "done", "pass", "pass", "roster:1b", "formula:2", "model:2c", "put")
    assert screen.prompt.startswith("Naiad: roll 2 white dice to cast") and entry(screen, "2a")["wounds"] == 4


def test_the_editor_sets_alchemy_tokens_and_sizes_and_the_battle_takes_them_over():
    screen = opened(game="chests/setup")
    screen.click("roster:1b", "1b set stones -", "1b set combat +", "halted", "cast 2", "collected")
    screen.click("size 1 -", "discard:1", "add-token", "owner:3", "put")
    screen.press("Play with your dice")
    kept = {"stones": 11, "changes": {"combat": 1}, "halted": True, "cast": [2], "collected": True}
    assert kept.items() <= entry(screen, "1b").items()
    table = screen.game.position()
    assert (table["scenery"][0]["size"], [token["seat"] for token in table["tokens"]]) == (2, [2, 3])


@pytest.mark.parametrize("seed", quick_and_full([0], [1]))
@pytest.mark.parametrize("mode", ["chests", "chests/play", "chests/setup"])
def test_any_clicks_leave_a_screen_whose_targets_are_drawn_once(mode, seed):
    spec, rng, translator = spec_of(mode), Random(seed), translator_for(LANGUAGES[seed % 2])
    state, selection = spec.game.read(UNDER_FIRE).state, spec.renderer.no_selection
    for _ in range(400 if seed else 60):
        while (actor := spec.game.actor(state)) == CHANCE:
            state = spec.game.apply(state, rng.choice(spec.game.outcomes(state))[0])
        if actor is None:
            break
        view = spec.game.view(state, actor)
        scene = spec.renderer.render(view, selection, translator, can_move=True)
        drawn = Counter(
            re.findall(
                'data-key="([^"]+)"', str(scene.controls) + "".join(p.hit_areas + p.markup for p in scene.picture)
            )
        )
        assert {drawn[key] for key in scene.targets} == {1} and len(scene.prompt) <= 120
        target = rng.choice([each for key, each in scene.targets.items() if key != "tool:plan"])
        if target.gesture and rng.random() < 0.8:
            point = to_picture((rng.randint(1, 23), rng.randint(1, 23)))
            selection = spec.renderer.after_drag(view, selection, Drag(target.gesture, point))
        elif isinstance(target.action, Select):
            selection = target.action.selection
        elif isinstance(target.action, Play) and target.legal and not target.gesture:
            state, selection = spec.game.apply(state, target.action.move), spec.renderer.after_move(selection)


@pytest.mark.parametrize("clicks", [("roster:1c", "model:2c", "put"), ("roster:1b", "formula:2", "model:2a", "put")])
def test_what_if_answers_a_shot_or_a_formula_and_plays_nothing(clicks):
    screen = opened()
    screen.press("What if?")
    screen.click(*clicks)
    finish_jobs()
    assert screen.tone == "trial" and "ch-sight" in screen.picture
    assert not moves(screen)
