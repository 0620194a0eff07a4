"""A fast simulator of the manor, compiled with Numba, on which the networks are trained. Nothing else imports it.

`records` holds the data, `rules` plays the game, `features` is the twin of the package's own, and `players` chooses
the moves. tests/games/manor/test_simulator.py compares the rules and the features with the referee's and the package's.
"""
