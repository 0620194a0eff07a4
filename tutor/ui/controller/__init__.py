"""The logic behind a board, with no widget. `board.BoardController` alone writes the screen's state.

The other modules are the features that work through it: hints, the solver, what-if, the coach, the review, exercises
and the bots' turns.
"""
