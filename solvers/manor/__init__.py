"""The manor: a bluffing race for an inheritance, with hidden characters and trap cards.

`rules` is the game itself. `solve` finds forced traps, `evaluate` gives hints, chances and bots, `puzzles` finds and
proves puzzles, and `editing` holds the edits of the real-table modes. `data` has the default floor plan and the fitted
weights. The terms and the rules are explained in docs/reference/manor.md.
"""
