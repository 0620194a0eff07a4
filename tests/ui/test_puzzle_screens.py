import json
import re
from datetime import date

import pytest

import tutor
from tests.support.games import games_with
from tests.support.home import Home
from tests.support.positions import WIN_IN_ONE
from tests.support.puzzles import offered, one_move_wins, one_of_each_kind, wrong_try
from tests.support.screen import Screen, finish_jobs
from tutor.core.translation import translator_for
from tutor.learn import daily_deal, progress
from tutor.learn.classroom import marking
from tutor.learn.puzzles import choosing, own_pack, pack, proving

EN = translator_for("en")


@pytest.mark.parametrize("game", games_with("puzzles"))
def test_the_first_puzzle_is_one_move_hides_its_theme_and_explains_the_rating(game):
    screen, puzzle = Home(), choosing.next_for(progress.Progress(), game)
    screen.tile(game).press("Puzzles")
    assert shared(screen) == puzzle.id and "grade 1 of 5 · your rating 800" in screen.title
    assert puzzle.theme_text(EN) not in screen.text
    screen.play(screen.task.solution()[0])
    assert screen.task.done and puzzle.theme_text(EN) in screen.answer
    assert re.search(r"a puzzle of 800 was about 50.%, so your rating goes up 117, to 917", screen.notice)
    screen.press("Next puzzle")
    assert shared(screen) != puzzle.id


@pytest.mark.parametrize("puzzle", one_of_each_kind(), ids=lambda puzzle: puzzle.goal["kind"])
def test_every_kind_is_helped_in_steps_and_ends_with_its_solution(puzzle):
    screen = Screen(tutor.puzzle(puzzle.id))
    assert not screen.can_press("Solution")
    screen.press("Hint")
    assert puzzle.theme_text(EN) in screen.notice
    if screen.can_press("Which piece?"):
        screen.press("Which piece?")
    screen.press("Show me")
    while not screen.task.done:
        screen.play(screen.task.solution()[0])
    assert "A wrong move or help makes this a miss" in screen.notice
    screen.press("Solution")
    seen = [(screen.prompt, screen.answer)]
    while screen.can_press("Next step"):
        screen.press("Next step")
        seen.append((screen.prompt, screen.answer))
    assert seen[0][0] == "The obvious move, which fails." and "Why not" in seen[0][1]
    assert [prompt for prompt, _ in seen[1:]] == [
        f"The solution: move {n} of {len(seen) - 1}." for n in range(1, len(seen))
    ]


def shared(screen):
    screen.press("Share")
    code = screen.part("sheet").findtext(".//textarea")
    assert screen.can_press("Copy")
    screen.press("Close")
    return code


def test_a_puzzle_has_the_rules_of_its_game():
    screen = Screen(tutor.puzzle(choosing.next_for(progress.Progress(), "manor").id))
    screen.press("Ask a rule")
    assert "manor.passage" in screen.sheet


def test_what_a_wrong_move_leads_to_can_be_replayed_again_and_again():
    puzzles = offered("mammoth", "win")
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


def test_only_the_first_outcome_counts():
    (puzzle,) = one_move_wins(1)
    first = Screen(tutor.puzzle(puzzle.id))
    first.play("end")
    first.do_task()
    assert "your rating goes down" in first.notice
    kept, second = progress.read(), Screen(tutor.puzzle(puzzle.id))
    second.do_task()
    assert "your rating stays as it is" in second.notice and progress.read() == kept


def dashboard(game="mammoth"):
    screen = Home()
    screen.tile(game).press("Puzzles")
    screen.press("More puzzles")
    return screen


def test_a_theme_is_practised_puzzle_after_puzzle_and_the_weakest_is_found():
    screen = dashboard()
    assert not screen.can_press("My weakest theme")
    theme = choosing.theme_results(progress.Progress(), "mammoth")[2].theme
    screen.send(control=f"theme:{theme}", value=None)
    first = pack.shipped()[shared(screen)]
    screen.press("Hint", "Skip")
    second = pack.shipped()[shared(screen)]
    assert first.theme == second.theme == theme and first != second
    screen.press("More puzzles")
    assert screen.can_press(f"{first.theme_title(EN)}: 0 solved of 1 tried")
    screen.press("My weakest theme")
    assert pack.shipped()[shared(screen)].theme == theme


def test_a_streak_gets_harder_until_the_first_miss_and_its_best_is_kept():
    screen, grades = dashboard(), []
    screen.press("Streak")
    for _ in range(4):
        assert not screen.can_press("Hint")
        grades.append(pack.shipped()[shared(screen)].grade)
        screen.do_task()
        screen.press("Next puzzle")
    assert grades == [1, 1, 1, 2]
    screen.play(wrong_try(screen.task))
    assert "Your streak ends at 4. Your best is 4." in screen.notice and screen.can_press("Hint")
    screen.do_task()
    assert not screen.can_press("Next puzzle") and progress.read().streaks == {"mammoth": 4}
    screen.press("More puzzles")
    assert screen.can_press("Streak (best: 4)")


