"""Every claim about the result, refusal and answer is checked with the referee alone, over random games."""

import math
import re
from functools import cache, reduce
from pathlib import Path

import pytest

import tutor
from solvers.core.budget import Budget
from solvers.core.errors import IllegalMove
from solvers.mammoth.evaluate import prospect_facts as facts
from solvers.mammoth.evaluate.evaluator import EVALUATOR
from solvers.mammoth.evaluate.risk import escape_chance
from solvers.mammoth.rules import referee
from solvers.mammoth.rules.game import GAME
from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.state import ROOMS, Phase
from solvers.mammoth.solve.solver import solve
from tests.games.mammoth.checks import chance_by_next_turn, chance_to_win_in_a_turn, reachable
from tests.games.mammoth.plain_facts import escape_risk, held, random_games
from tests.games.mammoth.samples import OWN_CARDS, cost_of, random_position, read, view_of
from tests.support.mammoth_breadth import breadth_first
from tutor.core.translation import LANGUAGES, translator_for
from tutor.games.mammoth.coach.sentences import about_prospect
from tutor.games.mammoth.solver import AnswerFacts, MammothSolver, SolvedPosition
from tutor.games.mammoth.spec import SPEC

TRANSLATORS = [translator_for(lang) for lang in LANGUAGES]


PROSPECT_CHECKS = {
    facts.CertainWin: lambda f, view, after: after.won and after.turn == view.turn,
    facts.NoWinInLastTurn: lambda f, view, after: (
        view.turn == view.rules.turn_limit and not any(state.won for state in reachable(view))
    ),
    facts.CertainWinNextTurn: lambda f, view, after: chance_to_win_in_a_turn(after) == 1,
    facts.NoWinInTime: lambda f, view, after: view.turn + 1 == view.rules.turn_limit and chance_by_next_turn(view) == 0,
    facts.NextTurnChance: lambda f, view, after: f.chance == float(chance_to_win_in_a_turn(after)),
    facts.NextTurnChanceUnknown: lambda f, view, after: not view.rules.has_simple_cards,
    # test_hints.py compares the simulated games with the referee's, and the chance with an exact one.
    facts.EstimatedChance: lambda f, view, after: (
        not after.over and 0 < f.chance < 1 and f.error > 0 and 1 <= f.turns <= view.rules.turn_limit - view.turn + 1
    ),
}


@pytest.mark.full
def test_every_kind_of_claim_about_the_result_is_true_and_is_met():
    last_door, one = {"closed": [2, 3, 4], "lab": []}, [1, 0, 0, 0, 0, 0]
    rare = (
        view_of(**last_door, mammoths=one, draw=["net", "dart"]),
        view_of(**last_door, mammoths=one, draw=["net", "dart"], turn=17),
        view_of(**last_door, draw=["dart"]),
        view_of(**last_door, draw=["badge"], turn=17),
        view_of(**last_door, mammoths=one, draw=["coffee", "dart"], rules={"cards": OWN_CARDS}),
    )
    met = set()
    for view in [*(view for view, _ in random_games(range(62))), *rare]:
        analysis = EVALUATOR.analysis(view)
        soon = facts.next_turn_fact(view, analysis) if view in rare else None  # slow to check
        for fact in filter(None, (facts.chance_fact(view, analysis), soon)):
            assert PROSPECT_CHECKS[type(fact)](fact, view, reduce(GAME.apply, analysis.best.moves, view)), (fact, view)
            assert all(about_prospect(view, fact, translator) for translator in TRANSLATORS)
            met.add(type(fact))
    assert met == set(PROSPECT_CHECKS) == set(facts.Prospect.__subclasses__())


def steps_between(state, start, end):
    reached, steps = {start}, 0
    while end not in reached and steps < 9:
        reached, steps = reached | {r for pair in state.rules.touching if reached & set(pair) for r in pair}, steps + 1
    return steps


def hit_rooms(state, move):
    is_spray = state.rules.card[move.verb].effect == "spray"
    return [room for room in ROOMS if steps_between(state, move.room or state.room, room) <= is_spray]


REFUSAL_CHECKS = {
    "illegal-mammoth-walk-badge": lambda s, move, room: room == s.room and room not in s.badges,
    "illegal-mammoth-walk-neighbour": lambda s, move, here, room, same: (
        (here, room, same) == (s.room, move.room, move.room == s.room) and steps_between(s, here, room) != 1
    ),
    "illegal-mammoth-one-badge": lambda s, move, room: room == s.room and room in s.badges,
    "illegal-mammoth-in-hand": lambda s, move, card: card == move.verb and card not in s.hand,
    "illegal-mammoth-research": lambda s, move, card: card == move.card and card not in s.lab,
    "illegal-mammoth-draw": lambda s, move, card: card == move.card and card not in s.draw,
    "illegal-mammoth-card-range": lambda s, move, card, steps, here, room: (
        (card, steps, here, room) == (move.verb, s.rules.card[card].power, s.room, move.room)
        and not 0 < steps_between(s, here, room) <= steps
    ),
    "mammoth-no-mammoth": lambda s, move, room, rooms: (
        room == (move.room or s.room) and [held(s, each) for each in hit_rooms(s, move)] == [0] * rooms
    ),
    "mammoth-no-danger": lambda s, move, room: room == s.room and not s.dangers[room - 1],
    "chance-first": lambda s, move: referee.outcomes(s),
    "chance-not-now": lambda s, move: referee.legal_moves(s),
    "game-over": lambda s, move: not referee.outcomes(s) and not referee.legal_moves(s),
}


