import itertools
import json
import re
from random import Random

import ipywidgets
import pytest

import tutor
from tests.support.screen import Screen, finish_jobs, press, widgets

SET_UP_ROLLS = [1, 1, 2, 3, 3, 3, 4, 2, 5, 6]


class Visit(Screen):
    """The companion's screen, whose board changes with the mode."""

    def __init__(self, game, lang="en"):
        self.companion = tutor.real_table(game, lang=lang) if isinstance(game, str) else game._shown()
        self.root = self.companion.root

    @property
    def board(self):
        return self.companion._frame.board.stage.board

    @property
    def position(self):
        return self.companion.game.position()

    def roll(self, *faces):
        self.click(*(f"face:{face}" for face in faces))


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def saved(visit, tmp_path):
    visit.press("Save")
    (file,) = tmp_path.glob("*.json")
    return file


def test_the_real_set_up_rolls_and_draws_make_the_position():
    lab = Visit("mammoth")
    lab.roll(*SET_UP_ROLLS)
    lab.press("Hint")
    assert "First enter" in lab.notice
    lab.roll(5, 3, 6)
    lab.click("draw:dart", "draw:dart")
    assert "draw:dart" not in lab.board.scene["targets"]
    lab.click("draw:badge")
    position = lab.position
    assert (position["mammoths"], position["dangers"]) == ([2, 1, 3, 1, 0, 1], [0, 1, 1, 0, 1, 0])
    assert (position["room"], position["badges"], position["hand"]) == (6, [6], ["dart", "dart", "badge"])
    assert lab.companion.game.hint().move in lab.companion.game.legal_moves()
    lab.press("Solve")
    assert "knows none of the coming dice" in lab.notice and "No win can be proved" in lab.notice
    lab.press("Undo")
    assert lab.position["hand"] == ["dart", "dart"]


def test_a_position_set_up_by_clicks_is_refereed_and_solved():
    lab = Visit("mammoth")
    lab.press("Set up a position")
    lab.click("room:4", "tool:room", "room:4", "tool:door", "room:1", "room:2", "room:3", "draw:dart", "turn +")
    lab.press("Play with your dice")
    lab.click("room:5")
    assert "badge" in lab.notice
    answer = lab.companion.game.solve()
    assert (answer.status, answer.plan, lab.position["turn"]) == ("optimal", ["dart"], 2)
    assert not lab.companion.game.helped


def test_a_look_at_another_mode_keeps_the_game_and_half_entered_dice_stop_an_edit():
    lab = Visit("mammoth")
    lab.roll(*SET_UP_ROLLS, 5)
    lab.press("Set up a position")
    assert "First enter" in lab.notice
    lab.press("Print the game", "Play with your dice")
    assert "Dice to go: 2" in lab.board.scene["prompt"]


def test_options_reach_the_game_and_the_sheets_with_the_users_own_cards(tmp_path):
    (tmp_path / "own.toml").write_text('[cards.lasso]\neffect = "catch"\nstarter = 5\nlab = 2\nname = "<Lasso>"')
    lab = Visit("mammoth")
    lab.press("Set up a position")
    lab.click("tool:dangers", "room:1", "room:1")
    lab.companion._frame.board._fields.widgets[2].index = 0
    lab.companion._frame.board._fields.widgets[6].value = "own.toml"
    lab.press("Use these options")
    assert (lab.position["dangers"][0], lab.position["draw"]) == (1, ["lasso"] * 5)
    lab.press("Print the game")
    board, cards = (target["sheet"] for target in lab.board.scene["targets"].values())
    assert cards.count("&lt;Lasso&gt;") == 7 and "holds 1.*" in board
    lab.press("Play with your dice", "Start afresh", "Drop it")
    assert lab.position["rules"]["airlock_cap"] == 1 and "Set-up" in lab.board.scene["prompt"]


def test_a_saved_game_opens_again_and_still_asks_for_its_dice(tmp_path):
    lab = Visit("mammoth")
    lab.roll(1, 2, 3)
    game = tutor.load(saved(lab, tmp_path))
    assert game.legal_moves() == [f"roll {face}" for face in range(1, 7)]
    again = Visit(game)
    again.roll(3)
    again.press("Set up a position")
    again.click("room:6")
    again.press("Play with your dice")
    assert game.position()["mammoths"] == [1, 1, 2, 0, 0, 1]


