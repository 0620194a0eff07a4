"""Games for the chests between bots, and a bot that follows the hint."""

from functools import partial

from solvers.chests.evaluate.evaluator import EVALUATOR
from solvers.chests.rules.game import GAME
from tests.support import playing

states = partial(playing.states, GAME)
played_on = partial(playing.played_on, GAME)


def hint(view, legal_moves, rng):
    return EVALUATOR.analysis(view).best.moves[0]