# test_own_cards.py meets these.
OWN_CARD_REFUSALS = (
    "mammoth-nothing-to-draw",
    "mammoth-no-change",
    "mammoth-which-card",
    "mammoth-play-it-first",
    "illegal-mammoth-text-card",
)


def every_move(rules):
    yield from (Move("end"), Move("roll", 1), *(Move("walk", room) for room in ROOMS))
    for card in rules.cards:
        yield Move("draw", card=card.id)
        if card.effect == "research":
            yield from (Move(card.id, card=other.id) for other in rules.cards)
        else:
            yield from (Move(card.id, room) for room in (ROOMS if card.effect in ("snipe", "run") else [0]))


def test_every_kind_of_refusal_is_true_and_is_met():
    source = Path(referee.__file__).read_text(encoding="utf-8")
    raised = re.findall(r'raise IllegalMove\([^",]*(?:"mammoth\.([\w-]+)")?(?:, "([\w-]+)")?', source)
    codes = {code or f"illegal-mammoth-{rule}" for rule, code in raised}
    assert {*REFUSAL_CHECKS, *OWN_CARD_REFUSALS} == codes
    met = set()
    for view, _ in random_games(range(30)):
        ended = referee.apply(view, Move("end"))
        drawing = ended._replace(phase=Phase.DRAW) if ended.draw else ended
        for state in view, ended, drawing:
            for move in every_move(view.rules):
                try:
                    referee.apply(state, move)
                except IllegalMove as refusal:
                    assert REFUSAL_CHECKS[refusal.code](state, move, **refusal.facts), (refusal, state, move)
                    if refusal.code not in met:
                        assert all(SPEC.wording.refusal(refusal, state, translator) for translator in TRANSLATORS)
                    met.add(refusal.code)
    assert met == set(REFUSAL_CHECKS)


@cache
def first_possible_win(start, fixed_chance):
    """The first turn in which some line wins, or meets dice that are not known and so might."""
    answer = breadth_first(start, fixed_chance)
    turns = [turn for turn in (answer.first_unknown, answer.cost and answer.cost[0]) if turn]
    return start.turn - 1 + min(turns, default=math.inf)


def replayed(solved):
    return cost_of(solved.start, solved.fixed_chance, solved.solution.plan)


ANSWER_CHECKS = {
    "turns": lambda value, solved: not solved.solution.plan or value == replayed(solved)[0],
    "last": lambda value, solved: not solved.solution.plan or value == solved.moves[-1].after.turn,
    "escaped": lambda value, solved: not solved.solution.plan or value == replayed(solved)[1],
    "moves": lambda value, solved: not solved.solution.plan or value == replayed(solved)[2],
    "earliest": lambda value, solved: value <= first_possible_win(solved.start, solved.fixed_chance),
    "lost": lambda value, solved: value == (GAME.actor(solved.start) is None and not GAME.winner(solved.start)),
}


@pytest.mark.full
def test_every_figure_of_an_answer_is_true_and_every_status_is_met():
    assert set(ANSWER_CHECKS) == set(AnswerFacts._fields)
    met = set()
    for seed in range(24):
        start, fixed_chance = read(random_position(seed))
        solutions = [solve(start, fixed_chance, Budget(0))]
        solutions.append(solve(start, fixed_chance, Budget(), solutions.append))  # a report is a search cut short
        for solution in solutions:
            solved = SolvedPosition(start, fixed_chance, solution)
            figures = solved.facts
            assert all(ANSWER_CHECKS[name](value, solved) for name, value in figures._asdict().items()), seed
            assert solution.status != "optimal" or figures.earliest == figures.last
            assert solution.status != "impossible" or figures.earliest > start.rules.turn_limit
            for translator, condition in zip(TRANSLATORS, ("these dice", "ces dés"), strict=True):
                first_sentence = MammothSolver().answer(solved, translator).text.split(".")[0]
                assert condition in first_sentence or solution.status == "unknown" or start.over
            met |= {solution.status, solution.stopped}
    assert met == {"optimal", "feasible", "impossible", "unknown", "time", "dice", None}


@pytest.mark.parametrize(("lang", "next_turn"), [("en", "next"), ("fr", "prochain|suivant")])
@pytest.mark.parametrize("closed", [[], [4, 5, 6]])
def test_on_the_last_turn_no_hint_speaks_of_the_next(lang, next_turn, closed):
    position = {"game": "mammoth", "turn": 18, "room": 1, "mammoths": [1] * 6, "hand": ["gas"], "closed": closed}
    game = tutor.load(position | {"rules": {"doors": 4}}, lang=lang)
    for level in 1, 2, 3:
        text = game.hint(level).text
        assert text and not re.search(f"{next_turn}|5 (of|portes)", text)


def test_a_lost_game_is_called_lost():
    assert tutor.load({"game": "mammoth", "room": 1, "escaped": 9}).solve().text == "The game is already lost."


def test_a_risk_allows_for_the_game_ending_first():
    view = view_of(mammoths=[3] * 6, dangers=[2] * 6, escaped=8)
    assert escape_chance(view, 1) == pytest.approx(1 / 6) == escape_risk(view, 1)