def test_the_calendar_opens_past_days_and_marks_them(monkeypatch):
    monkeypatch.setattr(choosing, "today", lambda: date(2027, 3, 2))
    screen = dashboard()
    assert not screen.can_press("Later month") and "March 3, 2027" not in screen.offered
    screen.press("Earlier month", "February 14, 2027")
    assert shared(screen) == choosing.daily(date(2027, 2, 14)).id
    screen.press("Hint", "More puzzles", "Earlier month")
    assert screen.can_press("February 14, 2027, missed")


def test_the_daily_deal_is_scored_against_par_and_shared(monkeypatch):
    monkeypatch.setattr(choosing, "today", lambda: date(2027, 3, 2))
    screen = Home()
    screen.press("Today’s deal")
    assert "The daily deal" in screen.title
    for step in daily_deal.start(date(2027, 3, 2), EN, "strong").session.steps:
        if step.actor:
            screen.play(step.move)
    par = daily_deal.par(date(2027, 3, 2))
    assert "Par is how many turns the strong bot takes." in screen.answer and "🟩" not in screen.answer
    screen.press("Share my result")
    line, squares = screen.part("sheet").findtext(".//textarea").split("\n")
    assert line == f"Mammoth lab, 2027-03-02: won in {par} turns. Par is {par} (=)."
    assert len(squares) == par and 1 <= squares.count("🟩") <= 4 and squares[-1] == "🟩"


def test_a_missed_win_is_offered_as_a_puzzle_in_the_review():
    screen = Screen(tutor.load({**WIN_IN_ONE, "seed": 1, "rules": {"turn_limit": 6}}))
    screen.play("end")
    screen.press("Review")
    screen.press(next(name for name in screen.offered if name.startswith("Find the win")))
    screen.play("end")
    assert screen.tone == "refusal"
    screen.do_task()
    screen.press("Add to my pack")
    assert [each.goal["kind"] for each in own_pack.read().puzzles] == ["find-win"] and not progress.read().ratings


@pytest.mark.parametrize("game", games_with("puzzles"))
def test_any_position_goes_into_a_pack_that_proves(game, tmp_path):
    screen = Screen(tutor.play(game, seed=3))
    screen.press("Make a puzzle…", "Add to my pack", "Open my pack")
    screen.fill("Title of the pack", "Week <b>1")
    ((name, text),) = screen.download("Download the pack").items()
    (tmp_path / name).write_text(text)
    assert [proving.find_fault(entry) for entry in proving.pack_entries([tmp_path / name])] == [None]
    assert "Week <b>1" in opened(pack.read_pack(tmp_path / name)).title
    screen.press("Remove puzzle 1")
    assert "Your pack is empty" in screen.sheet


def test_a_goal_that_does_not_fit_is_refused_in_the_sheet():
    screen = Screen(tutor.play("mammoth", seed=3))
    screen.press("Make a puzzle…")
    screen.send(control="kind", value="find-win")
    finish_jobs()
    assert screen.errors == ["No win is proved from this position."] and not screen.can_press("Add to my pack")


@pytest.mark.parametrize(
    ("text", "said"), [("{", "my-pack-damaged-1.json"), ('{"version": 9, "puzzles": []}', "newer")]
)
def test_an_own_pack_that_cannot_be_read_is_never_overwritten(text, said):
    own_pack.file().parent.mkdir(parents=True, exist_ok=True)
    own_pack.file().write_text(text)
    screen = Screen(tutor.load(WIN_IN_ONE))
    screen.press("Make a puzzle…", "Add to my pack")
    assert said in screen.errors[0]
    screen.press("Add to my pack")
    assert text in [file.read_text() for file in own_pack.file().parent.glob("*.json")]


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
    puzzles = [choosing.next_for(progress.Progress(), game) for game in games_with("puzzles")]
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
    return pack.Pack(puzzles=one_move_wins(3))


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


def test_a_teacher_gathers_the_results_on_the_screen(homework, tmp_path, monkeypatch):
    pupil = opened(homework)
    pupil.play("end")
    pupil.do_task()
    ((name, text),) = sign(pupil, "=Zoé").items()
    monkeypatch.chdir(tmp_path)
    (tmp_path / "results-max.json").write_text(text.replace("=Zo\\u00e9", "Max"))
    teacher = Home()
    teacher.open_file(name, text)
    teacher.press("Mark the one file in this folder")
    teacher.upload("broken.json", b"{")
    rows = [["".join(cell.itertext()) for cell in line] for line in teacher.part("body").iter("tr")]
    assert rows[1:] == [[who, "1 / 3", "✓ 1", "–", "–"] for who in ("=Zoé", "Max")]
    assert "broken.json" in teacher.errors[0]
    assert "\n'=Zoé,1," in teacher.download("Download as a spreadsheet")["marks.csv"]
