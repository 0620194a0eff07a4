"""Beliefs, chances and hints."""

import pytest

from solvers.core.analysis import QUICK
from solvers.manor.evaluate.belief import beliefs, ownership
from solvers.manor.evaluate.evaluator import EVALUATOR
from solvers.manor.evaluate.ideas.result import TurnResult
from solvers.manor.evaluate.knowledge import possible_matches
from solvers.manor.rules import notation, referee
from solvers.manor.rules.game import GAME
from solvers.manor.rules.pieces import PAWNS
from solvers.manor.rules.position import read
from tests.support.coaching import hint_of

CAT, MAID, CHEF = map(PAWNS.index, ("cat", "maid", "chef"))
FOUR = {"cat": "f9", "butler": "l9", "maid": "f6", "chef": "l6"}
SIX = FOUR | {"seer": "c13", "coach": "n3"}


def seen(pawns=FOUR, mine=("cat", "butler"), **keys):
    return read({"pawns": pawns, "mine": list(mine), **keys}).view


def win_chance(view):
    return EVALUATOR.outlook(view, view.seat).win


def hint(view):
    return hint_of("manor", view)


def test_the_door_is_taken():
    given = hint(seen(FOUR | {"cat": "i13"}, portrait="cat", roll=[1, 4]))
    assert (given.idea, given.plan[-1].split()[0], given.chance, given.error) == ("take-the-win", "cat", 1, 0)


def test_the_last_rival_is_trapped():
    given = hint(seen({"cat": "f9", "maid": "d3"}, ["cat"], portrait="cat", roll=[1, 6], hand=["joker"]))
    assert (given.idea, given.move.split()[0], given.plan[1]) == ("take-the-win", "maid", "trap joker")


def test_a_draw_that_may_win_is_no_proof():
    given = hint(seen({"cat": "f9", "maid": "d3"}, ["cat"], portrait="cat", roll=[1, 6]))
    assert given.idea != "take-the-win"
    assert given.chance < 1
    assert given.error > 0


def test_a_rival_is_kept_from_the_door():
    view = seen(FOUR | {"maid": "i13"}, portrait="maid", roll=[2, 6])
    walk = TurnResult.of(view, EVALUATOR.analysis(view).best).walk_of(MAID)
    assert view.public.board.door_distance[walk.end] > 6
    assert "the Maid" in hint(view).reasons[0].text.split(".")[0]


def test_a_rival_at_the_door_is_swapped():
    given = hint(seen(FOUR | {"maid": "i14"}, portrait="maid", roll=[1, 1]))
    assert (given.move, given.idea) == ("portrait", "portrait")


def test_the_cheaper_card_is_played():
    keys = {"roll": [1, 2], "dice": [2], "moved": ["maid"], "stage": "trap", "hand": ["joker", "bookcase"]}
    given = hint(seen(FOUR | {"maid": "d2"}, portrait="cat", **keys))
    assert (given.move, given.idea) == ("trap bookcase", "certain-kill")


def test_a_card_that_matches_my_own_pawn_is_kept():
    keys = {"roll": [1, 2], "dice": [2], "moved": ["cat"], "stage": "drawn", "hand": ["joker"]}
    given = hint(seen(SIX | {"cat": "d2"}, players=3, portrait="maid", **keys))
    assert given.move == "pass"
    assert "Pass and keep it" in given.text


def test_before_the_roll_there_is_one_sentence():
    texts = {hint_of("manor", seen(portrait="cat"), level).text.splitlines()[0] for level in (1, 2, 3)}
    assert [text.startswith("Roll the dice") for text in texts] == [True]


@pytest.mark.parametrize("roll", [[], [2, 2], [3, 6]])
@pytest.mark.parametrize(
    "keys",
    [
        {"mine": []},
        {"mine": list(FOUR), "portrait": "cat"},
        {"pawns": {"cat": "f9"}, "mine": ["cat"], "portrait": "cat"},
        {"pawns": {}, "mine": []},
        {"players": 6, "detective": 12},
        {"rules": {"face_down": True, "exact_door": True}, "portrait": "maid"},
    ],
)
def test_odd_positions(keys, roll):
    view = seen(roll=roll, **keys)
    given = hint(view)
    assert notation.parse(view.public.board, given.move) in referee.legal_moves(view)
    assert 0 <= given.chance <= 1
    assert 0 <= win_chance(view) <= 1


@pytest.mark.parametrize(
    ("action", "is_owner"),
    [("lead maid f6 f11", True), ("lead maid f11 f6", False), ("swap maid f6 f6", False), ("spare maid d2 d2", True)],
)
def test_an_action_moves_the_belief(action, is_owner):
    belief = beliefs(seen(SIX, players=3, history=[f"2 {action}"]))
    assert belief[MAID][2] > 0.55 if is_owner else belief[MAID][2] < 0.45
    assert (belief[CHEF][2] < 0.5) == is_owner
    assert belief[CAT] == {1: 1, 2: 0, 3: 0}


def test_beliefs_respect_the_counts():
    belief = beliefs(
        seen(SIX, players=3, characters=[2, 1, 3], history=["2 leave maid f6 f6", "2 leave chef l6 l6"] * 9)
    )
    assert [sum(seats.values()) for seats in belief.values()] == pytest.approx([1] * 6)
    assert [sum(seats[seat] for seats in belief.values()) for seat in (1, 2, 3)] == pytest.approx([2, 1, 3], abs=1e-3)


def test_face_down_pawns_may_be_mine():
    belief = beliefs(seen(SIX, ["cat"], rules={"face_down": True}))
    assert belief[MAID][1] == pytest.approx(2 / 5)


def test_the_chance_follows_the_position():
    assert win_chance(seen(mine=["cat"])) < win_chance(seen()) < win_chance(seen(mine=["cat", "butler", "chef"]))
    assert win_chance(seen(FOUR | {"cat": "i13"}, portrait="cat")) > 0.95
    assert win_chance(seen(portrait="cat", hand=["joker"])) > win_chance(seen(portrait="cat"))
    assert win_chance(GAME.view(GAME.start(4, {}, 0).state, 1)) == 0.25


def test_a_rival_who_drew_at_a_trap_holds_no_card_for_it():
    view = seen(cards=[0, 2], history=["2 draw cat d2 d2", "2 move cat d2 f9", "2 draw butler b12 b12"])
    statue, bookcase, *others = possible_matches(view.public, ownership(view))[1]
    assert (statue, bookcase, others) == (0, 1, [2, 2, 2])


@pytest.mark.parametrize("effort", [QUICK, 1])
def test_a_certain_kill_comes_before_a_draw(effort):
    view = seen({"maid": "l3", "seer": "j13", "cat": "f9"}, ["cat"], portrait="maid", roll=[6, 3], hand=["stairs"])
    assert EVALUATOR.analysis(view, effort).best.moves[:2] == ("maid 3 n2", "trap stairs")
