"""The facts behind a trap line, each checked by plain enumeration with the fact negated."""

from random import Random

import pytest

import tutor
from solvers.core.budget import Budget
from solvers.manor.rules import turn
from solvers.manor.rules.board import Board
from solvers.manor.rules.pieces import PAWNS
from solvers.manor.rules.question import TrapQuestion
from solvers.manor.rules.reach import OUT, Placement
from solvers.manor.rules.state import Phase, PublicState, Rules, View
from solvers.manor.solve.solver import solve
from solvers.manor.solve.why import reasons_for
from tests.games.manor.crowded import small_position
from tests.support import manor_enumeration as plain
from tests.support.positions import (
    DOOR_IN_THREE_ROLLS,
    NEAR_THE_DOOR,
    THROUGH_A_PASSAGE,
    TRAP_IN_THREE,
    TRAP_IN_THREE_ROLLS,
    TWO_TURNS,
)
from tests.support.screen import Screen
from tutor.core.translation import translator_for
from tutor.games.manor import answers, explanations, why
from tutor.games.manor.answers import TrapAnswer

FORK = TWO_TURNS | {"defender_roll": [2, 3], "next_roll": [3, 4]}


def played(public, line):
    for line_move in line:
        public = turn.after_pawn_move(public, line_move.move)
    return public


def check_reasons(view, question, solution, reasons):
    after = played(view.public, solution.line or solution.tried)
    rolls = [question.next_roll] if question.next_roll else plain.ROLLS

    def has_line(public, roll, targets):
        return any(plain.lines(plain.with_roll(public, roll), view.hand, frozenset(targets)))

    threatening = {pawn: [roll for roll in rolls if has_line(after, roll, {pawn})] for pawn in question.targets}
    assert {threat.pawn: threat.rolls for threat in reasons.threats} == {
        pawn: None if question.next_roll else sum(len(set(roll)) for roll in hits)
        for pawn, hits in threatening.items()
        if hits
    }
    if solution.status != "forced":
        return
    needed = reasons.needed_targets
    assert plain.is_forced(view, question._replace(targets=needed), after)
    assert not any(plain.is_forced(view, question._replace(targets=needed - {pawn}), after) for pawn in needed)
    for defence, finish in reasons.defences:
        defended = played(plain.with_roll(after, defence.roll), defence.line)
        assert [pawn for pawn in needed if has_line(defended, finish.roll, {pawn})] == [finish.line[-1].move.pawn]
    replies = [question.defender_roll] if question.defender_roll else plain.ROLLS
    turns = (plain.whole_turns(plain.with_roll(after, roll)) for roll in replies)
    assert solution.may_walk_out == any(all(plain.has_left(end) for _, end in each) for each in turns)


@pytest.mark.full
@pytest.mark.parametrize("seed", range(8))
def test_no_defence_contradicts_a_fact(seed):
    forced = 0
    for number in range(40):
        view, question = small_position(Random(f"why {seed} {number}"))
        solution = solve(view, question, Budget())
        reasons = reasons_for(view, question, solution, Budget())
        if solution.turns == 2 or solution.later:
            check_reasons(view, question, solution, reasons)
            forced += solution.turns == 2
        solved, translator = TrapAnswer(view, solution, False, question), translator_for("fr" if number % 2 else "en")
        assert why.facts(solved, reasons, translator)
    assert forced


@pytest.mark.parametrize("position", [FORK, TRAP_IN_THREE | TRAP_IN_THREE_ROLLS])
def test_the_trap_is_forced_with_the_needed_targets_and_with_no_fewer(position):
    game = tutor.load(position)
    answer = game.solve()
    (targets,) = (fact.targets for fact in answer.why if fact.kind == "no-defence")
    assert game.solve(targets=targets, first_turn=answer.plan).status == "forced"
    for spared in targets if len(targets) > 1 else ():
        assert game.solve(targets=list(set(targets) - {spared}), first_turn=answer.plan).status == "none"


@pytest.mark.parametrize(
    ("position", "last_kind"),
    [
        (THROUGH_A_PASSAGE, "line"),
        (THROUGH_A_PASSAGE | {"roll": []}, "threat"),
        (THROUGH_A_PASSAGE | {"hand": []}, "search"),
        (NEAR_THE_DOOR | DOOR_IN_THREE_ROLLS | {"goal": "door"}, "failed-defence"),
        (NEAR_THE_DOOR | DOOR_IN_THREE_ROLLS | {"goal": "door", "third_roll": "none"}, "refutation"),
    ],
)
def test_every_proved_answer_has_facts(position, last_kind):
    assert tutor.load(position).solve().why[-1].kind == last_kind


def test_a_first_turn_of_ones_own_is_told_the_defence_that_refutes_it():
    game = tutor.load(FORK)
    trial = game.copy()
    moves = []
    for pawn in ("doctor", "seer"):
        moves.append(next(move for move in trial.legal_moves() if move.startswith(pawn)))
        trial.play(moves[-1])
    answer = game.solve(first_turn=moves)
    assert (answer.status, answer.why[-1].kind, answer.why[-1].moves) == ("none", "refutation", answer.defence)


@pytest.mark.parametrize(("lang", "condition"), [("en", "unless they have to walk"), ("fr", "obligé de faire sortir")])
def test_a_defender_who_can_only_walk_ones_own_pawn_out_is_named_in_the_sentence(lang, condition):
    placement = Placement(Board(("D....#S.",)), (4, 7, *[OUT] * (len(PAWNS) - 2)), frozenset(), 0, False)
    public = PublicState(Rules(), placement, (1, 1), (1, 0), Phase.MOVE, roll=(3, 6), dice=(3, 6))
    view, translator = View(public, 1, frozenset({0}), ("joker",)), translator_for(lang)
    for roll, applies, kind in [((5, 6), True, "walk-out"), ((2, 3), False, "no-defence")]:
        question = TrapQuestion(frozenset({1}), True, roll, (1, 2))
        solved = TrapAnswer(view, solve(view, question, Budget()), False, question)
        reasons = reasons_for(view, question, solved.solution, Budget())
        check_reasons(view, question, solved.solution, reasons)
        assert kind in [fact.kind for fact in why.facts(solved, reasons, translator)]
        for text in (answers.text(solved, translator), explanations.explain(solved, translator).text):
            assert (condition in text.partition(".")[0]) == applies


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_screen_shows_the_facts_and_draws_the_first_threat(lang):
    game, translator = tutor.load(FORK, lang=lang, players=["human", "easy"]), translator_for(lang)
    screen, facts = Screen(game), game.solve().why
    screen.press(translator("button-solve"), translator("button-why"))
    assert facts[-1].text in screen.answer
    assert (facts[0].kind, screen.controller.slide.caption) == ("threat", facts[0].text)
    assert screen.answer.index("1 / 6") < screen.answer.index(facts[0].text)
    screen.press(translator("button-next"))
    assert screen.controller.slide.caption == facts[1].text
