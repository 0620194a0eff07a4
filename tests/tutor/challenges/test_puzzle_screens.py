import json
from collections import Counter
from datetime import date, timedelta

import pytest

import tutor
from tests.tutor.screen import finish_jobs, press, widgets
from tests.tutor.test_progress import click, upload
from tutor.challenges import pack, rating
from tutor.coach import progress
from tutor.games import GAMES
from tutor.locale import LANGUAGES, language


def solve(practice):
    while not practice.task.done:
        notice = click(practice, practice.task.way()[0])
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
    assert all(language(lang)(f"theme-{puzzle.game}-{puzzle.theme}") for puzzle in pack.shipped().values())


@pytest.mark.parametrize("game", GAMES)
def test_the_first_puzzle_is_short_hides_its_theme_and_raises_the_rating(game):
    menu = tutor.home()
    menu._puzzle(game)
    practice, puzzle = menu._practice, rating.next_for(progress.Progress(), game)
    assert puzzle.grade == 1
    assert len([move for move in practice.task.way() if not move.startswith("trap")]) == 1
    assert "Theme" not in str([widget.get_state() for widget in widgets(practice.root)])
    assert f"Theme: {language('en')(f'theme-{game}-{puzzle.theme}')}. Grade 1 of 5. Your rating is 850" in solve(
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
    monkeypatch.setattr("tutor.widgets.courier.Courier.download", lambda _, name, text: sent.append((name, text)))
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
