import json
from pathlib import Path
from random import Random

import ipywidgets
import pytest

import tutor
from solvers.manor.companion.game import write_view
from solvers.manor.floorplan import default_board, write_board
from solvers.manor.game import GAME
from tests.games.manor.test_companion import as_entered, bot_game
from tests.support.screen import Screen, widgets
from tutor.core import new_game
from tutor.core.session import HUMAN, Session
from tutor.core.translation import translator_for
from tutor.games.manor.companion import MODES

NAME = "<b>Félix</b> & {co}"


class Desk(Screen):
    """The companion's open mode, or a bench by itself."""

    def __init__(self, shown):
        self.shown, self.root = shown, shown.root

    @property
    def board(self):
        return (self.shown._frame.board if hasattr(self.shown, "_frame") else self.shown).stage.board

    @property
    def prompt(self):
        return self.board.scene["prompt"]


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def painter():
    presenter = MODES[0].presenter
    setup = new_game.from_set_up(presenter.game, [HUMAN], {}, 0)
    return Desk(presenter.bench(presenter, Session(presenter.game, {}, setup, translator_for("en"))))


def test_the_painter_says_at_once_why_a_plan_cannot_work():
    desk = Desk(tutor.real_table("manor"))
    desk.click("brush:wall", "wall:b11|b12", "wall:b12|c12", "wall:b12|b13")
    assert "the trap on b12" in desk.notice
    desk.press("2. Set up")
    assert "the trap on b12" in desk.notice
    desk.click("wall:b12|b13", "width +", "brush:door", "square:r3")
    assert not desk.notice
    desk.press("2. Set up")
    assert desk.shown.game.position()["board"]["rows"][2].endswith("D")


def test_a_plan_is_saved_played_on_and_opened_again():
    desk = painter()
    desk.click("square:a3")
    desk.field("Cat").value = NAME
    desk.press("Save the plan")
    game = tutor.play("manor", board="manor-plan.toml", seed=1)
    assert "a3" not in game.graph
    assert NAME in repr(game)
    other = painter()
    other.press("Open the plan")
    assert other.field("Cat").value == NAME
    assert other.board.scene["text"] == desk.board.scene["text"]


def test_a_file_is_replaced_only_if_it_is_the_painters_own_or_the_user_agrees():
    file, desk = Path("manor-plan.toml"), painter()
    file.write_text("mine")
    desk.press("Save the plan")
    assert file.read_text() == "mine"
    desk.press("Replace it")
    desk.click("clear")
    desk.press("Save the plan")
    assert "c" not in file.read_text()
    assert "cannot be played on yet" in desk.notice
    file.write_text("changed elsewhere")
    desk.press("Save the plan")
    assert file.read_text() == "changed elsewhere"


def test_a_refused_name_is_explained_and_undo_takes_a_name_back():
    desk = painter()
    desk.field("Cat").value = "Félix"
    desk.field("Chef").value = "felix"
    assert "another pawn" in desk.notice
    desk.press("Undo")
    assert desk.field("Cat").value == desk.field("Chef").value == ""


def test_closing_the_painter_closes_its_fields():
    desk = painter()
    fields = [widget for widget in widgets(desk.root) if isinstance(widget, ipywidgets.Text)]
    desk.shown.close()
    assert len(fields) == 13
    assert not any(field.comm for field in fields)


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
    scene = Screen(game).board.scene
    assert NAME in scene["log"][-1]
    assert NAME in game.hint().text
    assert "&lt;b&gt;Félix" in scene["picture"]
    assert "<b>" not in scene["picture"]
    assert "Maid" not in json.dumps(scene)


def set_up():
    """Three players. The user is the second, with the cat and the stairs, and the first is to play."""
    desk = Desk(tutor.real_table("manor"))
    desk.press("2. Set up")
    desk.click("players +", "me +", "detective +", "cards 1 +", "tool:remove")
    desk.click(*(f"pick:{pawn}" for pawn in ("butler", "doctor", "friend", "chauffeur", "coach", "boyfriend", "chef")))
    desk.click("tool:put")
    for pawn, square in {"cat": "f9", "maid": "o2", "seer": "j13", "gardener": "c2", "hairdresser": "a3"}.items():
        desk.click(f"pawn:{pawn}", f"square:{square}")
    desk.click("tool:hand", "pick:bookcase")
    desk.press("3. Follow the game")
    assert "Mark your own characters" in desk.notice
    desk.click("tool:mine", "pawn:cat")
    desk.press("3. Follow the game")
    return desk


