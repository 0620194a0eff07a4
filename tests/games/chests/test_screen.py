from random import Random

import pytest

import tutor
from tests.games.chests.playing import quick_and_full
from tests.support.positions import AT_THE_CHEST, ONE_PIECE
from tests.support.screen import Screen, finish_jobs
from tutor.core.translation import translator_for
from tutor.games.chests.coordinates import to_picture
from tutor.games.chests.wording import WORDING


def point(screen, x, y, key="ground"):
    screen.drag(key, *to_picture((x, y)))


def test_a_draft_shows_its_short_distance_and_is_placed_once_it_is_legal():
    game = tutor.load(ONE_PIECE)
    screen = Screen(game)
    point(screen, 12, 6)
    point(screen, 15, 6, "turn")
    assert "from piece 1. [Rule sheet: Scenery is more than 3″" in screen.notice
    assert "ch-short" in screen.picture
    point(screen, 8, 6, "draft")
    screen.click("left", "put")
    assert game.position()["scenery"][1] == {"seat": 1, "x": 8, "y": 6, "angle": 15}


@pytest.mark.parametrize("bad", [[float("nan"), 1], [1e300, 1], ["1", 2], [1], None])
def test_a_point_that_is_no_point_is_ignored(bad):
    screen = Screen(tutor.load(ONE_PIECE))
    before = screen.picture, screen.notice
    screen.send(key="ground", point=bad)
    assert (screen.picture, screen.notice) == before


def test_a_token_snaps_to_the_scenery():
    table = tutor.load(ONE_PIECE).solve().position
    x, y = table["tokens"][0]["x"], table["tokens"][0]["y"]
    game = tutor.load(table | {"tokens": [], "seat": table["tokens"][0]["seat"]})
    screen = Screen(game)
    point(screen, x + 0.13, y + 0.13)
    screen.click("put")
    assert len(game.position()["tokens"]) == 1


def test_one_click_gives_a_table_whose_plan_prints():
    game = tutor.load(ONE_PIECE)
    screen = Screen(game)
    screen.click("random")
    finish_jobs()
    assert game.position()["stage"] == "deploy"
    screen.click("tool:plan")
    assert "two opposite corners" in screen.targets["print"].action.svg


def test_the_ruler_and_the_referee():
    game = tutor.load(AT_THE_CHEST)
    screen = Screen(game)
    screen.click("tool:ruler")
    point(screen, 1, 1)
    point(screen, 4, 5)
    assert screen.notice == "The ruler reads 5″."
    screen.click("tool:referee", "model:3a", "wound")
    point(screen, 22, 20)
    screen.click("put")
    assert game.position()["models"][-1] | {"ap": 0} == {"id": "3a", "x": 22, "y": 20, "wounds": 1, "ap": 0}


def test_the_attackers_card_reaches_nobody_else():
    screens = []
    for card in ("quick", "brutal"):
        game = tutor.load(AT_THE_CHEST)
        screens.append(screen := Screen(game))
        screen.click("model:1a", "model:2a", "put")
        screen.send(key="cover")
        screen.click(f"card:{card}")
        assert "player 2" in screen.state.cover
        screen.send(key="cover")
        screen.press("Hint", "Tell me more", "Tell me more")
        assert "card" not in game.position()["fight"]
    first, second = (screen.synced() for screen in screens)
    assert first == second


@pytest.mark.parametrize("lang", quick_and_full(["fr"], ["en"]))
def test_a_whole_game_by_its_marked_targets_with_hints(lang):
    game, rng = tutor.play("chests", seed=2, lang=lang, round_limit=3), Random(1)
    screen = Screen(game)
    while not game.over:
        assert game.hint(rng.choice([1, 2, 3])).text
        targets = screen.targets
        screen.click(rng.choice([key for key, target in targets.items() if target.legal and target.outlined]))
        finish_jobs()
        assert screen.tone != "refusal" and len(screen.prompt) <= 120
    assert screen.log


@pytest.mark.parametrize("stage", ["scenery", "token", "deploy"])
def test_the_next_free_place_is_named_and_legal_wherever_the_draft_was(stage):
    table = ONE_PIECE if stage == "scenery" else tutor.load(ONE_PIECE).solve().position
    game = tutor.load(table | {"tokens": []} if stage == "token" else table)
    screen, places = Screen(game), set()
    point(screen, 12, 12)
    assert not screen.targets["put"].legal
    for _ in range(3):
        screen.click("free")
        targets = screen.targets
        assert targets["put"].legal and stage in targets["put"].action.move and "Free place" in screen.notice
        places.add(targets["draft"].label)
    assert len(places) == 3


