import subprocess
import sys
from itertools import permutations

import pytest

import tutor
from solvers.core.budget import Budget
from solvers.core.errors import IllegalMove, TutorError
from solvers.manor.puzzles import whose
from solvers.manor.rules.game import GAME
from solvers.manor.rules.pieces import PAWNS
from solvers.manor.rules.state import Phase
from solvers.manor.solve.replay import has_line, pass_at_trap, rolled
from tests.support.puzzles import RELEASED_KINDS, offered, retired
from tutor.core.puzzle_maker import PuzzleContent
from tutor.core.translation import LANGUAGES, translator_for
from tutor.games.manor.puzzles.maker import PUZZLE_MAKER
from tutor.learn.puzzles import pack

EN = translator_for("en")
PUZZLES = [*retired("manor"), *offered("manor", *RELEASED_KINDS["manor"])]
DOOR = {"pawns": {"cat": "i13", "maid": "a3"}, "mine": ["cat"], "portrait": "cat", "roll": [2, 1]}


def first(kind, dice=2):
    return next(p for p in PUZZLES if p.goal["kind"] == kind and len(p.position.get("dice", "ab")) == dice)


def solve(task):
    while not task.done:
        feedback = task.attempt(task.solution()[0])
        assert feedback.kind != "wrong"
        assert all(feedback.text(translator_for(lang)) for lang in LANGUAGES)


def whole_turns(state):
    """By the referee alone: the state after each way to finish the turn indoors."""
    for move in GAME.legal_moves(state):
        if move != "portrait" and not (after := pass_at_trap(GAME.apply(state, move))).public.ending:
            yield from whole_turns(after) if after.public.turn == state.public.turn else [after]


def test_mining_repeats():
    assert pack.mine_puzzle("manor", 2, 0) == pack.mine_puzzle("manor", 2, 0)


@pytest.mark.parametrize("puzzle", PUZZLES[:20], ids=lambda puzzle: puzzle.id)
def test_its_solution_solves_it_and_the_text_keeps_the_theme_back(puzzle):
    task = puzzle.task(EN)
    for translator in map(translator_for, LANGUAGES):
        assert translator(f"theme-manor-{puzzle.theme}").lower() not in task.text(translator).lower()
    solve(task)
    rolls = [step.move for step in task.session.steps if step.move.startswith("dice")]
    given = [puzzle.goal[key] for key in ("rival_roll", "next_roll") if puzzle.goal["kind"] == "force"]
    assert rolls == [f"dice {a} {b}" for a, b in given]
    with pytest.raises(TutorError, match="manor-puzzle-over"):
        task.attempt("pass")


@pytest.mark.parametrize(("kind", "last"), [("trap", None), ("door", None), ("defence", "trap"), ("force", "pawn")])
def test_a_wrong_move_is_refuted_and_not_kept(kind, last):
    puzzle = first(kind)
    for move in GAME.legal_moves(puzzle.task(EN).session.state):
        task = puzzle.task(EN)
        before = task.session.state
        if (feedback := task.attempt(move)).kind == "wrong":
            break
    assert (task.session.state, feedback.steps[0].move) == (before, move)
    assert all(feedback.text(translator_for(lang)) for lang in LANGUAGES)
    verb = feedback.steps[-1].move.split()[0]
    assert last is None or (feedback.steps[-1].actor, "pawn" if verb in PAWNS else verb) == (2, last)


def test_the_referee_agrees_on_every_move_of_a_defence():
    puzzle = first("defence", dice=1)
    start, safe = puzzle.task(EN), 0
    for move in GAME.legal_moves(start.session.state):
        attack = rolled(pass_at_trap(GAME.apply(start.session.state, move)), tuple(puzzle.goal["rival_roll"]))
        is_safe = not has_line(attack, start.puzzle.targets, start.puzzle.finder.traps)
        assert (puzzle.task(EN).attempt(move).kind == "done") == is_safe
        safe += is_safe
    assert safe == 1


def test_the_referee_finds_no_defence_to_a_forced_trap():
    puzzle = first("force", dice=1)
    task = puzzle.task(EN)
    after = pass_at_trap(GAME.apply(task.session.state, task.solution()[0]))
    defences = list(whole_turns(rolled(after, tuple(puzzle.goal["rival_roll"]))))
    assert defences
    for state in defences:
        assert has_line(rolled(state, tuple(puzzle.goal["next_roll"])), task.puzzle.targets, task.puzzle.finder.traps)


def test_every_right_answer_counts():
    for moves in (["cat 2 i15"], ["maid 1 a2", "cat 2 i15"], ["maid 1 b3", "cat 2 i15"]):
        task = PUZZLE_MAKER.task(PuzzleContent(DOOR, {"kind": "door"}), EN)
        assert [task.attempt(move).kind for move in moves] == ["continue"] * (len(moves) - 1) + ["done"]
    assert PUZZLE_MAKER.prove(PuzzleContent(DOOR, {"kind": "door"}), Budget()).trivial


