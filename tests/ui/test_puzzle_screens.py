import json
from collections import Counter
from datetime import date, timedelta

import pytest

import tutor
from tests.support.games import games_with
from tests.support.home import Home
from tests.support.screen import Screen
from tutor.core.translation import LANGUAGES, translator_for
from tutor.learn import progress
from tutor.learn.classroom import marking
from tutor.learn.puzzles import pack, rating


def test_three_hundred_are_shipped_in_every_grade_and_kind():
    puzzles = pack.shipped().values()
    assert len(tutor.puzzles()) == 300
    assert Counter(puzzle.game for puzzle in puzzles) == {"mammoth": 120, "manor": 120, "chests": 60}
    for game, kinds in {"mammoth": 2, "manor": 4, "chests": 3}.items():
        assert {puzzle.grade for puzzle in puzzles if puzzle.game == game} == {1, 2, 3, 4, 5}
        assert len({puzzle.goal["kind"] for puzzle in puzzles if puzzle.game == game}) == kinds


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_theme_is_worded(lang):
    assert all(translator_for(lang)(f"theme-{puzzle.game}-{puzzle.theme}") for puzzle in pack.shipped().values())


@pytest.mark.parametrize("game", games_with("puzzles"))
def test_the_first_puzzle_is_short_hides_its_theme_and_raises_the_rating(game):
    screen, puzzle = Home(), rating.next_for(progress.Progress(), game)
    screen.tile(game).press("Puzzles")
    assert shared(screen) == puzzle.id and "grade 1 of 5 · your rating 800" in screen.title
    assert len([move for move in screen.task.solution() if not move.startswith("trap")]) == 1
    assert "Theme" not in str(screen.synced())
    screen.do_task()
    theme = translator_for("en")(f"theme-{game}-{puzzle.theme}")
    assert f"Theme: {theme}. Your rating goes up 50, to 850" in screen.notice
    screen.press("Next puzzle")
    assert shared(screen) != puzzle.id


def shared(screen):
    screen.press("Share")
    code = screen.part("sheet").findtext(".//textarea")
    assert screen.can_press("Copy")
    screen.press("Close")
    return code


def test_a_puzzle_has_the_rules_of_its_game():
    screen = Screen(tutor.puzzle(rating.next_for(progress.Progress(), "manor").id))
    screen.press("Ask a rule")
    assert "manor.passage" in screen.sheet


def test_what_a_wrong_move_leads_to_can_be_replayed_again_and_again():
    puzzles = (puzzle for puzzle in pack.shipped().values() if puzzle.game == "mammoth")
    screen = Screen(
        tutor.puzzle(next(p for p in puzzles if len(p.task(translator_for("en")).attempt("end").steps) > 1).id)
    )
    start = screen.picture
    screen.play("end")
    for _ in range(2):
        screen.press("See why, step by step")
        captions = [screen.prompt]
        while screen.can_press("Next step"):
            screen.press("Next step")
            captions.append(screen.prompt)
        assert screen.state.is_preview and all(captions) and len(captions) > 1 and screen.tone == "refusal"
        screen.press("Back to the game")
        assert screen.picture == start
    screen.do_task()
    assert not screen.can_press("See why, step by step")


def test_help_makes_a_miss_and_only_the_first_outcome_counts():
    screen = Screen(tutor.puzzle(rating.next_for(progress.Progress(), "mammoth").id))
    screen.press("Show me")
    screen.do_task()
    assert "Your rating goes down 50, to 750" in screen.notice


def test_the_rating_picks_the_grade():
    tried = dict.fromkeys([name for name in tutor.puzzles() if name.startswith("manor")][:3], True)
    grades = [
        rating.next_for(progress.Progress(puzzles=tried, ratings={"manor": n}), "manor").grade
        for n in (500, 1380, 2500)
    ]
    assert grades == [1, 3, 5]


def test_the_daily_puzzle_depends_on_the_day_alone():
    days = [rating.daily(date(2027, 1, 1) + timedelta(n)).id for n in range(100)]
    assert len(set(days)) == 100
    assert tutor.puzzle("Daily").id == rating.daily().id


def opened(given):
    """A pack as a new kernel opens it."""
    screen = Home()
    screen.open_file("week.json", given.text())
    return screen


def sign(screen, name):
    """Gives the files that are downloaded."""
    screen.press("Hand in…")
    if name is not None:
        screen.fill("Your name", name)
    return screen.download("Download my results")


