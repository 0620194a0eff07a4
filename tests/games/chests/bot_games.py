"""Games for the chests between bots, and a bot that follows the hint."""

from functools import partial

from benchmarks import playing
from solvers.chests.advice import advise
from solvers.chests.game import GAME
from solvers.chests.notation import written

states = partial(playing.states, GAME)
played_on = partial(playing.played_on, GAME)


def hint(view, legal_moves, rng):
    return written(view, advise(view).move)
