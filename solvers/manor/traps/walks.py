"""Paths as bit masks of the squares entered. None of them enters the door."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from solvers.manor.board import Board, mask_of, squares_in
from solvers.manor.reach import path_to

LISTED = 6
"""Up to this length every path is listed. A double's sum has too many, so those are searched for."""

_KEPT = 12


class _Route(NamedTuple):
    """What the searches for long paths between two squares have shown."""

    corridor: int  # no such path leaves these squares
    paths: list[int]
    barriers: list[int]  # sets of squares that leave no path


class Walks:
    """Which long path is found depends on what was asked before, so no two questions share one."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.door = 1 << board.door
        self.listed = lru_cache(4096)(self._listed)
        self.ball = cache(self._ball)
        self._route = lru_cache(1 << 15)(self._new_route)

    def _listed(self, start: int, steps: int) -> Mapping[int, list[int]]:
        """Every path on the empty board, by its end."""
        neighbours, barred = self.board.neighbours, 1 << start | self.door
        front = [(start, barred)]
        for _ in range(steps):
            front = [(to, used | 1 << to) for at, used in front for to in neighbours[at] if not used >> to & 1]
        by_end = defaultdict(list)
        for end, used in front:
            by_end[end].append(used ^ barred)
        return dict(by_end)

    def _ball(self, start: int, steps: int) -> int:
        """The squares that can matter to a move."""
        near = 1 << start
        for _ in range(steps):
            near |= self.board.spread(near)
        return near

    def _new_route(self, start: int, steps: int, end: int) -> _Route:
        corridor = 0
        for taken in range(1, steps + 1):
            corridor |= self.ball(start, taken) & self.ball(end, steps - taken)
        return _Route(corridor & ~(1 << start), [], [])

    def path(self, start: int, steps: int, end: int, blocked: int) -> int:
        """One free path, or 0."""
        if steps > LISTED:
            return self._long_path(start, steps, end, blocked)
        for path in self.listed(start, steps).get(end, ()):
            if not path & blocked:
                return path
        return 0

    def _long_path(self, start: int, steps: int, end: int, blocked: int) -> int:
        corridor, paths, barriers = self._route(start, steps, end)
        for path in paths:
            if not path & blocked:
                return path
        if any(barrier & blocked == barrier for barrier in barriers):
            return 0
        path = mask_of(path_to(self.board, start, end, steps, blocked | self.door) or ())
        learnt = paths if path else barriers
        learnt[:] = path or blocked & corridor, *learnt[:_KEPT]
        return path

    def any_path(self, start: int, steps: int, blocked: int) -> int:
        """One free path to anywhere, or 0."""
        blocked |= 1 << start | self.door
        for near in self.board.neighbours[start]:
            if not blocked >> near & 1:
                if steps == 1:
                    return 1 << near
                if rest := self.any_path(near, steps - 1, blocked):
                    return 1 << near | rest
        return 0

    def ends(self, start: int, steps: int, blocked: int) -> Iterator[int]:
        if steps > LISTED:
            candidates = squares_in(self.walked(1 << start, steps, blocked | 1 << start))
            yield from (end for end in candidates if self.path(start, steps, end, blocked))
            return
        for end, paths in self.listed(start, steps).items():
            for path in paths:
                if not path & blocked:
                    yield end
                    break

    def walked(self, starts: int, steps: int, blocked: int) -> int:
        """Where walks end that may cross themselves: all the ends of paths, and a few more."""
        free = ~(blocked | self.door)
        for _ in range(steps):
            starts = self.board.spread(starts) & free
        return starts

    def can_shut_in(self, start: int, steps: int, blocked: int, pawns: int) -> bool:
        """Whether that many more pawns could leave no path at all."""
        path = self.any_path(start, steps, blocked)
        if not path or not pawns:
            return not path
        return any(self.can_shut_in(start, steps, blocked | 1 << square, pawns - 1) for square in squares_in(path))

    def choke(self, start: int, steps: int, blocked: int) -> int:
        """The squares that lie on every free path of one die; all squares if there is none."""
        common = -1
        for paths in self.listed(start, steps).values():
            for path in paths:
                if not path & blocked:
                    common &= path
                    if not common:
                        return 0
        return common