def test_a_pupil_plays_a_pack_of_several_games_and_hands_in_the_moves():
    puzzles = [rating.next_for(progress.Progress(), game) for game in games_with("puzzles")]
    screen = opened(pack.Pack(title="<b>Week 1", puzzles=puzzles))
    assert "<b>Week 1" in screen.text and "Show me" not in screen.offered
    screen.do_task()
    for _ in puzzles[1:]:
        screen.press("Next")
        screen.do_task()
    assert (sign(screen, None), screen.errors) == ({}, ["Type your name first."])
    assert "Puzzles solved: 3 of 3." in screen.sheet
    screen.fill("Your name", "Zoé B")
    assert json.loads(screen.download("Download my results")["results-zoe-b.json"])["pupil"] == "Zoé B"


@pytest.fixture
def homework():
    """Three one-move puzzles."""
    short = [puzzle for puzzle in pack.shipped().values() if puzzle.game == "mammoth" and puzzle.grade == 1]
    return pack.Pack(puzzles=short[:3])


@pytest.fixture
def hand_in(homework, tmp_path):
    def hand_in(screen, pupil=None):
        ((name, text),) = sign(screen, pupil).items()
        (tmp_path / name).write_text(text)
        row = marking.mark_file(homework, tmp_path / name, translator_for("en"))
        return row.pupil, row.marks

    return hand_in


def test_work_on_a_pack_outlasts_a_restart_with_its_wrong_moves(homework, hand_in):
    first = opened(homework)
    sign(first, "Zoé")
    first.play("end")
    assert first.tone == "refusal"
    first.do_task()
    first.press("Next")
    first.play("end")
    second = opened(homework)
    assert "2 of 3" in second.title and "2 puzzles were kept" in second.answer
    second.do_task()
    third = opened(homework)
    assert "3 of 3" in third.text
    assert hand_in(third) == ("Zoé", [(True, 1), (True, 1), (False, 0)])


def test_two_notebooks_add_to_the_same_work_until_another_pupil_comes(homework, hand_in):
    one, other = opened(homework), opened(homework)
    one.do_task()
    other.press("Skip")
    other.do_task()
    sign(one, "Zoé")
    last = opened(homework)
    assert hand_in(last) == ("Zoé", [(True, 0), (True, 0), (False, 0)])
    last.press("Another pupil", "Drop them")
    fresh = opened(homework)
    fresh.press("Hand in…")
    assert (fresh.value("Your name"), "were kept" in fresh.answer, "1 of 3" in last.title) == ("", False, True)
    assert hand_in(last, "Zoé") == ("Zoé", [(False, 0)] * 3)


def test_a_solved_puzzle_stays_solved_and_is_not_offered_to_skip(homework):
    first = opened(homework)
    first.do_task()
    first.press("Next")
    first.send(control="next:0", value=None)  # the second half of a double click
    assert "2 of 3" in first.title and first.can_press("Skip")
    for screen in (first, opened(homework)):
        screen.press("Number 1, done")
        assert "You have done this one" in screen.answer
        assert screen.can_press("Next") and not screen.can_press("Skip")


def test_one_pupils_moves_are_not_handed_in_under_another_name_unasked(homework, hand_in):
    screen = opened(homework)
    screen.do_task()
    assert hand_in(screen, "Zoe") == ("Zoe", [(True, 0), (False, 0), (False, 0)])
    assert sign(screen, "Zoe Blanc") == {}
    assert list(screen.download("No: I only corrected my name")) == ["results-zoe-blanc.json"]
    assert sign(screen, "Max") == {} and screen.download("Yes: drop them and start afresh") == {}
    assert hand_in(screen) == ("Max", [(False, 0)] * 3)


def test_a_pack_goes_on_with_no_disk(homework, hand_in, progress_folder):
    screen = opened(homework)
    (progress_folder / "packs").touch()  # nothing can be made under a plain file
    screen.do_task()
    assert "would be lost in a restart" in screen.answer and screen.tone == "success"
    assert hand_in(screen, "Zoé")[1][0] == (True, 0)


@pytest.mark.parametrize(("text", "said"), [("{", "damaged-1.json"), ('{"version": 2}', "newer")])
def test_kept_work_that_cannot_be_read_is_never_overwritten(homework, progress_folder, text, said):
    sign(opened(homework), "Zoé")
    (path,) = (progress_folder / "packs").iterdir()
    path.write_text(text)
    screen = opened(homework)
    assert said in screen.answer
    screen.do_task()
    assert text in [file.read_text() for file in path.parent.iterdir()]
