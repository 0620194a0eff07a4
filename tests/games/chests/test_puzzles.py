from copy import deepcopy
from functools import cache

import pytest

from solvers.chests.puzzles import race_conditions
from solvers.chests.puzzles.race_search import RacePuzzleSearch
from solvers.chests.rules import notation, referee
from solvers.chests.rules.game import GAME
from solvers.chests.rules.state import Phase
from solvers.core.budget import Budget
from solvers.core.errors import TutorError
from tests.games.chests.playing import quick_and_full
from tests.support.puzzles import RELEASED_KINDS, offered, retired
from tutor.core.puzzle_maker import PuzzleContent
from tutor.core.session import Event
from tutor.core.translation import Translator
from tutor.games.chests.puzzles.maker import PUZZLE_MAKER
from tutor.games.chests.selection import Selection
from tutor.learn.puzzles import pack

EN, FR = Translator("en"), Translator("fr")
PUZZLES = [*retired("chests"), *offered("chests", *RELEASED_KINDS["chests"])]
RACES = [puzzle for puzzle in PUZZLES if puzzle.goal["kind"] != "mend-table"]
PIECE = next(puzzle for puzzle in PUZZLES if len(puzzle.position["scenery"]) == 5)
TOKEN = next(puzzle for puzzle in PUZZLES if len(puzzle.position["scenery"]) == 6)
WIN = {"kind": "win-race"}
# Whoever picks the middle chest first leaves its opening to the other.
STANDOFF = {
    "game": "chests",
    "players": 3,
    "score": [6, 5, 0],
    "chests": [{"value": 5}, {"value": 2, "first": 5, "owner": 1}, {"value": 7}],
    "models": [{"id": "1a", "x": 12, "y": 10.2, "ap": 2}, {"id": "2a", "x": 12, "y": 13.8, "ap": 2}],
    "activated": ["1a", "2a"],
}


def total_ap(puzzle):
    return sum(model["ap"] for model in puzzle.position["models"])


BY_SIZE = sorted(RACES, key=total_ap)


def refusal(action, *arguments):
    with pytest.raises(TutorError) as caught:
        action(*arguments)
    assert EN.refusal(caught.value) != FR.refusal(caught.value)
    return caught.value.code


def test_the_first_grade_has_races_of_one_move():
    assert any(len(puzzle.task(EN).solution()) == 1 for puzzle in RACES if puzzle.grade == 1)


@pytest.mark.parametrize("number", quick_and_full([0], [1, 2, 3]))
def test_a_mined_race_uses_the_book_and_repeats(number):
    puzzle = pack.mine_puzzle("chests", 1, number)
    assert GAME.read(puzzle.position).state.core.name == "book"
    assert puzzle == pack.mine_puzzle("chests", 1, number)
    check_proved_and_solved(puzzle)
    check_against_minimax(puzzle)


@pytest.mark.parametrize("puzzle", quick_and_full(PUZZLES[::24], PUZZLES[5::12]), ids=lambda puzzle: puzzle.id)
def test_a_shipped_puzzle_is_proved_and_its_way_solves_it(puzzle):
    check_proved_and_solved(puzzle)


def check_proved_and_solved(puzzle):
    proved = puzzle.proved(Budget())
    assert (proved.id, proved.theme) == (puzzle.id, puzzle.theme)
    task = puzzle.task(EN)
    assert task.text(EN) != task.text(FR)
    *first, last = [task.attempt(move) for move in task.solution()]
    assert {feedback.kind for feedback in first} <= {"continue"}
    assert (last.kind, task.done, task.solution()) == ("done", True, [])
    if puzzle.goal == WIN:
        assert task.session.state.winner == puzzle.position["seat"]


@pytest.mark.parametrize("puzzle", quick_and_full(BY_SIZE[6:18:3], BY_SIZE[:6]), ids=lambda puzzle: puzzle.id)
def test_the_search_agrees_with_plain_minimax_through_the_referee(puzzle):
    check_against_minimax(puzzle)


def check_against_minimax(puzzle):
    start, aim = GAME.read(puzzle.position).state, puzzle.goal["kind"]
    search = RacePuzzleSearch(start, aim, Budget())

    def played(state, choice):
        state = referee.apply(state, race_conditions.move_of(state, choice))
        if state.phase is Phase.TRAP:
            state = referee.apply(state, referee.outcomes(state)[-1][0])
        pairs = zip(start.models, state.models, strict=True)
        return state._replace(models=tuple(now._replace(at=was.at) for was, now in pairs))

    @cache
    def holds(state):
        if state.phase is not Phase.ACT:
            return state.winner == start.seat or (aim == "avoid-draw" and not state.ending)
        results = (holds(played(state, choice)) for choice in race_conditions.race_moves(state))
        result = any(results) if state.seat == start.seat else all(results)
        assert search.holds(state) == result
        return result

    assert search.right_moves(start) == [
        choice for choice in race_conditions.race_moves(start) if holds(played(start, choice))
    ]


def test_the_text_tells_what_the_board_does_not_show():
    text = PUZZLE_MAKER.task(PuzzleContent(STANDOFF | {"activated": ["1a"], "passes": 1}, WIN), EN).text(EN)
    assert "Not yet activated: Capitan 2a." in text
    assert "Passes in a row: 1." in text


