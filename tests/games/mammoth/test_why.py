"""The facts behind a plan, each checked by a search of every line with the fact negated, and a first turn's cost."""

import json
import pickle
from random import Random

import pytest

import tutor
from solvers.core.budget import Budget
from solvers.mammoth.rules import referee
from solvers.mammoth.solve import why
from solvers.mammoth.solve.cpsat import model
from solvers.mammoth.solve.own_turn import after_own_turn, play_own_turn
from solvers.mammoth.solve.plan_moves import PlanContents, action_of, contents_of
from solvers.mammoth.solve.solver import solve
from tests.games.mammoth.new_effects import add_effect
from tests.games.mammoth.samples import cost_of, quick_then_full, random_position, read
from tests.support.mammoth_breadth import breadth_first
from tests.support.screen import Screen
from tutor.cli import main
from tutor.core.translation import translator_for

LEGAL_MOVES = referee.legal_moves
RESEARCH_FIRST = {
    "game": "mammoth",
    "room": 1,
    "mammoths": [2, 0, 0, 0, 0, 0],
    "hand": ["research"],
    "lab": ["net", "flush"],
    "dice": [[2, 3, 4]],
    "rules": {"doors": 1, "turn_limit": 2},
}


def search_without(monkeypatch, state, fixed_chance, is_forbidden):
    with monkeypatch.context() as patch:
        patch.setattr(referee, "legal_moves", lambda now: [m for m in LEGAL_MOVES(now) if not is_forbidden(now, m)])
        return breadth_first(state, fixed_chance).cost


def states_reached(monkeypatch, state, fixed_chance):
    reached = []
    with monkeypatch.context() as patch:
        patch.setattr(referee, "legal_moves", lambda now: reached.append(now) or LEGAL_MOVES(now))
        return breadth_first(state, fixed_chance).cost, reached


def check_shared(monkeypatch, state, fixed_chance, plan, shared):
    """A move or a door of the plan is called shared exactly when the best plan without it is worse."""
    best, contents = cost_of(state, fixed_chance, plan), contents_of(state, fixed_chance, plan)
    for planned in contents.moves:

        def is_it(now, move, planned=planned):
            return move.verb != "end" and (now.turn - state.turn, action_of(now.rules, move, now.room)) == planned

        assert (search_without(monkeypatch, state, fixed_chance, is_it) != best) == (planned in shared.moves)
    for door in contents.doors:

        def closes_it(now, move, door=door):
            return door in referee.apply(now, move).closed

        assert (search_without(monkeypatch, state, fixed_chance, closes_it) != best) == (door in shared.doors)


def check_facts(monkeypatch, document):
    state, fixed_chance = read(document)
    solution = solve(state, fixed_chance, Budget())
    best, reached = states_reached(monkeypatch, state, fixed_chance)
    facts = list(why.proved_facts(state, fixed_chance, solution, Budget()))
    for fact in facts:
        if isinstance(fact, PlanContents):
            check_shared(monkeypatch, state, fixed_chance, solution.plan, fact)
            continue
        if isinstance(fact, why.FewestEscapes):
            assert best[:2] == fact
            continue
        assert best is None or best[0] > fact.turns
        then = [now for now in reached if now.turn == state.turn + fact.turns - 1]
        if isinstance(fact, why.BlockingDoors):
            assert max(len(now.closed & fact.doors) for now in then) == fact.most
            assert fact.most + len(state.rules.exits - fact.doors) == state.rules.doors - 1
        elif isinstance(fact, why.TooManyEscapes):
            assert not then
        elif isinstance(fact, why.TooFewRemovals):
            assert all(sum(state.mammoths) - sum(now.mammoths) <= fact.most < fact.needed for now in then)
    return facts


@pytest.mark.parametrize("seed", quick_then_full(range(36), 1))
def test_no_line_contradicts_a_fact(seed, monkeypatch):
    check_facts(monkeypatch, random_position(seed))


@pytest.mark.parametrize("seed", quick_then_full(range(10), 1))
def test_no_line_contradicts_a_fact_when_the_route_has_an_order(seed, monkeypatch):
    add_effect(monkeypatch, "tag")
    check_facts(monkeypatch, random_position(seed, ["tag", "catch", "run", "badge"]))


@pytest.mark.parametrize("links", [10_000, 0], ids=["deck graph", "card by card"])
@pytest.mark.parametrize(("mammoths", "lab", "is_shared"), [(2, ["net", "flush"], True), (1, ["net", "drone"], False)])
def test_research_is_shared_only_if_no_other_card_would_do(links, mammoths, lab, is_shared, monkeypatch):
    monkeypatch.setattr(model, "_MOST_LINKS", links)
    *_, shared = check_facts(monkeypatch, RESEARCH_FIRST | {"mammoths": [mammoths, 0, 0, 0, 0, 0], "lab": lab})
    assert any(move.action.card for move in shared.moves) == is_shared


