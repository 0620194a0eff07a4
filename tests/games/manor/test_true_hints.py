"""Every fact of a hint, worked out again from the referee's rules in random games."""

from collections import Counter
from random import Random

import pytest

import tutor
from solvers.core.game import CHANCE
from solvers.manor.evaluate.belief import beliefs
from solvers.manor.evaluate.hint import Advice, AdvisedMove, advise
from solvers.manor.evaluate.reasons import Reason, reason_for
from solvers.manor.rules import referee
from solvers.manor.rules.game import GAME
from solvers.manor.rules.notation import Move
from solvers.manor.rules.reach import OUT
from solvers.manor.rules.state import Ending, Phase
from tests.games.manor.plain_facts import after_moves, door_steps, legal, rolls_with, squares_of_kind
from tests.games.manor.playing import COTTAGE, by_player, steps_from
from tutor.core.translation import LANGUAGES, translator_for
from tutor.games.manor.hints import ADVISOR

PHASES = {"seated", "after a draw", "last turn", "ordinary"}
CUPBOARD = {"rows": ["cccccc.", "cccccc.", "###DS.."]}
"""A plan on which a high roll often leaves no move."""


class Case:
    """A planned turn, and the states that the referee gives before and after it."""

    def __init__(self, state, moves, pawn):
        self.state, self.moves, self.pawn, self.end = state, moves, pawn, after_moves(state, moves)
        self.public, self.seat = state.public, state.public.seat
        self.mine = referee.view(state, self.seat).mine
        self.is_mine, self.is_heir = pawn in self.mine, pawn == self.public.placement.portrait
        is_walk = moves[0].verb == "move" and len(moves) > 1
        self.at_trap, self.decision = (referee.apply(state, moves[0]), moves[1]) if is_walk else (state, moves[0])

    def decides(self, verb, phase=None):
        public = self.at_trap.public
        return self.decision.verb == verb and public.moved[-1] == self.pawn and phase in (None, public.phase)

    def can_spring(self):
        return any(move.verb == "trap" for move in legal(self.at_trap))

    def others(self, state):
        return len(set(state.public.placement.living) - self.mine)

    def steps(self):
        return door_steps(self.state, self.pawn), door_steps(self.end, self.pawn)

    def rolls_onto(self, letters):
        goal = squares_of_kind(self.public.board, letters)
        states = self.state, self.end._replace(public=self.end.public._replace(seat=self.seat, out=frozenset()))
        return tuple(rolls_with(state, lambda move: move.pawn == self.pawn and move.square in goal) for state in states)

    def plays_again(self):
        turns = self.public.rules.turn_limit - self.public.turn
        return turns >= self.public.players - len(self.public.out)

    def is_last(self):
        return self.public.turn == self.public.rules.turn_limit


TRAP = "SBEFL"
CHECKS = {
    Reason.ROLL: lambda c, a, b: legal(c.state) == [Move("roll")],
    Reason.FORCED: lambda c, a, b: all(move.verb != "move" for move in legal(c.state)),
    Reason.WIN: lambda c, a, b: c.end.public.winner == c.seat,
    Reason.EXIT: lambda c, a, b: (
        not c.is_mine and (c.end.public.ending, c.end.public.winner) == (Ending.DOOR, c.state.owners[c.pawn])
    ),
    Reason.LAST_TURN: lambda c, a, b: c.is_last(),
    Reason.RUN: lambda c, a, b: c.is_mine and c.is_heir and c.steps() == (a, b) and a > b,
    Reason.HOLD_BACK: lambda c, a, b: not c.is_mine and c.is_heir and c.steps() == (a, b) and a < b,
    Reason.DECOY: lambda c, a, b: not c.is_mine and c.is_heir and c.steps() == (a, b) and a > b,
    Reason.BLOCK: lambda c, a, b: not c.is_mine and c.is_heir and c.rolls_onto("D") == (a, b) and a > b,
    Reason.SPRING: lambda c, a, b: (
        c.decides("trap") and (a, b) == (c.others(c.state), c.others(referee.apply(c.at_trap, c.decision)))
    ),
    Reason.DRAW: lambda c, a, b: c.decides("draw") and not c.is_mine,
    Reason.BLUFF: lambda c, a, b: c.decides("draw") and c.is_mine,
    Reason.KEEP: lambda c, a, b: c.decides("pass", Phase.DRAWN) and c.can_spring(),
    Reason.NO_MATCH: lambda c, a, b: c.decides("pass", Phase.DRAWN) and not c.can_spring(),
    Reason.SPARE: lambda c, a, b: c.decides("pass", Phase.TRAP),
    Reason.SET_UP: lambda c, a, b: not c.is_mine and c.plays_again() and c.rolls_onto(TRAP) == (a, b) and a < b,
    Reason.SAFETY: lambda c, a, b: c.is_mine and not c.is_last() and c.rolls_onto(TRAP) == (a, b) and a > b,
    Reason.SWAP: lambda c, a, b: (
        c.is_heir and c.moves[0].verb == "portrait" and a == (door_steps(c.state, c.pawn) or 0)
    ),
    Reason.LEAVE: lambda c, a, b: (
        c.is_heir and c.end.public.placement.portrait == c.pawn and a == (door_steps(c.state, c.pawn) or 0)
    ),
    Reason.QUIET: lambda c, a, b: not c.is_last() and c.rolls_onto(TRAP) == (a, b),
}


