from random import Random

import pytest

from solvers.core.errors import BadInput
from solvers.core.schema import validate
from solvers.manor.rules.board import squares_in
from solvers.manor.rules.floor_plan import FloorPlan, default_board, read_board, write_board
from solvers.manor.rules.game import GAME
from solvers.manor.rules.reach import reach, why_unreachable

ROWS = ["cccccc", "cccccc", "......", "S....D"]


def board_of(rows, walls=()):
    return read_board(validate(FloorPlan, {"rows": rows, "walls": list(walls)}))


def test_the_default_board_is_as_the_rules_describe_it():
    board = default_board()
    assert [mask.bit_count() for mask in (board.chairs, board.passages, board.traps)] == [12, 4, 5]
    assert min(board.door_distance[chair] for chair in squares_in(board.chairs)) == 12
    assert board_of(write_board(board)["rows"], write_board(board)["walls"]) == board


def test_a_plan_may_be_typed_loosely():
    assert board_of(["CCC ccc", "cccccc", "……", "s….d"], ["B3 - a3"]) == board_of(ROWS, ["a3|b3"])


@pytest.mark.parametrize(
    ("rows", "walls", "code", "facts"),
    [
        ([*ROWS, "...."], [], "manor-plan-ragged", {"square": "e5"}),
        ([".......", *ROWS], [], "manor-plan-ragged", {"square": "g1"}),
        ([*ROWS, "..x..."], [], "manor-plan-letter", {"square": "c5", "letter": "x"}),
        (ROWS, ["a3|b4"], "manor-plan-wall-apart", {"a": "a3", "b": "b4"}),
        (ROWS, ["f2|a3"], "manor-plan-wall-apart", {"a": "f2", "b": "a3"}),
        (ROWS, ["a3|a9"], "manor-no-such-square", {"square": "a9"}),
        (ROWS, ["a3"], "manor-plan-wall-form", {"wall": "a3"}),
        (["cc....", *ROWS[2:]], [], "manor-plan-chairs", {"squares": "a1, b1", "count": 2}),
        ([*ROWS, "D....."], [], "manor-plan-doors", {"squares": "f4, a5"}),
        ([*ROWS[:3], "S....."], [], "manor-plan-doors", {"count": 0}),
        ([*ROWS, "PPPPPP", "PPP..."], [], "manor-plan-passages", {"count": 9}),
        ([*ROWS[:3], ".....D"], [], "manor-plan-no-trap", {}),
        (ROWS, ["f3|f4", "e4|f4"], "manor-plan-door-cut-off", {"square": "f4"}),
        (ROWS, ["a3|a4", "a4|b4"], "manor-plan-trap-cut-off", {"square": "a4"}),
        ([*ROWS, "#####L"], [], "manor-plan-trap-cut-off", {"square": "f5"}),
        (["." * 61], [], "value-too-long", {"limit": 60}),
        ([""], ["a1|a2"], "manor-plan-chairs", {"count": 0}),
    ],
)
def test_a_plan_that_cannot_work_is_refused(rows, walls, code, facts):
    with pytest.raises(BadInput) as caught:
        GAME.start(2, {"board": {"rows": rows, "walls": walls}}, 0)
    assert caught.value.code == code
    assert caught.value.facts.items() >= facts.items()
    assert caught.value.places[0] == "board"


def test_random_plans_load_or_are_refused():
    rng, outcomes = Random(3), set()
    for _ in range(400):
        width = rng.randint(0, 9)
        rows = ["".join(rng.choices("c.#PS", [8, 2, 8, 1, 2], k=width)) for _ in range(rng.randint(0, 6))]
        walls = [f"{rng.choice('ab')}1|{rng.choice('ab')}2" for _ in range(rng.randrange(2))]
        try:
            board_of([*rows, "D".ljust(width, "#")[:width]], walls)
            outcomes.add("loaded")
        except BadInput as error:
            outcomes.add(error.code)
    assert {"loaded", "manor-plan-door-cut-off", "manor-plan-trap-cut-off"} <= outcomes


def test_twelve_steps_on_the_largest_plan():
    letters = [["."] * 60 for _ in range(60)]
    letters[0][:14] = "ccccccccccccSD"
    for row, column in [(30, 31), (29, 29), (32, 30), (10, 10), (10, 50), (50, 10), (50, 50), (59, 59)]:
        letters[row][column] = "P"
    position = {"board": {"rows": ["".join(row) for row in letters]}, "pawns": {"butler": "ae31"}}
    placement = GAME.read(position).state.public.placement
    found = reach(placement, 0, 12)
    assert placement.board.square("bh59") in found
    assert all(len(set(path)) == 12 for path in found.values())
    assert why_unreachable(placement, 0, 12, placement.board.square("a31")).code == "manor-too-far"
