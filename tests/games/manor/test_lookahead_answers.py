"""Traps in three turns and forced exits as a user asks for them: from Python, by the command and on the screen."""

import json

import pytest

import tutor
from tests.support.positions import DOOR_IN_THREE_ROLLS, NEAR_THE_DOOR, TRAP_IN_THREE, TRAP_IN_THREE_ROLLS, TWO_TURNS
from tests.support.screen import Screen
from tutor.cli import main

TRAP = TRAP_IN_THREE | TRAP_IN_THREE_ROLLS
DOOR = NEAR_THE_DOOR | DOOR_IN_THREE_ROLLS | {"goal": "door"}


def with_cat_on(square):
    return DOOR | {"pawns": DOOR["pawns"] | {"cat": square}}


@pytest.mark.parametrize(("lang", "condition"), [("en", "only moves pawns"), ("fr", "ne fasse que déplacer")])
@pytest.mark.parametrize("position", [TRAP, DOOR])
def test_a_forced_answer_has_its_conditions_in_one_sentence_and_all_its_turns(position, lang, condition):
    game = tutor.load(position, lang=lang, players=["human", "human"])
    answer = game.solve()
    assert (answer.question, answer.status, answer.turns) == ("three-turns", "forced", 3)
    rolls, sentence = [position[key] for key in TRAP_IN_THREE_ROLLS], answer.text.partition(".")[0]
    assert condition in sentence and all(f"{a}–{b}" in sentence for a, b in rolls)
    assert [turn["roll"] for turn in answer.later] == rolls
    assert [turn["player"] for turn in answer.later] == ["defender", "attacker"] * 2
    assert (answer.defence, answer.finish) == (answer.later[0]["moves"], answer.later[-1]["moves"])
    assert answer.finish[-1]["to"] == {"trap": "n2", "door": "i15"}[answer.goal]
    for move in answer.plan:
        game.play(move)
    assert game.legal_moves() == ["roll"]


def test_the_command_the_keys_and_the_keywords_ask_the_same(tmp_path, capsys):
    (tmp_path / "door.json").write_text(json.dumps(DOOR))
    assert main(["solve", str(tmp_path / "door.json"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == vars(
        tutor.load(NEAR_THE_DOOR).solve(goal="porte", **DOOR_IN_THREE_ROLLS)
    )


def test_the_fewest_turns_are_given_with_only_the_rolls_that_they_need():
    answer = tutor.load(TWO_TURNS).solve(defender_roll=[2, 3], next_roll=[3, 4], third_roll=[6, 6])
    assert (answer.question, answer.turns, len(answer.later)) == ("three-turns", 2, 2)
    assert "in two turns, if the defender rolls 2–3 and if you then roll 3–4," in answer.text


def test_a_positions_third_turn_can_be_taken_back():
    answer = tutor.load(DOOR).solve(third_roll="none")
    assert (answer.question, answer.status) == ("two-turns", "none")
    assert answer.tried and answer.defence and "It fails when the defender, with 1–2, moves" in answer.text


def test_the_door_in_this_turn_and_before_the_roll_follows_the_exact_count():
    beside = with_cat_on("i14") | {"roll": [2, 4]}
    assert tutor.load(beside).solve().plan == ["cat 2 i15"]
    assert tutor.load(beside | {"roll": []}).solve().status == "forced"
    exact = beside | {"rules": {"exact_door": True}}
    assert tutor.load(exact).solve().turns != 1
    assert tutor.load(exact | {"roll": []}).solve().rolls == 27  # an odd die


@pytest.mark.parametrize(
    ("changes", "status", "said"),
    [
        ({"rules": {"turn_limit": 5, "jokers": 0, "late_portrait": True}}, "forced", "forced in three turns"),
        ({"rules": {"turn_limit": 4}}, "none", "ends the game before your third turn"),
        ({"rules": {"turn_limit": 2}}, "none", "ends the game before your next turn"),
        ({"players": 3}, "unknown", "only when two players are left"),
        ({"portrait": "maid"}, "none", "no portrait that you know to be yours"),
        ({"portrait": None}, "none", "no portrait that you know to be yours"),
    ],
)
def test_what_the_game_rules_out_is_said(changes, status, said):
    answer = tutor.load(DOOR | changes).solve()
    assert answer.status == status and said in answer.text
    assert tutor.load(DOOR | changes, lang="fr").solve().text != answer.text


def test_a_search_with_no_time_proves_nothing():
    answer = tutor.load(TRAP).solve(0)
    assert (answer.status, answer.stopped) == ("unknown", "time")
    assert answer.text == "Time ran out. The question is not decided."


def test_a_first_turn_of_ones_own_is_judged():
    game = tutor.load(DOOR)
    assert game.solve(first_turn=game.solve().plan).turns == 3
    idle = game.solve(first_turn=["cat 4 d9", "seer 5 k12"])
    assert idle.status == "none" and idle.defence and idle.text.startswith("Your first turn does not force")
    out = tutor.load(with_cat_on("i14") | {"hand": ["joker"]})
    assert out.solve(first_turn=["cat 4 i15"]).turns == 1
    assert "ends the game by the door" in out.solve(first_turn=["cat 4 i15"], goal="trap").text


@pytest.mark.parametrize(
    ("asked", "said"),
    [({"goal": "window"}, "trap.*door"), ({"third_roll": [1]}, "two dice"), ({"second_defender_roll": [7, 1]}, "6")],
)
def test_a_bad_question_is_refused(asked, said):
    with pytest.raises(tutor.TutorError, match=f"{next(iter(asked))}.*{said}"):
        tutor.load(NEAR_THE_DOOR).solve(**asked)


def test_the_form_asks_for_the_door_and_the_board_shows_every_turn():
    screen = Screen(tutor.load(NEAR_THE_DOOR, players=["human", "easy"]))
    screen.press("Solve")
    screen.choose("Goal", "the door")
    labels = ("Defender's roll", "Your next roll", "Their 2nd roll", "Your 3rd roll")
    for label, (a, b) in zip(labels, DOOR_IN_THREE_ROLLS.values(), strict=True):
        screen.choose(label, f"{a}–{b}")
    screen.press("Search")
    assert "A win by the door, with the Cat, is forced in three turns" in screen.answer
    assert len(screen.plan) == 2
    screen.press("Look ahead", *["Next step"] * 4)
    assert screen.prompt == "You, with 3–4: Cat to i15 (Front door)."
