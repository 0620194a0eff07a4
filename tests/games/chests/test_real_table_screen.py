"""The three real-table modes, as their user works them."""

import tutor
from tests.support.screen import Screen


def table(mode="keeper", *log, **keys):
    save = {"version": 1, "game": f"chests/{mode}", "lang": "en", "players": ["human"], "seed": 0, "log": list(log)}
    return Screen(tutor.load(save | keys))


def test_only_a_step_of_a_number_counts_twice_on_a_double_click():
    assert all(key.endswith((" +", " -")) for key, target in table().targets.items() if target.repeats)


def test_a_player_with_points_leaves_only_after_a_question():
    screen = table("keeper", "players 4", "score 4 3")
    screen.click("players 3")
    assert screen.tone == "warning" and "Player 4 would leave" in screen.notice
    screen.click("players 4")
    assert screen.game.position()["score"] == [0, 0, 0, 3] and "leave" not in screen.targets
    screen.click("players 3", "leave")
    assert screen.game.position()["score"] == [0, 0, 0]


def test_the_editor_asks_too():
    screen = table("setup", "players 4")
    screen.click("players 3", "stay")
    assert screen.game.position()["players"] == 4


def test_a_draw_ahead_is_a_warning():
    screen = table()
    screen.click("pick 1 1")
    assert screen.tone == "remark"
    screen.click("pick 2 2")
    assert screen.tone == "warning" and "draw" in screen.notice


def test_the_score_carries_over_to_a_battle():
    for mode in ("Set up a battle", "Play with your dice"):
        screen = table("keeper", "players 4", "pick 4 1", "end")
        kept = screen.game.position()
        screen.press(mode)
        battle = screen.game.position()
        assert [battle[key] for key in ("score", "chests", "turn")] == [[0, 0, 0, 1], kept["chests"], 2]
        assert {model["id"][0] for model in battle["models"]} == set("1234")


def test_a_finished_score_sheet_leads_to_a_new_battle():
    screen = table("keeper", "score 1 6", "pick 1 1", "end")
    assert "Player 1 was alone at 7" in screen.answer
    screen.press("Play with your dice")
    assert screen.game.position()["score"] == [0, 0, 0] and "pass" in screen.targets


def test_the_score_sheet_of_a_resumed_battle_begins_with_its_score():
    screen = table("setup", "score 2 4", "value 1 3")
    screen.press("Keep the score")
    assert screen.game.position()["score"] == [0, 4, 0] and screen.game.position()["chests"][0]["value"] == 3


def test_one_piece_of_scenery_is_removed_by_its_number():
    screen = table("setup", "scenery 7 5 0", "scenery 17 5 0")
    screen.click("remove:1")
    assert [piece["x"] for piece in screen.game.position()["scenery"]] == [17]
