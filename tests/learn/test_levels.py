import json

import pytest

import tutor
from tests.support.positions import FILES, WIN_IN_ONE
from tests.support.screen import Screen, finish_jobs
from tutor.core.registry import spec_of
from tutor.core.translation import translator_for
from tutor.learn import backup, levels, progress


def note(game, level, players, results):
    for seed, result in enumerate(results):
        progress.note_result(game, progress.GameResult(level=level, players=players, won=result == "W", seed=seed))
    return levels.suggestion(spec_of(game), progress.read())


@pytest.mark.parametrize(
    ("game", "level", "players", "results", "suggested"),
    [
        ("manor", "easy", 2, "WW", None),
        ("manor", "easy", 2, "WLW", "medium"),
        ("manor", "easy", 2, "WLWL", None),
        ("manor", "easy", 4, "WLWL", "medium"),
        ("manor", "easy", 2, "LLLLLLWWWW", "medium"),
        ("manor", "easy", 2, "LLL", "gentle"),
        ("manor", "gentle", 2, "LLL", None),
        ("manor", "strong", 2, "WWW", None),
        ("chests", "medium", 3, "LLL", None),
        ("chests", "medium", 3, "LLLLL", "easy"),
        ("mammoth", "normal", 1, "WWW", "hard"),
        ("mammoth", "retired", 1, "WWW", None),
    ],
)
def test_the_suggestion_follows_the_latest_results(game, level, players, results, suggested):
    suggestion = note(game, level, players, results)
    assert (suggestion and suggestion.level) == suggested


def test_the_form_shows_the_suggestion():
    suggestion = note("manor", "easy", 2, "WLW")
    assert suggestion.text(translator_for("fr")).endswith("contre les robots faciles. Essayez les robots moyens.")
    screen = Screen(tutor.play("manor", seed=1))
    screen.press("New game…")
    assert "You won 2 of your last 3 games against easy bots. Try medium bots next." in screen.text


def lose(game):
    screen = Screen(game)
    while not game.over:
        game.play("end")
    finish_jobs()
    return screen


def test_a_games_end_is_noted_once_and_leads_to_the_suggested_level():
    note("mammoth", "hard", 1, "LL")
    game = tutor.play("mammoth", seed=7, difficulty="hard")
    screen = lose(game)
    assert "You won none of your last 3 games on Hard. Try Normal next." in screen.answer
    lose(tutor.play("mammoth", seed=7, difficulty="hard"))
    assert len(progress.read().results["mammoth"]) == 3
    screen.press("Try that level", "Start")
    assert not game.over and not game.position().get("rules")


def test_a_position_a_helped_game_and_other_rules_do_not_count():
    helped = tutor.play("mammoth", seed=7)
    helped.play("end")
    helped.undo()
    for game in (helped, tutor.load(WIN_IN_ONE), tutor.play("mammoth", seed=7, turn_limit=2)):
        lose(game)
    assert progress.read().results == {}


def test_old_progress_stays_at_its_version_until_it_has_a_result():
    progress.file().parent.mkdir(parents=True, exist_ok=True)
    progress.file().write_bytes((FILES / "progress-v1.json").read_bytes())
    progress.change(lambda _: None)
    old = json.loads(progress.file().read_text())
    assert old["version"] == 1 and "results" not in old
    note("manor", "easy", 2, "W")
    result = {"level": "easy", "players": 2, "won": True, "seed": 0}
    assert json.loads(progress.file().read_text()) == old | {"version": 2, "results": {"manor": [result]}}


def test_results_are_downloaded_and_a_second_upload_changes_nothing():
    note("manor", "easy", 2, "WL" * progress.MAX_RESULTS)
    kept, downloaded = progress.read().results, json.loads(backup.text()[0])
    progress.file().unlink()
    for _ in range(2):
        assert backup.restore(downloaded, None) == []
        assert progress.read().results == kept and len(kept["manor"]) == progress.MAX_RESULTS


@pytest.mark.parametrize(("spelling", "level"), [("Gentil", "gentle"), ("doux", "gentle"), ("robot moyen", "medium")])
def test_the_levels_have_french_spellings(spelling, level):
    assert tutor.play("manor", players=["humain", spelling], seed=1)._session.setup.players == ("human", level)
