"""Random manor positions for the trap solver, on the default floor plan or on one of ten times its squares."""

from functools import cache
from itertools import product
from random import Random

from solvers.core.budget import Budget
from solvers.manor.rules import position
from solvers.manor.rules.board import Board, square_name
from solvers.manor.rules.deck import CARDS, STRONGEST_CARD
from solvers.manor.rules.floor_plan import FloorPlan, default_board, read_board, write_board
from solvers.manor.rules.pieces import PAWNS, TRAPS
from solvers.manor.rules.question import Roll, TrapQuestion
from solvers.manor.rules.state import View
from solvers.manor.solve.solver import solve

_LARGE_ROWS, _LARGE_COLUMNS = 50, 51
_SINGLE_TRAP_CARDS = [name for trap in TRAPS for name, card in CARDS.items() if card.traps == (trap,)]


@cache
def large_board() -> Board:
    """The default plan, repeated with its traps. Only the first copy keeps the door and the passages."""
    small = default_board()
    height, width = len(small.rows), small.width

    def letter(row: int, column: int) -> str:
        copied = small.rows[row % height][column % width]
        return "." if copied in "DP" and (row >= height or column >= width) else copied

    rows = ["".join(letter(row, column) for column in range(_LARGE_COLUMNS)) for row in range(_LARGE_ROWS)]
    walls = [
        "|".join(square_name(top + square // width, left + square % width) for square in wall)
        for top, left in product(range(0, _LARGE_ROWS, height), range(0, _LARGE_COLUMNS, width))
        for wall in sorted(small.walls)
        if top + wall[1] // width < _LARGE_ROWS
    ]
    return read_board(FloorPlan(rows=rows, walls=walls))


def roll(rng: Random, highest: int = 6) -> Roll:
    return rng.randint(1, highest), rng.randint(1, highest)


def card_for(seed: int) -> str:
    """A joker mostly forces a line in two turns, and a single-trap card mostly does not."""
    return _SINGLE_TRAP_CARDS[seed // 2 % len(TRAPS)] if seed % 2 else STRONGEST_CARD


def scattered(rng: Random, board: Board, card: str, count: int = len(PAWNS), highest: int = 6) -> View:
    """Pawns at random, half of them mine, with the dice rolled."""
    indoors = [name for name in board.graph if name != board.names[board.door]]
    pawns = PAWNS[:count]
    document = {
        "board": write_board(board),
        "pawns": dict(zip(pawns, rng.sample(indoors, count), strict=True)),
        "mine": rng.sample(pawns, count // 2),
        "portrait": rng.choice(pawns),
        "hand": [card],
        "roll": list(roll(rng, highest)),
    }
    return position.read(document).view


def others(view: View) -> frozenset[int]:
    return frozenset(view.public.placement.living) - view.mine


def without_a_line(rng: Random, board: Board, card: str, count: int = len(PAWNS), highest: int = 6) -> View:
    while True:
        view = scattered(rng, board, card, count, highest)
        if solve(view, TrapQuestion(others(view)), Budget(0)).status == "none":
            return view
