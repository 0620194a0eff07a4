"""Every fact of the trap solver's answers, worked out again from the referee's rules, with searches cut short too."""

import re
from collections import Counter
from random import Random

import pytest

import tutor
from solvers.core.budget import Budget
from solvers.manor.rules import referee
from solvers.manor.rules.state import Phase, Rules
from solvers.manor.solve import replay
from solvers.manor.solve.solver import solve
from tests.games.manor.crowded import small_position
from tests.games.manor.plain_facts import after_moves, beginnings, legal, rolls_with, with_roll
from tests.support import manor_enumeration as plain
from tutor.core.translation import LANGUAGES, Translator, text_files, translator_for
from tutor.games.manor import answers, wording


class CountedBudget(Budget):
    """It is spent once it has been asked so many times."""

    def __init__(self, checks):
        super().__init__()
        self.left = checks

    @property
    def spent(self):
        self.left -= 1
        return self.left < 0


class Recorder(Translator):
    """Keeps the facts of each sentence that it words."""

    def __call__(self, code, /, **facts):
        self.said[code] = facts
        return super().__call__(code, **facts)


class Case:
    def __init__(self, view, question, solution):
        self.view, self.question, self.solution, self.state = view, question, solution, replay.sample_state(view)

    def traps(self, move):
        kind = self.view.public.board.kinds[move.square]
        return move.pawn in self.question.targets and any(kind in referee.traps_of(card) for card in self.view.hand)

    def lines(self, state):
        runs = (moves for moves, _ in beginnings(state) if self.traps(moves[-1]))
        return {tuple((move.pawn, move.square) for move in moves) for moves in runs}

    def played(self, state, line):
        for line_move in line:
            state = replay.pass_at_trap(after_moves(state, (line_move.move,)))
        return state

    def is_whole_turn(self, line):
        state = self.played(self.state, line)
        return state.public.phase is not Phase.MOVE or all(move.verb != "move" for move in legal(state))

    def is_refuted(self):
        solution, state = self.solution, self.played(self.state, self.solution.tried)
        state = self.played(with_roll(state, solution.defender_roll), solution.defence)
        attack = with_roll(state, solution.next_roll)
        return state.public.ending or not self.lines(attack)

    def is_decided(self, status, rolls):
        given = [wording.roll_text(roll) for roll in (self.question.defender_roll, self.question.next_roll)]
        return plain.status(self.view, self.question, Budget()) == status and re.findall(r"\d–\d", rolls) == given


CHECKS = {
    "now": lambda c, f: f["count"] == len(c.lines(c.state)),
    "now-stopped": lambda c, f: 1 <= f["count"] <= len(c.lines(c.state)) and c.solution.stopped,
    "rolls": lambda c, f: f["rolls"] == rolls_with(c.state, c.traps),
    "forced": lambda c, f: c.is_decided("forced", f["rolls"]) and c.is_whole_turn(c.solution.line),
    "none": lambda c, f: c.is_decided("none", f["rolls"]),
    "too-late": lambda c, f: c.view.public.turn + c.view.public.players > c.view.public.rules.turn_limit,
    "players": lambda c, f: c.view.public.players > 2,
    "tried": lambda c, f: c.is_whole_turn(c.solution.tried),
    "refuted": lambda c, f: c.is_refuted(),
    "chance": lambda c, f: f["players"] == c.view.public.players and 0 <= c.solution.chance <= 1,
    "unknown": lambda c, f: c.solution.stopped and f["done"] <= f["total"] and (f["total"] or f["stage"] == "start"),
}


def test_every_sentence_of_an_answer_has_a_check():
    texts = "".join(file.read_text(encoding="utf-8") for file in text_files("en"))
    assert set(CHECKS) == set(re.findall(r"^manor-answer-(\S+) =", texts, re.MULTILINE))


def varied(number, rng):
    view, question = small_position(rng, most_pawns=4, highest=3)
    changes = [
        {},
        {},
        {},
        {"phase": Phase.ROLL, "roll": (), "dice": ()},
        {"rules": Rules(exact_door=view.public.rules.exact_door, turn_limit=1 + number % 3)},
        {"characters": (1, 1, view.public.characters[1] - 1), "cards": (1, 0, 0)}
        if view.public.characters[1] > 1
        else {},
        {},
    ][number % 7]
    budget = CountedBudget(number % 3) if number % 7 == 6 else Budget()
    return view._replace(public=view.public._replace(**changes)), question._replace(two_turns=number % 5 > 0), budget


@pytest.mark.full
def test_the_answers_for_random_positions_are_true():
    rng, met, recorder = Random(0), Counter(), Recorder("en")
    for number in range(200):
        view, question, budget = varied(number, rng)
        case, recorder.said = Case(view, question, solve(view, question, budget)), {}
        solved = answers.TrapAnswer(view, case.solution, False, question)
        answers.text(solved, recorder)
        assert all(answers.text(solved, translator_for(lang)) for lang in LANGUAGES)
        for code, facts in recorder.said.items():
            if (kind := code.removeprefix("manor-answer-")) != code:
                met[kind] += 1
                assert met[kind] > 15 or CHECKS[kind](case, facts), (number, code, facts)
        if "manor-answer-forced" in recorder.said:
            first_sentence = answers.text(solved, recorder).partition(". ")[0]
            assert recorder.said["manor-answer-forced"]["rolls"] in first_sentence
    assert set(met) == set(CHECKS)


def test_a_stopped_search_does_not_count_the_lines():
    position = {"game": "manor", "pawns": {"cat": "f9", "maid": "d3"}, "mine": ["cat"], "hand": ["joker"]}
    game = tutor.load(position | {"roll": [1, 6]})
    assert len(game.solve().lines) > len(game.solve(0).lines) == 1
    assert "there may be more lines than the 1 found" in game.solve(0).text
