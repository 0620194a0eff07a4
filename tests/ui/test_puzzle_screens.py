import json
from collections import Counter
from datetime import date, timedelta

import pytest

import tutor
from tests.learn.test_progress import click, upload
from tests.support.screen import finish_jobs, press, widgets
from tutor.core.registry import GAMES
from tutor.core.translation import LANGUAGES, translator_for
from tutor.learn import progress
from tutor.learn.classroom import marking
from tutor.learn.puzzles import pack, rating
from tutor.ui.screens.pack import PackScreen


def solve(practice):
    while not practice.task.done:
        notice = click(practice, practice.task.solution()[0])
    return notice["text"]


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


@pytest.mark.parametrize("game", GAMES)
def test_the_first_puzzle_is_short_hides_its_theme_and_raises_the_rating(game):
    menu = tutor.home()
    menu._puzzle(game)
    practice, puzzle = menu._practice, rating.next_for(progress.Progress(), game)
    assert puzzle.grade == 1
    assert len([move for move in practice.task.solution() if not move.startswith("trap")]) == 1
    assert "Theme" not in str([widget.get_state() for widget in widgets(practice.root)])
    assert f"Theme: {translator_for('en')(f'theme-{game}-{puzzle.theme}')}. Grade 1 of 5. Your rating is 850" in solve(
        practice
    )
    press(practice.root, "Go on")
    assert puzzle.id not in menu._practice._heading.value


def test_help_makes_a_miss_and_only_the_first_outcome_counts():
    shown = tutor.puzzle(rating.next_for(progress.Progress(), "mammoth").id)
    shown._repr_mimebundle_()
    press(shown._practice.root, "Show me")
    finish_jobs()
    assert "Your rating is 750" in solve(shown._practice)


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


def test_a_pupil_plays_a_pack_of_several_games_and_hands_in_the_moves(monkeypatch):
    puzzles = [rating.next_for(progress.Progress(), game) for game in GAMES]
    menu, sent = tutor.home(), []
    monkeypatch.setattr("tutor.ui.widgets.download.Download.download", lambda _, name, text: sent.append((name, text)))
    upload(menu, "week.json", pack.Pack(title="<b>Week 1", puzzles=puzzles).text().encode())
    (practice,) = menu._packs.values()
    assert "&lt;b&gt;Week 1" in practice._heading.value
    for _ in puzzles:
        solve(practice)
        practice._next.click()
    press(practice.root, "Download my results")
    assert (sent, practice.stage.board.notice["text"]) == ([], "Type your name first.")
    next(w for w in widgets(practice.root) if getattr(w, "description", "") == "Your name").value = "Zoé B"
    press(practice.root, "Download my results")
    assert (sent[0][0], json.loads(sent[0][1])["pupil"]) == ("results-zoe-b.json", "Zoé B")


class Sitting(PackScreen):
    """A pack of three one-move puzzles, as a new kernel opens it."""

    def __init__(self):
        short = (puzzle for puzzle in pack.shipped().values() if puzzle.game == "mammoth" and puzzle.grade == 1)
        self.pack = pack.Pack(puzzles=[next(short) for _ in range(3)])
        super().__init__(self.pack, translator_for("en"))

    def handed_in(self, folder):
        self._courier.download = lambda name, text: (folder / name).write_text(text)
        press(self.root, "Download my results")
        (file,) = folder.glob("results-*.json")
        row = marking.mark_file(self.pack, file, self.translator)
        return row.pupil, row.marks


def test_work_on_a_pack_outlasts_a_restart_with_its_wrong_moves(tmp_path):
    first = Sitting()
    first._pupil.value = "Zoé"
    assert click(first, "end")["tone"] == "refusal"
    solve(first)
    first._next.click()
    click(first, "end")
    second = Sitting()
    _, heard = second.controls._usher.said
    assert "2 of 3" in heard and "2 puzzles were kept" in heard
    solve(second)
    third = Sitting()
    assert "3 of 3" in third._heading.value
    assert third.handed_in(tmp_path) == ("Zoé", [(True, 1), (True, 1), (False, 0)])


def test_two_notebooks_add_to_the_same_work_until_another_pupil_comes(tmp_path):
    one, other = Sitting(), Sitting()
    solve(one)
    other._next.click()
    solve(other)
    one._pupil.value = "Zoé"
    finish_jobs()
    last = Sitting()
    assert last.handed_in(tmp_path) == ("Zoé", [(True, 0), (True, 0), (False, 0)])
    press(last.root, "Another pupil")
    press(last.root, "Drop them")
    assert (Sitting()._pupil.value, Sitting()._work.begun, "1 of 3" in last._heading.value) == ("", 0, True)
    last._pupil.value = "Zoé"
    assert last.handed_in(tmp_path) == ("Zoé", [(False, 0)] * 3)
    finish_jobs()


def test_a_pack_goes_on_with_no_disk(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    sitting = Sitting()
    monkeypatch.setattr(sitting._work, "path", tmp_path / "file" / "work.json")
    sitting._pupil.value = "Zoé"
    solve(sitting)
    assert "would be lost in a restart" in sitting._note.value and sitting.stage.board.notice["tone"] == "success"
    assert sitting.handed_in(tmp_path)[1][0] == (True, 0)


@pytest.mark.parametrize(("text", "said"), [("{", "damaged-1.json"), ('{"version": 2}', "newer")])
def test_kept_work_that_cannot_be_read_is_never_overwritten(text, said):
    path = Sitting()._work.path
    path.parent.mkdir()
    path.write_text(text)
    sitting = Sitting()
    assert said in sitting._note.value
    solve(sitting)
    assert text in [file.read_text() for file in path.parent.iterdir()]
