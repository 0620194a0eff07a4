"""Guesses which moves are best, so that they are tried first. It affects which proof is found, and never the result."""

from collections.abc import Sequence
from functools import cache, lru_cache
from statistics import fmean

from solvers.manor.rules.board import Board, squares_in
from solvers.manor.rules.question import Roll
from solvers.manor.solve.dice import step_options
from solvers.manor.solve.lookahead.goals import LineGoal
from solvers.manor.solve.lookahead.move_bounds import MoveBounds

_PER_STEP_AWAY = 1e-4
_SPARE_PAWN = 0.005
_STAYING = -10.0


class MoveOrdering:
    """Values each square for a pawn of the goal, as if it stood alone. `unmoved` has the pawns' first squares."""

    def __init__(
        self, board: Board, bounds: MoveBounds, goal: LineGoal, rolls: Sequence[Sequence[Roll]], unmoved: int
    ) -> None:
        self._unmoved = unmoved
        self._bounds, self._goal, self._chairs = bounds, goal, board.chairs
        self._steps = [sorted({steps for roll in each for steps, _ in step_options(roll)}) for each in rolls]
        self._distance = board.steps_from(goal.squares)
        self._value = cache(self._value_before)
        self.best = lru_cache(1 << 16)(self._best)
        self.promise = cache(self._promise)

    def _value_before(self, ply: int, square: int) -> float:
        """How near the attacker is to a line with a pawn on this square, before a turn."""
        is_attackers = ply % 2 == 0
        in_danger = is_attackers and any(self._goal.zone(n, self._chairs) >> square & 1 for n in self._steps[ply])
        if ply + 1 == len(self._steps):
            return float(in_danger)
        pick, staying = max if is_attackers else min, self._value(ply + 1, square)
        moving = fmean(
            [
                pick([self._value(ply + 1, end) for end in squares_in(self._usual_ends(square, steps))] or [staying])
                for steps in self._steps[ply]
            ]
        )
        return in_danger + (0.4 if is_attackers else 0.5) * (staying + moving)

    def _usual_ends(self, start: int, steps: int) -> int:
        return self._bounds.reach(start, steps, self._chairs) or self._bounds.reach(start, steps, 0)

    def _best(self, ply: int, is_goal_pawn: bool, start: int, ends: int) -> tuple[float, int]:
        """The best of these ends for the player of this turn, with what it gains.

        Among equals, the move that keeps the regions largest is best. That is one far from the goal, by a pawn that the
        goal does not concern. In the first reply it is a pawn that has just moved, and later one that has not.
        """
        if not (ends := ends & ~(1 << start)):
            return _STAYING, start
        is_unmoved = bool(self._unmoved >> start & 1)
        spare = _SPARE_PAWN * (2 * (not is_goal_pawn) + (is_unmoved == (ply > 1)))
        if not is_goal_pawn:
            return max([(spare + _PER_STEP_AWAY * self._distance.get(end, 0), end) for end in squares_in(ends)])
        sign, before = -1 if ply % 2 else 1, self._value(ply + 1, start)
        return max(
            [
                (spare + sign * (self._value(ply + 1, end) - before) + _PER_STEP_AWAY * self._distance.get(end, 0), end)
                for end in squares_in(ends)
            ]
        )

    def _promise(self, ply: int, is_goal_pawn: bool, start: int, steps: int) -> float:
        """What the best move of so many steps would gain if no pawn were in the way."""
        return self.best(ply, is_goal_pawn, start, self._usual_ends(start, steps))[0] if steps else 0.0
