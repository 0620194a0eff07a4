"""The deep search: it checks a turn's value by playing on through the next player's turn, for each of their rolls."""

from itertools import combinations_with_replacement
from random import Random

from solvers.core.game import CHANCE
from solvers.manor.evaluate.turn_search import TurnSearch
from solvers.manor.evaluate.value_model import ValueModel, position_of
from solvers.manor.rules import referee
from solvers.manor.rules.game import GAME
from solvers.manor.rules.notation import Move
from solvers.manor.rules.state import Phase, State, View

DISTINCT_ROLLS = tuple(combinations_with_replacement(range(1, 7), 2))


def correction(view: View, moves: tuple[Move, ...], passes: int) -> float:
    """What to add to the chance after these moves. Each pass plays every roll once, with its own deal of the secrets.

    All turns from one view meet the same deals and cards. As a sample is noisy, the network keeps one pass's weight.
    """
    total = 0.0
    for number, roll in enumerate(DISTINCT_ROLLS * passes):
        state = _after_turn(GAME.sample(view, Random(number)), moves, Random(f"mine {number}"))
        if not state.public.ending:
            rolled = referee.apply(referee.apply(state, Move("roll")), Move("dice", dice=roll))
            later = _after_turn(rolled, (), Random(f"next {number}"))
            total += (_chance(later, view.seat) - _chance(state, view.seat)) * len(set(roll)) / 36
    return total / (passes + 1)


def _after_turn(state: State, planned: tuple[Move, ...], rng: Random) -> State:
    while (actor := referee.actor(state)) == CHANCE or (actor and state.public.phase is not Phase.ROLL):
        if actor == CHANCE:
            steps, weights = zip(*referee.outcomes(state), strict=True)
            state = referee.apply(state, rng.choices(steps, weights)[0])
        else:
            planned = planned or TurnSearch(referee.view(state, state.public.seat)).plans(1)[0].moves
            state, planned = referee.apply(state, planned[0]), planned[1:]
    return state


def _chance(state: State, seat: int) -> float:
    if state.public.ending:
        return float(state.public.winner == seat)
    view = referee.view(state, seat)
    return ValueModel(view, state.public.seat).chance(position_of(view))
