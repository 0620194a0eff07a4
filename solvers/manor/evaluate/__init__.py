"""What one player can tell from their view: who owns which pawn, the chance of winning, and the best move.

`hint`, the review's `evaluator` and the strong bot in `bots` all use `turn_search`, which searches the rest of the turn
and rates each result with `value_model`. `calibration` turns a rating into the chance that is shown. The method is
described in docs/internals/manor-hints.md.
"""