def test_a_faulty_table_has_no_free_place():
    screen = Screen(tutor.load(ONE_PIECE | {"scenery": [{"seat": 1, "x": 12, "y": 12, "angle": 0}]}))
    screen.click("free")
    assert screen.notice.startswith("No place was found")


@pytest.mark.parametrize("second", ["model:2a", "draft", "put"])
def test_a_charge_is_shown_first_and_played_by_a_second_click(second):
    game = tutor.load(AT_THE_CHEST)
    screen, before = Screen(game), game.position()
    screen.click("roster:1a", "model:2a")
    assert game.position() == before and screen.prompt.startswith("Charge Capitan with Goliath?")
    screen.click(second)
    assert screen.log[-1] == "Player 1: Goliath charges Capitan."


def test_the_referee_stays_on_the_model_until_it_is_put_away():
    game = tutor.load(AT_THE_CHEST)
    screen = Screen(game)
    screen.click("tool:referee", "model:2b")
    while "wound" in screen.targets:
        screen.click("wound")
    assert "pass" not in screen.targets and "wound" not in screen.targets and "model:2b" not in screen.targets
    screen.click("heal", "close")
    assert "pass" in screen.targets and "model:2b" in screen.targets


def test_a_faulty_piece_is_taken_off_alone(tmp_path):
    game = tutor.load(ONE_PIECE | {"scenery": [*ONE_PIECE["scenery"], {"seat": 2, "x": 12, "y": 13}]})
    screen = Screen(game)
    assert "remove:1" not in screen.targets
    with pytest.raises(tutor.TutorError, match="breaks a rule"):
        game.play("remove 1")
    screen.click("remove:2")
    assert (game.position()["scenery"], game.position()["seat"]) == (ONE_PIECE["scenery"], 2)
    game.save(tmp_path / "game.json")
    assert tutor.load(tmp_path / "game.json").position() == game.position()


def test_a_hint_is_drawn_in_words_and_played_by_its_marks():
    game = tutor.load(AT_THE_CHEST | {"models": [{"id": "1a", "x": 12, "y": 2}, {"id": "2a", "x": 4, "y": 22}]})
    screen, move = Screen(game), game.hint().move
    screen.press("Hint", "Tell me more", "Tell me more")
    step = screen.plan[0]
    assert "Goliath" in step and "1a" not in step and ";" not in step and "tt-arrow" in screen.picture
    screen.click(screen.marks[-1])
    assert screen.controller.session.steps[0].move == move


def test_solve_plans_the_turn_that_opens_the_chest():
    game = tutor.load(AT_THE_CHEST)
    screen = Screen(game)
    screen.press("Solve")
    pick = "Pick chest 2 with Goliath"
    assert screen.plan == [f"→ {pick}", "Walk Goliath a step beside chest 2", pick]
    assert not screen.notice and "At worst you score 2 VP" in screen.answer and "this turn only" in screen.answer
    for _ in range(3):
        screen.click(screen.marks[-1])
    assert game.position()["chests"][1] == {"value": 0, "first": 6, "owner": 1}


def test_solve_shows_the_table_that_its_button_lays():
    game = tutor.load(ONE_PIECE)
    screen = Screen(game)
    screen.press("Solve")
    move = screen.targets["random"].action.move
    assert screen.picture.count("ch-suggested") == 5 + 9
    screen.click(*screen.marks)
    assert move in [step.move for step in screen.controller.session.steps] and game.position()["stage"] == "deploy"


def test_a_draw_ahead_is_a_warning_and_a_win_ahead_is_not():
    screen = Screen(tutor.load(AT_THE_CHEST))
    assert screen.tone == "warning"
    screen.click("tool:plan")
    assert not screen.notice
    assert Screen(tutor.load(AT_THE_CHEST | {"score": [1, 5, 3]})).tone == "remark"


@pytest.mark.parametrize(
    ("score", "said"),
    [([1, 6, 3], "Player 2 was alone at 7"), ([1, 6, 6], "player 2 and player 3 reached 7 points together")],
)
def test_the_ending_says_why(score, said):
    game = tutor.load(AT_THE_CHEST | {"score": score})
    while not game.over:
        game.play("pass")
    assert said in Screen(game).answer
    view = Screen(game).controller.session.view
    assert "you" in WORDING.why_over(view, 2, translator_for("en")).lower()
