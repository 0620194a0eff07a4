"""The table of effects: it agrees with the referee, a new row needs no other code, and what is unknown raises."""

from dataclasses import replace
from random import Random

import pytest

import tutor
from solvers.core.budget import Budget
from solvers.core.tuples import without
from solvers.mammoth.evaluate.bots import BOTS
from solvers.mammoth.evaluate.evaluator import EVALUATOR
from solvers.mammoth.evaluate.fast_rules.tables import tables_for
from solvers.mammoth.evaluate.network.features import card_features
from solvers.mammoth.evaluate.network.value_model import value_model_for
from solvers.mammoth.puzzles.puzzle import build_puzzle
from solvers.mammoth.puzzles.search import PositionLimit, WinSearch
from solvers.mammoth.rules import plays, referee
from solvers.mammoth.rules.effects import (
    EFFECTS,
    Aim,
    CardEffect,
    EffectPart,
    FetchCard,
    LayBadge,
    MovePlayer,
    RemoveDangers,
    RemoveMammoths,
    UnsupportedEffect,
    effect_named,
)
from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.state import ROOMS, Card
from solvers.mammoth.solve import beam
from solvers.mammoth.solve.cpsat import model
from solvers.mammoth.solve.cpsat.teaching_model import TeachingModel
from solvers.mammoth.solve.exhaustive.search import exhaustive_search
from solvers.mammoth.solve.solver import solve
from tests.games.mammoth.checks import check_fast_turn, check_solver, check_teaching_model
from tests.games.mammoth.new_effects import NEW_EFFECTS, add_effect
from tests.games.mammoth.samples import SIMPLE_EFFECTS, cost_of, deal, quick_then_full, random_position, read
from tests.support.coaching import hint_of
from tests.support.mammoth_breadth import breadth_first
from tests.support.screen import Screen
from tutor.core.actions import Play
from tutor.core.translation import LANGUAGES, translator_for
from tutor.games.mammoth import art, renderer

PARTS = (RemoveMammoths, RemoveDangers, LayBadge, MovePlayer, FetchCard)
TWO_TURNS = {"room": 1, "turn": 17, "mammoths": [1, 1, 1, 1, 0, 0], "dice": [[5, 1, 2]], "draw": ["dart"] * 3}


class DrawCard(EffectPart):
    """A part that nothing has been taught."""


@pytest.fixture(params=NEW_EFFECTS)
def new_effect(request, monkeypatch):
    add_effect(monkeypatch, request.param)
    return request.param


def position_with(effect, seed):
    """A random position in which about two cards in five have the effect."""
    effects = [effect, effect, "catch", *Random(seed).sample(SIMPLE_EFFECTS, 2)]
    return random_position(f"{effect} {seed}", effects)


def results_by_table(state):
    """The state after each legal play of a card, worked out from the table alone."""
    results = {}
    for card in set(state.hand):
        played = state._replace(hand=without(state.hand, card), discard=(*state.discard, card))
        if FetchCard in state.rules.card[card].definition.kinds:
            for wanted in state.lab:
                fetched = played._replace(lab=without(state.lab, wanted), discard=(*played.discard, wanted))
                results[Move(card, card=wanted)] = fetched
        for play in plays.card_plays(state.rules, "the test", PARTS)[card].values():
            mammoths = tuple(max(0, state.mammoths[room - 1] - play.mammoths.get(room, 0)) for room in ROOMS)
            after = played._replace(
                room=play.target if play.moves_player else state.room,
                mammoths=mammoths,
                dangers=tuple(max(0, state.dangers[room - 1] - play.dangers.get(room, 0)) for room in ROOMS),
                badges=state.badges | {play.target} if play.lays_badge else state.badges,
                closed=state.closed | {room for room in ROOMS if state.mammoths[room - 1] and not mammoths[room - 1]},
            )
            if state.room in play.origins and after != played:
                results[play.move] = after
    return results


def check_table(effect):
    played = 0
    for seed in range(60):
        state, _ = read(position_with(effect, seed))
        moves = [move for move in referee.legal_moves(state) if move.verb in state.hand]
        assert {move: referee.apply(state, move) for move in moves} == results_by_table(state)
        played += any(state.rules.card[move.verb].effect == effect for move in moves)
    assert played >= 10


@pytest.mark.parametrize("effect", SIMPLE_EFFECTS)
def test_the_table_agrees_with_the_referee(effect):
    check_table(effect)


@pytest.mark.parametrize("effect", EFFECTS)
def test_an_effect_has_its_icon_its_colours_and_its_texts(effect):
    assert art.icon(effect, 1)
    assert f"g.mm-{effect} " in renderer.STYLE
    for translator in map(translator_for, LANGUAGES):
        assert translator(f"mammoth-effect-{effect}", power=1)
        assert translator.has(f"mammoth-prompt-{effect}") == (EFFECTS[effect].aim is not Aim.OWN_ROOM)


def test_a_new_row_agrees_with_its_referee(new_effect):
    check_table(new_effect)


@pytest.mark.parametrize("seed", quick_then_full(range(7), 2))
def test_the_solvers_follow_a_new_effect(new_effect, seed):
    document = position_with(new_effect, seed)
    # The plain search that they are compared with is too slow for many cards that can each reach any room.
    document |= {"hand": document["hand"][:3], "turn": max(document["turn"], document["rules"]["turn_limit"] - 1)}
    state, fixed_chance = read(document)
    check_solver(state, fixed_chance)
    check_teaching_model(state, fixed_chance)
    check_fast_turn(state)


