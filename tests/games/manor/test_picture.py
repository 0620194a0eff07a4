"""What the manor's renderer draws, and how it words the game."""

import re
from itertools import combinations, islice, product
from random import Random
from xml.etree import ElementTree

import pytest

import tutor
from solvers.manor.rules import notation, referee
from solvers.manor.rules.deck import TRAP_CARDS
from solvers.manor.rules.floor_plan import default_board, write_board
from solvers.manor.rules.game import GAME
from solvers.manor.rules.pieces import PAWNS
from solvers.manor.rules.state import Phase
from tests.games.manor.playing import loaded, played, random_start, steps_from
from tests.support.positions import THROUGH_A_PASSAGE
from tests.support.screen import Screen
from tutor.core.drawing import HAND_HEIGHT, HAND_WIDTH
from tutor.core.session import Event
from tutor.core.translation import LANGUAGES, translator_for
from tutor.games.manor.background import centre
from tutor.games.manor.renderer import RENDERER
from tutor.games.manor.selection import ManorSelection
from tutor.games.manor.wording import WORDING
from tutor.learn.puzzles import pack

ENGLISH = translator_for("en")
MAID = PAWNS.index("maid")


def scene_of(state, selection=RENDERER.no_selection, translator=ENGLISH):
    return RENDERER.render(GAME.view(state, state.public.seat), selection, translator, can_move=True)


def parts(panel):
    tree = ElementTree.fromstring(f"<g>{panel.markup}</g>")
    return {node.get("data-key"): node for node in tree.iter() if node.get("data-key")}


def is_in_view(panel, square):
    (left, top, width, height), (x, y) = panel.action_area, centre(default_board(), default_board().index[square])
    return left < x < left + width <= left + 9 * 36 and top < y < top + height <= top + 9 * 36


@pytest.mark.parametrize("lang", LANGUAGES)
def test_in_every_phase_the_hand_has_the_buttons_and_the_prompt_is_short(lang):
    translator, phases = translator_for(lang), set()
    for before, move, state in islice(steps_from(random_start(0, 30), Random(0)), 150):
        text = notation.format_move(before.public.board, move)
        assert "{" not in WORDING.narrate(Event(1, text, GAME.view(before, 1), GAME.view(state, 1)), translator)
        if referee.actor(state):
            scene = scene_of(state, translator=translator)
            _, hand, details = scene.picture
            phases.add(state.public.phase)
            assert (hand.width, hand.height) == (HAND_WIDTH, HAND_HEIGHT)
            assert not parts(hand).keys() & parts(details).keys()
            assert {key for key in scene.targets if not key.startswith(("pawn:", "overlay:"))} <= parts(hand).keys()
            assert len(scene.prompt) <= 100
    assert phases == {Phase.ROLL, Phase.MOVE, Phase.TRAP, Phase.DRAWN}


def test_no_button_takes_the_place_of_one_that_may_be_clicked_just_before_it():
    places = {}
    at_trap = played(loaded(THROUGH_A_PASSAGE), "maid 6 n2")
    for state in (at_trap, *(loaded(THROUGH_A_PASSAGE | {"roll": roll}) for roll in ([], [2, 2]))):
        places |= {key: node.get("transform") for key, node in parts(scene_of(state).picture[1]).items()}
    for a, b in (*combinations(("roll", "draw", "pass"), 2), ("roll", "portrait"), ("portrait", "pass")):
        assert places[a] != places[b]


def test_a_hand_of_every_card_still_shows_each_that_can_be_played():
    state = played(loaded(THROUGH_A_PASSAGE | {"hand": list(TRAP_CARDS)}), "maid 6 n2")
    scene = scene_of(state)
    playable = {key for key, target in scene.targets.items() if key.startswith("card:") and target.legal}
    assert len(playable) == 6 and playable <= parts(scene.picture[1]).keys()
    assert "Statue + Bookcase" in scene.picture[2].markup


