import copy
import pickle
import sys
from functools import partial

import pytest

import tutor
from tests.support.screen import Screen
from tutor.core import session
from tutor.learn import progress


def first_move(position, legal_moves):
    return legal_moves[0]


def finish_turn(game):
    turn = game.position()["turn"]
    while game.position()["turn"] == turn:
        game.play(game.legal_moves()[0])


def test_it_plays_its_seat_from_what_that_seat_sees():
    seen = []
    game = tutor.play("manor", players=["human", lambda *given: seen.append(given) or given[1][0]], seed=1)
    finish_turn(game)
    position, legal_moves = seen[-1]
    assert (position["seat"], set(position["mine"]) & set(game.position()["mine"])) == (2, set())
    assert "seed" not in position
    assert [step["move"] for step in game.history() if step["seat"] == 2][-1] == legal_moves[0]


def test_a_copy_and_a_pickle_keep_it_and_a_save_seats_easy(tmp_path):
    game = tutor.play("manor", players=["human", first_move], seed=1)
    game.save(path := tmp_path / "game.json")
    others = [copy.deepcopy(game), pickle.loads(pickle.dumps(game)), tutor.load(path, players=["human", first_move])]
    with_easy = tutor.load(path)
    for each in (game, *others, with_easy):
        finish_turn(each)
    assert [each.history() == game.history() for each in (*others, with_easy)] == [True, True, True, False]
    assert game.copy(seed=5)._session.setup.players[1].function is first_move


def test_it_plays_a_solo_game_to_the_end():
    assert tutor.play("mammoth", players=lambda position, legal_moves: "end", seed=1).over


def test_bots_alone_cannot_play_for_ever(monkeypatch):
    monkeypatch.setattr(session, "MOST_OWN_MOVES", 30)
    with pytest.raises(tutor.TutorError, match=r"made 30 moves.*turn limit"):
        tutor.play("manor", players=[first_move] * 2, seed=1)
    assert tutor.play("manor", players=[first_move] * 2, seed=1, turn_limit=4).over


def test_a_persons_move_starts_that_count_again(monkeypatch):
    monkeypatch.setattr(session, "MOST_OWN_MOVES", 10)
    game = tutor.play("manor", players=["human", first_move], seed=1)
    for _ in range(10):
        finish_turn(game)
    assert sum(step["seat"] == 2 for step in game.history()) > 10


def test_a_partial_goes_by_its_functions_name():
    named = partial(first_move)
    named.__name__ = "ana"
    result = tutor.match("manor", [partial(first_move), named], games=1, seed=1, turn_limit=2)
    assert result.players == ("first_move", "ana")


@pytest.mark.parametrize(
    ("bot", "said"),
    [
        (lambda position, moves: 1 / 0, "“<lambda>” failed at test_own_bot.py:.*ZeroDivisionError"),
        (lambda position, moves: sys.exit(), "SystemExit"),
        (lambda position, moves: None, "<lambda>: .*None"),
        (lambda position, moves: "walk 9", "<lambda>: "),
        (lambda position: "end", "bot.position, legal_moves"),
    ],
)
def test_its_fault_is_named(bot, said):
    with pytest.raises(tutor.TutorError, match=said):
        tutor.play("mammoth", players=[bot], seed=1)


@pytest.mark.parametrize("call", ["position", "legal_moves", "history", "hint"])
def test_after_its_fault_every_call_says_so_in_words(call):
    game = tutor.play("manor", players=["human", lambda position, moves: moves[99 * (position["turn"] > 1)]], seed=1)
    with pytest.raises(tutor.TutorError):
        finish_turn(game)
    with pytest.raises(tutor.TutorError, match="Your bot"):
        getattr(game, call)()


def test_on_the_board_its_illegal_move_is_not_the_persons():
    def careless(position, legal_moves):
        return "draw" if position["turn"] > 1 else legal_moves[0]

    screen = Screen(game := tutor.play("manor", players=["human", careless], seed=1))
    while screen.tone != "refusal":
        screen.play(game._session.game.legal_moves(game._session.state)[0])
    assert screen.notice.startswith("careless: ")
    assert progress.read().broken == {}


def test_a_new_game_on_the_board_keeps_its_seat():
    screen = Screen(game := tutor.play("manor", players=["human", first_move], seed=1))
    screen.press("New game…")
    assert screen.value("Player 2") == "first_move"
    screen.press("Start")
    assert game._session.setup.players[1].function is first_move


def test_a_match_has_a_row_for_each_game():
    result = tutor.match("manor", [first_move, "easy"], games=4, seed=1, turn_limit=40)
    frame = result.to_frame()
    assert list(frame.seat_1) == ["first_move", "easy"] * 2
    assert (sum(frame.winner == "easy"), frame.winner.isna().sum()) == (result.wins[1], result.undecided)
    again = tutor.play("manor", players=[first_move, "easy"], seed=frame.seed[0], turn_limit=40)
    assert len(again.history()) == frame.moves[0]


def test_a_review_has_a_row_for_each_turn_or_decision():
    game = tutor.play("mammoth", seed=7)
    assert list(game.review().to_frame().grade) == []
    for move in ("walk 6", "end", "end"):
        game.play(move)
    review = game.review()
    turns, decisions = review.to_frame(), review.to_frame("decisions")
    assert (list(turns.moves), list(turns.grade)) == (
        [("walk 6", "end"), ("end",)],
        [each.grade for each in review.turns],
    )
    assert (list(decisions.move), tuple(decisions.chance)) == (["walk 6", "end", "end"], review.chances[:3])
    with pytest.raises(tutor.TutorError, match="turns"):
        review.to_frame("turn s")
