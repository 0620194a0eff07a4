from random import Random

import pytest

import tutor
from solvers.chests.evaluate.reasons import Reason
from tests.games.chests.playing import quick_and_full
from tests.support.positions import AT_THE_CHEST, FILES, ONE_PIECE
from tests.support.screen import Screen, finish_jobs
from tutor.core.translation import LANGUAGES, translator_for
from tutor.games.chests.coordinates import to_picture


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
    before = screen.synced()
    screen.send(key="ground", point=bad)
    assert screen.synced() == before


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
    screen.click("tool:referee", "model:3a", "wound", "tool:referee", "model:3a")
    point(screen, 22, 20)
    screen.click("put")
    assert game.position()["models"][-1] | {"ap": 0} == {"id": "3a", "x": 22, "y": 20, "wounds": 1, "ap": 0}


def test_the_attackers_card_reaches_nobody_else():
    screens = []
    for card in ("quick", "brutal"):
        game = tutor.load(AT_THE_CHEST)
        screens.append(screen := Screen(game))
        screen.click("model:1a", "model:2a")
        screen.send(key="cover")
        screen.click(f"card:{card}")
        assert "player 2" in screen.state.cover
        screen.send(key="cover")
        screen.press("Hint", "Tell me more", "Tell me more")
        assert "card" not in game.position()["fight"]
    assert screens[0].synced() == screens[1].synced()


@pytest.mark.parametrize("lang", quick_and_full(["fr"], ["en"]))
def test_a_whole_game_by_its_marked_targets_with_hints(lang):
    game, rng = tutor.play("chests", seed=2, lang=lang, round_limit=3), Random(1)
    screen = Screen(game)
    while not game.over:
        assert game.hint(rng.choice([1, 2, 3])).text
        targets = screen.targets
        screen.click(rng.choice([key for key, target in targets.items() if target.legal and target.outlined]))
        finish_jobs()
        assert screen.state.notice.tone != "refusal"
    assert screen.state.content.log


def test_the_form_chooses_warbands():
    game = tutor.play("chests", seed=1)
    screen = Screen(game)
    screen.choose("Warband 2", "Rattus 180")
    screen.field("Player 1's own (TOML or CSV)").value = str(FILES / "chests-warband-v1.csv")
    screen.press("New game")
    own, *others = game.position()["rules"]["warbands"]
    assert (bool(own["profiles"]), others) == (True, ["rats-180", ""])


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_reason_is_worded(lang):
    translator, facts = translator_for(lang), {"model": "1a", "chest": 1, "figure": "1", "share": "1"}
    for reason in Reason:
        assert translator(f"chests-idea-{reason}") != translator(f"chests-reason-{reason}", **facts)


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