@pytest.mark.parametrize(
    ("position", "words"), [(RACES[0].position, ("Light rules", "allégées")), (STANDOFF, ("Book rules", "du livre"))]
)
def test_a_race_says_which_rules_it_uses(position, words):
    task = PUZZLE_MAKER.task(PuzzleContent(position, WIN), EN)
    assert words[0] in task.explain(EN)[0]
    assert words[1] in task.explain(FR)[0]


def test_a_wrong_pick_is_refuted_and_not_kept():
    task = PUZZLE_MAKER.task(PuzzleContent(STANDOFF, WIN), EN)
    feedback = task.attempt("1a pick 2")
    assert [step.move for step in feedback.steps[:2]] == ["1a pick 2", "2a pick 2"]
    assert "6 – 7 – 0: player 2 wins" in feedback.text(EN)
    assert (feedback.kind, task.session.steps) == ("wrong", [])
    assert [task.attempt(move).kind for move in ("pass", "1a pick 2")] == ["continue", "done"]
    assert PUZZLE_MAKER.prove(PuzzleContent(STANDOFF, WIN), Budget()).theme == "patience"


@pytest.mark.parametrize(
    ("move", "code"), [("2a wounds 9", "only-race"), ("1a charge 2a", "only-race"), ("1a walk 12 8", "stay")]
)
def test_a_move_outside_the_conditions_is_refused(move, code):
    assert refusal(PUZZLE_MAKER.task(PuzzleContent(STANDOFF, WIN), EN).attempt, move) == f"chests-puzzle-{code}"


@pytest.mark.parametrize(
    ("change", "kind", "code"),
    [
        ({"score": [0, 5, 0]}, "win-race", "no-solution"),
        ({"score": [7, 5, 0]}, "win-race", "late"),
        ({"must_act": True}, "win-race", "not-race"),
        ({"models": [{"id": "1a", "x": 12, "y": 8}]}, "win-race", "astray"),
        ({"models": [{"id": "1a", "x": 12, "y": 10.2, "wounds": 6}]}, "win-race", "frail"),
        ({"models": [{"id": "1a", "x": 12, "y": 10.2, "halted": True}]}, "win-race", "halted"),
        ({}, "avoid-draw", "no-draw"),
        ({}, "mend-table", "not-table"),
    ],
)
def test_an_unsound_puzzle_is_refused(change, kind, code):
    assert (
        refusal(PUZZLE_MAKER.prove, PuzzleContent(STANDOFF | change, {"kind": kind}), Budget())
        == f"chests-puzzle-{code}"
    )


def test_a_bad_goal_and_a_spent_budget_are_refused():
    assert refusal(PUZZLE_MAKER.prove, PuzzleContent(STANDOFF, {}), Budget()) == "key-missing"
    assert refusal(PUZZLE_MAKER.prove, PuzzleContent(STANDOFF, WIN), Budget(0)) == "chests-puzzle-unproved"


def test_a_mirrored_race_is_the_same_puzzle():
    for puzzle in RACES[:4]:
        position = deepcopy(puzzle.position)
        position["chests"].reverse()
        for model in position["models"]:
            model["x"] = 24 - model["x"]
        assert puzzle.model_copy(update={"position": position}).proved(Budget()).id == puzzle.id


def test_a_mirrored_table_is_the_same_puzzle():
    puzzle = next(each for each in PUZZLES if each.position["tokens"] and each.position["players"] == 4)
    position = deepcopy(puzzle.position)
    position["seat"] = 5 - position["seat"]
    for each in position["scenery"] + position["tokens"]:
        each |= {"seat": 5 - each["seat"], "x": 24 - each["x"]} | ({"angle": -each["angle"]} if "angle" in each else {})
    assert puzzle.model_copy(update={"position": position}).proved(Budget()).id == puzzle.id


@pytest.mark.parametrize("puzzle", [PIECE, TOKEN], ids=["piece", "token"])
def test_the_board_does_not_tell_where_the_table_mends(puzzle):
    task = puzzle.task(EN)
    renderer = task.renderer
    scene = renderer.render(task.session.view, Selection(point=(12, 9.4)), EN, can_move=True)
    targets = scene.targets
    assert not [key for key in targets if key.startswith(("random", "restart", "free"))]
    assert targets["put"].legal
    assert not scene.remark
    picture = str(scene.picture)
    assert "ch-draft" in picture
    assert not [css for css in ("ch-allowed", "ch-forbidden", "ch-wrong", "ch-short") if css in picture]
    feedback = task.attempt(targets["put"].action.move)
    assert (feedback.kind, len(feedback.steps), task.session.steps) == ("wrong", 1, [])
    assert feedback.text(EN) != feedback.text(FR)
    (step,) = feedback.steps
    assert "ch-short" in str(renderer.frame(Event(step.actor, step.move, step.before, step.after), EN))


@pytest.mark.parametrize("move", ["restart tokens", "scenery 12 5 0 0.5 0.5"])
def test_a_table_is_mended_only_with_what_was_taken_off(move):
    assert refusal(PIECE.task(EN).attempt, move) == "chests-puzzle-only-mend"


def test_a_teachers_positions_become_puzzles():
    assert PUZZLE_MAKER.from_position(STANDOFF, None, Budget()).goal == WIN
    task = TOKEN.task(EN)
    x, y = notation.parse(task.session.state, task.solution()[0]).point
    misplaced = {"seat": TOKEN.position["seat"], "x": x + 30, "y": y}
    faulty = TOKEN.position | {"tokens": [*TOKEN.position["tokens"], misplaced]}
    assert PUZZLE_MAKER.from_position(faulty, None, Budget()) == TOKEN.content
