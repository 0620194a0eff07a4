"""The mammoth lab through the public API and the board."""

import json
import subprocess
import sys
import textwrap
import tomllib
from random import Random
from xml.etree import ElementTree

import pytest

import tutor
from solvers.mammoth.rules.effects import EFFECTS
from tests.games.mammoth.samples import quick_then_full
from tests.support.positions import FILES, WIN_IN_ONE
from tests.support.screen import Screen
from tutor.core.actions import Play, Print, Select
from tutor.core.drawing import HAND_HEIGHT, HAND_WIDTH
from tutor.core.translation import LANGUAGES, translator_for
from tutor.games.mammoth.spec import SPEC

POSITION = tomllib.loads((FILES / "mammoth-position-v1.toml").read_text())
WIN_ON_TURN_6 = {
    "game": "mammoth",
    "turn": 5,
    "room": 1,
    "mammoths": [3, 2, 0, 0, 0, 0],
    "badges": [1],
    "closed": [4, 5, 6],
    "hand": [],
    "draw": ["net", "flush", "flush"],
    "dice": [[6, 1, 5]],
    "seed": 1,
}


def test_the_coming_dice_and_cards_change_nothing_that_a_player_gets():
    other = POSITION | {"seed": 8, "dice": [[1] * 6], "shuffles": [["dart"]], "draw": POSITION["draw"][::-1]}
    games = [tutor.load(position) for position in (POSITION, other)]
    first, second = ((g.position(), g.hint(), g._repr_svg_(), repr(g), Screen(g).synced()) for g in games)
    assert first == second


@pytest.mark.parametrize("seed", range(3))
def test_the_marked_targets_are_exactly_the_legal_moves(seed):
    game, rng = tutor.play("mammoth", seed=seed, escape_limit=40, turn_limit=10), Random(seed)
    screen = Screen(game)

    def marked(kind):
        actions = {key: screen.targets[key].action for key in screen.legal_keys}
        return {key: action for key, action in actions.items() if isinstance(action, kind)}

    while not game.over:
        plays = set(marked(Play).values())
        for key in marked(Select):
            lights = screen.targets[key].lights
            screen.click(key)
            assert set(marked(Play)) == set(lights)
            plays |= set(marked(Play).values())
        assert {play.move for play in plays} == set(game.legal_moves())
        game.play(rng.choice(game.legal_moves()[:-1] or ["end"]))


@pytest.mark.parametrize("lang", quick_then_full(["en", "fr"], 1))
def test_hints_are_legal_and_their_first_two_levels_hold_no_move(lang):
    game = tutor.play("mammoth", seed=3, lang=lang)
    for _ in range(4):
        hints = [game.hint(level) for level in (1, 2, 3)]
        assert [hint.move for hint in hints[:2]] == [None, None]
        assert 0 < hints[2].error < 0.2
        game.play(hints[2].move)


def test_a_users_cards_and_map_are_played():
    game = tutor.play("mammoth", seed=1, cards=FILES / "mammoth-cards-v1.toml", map=FILES / "mammoth-map-v1.toml")
    game = tutor.load(game.position() | {"room": 1, "mammoths": [0, 0, 0, 3, 0, 0], "hand": ["sledge", "lasso"]})
    game.play("Traineau 4")
    game.play("grand lasso")
    assert game.position()["closed"] == [4]


def test_a_cards_name_stays_text():
    name = '<b onclick="x">&\x01'
    cards = {"cards": {"trick": {"effect": "catch", "starter": 6, "name": name}}}
    game = tutor.play("mammoth", cards=cards)
    assert name[:-1] in [part.text for part in ElementTree.fromstring(game._repr_svg_()).iter()]
    assert "<b " not in game._repr_mimebundle_()["text/html"] + Screen(game).picture


@pytest.mark.parametrize(
    ("cards", "message"),
    [
        ({"end": {"effect": "catch", "starter": 1}}, "cannot be a card's id"),
        ({"a": {"effect": "cacth", "starter": 1}}, "cards.a.effect: .* nearest is “catch”"),
        ({"a": {"effect": "catch", "lab": 1}}, "No card has starter copies"),
        ({"a": {"effect": "flush", "starter": 1, "power": 2}}, "takes no power"),
        ({"a": {"effect": "catch", "starter": 1}, "b": {"effect": "run", "name": "A"}}, "already means another"),
    ],
)
def test_a_card_set_that_cannot_work_is_refused(cards, message):
    with pytest.raises(tutor.TutorError, match=message):
        tutor.play("mammoth", cards={"cards": cards})


def test_the_model_can_be_added_to_and_solved():
    from ortools.sat.python import cp_model

    game = tutor.load(WIN_IN_ONE)
    model, solver = game.model(turns=1), cp_model.CpSolver()
    assert solver.solve(model) == cp_model.OPTIMAL
    for move in model.plan(solver):
        game.play(move)
    assert game.winner == 1


def test_a_selected_card_waits_for_its_room_and_can_be_deselected():
    game = tutor.load(POSITION | {"mammoths": [0, 0, 2, 0, 0, 0], "hand": ["drone", "drone"]})
    screen = Screen(game)
    unselected = screen.picture
    screen.click("card:drone:1")
    assert (screen.prompt, screen.legal_keys) == ("Choose the room to remove from.", ["card:drone:1", "room:3"])
    screen.click("card:drone:1")
    assert screen.picture == unselected
    screen.click("card:drone:2", "room:3")
    assert (game.position()["mammoths"][2], screen.controller.selection) == (1, None)


