import subprocess
import sys
from random import Random

import pytest

import tutor
from solvers.manor.evaluate.bots import BOTS
from solvers.manor.rules.floor_plan import default_board, write_board
from tests.support.positions import THROUGH_A_PASSAGE, TWO_TURNS
from tests.support.screen import Screen, finish_jobs
from tutor.core.actions import Play
from tutor.core.translation import translator_for
from tutor.games.manor.arrows import preview_of
from tutor.games.manor.spec import SPEC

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
        screen.whole_hint()
        return (
            game.position(),
            game.hint(),
            game.solve(),
            game._repr_svg_(),
            screen.synced(),
        )

    assert seen(games[0]) == seen(games[1])


def test_a_card_that_another_player_draws_is_not_sent_to_the_browser():
    position = THROUGH_A_PASSAGE | {"hand": [], "discard": ["detective"] * 10}
    games = [tutor.load(position | {"seed": seed}) for seed in (1, 2)]
    screens = list(map(Screen, games))
    for game, screen in zip(games, screens, strict=True):
        screen.uncover()
        for move in ("maid 6 n2", "draw", "pass", "cat 1 f8"):
            game.play(move)
    assert games[0]._session.state.hands != games[1]._session.state.hands
    for _ in ("covered", "uncovered"):
        assert screens[0].synced() == screens[1].synced()
        for screen in screens:
            screen.uncover()


def test_people_who_share_a_screen_get_a_cover_between_turns():
    game = tutor.load(THROUGH_A_PASSAGE)
    screen = Screen(game)
    assert "Your characters" not in str(screen.synced()) + game._repr_mimebundle_()["text/plain"]
    screen.send(key="pawn:cat")
    screen.send(key="square:f8")
    assert not screen.targets and "moved" not in game.position()
    screen.uncover()
    assert "Your characters" in screen.picture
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
    screen.press("Solve")
    first = screen.prompt
    screen.press("Next step")
    assert "of the 36 rolls" in screen.notice
    assert screen.prompt.startswith("With ") and screen.prompt != first
    assert [panel.key for panel in screen.state.scene.picture] == ["floor", "rolls", "details"]


def test_a_first_turn_on_trial_is_refuted_without_being_played():
    game = tutor.load(TWO_TURNS, players=2)
    screen = Screen(game)
    screen.press("Solve", "Français")
    screen.choose("Jet du défenseur", "2–3")
    screen.choose("Votre jet suivant", "3–4")
    screen.press("Essayer mon premier tour")
    screen.click("pawn:chef", "square:l10", "pawn:doctor", "square:h10")
    finish_jobs()
    assert "Avec 2–3, le défenseur amène" in screen.notice
    screen.press("Étape suivante")
    assert "mn-theirs" in screen.picture and screen.prompt.startswith("Le défenseur, avec 2–3")
    screen.press("Étape suivante")
    assert "aucune cible" in screen.prompt
    assert "moved" not in game.position()


def test_bots_answer_a_click_and_the_form_seats_them():
    game = tutor.play("manor", seed=1)
    screen = Screen(game)
    screen.press("New game…", "2", "Start")
    assert game.position()["players"] == 3
    turn = game.position()["turn"]
    for _ in range(3):
        screen.controller.dispatch(Play(game.legal_moves()[0]))
    finish_jobs()
    assert screen.title == f"The manor · Turn {turn + 3}"


def test_the_targets_go_by_the_names_of_the_game_that_is_on_the_board():
    plan = write_board(default_board()) | {"names": {"maid": "Nanou"}}
    screen = Screen(tutor.load(THROUGH_A_PASSAGE | {"rules": {"board": plan}}, players=["human", "easy"]))
    screen.press("Solve")
    assert "Nanou" in screen.choices("Target") and "Maid" not in screen.choices("Target")
    assert "You can trap Nanou" in screen.answer


def test_a_trial_is_left_without_a_keyboard():
    screen = Screen(tutor.load(TWO_TURNS, players=["human", "easy"]))
    screen.press("Solve", "Try my own first turn")
    screen.click("pawn:chef", "square:l10", "leave-trial", "pawn:chef", "square:l10")
    assert screen.game.position()["moved"] == ["chef"]


def follow_by_hand(screen):
    """Click the last of the marked targets, until the plan is done. Gives the moves that were played."""
    steps, before = len(screen.plan), len(screen.controller.session.steps)
    for done in range(steps):
        assert [step[0] for step in screen.plan[: done + 1]] == ["✓"] * done + ["→"]
        screen.click(screen.marks[-1])
    assert not screen.plan
    return [step.move for step in screen.controller.session.steps[before:] if step.actor == 1][:steps]


def test_solves_plan_is_drawn_and_takes_one_click_for_each_step():
    screen = Screen(tutor.load(THROUGH_A_PASSAGE, players=["human", "easy"]))
    screen.press("Solve")
    assert screen.plan == ["→ Move the Maid to the stairs (n2) with the 6", "Spring the trap with Stairs + Fireplace"]
    assert "tt-arrow" in screen.picture
    assert follow_by_hand(screen) == ["maid 6 n2", "trap stairs+fireplace"]


def test_a_plan_for_two_turns_lists_only_this_one_and_names_its_rolls():
    screen = Screen(tutor.load(TWO_TURNS, players=["human", "easy"]))
    screen.press("Solve")
    screen.choose("Defender's roll", "2–3")
    screen.choose("Your next roll", "3–4")
    screen.press("Search")
    assert "if the defender rolls 2–3 and if you then roll 3–4" in screen.answer
    assert follow_by_hand(screen) == tutor.load(TWO_TURNS).solve(defender_roll=[2, 3], next_roll=[3, 4]).plan


@pytest.mark.parametrize("changes", [{}, {"roll": []}, {"roll": [2, 2]}, {"hand": []}])
def test_a_hint_can_be_followed_to_its_end(changes):
    game = tutor.load(THROUGH_A_PASSAGE | changes | {"seed": 1}, players=["human", "easy"])
    screen, advised = Screen(game), game.hint().move
    screen.whole_hint()
    assert follow_by_hand(screen)[0] == advised


@pytest.mark.parametrize("lang", [pytest.param("en", marks=pytest.mark.full), "fr"])
def test_a_game_is_played_to_its_end_by_following_hints(lang):
    rules = {"detective_steps": 2, "turn_limit": 40}
    game = tutor.load(THROUGH_A_PASSAGE | {"rules": rules, "seed": 2}, players=["human", "easy"], lang=lang)
    screen, translator = Screen(game), translator_for(lang)
    while not game.over:
        screen.press(translator("button-solve"))
        screen.whole_hint(translator("button-hint"), translator("button-more"))
        follow_by_hand(screen)
        finish_jobs()
    assert SPEC.wording.why_over(game._session.view, 1, translator).replace("\xa0", " ") in screen.answer


def test_a_floor_plans_fault_stands_beside_its_field():
    screen = Screen(tutor.play("manor", seed=1))
    screen.press("New game…")
    screen.upload("plan.toml", b'rows = ["cc", "D."]')
    assert len(screen.errors) == 1 and "Too few chairs" in screen.errors[0]
