"""Caches that are stored on their board, so that they are freed with it.

A module's own `lru_cache` would keep the boards in its keys alive, long after their games have been closed.
"""

from collections import deque
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast
from weakref import ref

from solvers.manor.rules.board import Board

MOST_BOARDS = 4
"""How many boards have caches at a time. An editor keeps a board for each edit, and a script may keep its games."""

_Function = TypeVar("_Function", bound=Callable[..., Any])
_filled: deque[ref[Board]] = deque()


def board_cache(size: int, board_of: Callable[[Any], Board] = lambda board: board) -> Callable[[_Function], _Function]:
    """Like `lru_cache(size)`, with a cache for each board. `board_of` finds the board from the first argument."""

    def decorate(function: _Function) -> _Function:
        @wraps(function)
        def cached(first: object, *others: object) -> object:
            board = board_of(first)
            return (board.caches.get(function) or _new_cache(board, function, size))(first, *others)

        return cast("_Function", cached)

    return decorate


def _new_cache(board: Board, function: Callable[..., Any], size: int) -> Callable[..., Any]:
    if not board.caches:
        _filled.append(ref(board))
        if len(_filled) > MOST_BOARDS and (oldest := _filled.popleft()()):
            oldest.caches.clear()
    cache = board.caches[function] = lru_cache(size)(function)
    return cache


def clear_board_caches() -> None:
    while _filled:
        if board := _filled.pop()():
            board.caches.clear()
