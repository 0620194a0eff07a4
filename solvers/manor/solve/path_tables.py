"""Cached tables of the paths on a board. A path is the mask of the squares that it enters, and avoids the door."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from solvers.manor.rules.board import Board, mask_of, squares_in
from solvers.manor.rules.board_cache import board_cache
from solvers.manor.rules.reach import path_to, paths

MAX_LISTED_STEPS = 6
"""Up to this length every path is listed. A double's sum has too many, so those are searched for."""

_REMEMBERED = 6


class _LongPaths(NamedTuple):
    """What the searches for long paths between two squares have shown."""

    corridor: int  # no such path leaves these squares
    paths: list[int]
    barriers: list[int]  # sets of squares that leave no path


class PathTables:
    """The tables of one board, shared by all questions. Only `quick_path` depends on what was asked before."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.door = 1 << board.door
        self.all_paths = lru_cache(1536)(self._all_paths)
        self.within = lru_cache(1 << 13)(self._within)
        self.starts_reaching = lru_cache(1024)(self._starts_reaching)
        self._long_paths = lru_cache(1 << 12)(self._new_long_paths)
        self._traced = lru_cache(1 << 12)(self._trace)
        self._usual_path = lru_cache(1 << 12)(self._first_path)

    def _all_paths(self, start: int, steps: int) -> Mapping[int, list[int]]:
        """Every path on the empty board, by its end."""
        neighbours, barred = self.board.neighbours, 1 << start | self.door
        front = [(start, barred)]
        for _ in range(steps):
            front = [(to, used | 1 << to) for at, used in front for to in neighbours[at] if not used >> to & 1]
        by_end = defaultdict(list)
        for end, used in front:
            by_end[end].append(used ^ barred)
        return dict(by_end)

    def _within(self, start: int, steps: int) -> int:
        """The squares within so many steps of `start`. No other square can affect the move."""
        near = 1 << start
        for _ in range(steps):
            near |= self.board.one_step_from(near)
        return near

    def _starts_reaching(self, end: int, steps: int, blocked: int) -> int:
        """All the squares from which a move might end here."""
        if steps > MAX_LISTED_STEPS:
            return self.board.one_step_from(self.walk_ends(1 << end, steps - 1, blocked | 1 << end))
        listed = self.all_paths(end, steps).items()
        return mask_of(start for start, ways in listed if any(not (way ^ 1 << start) & blocked for way in ways))

    def _new_long_paths(self, start: int, steps: int, end: int) -> _LongPaths:
        corridor = 0
        for taken in range(1, steps + 1):
            corridor |= self.within(start, taken) & self.within(end, steps - taken)
        return _LongPaths(corridor & ~(1 << start), [], [])

    def corridor(self, start: int, steps: int, end: int) -> int:
        """A mask that contains every path of this length between the two squares."""
        return self._long_paths(start, steps, end).corridor

    def path(self, start: int, steps: int, end: int, blocked: int) -> int:
        """One free path, always the same, or 0."""
        if steps > MAX_LISTED_STEPS:
            usual = self._traced(start, steps, end, blocked & self.board.chairs)
            if usual & blocked:
                return self._traced(start, steps, end, blocked & self.corridor(start, steps, end))
            return usual
        for path in self.all_paths(start, steps).get(end, ()):
            if not path & blocked:
                return path
        return 0

    def _trace(self, start: int, steps: int, end: int, blocked: int) -> int:
        return mask_of(path_to(self.board, start, end, steps, blocked | self.door) or ())

    def quick_path(self, start: int, steps: int, end: int, blocked: int) -> int:
        """Some free path, or 0.

        It is quicker than `path`, but which path it gives varies, so no answer may rely on that.
        """
        if steps <= MAX_LISTED_STEPS:
            return self.path(start, steps, end, blocked)
        corridor, known, barriers = self._long_paths(start, steps, end)
        for path in known:
            if not path & blocked:
                return path
        for barrier in barriers:
            if barrier & blocked == barrier:
                return 0
        path = self.path(start, steps, end, blocked)
        learnt = known if path else barriers
        learnt[:] = path or blocked & corridor, *learnt[:_REMEMBERED]
        return path

    def any_path(self, start: int, steps: int, blocked: int) -> int:
        """One free path to anywhere, or 0."""
        usual = self._usual_path(start, steps, blocked & self.board.chairs)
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
        if steps > MAX_LISTED_STEPS:
            return mask_of(paths(self.board, start, steps, blocked | self.door))
        ends = 0
        for end, ways in self.all_paths(start, steps).items():
            for way in ways:
                if not way & blocked:
                    ends |= 1 << end
                    break
        return ends

    def walk_ends(self, starts: int, steps: int, blocked: int) -> int:
        """Where walks end if they may cross themselves: the ends of all paths, and a few more squares."""
        free = ~(blocked | self.door)
        for _ in range(steps):
            starts = self.board.one_step_from(starts) & free
        return starts

    def can_shut_in(self, start: int, steps: int, blocked: int, pawns: int) -> bool:
        """Whether that many more pawns could leave no path at all."""
        if (self.within(start, 1) & ~(blocked | self.door | 1 << start)).bit_count() <= pawns:
            return True
        path = self.any_path(start, steps, blocked)
        if not path or not pawns:
            return not path
        if self._has_separate_paths(start, steps, blocked | path, pawns):
            return False
        return any(self.can_shut_in(start, steps, blocked | 1 << square, pawns - 1) for square in squares_in(path))

    def _has_separate_paths(self, start: int, steps: int, blocked: int, count: int) -> bool:
        """Whether `count` paths share no square, so that each takes its own pawn to block. False is not certain."""
        for _ in range(count):
            if not (path := self.any_path(start, steps, blocked)):
                return False
            blocked |= path
        return True

    def chokepoints(self, start: int, steps: int, blocked: int) -> int:
        """The squares that lie on every free path of one die; all squares if there is none."""
        common = -1
        for ways in self.all_paths(start, steps).values():
            for path in ways:
                if not path & blocked:
                    common &= path
                    if not common:
                        return 0
        return common


@board_cache(1)
def path_tables_for(board: Board) -> PathTables:
    return PathTables(board)
