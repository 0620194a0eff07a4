"""The puzzles as a whole, and as Python lists, plays and solves them."""

from collections import Counter

import pytest

import tutor
from tests.support.games import games_with
from tests.support.puzzles import offered, one_move_wins, one_of_each_kind, retired, wrong_try
from tests.support.screen import Screen
from tutor.core.registry import spec_of
from tutor.core.translation import LANGUAGES, translator_for
from tutor.learn.puzzles import pack, proving
from tutor.learn.puzzles.difficulty import Difficulty, difficulty_of

EN = translator_for("en")
SAMPLE = [pytest.param(each, id=each.id) for each in one_of_each_kind()] + [
    pytest.param(each, id=each.id, marks=pytest.mark.full) for each in list(pack.in_rotation().values())[7::20]
]


def test_there_are_600_with_60_of_each_grade():
    assert len(set(tutor.puzzles())) >= 600
    assert all(len(tutor.puzzles(grade=grade)) >= 60 for grade in range(1, 6))


@pytest.mark.parametrize("game", games_with("puzzles"))
def test_each_game_has_every_kind_and_grade_and_no_theme_over_a_fifth(game):
    puzzles, kinds = offered(game), spec_of(game).puzzles.get().kinds
    assert {each.goal["kind"] for each in puzzles} == {kind for kind, share in kinds.items() if share}
    assert {each.grade for each in puzzles} == {1, 2, 3, 4, 5}
    theme, count = Counter(each.theme for each in puzzles).most_common(1)[0]
    assert len(tutor.puzzles(game, theme)) == count <= len(puzzles) / 5


def test_a_retired_puzzle_opens_but_is_not_listed():
    for game in games_with("puzzles"):
        name = retired(game)[0].id
        assert tutor.puzzle(name).game == game and name not in tutor.puzzles()


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_theme_is_worded(lang):
    translator, unknown = translator_for(lang), translator_for(lang)("theme-unknown")
    assert all(
        each.theme_title(translator) != unknown and each.theme_text(translator) for each in pack.shipped().values()
    )


@pytest.mark.parametrize(
    "given", [{"game": "chess"}, {"theme": "fork"}, {"grade": 6}, {"grade": True}, {"grade": [1]}, {"kind": 1}]
)
def test_a_filter_that_does_not_exist_is_refused(given):
    with pytest.raises(tutor.TutorError):
        tutor.puzzles(**given)


@pytest.mark.parametrize("found", SAMPLE)
def test_a_puzzle_is_proved_refutes_a_wrong_move_and_takes_its_solution(found):
    assert proving.find_fault(proving.PackEntry("", found, is_shipped=True, version=2)) is None
    puzzle, wrong = tutor.puzzle(found.id), wrong_try(found.task(EN))
    start, solution = puzzle.position(), puzzle.solution()
    assert tutor.load(start).legal_moves() and wrong in puzzle.legal_moves()
    answer = puzzle.play(wrong)
    assert not answer.right and answer.text and puzzle.position() == start
    for step in solution:
        assert not puzzle.solved and step.text and step.move in puzzle.legal_moves()
        assert puzzle.play(step.move).right
    assert puzzle.solved and puzzle.legal_moves() == [] and puzzle.solution() == solution
    assert len(solution) == 1 or puzzle.grade > 1
    assert [step.text for step in tutor.puzzle(found.id, lang="fr").solution()] != [step.text for step in solution]
    with pytest.raises(tutor.TutorError):
        puzzle.play(wrong)


@pytest.mark.parametrize("found", one_of_each_kind(), ids=lambda each: each.goal["kind"])
@pytest.mark.parametrize("move", ["", "fly 9", None, 3])
def test_what_is_no_move_is_refused(found, move):
    with pytest.raises(tutor.TutorError):
        tutor.puzzle(found.id).play(move)


def test_python_and_the_board_play_the_same_puzzle():
    puzzle = tutor.puzzle(one_move_wins(1)[0].id)
    screen = Screen(puzzle)
    puzzle.play(puzzle.solution()[0].move)
    assert screen.can_press("Solution")
    screen.press("Start again")
    assert not puzzle.solved
    screen.do_task()
    assert puzzle.solved


@pytest.mark.parametrize(
    ("chance", "moves", "is_obvious", "grade"),
    [
        (0.5, 1, True, 1),
        (0.5, 1, False, 2),
        (0.1, 2, False, 2),
        (0.02, 2, False, 3),
        (0.005, 3, False, 4),
        (0.001, 4, False, 5),
    ],
)
def test_the_grade_counts_the_bots_that_mostly_fail(chance, moves, is_obvious, grade):
    assert Difficulty(chance, moves, 0.2, is_obvious).grade == grade


def test_a_lines_chance_is_the_weight_of_its_right_tries():
    task = offered("chests", "card")[0].task(EN)
    tries, (right,) = task.tries(), task.right_tries()
    weights = [1 / place for place in range(1, len(tries) + 1)]
    assert difficulty_of(task).chance == pytest.approx(weights[tries.index(right)] / sum(weights))


@pytest.mark.parametrize(("game", "kind"), [("mammoth", "survive"), ("manor", "safest")])
def test_stored_answers_that_were_changed_fail_their_proof(game, kind):
    found = next(each for each in offered(game, kind) if len(each.goal["answers"]) > 1)
    changed = found.model_copy(update={"goal": found.goal | {"answers": found.goal["answers"][1:]}})
    assert (
        proving.find_fault(proving.PackEntry("", changed, is_shipped=False, version=2)).code == "puzzle-other-answers"
    )
