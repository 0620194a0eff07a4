"""The chests: a miniatures scenario on an open table. Lengths are inches, measured edge to edge.

`rules` holds the state and the referee, `solve` the exact solvers, `evaluate` the hints and bots, `puzzles` the search
for puzzles, `editing` the edits made at a real table, and `data` the dice, warbands and fitted weights.

A model is one miniature. A profile card gives the statistics of one or more models, which are activated together. AP
are action points, and VP victory points. A chest's value is the number of picks that it takes to open it.
"""
