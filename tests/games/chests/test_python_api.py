import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

import tutor
from tests.support.positions import AT_THE_CHEST, FILES, ONE_PIECE
from tutor.cli import main
from tutor.core.loading import check
from tutor.core.translation import LANGUAGES, translator_for

CASES = list(map(json.loads, (Path(__file__).parents[2] / "cases" / "chests-table.jsonl").read_text().splitlines()))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_check_gives_each_cases_faults_in_words(lang):
    found = [{fault["rule"] for fault in check(case["position"], translator_for(lang))} for case in CASES]
    assert found == [set(case["expect"]["faults"]) for case in CASES]


def test_solve_finishes_a_table_that_then_passes_check(capsys):
    assert main(["solve", str(FILES / "chests-position-v1.toml"), "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    table = answer["position"]
    assert (answer["status"], len(table["scenery"]), len(table["tokens"])) == ("feasible", 6, 8)
    assert table["tokens"][0] == {"seat": 1, "x": 8.25, "y": 6.9}
    assert check(table, translator_for("en")) == []
    assert tutor.load(table).solve().position == table


def test_a_faulty_table_is_impossible_and_can_be_started_again():
    game = tutor.load(ONE_PIECE | {"scenery": [{"seat": 1, "x": "12", "y": "8,5"}]})
    answer = game.solve()
    assert answer.status == "impossible"
    assert "Piece 1 is only 1.75″ from chest 2" in answer.text
    assert game.legal_moves() == ["restart scenery"]


def test_a_random_table_repeats_with_its_seed_and_prints(tmp_path):
    games = [tutor.load(ONE_PIECE) for _ in range(2)]
    for game in games:
        game.random_table(5)
    assert games[0].position() == games[1].position()
    games[0].save_plan(tmp_path / "plan.svg")
    texts = [part.text for part in ElementTree.parse(tmp_path / "plan.svg").iter()]
    assert "Piece 1: 15.86 ; 6.21 to 20.14 ; 5.79, at 30°" in texts
    with pytest.raises(tutor.IllegalMove):
        games[0].random_table()


def test_the_odds_of_a_position():
    odds = tutor.load(AT_THE_CHEST).odds()
    assert odds.ahead == {"round": 4, "seats": [2, 3], "draw": True}
    assert "Warning: that is a draw" in odds.text
    assert sum(odds.initiative.values()) == pytest.approx(1)
    assert {row["model"]: round(1 - row["hurt"], 3) for row in odds.traps} == {"1a": 0.335, "2a": 0.335, "2b": 0.402}
    assert ("1a", "2a", True) in [(row["model"], row["foe"], row["charge"]) for row in odds.hits]


def test_the_race_and_the_melee_are_solved_at_their_stages():
    game = tutor.load(AT_THE_CHEST)
    race = game.solve()
    assert (race.question, race.action["picks"][1], race.outcome["chests"][1]["owner"]) == ("lock-race", 2, 1)
    assert "Fighting" in race.text
    game.play("1a charge 2a")
    melee = game.solve()
    assert (melee.question, sum(melee.attacker.values())) == ("melee", pytest.approx(1))


def test_a_race_needs_no_models():
    chests = [{"value": 2}, {"value": 5}, {"value": 5}]
    race = [{"seat": 1, "chest": 1, "ap": 1}, {"seat": 2, "chest": 1, "ap": 1}]
    answer = tutor.load({"game": "chests", "players": 3, "chests": chests, "race": race}).solve()
    # Whoever picks first lets the other open it.
    assert (answer.action["kind"], answer.pick_now["chests"][0]["owner"]) == ("pass", 2)


def test_version_1_files_open():
    position = tutor.load(FILES / "chests-save-v1.json").position()
    assert position == json.loads((FILES / "chests-battle-v1.json").read_text())
    assert tutor.load(FILES / "chests-battle-v1.json").position() == position


def test_a_match_of_three():
    result = tutor.match("chests", ["easy", "easy", lambda position, moves: moves[-1]], games=1, seed=1, round_limit=2)
    assert result.undecided == 1


@pytest.mark.parametrize("taken", [(3,), (1, 4), range(6)], ids=str)
def test_tokens_without_their_scenery_are_not_called_impossible(taken):
    table = tutor.load(ONE_PIECE | {"players": 4}).solve().position
    table["scenery"] = [piece for n, piece in enumerate(table["scenery"]) if n not in taken]
    table["tokens"] = table["tokens"][: 1 if len(taken) == 6 else None]
    assert check(table, translator_for("en"))
    answer = tutor.load(table).solve(10)
    assert answer.status != "impossible"
    assert answer.status == "feasible" or len(taken) < 6
    assert answer.position is None or check(answer.position, translator_for("en")) == []
