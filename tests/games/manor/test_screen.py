import subprocess
import sys
from random import Random

import pytest

import tutor
from solvers.manor.evaluate.bots import BOTS
from solvers.manor.evaluate.reasons import Reason
from solvers.manor.rules.floor_plan import default_board, write_board
from tests.support.positions import THROUGH_A_PASSAGE, TWO_TURNS
from tests.support.screen import Screen, finish_jobs
from tutor.core.actions import Play
from tutor.core.translation import LANGUAGES, translator_for
from tutor.games.manor.arrows import preview_of
from tutor.games.manor.spec import SPEC
from tutor.ui.controller.board import COVER_KEY

HIDDEN = THROUGH_A_PASSAGE | {
    "players": 3,
    "cards": [1, 3, 2],
    "pawns": THROUGH_A_PASSAGE["pawns"] | {"seer": "k3", "coach": "p9"},
}


def test_hidden_cards_change_no_view_trait_hint_or_answer():
    games = [tutor.load(HIDDEN | {"seed": seed}, players=["human", "strong", "easy"]) for seed in (1, 2)]
    first, second = (game._session.state for game in games)
    assert first.owners != second.owners and first.hands != second.hands

    def seen(game):
        screen = Screen(game)
        screen.click("overlay:danger", "pawn:maid")
        screen.press("Hint", "Tell me more", "Tell me more")
        return game.position(), game.hint(), game.solve(), game._repr_svg_(), screen.synced()

    assert seen(games[0]) == seen(games[1])


def test_a_card_that_another_player_draws_is_not_sent_to_the_browser():
    position = THROUGH_A_PASSAGE | {"hand": [], "discard": ["detective"] * 10}
    games = [tutor.load(position | {"seed": seed}) for seed in (1, 2)]
    screens = list(map(Screen, games))
    for game, screen in zip(games, screens, strict=True):
        screen.send(key=COVER_KEY)
        for move in ("maid 6 n2", "draw", "pass", "cat 1 f8"):
            game.play(move)
    assert games[0]._session.state.hands != games[1]._session.state.hands
    for _ in ("covered", "uncovered"):
        assert screens[0].synced() == screens[1].synced()
        for screen in screens:
            screen.send(key=COVER_KEY)


def test_people_who_share_a_screen_get_a_cover_between_turns():
    game = tutor.load(THROUGH_A_PASSAGE)
    screen = Screen(game)
    assert "Your characters" not in str(screen.synced()) + game._repr_mimebundle_()["text/plain"]
    screen.send(key="pawn:cat")
    screen.send(key="square:f8")
    assert not screen.targets and "moved" not in game.position()
    screen.send(key=COVER_KEY)
    assert "Your characters: Chef, Cat" in screen.state.content.text
    screen.click("pawn:cat", "square:l9", "pawn:maid", "square:b3")
    assert "player 2" in screen.state.cover
    assert "Your characters" not in str(screen.synced())


@pytest.mark.parametrize("seed", range(2))
def test_the_marked_targets_are_exactly_the_legal_moves(seed):
    game, rng = tutor.load(THROUGH_A_PASSAGE | {"seed": seed}, players=["human", "random"]), Random(seed)
    screen = Screen(game)

    def marked():
        return {t.action.move for t in screen.targets.values() if t.legal and isinstance(t.action, Play)}

    for _ in range(8):
        moves, keys = marked(), list(screen.targets)
        for pawn in (key for key in keys if key.startswith("pawn:")):
            screen.click(pawn)
            for die in (key for key in keys if key.startswith("steps:")):
                screen.click(die)
                moves |= marked()
        assert moves == set(game.legal_moves())
        game.play(rng.choice(game.legal_moves()))
        finish_jobs()


@pytest.mark.parametrize(
    ("square", "why"),
    [
        ("i9", "Too far"),
        ("c2", "which is odd"),
        ("c1", "furniture"),
        ("c12", "Chef stands"),
        ("i15", "not the portrait"),
    ],
)
@pytest.mark.parametrize("rolled", [True, False])
def test_a_square_that_is_not_lit_is_explained(square, why, rolled):
    screen = Screen(tutor.load(THROUGH_A_PASSAGE | ({} if rolled else {"roll": []}), players=2))
    screen.click("pawn:maid", "steps:6", f"square:{square}")
    assert why in screen.notice