def phase_of(public):
    if public.phase is Phase.DRAWN:
        return "after a draw"
    return (
        "last turn" if public.turn == public.rules.turn_limit else "seated" if public.placement.seated else "ordinary"
    )


def decisions(games):
    for number in games:
        options = {"board": CUPBOARD if number % 8 == 7 else COTTAGE, "turn_limit": 14, "face_down": number % 6 == 3}
        options |= {"late_portrait": number % 2 == 0}
        start = GAME.start(2 + number % 3, options, number).state
        for state, _, _ in steps_from(start, Random(number)):
            if referee.actor(state) != CHANCE:
                yield state


def random_plan(state, rng):
    """Moves to the end of the turn, or to its next step of chance, as a hint's plan has them."""
    moves, turn = [], state.public.turn
    while referee.actor(state) not in (None, CHANCE) and state.public.turn == turn:
        moves.append(by_player(state, rng, hunting=rng.random() < 0.5))
        state = referee.apply(state, moves[-1])
    return tuple(moves)


def check(state, advised):
    case = Case(state, (advised.move, *advised.then), advised.pawn)
    assert CHECKS[advised.reason](case, advised.before, advised.after), (
        advised,
        GAME.write(GAME.view(state, case.seat)),
    )
    if case.end.public.ending is Ending.DOOR:
        assert advised.reason in (Reason.WIN, Reason.EXIT)
    for lang in LANGUAGES:
        advice = Advice(advised, None, False, 0.0)
        text, _ = ADVISOR.explain(referee.view(state, case.seat), advice, 3, translator_for(lang))
        assert not advised.after or str(advised.after) in text


def test_every_reason_has_a_check():
    assert set(CHECKS) == set(Reason)


@pytest.mark.parametrize(("games", "each"), [(24, 1), pytest.param(48, 4, marks=pytest.mark.full)])
def test_the_reason_for_any_turn_is_true(games, each):
    rng, met = Random(0), Counter()
    for state in decisions(range(games)):
        moves = random_plan(state, rng)
        reason = reason_for(referee.view(state, state.public.seat), moves)
        met[kind := (reason.reason, phase_of(state.public))] += 1
        if met[kind] <= each:
            check(state, AdvisedMove(moves[0], moves[1:], *reason, 0.5))
    assert {reason for reason, _ in met} == set(Reason)
    assert {phase for _, phase in met} == PHASES


@pytest.mark.full
def test_the_hints_of_random_games_are_true():
    met, suspicions = Counter(), 0
    for state in decisions([1, 2, 4]):
        public, view = state.public, referee.view(state, state.public.seat)
        advice = advise(view)
        best, other = advice.best, advice.runner_up
        met[kind := (best.reason, phase_of(public))] += 1
        if met[kind] == 1:
            check(state, best)
        assert not advice.close or best.chance - other.chance <= advice.error
        is_last_decision = public.turn == public.rules.turn_limit and public.phase is not Phase.ROLL
        assert advice.ignores_turn_limit == (not is_last_decision and best.reason is not Reason.WIN)
        if is_last_decision and after_moves(state, (best.move, *best.then)).public.ending is Ending.TURN_LIMIT:
            assert best.chance < 0.01
        if advice.suspicion:
            suspicions += 1
            seat, shares = advice.suspicion.seat, beliefs(view)[best.pawn]
            assert any((action.seat, action.pawn) == (seat, best.pawn) for action in public.history)
            assert all(share < advice.suspicion.share for other_seat, share in shares.items() if other_seat != seat)
            assert best.pawn not in (OUT, *view.mine)
    assert {phase for _, phase in met} == PHASES
    assert suspicions


@pytest.mark.parametrize("players", [2, 4])
def test_the_first_hint_gives_no_trap_odds_and_no_owner(players):
    game = tutor.play("manor", players=["human"] * players, seed=4)
    game.play("roll")
    text = game.hint().text
    assert "afterwards, 0 of 36 rolls" in text or "door" in text
    assert "From the play so far" not in text
