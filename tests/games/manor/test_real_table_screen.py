import json
from pathlib import Path
from random import Random

import pytest

import tutor
from solvers.manor.editing.followed_game import write_view
from solvers.manor.rules.floor_plan import default_board, write_board
from solvers.manor.rules.game import GAME
from tests.games.manor.test_editing import as_entered, bot_game
from tests.support.screen import Screen
from tutor.core.actions import Play

NAME = "<b>Félix</b> & {co}"


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def painter():
    return Screen(tutor.real_table("manor"))


def name_pawns(screen, **names):
    screen.press("Name the pawns")
    for role, name in names.items():
        screen.fill(role, name)
    screen.press("Done")


def test_the_painter_says_at_once_why_a_plan_cannot_work():
    table = tutor.real_table("manor")
    screen = Screen(table)
    screen.click("brush:wall", "wall:b11|b12", "wall:b12|c12", "wall:b12|b13")
    assert "the trap on b12" in screen.notice and screen.tone == "warning"
    screen.press("2. Set up")
    assert "the trap on b12" in screen.notice
    screen.click("wall:b12|b13", "width +", "brush:door", "square:r3")
    assert not screen.notice
    screen.press("2. Set up")
    assert table.game.position()["board"]["rows"][2].endswith("D")


def test_a_plan_is_saved_played_on_and_opened_again():
    screen = painter()
    screen.click("square:a3")
    name_pawns(screen, Cat=NAME)
    screen.press("File", "Save the plan")
    game = tutor.play("manor", board="manor-plan.toml", seed=1)
    assert "a3" not in game.graph
    assert NAME in repr(game)
    other = painter()
    other.press("File", "Open the plan", "Name the pawns")
    assert other.value("Cat") == NAME
    assert other.game.position() == screen.game.position()


def test_a_file_is_replaced_only_if_it_is_the_painters_own_or_the_user_agrees():
    file, screen = Path("manor-plan.toml"), painter()
    file.write_text("mine")
    screen.press("File", "Save the plan")
    assert file.read_text() == "mine"
    screen.press("Replace it")
    screen.click("clear")
    screen.press("File", "Save the plan")
    assert "c" not in file.read_text()
    assert "cannot be played on yet" in screen.notice
    file.write_text("changed elsewhere")
    screen.press("File", "Save the plan")
    assert file.read_text() == "changed elsewhere"


def test_a_refused_name_is_explained_and_undo_takes_a_name_back():
    screen = painter()
    name_pawns(screen, Chef="Félix", Cat="felix")
    assert "another pawn" in screen.errors[0]
    screen.fill("Cat", "")
    screen.press("Done", "Undo", "Name the pawns")
    assert screen.value("Cat") == screen.value("Chef") == ""


def test_open_takes_a_finished_plan_to_a_new_game():
    plan, screen = painter(), Screen(tutor.home())
    plan.click("square:a3")
    (text,) = plan.download("File", "Download").values()
    screen.press("Open…")
    screen.upload("plan.toml", text.encode())
    screen.press("Start")
    assert "a3" not in screen.game.graph


def test_open_takes_an_unfinished_plan_to_the_painter():
    plan, screen = painter(), Screen(tutor.home())
    plan.click("clear")
    plan.press("File", "Save the plan")
    screen.press("Open…", "manor-plan.toml")
    assert screen.is_on("1. Floor plan")
    assert screen.notice.startswith("Not playable yet. Too few chairs")
    assert screen.game.position() == plan.game.position()


def test_the_painter_zooms_until_a_wall_can_be_tapped():
    screen = painter()
    squares = screen.state.scene.picture[0].smallest_target
    screen.click("brush:wall")
    assert 0 < screen.state.scene.picture[0].smallest_target < squares


def test_a_name_shows_everywhere_and_stays_text():
    plan = write_board(default_board()) | {"names": {"maid": NAME}}
    pawns = {"cat": "f9", NAME: "b2", "seer": "j13"}
    position = {"game": "manor", "board": plan, "roll": [6, 1], "pawns": pawns, "mine": ["cat"], "hand": ["stairs"]}
    game = tutor.load(position | {"portrait": "cat"}, players=["human", "easy"])
    assert "n2" in game.reach(NAME, 6)
    assert NAME in game.solve(targets=[NAME]).text
    with pytest.raises(tutor.IllegalMove) as refusal:
        game.play(f"{NAME} 1 b2")
    assert NAME in str(refusal.value)
    game.play(f"{NAME} 6 n2")
    screen = Screen(game)
    assert NAME in screen.log[-1]
    assert NAME in game.hint().text
    assert "&lt;b&gt;Félix" in screen.picture
    assert "<b>" not in screen.picture
    assert "Maid" not in json.dumps(screen.synced())


def set_up():
    """Three players. The user is the second, with the cat and the stairs, and the first is to play."""
    table = tutor.real_table("manor")
    screen = Screen(table)
    screen.press("2. Set up")
    screen.click("tool:counts", "players +", "me +", "detective +", "cards 1 +", "tool:remove")
    screen.click(
        *(f"pick:{pawn}" for pawn in ("butler", "doctor", "friend", "chauffeur", "coach", "boyfriend", "chef"))
    )
    screen.click("tool:put")
    for pawn, square in {"cat": "f9", "maid": "o2", "seer": "j13", "gardener": "c2", "hairdresser": "a3"}.items():
        screen.click(f"pawn:{pawn}", f"square:{square}")
    screen.click("tool:hand", "pick:bookcase")
    screen.press("3. Follow the game")
    assert "Mark your own characters" in screen.notice
    screen.click("tool:mine", "pawn:cat")
    screen.press("3. Follow the game")
    return table, screen


