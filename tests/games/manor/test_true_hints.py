"""Every fact by which the coach tells two turns apart, worked out again from the referee's rules."""

from collections import Counter
from functools import reduce
from itertools import permutations
from random import Random

import pytest

import tutor
from solvers.core.game import CHANCE
from solvers.manor.evaluate.evaluator import EVALUATOR
from solvers.manor.evaluate.ideas import misses
from solvers.manor.evaluate.ideas.contrast import Kind, contrast
from solvers.manor.evaluate.ideas.scores import Idea, scored
from solvers.manor.rules import referee
from solvers.manor.rules.deck import springs
from solvers.manor.rules.game import GAME
from solvers.manor.rules.reach import OUT
from solvers.manor.rules.state import Ending, Phase
from solvers.manor.solve.dice import out_of_36
from tests.games.manor.plain_facts import distance, door_steps, rolls_with, squares_of_kind
from tests.games.manor.playing import COTTAGE, steps_from
from tutor.core.translation import LANGUAGES, translator_for
from tutor.games.manor.coach import marks
from tutor.games.manor.coach.sentences import about

TRAP = "SBEFL"


class Played:
    """A turn, and the referee's state after it. A card that is drawn is taken to trap nobody."""

    def __init__(self, state, turn):
        self.view = referee.view(state, state.public.seat)
        self.moves = [*turn.moves, *getattr(turn, "later", ())]
        self.end = reduce(self._after, self.moves, state)
        self.squares = self.end.public.placement.squares
        self._start = state

    @staticmethod
    def _after(state, move):
        if state.public.portrait_due:  # which one comes up is not known
            state = state._replace(public=state.public._replace(portrait_due=False))
        return GAME.apply(state, "pass" if move == "draw" else move)

    @property
    def drawn_for(self):
        pawns, state = set(), self._start
        for move in self.moves:
            pawns |= {state.public.moved[-1]} if move == "draw" else set()
            state = self._after(state, move)
        return pawns

    def rolls_onto(self, pawn, goal):
        public = self.end.public._replace(seat=self.view.seat, out=frozenset())
        return rolls_with(self.end._replace(public=public), lambda move: move.pawn == pawn and move.square in goal)

    def trap_rolls(self, pawn):
        board, hand = self.view.public.board, self.end.hands[self.view.seat - 1]
        traps = squares_of_kind(board, TRAP)
        sprung = {square for square in traps if any(springs(card, board.kinds[square]) for card in hand)}
        return self.rolls_onto(pawn, traps if pawn in self.view.mine else sprung)

    def trap_steps(self, pawn):
        board, start = self.view.public.board, self.squares[pawn]
        for barred in squares_of_kind(board, "c"), set():
            ways = [distance(board, start, trap, barred) for trap in squares_of_kind(board, TRAP)]
            if found := [steps for steps in ways if steps is not None]:
                return min(found)
        return None

    def door_rolls(self, pawn):
        return self.rolls_onto(pawn, {self.view.public.board.door})

    def door_steps(self, pawn):
        return door_steps(self.end, pawn)

    def has_won_by(self, *endings):
        return self.end.public.winner == self.view.seat and self.end.public.ending in endings


def figure(name, sign, *, is_mine):
    def check(f, ours, theirs):
        found = getattr(ours, name)(f.pawn), getattr(theirs, name)(f.pawn)
        return found == (f.ours, f.theirs) and sign * (f.ours - f.theirs) > 0 and (f.pawn in ours.view.mine) == is_mine

    return check


def draws(f, ours, theirs):
    return f.pawn in ours.drawn_for - theirs.drawn_for


