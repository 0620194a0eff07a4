"""Trap lines by plain enumeration on the plain rules, and small crowded positions to try them on."""

from collections.abc import Iterator
from random import Random

from solvers.manor import turn
from solvers.manor.board import Board, squares_in
from solvers.manor.notation import Move
from solvers.manor.pieces import PAWNS, springs
from solvers.manor.question import Question, Roll
from solvers.manor.reach import OUT, Floor
from solvers.manor.state import Phase, Public, Rules, View

ROLLS = [(low, high) for low in range(1, 7) for high in range(low, 7)]
BOARDS = [
    Board(("D...", ".cc.", "..#S", "B...")),
    Board(("P.c.S", ".#c#.", "..c..", "D#..P")),
    Board(("S.cc.", "#.#..", "D...F"), frozenset({(8, 9)})),
    Board(("..c..D", "S#c#..", "..c..B")),
    Board(("D......", "#c#c##.", ".c.S...")),
]


def small_position(rng: Random, most_pawns: int = 5, highest: int = 4) -> tuple[View, Question]:
    def roll() -> Roll:
        return rng.randint(1, highest), rng.randint(1, highest)

    board = rng.choice(BOARDS)
    free = [square for square, kind in enumerate(board.kinds) if kind not in ("furniture", "door")]
    squares = rng.sample(free, rng.randint(2, most_pawns))
    pawns = range(len(squares))
    seated = frozenset(pawn for pawn in pawns if board.chairs >> squares[pawn] & 1 and rng.random() < 0.5)
    rules = Rules(exact_door=rng.random() < 0.3)
    everyone = (*squares, *[OUT] * (len(PAWNS) - len(squares)))
    floor = Floor(board, everyone, seated, rng.choice([0, 0, *pawns]), rules.exact_door)
    dice = roll()
    public = Public(rules, floor, (1, len(squares) - 1), (1, 0), Phase.MOVE, roll=dice, dice=dice)
    targets = frozenset(rng.sample(pawns[1:], rng.randint(1, len(squares) - 1)))
    view = View(public, 1, frozenset({0}), (rng.choice(["joker", "statue"]),))
    return view, Question(targets, True, roll(), roll())


def with_roll(public: Public, roll: Roll) -> Public:
    return public._replace(phase=Phase.MOVE, roll=roll, dice=roll, moved=(), history=())


def has_left(public: Public) -> bool:
    return public.board.door in public.floor.squares


def whole_turns(public: Public) -> Iterator[tuple[tuple[Move, ...], Public]]:
    moves = [] if has_left(public) else turn.pawn_moves(public)
    if not moves:
        yield (), public
    for move in moves:
        for rest, after in whole_turns(turn.walked(public, move)):
            yield (move, *rest), after


def lines(public: Public, hand: tuple[str, ...], targets: frozenset[int]) -> Iterator[tuple[Move, ...]]:
    board = public.board
    traps = [trap for trap in squares_in(board.traps) if any(springs(card, board.kinds[trap]) for card in hand)]
    moves = [move for move in turn.pawn_moves(public) if move.square != board.door]
    yield from ((move,) for move in moves if move.pawn in targets and move.square in traps)
    for move in moves if len(public.dice) == 2 else ():
        yield from ((move, *rest) for rest in lines(turn.walked(public, move), hand, targets))


def defends(view: View, question: Question, after: Public, next_roll: Roll) -> bool:
    if has_left(after):
        return after.floor.portrait not in view.mine
    return not any(lines(with_roll(after, next_roll), view.hand, question.targets))


def is_forced(view: View, question: Question, after: Public) -> bool:
    """Whether a first turn that left this has no defence."""
    return not any(
        defends(view, question, defended, next_roll)
        for roll in ([question.defender_roll] if question.defender_roll else ROLLS)
        for _, defended in whole_turns(with_roll(after, roll))
        for next_roll in ([question.next_roll] if question.next_roll else ROLLS)
    )


def first_turns(public: Public) -> list[tuple[tuple[Move, ...], Public]]:
    """One for each floor that can be left with everybody indoors."""
    return list({after.floor: (moves, after) for moves, after in whole_turns(public) if not has_left(after)}.values())


def strode(public: Public, strides: tuple[tuple[int, int, int], ...]) -> Public:
    for start, steps, end in strides:
        public = turn.walked(public, Move("move", public.floor.squares.index(start), steps, end))
    return public
