import itertools
import json
import re
from random import Random

import pytest

import tutor
from tests.support.games import begun, full
from tests.support.screen import Screen, finish_jobs, open_widgets
from tutor.core import autosave
from tutor.core.actions import Play, Select
from tutor.core.registry import modes_of
from tutor.core.translation import translator_for

SET_UP_ROLLS = [1, 1, 2, 3, 3, 3, 4, 2, 5, 6]


class Visit(Screen):
    """A real table, new or opened from a save."""

    def __init__(self, game, lang="en"):
        self.opened = tutor.real_table(game, lang=lang) if isinstance(game, str) else game
        super().__init__(self.opened)

    @property
    def position(self):
        return self.game.position()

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
    assert "draw:dart" not in lab.legal_keys
    lab.click("draw:badge")
    position = lab.position
    assert (position["mammoths"], position["dangers"]) == ([2, 1, 3, 1, 0, 1], [0, 1, 1, 0, 1, 0])
    assert (position["room"], position["badges"], position["hand"]) == (6, [6], ["dart", "dart", "badge"])
    assert lab.opened.game.hint().move in lab.opened.game.legal_moves()
    lab.press("Solve")
    assert "knows none of the coming dice" in lab.answer and "No win can be proved" in lab.answer
    lab.press("Undo")
    assert lab.position["hand"] == ["dart", "dart"]


def test_a_position_set_up_by_clicks_is_refereed_and_solved():
    lab = Visit("mammoth")
    lab.press("Set up a position")
    lab.click("room:4", "tool:room", "room:4", "tool:door", "room:1", "room:2", "room:3", "draw:dart", "turn +")
    lab.press("Play with your dice")
    lab.click("room:5")
    assert "badge" in lab.notice
    answer = lab.game.solve()
    assert (answer.status, answer.plan, lab.position["turn"]) == ("optimal", ["dart"], 2)
    assert not lab.game.helped


def test_a_look_at_another_mode_keeps_the_game_and_half_entered_dice_stop_an_edit():
    lab = Visit("mammoth")
    lab.roll(*SET_UP_ROLLS, 5)
    lab.press("Set up a position")
    assert "First enter" in lab.notice
    lab.press("Print the game", "Play with your dice")
    assert "Dice to go: 2" in lab.prompt


def test_an_edit_that_is_undone_keeps_the_game_and_one_that_stays_is_played_on():
    lab = Visit("mammoth")
    lab.roll(1, 2, 3)
    played = list(lab.game._session.steps)
    lab.press("Set up a position")
    lab.click("room:6")
    lab.press("Undo", "Play with your dice")
    assert lab.game._session.steps == played and lab.can_press("Undo")
    lab.press("Set up a position")
    lab.click("room:6")
    lab.press("Play with your dice")
    assert lab.position["mammoths"] == [1, 1, 1, 0, 0, 1]


def test_a_floor_plan_replaces_a_game_only_after_a_yes_and_the_game_keeps_its_file():
    table = Visit(begun("manor/play"))
    table.game.play(table.game.legal_moves()[0])
    game = table.position
    paint, set_up, play = (translator_for("en")(f"companion-manor-{mode}") for mode in ("paint", "set-up", "play"))
    table.press(paint)
    table.play("paint p7 furniture")
    table.press(set_up, play, "Keep what I entered")
    assert table.position == game
    table.press(paint)
    table.play("paint l4 furniture")
    table.press(set_up)
    table.send(control="mode:play", value=None)
    assert table.can_press("Take the new position")
    table.press("Take the new position")
    finish_jobs()
    assert game in [tutor.load(each.path).position() for each in autosave.unfinished_games()]


def test_options_reach_the_game_and_the_sheets_with_the_users_own_cards():
    cards = b'[cards.lasso]\neffect = "catch"\nstarter = 5\nlab = 2\nname = "<Lasso>"'
    lab = Visit("mammoth")
    lab.press("Set up a position")
    lab.click("tool:dangers", "room:1", "room:1")
    lab.press("Options")
    lab.choose("Dangers in an airlock", "1")
    lab.inside("Your own cards").upload("own.toml", cards)
    lab.press("Use these options")
    assert (lab.position["dangers"][0], lab.position["draw"]) == (1, ["lasso"] * 5)
    lab.press("Print the game")
    board, cards = (target.action.svg for target in lab.targets.values())
    assert cards.count("&lt;Lasso&gt;") == 7 and "holds 1.*" in board
    lab.press("Play with your dice", "Start afresh", "Drop it")
    assert lab.position["rules"]["airlock_cap"] == 1 and "Set-up" in lab.prompt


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


