"""The logic behind a board, with no widget and no HTML. `board.BoardController` alone writes the board's state.

The other modules are the features that work through it: hints, the solver, plans, what-if, the coach, the gauge, the
list of moves, exercises and the bots' turns.
"""