@pytest.mark.parametrize(("roll", "pawn"), list(product([[], [6, 1], [2, 2]], [-1, MAID])))
def test_a_selection_lights_the_squares_that_it_makes_legal(roll, pawn):
    state = loaded(THROUGH_A_PASSAGE | {"roll": roll})
    for key, target in scene_of(state, ManorSelection(pawn)).targets.items():
        if key.startswith(("pawn:", "steps:")) and not target.selected:
            after = scene_of(state, target.action.selection).targets
            assert set(target.lights) == {key for key in after if key.startswith("square:") and after[key].legal}


def test_a_zoomed_board_follows_the_selection_the_suggestion_and_the_last_move():
    state = loaded(THROUGH_A_PASSAGE)
    assert is_in_view(scene_of(state, ManorSelection(MAID)).picture[0], "b2")
    assert is_in_view(RENDERER.picture_with_move(GAME.view(state, 1), "maid 6 n2", ENGLISH)[0], "n2")
    assert is_in_view(scene_of(played(state, "doctor 1 k13")).picture[0], "k13")


def test_only_our_own_plan_has_named_rooms():
    own = write_board(default_board()) | {"walls": []}
    assert "Dining room" in scene_of(loaded(THROUGH_A_PASSAGE)).picture[0].markup
    assert "mn-room" not in scene_of(loaded(THROUGH_A_PASSAGE | {"board": own})).picture[0].markup


def test_a_sprung_trap_has_a_frame_of_its_own():
    before = played(loaded(THROUGH_A_PASSAGE), "maid 6 n2")
    move = "trap stairs+fireplace"
    event = Event(1, move, GAME.view(before, 1), GAME.view(played(before, move), 1))
    board = RENDERER.frame(event, ENGLISH)[0]
    assert "Maid" in "".join(parts(board)[f"sprung:{MAID}"].itertext()) and is_in_view(board, "n2")
    assert WORDING.narrate(event, ENGLISH) == "You trap the Maid with Stairs + Fireplace. It belonged to player 2."


def test_the_ending_says_who_won_and_why():
    position = THROUGH_A_PASSAGE | {"pawns": {"chef": "i13", "cat": "f9", "maid": "b2"}}
    screen = Screen(tutor.load(position, players=["human", "easy"]))
    screen.click("pawn:chef", "square:i15")
    assert "You win!\nYour pawn, the Chef, got out of the door" in screen.answer


@pytest.mark.parametrize("kind", ["trap", "force", "defence", "door"])
def test_a_puzzle_has_one_line_of_goal_and_its_conditions_are_drawn(kind):
    puzzle = next(each for each in pack.shipped().values() if each.game == "manor" and each.goal["kind"] == kind)
    screen = Screen(tutor.puzzle(puzzle.id))
    board, hand, _ = screen.state.scene.picture
    goal, details = screen.task.explain(ENGLISH)
    assert len(goal) < 140 and not re.search(r"\d", goal) and details == screen.task.text(ENGLISH)
    assert not {"draw", "portrait"} & (screen.targets.keys() | parts(hand).keys())
    assert ("sights" in parts(board)) == (kind in ("trap", "force"))
    assert ("Rival will roll" in hand.markup) == (kind in ("force", "defence"))
    assert ("Your rival holds" in hand.markup) == (kind == "defence")


def test_a_refutation_is_told_step_by_step():
    puzzle = next(each for each in pack.shipped().values() if each.game == "manor" and each.goal["kind"] == "defence")
    screen = Screen(tutor.puzzle(puzzle.id))
    screen.play(screen.game.legal_moves()[0])
    screen.press("See why, step by step")
    captions = [screen.prompt]
    while screen.can_press("Next step"):
        screen.press("Next step")
        captions.append(screen.prompt)
    story = r"(You move the .*\n)+Player 2 rolls .*\n(Player 2 moves the .*\n)+Player 2 traps the .* It was yours\."
    assert re.fullmatch(story, "\n".join(captions)), captions
    assert "mn-burst" in screen.picture
