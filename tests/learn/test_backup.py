"""Packs and the work on them outlast a restart, and travel with "Download my progress"."""

import json

import pytest

from tests.support.home import Home
from tests.support.positions import FILES
from tutor.cli import main
from tutor.learn import backup, progress
from tutor.learn.classroom import homework

PACK = (FILES / "pack-v1.json").read_text()
VERSION_1, VERSION_2 = (json.loads((FILES / f"progress-v{n}.json").read_text()) for n in (1, 2))


def downloaded(home):
    home.go_home()
    return home.download("My progress", "Download my progress")["progress.json"]


def uploaded(document):
    home = Home()
    home.open_file("progress.json", json.dumps(document))
    return home


def work():
    ((_, results),) = map(homework.stored, homework.pack_files())
    return results.pupil, [answer.tries for answer in results.answers]


@pytest.mark.parametrize("document", [VERSION_1, VERSION_2], ids=["1", "2"])
def test_each_version_opens_whole_and_a_second_upload_changes_nothing(document):
    for _ in range(2):
        assert "has been added" in uploaded(document).sheet
        assert json.loads(downloaded(Home())) == document
    assert json.loads(progress.file().read_text()) == VERSION_1


@pytest.mark.parametrize("is_elsewhere", [False, True])
def test_a_begun_pack_is_listed_after_a_restart_and_after_an_upload_elsewhere(is_elsewhere, monkeypatch, tmp_path):
    first = Home()
    first.open_file("week.json", PACK)
    first.do_task()
    if is_elsewhere:
        document = json.loads(downloaded(first))
        monkeypatch.setenv("TABLETOP_TUTOR_HOME", str(tmp_path / "elsewhere"))
        assert homework.pack_files() == []
        uploaded(document)
    second = Home()
    second.press("Open…", "Doors, week 1 3 puzzles")
    assert "2 of 3" in second.title and "one puzzle were kept" in second.answer


def test_an_older_upload_takes_no_move_away_and_adds_none_twice():
    home = Home()
    home.open_file("week.json", PACK)
    home.play("end")
    older = downloaded(home)
    home.open_file("week.json", PACK)
    home.do_task()
    before = work()
    home.open_file("progress.json", older)
    assert work() == before and before[1][0][0] == ["end"] and len(before[1][0]) == 2


def test_another_pupils_work_is_not_mixed_in():
    uploaded(VERSION_2)
    before = work()
    theirs = VERSION_2["packs"][0] | {"pupil": "Somebody else"}
    assert "Somebody else on this pack was not added" in uploaded(VERSION_2 | {"packs": [theirs]}).sheet
    assert work() == before


def test_a_pack_that_does_not_fit_is_left_out_and_said_to_be(monkeypatch):
    uploaded(VERSION_2)
    monkeypatch.setattr("solvers.core.files.MAX_BYTES", len(backup.text()[0]) - 1)
    home = Home()
    assert json.loads(downloaded(home)) == VERSION_1 and "not one of your packs" in home.sheet


def test_only_a_later_version_is_called_newer(capsys):
    assert "reads up to version 2" in uploaded(VERSION_2 | {"version": 3}).errors[0]
    assert main(["check", str(FILES / "progress-v2.json")]) == 2
    assert "This is a progress file" in capsys.readouterr().err