CHECKS = {
    Kind.EXIT: lambda f, ours, theirs: ours.has_won_by(Ending.DOOR),
    Kind.LAST_TRAP: lambda f, ours, theirs: ours.has_won_by(*set(Ending) - {Ending.DOOR}),
    Kind.GUESS: lambda f, ours, theirs: ours.end.public.ending is Ending.DOOR and f.pawn not in ours.view.mine,
    Kind.STAY_IN: lambda f, ours, theirs: theirs.end.public.ending is Ending.DOOR and f.pawn not in ours.view.mine,
    Kind.KILL: lambda f, ours, theirs: ours.squares[f.pawn] == OUT != theirs.squares[f.pawn],
    Kind.SPARE: lambda f, ours, theirs: (
        f.pawn in ours.view.mine and theirs.squares[f.pawn] == OUT != ours.squares[f.pawn]
    ),
    Kind.CHEAP_CARD: lambda f, ours, theirs: (
        ours.squares[f.pawn] == theirs.squares[f.pawn] == OUT and f.ours < f.theirs
    ),
    Kind.DRAW: lambda f, ours, theirs: draws(f, ours, theirs) and f.pawn not in ours.view.mine,
    Kind.FARM: lambda f, ours, theirs: draws(f, ours, theirs) and f.pawn in ours.view.mine,
    Kind.PASSAGE: draws,
    Kind.BOTH_DICE: draws,
    Kind.RISK: figure("trap_rolls", -1, is_mine=True),
    Kind.BLOCK: lambda f, ours, theirs: (
        figure("trap_rolls", -1, is_mine=True)(f, ours, theirs) and ours.squares[f.pawn] == theirs.squares[f.pawn]
    ),
    Kind.AWAY: figure("trap_steps", 1, is_mine=True),
    Kind.THREAT: figure("trap_rolls", 1, is_mine=False),
    Kind.LURE: figure("trap_steps", -1, is_mine=False),
    Kind.RUN: figure("door_steps", -1, is_mine=True),
    Kind.BAR_DOOR: figure("door_rolls", -1, is_mine=False),
    Kind.HOLD_BACK: figure("door_steps", 1, is_mine=False),
    Kind.WAIT: figure("door_steps", -1, is_mine=True),
    Kind.PUSH_BACK: figure("door_steps", 1, is_mine=False),
    Kind.SWAP: lambda f, ours, theirs: "portrait" in ours.moves and "portrait" not in theirs.moves,
    Kind.KEEP: lambda f, ours, theirs: "portrait" in theirs.moves and "portrait" not in ours.moves,
    Kind.HURRY: lambda f, ours, theirs: f.pawn in ours.view.mine and len(ours.drawn_for) > len(theirs.drawn_for),
    Kind.NO_DRAW: lambda f, ours, theirs: f.pawn not in ours.view.mine and len(ours.drawn_for) < len(theirs.drawn_for),
}


def decisions(games):
    for number in games:
        options = {"board": COTTAGE, "turn_limit": 30, "face_down": number % 6 == 3}
        for state, _, _ in steps_from(GAME.start(2 + number % 3, options, number).state, Random(number)):
            if referee.actor(state) != CHANCE and state.public.phase in (Phase.MOVE, Phase.TRAP):
                yield state


def pairs_of_turns(state, rng):
    """In both orders, since a better network may come to prefer either."""
    view = referee.view(state, state.public.seat)
    firsts = rng.choices(GAME.legal_moves(state), k=2)
    turns = [EVALUATOR.analysis(view).best, *(EVALUATOR.judge(view, [move]).turn for move in firsts)]
    return ((view, better, worse) for better, worse in permutations(dict.fromkeys(turns), 2))


def test_every_kind_of_contrast_has_a_check():
    assert set(CHECKS) == set(Kind)


@pytest.mark.parametrize(("games", "each", "rare"), [(2, 1, 10), pytest.param(10, 3, 0, marks=pytest.mark.full)])
def test_the_contrast_of_any_two_turns_is_true(games, each, rare):
    rng, met = Random(0), Counter()
    for state in decisions(range(games)):
        for view, better, worse in pairs_of_turns(state, rng):
            for fact in filter(None, (contrast(view, idea, better, worse) for idea in Idea)):
                met[fact.kind] += 1
                if met[fact.kind] <= each:
                    assert CHECKS[fact.kind](fact, Played(state, better), Played(state, worse)), (fact, better, worse)
                    results = scored(view, better).result, scored(view, worse).result
                    assert marks.overlay(fact, *results)
                    for translator in map(translator_for, LANGUAGES):
                        assert (
                            len({about(step, fact, *results, translator) for step in ("opening", "place", "reason")})
                            == 3
                        )
    assert len(set(Kind) - set(met)) <= rare, set(Kind) - set(met)


def test_the_rolls_that_punish_a_turn_are_those_of_the_referee():
    rng, met = Random(0), Counter()
    for state in decisions([0]):
        for view, better, worse in pairs_of_turns(state, rng) if min(met[True], met[False]) < 2 else ():
            for found in misses.punishments(view, worse, better)[:1]:
                met[found.is_door] += 1
                if met[found.is_door] <= 2:
                    count = Played.door_rolls if found.is_door else Played.trap_rolls
                    assert out_of_36(found.lines) == count(Played(state, worse), found.pawn) > found.best_rolls
    assert len(met) == 2


@pytest.mark.parametrize("players", [2, 4])
def test_the_first_hint_gives_no_trap_odds_and_no_owner(players):
    game = tutor.play("manor", players=["human"] * players, seed=4)
    game.play("roll")
    text = game.hint().text
    assert "of the 36 rolls can put" not in text
    assert "From the play so far" not in text
