"""Small crowded positions, on which plain enumeration is quick."""

from random import Random

from solvers.manor.rules import turn
from solvers.manor.rules.board import Board
from solvers.manor.rules.notation import Move
from solvers.manor.rules.pieces import PAWNS
from solvers.manor.rules.question import Roll, TrapQuestion
from solvers.manor.rules.reach import OUT, Placement
from solvers.manor.rules.state import Phase, PublicState, Rules, View

BOARDS = [
    Board(("D...", ".cc.", "..#S", "B...")),
    Board(("P.c.S", ".#c#.", "..c..", "D#..P")),
    Board(("S.cc.", "#.#..", "D...F"), frozenset({(8, 9)})),
    Board(("..c..D", "S#c#..", "..c..B")),
    Board(("D......", "#c#c##.", ".c.S...")),
]


def small_position(rng: Random, most_pawns: int = 5, highest: int = 4) -> tuple[View, TrapQuestion]:
    def roll() -> Roll:
        return rng.randint(1, highest), rng.randint(1, highest)

    board = rng.choice(BOARDS)
    free = [square for square, kind in enumerate(board.kinds) if kind not in ("furniture", "door")]
    squares = rng.sample(free, rng.randint(2, most_pawns))
    pawns = range(len(squares))
    seated = frozenset(pawn for pawn in pawns if board.chairs >> squares[pawn] & 1 and rng.random() < 0.5)
    rules = Rules(exact_door=rng.random() < 0.3)
    everyone = (*squares, *[OUT] * (len(PAWNS) - len(squares)))
    placement = Placement(board, everyone, seated, rng.choice([0, 0, *pawns]), rules.exact_door)
    dice = roll()
    public = PublicState(rules, placement, (1, len(squares) - 1), (1, 0), Phase.MOVE, roll=dice, dice=dice)
    targets = frozenset(rng.sample(pawns[1:], rng.randint(1, len(squares) - 1)))
    view = View(public, 1, frozenset({0}), (rng.choice(["joker", "statue"]),))
    return view, TrapQuestion(targets, True, roll(), roll())


def after_fast_moves(public: PublicState, fast_moves: tuple[tuple[int, int, int], ...]) -> PublicState:
    for start, steps, end in fast_moves:
        public = turn.after_pawn_move(public, Move("move", public.placement.squares.index(start), steps, end))
    return public
