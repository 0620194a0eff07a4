import json
from pathlib import Path

import networkx as nx
import pytest

import tutor
from tests.support.positions import FILES, THROUGH_A_PASSAGE, TWO_TURNS
from tutor.cli import main

CASES = Path(__file__).parents[2] / "cases"
ONE_TURN = [
    case
    for case in map(json.loads, (CASES / "manor-traps.jsonl").read_text().splitlines())
    if "two turns" not in case["about"]
]


def test_the_graph_is_a_copy_with_its_hops_marked():
    game = tutor.play("manor", seed=1)
    hops = [edge for *edge, is_hop in game.graph.edges(data="passage") if is_hop]
    assert (len(game.graph), len(hops), nx.shortest_path_length(game.graph, "a1", "q15")) == (211, 6, 1)
    game.graph.clear()
    assert len(game.graph) == 211


def test_reach_gives_paths_and_refuses_nonsense():
    game = tutor.load(THROUGH_A_PASSAGE)
    assert game.reach(" Servante", 6)["n2"][1:] == ["a1", "q2", "p2", "o2", "n2"]
    for pawn, steps, message in [("mad", 1, "“maid”"), ("maid", 13, "too big"), ("seer", 1, "out of the game")]:
        with pytest.raises(tutor.TutorError, match=message):
            game.reach(pawn, steps)


def test_the_commands(capsys):
    file = str(FILES / "manor-position-v1.toml")

    def run(*arguments):
        status = main([*arguments, "--json"])
        return status, json.loads(capsys.readouterr().out or "null")

    assert sorted(run("reach", file, "cat", "1")[1]["squares"]) == ["e9", "f10", "f8", "g9"]
    assert run("reach", str(FILES / "mammoth-position-v1.toml"), "cat", "1") == (2, None)
    assert run("check", file) == (0, {"faults": []})
    assert run("hint", file)[1]["move"] in tutor.load(file).legal_moves()
    assert run("solve", file)[1]["line"] == [
        {"pawn": "maid", "steps": 3, "to": "d2", "path": ["d4", "d3", "d2"], "card": "joker"}
    ]


@pytest.mark.parametrize("case", ONE_TURN, ids=lambda case: case["id"])
def test_an_answer_has_the_cases_fields_and_its_plan_springs_the_trap(case):
    game = tutor.load(case["position"])
    answer = game.solve()
    assert {key: getattr(answer, key) for key in case["expect"]} == case["expect"]
    for move in answer.plan:
        game.play(move)
    assert len(case["position"]["pawns"]) - len(game.position()["pawns"]) == (answer.turns == 1)


def test_the_two_turn_question_as_keywords_and_a_try_of_ones_own():
    game, rolls = tutor.load(TWO_TURNS), {"defender_roll": (2, 3), "next_roll": (3, 4)}
    assert (game.solve().question, game.solve().status) == ("this-roll", "none")
    forced = game.solve(**rolls)
    assert (forced.status, forced.turns, forced.engine) == ("forced", 2, "cp-sat")
    assert "plays no card" in forced.text
    assert game.solve(first_turn=forced.plan, **rolls).status == "forced"
    refuted = game.solve(first_turn=["chef l10", "doctor h10"], **rolls)
    assert (refuted.status, len(refuted.defence)) == ("none", 2)
    assert not game.helped


def test_three_players_leave_the_two_turn_question_open_with_an_estimate():
    answer = tutor.load(TWO_TURNS | {"players": 3}, lang="fr").solve(next_roll="any")
    assert answer.status == "unknown"
    assert 0 <= answer.chance <= 1
    assert "trois joueurs" in answer.text


def test_a_users_floor_plan_is_played_and_saved(tmp_path):
    game = tutor.play("manor", players=["easy", "easy"], seed=1, turn_limit=60, board=FILES / "manor-board-v1.toml")
    game.save(tmp_path / "game.json")
    assert game.over
    assert len(tutor.load(tmp_path / "game.json").graph) == 38


def test_a_new_game_refuses_a_chair_that_no_pawn_could_leave():
    with pytest.raises(tutor.TutorError, match="chair on a1"):
        tutor.play("manor", board={"rows": ["c#" + "c" * 11, "##S" + "." * 9 + "D"]})


def test_a_version_1_save_opens():
    position = tutor.load(FILES / "manor-save-v1.json").position()
    assert (position["rules"], position["turn"], position["mine"]) == (
        {"exact_door": True},
        18,
        ["friend", "seer", "gardener"],
    )


def test_a_match_ends_and_seats_a_users_bot():
    result = tutor.match("manor", [lambda position, moves: moves[0], "easy"], games=2, seed=1, turn_limit=30)
    assert sum(result.wins) + result.undecided == 2
