"""Plays out every turn with the referee, to check the three-turn and door answers. It uses no code of the solver."""

from functools import cache
from random import Random

from solvers.manor.rules import referee
from solvers.manor.rules.game import GAME
from solvers.manor.rules.notation import Move
from solvers.manor.rules.state import Ending, Phase
from tests.support.manor_enumeration import ROLLS


class BruteForce:
    """Players only move pawns and pass, but for the attacker's one card on a target."""

    def __init__(self, view, question):
        self.start, self.attacker, self.question = GAME.sample(view, Random(0)), view.seat, question
        self.wins = cache(self._wins)

    def fewest_turns(self, state=None):
        """From the start, or from a state in the attacker's first turn or just after it."""
        tries = range(1, self.question.turns + 1)
        return next((turns for turns in tries if self.wins_within(state or self.start, turns)), None)

    def wins_within(self, state, turns):
        return self.wins(_without_history(state), self.start.public.turn + 2 * turns - 2)

    def _wins(self, state, last_turn):
        public = state.public
        is_attackers = public.seat == self.attacker
        if public.ending:
            may_leave = self.question.goal == "door" or not is_attackers
            return public.ending is Ending.DOOR and public.winner == self.attacker and may_leave
        if public.turn > last_turn:
            return False
        if public.phase is Phase.ROLL:
            given = self.question.later_rolls[public.turn - self.start.public.turn - 1]
            return all(self.wins(rolled(state, roll), last_turn) for roll in ([given] if given else ROLLS))
        moves = referee.legal_moves(referee.view(state, public.seat))
        is_after_a_target = is_attackers and self.question.goal == "trap" and public.phase is Phase.TRAP
        if is_after_a_target and public.moved[-1] in self.question.targets and any(m.verb == "trap" for m in moves):
            return True
        states = (_without_history(referee.apply(state, move)) for move in moves if move.verb in ("move", "pass"))
        return (any if is_attackers else all)(self.wins(after, last_turn) for after in states)


def rolled(state, roll):
    return referee.apply(referee.apply(state, Move("roll")), Move("dice", dice=roll))


def _without_history(state):
    return state._replace(public=state.public._replace(history=()))
