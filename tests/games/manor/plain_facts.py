"""Figures worked out the slow way, from the referee's moves and a plain graph, to check what the tutor says."""

from collections.abc import Callable, Iterator
from itertools import combinations_with_replacement

import networkx as nx

from solvers.manor.rules import referee
from solvers.manor.rules.board import Board
from solvers.manor.rules.notation import Move
from solvers.manor.rules.state import Phase, State
from tests.games.manor.test_reach import plain_graph


def legal(state: State) -> list[Move]:
    return referee.legal_moves(referee.view(state, state.public.seat))


def after_moves(state: State, moves: tuple[Move, ...]) -> State:
    for move in moves:
        state = referee.apply(state, move)
    return state


def with_roll(state: State, roll: tuple[int, ...]) -> State:
    """A new turn of the same player, with no turn limit."""
    fresh = {"phase": Phase.MOVE, "roll": roll, "dice": roll, "moved": (), "portrait_due": False, "ending": None}
    return state._replace(public=state.public._replace(turn=0, **fresh))


def beginnings(state: State) -> Iterator[tuple[tuple[Move, ...], State]]:
    """Every run of one or two pawn moves that is left in this turn, with the state before its last move."""
    if state.public.phase in (Phase.TRAP, Phase.DRAWN):
        state = referee.apply(state, Move("pass"))
    firsts = [move for move in legal(state) if move.verb == "move"]
    yield from (((move,), state) for move in firsts)
    for first in firsts if len(state.public.dice) == 2 else ():
        yield from (((first, *rest), last) for rest, last in beginnings(referee.apply(state, first)))


def rolls_with(state: State, is_wanted: Callable[[Move], bool]) -> int:
    """How many of the 36 rolls allow such a move."""
    return sum(
        len(set(roll))
        for roll in combinations_with_replacement(range(1, 7), 2)
        if any(is_wanted(moves[-1]) for moves, _ in beginnings(with_roll(state, roll)))
    )


def squares_of_kind(board: Board, letters: str) -> set[int]:
    return {square for square, letter in enumerate("".join(board.rows)) if letter in letters}


def distance(board: Board, start: int, end: int, barred: set[int]) -> int | None:
    """The fewest steps that enter no barred square, and do not pass through the door."""
    free = nx.restricted_view(plain_graph(board), (barred | {board.door} - {end}) - {start}, [])
    return nx.single_source_shortest_path_length(free, start).get(end)


def door_steps(state: State, pawn: int) -> int | None:
    board, squares = state.public.board, state.public.placement.squares
    ways = (set(squares) | squares_of_kind(board, "c"), set(squares))
    return next(filter(None, (distance(board, squares[pawn], board.door, barred) for barred in ways)), None)