def test_luck_and_sparing_the_target_are_wrong_and_an_illegal_move_raises():
    task = PUZZLE_MAKER.task(PuzzleContent(DOOR | {"roll": [1, 1]}, {"kind": "door"}), EN)
    assert task.attempt("portrait").kind == "wrong"
    with pytest.raises(IllegalMove):
        task.attempt("cat 1 a1")
    task = first("trap", dice=1).task(EN)
    task.attempt(task.solution()[0])
    assert task.attempt("pass").kind == "wrong"
    assert task.session.state.public.phase is Phase.TRAP


def test_the_key_ignores_names_but_not_squares():
    renamed = DOOR | {"pawns": {"chef": "i13", "seer": "a3"}, "mine": ["chef"], "portrait": "chef", "roll": [1, 2]}
    shifted = DOOR | {"pawns": {"cat": "i13", "maid": "b3"}}
    keys = [
        PUZZLE_MAKER.prove(PuzzleContent(each, {"kind": "door"}), Budget()).key for each in (DOOR, renamed, shifted)
    ]
    assert keys[0] == keys[1] != keys[2]


def test_a_position_becomes_a_puzzle_of_the_kind_that_fits():
    assert PUZZLE_MAKER.from_position(DOOR | {"hand": ["joker"]}, None, Budget()).goal == {"kind": "door"}
    puzzle = first("force", dice=1)
    asked = puzzle.position | {"defender_roll": puzzle.goal["rival_roll"], "next_roll": puzzle.goal["next_roll"]}
    assert PUZZLE_MAKER.from_position(asked, None, Budget()).goal == puzzle.goal
    with pytest.raises(TutorError, match="manor-puzzle-no-rolls"):
        PUZZLE_MAKER.from_position(puzzle.position, "force", Budget())


@pytest.mark.parametrize(
    ("change", "goal", "code"),
    [
        ({}, {}, "key-missing"),
        ({}, {"kind": "mate"}, "unknown-name"),
        ({}, {"kind": "force"}, "key-missing"),
        ({}, {"kind": "door", "card": "joker"}, "manor-puzzle-idle-key"),
        ({}, {"kind": "trap", "targets": ["cat"]}, "manor-puzzle-bad-targets"),
        ({}, {"kind": "trap"}, "manor-puzzle-hand"),
        ({"hand": ["joker"]}, {"kind": "trap"}, "manor-puzzle-shorter"),
        ({}, {"kind": "defence", "rival_roll": [1, 2], "card": "joker"}, "manor-puzzle-rival-card"),
        (
            {"cards": [0, 1], "portrait": "maid"},
            {"kind": "defence", "rival_roll": [1, 2], "card": "joker"},
            "manor-puzzle-many-defences",
        ),
        ({"roll": []}, {"kind": "door"}, "manor-puzzle-not-to-move"),
        ({"rules": {"exact_door": True}}, {"kind": "door"}, "manor-puzzle-not-standard"),
        ({"portrait": "maid"}, {"kind": "door"}, "manor-puzzle-portrait"),
        ({"pawns": {"cat": "b3", "maid": "a3"}}, {"kind": "door"}, "manor-puzzle-unsolvable"),
    ],
)
def test_a_bad_puzzle_is_refused_in_words(change, goal, code):
    with pytest.raises(TutorError) as refusal:
        PUZZLE_MAKER.prove(PuzzleContent(DOOR | change, goal), Budget())
    assert refusal.value.code == code
    assert all(translator_for(lang).refusal(refusal.value) for lang in LANGUAGES)


def test_a_spent_budget_proves_nothing():
    with pytest.raises(TutorError, match="manor-puzzle-unproved"):
        PUZZLE_MAKER.prove(first("force").content, Budget(0))


def test_judging_does_not_import_or_tools():
    code = f"""
import sys
from tutor.learn.puzzles.pack import shipped
from tutor.core.translation import translator_for
task = shipped()["{first("force").id}"].task(translator_for("en"))
while not task.done:
    task.attempt(task.solution()[0])
assert "ortools" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize("kind", ["force-door", "force-three"])
def test_solve_finds_the_forced_line_of_a_stored_kind(kind):
    puzzle = offered("manor", kind)[0]
    names = {"rival_roll": "defender_roll", "second_rival_roll": "second_defender_roll"}
    rolls = {names.get(key, key): roll for key, roll in puzzle.goal.items() if key.endswith("_roll")}
    asked = {"goal": "door"} if kind == "force-door" else {}
    assert tutor.load(puzzle.position | rolls | asked).solve().turns == len(rolls) // 2 + 1


@pytest.mark.parametrize("puzzle", offered("manor", "whose")[:6], ids=lambda puzzle: puzzle.id)
def test_whose_pawn_follows_from_every_deal_that_fits(puzzle):
    task = puzzle.task(EN)
    view, pawns = task.view, whose.suspects(task.view)
    seats = [seat for seat, count in enumerate(view.public.characters, 1) if seat != view.seat for _ in range(count)]
    deals = [dict(zip(pawns, order, strict=True)) for order in set(permutations(seats))]
    fitting = [deal for deal in deals if all(deal[clue.pawn] != clue.seat for clue in whose.clues(view))]
    certain = [PAWNS[pawn] for pawn in pawns if {deal[pawn] for deal in fitting} == {task.seat}]
    assert certain and list(task.right_tries()) == certain
