"""The lock race: who picks which chest in the rest of a round, for one seat against all the others.

There are two. A race of listed pickers has no table, and `solver` solves it exactly. The race on a battle's table gives
the rivals the benefit of every doubt: `battle_search` proves one aim in it, and `guarantee` finds the best.
"""
