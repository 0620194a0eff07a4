"""The lock race: who picks which chest in the rest of a round, with no fighting.

It is solved exactly, for the seat to move against all the others. `from_battle` builds a race, and `solver` solves it.
"""
