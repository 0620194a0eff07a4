"""Traps that are forced in two turns: the attacker moves, the defender replies, and the attacker springs a trap.

`search` runs the whole. `first_turns` lists the attacker's turns, and `defence` looks for a reply that breaks all of
the `threats`. Where it finds none, `proof` confirms that with CP-SAT, over the defender's `replies`. If nothing is
forced, `estimate` gives the chance of the best try, using `trap_rolls`.
"""
