"""The review's figures: mistakes, luck, and their blindness to the others' secrets."""

from itertools import islice
from random import Random

import pytest

from solvers.core.analysis import QUICK, USUAL
from solvers.core.errors import IllegalMove
from solvers.core.game import CHANCE
from solvers.manor.evaluate.bots import BOTS
from solvers.manor.evaluate.evaluator import ManorEvaluator
from solvers.manor.rules import notation, referee
from solvers.manor.rules.game import GAME
from solvers.manor.rules.position import read
from solvers.manor.rules.state import Phase
from tests.games.manor.playing import loaded, played, random_start, steps_from
from tests.support.coaching import hint_of

EVALUATOR = ManorEvaluator()
FOUR = {"cat": "f9", "butler": "l9", "maid": "f6", "chef": "l6"}


def table(moved=None, **keys):
    return loaded({"pawns": FOUR | (moved or {}), "mine": ["cat", "butler"], "portrait": "cat", **keys})


def compared(state, move):
    return EVALUATOR.judge(GAME.view(state, state.public.seat), [move])


def first_move(state, pawn, end=""):
    return next(move for move in GAME.legal_moves(state) if move.startswith(pawn) and move.endswith(end))


def door(state):
    return " " + state.public.board.names[state.public.board.door]


def on_trap(pawn, **keys):
    state = table({pawn: "d3"}, roll=[1, 6], **keys)
    return next(after for move in GAME.legal_moves(state) if is_trapped(after := played(state, move), move, pawn))


def is_trapped(state, move, pawn):
    return move.startswith(pawn) and state.public.phase is Phase.TRAP


def runs(state, chance=1.0):
    """Every way that the coming chance steps can go, with its chance."""
    if GAME.actor(state) != CHANCE:
        yield state, chance
        return
    steps = GAME.outcomes(state)
    for step, weight in steps:
        yield from runs(GAME.apply(state, step), chance * weight / sum(weight for _, weight in steps))


def test_a_missed_win_is_a_mistake():
    state = table({"cat": "i13"}, roll=[1, 4])
    missed = compared(state, first_move(state, "chef 4"))
    assert (missed.is_mistake, missed.best.outlook.win) == (True, 1)
    assert compared(state, first_move(state, "chef 1")).loss < 1e-6
    won = played(state, missed.better)
    assert [EVALUATOR.verdict(won, seat).win for seat in (1, 2)] == [1, 0]


def test_walking_a_rivals_pawn_out_is_a_mistake():
    state = table({"maid": "i13"}, portrait="maid", roll=[1, 4])
    found = compared(state, first_move(state, "maid", door(state)))
    assert (found.is_mistake, found.turn.outlook.win) == (True, 0)


def test_leaving_the_door_open_is_a_mistake():
    state = table({"maid": "i13"}, portrait="maid", roll=[2, 6])
    state = played(state, first_move(state, "chef 2"))
    found = compared(state, first_move(state, "butler 6"))
    assert found.is_mistake
    assert found.better.startswith("maid")


def test_springing_ones_own_pawn_is_a_mistake_and_a_rivals_is_not():
    assert compared(on_trap("butler", hand=["joker"]), "trap joker").is_mistake
    assert not compared(on_trap("chef", hand=["joker"]), "trap joker").is_mistake


def three_players(moved=None, **keys):
    return table({"seer": "f12", "coach": "l12"} | (moved or {}), players=3, **keys)


@pytest.mark.parametrize(
    ("moved", "keys"),
    [
        ({"cat": "i13", "maid": "i14", "chef": "h14", "butler": "j14"}, {"roll": [2, 4]}),
        ({"maid": "d3", "butler": "d2", "chef": None}, {"roll": [1, 2], "hand": ["bookcase"]}),
        ({"maid": "d3", "chef": "o11"}, {"roll": [1, 1], "hand": ["bookcase", "joker"]}),
        ({"cat": "i14"}, {}),
    ],
    ids=["the door is cleared", "the trap is cleared", "two traps", "any roll"],
)
def test_a_forced_win_is_proved(moved, keys):
    pawns = {pawn: square for pawn, square in (FOUR | moved).items() if square}
    state = loaded({"pawns": pawns, "mine": ["cat", "butler"], "portrait": "cat", **keys})
    analysis = EVALUATOR.analysis(GAME.view(state, 1), QUICK)
    assert analysis.verdict.is_proved_win
    assert "roll" not in keys or played(state, *analysis.best.moves).public.winner == 1


