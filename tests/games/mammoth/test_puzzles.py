"""The shipped puzzles, their proofs, and the judging of moves in them."""

import subprocess
import sys

import pytest

from solvers.core.budget import Budget
from solvers.core.errors import IllegalMove, TutorError
from solvers.mammoth.puzzles.grading import THEMES
from solvers.mammoth.puzzles.puzzle import build_puzzle, read_start
from solvers.mammoth.puzzles.search import PositionLimit, WinSearch
from solvers.mammoth.rules import position, referee
from solvers.mammoth.solve.solver import solve
from tests.games.mammoth.samples import quick_then_full
from tests.support.puzzles import offered
from tutor.core.puzzle_maker import PuzzleContent
from tutor.core.translation import LANGUAGES, translator_for
from tutor.games.mammoth.puzzles.maker import MammothPuzzleMaker
from tutor.learn.puzzles import pack

PUZZLE_MAKER = MammothPuzzleMaker()
EN = translator_for("en")
PUZZLES = offered("mammoth", "win", "no-escape")
# Room 1 is full, and so is its airlock: a 1 is coming, and only a dart makes room for it.
ABOUT_TO_ESCAPE = {
    "game": "mammoth",
    "turn": 5,
    "room": 1,
    "mammoths": [3, 2, 0, 0, 0, 0],
    "dangers": [2, 0, 0, 0, 0, 0],
    "badges": [1],
    "closed": [4, 5, 6],
    "hand": ["dart"],
    "draw": ["net", "badge", "badge"],
    "dice": [[6, 1, 5]],
}
NO_ESCAPE = {"kind": "no-escape", "turns": 2}
WIN = {"kind": "win", "turns": 2}


def task_after(content, *moves):
    task = PUZZLE_MAKER.task(content, EN)
    assert [task.attempt(move).kind for move in moves] == ["continue"] * len(moves)
    return task


def renumbered(document, new):
    old = sorted(range(1, 7), key=new)
    return (
        document
        | {"room": new(document["room"]), "dice": [list(map(new, rolls)) for rolls in document.get("dice", [])]}
        | {name: [document[name][room - 1] for room in old] for name in ("mammoths", "dangers")}
        | {name: list(map(new, document[name])) for name in ("badges", "closed")}
    )


def test_the_pack_has_every_length_and_mining_repeats():
    assert {puzzle.goal["turns"] for puzzle in PUZZLES} == {1, 2, 3}
    assert pack.mine_puzzle("mammoth", 2, 0) == pack.mine_puzzle("mammoth", 2, 0)


@pytest.mark.parametrize("puzzle", quick_then_full(PUZZLES[::11], 3), ids=lambda puzzle: puzzle.id)
def test_a_shipped_puzzle_is_proved_and_its_way_solves_it(puzzle):
    assert puzzle.proved(Budget()) == puzzle
    task = puzzle.task(EN)
    kinds = [task.attempt(move).kind for move in task.solution()]
    assert kinds == ["continue"] * (len(kinds) - 1) + ["done"]
    assert task.done and task.session.state.won
    with pytest.raises(TutorError, match="exercise-over"):
        task.attempt("end")


@pytest.mark.parametrize("puzzle", quick_then_full(PUZZLES[2::23], 1), ids=lambda puzzle: puzzle.id)
def test_cp_sat_agrees_on_every_first_move(puzzle):
    start = puzzle.position
    limits = {"turn_limit": start["turn"] + puzzle.goal["turns"] - 1}
    if puzzle.goal["kind"] == "no-escape":
        limits["escape_limit"] = start["escaped"] + 1
    # The seed would supply any die that the puzzle had failed to state.
    state, fixed_chance, _ = position.read(start | {"rules": start.get("rules", {}) | limits, "seed": 1})
    assert solve(state, fixed_chance, Budget()).turns == puzzle.goal["turns"]
    for move in referee.legal_moves(state):
        status = solve(referee.apply(state, move), fixed_chance, Budget()).status
        feedback = puzzle.task(EN).attempt(str(move))
        assert status == ("impossible" if feedback.kind == "wrong" else "optimal")
        assert all(feedback.text(translator_for(lang)) for lang in LANGUAGES)


def test_the_twelve_symmetries_share_a_proof_and_other_changes_do_not():
    content = PUZZLES[5].content
    proof = PUZZLE_MAKER.prove(content, Budget())
    for shift in range(6):
        for sign in (1, -1):
            image = renumbered(content.position, lambda room, a=sign, b=shift: (a * room + b) % 6 + 1)
            assert PUZZLE_MAKER.prove(PuzzleContent(image, content.goal), Budget()) == proof
    others = (
        PuzzleContent(ABOUT_TO_ESCAPE, WIN),
        PuzzleContent(ABOUT_TO_ESCAPE, NO_ESCAPE),
        PuzzleContent(ABOUT_TO_ESCAPE | {"dice": [[6, 1, 4]]}, WIN),
    )
    assert len({PUZZLE_MAKER.prove(other, Budget()).key for other in others}) == 3


def test_the_text_states_the_goal_the_dice_and_the_cards():
    goal, upcoming = task_after(PuzzleContent(ABOUT_TO_ESCAPE, NO_ESCAPE)).text(EN).split("\n")
    assert goal == "Win by the end of turn 6, and let no more mammoths escape."
    assert all(fact in upcoming for fact in ("Turn 6", "room 6", "1, 5", "Net, Badge × 2"))