def test_a_game_is_set_up_followed_and_opened_again():
    desk = set_up()
    desk.click("hang:seer", "first:1", "face:2")
    assert "card:bookcase" not in desk.board.scene["targets"]
    desk.press("Hint")
    assert "your own turns" in desk.notice
    desk.click("pawn:maid", "square:n2", "draw", "enter:detective", "enter:unseen", "enter:joker")
    assert desk.prompt == "Maid is eliminated. Whose character was it?"
    desk.click("owner:3", "pawn:seer", "square:j3")
    assert "Too far" in desk.notice
    desk.click("square:l13", "first:1", "face:4")
    desk.press("Hint", "Tell me more", "Tell me more")
    assert desk.notice.startswith("Move ")
    game = desk.shown.game
    assert game.solve().plan == ["gardener 1 d2", "trap bookcase"]
    position = game.position()
    assert (position["characters"], position["cards"], position["detective"]) == ([2, 1, 1], [1, 1, 0], 2)
    assert any("belonged to player 3" in line for line in desk.board.scene["log"])
    game.save("real.json")
    again = Desk(tutor.load("real.json")._shown())
    assert again.shown.game.position() == position
    assert again.board.scene["log"] == desk.board.scene["log"]
    desk.press("2. Set up", "3. Follow the game")
    assert desk.shown.game.position() == position


def test_a_rival_walks_out_while_the_way_to_the_door_is_shown():
    desk = set_up()
    desk.click("overlay:door", "hang:seer", "first:3", "face:1", "pawn:seer", "square:i15")
    assert (desk.prompt, desk.notice) == ("Seer inherits. Whose character is it?", "")
    desk.click("owner:3")
    assert desk.shown.game.winner == 3


def test_the_set_up_takes_rule_options():
    desk = Desk(tutor.real_table("manor"))
    desk.press("2. Set up")
    desk.click("tool:mine", "pick:cat")
    desk.field("Face-down characters (two players)").value = True
    desk.press("Use these options")
    position = desk.shown.game.position()
    assert (position["rules"], position["mine"], position["characters"]) == ({"face_down": True}, ["cat"], [1, 7])


@pytest.mark.parametrize(("lang", "players", "options"), [("en", 4, {}), ("fr", 2, {"face_down": True})])
def test_every_step_of_a_game_has_its_button_and_its_words(lang, players, options):
    steps = list(bot_game(players, {"detective_steps": 6, **options}, 2))
    desk = Desk(tutor.load(write_view(GAME.view(steps[0][0], 1)) | {"game": "manor/play"}, lang=lang)._shown())
    session = desk.shown.game._session
    for step in steps:
        for move in as_entered(lambda: session.state, *step):
            verb, *rest = move.split()
            if verb == "dice":
                desk.click(f"first:{rest[0]}", f"face:{rest[1]}")
            elif len(rest) == 2:
                desk.click(f"steps:{rest[0]}", f"pawn:{verb}", f"square:{rest[1]}")
            elif verb != "roll":
                (key,) = (key for key, target in desk.board.scene["targets"].items() if target["move"] == move)
                assert f'data-key="{key}"' in desk.board.scene["picture"]
                desk.click(key)
            assert not desk.notice
    assert desk.shown.game.winner == steps[-1][2].public.winner
    assert str(steps[-1][2].public.winner) in desk.prompt


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_random_clicks_in_the_editors_meet_no_unexpected_error(lang, caplog):
    caplog.set_level("DEBUG", "tutor")
    desk, rng, opened = Desk(tutor.real_table("manor", lang=lang)), Random(1), set()
    for mode in ("paint", *["set-up", "play"] * 10):
        desk.shown._frame.buttons[mode].click()
        opened.add(desk.shown._sittings.mode.name)
        for _ in range(15):
            targets = desk.board.scene["targets"]
            few = [key for key, target in targets.items() if "minor" not in target and key != "clear"]
            if targets:
                desk.click(rng.choice(few if rng.random() < 0.8 else list(targets)))
    assert "set-up" in opened
    assert not [record.exc_info for record in caplog.records if record.name == "tutor"]
