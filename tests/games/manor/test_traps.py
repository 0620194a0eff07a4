import json
from pathlib import Path
from random import Random

import pytest

from solvers.core.budget import Budget
from solvers.core.errors import BadInput, IllegalMove
from solvers.manor.rules import notation, position
from solvers.manor.rules.game import GAME
from solvers.manor.rules.question import question_from
from solvers.manor.rules.state import Phase
from solvers.manor.solve.solver import solve

CASES = {
    case["id"]: case
    for name in ("manor-traps.jsonl", "manor-defences.jsonl")
    for case in map(json.loads, (Path(__file__).parents[2] / "cases" / name).read_text().splitlines())
}
FORCED_IN_TWO = CASES["manor-traps-37"]["position"]
REFUTED = CASES["manor-defences-2"]["position"]
BY_THE_BOOKCASE = {
    "pawns": {"cat": "q9", "maid": "e5", "chef": "d2", "seer": "f13"},
    "mine": ["cat"],
    "portrait": "cat",
    "hand": ["joker", "bookcase"],
    "roll": [3, 4],
}


def asked(document):
    view, table, _, faults = position.read(document)
    assert not faults
    return view, question_from(table, view)


def solved(document, *first_turn, budget=None, report=None):
    view, what = asked(document)
    moves = [notation.parse(view.public.board, text) for text in first_turn]
    return solve(view, what, budget or Budget(), report, moves)


def written(document, line):
    return [notation.format_move(asked(document)[0].public.board, step.move) for step in line]


def rolled(state, roll):
    return GAME.apply(GAME.apply(state, "roll"), f"dice {roll[0]} {roll[1]}")


def played(state, line):
    board = state.public.board
    for step in line:
        squares = (state.public.placement.squares[step.move.pawn], *step.path)
        assert all(
            board.graph.has_edge(board.names[a], board.names[b]) for a, b in zip(squares, step.path, strict=False)
        )
        assert squares[-1] == step.move.square
        state = GAME.apply(state, notation.format_move(board, step.move))
        if state.public.phase is Phase.TRAP:
            state = GAME.apply(state, f"trap {step.card}" if step.card else "pass")
    return state


def whole_turn(state, line):
    state = played(state, line)
    return GAME.apply(state, "pass") if state.public.phase is Phase.MOVE else state


def traps_a_target(state, line, targets):
    return len(targets - set(played(state, line).public.placement.living)) == 1


@pytest.mark.parametrize("name", CASES)
def test_case(name):
    view, what = asked(CASES[name]["position"])
    answer = solve(view, what, Budget())
    assert {key: getattr(answer, key) for key in CASES[name]["expect"]} == CASES[name]["expect"]
    state = GAME.sample(view, Random(1))
    assert all(traps_a_target(state, line, what.targets) for line in answer.lines)
    assert all(traps_a_target(rolled(state, roll), line, what.targets) for roll, line in answer.by_roll.items())
    if answer.question == "two-turns":
        first = whole_turn(state, answer.line or answer.tried)
        defended = whole_turn(rolled(first, answer.defender_roll), answer.defence)
        if answer.status == "forced":
            assert answer.engine == "cp-sat"
            assert traps_a_target(rolled(defended, answer.next_roll), answer.finish, what.targets)
        else:
            assert 0 <= answer.chance <= 1 and answer.error > 0


@pytest.mark.parametrize("stage", ["trap", "drawn"])
def test_a_target_on_a_trap_needs_only_the_card(stage):
    document = BY_THE_BOOKCASE | {"dice": [4], "moved": ["chef"], "stage": stage}
    answer = solved(document)
    assert [(step.move.verb, step.path, step.card) for step in answer.line] == [("trap", (), "bookcase")]


def test_a_pawn_that_is_no_target_is_spared_and_the_other_die_is_used():
    pawns = {"cat": "d2", "maid": "i9", "chef": "m2"}
    document = BY_THE_BOOKCASE | {"pawns": pawns, "dice": [1], "roll": [3, 1]}
    document |= {"moved": ["cat"], "stage": "trap"}
    assert written(document, solved(document).line) == ["chef 1 n2"]


def test_a_finished_game_has_no_line():
    assert solved({"pawns": {"cat": "f9"}, "ending": "survivor", "winner": 1}).status == "none"


def test_only_the_player_to_move_is_answered():
    view, what = asked(REFUTED)
    assert solve(view._replace(seat=2), what, Budget()).stopped == "not-to-move"


@pytest.mark.parametrize(("limit", "status"), [(1, "none"), (2, "none"), (3, "forced")])
def test_the_second_turn_must_come_before_the_turn_limit(limit, status):
    assert solved(FORCED_IN_TWO | {"defender_roll": [1, 2], "rules": {"turn_limit": limit}}).status == status


def test_three_players_get_an_estimate_and_no_verdict():
    answer = solved(FORCED_IN_TWO | {"players": 3})
    assert (answer.status, answer.stopped) == ("unknown", "players")
    assert answer.tried and 0 <= answer.chance <= 1 and answer.error > 0


def test_a_first_turn_is_judged_alone():
    document = FORCED_IN_TWO | {"defender_roll": [1, 2]}
    assert solved(document, *written(document, solved(document).line)).status == "forced"
    idle = ["hairdresser 1 m13", "coach 3 a2"]
    answer = solved(document, *idle)
    assert (answer.status, written(document, answer.tried)) == ("none", idle)
    assert answer.defence


def test_a_first_turn_must_be_legal_and_whole():
    with pytest.raises(IllegalMove):
        solved(FORCED_IN_TWO, "hairdresser 1 a3")
    with pytest.raises(IllegalMove):
        solved(FORCED_IN_TWO | {"roll": []}, "hairdresser 1 m13")
    with pytest.raises(BadInput, match="manor-turn-unfinished"):
        solved(FORCED_IN_TWO, "hairdresser 1 m13")


def test_answers_repeat():
    assert solved(REFUTED) == solved(REFUTED)


def test_a_spent_budget_decides_nothing():
    answer = solved(FORCED_IN_TWO, budget=Budget(0))
    assert (answer.status, answer.stopped) == ("unknown", "time")


def test_a_search_can_be_cancelled_from_its_progress(monkeypatch):
    monkeypatch.setattr("solvers.manor.solve.two_turns.search._REPORT_SECONDS", 0)
    budget = Budget()
    answer = solved(FORCED_IN_TWO, budget=budget, report=lambda _: budget.cancel())
    assert (answer.status, answer.stopped, answer.line) == ("unknown", "cancelled", ())
    assert answer.total > 0


def test_the_verdict_comes_before_the_estimate_and_outlives_a_cancel():
    budget = Budget()
    answer = solved(REFUTED, budget=budget, report=lambda told: told.stopped == "estimating" and budget.cancel())
    assert (answer.status, answer.stopped, answer.chance) == ("none", "cancelled", None)