@pytest.mark.parametrize(
    ("goal", "moves", "wrong", "why"),
    [
        (NO_ESCAPE, [], "end", "In turn 6, a 1 is rolled"),
        (NO_ESCAPE, [], "walk 2", "a 1 overflows room 1 and its airlock in turn 6"),
        (WIN, [], "walk 6", "only 3 of the 4 doors"),
        (WIN, ["walk 2", "end"], "end", "Turn 6 is your last"),
    ],
)
def test_a_wrong_move_is_refuted_and_not_kept(goal, moves, wrong, why):
    task = task_after(PuzzleContent(ABOUT_TO_ESCAPE | {"draw": ["net", "flush", "flush"]}, goal), *moves)
    before = task.session.state
    feedback = task.attempt(wrong)
    assert feedback.kind == "wrong" and why in feedback.text(EN)
    assert task.session.state == before


def test_the_screen_tells_a_turns_dice_until_it_has_begun():
    content = PuzzleContent(ABOUT_TO_ESCAPE, WIN)
    goal = "Win by the end of turn 6."
    task = task_after(content)
    text, details = task.explain(EN)
    assert text == goal and details.startswith("Turn 6: herd die 6, then 1, 5. You draw Net, Badge × 2.")
    board = task.renderer.picture(task.session.view, EN)[0].body
    assert "Net, Badge × 2" in board and board.count('class="tt-die"') == 3 and "mm-begun" not in board
    assert task_after(content, "walk 2", "end").explain(EN) == (goal, "")


def test_a_refutation_is_played_out_up_to_the_escape_or_the_last_door_that_can_close():
    leak = task_after(PuzzleContent(ABOUT_TO_ESCAPE | {"draw": ["net", "flush", "flush"]}, NO_ESCAPE))
    assert [step.move for step in leak.attempt("walk 2").steps] == ["walk 2", "end", "roll 6", "roll 1"]
    position = ABOUT_TO_ESCAPE | {"closed": [5, 6], "mammoths": [1, 1, 0, 0, 0, 0], "hand": ["dart", "dart"]}
    short = task_after(PuzzleContent(position, {"kind": "win", "turns": 1}))
    steps = short.attempt("walk 2").steps
    assert [step.move for step in steps] == ["walk 2", "dart"]


def test_an_illegal_move_raises():
    with pytest.raises(IllegalMove):
        task_after(PuzzleContent(ABOUT_TO_ESCAPE, WIN)).attempt("walk 4")


def test_a_puzzle_with_a_turn_to_spare_is_trivial():
    assert PUZZLE_MAKER.prove(
        PuzzleContent(ABOUT_TO_ESCAPE | {"hand": ["net"], "mammoths": [2, 2, 0, 0, 0, 0]}, WIN), Budget()
    ).trivial


def test_posing_takes_the_fewest_turns_and_writes_out_a_seeds_dice():
    content = PUZZLE_MAKER.from_position(ABOUT_TO_ESCAPE | {"dice": [[6, 1]], "seed": 3}, None, Budget())
    assert content.goal == WIN
    assert "seed" not in content.position and len(content.position["dice"][0]) == 3
    assert PUZZLE_MAKER.prove(content, Budget()).theme in THEMES


@pytest.mark.parametrize(
    ("change", "goal", "code"),
    [
        ({}, {"kind": "draw", "turns": 2}, "unknown-name"),
        ({}, {"kind": "win", "turns": 4}, "value-too-big"),
        ({}, {"kind": "win"}, "key-missing"),
        ({}, {"kind": "win", "turns": 1}, "mammoth-puzzle-unsolvable"),
        ({"hand": []}, NO_ESCAPE, "mammoth-puzzle-unsolvable"),
        ({"seed": 1}, WIN, "mammoth-puzzle-hidden"),
        ({"dice": [[6, 1]]}, WIN, "mammoth-puzzle-few-dice"),
        ({"draw": ["net"]}, WIN, "mammoth-puzzle-few-cards"),
        ({"turn": 18}, WIN, "mammoth-puzzle-too-late"),
        ({"closed": [3, 4, 5, 6]}, WIN, "mammoth-puzzle-over"),
        ({"mammoths": [9, 0, 0, 0, 0, 0]}, WIN, "fault-mammoth-room-cap"),
    ],
)
def test_a_bad_puzzle_is_refused_in_words(change, goal, code):
    with pytest.raises(TutorError) as refusal:
        PUZZLE_MAKER.prove(PuzzleContent(ABOUT_TO_ESCAPE | change, goal), Budget())
    assert refusal.value.code == code
    assert all(translator_for(lang).refusal(refusal.value) for lang in LANGUAGES)


def test_the_work_is_bounded_by_time_and_by_size():
    with pytest.raises(TutorError, match="mammoth-puzzle-no-time"):
        PUZZLE_MAKER.prove(PuzzleContent(ABOUT_TO_ESCAPE, WIN), Budget(0))
    puzzle = build_puzzle(*read_start(ABOUT_TO_ESCAPE), 2, no_escapes=False)
    with pytest.raises(TutorError, match="mammoth-puzzle-too-big"):
        WinSearch(puzzle, PositionLimit(2)).can_succeed(puzzle.state)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_theme_has_a_name(lang):
    assert len({translator_for(lang)(f"theme-mammoth-{theme}") for theme in THEMES}) == len(THEMES)


def test_judging_does_not_load_or_tools():
    script = (
        "import sys; from tutor.learn.puzzles import pack; from tutor.core.translation import translator_for;"
        "pack.read_pack(pack.RETIRED['mammoth']).puzzles[1].task(translator_for('en')).attempt('end');"
        "sys.exit('ortools' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
