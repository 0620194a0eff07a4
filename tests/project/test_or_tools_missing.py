"""Where OR-Tools is not installed, as on the static site, the solvers prove what they can without it."""

import json
import sys
from pathlib import Path
from random import Random

import pytest

import tutor
from solvers.chests.solve import melee, simplex
from solvers.mammoth.solve.any_cards import solver as any_cards
from solvers.mammoth.solve.exhaustive import search
from tests.support.screen import Screen

CASES = [
    json.loads(line)
    for name in ("mammoth", "mammoth-deals", "manor-traps", "manor-defences")
    for line in (Path(__file__).parents[1] / "cases" / f"{name}.jsonl").read_text().splitlines()
]


@pytest.fixture
def without_or_tools(monkeypatch):
    monkeypatch.setitem(sys.modules, "ortools", None)
    melee.best_mix.cache_clear()
    yield
    melee.best_mix.cache_clear()


@pytest.mark.parametrize(
    "case",
    [pytest.param(case, id=case["id"], marks=pytest.mark.full if n % 8 else ()) for n, case in enumerate(CASES)],
)
def test_cases(case, without_or_tools):
    answer = tutor.load(case["position"]).solve()
    assert {key: getattr(answer, key) for key in case["expect"]} == case["expect"]
    assert answer.engine != "cp-sat"


@pytest.mark.parametrize("seed", range(4))
def test_a_deal_has_the_same_optimum_and_still_a_reason(seed, request):
    def solved():
        answer = tutor.play("mammoth", seed=seed).solve()
        return answer, (answer.status, answer.turns, answer.escaped, answer.moves)

    _, expected = solved()
    request.getfixturevalue("without_or_tools")
    answer, found = solved()
    assert (found, answer.engine, bool(answer.why)) == (expected, "exhaustive-search", True)


def test_what_cannot_be_proved_asks_for_the_full_install(without_or_tools, monkeypatch):
    monkeypatch.setattr(search, "MOST_WORK", 0)
    monkeypatch.setattr(any_cards, "MOST_WORK", 0)
    game = tutor.play("mammoth", seed=7)
    answer = game.solve()
    assert (answer.status, answer.stopped, bool(answer.plan)) == ("feasible", "no-or-tools", True)
    (screen := Screen(game)).press("Solve", "Show the plan")
    assert "needs the full install" in screen.notice + screen.answer
    with pytest.raises(tutor.TutorError, match="needs the full install"):
        game.model()


@pytest.mark.full
def test_the_chests_are_set_up_played_reviewed_and_taught(without_or_tools):
    assert tutor.load({"game": "chests", "players": 3}).solve().status == "feasible"
    game = tutor.play("chests", players=["easy", "easy", "strong"], seed=1, round_limit=3)
    assert game.over and game.review().turns
    for name in [name for name in tutor.lessons() if name.startswith("chests")]:
        Screen(tutor.lesson(name)).do_task()


@pytest.mark.parametrize("seed", range(30))
def test_the_simplex_method_agrees_with_glop(seed):
    rng = Random(seed)
    height, width, values = rng.randint(1, 6), rng.randint(1, 6), [rng.uniform(-3, 3) for _ in range(seed // 3 + 1)]
    matrix = [rng.choices(values, k=width) for _ in range(height)]
    mix, value = simplex.maximin(matrix)
    worst = min(
        sum(share * entry for share, entry in zip(mix, column, strict=True)) for column in zip(*matrix, strict=True)
    )
    assert (min(mix) >= 0, sum(mix)) == (True, pytest.approx(1))
    assert [worst, value] == pytest.approx([melee._maximin(matrix)[1]] * 2, abs=1e-7)
