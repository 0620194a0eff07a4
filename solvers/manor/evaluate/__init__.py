"""What one player can tell from their view: who owns which pawn, the chance of winning, and the best turn.

`evaluator` makes the one analysis that the hint, the review and the strong bot read. `turn_search` searches the rest of
the turn, and `value_model` rates each result with a learned `network`. docs/internals/manor-hints.md has the method.
"""
