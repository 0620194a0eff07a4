"""Every fact in a hint, a refusal or an answer is recomputed with the referee alone, over random games."""

import math
import re
from collections import Counter
from functools import cache, reduce
from pathlib import Path
from random import Random

import pytest

import tutor
from solvers.core.analysis import Outlook
from solvers.core.budget import Budget
from solvers.core.errors import IllegalMove
from solvers.mammoth.evaluate import hint_facts as facts
from solvers.mammoth.evaluate.hint import AdvisedTurn, advise
from solvers.mammoth.rules import referee
from solvers.mammoth.rules.game import GAME
from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.state import ROOMS, Phase
from solvers.mammoth.solve.solver import solve
from tests.games.mammoth.checks import chance_by_next_turn, chance_to_win_in_a_turn, reachable
from tests.games.mammoth.samples import OWN_CARDS, cost_of, deal, random_position, random_view, read, view_of
from tests.support.mammoth_breadth import breadth_first
from tutor.core.translation import LANGUAGES, translator_for
from tutor.games.mammoth.hints import sentence
from tutor.games.mammoth.solver import AnswerFacts, MammothSolver, SolvedPosition
from tutor.games.mammoth.spec import SPEC

TRANSLATORS = [translator_for(lang) for lang in LANGUAGES]


def held(state, room):
    return state.mammoths[room - 1]


def deck(state):
    """How many cards remove mammoths, and how many there are."""
    cards = state.hand + state.draw + state.discard
    return sum(state.rules.card[card].effect in ("catch", "snipe", "spray") for card in cards), len(cards)


@cache
def next_turns_chances(state):
    """For each room, the chances of an overflow and of an escape, from every roll that can follow."""
    state = referee.apply(state, Move("end")) if state.phase is Phase.ACT else state
    assert not state.over, "a sentence speaks of a next turn, and there is none"
    chances, waiting = Counter(), {(state._replace(hand=(), draw=(), discard=()), frozenset()): 1.0}
    while waiting:
        following = Counter()
        for (now, seen), chance in waiting.items():
            for room in ROOMS:
                after = referee.apply(now, Move("roll", room))._replace(rolls=())
                escapes = after.escaped > now.escaped
                events = {("escape", room)} if escapes else set()
                events |= {("overflow", room)} if escapes or after.dangers != now.dangers else set()
                chances.update(dict.fromkeys(events - seen, chance / 6))
                if after.phase is Phase.ARRIVE and not after.over:
                    following[after, seen | events] += chance / 6
        waiting = following
    return chances


def risk(state, room, event="overflow"):
    return pytest.approx(next_turns_chances(state)[event, room])


def thinned(view, after):
    return {room for room in ROOMS if held(after, room) < held(view, room)}


