import json
import os
import subprocess
import sys
from datetime import date

import pytest

import tutor
from tests.support.home import Home
from tests.support.positions import FILES, WIN_IN_ONE
from tests.support.screen import Screen, finish_jobs
from tutor.learn import progress

KEPT = (FILES / "progress-v1.json").read_bytes()


def test_a_version_1_file_opens_whole_and_survives_a_change():
    progress.file().write_bytes(KEPT)
    assert progress.note_broken("manor.chairs") is None
    expected = json.loads(KEPT)
    expected["broken"]["manor.chairs"] = 2
    assert json.loads(progress.file().read_text()) == expected


def test_two_notebooks_lose_none_of_each_others_changes():
    script = "from tutor.learn import progress\nfor _ in range(25): assert not progress.note_broken('manor.door')"
    notebooks = [subprocess.Popen([sys.executable, "-c", script]) for _ in range(2)]
    assert [notebook.wait() for notebook in notebooks] == [0, 0]
    assert progress.read().broken == {"manor.door": 50}


def test_a_damaged_file_is_kept_aside_and_a_newer_one_is_left_alone(progress_folder):
    progress.file().write_text('{"exercises": ')
    assert progress.note_broken("manor.door").code == "progress-damaged"
    assert (progress_folder / "progress-damaged-1.json").read_text() == '{"exercises": '
    progress.file().write_text('{"version": 3, "stars": 3}')
    assert progress.note_broken("manor.door").code == "version-newer"
    assert progress.file().read_text() == '{"version": 3, "stars": 3}'
    assert "newer" in Home().sheet


def test_a_full_disk_is_reported_and_loses_nothing(monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    progress.file().write_bytes(KEPT)
    monkeypatch.setattr(os, "fsync", full)
    assert progress.note_exercise("any", 1).code == "file-unwritable"
    assert progress.file().read_bytes() == KEPT


def test_a_drill_comes_back_at_growing_intervals_until_it_is_known():
    def days(right):
        progress.change(lambda kept: kept.drills.append(kept.drills.pop().model_copy(update={"due": date.today()})))
        progress.note_drill(WIN_IN_ONE, right)
        progress.note_drill(WIN_IN_ONE, not right)  # it is not due, so this changes nothing
        return [(drill.due - date.today()).days for drill in progress.read().drills]

    for _ in range(2):
        reviewed = progress.ReviewedGame(deal="a", day=date.today())
        progress.note_review("mammoth", reviewed, [progress.new_drill("mammoth", WIN_IN_ONE)])
    assert len(progress.read().due("mammoth")) == 1
    answers = [True, True, False, *[True] * 6]
    assert list(map(days, answers)) == [[1], [3], [1], [1], [3], [7], [16], [35], []]


def test_a_rule_broken_on_the_board_shows_on_the_menu():
    Screen(tutor.load(WIN_IN_ONE)).click("room:4")
    finish_jobs()
    home = Home()
    home.press("My progress")
    assert "A walk takes you one room" in home.text


def test_an_upload_adds_progress_and_its_drill_is_played_from_the_menu():
    progress.note_broken("manor.door")
    home = Home()
    home.open_file("progress.json", KEPT)
    assert "has been added" in home.sheet
    home.press("Close", "My progress")
    home.upload("progress.json", KEPT)
    assert progress.read().broken == {"manor.door": 1, "mammoth.walk-badge": 4, "manor.chairs": 1}
    home.press("Close", "1 drill due")
    home.play("end")
    assert home.tone == "refusal"
    home.play("dart")
    assert home.tone == "success"
    home.press("Start again")
    home.play("dart")
    assert [drill.streak for drill in progress.read().drills] == [0]


@pytest.mark.parametrize("fault", [{"game": "mammoth."}, {"game": None}, {"remarks": "checked"}, {"room": 9}])
def test_an_uploaded_drill_that_cannot_be_played_is_left_out_and_said_to_be(fault):
    kept = json.loads(KEPT)
    (drill,) = kept["drills"]
    kept["drills"].insert(0, drill | {"position": drill["position"] | fault})
    home = Home()
    home.open_file("progress.json", json.dumps(kept))
    assert "except one drill" in home.sheet and json.loads(progress.read().text()) == json.loads(KEPT)


def test_an_upload_opens_a_saved_game_or_says_why_not():
    menu = tutor.home()
    home = Home(menu)
    home.open_file("broken.json", b"{")
    assert home.errors[0].startswith("broken.json: This is not valid JSON")
    home.upload("seven.toml", b'game = "mammoth"\nroom = 7')
    assert home.errors[0].startswith("seven.toml: room: 7 is too big")
    home.upload("game.json", (FILES / "mammoth-save-v1.json").read_bytes())
    assert menu.game.position()["turn"] == 2


def test_a_lesson_is_remembered_and_the_menu_goes_on_to_the_next():
    home, (first, second, *_) = Home(), tutor.lessons()
    home.learn("mammoth")
    while tutor.lesson(first).title in home.title:
        home.press("Show me")
        assert home.marks
        home.do_task()
        assert home.tone == "success"
        home.press("Next" if "Next" in home.offered else "Next lesson")
    assert tutor.lesson(second).title in home.title
    assert progress.read().exercises[first][:3] == [1, 2, 3]
    home.press("Lessons")
    done, next_one, *_ = (stop.find("button") for stop in home.part("body").iter("li"))
    assert (done.get("class"), next_one.get("aria-current")) == ("tt-done", "step")


def test_lessons_by_id():
    ids = tutor.lessons()
    assert len(set(ids)) == len(ids) >= 24
    assert tutor.lesson(ids[0]).title != tutor.lesson(ids[0].upper(), lang="fr").title
    with pytest.raises(tutor.TutorError, match=f"nearest is “{ids[0]}”"):
        tutor.lesson(ids[0] + "x")


def test_a_drill_whose_game_was_typed_in_french_still_comes_due():
    assert progress.merge({"drills": [{"position": {"game": " Manoir"}, "due": "2020-01-01"}]}) is None
    assert [len(progress.read().due(game)) for game in ("manor", "chests")] == [1, 0]


def test_an_upload_that_would_make_the_file_unreadable_is_refused(monkeypatch):
    progress.note_exercise("mine", 1)
    monkeypatch.setattr("solvers.core.files.MAX_BYTES", 200)
    assert progress.merge({"exercises": {"theirs": list(range(100))}}).code == "file-too-big"
    assert progress.read().exercises == {"mine": [1]}


@pytest.mark.parametrize(("is_shown", "streak"), [(False, 3), (True, 0)])
def test_a_drill_counts_once_and_one_that_was_shown_is_a_miss(is_shown, streak):
    progress.file().write_bytes(KEPT)
    home = Home()
    home.press("My progress", "1 drill due", *["Show me"] * is_shown)
    for _ in range(6):
        home.play("dart")
        home.press("Start again")
    assert [drill.streak for drill in progress.read().drills] == [streak]


def test_an_upload_compares_ratings_game_by_game():
    def file(rating, **tried):
        puzzles = {f"{game}-{rating + n}": True for game, count in tried.items() for n in range(count)}
        return {"puzzles": puzzles, "ratings": dict.fromkeys(tried, rating)}

    progress.merge(file(900, manor=3, mammoth=1))
    progress.merge(file(500, manor=1, mammoth=9, chests=1))
    assert progress.read().ratings == {"manor": 900, "mammoth": 500, "chests": 500}