@pytest.mark.parametrize("seed", quick_then_full(range(15), 3))
def test_the_beam_and_the_puzzle_search_follow_a_new_effect(new_effect, seed):
    document = position_with(new_effect, seed)
    state, fixed_chance = read(document | {"hand": document["hand"][:4], "turn": document["rules"]["turn_limit"]})
    best = breadth_first(state, fixed_chance).cost
    win = beam.search(state, fixed_chance, Budget(), width=2).win
    assert (win and cost_of(state, fixed_chance, win.plan)) == best
    puzzle = build_puzzle(state, fixed_chance, 1, no_escapes=False)
    assert WinSearch(puzzle, PositionLimit()).can_succeed(puzzle.state) == bool(best)


def test_a_new_effect_is_drawn_hinted_and_played_on_the_board(new_effect):
    cards = {"new": {"effect": new_effect, "starter": 3}, "dart": {"effect": "catch", "starter": 3}}
    table = {"game": "mammoth", "rules": {"cards": {"cards": cards}}, "hand": ["new"], "dangers": [1, 0, 0, 0, 0, 0]}
    game = tutor.load(TWO_TURNS | table)
    screen = Screen(game)
    assert f"mammoth-effect-{new_effect}" in repr(game)
    view, legal = screen.controller.session.view, game.legal_moves()
    assert {game.hint().move, *(bot(view, legal, Random(0)) for bot in BOTS.values())} <= set(legal)
    screen.click("card:new:1")
    if EFFECTS[new_effect].aims_at_room:
        offered = {key: screen.targets[key].action for key in screen.legal_keys if key.startswith("room:")}
        assert set(offered.values()) == {Play(move) for move in legal if move.startswith("new")}
        screen.click(min(offered))
    assert game.position()["discard"] == ["new"]


def test_unused_new_effects_leave_the_default_deck_alone(monkeypatch):
    def answers():
        for cached in (plays._all_plays, tables_for, value_model_for):
            cached.cache_clear()
        game = tutor.play("mammoth", seed=3, doors=2)
        return game.hint(), game.solve(), game._repr_svg_(), sorted(game.model(2).variables)

    before = answers()
    add_effect(monkeypatch, "raid")
    monkeypatch.setitem(EFFECTS, "study", CardEffect(Aim.OWN_ROOM, DrawCard()))
    monkeypatch.setitem(EFFECTS, "faulty", CardEffect(Aim.OWN_ROOM))
    assert answers() == before


READERS = {
    "referee": lambda state, _: referee.legal_moves(state),
    "solver": lambda state, chance: solve(state, chance, Budget()),
    "beam": lambda state, chance: beam.search(state, chance, Budget(), 2),
    "deck graph": model.deck_graph,
    # These two are given another game's deck graph, which would otherwise refuse first.
    "exhaustive": lambda state, chance: exhaustive_search(state, chance, model.deck_graph(*deal(1)), Budget()),
    "cp-sat": lambda state, chance: model.HorizonModel(state, chance, Budget(), model.deck_graph(*deal(1))).grow(),
    "teaching model": lambda state, chance: TeachingModel(state, chance, 1),
    "puzzle": lambda state, chance: WinSearch(build_puzzle(state, chance, 1, no_escapes=False), PositionLimit()),
    "fast rules": lambda state, _: tables_for(state.rules),
    "features": lambda state, _: card_features(state.rules),
    "hint": lambda state, _: hint_of("mammoth", state),
    "evaluator": lambda state, _: EVALUATOR.verdict(state, 1),
    "easy bot": lambda state, _: BOTS["easy"](state._replace(hand=(), draw=("odd",)), [], Random(0)),
    "strong bot": lambda state, _: BOTS["strong"](state, [], Random(0)),
}


@pytest.mark.parametrize("row", [None, CardEffect(Aim.OWN_ROOM, RemoveMammoths(1), DrawCard())], ids=["effect", "part"])
@pytest.mark.parametrize("reader", READERS)
def test_an_unknown_effect_or_part_raises(reader, row, monkeypatch):
    if row:
        monkeypatch.setitem(EFFECTS, "study", row)
    state, fixed_chance = read(TWO_TURNS)
    rules = replace(state.rules, cards=(*state.rules.cards, Card("odd", "study", 1, 1, 0, ())))
    with pytest.raises(UnsupportedEffect):
        READERS[reader](state._replace(rules=rules, hand=("odd",)), fixed_chance)


@pytest.mark.parametrize(
    "row",
    [
        CardEffect(Aim.OWN_ROOM),
        CardEffect(Aim.OWN_ROOM, RemoveMammoths(1), RemoveMammoths(2)),
        CardEffect(Aim.OWN_ROOM, RemoveDangers(0)),
        CardEffect(Aim.OWN_ROOM, MovePlayer()),
        CardEffect(Aim.OWN_ROOM, FetchCard()),
        CardEffect(Aim.LAB_CARD, LayBadge()),
        CardEffect(Aim.LAB_CARD, FetchCard(), LayBadge()),
    ],
)
def test_a_row_that_cannot_be_modelled_is_refused(row, monkeypatch):
    monkeypatch.setitem(EFFECTS, "faulty", row)
    with pytest.raises(UnsupportedEffect):
        effect_named("faulty")