def test_the_score_sheet_keeps_locks_control_and_score_and_warns_of_a_draw(tmp_path):
    table = Visit("chests")
    table.click("first 1 6", "first 2 5", "pick 1 1", *["pick 2 2"] * 5, "pick 3 2")
    assert "Rule sheet" in table.answer
    table.click("pick 1 3", "end")
    assert table.position["chests"] == [
        {"value": 5, "first": 6, "owner": 1},
        {"value": 0, "first": 5, "owner": 2},
        {"value": 6, "first": 7, "owner": 1},
    ]
    assert table.position["score"] == [2, 2, 0] and "round 4. Warning: that is a draw" in table.notice
    assert "66.5" in table.picture  # 1 - (5/6)^6
    table.click("pick 3 3", "end", "end", "end")
    assert table.game.winner == tutor.load(saved(table, tmp_path)).winner == 2
    assert json.loads(next(tmp_path.glob("*.json")).read_text())["game"] == "chests/keeper"


def test_the_score_sheet_solves_the_race_from_the_picks_that_are_left():
    table = Visit("chests")
    table.press("Solve")
    assert "First enter" in table.notice
    table.click("left 1 1 +", "left 1 1 +", "left 2 1 +")
    table.press("Solve")
    assert "one in each turn, it is best to pick chest 1 once: that forces 1 VP" in table.answer
    table.click("left 2 1 +")
    assert table.game.solve().forced == tutor.load(table.position).solve().forced == []


def test_a_battle_is_set_up_and_played_with_clicked_dice():
    table = Visit("chests")
    table.press("Set up a battle")
    table.click("roster:1a")
    table.drag("draft", 122, 308)
    table.click("put")
    assert "chest" in table.notice
    table.drag("draft", 122, 343)
    table.click("put", "1a wounds +", *["value 1 -"] * 4, "add", "left", "put")
    table.press("Play with your dice")
    table.click("model:1a", "chest:1")
    assert "Roll 5 white dice" in table.prompt
    table.click("maces 2")
    assert table.position["models"][0] | {"ap": 0} == {"id": "1a", "x": 4, "y": 10.6, "wounds": 3, "ap": 0}
    game = table.game
    while "initiative" not in table.prompt:
        game.play("pass")
    table.roll(6, 1)
    assert "Player 1 rolls 1 and 6 for initiative" in table.log[-1]
    assert table.position["score"] == [2, 0, 0] and table.position["scenery"][0]["angle"] == 15


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_a_fight_asks_for_both_cards_and_then_for_each_roll(lang):
    save = {"version": 1, "game": "chests/setup", "lang": lang, "players": ["human"], "seed": 0}
    table = Visit(tutor.load(save | {"log": ["1b place 8 8", "2b place 8 11"]}))
    table.press(translator_for(lang)("companion-chests-play"))
    table.click("model:1b", "model:2b", "put", "card:normal")
    assert "card" not in table.position["fight"] and table.game.hint().move.startswith("card")
    table.click("card:normal")
    for faces in itertools.cycle([(5, 5, 5, 5), (1, 2, 1, 2), (4, 4, 4, 4)]):
        if "face:1" not in table.targets:
            break
        prompt = table.prompt
        table.roll(*faces[: int(re.search(r"(?:roll|lancez) (\d)", prompt)[1])])
    assert any(model["wounds"] for model in table.position["models"])


@pytest.mark.parametrize(("lang", "clicks"), [("fr", 6), full("en", 25), full("fr", 25)])
@pytest.mark.parametrize("game", ["mammoth", "chests"])
def test_random_clicks_through_every_mode_break_nothing_and_leave_no_widget(game, lang, clicks):
    before = open_widgets()
    visit, rng = Visit(game, lang), Random(1)
    for mode in [*modes_of(game)] * 2:
        visit.press(translator_for(lang)(f"companion-{game}-{mode}"))
        for _ in range(clicks):
            keys = [key for key in visit.legal_keys if isinstance(visit.targets[key].action, Play | Select)]
            visit.click(*rng.sample(keys, min(1, len(keys))))
            assert "Error" not in visit.notice
    visit.opened.close()
    finish_jobs()
    assert open_widgets() <= before
