"""What a zoomed board keeps in view. A phone shows about nine squares each way."""

from collections.abc import Iterable

from solvers.manor.rules.board import Board
from solvers.manor.rules.reach import OUT, SquarePath
from solvers.manor.rules.state import PublicAction, PublicState, View
from tutor.core.drawing import Box
from tutor.games.manor.background import CELL, centre
from tutor.games.manor.selection import ManorSelection

_MOST_APART = 7  # squares


def action_area(view: View, selection: ManorSelection) -> Box | None:
    """The suggested move, the selected pawn with its reach, the last move, or else the pawns that matter most."""
    public, placement = view.public, view.public.placement
    if selection.pawn != OUT:
        start, lit = placement.squares[selection.pawn], selection.reach(public)
        if selection.square in lit:
            return path_area(public.board, start, lit[selection.square])
        return around(public.board, [start, *sorted(lit, key=lambda end: _distance(public.board, start, end))])
    pawns = [*public.moved[-1:], *sorted(placement.seated), *sorted(view.mine), *placement.living]
    last = [action.end for action in last_moves(public)[-1:]]
    squares = [square for square in (*last, *(placement.squares[pawn] for pawn in pawns)) if square != OUT]
    return around(public.board, squares) if squares else None


def last_moves(public: PublicState) -> list[PublicAction]:
    """The pawn moves of whoever moved last, in that turn."""
    moves = [action for action in public.history[-8:] if action.start != action.end][-2:]
    return [action for action in moves if action.seat == moves[-1].seat]


def path_area(board: Board, start: int, path: SquarePath) -> Box:
    """The end of a path, and as much of the rest as fits."""
    return around(board, reversed((start, *path)))


def around(board: Board, squares: Iterable[int]) -> Box:
    """A box round the first square, grown to take in each of the others that still fits."""
    (left, top), *others = (centre(board, square) for square in squares)
    right, bottom = left, top
    for x, y in others:
        if max(right, x) - min(left, x) <= _MOST_APART * CELL >= max(bottom, y) - min(top, y):
            left, top, right, bottom = min(left, x), min(top, y), max(right, x), max(bottom, y)
    margin = 0.75 * CELL
    return left - margin, top - margin, right - left + 2 * margin, bottom - top + 2 * margin


def _distance(board: Board, a: int, b: int) -> int:
    return abs(a // board.width - b // board.width) + abs(a % board.width - b % board.width)
