"""Every game with an evaluator has one verdict, which the hint, the candidates, what-if and the review all give."""

from random import Random

import pytest

import tutor
from solvers.core.game import StartingPoint
from tests.support.games import full, games_with
from tests.support.positions import VERDICTS
from tutor.api.live_game import live_game
from tutor.core.loading import OpenGame
from tutor.core.registry import spec_of
from tutor.core.session import GameSetup
from tutor.core.translation import LANGUAGES, translator_for

GRADES = {"best": 0, "good": 0.005, "inaccuracy": 0.02, "mistake": 0.04, "blunder": 0.12}
STRIDE = {"mammoth": 4}  # moves between two positions


def positions(name, seed, count):
    """From a game between easy bots, each with a person in every seat."""
    spec = spec_of(name)
    rng, seats = Random(seed), Random(seed).choice(spec.game.seat_counts[:3])
    game = tutor.play(name, players=["human"] * seats, seed=seed)
    for _ in range(count):
        for _ in range(STRIDE.get(name, 23)):
            if not game.over:
                game.play(spec.bots["easy"](game._session.view, game.legal_moves(), rng))
        if not game.over:
            yield tutor.load(game.position() | {"seed": seed}, lang=LANGUAGES[seed % 2])


@pytest.fixture(
    params=[
        *((name, 0, 2) for name in games_with("evaluator")),
        *(full((name, seed, 6)) for name in games_with("evaluator") for seed in (1, 2)),
    ],
    ids=str,
)
def games(request):
    found = list(positions(*request.param))
    assert found
    return found


def test_the_hint_the_candidates_and_what_if_give_the_verdict(games):
    for game in games:
        verdict, hint, (best,) = game.verdict(), game.hint(), game.candidates(1)
        answer = game.what_if(hint.plan)
        assert hint.chance == answer.chance == answer.best == best.win == verdict.win
        assert hint.plan == best.moves == answer.moves and hint.move == hint.plan[0]
        assert (answer.grade, answer.loss, answer.better) == ("best", 0, None)
        assert game.what_if(hint.move).chance == verdict.win
        assert 0 <= verdict.win <= verdict.win + verdict.draw <= 1 + 1e-9
        assert verdict.error == 0 if verdict.proved else verdict.win < 1


def test_candidates_are_legal_sorted_and_never_above_the_best(games):
    for game in games:
        best, *others = candidates = game.candidates(5)
        assert best.loss == 0 and [each.loss for each in candidates] == sorted(each.loss for each in candidates)
        assert len({each.moves for each in candidates}) == len(candidates)
        assert all(each.win <= best.win or each.draw < best.draw for each in others)
        for each in candidates:
            answer = game.what_if(list(each.moves))
            assert (answer.chance, answer.loss, answer.reasons) == (each.win, each.loss, each.reasons)
            assert 1 <= len(each.reasons) <= 2 and all(reason.idea and reason.text for reason in each.reasons)
            trial = game.copy()
            for move in each.moves:
                trial.play(move)


def test_the_review_grades_a_move_as_what_if_does_and_names_the_hints_turn(games):
    for game in games:
        move = Random(0).choice(game.legal_moves())
        verdict, plan, answer = game.verdict(), game.hint().plan, game.what_if(move)
        assert answer.grade == [grade for grade, least in GRADES.items() if answer.loss >= least][-1]
        game = tutor.load(game.position())  # nothing is stored in it
        game.play(move)
        if game.over or game._session.viewer == verdict.seat:  # otherwise its secrets are not the viewer's
            review = game.review(verdict.seat)
            (decision,) = review.decisions
            assert (review.chances[0], review.draws[0]) == (verdict.win, verdict.draw)
            assert (decision.played, decision.loss, decision.grade) == (answer.chance, answer.loss, answer.grade)
            assert decision.best_moves == plan and decision.better in (plan[0], None)


def test_nothing_depends_on_a_secret(games):
    for game in games:
        spec, session, answers = game._spec, game._session, []
        for seed in range(3):
            state = spec.game.sample(session.view, Random(seed))
            setup = GameSetup(StartingPoint(state), session.setup.players, seed)
            other = live_game(OpenGame(spec, spec.new_session(setup, session.translator)))
            answers.append((other.verdict(), other.candidates(), other.what_if(game.legal_moves()[-1])))
        assert answers == [(game.verdict(), game.candidates(), game.what_if(game.legal_moves()[-1]))] * 3


def test_every_measure_can_be_worded(games):
    for game in games:
        analysis = game._spec.evaluator.get().analysis(game._session.view)
        names = {each.name for turn in analysis.turns for each in turn.outlook.measures if each.worth}
        assert [name for name in names if not translator_for("en").has(f"measure-{game._spec.name}-{name}")] == []


@pytest.mark.parametrize("case", VERDICTS.values(), ids=VERDICTS)
def test_a_settled_result_is_proved_and_an_open_race_is_not(case):
    verdict = tutor.load(case["position"]).verdict()
    assert {field: getattr(verdict, field) for field in case["expect"]} == case["expect"]