def test_the_overlays_give_exact_chances_and_outlast_a_move():
    position = THROUGH_A_PASSAGE | {"roll": [], "pawns": {"cat": "f9", "chef": "i12", "maid": "b2"}, "seed": 1}
    screen = Screen(tutor.load(position, players=2))
    screen.click("overlay:door")
    # Three steps: all rolls but 1-1, 1-2 and 2-1, since 2-2 may be added up.
    assert "3 steps from the door. Chance of getting out this turn: 92" in screen.notice
    screen.click("overlay:danger", "roll")
    assert "Chef" in screen.notice and "trap square" in screen.notice


def test_a_preview_follows_the_path_in_whole_squares():
    board = default_board()
    start, *entered = map(board.square, ["b2", "b1", "a1", "q2", "p2", "o2", "n2"])
    steps, head, hops = preview_of(board, start, tuple(entered))
    assert (steps, hops) == ("M1 1v-1h-1M16 1h-3", "M0 0Q8 2 16 1")
    assert head.startswith("M13")


def test_the_spec_has_every_bot():
    assert list(SPEC.bots) == list(BOTS)


def test_a_board_opens_without_the_optional_parts():
    code = """
import sys, tutor
tutor.play("manor", players=2, seed=1)._repr_mimebundle_()
late = [f"solvers.manor.{name}" for name in ("solve", "evaluate", "puzzles", "editing")]
late += [f"tutor.games.manor.{name}" for name in ("hints", "solver", "lessons", "puzzles", "real_table")]
assert not (loaded := sys.modules.keys() & {"ortools", *late}), loaded
"""
    subprocess.run([sys.executable, "-c", code], check=True)


def test_the_table_of_rolls_is_stepped_through():
    screen = Screen(tutor.load(THROUGH_A_PASSAGE | {"roll": []}, players=2))
    screen.press("Solve", "Next step")
    assert "of the 36 rolls" in screen.notice
    assert screen.state.content.scene.picture[1].key == "rolls"


def test_a_first_turn_on_trial_is_refuted_without_being_played():
    game = tutor.load(TWO_TURNS, players=2)
    screen = Screen(game)
    screen.press("Solve")
    screen.choose("Defender's roll", "2–3")
    screen.choose("Your next roll", "3–4")
    screen.press("Français", "Essayer mon premier tour")
    screen.click("pawn:chef", "square:l10", "pawn:doctor", "square:h10")
    finish_jobs()
    assert "Avec 2–3, le défenseur répond" in screen.notice
    screen.press("Étape suivante", "Étape suivante")
    assert "mn-theirs" in screen.picture
    assert "moved" not in game.position()


def test_bots_answer_a_click_and_the_form_seats_them():
    game = tutor.play("manor", seed=1)
    screen = Screen(game)
    screen.choose("Player 3", "Strong bot")
    screen.press("New game")
    assert game.position()["players"] == 3
    turn = game.position()["turn"]
    for _ in range(3):
        screen.controller.dispatch(Play(game.legal_moves()[0]))
    finish_jobs()
    assert f"turn {turn + 3}, player 1" in screen.state.content.text


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_reason_is_worded(lang):
    translator = translator_for(lang)
    for reason in Reason:
        assert translator(f"manor-idea-{reason}") != translator(f"manor-reason-{reason}", pawn="Cat", before=1, after=2)


def test_the_targets_go_by_the_names_of_the_game_that_is_on_the_board():
    plan = write_board(default_board()) | {"names": {"maid": "Nanou"}}
    game = tutor.load(THROUGH_A_PASSAGE, players=["human", "easy"])
    screen = Screen(game)
    screen.press("Solve")
    targets = screen.field("Target")
    screen.choose("Target", "Maid")
    game._session.continue_from(
        tutor.load(THROUGH_A_PASSAGE | {"rules": {"board": plan}}, players=["human", "easy"])._session
    )
    screen.press("Solve")
    assert (targets.value, "Maid" in targets.options) == ("Nanou", False)
    screen.press("Français")
    assert (targets.value, "Majordome" in targets.options) == ("Nanou", True)