def test_a_game_is_set_up_followed_and_opened_again():
    table, screen = set_up()
    screen.click("hang:seer", "first:1", "face:2")
    assert "card:bookcase" not in screen.targets
    screen.press("Hint")
    assert "your own turns" in screen.notice
    screen.click("pawn:maid", "square:n2", "draw", "enter:detective", "enter:unseen", "enter:joker")
    assert screen.prompt == "Maid is eliminated. Whose character was it?"
    screen.click("owner:3", "pawn:seer", "square:j3")
    assert "Too far" in screen.notice
    screen.click("square:l13", "first:1", "face:4")
    screen.press("Hint", "Tell me more", "Tell me more")
    assert screen.plan[0].startswith("→ Move ") and "tt-arrow" in screen.picture
    game = table.game
    assert game.solve().plan == ["gardener 1 d2", "trap bookcase"]
    position = game.position()
    assert (position["characters"], position["cards"], position["detective"]) == ([2, 1, 1], [1, 1, 0], 2)
    assert any("belonged to player 3" in line for line in screen.log)
    game.save("real.json")
    again = tutor.load("real.json")
    assert again.position() == position
    assert Screen(again).log == screen.log
    screen.press("2. Set up", "3. Follow the game")
    assert table.game.position() == position


def followed():
    table, screen = set_up()
    screen.click("hang:seer", "first:1", "face:2")
    return table, screen, table.game.position()


def test_an_edit_of_the_plan_that_is_undone_leaves_the_game_alone():
    table, screen, position = followed()
    screen.press("1. Floor plan")
    screen.click("square:a5")
    screen.press("Undo", "2. Set up", "3. Follow the game")
    assert table.game.position() == position


def test_an_edit_of_the_plan_replaces_the_game_only_if_the_user_agrees():
    table, screen, position = followed()
    screen.press("1. Floor plan")
    screen.click("square:a5")
    screen.press("2. Set up", "Take the new position")
    screen.click("tool:mine", "pick:cat")
    screen.press("3. Follow the game", "Keep what I entered")
    assert table.game.position() == position


def test_a_resumed_game_shows_its_own_plan_in_every_mode():
    plan = write_board(default_board()) | {"walls": ["a3|a4"]}
    position = {"game": "manor/play", "board": plan, "pawns": {"cat": "f9", "maid": "b2"}, "mine": ["cat"]}
    screen = Screen(tutor.load(position))
    screen.click("hang:cat")
    before = screen.game.position()
    screen.press("1. Floor plan")
    assert screen.game.position()["walls"] == ["a3|a4"]
    screen.press("2. Set up")
    assert screen.game.position()["board"] == plan
    screen.press("3. Follow the game")
    assert screen.game.position() == before


def test_a_rival_walks_out_while_the_way_to_the_door_is_shown():
    table, screen = set_up()
    screen.click("overlay:door", "hang:seer", "first:3", "face:1", "pawn:seer", "square:i15")
    assert (screen.prompt, screen.notice) == ("Seer inherits. Whose character is it?", "")
    screen.click("owner:3")
    assert table.game.winner == 3


def test_the_set_up_takes_rule_options():
    table = tutor.real_table("manor")
    screen = Screen(table)
    screen.press("2. Set up")
    screen.click("tool:mine", "pick:cat")
    screen.press("Options")
    screen.fill("Face-down characters (two players)", True)
    screen.press("Use these options")
    position = table.game.position()
    assert (position["rules"], position["mine"], position["characters"]) == ({"face_down": True}, ["cat"], [1, 7])


@pytest.mark.parametrize(("lang", "players", "options"), [("en", 4, {}), ("fr", 2, {"face_down": True})])
def test_every_step_of_a_game_has_its_button_and_its_words(lang, players, options):
    steps = list(bot_game(players, {"detective_steps": 6, **options}, 2))
    game = tutor.load(write_view(GAME.view(steps[0][0], 1)) | {"game": "manor/play"}, lang=lang)
    screen, session = Screen(game), game._session
    for step in steps:
        for move in as_entered(lambda: session.state, *step):
            verb, *rest = move.split()
            if verb == "dice":
                screen.click(f"first:{rest[0]}", f"face:{rest[1]}")
            elif len(rest) == 2:
                screen.click(f"steps:{rest[0]}", f"pawn:{verb}", f"square:{rest[1]}")
            elif verb != "roll":
                (key,) = (key for key, target in screen.targets.items() if target.action == Play(move))
                assert f'data-key="{key}"' in screen.picture
                screen.click(key)
            assert not screen.notice
    assert game.winner == steps[-1][2].public.winner
    assert str(steps[-1][2].public.winner) in screen.prompt


@pytest.mark.parametrize("lang", [pytest.param("en", marks=pytest.mark.full), "fr"])
def test_random_clicks_in_the_editors_meet_no_unexpected_error(lang, caplog):
    caplog.set_level("DEBUG", "tutor")
    table = tutor.real_table("manor", lang=lang)
    screen, rng, opened = Screen(table), Random(1), set()
    for mode in ("paint", *["set-up", "play"] * 10):
        screen.send(control=f"mode:{mode}", value=None)
        opened.add(screen.controller.spec.mode)
        for _ in range(15):
            targets = screen.targets
            few = [key for key, target in targets.items() if target.tab_stop and key != "clear"]
            if targets:
                screen.click(rng.choice(few if rng.random() < 0.8 else list(targets)))
    assert "set-up" in opened
    assert not [record.exc_info for record in caplog.records if record.name == "tutor"]
