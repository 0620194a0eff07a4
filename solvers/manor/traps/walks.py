"""Paths as bit masks of the squares entered. None of them enters the door."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache

from solvers.manor.board import Board, mask_of, squares_in
from solvers.manor.reach import path_to

LISTED = 6
"""Up to this length every path is listed. A double's sum has too many, so those are searched for."""

_KEPT_PATHS = 12


class Walks:
    """What depends on the board alone, worked out on first use."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.door = 1 << board.door
        self.listed = lru_cache(4096)(self._listed)
        self.ball = cache(self._ball)
        self._found: dict[tuple[int, int, int], list[int]] = defaultdict(list)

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

    def path(self, start: int, steps: int, end: int, blocked: int) -> int:
        """One free path, or 0."""
        known = self.listed(start, steps).get(end, []) if steps <= LISTED else self._found[start, steps, end]
        for path in known:
            if not path & blocked:
                return path
        if steps <= LISTED:
            return 0
        path = mask_of(path_to(self.board, start, end, steps, blocked | self.door) or ())
        if path:
            self._found[start, steps, end] = [path, *known[:_KEPT_PATHS]]
        return path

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


@lru_cache(maxsize=4)
def walks_on(board: Board) -> Walks:
    return Walks(board)