@pytest.mark.parametrize(
    ("mode", "seats", "log", "key", "value"),
    [
        ("mammoth/play", 1, ["roll 2", "roll 2"], "mammoths", [0, 2, 0, 0, 0, 0]),
        ("mammoth/setup", 1, ["mammoths 2 3", "door 1", "card net lab hand"], "hand", ["net"]),
        ("chests/keeper", 1, ["players 4", "first 1 7", "left 4 1 2", "pick 4 1", "end"], "score", [0, 0, 0, 1]),
        ("chests/setup", 1, ["1a place 4 10", "1a ap 1", "scenery 8 6 30", "score 2 4"], "score", [0, 4, 0]),
        ("chests/play", 3, ["first 2"], "first", 2),
    ],
)
def test_the_first_stored_format_stays_readable(mode, seats, log, key, value):
    save = {"version": 1, "game": mode, "players": ["human"] * seats, "seed": 0, "log": log}
    assert tutor.load(save).position()[key] == value
    for bad in ("", "turn 0", "mammoths 7 1", "pick 9 9", "1a ap 99", "scenery 99 1 0", "card x y z"):
        with pytest.raises(tutor.TutorError):
            tutor.load(save | {"log": [*log, bad]})


def test_the_keeper_keeps_locks_control_and_score_and_warns_of_a_draw(tmp_path):
    table = Visit("chests")
    table.click("first 1 6", "first 2 5", "pick 1 1", *["pick 2 2"] * 5, "pick 3 2")
    assert "[Rule sheet" in table.notice
    table.click("pick 1 3", "end")
    assert table.position["chests"] == [
        {"value": 5, "first": 6, "owner": 1},
        {"value": 0, "first": 5, "owner": 2},
        {"value": 6, "first": 7, "owner": 1},
    ]
    assert table.position["score"] == [2, 2, 0] and "round 4. Warning: that is a draw" in table.notice
    assert "59.8" in table.board.scene["picture"]  # 1 - (5/6)^5
    table.click("pick 3 3", "end", "end", "end")
    assert table.companion.game.winner == tutor.load(saved(table, tmp_path)).winner == 2
    assert json.loads(next(tmp_path.glob("*.json")).read_text())["game"] == "chests/keeper"


def test_the_keeper_solves_the_race_from_the_picks_that_are_left():
    table = Visit("chests")
    table.press("Solve")
    assert "First enter" in table.notice
    table.click("left 1 1 +", "left 1 1 +", "left 2 1 +")
    table.press("Solve")
    assert "You can force control of chest 1" in table.notice and "one pick in each turn" in table.notice
    table.click("left 2 1 +")
    assert table.companion.game.solve().forced == tutor.load(table.position).solve().forced == []


def test_a_battle_is_set_up_and_played_with_clicked_dice():
    table = Visit("chests")
    table.press("Set up a battle")
    table.click("roster:1a")
    table.send(grab="drag", point=[122, 308])
    table.click("put")
    assert "chest" in table.notice
    table.send(grab="drag", point=[122, 343])
    table.click("put", "1a wounds +", *["value 1 -"] * 4, "add", "left", "put")
    table.press("Play with your dice")
    table.click("model:1a", "chest:1")
    assert "Roll 5 white dice" in table.board.scene["prompt"]
    table.click("maces 2")
    assert table.position["models"][0] | {"ap": 0} == {"id": "1a", "x": 4, "y": 10.6, "wounds": 3, "ap": 0}
    game = table.companion.game
    while "initiative" not in table.board.scene["prompt"]:
        game.play("pass")
    table.roll(6, 1)
    assert "Player 1 rolls 1A 6M for initiative" in table.board.scene["log"][-1]
    assert table.position["score"] == [2, 0, 0] and table.position["scenery"][0]["angle"] == 15


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_a_fight_asks_for_both_cards_and_then_for_each_roll(lang):
    save = {"version": 1, "game": "chests/setup", "lang": lang, "players": ["human"], "seed": 0}
    table = Visit(tutor.load(save | {"log": ["1b place 8 8", "2b place 8 11"]}))
    table.companion._frame.buttons["play"].click()
    table.click("model:1b", "model:2b", "card:normal")
    assert "card" not in table.position["fight"] and table.companion.game.hint().move.startswith("card")
    table.click("card:normal")
    for faces in itertools.cycle([(5, 5, 5, 5), (1, 2, 1, 2), (4, 4, 4, 4)]):
        if "face:1" not in table.board.scene["targets"]:
            break
        prompt = table.board.scene["prompt"]
        table.roll(*faces[: int(re.search(r"(?:roll|lancez) (\d)", prompt)[1])])
    assert any(model["wounds"] for model in table.position["models"])


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("game", ["mammoth", "chests"])
def test_random_clicks_through_every_mode_break_nothing_and_leave_no_widget(game, lang):
    before = set(ipywidgets.widgets.widget._instances)
    visit, rng = Visit(game, lang), Random(1)
    modes = [button.description for button in widgets(visit.root.children[0]) if hasattr(button, "click")][:3]
    for mode in modes * 2:
        press(visit.root, mode)
        for _ in range(25):
            targets = visit.board.scene["targets"]
            keys = [key for key, target in targets.items() if target["legal"] and (target["move"] or target["focus"])]
            visit.click(*rng.sample(keys, min(1, len(keys))))
            assert "Error" not in visit.notice
    visit.companion.close()
    finish_jobs()
    left = [widget for key, widget in ipywidgets.widgets.widget._instances.items() if key not in before]
    assert not left
