"""The deck's table against the referee's own rules, and what happens to a card or a verb that nobody knows."""

import ast
from itertools import product
from pathlib import Path
from random import Random

import pytest

from solvers.core.budget import Budget
from solvers.core.errors import BadInput, IllegalMove
from solvers.core.game import CHANCE
from solvers.manor.editing import draft_position, following
from solvers.manor.evaluate import bots
from solvers.manor.evaluate.belief import evidence_of
from solvers.manor.evaluate.ideas.result import TurnResult
from solvers.manor.evaluate.medium.card_odds import CardOdds, card_value
from solvers.manor.evaluate.turn_search import TurnSearch
from solvers.manor.puzzles.definition import finder_for, solver_for, springable_traps
from solvers.manor.rules import dealing, deck, notation, referee
from solvers.manor.rules.board import squares_in
from solvers.manor.rules.deck import CARDS, HIDDEN
from solvers.manor.rules.floor_plan import default_board
from solvers.manor.rules.game import GAME
from solvers.manor.rules.notation import Move
from solvers.manor.rules.pieces import PAWNS, TRAPS
from solvers.manor.rules.question import TrapQuestion
from solvers.manor.rules.state import PublicAction, Rules
from solvers.manor.solve.solver import solve
from tests.games.manor.playing import loaded, played
from tests.support.coaching import hint_of
from tutor.core.session import Event
from tutor.core.translation import LANGUAGES, translator_for
from tutor.games.manor import icons, targets, wording
from tutor.games.manor.hand import card_face

ROOT = Path(__file__).parents[3]
BOARD, EN = default_board(), translator_for("en")
MAID = PAWNS.index("maid")
HELD = [card for card in CARDS if not deck.is_detective(card)]


def beside(trap, hand=()):
    """A state in which the last die can move the maid onto a trap, and that move."""
    (square,) = squares_in(BOARD.of_kind(trap))
    pawns = {"maid": BOARD.names[BOARD.neighbours[square][0]], "cat": "f9", "chef": "l9", "seer": "f6"}
    position = {"pawns": pawns, "mine": ["cat"], "portrait": "cat", "roll": [2, 1], "dice": [1], "moved": ["cat"]}
    return loaded(position | {"hand": list(hand)}), Move("move", MAID, 1, square)


def on_trap(trap, hand=()):
    return referee.apply(*beside(trap, hand))


def referee_allows(state, move):
    try:
        referee.apply(state, move)
    except IllegalMove:
        return False
    return True


@pytest.mark.parametrize("card", HELD)
def test_every_reader_of_the_table_agrees_with_the_referee_on_what_a_card_springs(card):
    for trap in TRAPS:
        (before, move), spring = beside(trap, [card]), Move("trap", card=card)
        state = referee.apply(before, move)
        view = referee.view(state, 1)
        rival_to_play = view._replace(seat=2, mine=frozenset(), hand=())
        answers = {
            "table": deck.springs(card, trap),
            "legal moves": spring in referee.legal_moves(view),
            "solver": solve(referee.view(before, 1), TrapQuestion(frozenset({MAID})), Budget()).status == "forced",
            "odds": CardOdds(view).own_springs((card,))[1 << TRAPS.index(trap)] == 1,
            "hint": spring in TurnSearch(referee.view(before, 1)).plan_from((move,)).moves,
            "easy bot": bots._trap_gain(referee.view(before, 1), move) == 30,
            "puzzles": bool(springable_traps((card,)) >> move.square & 1),
            "real table": f"trap {card}" in following.legal_entries(following.FollowedState(rival_to_play)),
        }
        assert answers == dict.fromkeys(answers, referee_allows(state, spring)), trap


def test_the_table_and_the_referee_agree_on_which_card_is_the_detective():
    drawing = played(on_trap("statue"), "draw")
    assert dict(GAME.outcomes(drawing)) == {f"card {name}": card.copies for name, card in CARDS.items()}
    for name, card in CARDS.items():
        after = played(drawing, f"card {name}")
        assert (after.public.detective == 1) == (GAME.actor(after) == CHANCE) == card.is_detective
        assert (name in after.hands[0]) != card.is_detective
        assert set(referee.traps_of(name)) == set(card.traps)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_card_is_worded_drawn_and_read_back(lang):
    for name, card in CARDS.items():
        assert deck.card_named(wording.card_name(name, translator_for(lang))) == name
        assert all(icons.icon(symbol) in card_face(name, 1, translator_for(lang)) for symbol in card.symbols)


