"""Paths as bit masks of the squares entered. None of them enters the door."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from solvers.manor.board import Board, mask_of, squares_in
from solvers.manor.reach import path_to, paths

LISTED = 6
"""Up to this length every path is listed. A double's sum has too many, so those are searched for."""

_KEPT = 6


class _Route(NamedTuple):
    """What the searches for long paths between two squares have shown."""

    corridor: int  # no such path leaves these squares
    paths: list[int]
    barriers: list[int]  # sets of squares that leave no path


class Walks:
    """A board's tables, which all questions share. Only `witness` depends on what was asked before."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.door = 1 << board.door
        self.listed = lru_cache(1536)(self._listed)
        self.ball = lru_cache(1 << 13)(self._ball)
        self.approach = lru_cache(1024)(self._approach)
        self._route = lru_cache(1 << 12)(self._new_route)
        self._traced = lru_cache(1 << 12)(self._trace)
        self._stroll = lru_cache(1 << 12)(self._first_path)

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

    def _approach(self, end: int, steps: int, blocked: int) -> int:
        """All the squares from which a move might end here."""
        if steps > LISTED:
            return self.board.spread(self.walked(1 << end, steps - 1, blocked | 1 << end))
        listed = self.listed(end, steps).items()
        return mask_of(start for start, ways in listed if any(not (way ^ 1 << start) & blocked for way in ways))

    def _new_route(self, start: int, steps: int, end: int) -> _Route:
        corridor = 0
        for taken in range(1, steps + 1):
            corridor |= self.ball(start, taken) & self.ball(end, steps - taken)
        return _Route(corridor & ~(1 << start), [], [])

    def corridor(self, start: int, steps: int, end: int) -> int:
        """No path between the two leaves these squares."""
        return self._route(start, steps, end).corridor

    def path(self, start: int, steps: int, end: int, blocked: int) -> int:
        """One free path, always the same, or 0."""
        if steps > LISTED:
            usual = self._traced(start, steps, end, blocked & self.board.chairs)
            if usual & blocked:
                return self._traced(start, steps, end, blocked & self.corridor(start, steps, end))
            return usual
        for path in self.listed(start, steps).get(end, ()):
            if not path & blocked:
                return path
        return 0

    def _trace(self, start: int, steps: int, end: int, blocked: int) -> int:
        return mask_of(path_to(self.board, start, end, steps, blocked | self.door) or ())

    def witness(self, start: int, steps: int, end: int, blocked: int) -> int:
        """Quicker than `path`, but no answer may depend on which path this is."""
        if steps <= LISTED:
            return self.path(start, steps, end, blocked)
        corridor, known, barriers = self._route(start, steps, end)
        for path in known:
            if not path & blocked:
                return path
        for barrier in barriers:
            if barrier & blocked == barrier:
                return 0
        path = self.path(start, steps, end, blocked)
        learnt = known if path else barriers
        learnt[:] = path or blocked & corridor, *learnt[:_KEPT]
        return path

    def any_path(self, start: int, steps: int, blocked: int) -> int:
        """One free path to anywhere, or 0."""
        usual = self._stroll(start, steps, blocked & self.board.chairs)
        return self._first_path(start, steps, blocked) if usual & blocked else usual

    def _first_path(self, start: int, steps: int, blocked: int) -> int:
        blocked |= 1 << start | self.door
        for near in self.board.neighbours[start]:
            if not blocked >> near & 1:
                if steps == 1:
                    return 1 << near
                if rest := self._first_path(near, steps - 1, blocked):
                    return 1 << near | rest
        return 0

    def ends(self, start: int, steps: int, blocked: int) -> int:
        if steps > LISTED:
            return mask_of(paths(self.board, start, steps, blocked | self.door))
        ends = 0
        for end, ways in self.listed(start, steps).items():
            for way in ways:
                if not way & blocked:
                    ends |= 1 << end
                    break
        return ends

    def walked(self, starts: int, steps: int, blocked: int) -> int:
        """Where walks end that may cross themselves: all the ends of paths, and a few more."""
        free = ~(blocked | self.door)
        for _ in range(steps):
            starts = self.board.spread(starts) & free
        return starts

    def can_shut_in(self, start: int, steps: int, blocked: int, pawns: int) -> bool:
        """Whether that many more pawns could leave no path at all."""
        if (self.ball(start, 1) & ~(blocked | self.door | 1 << start)).bit_count() <= pawns:
            return True
        path = self.any_path(start, steps, blocked)
        if not path or not pawns:
            return not path
        if self._has_separate_paths(start, steps, blocked | path, pawns):
            return False
        return any(self.can_shut_in(start, steps, blocked | 1 << square, pawns - 1) for square in squares_in(path))

    def _has_separate_paths(self, start: int, steps: int, blocked: int, count: int) -> bool:
        """Paths that share no square take a pawn each to block. It may say no wrongly."""
        for _ in range(count):
            if not (path := self.any_path(start, steps, blocked)):
                return False
            blocked |= path
        return True

    def choke(self, start: int, steps: int, blocked: int) -> int:
        """The squares that lie on every free path of one die; all squares if there is none."""
        common = -1
        for ways in self.listed(start, steps).values():
            for path in ways:
                if not path & blocked:
                    common &= path
                    if not common:
                        return 0
        return common


@lru_cache(maxsize=2)
def walks_on(board: Board) -> Walks:
    return Walks(board)