@pytest.mark.parametrize("number", [0, 1, *(pytest.param(n, marks=pytest.mark.full) for n in range(2, 12))])
def test_a_turn_has_the_same_value_whether_it_is_found_or_given(number):
    for state, _, _ in steps_from(random_start(number, 12), Random(number)):
        if seat := GAME.actor(state):
            view = GAME.view(state, seat)
            for turn in EVALUATOR.analysis(view).turns[:3]:
                given = EVALUATOR.best_turn_from(view, turn.moves, USUAL)
                assert given.moves == turn.moves
                assert given.outlook.value == pytest.approx(turn.outlook.value, abs=1e-4)
                assert turn.outlook.proved or 0 < turn.outlook.win < 1
                assert played(state, *turn.moves) != state


@pytest.mark.parametrize("others", [{}, {"chef": "l6"}])
def test_a_face_down_game_is_finished_by_trapping_ones_own_pawns(others):
    pawns = {"cat": "f9", "maid": "d3"} | others
    keys = {"portrait": "cat", "roll": [1, 2], "hand": ["joker"], "rules": {"face_down": True}}
    best = EVALUATOR.analysis(read({"pawns": pawns, "mine": list(pawns), **keys}).view).best
    assert "trap joker" in best.moves
    assert best.outlook.is_proved_win == (not others)


def test_pawns_and_cards_count_besides_the_chance():
    view = GAME.view(played(table({"maid": "d3"}, roll=[1, 2], hand=["joker"]), "cat 2 h9"), 1)
    best, other = EVALUATOR.analysis(view).best, EVALUATOR.judge(view, ["maid 1 d2", "pass"]).turn
    assert "trap joker" in best.moves
    assert best.outlook.amount("pawns") == other.outlook.amount("pawns") + 1
    assert best.outlook.amount("cards") == other.outlook.amount("cards") - 1
    assert best.outlook.value - other.outlook.value > best.outlook.win - other.outlook.win


def test_the_last_turn_is_a_draw_unless_it_is_won():
    verdict = EVALUATOR.verdict(table(roll=[1, 2], rules={"turn_limit": 1}), 1)
    assert verdict.win < 0.01 < 0.99 < verdict.draw


@pytest.mark.full
def test_the_deep_search_plays_on_and_agrees_roughly():
    view = GAME.view(table(roll=[1, 4]), 1)
    usual, deep = (EVALUATOR.analysis(view, effort).verdict.win for effort in (USUAL, 10))
    assert 0 < abs(usual - deep) < 0.1


def test_a_win_with_the_other_die_is_certain():
    state = three_players({"cat": "i13"}, roll=[1, 4])
    assert compared(state, first_move(state, "chef 1")).turn.outlook.win == pytest.approx(1)


def test_a_rivals_dice_count_but_make_nothing_certain():
    before = played(table({"cat": "i12"}), "roll")
    home, short = (EVALUATOR.verdict(played(before, dice), 2) for dice in ("dice 5 6", "dice 1 2"))
    assert 0 < home.win < 0.05 < 0.2 < short.win
    assert home.error > 0


def test_a_pawn_that_a_rival_may_yet_trap_counts_as_in_danger():
    state = on_trap("chef", hand=["joker"])
    spared = state._replace(public=state.public._replace(phase=Phase.MOVE))
    assert EVALUATOR.verdict(state, 2).win < EVALUATOR.verdict(spared, 2).win - 0.02


