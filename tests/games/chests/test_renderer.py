"""The scene, with no screen: its layers, its previews and its typed actions."""

import re
import subprocess
import sys
from collections import Counter
from random import Random

from solvers.chests.evaluate.bots import BOTS
from solvers.chests.rules.game import GAME
from solvers.chests.rules.state import Phase
from solvers.chests.rules.warbands import shipped
from solvers.core.budget import Budget
from tests.games.chests.playing import battle, loaded, played, random_steps, skirmish
from tests.support.positions import AT_THE_CHEST, ONE_PIECE
from tutor.core import registry
from tutor.core.actions import Drag, Play, Run, Select
from tutor.core.drawing import HAND_HEIGHT, HAND_WIDTH
from tutor.core.translation import translator_for
from tutor.games.chests import figures
from tutor.games.chests.coordinates import to_picture
from tutor.games.chests.renderer import RENDERER
from tutor.games.chests.selection import Selection, Tool
from tutor.games.chests.spec import SPEC

EN = translator_for("en")


def scene_of(view, selection=RENDERER.no_selection, renderer=RENDERER):
    return renderer.render(view, selection, EN, can_move=True)


def test_each_target_is_drawn_once_and_the_ground_never_changes():
    grounds, seen = set(), set()
    for _, state in random_steps(GAME.start(3, {"round_limit": 1}, 0).state, Random(0)):
        if not (seat := GAME.actor(state)) or state.phase in seen:
            continue
        seen.add(state.phase)
        for tool in Tool:
            scene = scene_of(GAME.view(state, seat), Selection(tool))
            markup = "".join(panel.hit_areas + panel.markup for panel in scene.picture)
            drawn = Counter(re.findall('data-key="([^"]+)"', markup))
            assert max(drawn.values()) == 1 and set(scene.targets) <= set(drawn)
            assert scene.picture[1][1:3] == (HAND_WIDTH, HAND_HEIGHT)
            grounds.add((scene.picture[0].background, scene.picture[0].hit_areas))
    assert len(grounds) == 1
    assert {Phase.SCENERY, Phase.TOKENS, Phase.DEPLOY, Phase.ACT} <= seen


def test_a_charge_previews_its_route_and_its_end():
    scene = scene_of(loaded(AT_THE_CHEST), Selection(model=0))
    line, end = scene.targets["model:2a"].preview
    assert line.startswith("M") and end.endswith("z")
    assert re.findall(r'data-preview="(\d)"', scene.picture[0].overlay) == ["0", "1"]


def test_a_press_and_a_turn_give_the_drafts_place_and_angle():
    view = loaded(ONE_PIECE)
    pressed = RENDERER.after_drag(view, Selection(), Drag("press", to_picture((8, 6))))
    turned = RENDERER.after_drag(view, pressed, Drag("turn", to_picture((10, 8))))
    assert turned == Selection(point=(8, 6), angle=45)
    assert scene_of(view, turned).targets["draft"].action == Play("scenery 8 6 45")


def test_the_random_table_is_a_search_whose_move_ends_the_set_up():
    view = loaded(ONE_PIECE)
    action = scene_of(view).targets["random"].action
    assert isinstance(action, Run)
    assert played(view, action.search(Budget())).phase is Phase.MIND


def test_real_dice_are_entered_one_at_a_time():
    renderer = registry.spec_of("chests/play").renderer
    view = played(battle({"1b": (8, 8), "2b": (8, 9.2)}), "1b attack 2b", "card normal", "card normal")
    first = scene_of(view, renderer=renderer).targets["face:3"].action
    assert isinstance(first, Select)
    targets = scene_of(view, first.selection, renderer).targets
    assert targets["again"].action == Select(renderer.no_selection)
    assert played(view, targets["face:4"].action.move) != view


def test_what_a_selection_lights_is_legal_once_it_is_made():
    lit = 0
    for seed in range(12):
        view = skirmish(Random(seed))
        view = played(view, f"start {view.models[view.standing[0]].seat}")
        for target in scene_of(view).targets.values():
            if target.lights:
                after = scene_of(view, target.action.selection).targets
                assert all(after[key].legal for key in target.lights)
                lit += len(target.lights)
    assert lit > 10


def test_a_run_that_is_too_long_shows_the_exact_reach():
    view = loaded(AT_THE_CHEST)

    def run_reach(point):
        highlights = scene_of(view, Selection(model=0, point=point)).picture[0].highlights
        return re.search('ch-run" d="([^"]+)"', highlights)[1]

    assert run_reach(None) == run_reach((18, 8)) != run_reach((23, 1))


def test_the_board_names_the_chests_and_the_models():
    names = re.findall("ch-name-tag[^>]+>([^<]+)", scene_of(loaded(AT_THE_CHEST)).picture[0].overlay)
    assert names[:5] == ["Chest 1", "Chest 2", "Chest 3", "Goliath 1a", "Grenadier 1b"]


def test_the_shipped_profiles_use_every_figure():
    assert {figures.kind_of(card) for band in shipped().values() for card in band.profiles} == set(figures.FIGURES)


def test_the_spec_offers_every_bot():
    assert list(SPEC.bots) == list(BOTS)


def test_a_new_board_imports_no_solver():
    solvers = ("ortools", "solvers.chests.solve", "solvers.chests.evaluate")
    code = "import sys, tutor; tutor.play('chests', players=['human'] * 3)._repr_svg_(); "
    code += "tutor.games.chests.spec.SPEC.cover.get(); print(*sys.modules)"
    imported = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not [name for name in imported if name.startswith(solvers)]