@pytest.mark.parametrize("seed", quick_then_full(range(30), 3))
def test_the_best_plan_after_a_first_turn_is_that_of_a_search_of_every_line(seed):
    (state, fixed_chance), rng = read(random_position(seed)), Random(seed)
    moves = list(dict.fromkeys([str(rng.choice(LEGAL_MOVES(state))), "end"]))[: rng.choice([1, 2])]
    own = play_own_turn(state, fixed_chance, moves[:1])
    own = play_own_turn(state, fixed_chance, moves) if own.after and not own.after.over else own
    if own.after is None:
        assert tutor.load({"game": "mammoth"} | random_position(seed)).solve(first_turn=moves).stopped == "dice"
        return
    found = after_own_turn(own, solve(own.after, fixed_chance, Budget()))
    rest = None if own.after.over else breadth_first(own.after, fixed_chance).cost
    assert bool(found.plan) == bool(rest or own.after.won)
    if found.plan:
        assert cost_of(state, fixed_chance, found.plan) == (found.turns, found.escaped, found.moves)
    if rest:
        ends = own.moves.count("end")
        assert (found.turns - ends, found.escaped, found.moves - len(own.moves) + ends) == rest


def test_the_facts_are_worded_and_only_searched_for_when_read(monkeypatch):
    with monkeypatch.context() as patch:
        patch.delattr(why, "WhyModel")
        answer = tutor.load(RESEARCH_FIRST).solve()
    assert [(fact.kind, fact.text) for fact in pickle.loads(pickle.dumps(answer)).why] == [
        (
            "bound",
            "Turn 1 is too soon to win with these dice and cards: closing the last door means removing at least one "
            "mammoth, and the cards that you can play by then remove none.",
        ),
        ("shared-doors", "Every best plan closes door 1."),
        ("shared-moves", "On turn 1, every best plan takes Net from the lab."),
        ("shared-moves", "On turn 2, every best plan plays Net in room 1."),
    ]


@pytest.mark.parametrize(
    ("moves", "status", "cost", "words"),
    [
        (["research net"], "optimal", {"turns": 0, "escaped": 0, "moves": 0}, "costs nothing"),
        (["research flush", "end"], "impossible", None, "loses the game, which could have been won on turn 2"),
    ],
)
def test_a_first_turn_is_told_its_cost(moves, status, cost, words):
    game = tutor.load(RESEARCH_FIRST)
    answer = game.solve(first_turn=moves)
    assert (answer.status, answer.cost, answer.why[0].kind) == (status, cost, "first-turn")
    assert words in answer.text and game.history() == []


def test_a_wasted_turn_costs_the_same_before_and_after_it_is_played():
    game = tutor.play("mammoth", seed=6)
    best, asked = game.solve(), game.solve(first_turn=["fin"])
    game.play("end")
    after = game.solve()
    assert asked.plan[0] == "end" and asked.cost["turns"] == after.turns + 1 - best.turns > 0
    assert (after.why[0].kind, after.why[0].cost) == ("played-turn", asked.cost)


@pytest.mark.parametrize(
    ("moves", "words"), [(["dart"], "do not hold"), (["end", "end"], "one turn only"), (3, "first_turn")]
)
def test_a_bad_first_turn_is_refused(moves, words):
    with pytest.raises(tutor.TutorError, match=words):
        tutor.load(RESEARCH_FIRST).solve(first_turn=moves)


def test_cards_that_cp_sat_cannot_take_get_only_what_the_search_proved():
    cards = {
        "net": {"effect": "catch", "power": 2, "lab": 1, "leaves": True},
        "research": {"effect": "research", "starter": 1},
    }
    rules = RESEARCH_FIRST["rules"] | {"cards": {"version": 2, "cards": cards}}
    answer = tutor.load(RESEARCH_FIRST | {"lab": ["net"], "rules": rules}).solve()
    assert (answer.engine, [(fact.kind, fact.turn) for fact in answer.why]) == ("exhaustive-search", [("search", 1)])


def test_the_command_gives_the_facts_and_takes_a_first_turn(tmp_path, capsys):
    (tmp_path / "lab.json").write_text(json.dumps(RESEARCH_FIRST))
    assert main(["solve", str(tmp_path / "lab.json"), "--why", "--json", "--first-turn", "research net, end"]) == 0
    answer = tutor.load(RESEARCH_FIRST).solve(first_turn=["research net", "end"])
    assert json.loads(capsys.readouterr().out) == vars(answer) | {"why": [vars(fact) for fact in answer.why]}


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_screen_gives_the_facts_beside_the_plan(lang):
    game, translator = tutor.load(RESEARCH_FIRST, lang=lang), translator_for(lang)
    screen = Screen(game)
    screen.press(translator("button-solve"), translator("ask-peek-yes"), translator("button-why"))
    assert screen.plan and game.solve().why[-1].text in screen.answer