def test_the_hint_and_the_review_state_one_chance_against_several_rivals():
    state = three_players(roll=[1, 4])
    view = GAME.view(state, 1)
    best = hint_of("manor", view)
    assert best.chance == EVALUATOR.verdict(state, 1).win
    assert best.chance == compared(state, best.move).turn.outlook.win


def test_springing_ones_own_pawn_is_a_mistake_against_several_rivals_too():
    state = three_players({"butler": "d3"}, roll=[1, 6], hand=["joker"])
    trapped = next(after for m in GAME.legal_moves(state) if is_trapped(after := played(state, m), m, "butler"))
    assert EVALUATOR.judge(GAME.view(trapped, 1), ["trap joker"]).is_mistake


def test_an_illegal_move_is_refused():
    with pytest.raises(IllegalMove):
        compared(table(roll=[1, 4]), "portrait")


def test_the_strong_bot_makes_no_mistake():
    for state, _, _ in islice(steps_from(random_start(1, 20), Random(1)), 100):
        if seat := GAME.actor(state):
            assert not compared(state, BOTS["strong"](GAME.view(state, seat), GAME.legal_moves(state), None)).is_mistake


@pytest.mark.parametrize("seat", [1, 2])
@pytest.mark.parametrize(
    "before",
    [
        played(table({"cat": "i12"}), "roll"),
        played(table({"maid": "i13"}, roll=[2, 2]), "portrait"),
        played(on_trap("chef", portrait="chef", hand=["joker"]), "trap joker"),
        played(three_players({"cat": "i12"}), "roll"),
    ],
    ids=["dice", "swap", "sprung", "three players"],
)
def test_luck_averages_zero(before, seat):
    lucks = [(EVALUATOR.luck(before, after, seat), chance) for after, chance in runs(before)]
    assert sum(luck * chance for luck, chance in lucks) == pytest.approx(0, abs=1e-9)
    assert max(lucks)[0] > 0.002


@pytest.mark.parametrize("detective", [0, 11])
def test_a_draws_luck_averages_zero_and_a_rival_gets_none(detective):
    before = played(on_trap("chef", detective=detective), "draw")
    lucks = [(EVALUATOR.luck(before, after, 1), chance) for after, chance in runs(before)]
    assert sum(luck * chance for luck, chance in lucks) == pytest.approx(0, abs=1e-9)
    matching, other = (EVALUATOR.luck(before, played(before, f"card {card}"), 1) for card in ("joker", "stairs"))
    assert matching > other + 0.02
    assert {EVALUATOR.luck(before, after, 2) for after, _ in runs(before)} == {0}


def test_a_roll_that_reaches_the_door_is_lucky_for_one_and_unlucky_for_the_other():
    before = played(table({"cat": "i12"}), "roll")
    good, bad = played(before, "dice 5 6"), played(before, "dice 1 2")
    assert EVALUATOR.luck(before, good, 1) > 0 > EVALUATOR.luck(before, bad, 1)
    assert EVALUATOR.luck(before, good, 2) < 0 < EVALUATOR.luck(before, bad, 2)


@pytest.mark.parametrize(
    "number", [n if n in (4, 5, 7) else pytest.param(n, marks=pytest.mark.full) for n in range(10)]
)
def test_any_game_is_evaluated_alike_whatever_is_hidden(number):
    rng = Random(number)
    for state, move, after in steps_from(random_start(number, 25), rng):
        public = state.public
        if state.dealing or public.phase in (Phase.SEAT, Phase.CONTEST):
            assert EVALUATOR.luck(state, after, 1) == 0
            continue
        other = GAME.sample(GAME.view(state, 1), rng)
        if GAME.actor(state) != CHANCE:
            assert EVALUATOR.verdict(state, 1) == EVALUATOR.verdict(other, 1)
            found = compared(state, notation.format_move(public.board, move))
            assert 0 <= found.turn.outlook.win <= found.best.outlook.win <= 1
        elif move.card == "detective" or move.verb != "card":
            luck = EVALUATOR.luck(state, after, 1)
            assert -1 <= luck <= 1
            assert after.public.ending or luck == EVALUATOR.luck(other, referee.apply(other, move), 1)