def test_no_reader_of_the_table_names_a_card_or_splits_its_name():
    """The traps and the detective are also squares and a figure, so their words may appear anywhere."""
    only_cards = {name for name, card in CARDS.items() if name not in TRAPS and not card.is_detective} | {"+"}
    files = [file for folder in ("solvers/manor", "tutor/games/manor") for file in (ROOT / folder).rglob("*.py")]
    naming = {
        file.name
        for file in files
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant) and node.value in only_cards
    }
    assert naming == {"deck.py", "referee.py", "icons.py"}


def holding(card):
    state = on_trap("statue", ["joker"])
    return state._replace(hands=((card,), ()))


def view_holding(card):
    state, _ = beside("statue", ["joker"])
    return referee.view(state, 1)._replace(hand=(card,))


def new_draft():
    return draft_position.all_seated(Rules(), BOARD)


CARD_READERS = {
    "table": lambda card: CARDS[card],
    "springs": lambda card: deck.springs(card, "statue"),
    "is_detective": deck.is_detective,
    "cheapest": lambda card: deck.cheapest([card]),
    "legal moves": lambda card: GAME.legal_moves(holding(card)),
    "playing it": lambda card: referee.apply(holding(card), Move("trap", card=card)),
    "drawing it": lambda card: referee.apply(
        played(on_trap("statue"), "draw")._replace(deck=(card,)), Move("card", card=card)
    ),
    "solver": lambda card: solve(view_holding(card), TrapQuestion(frozenset({MAID})), Budget()),
    "value": card_value,
    "odds": lambda card: CardOdds(view_holding("joker")).own_springs((card,)),
    "hint": lambda card: hint_of("manor", view_holding(card)),
    "easy bot": lambda card: bots.easy(view_holding(card), [], Random(0)),
    "puzzles": lambda card: springable_traps((card,)),
    "set-up": lambda card: new_draft().copies("discard", card),
    "wording": lambda card: wording.card_name(card, EN),
    "drawing": lambda card: card_face(card, 1, EN),
}


@pytest.mark.parametrize(("reader", "card"), list(product(CARD_READERS, ["ghost", "statue+stairs+fireplace"])))
def test_an_unknown_card_raises(reader, card):
    with pytest.raises(ValueError, match="unknown manor card"):
        CARD_READERS[reader](card)


def test_the_stand_in_for_a_hidden_card_cannot_be_played_or_typed():
    assert GAME.legal_moves(holding(HIDDEN)) == ["draw", "pass"]
    with pytest.raises(BadInput):
        deck.card_named(HIDDEN)


def view_on_trap():
    return referee.view(on_trap("statue"), 1)


VERB_READERS = {
    "notation": lambda move: notation.format_move(BOARD, move),
    "a player's move": lambda move: referee.apply(on_trap("statue"), move),
    "a chance step": lambda move: referee.apply(played(on_trap("statue"), "draw"), move),
    "who sees it": lambda move: referee.sole_viewer(on_trap("statue"), move),
    "dealing": lambda move: dealing.deal(on_trap("statue"), move),
    "easy bot": lambda move: bots.greedy_gain(view_on_trap(), move),
    "search": lambda move: TurnSearch(view_on_trap()).plan_from((move,)),
    "search at a trap": lambda move: (search := TurnSearch(view_on_trap())).rater.at_trap(search.now, MAID, move),
    "a turn's result": lambda move: TurnResult.before(view_on_trap()).after(move),
    "belief": lambda move: evidence_of(BOARD, PublicAction(1, move.verb, MAID, 0, 0)),
    "set-up of a pawn": lambda move: draft_position._toggled(new_draft(), move.verb, MAID),
    "set-up of a number": lambda move: draft_position._with_number(new_draft(), move.verb, 1),
    "set-up of a pile": lambda move: new_draft().copies(move.verb, "joker"),
    "instruction": lambda move: wording.instruction(view_on_trap(), move, EN),
    "log": lambda move: wording.narrate(Event(1, move.verb, view_on_trap(), view_on_trap()), EN),
    "highlight": lambda move: targets.keys_of(view_on_trap(), move),
}


@pytest.mark.parametrize("reader", VERB_READERS)
def test_an_unknown_verb_raises(reader):
    with pytest.raises(ValueError, match="unknown manor verb"):
        VERB_READERS[reader](Move("whistle"))


def test_an_unknown_kind_of_puzzle_raises():
    with pytest.raises(ValueError, match="unknown kind"):
        solver_for("mate", finder_for(BOARD.traps), (), False, Budget())