IDEAS = {
    "win": lambda view, after: after.won,
    "close": lambda view, after: after.doors_closed > view.doors_closed and not after.lost,
    "relieve": lambda view, after: any(referee.arrival(view, r) in ("danger", "escapes") for r in thinned(view, after)),
    "thin": lambda view, after: thinned(view, after) & view.rules.exits - after.closed and not after.over,
    "shrink": lambda view, after: thinned(view, after) - (view.rules.exits - view.closed) and not after.over,
    "draw": lambda view, after: after.draws_left > 0,
    "quiet": lambda view, after: not thinned(view, after) and not after.over,
}
HINT_CHECKS = {
    facts.Idea: lambda f, view, after: IDEAS[f.purpose](view, after),
    facts.WinningRoom: lambda f, view, after: after.won and f.mammoths == held(view, f.room) > held(after, f.room),
    facts.RoomToWatch: lambda f, view, after: (
        not after.over and (f.mammoths, f.risk) == (held(view, f.room), risk(view, f.room))
    ),
    facts.OwnRoom: lambda f, view, after: (
        (f.room, f.mammoths, f.risk) == (view.room, held(view, view.room), risk(view, view.room))
    ),
    facts.DeckCount: lambda f, view, after: (f.removers, f.cards) == deck(view),
    facts.PileCount: lambda f, view, after: (
        (f.removers, f.cards) == deck(view._replace(hand=(), draw=after.draw, discard=()))
    ),
    facts.RoomEmptied: lambda f, view, after: (
        f.room in after.closed - view.closed and (f.before, 0) == (held(view, f.room), held(after, f.room))
    ),
    facts.DoorCount: lambda f, view, after: (
        (f.closed, f.doors, f.closed >= f.doors) == (len(after.closed & view.rules.exits), view.rules.doors, after.won)
    ),
    facts.RoomThinned: lambda f, view, after: (
        (f.before, f.after, f.risk, f.risk_after)
        == (held(view, f.room), held(after, f.room), risk(view, f.room), risk(after, f.room))
    ),
    facts.AirlockCleared: lambda f, view, after: (
        (f.before, f.after) == (view.dangers[f.room - 1], after.dangers[f.room - 1])
        and (f.risk, f.risk_after) == (risk(view, f.room, "escape"), risk(after, f.room, "escape"))
    ),
    facts.CardTaken: lambda f, view, after: (
        len(after.lab) < len(view.lab) and (f.before, f.after, f.cards) == (deck(view)[0], *deck(after))
    ),
    facts.RoomChanged: lambda f, view, after: (
        not after.over
        and (f.room, f.mammoths, f.here, f.before) == (after.room, held(after, f.room), view.room, held(after, f.here))
    ),
    facts.BadgeLaid: lambda f, view, after: (
        (near := walks(after._replace(phase=Phase.ACT, room=f.room)))
        and f.mammoths == sum(held(after, room) for room in near)
    ),
    facts.GreatestRisk: lambda f, view, after: (
        after == referee.apply(view, Move("end"))
        and f.risk == risk(view, f.room) == max(next_turns_chances(view)["overflow", room] for room in ROOMS)
    ),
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


def walks(state):
    return [move.room for move in referee.legal_moves(state) if move.verb == "walk"]


def random_games(seeds):
    """The decisions of short games. Many are on the last turn, near the last escape, or have an empty deck.

    From 50 on, a seed is a standard deal.
    """
    for seed in seeds:
        rng = Random(seed)
        state = random_view(seed) if seed % 2 else read(random_position(seed))[0]
        state = deal(seed)[0] if seed >= 50 else state
        for _ in range(3):
            if not state.over:
                yield GAME.view(state, 1), rng
                state = referee.apply(state, rng.choice(referee.legal_moves(state)))
            while steps := referee.outcomes(state):
                state = referee.apply(state, rng.choice(steps)[0])


def random_turn(view, rng):
    moves, state = [], view
    while state.phase is Phase.ACT and not state.over:
        moves.append(rng.choice(GAME.legal_moves(state)))
        state = GAME.apply(state, moves[-1])
    return AdvisedTurn(tuple(moves), Outlook(0.5), state.won)


@pytest.mark.full
def test_every_kind_of_fact_in_a_hint_is_true_and_is_met():
    assert set(HINT_CHECKS) == set(facts.HintFact.__subclasses__())
    met = set()
    for view, rng in random_games(range(62)):
        advised = advise(view).best
        # The reasons must hold for any line, since a better network may come to advise it.
        for line in advised, random_turn(view, rng):
            after = reduce(GAME.apply, line.moves, view)
            found = [fact for level in (1, 2, 3) for fact in facts.point_facts(view, line, level)]
            for fact in [*found, facts.chance_fact(view, line)] if line is advised else found:
                assert HINT_CHECKS[type(fact)](fact, view, after), (fact, view, line)
                assert all(sentence(fact, translator) for translator in TRANSLATORS)
                met |= {type(fact), getattr(fact, "purpose", type(fact))}
    for piles in {"draw": ["dart", "badge", "net"]}, {"discard": ["dart", "badge", "map"], "played": ["map"]}:
        view = view_of(rules={"cards": OWN_CARDS}, hand=["coffee"], **piles)
        line = advise(view).best
        for fact in (fact for level in (1, 2, 3) for fact in facts.point_facts(view, line, level)):
            assert HINT_CHECKS[type(fact)](fact, view, reduce(GAME.apply, line.moves, view))
            met |= {type(fact), getattr(fact, "purpose", type(fact))}
    last_door = {"closed": [2, 3, 4], "lab": []}
    for view in (
        view_of(**last_door, mammoths=[1, 0, 0, 0, 0, 0], draw=["net", "dart"]),
        view_of(**last_door, mammoths=[1, 0, 0, 0, 0, 0], draw=["net", "dart"], turn=17),
        view_of(**last_door, draw=["dart"]),
        view_of(**last_door, draw=["badge"], turn=17),
        view_of(**last_door, mammoths=[1, 0, 0, 0, 0, 0], draw=["coffee", "dart"], rules={"cards": OWN_CARDS}),
    ):
        line = advise(view).best
        for fact in filter(None, (facts.chance_fact(view, line), facts.next_turn_fact(view, line))):
            assert HINT_CHECKS[type(fact)](fact, view, reduce(GAME.apply, line.moves, view))
            assert all(sentence(fact, translator) for translator in TRANSLATORS)
            met.add(type(fact))
    assert met == {*HINT_CHECKS, *IDEAS}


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
    view = view_of(mammoths=[3] * 6, dangers=[0, 2, 2, 2, 2, 2], escaped=8)
    assert facts.overflow_chance(view, 1) == pytest.approx(1 / 6) == next_turns_chances(view)["overflow", 1]
