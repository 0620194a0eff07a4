"""The mammoth lab through the public API and the board."""

import subprocess
import sys
import tomllib
from random import Random
from xml.etree import ElementTree

import pytest

import tutor
from tests.games.mammoth.samples import quick_then_full
from tests.support.positions import FILES, WIN_IN_ONE
from tests.support.screen import Screen
from tutor.core.actions import Play, Print, Select
from tutor.core.translation import translator_for

POSITION = tomllib.loads((FILES / "mammoth-position-v1.toml").read_text())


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
            screen.click(key)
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
    screen.click("room:2", "tool:badge", "room:4", "room:5", "pile:hand", "lab:net")
    position = table.game.position()
    assert (position["mammoths"][1], position["badges"], position["hand"]) == (3, [4, 5], ["net"])
    screen.press(translator_for("en")("companion-mammoth-print"))
    assert [type(target.action) for target in screen.targets.values()] == [Print, Print]


def test_opening_a_board_loads_no_optional_part():
    parts = ("mammoth.solve", "mammoth.evaluate", "mammoth.puzzles", "mammoth.lessons", "mammoth.real_table", "ortools")
    script = (
        "import sys, tutor; tutor.play('mammoth')._repr_mimebundle_();"
        f"sys.exit(' '.join(name for name in sys.modules if any(part in name for part in {parts})) or None)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