def test_the_real_table_hands_a_position_from_mode_to_mode():
    table = tutor.real_table("mammoth")
    screen = Screen(table)
    screen.click("face:2", "room:2")
    assert "Room 2 (next to 1 and 3): 2 mammoths" in repr(table)
    with pytest.raises(tutor.TutorError) as refusal:
        table.game.hint()
    assert refusal.value.code == "companion-dice-first"
    screen.press(translator_for("en")("companion-mammoth-setup"))
    screen.click("room:2", "tool:badge", "room:4", "room:5", "from:lab", "lab:net")
    position = table.game.position()
    assert (position["mammoths"][1], position["badges"], position["hand"]) == (3, [4, 5], ["net"])
    screen.press(translator_for("en")("companion-mammoth-print"))
    assert [type(target.action) for target in screen.targets.values()] == [Print, Print]


@pytest.mark.parametrize("count", [0, 3, 4, 7, 12])
def test_every_card_lies_inside_the_hand(count):
    screen = Screen(tutor.load(POSITION | {"hand": ["dart"] * count}))
    hand = screen.state.scene.picture[1]
    cards = [g for g in screen.part("hand").iter("g") if g.get("data-key", "").startswith("card:")]
    assert (hand.width, hand.height, len(cards)) == (HAND_WIDTH, HAND_HEIGHT, count)
    for card in cards:
        left, top = map(float, card.get("transform").removeprefix("translate(").rstrip(")").split())
        width, height = (float(card.find("rect").get(side)) for side in ("width", "height"))
        assert min(width, height) >= 37 and left + width <= HAND_WIDTH and top + height <= HAND_HEIGHT


@pytest.mark.parametrize("lang", LANGUAGES)
def test_what_a_card_does_fits_on_its_face(lang):
    for effect in EFFECTS:
        for power in (1, 5):
            assert len(textwrap.wrap(translator_for(lang)(f"mammoth-brief-{effect}", power=power), 11)) <= 3


def test_research_opens_the_labs_cards_over_the_board():
    game = tutor.play("mammoth", seed=7)
    screen = Screen(game)
    assert 'data-key="lab:net"' in screen.widget.overlay and "mm-open" not in screen.widget.overlay
    screen.click("card:research:1")
    assert "mm-open" in screen.widget.overlay
    screen.click("lab:net")
    assert (game.position()["discard"], screen.widget.overlay) == (["research", "net"], "")


def test_ending_a_turn_sends_one_small_frame_for_each_die():
    screen = Screen(tutor.play("mammoth", seed=7))
    screen.click("end")
    frames = screen.widget.update["frames"]
    assert [frame["prompt"].startswith("Rolled") for frame in frames] == [True] * 4
    assert len(json.dumps(frames)) < 9000


@pytest.mark.parametrize(
    ("lang", "solve", "point", "step"),
    [("en", "Solve", "win on turn 6", "Play Net: door 2 closes"), ("fr", "Résoudre", "au tour 6", "Jouer Filet")],
)
def test_a_plan_is_in_words_stays_over_its_turns_and_names_the_turn_that_wins(lang, solve, point, step):
    game, translator = tutor.load(WIN_ON_TURN_6, lang=lang), translator_for(lang)
    answer, screen = game.solve(), Screen(game)
    assert point in answer.text and "net" not in answer.text.split()
    screen.press(solve, translator("ask-peek-yes"))
    assert point in screen.answer and step in screen.plan[-1]
    assert translator("mammoth-plan-turn", turn=6, rooms="1, 5") in screen.answer
    for done, move in enumerate(answer.plan):
        assert [line[0] for line in screen.plan[: done + 1]] == ["✓"] * done + ["→"]
        assert screen.marks == list(SPEC.renderer.keys_of(screen.controller.session.view, move))
        screen.click(screen.marks[-1])
    assert game.winner == 1 and point.removeprefix("win ") in screen.answer


@pytest.mark.parametrize(
    ("move", "rings", "arrows"), [("walk 2", 0, 1), ("sprint 3", 0, 1), ("gas", 2, 0), ("end", 0, 0)]
)
def test_a_suggested_move_is_drawn_where_it_changes_the_board(move, rings, arrows):
    view = Screen(tutor.load(WIN_ON_TURN_6 | {"hand": ["sprint", "gas"]})).controller.session.view
    drawn = SPEC.renderer.arrows(view, move)
    assert (drawn.count('"mm-aim"'), drawn.count('"tt-arrow"')) == (rings, arrows)


@pytest.mark.parametrize("kind", ["cards", "map", "position"])
def test_only_its_own_option_recognizes_a_file(kind):
    text = (FILES / f"mammoth-{kind}-v1.toml").read_text()
    found = [option.name for option in SPEC.options if option.recognizes(text)]
    assert found == ([] if kind == "position" else [kind])


def test_the_form_for_a_new_game_keeps_the_options_of_the_game_on_the_screen():
    options = {"doors": 3, "exits": [1, 2, 4], "turn_limit": 12, "map": FILES / "mammoth-map-v1.toml"}
    game = tutor.play("mammoth", cards=FILES / "mammoth-cards-v1.toml", **options)
    screen, rules = Screen(game), game.position()["rules"]
    screen.press("New game…")
    assert (screen.value("Doors to close"), screen.value("Turns")) == ("3", "12")
    screen.press(translator_for("en")("button-start"))
    assert screen.game.position()["rules"] == rules


def test_opening_a_board_loads_no_optional_part():
    parts = ("mammoth.solve", "mammoth.evaluate", "mammoth.puzzles", "mammoth.lessons", "mammoth.real_table", "ortools")
    script = (
        "import sys, tutor; tutor.play('mammoth')._repr_mimebundle_();"
        f"sys.exit(' '.join(name for name in sys.modules if any(part in name for part in {parts})) or None)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
