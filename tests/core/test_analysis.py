"""How turns are ranked, compared and explained, on outlooks that are made up."""

from dataclasses import replace

import pytest

from solvers.core.analysis import Measure, Outlook, Turn, ranked
from tutor.core.registry import spec_of
from tutor.core.spec import Capability
from tutor.core.translation import translator_for
from tutor.learn.reasons import in_words, reasons_for


def turn(name, win, draw=0.0, turns=None, *, proved=False):
    measures = () if turns is None else (Measure("turns", turns, -0.06),)
    return Turn((name,), Outlook(win, draw, 0 if proved else 0.02, proved, measures, draw_worth=0.4))


def said(*turns, lang="en"):
    analysis = ranked(turns, 0.01)
    spec, translator = replace(spec_of("mammoth"), coach=Capability()), translator_for(lang)
    return [in_words(reasons_for(spec, None, analysis, each, translator)) for each in analysis.candidates()]


def test_a_hope_ranks_above_a_proved_loss_whatever_its_measures():
    hope, loss = ranked([turn("loss", 0, proved=True), turn("hope", 0.002, turns=5)], 0.01).candidates()
    assert (hope.turn.moves, loss.grade) == (("hope",), "good")


def test_a_missed_win_costs_at_least_its_chance_and_is_never_the_best():
    ahead = Outlook(0.8, measures=(Measure("pawns", 9, 0.03),))
    analysis = ranked([turn("win", 1, proved=True)], 0.01)
    assert analysis.compared(Turn(("miss",), ahead)).loss == pytest.approx(0.2)
    assert analysis.compared(turn("miss", 0.999)).grade == "good"


def test_a_win_that_only_the_players_own_turn_proves_is_the_best():
    found = ranked([turn("guess", 0.9)], 0.01).compared(turn("win", 1, proved=True))
    assert (found.best, found.loss, found.better) == (found.turn, 0, None)


def test_a_lower_turn_shows_a_higher_chance_only_if_it_pays_in_draws():
    analysis = ranked([turn("best", 0.3, 0.6, turns=2)], 0.01)
    assert analysis.compared(turn("slow", 0.35, 0.6, turns=4)).turn.outlook.win == 0.3
    assert analysis.compared(turn("gamble", 0.4, 0, turns=2)).turn.outlook.win == 0.4


def test_a_reason_is_said_in_the_unit_that_moved():
    turns = turn("a", 0.99, turns=4), turn("b", 0.985, turns=5.1), turn("c", 0.89, turns=6)
    assert said(*turns) == [
        "Beside the next best turn: about a turn faster.",
        "About a turn slower.",
        "About 2 turns slower. About 10 points less likely to win.",
    ]
    assert said(*turns, lang="fr")[1] == "Il faudra environ un tour de plus."


def test_proofs_and_draws_are_reasons():
    assert said(turn("a", 1, proved=True), turn("b", 0.5), turn("c", 0, proved=True)) == [
        "It wins for certain.",
        "It passes up a proved win. About 50 points less likely to win.",
        "It loses for certain.",
    ]
    assert said(turn("a", 0.1, 0.8), turn("b", 0.1, 0.3))[1] == "About 50 points less likely to draw."
