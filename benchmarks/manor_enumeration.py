"""The peer of the manor's trap solver, and its tests' oracle: plain AND/OR enumeration on the plain rules.

It stops at the first move that settles a node and visits each floor of a turn once. It orders and prunes nothing.
"""

from collections.abc import Iterator

from solvers.core.budget import Budget
from solvers.manor import turn
from solvers.manor.board import squares_in
from solvers.manor.notation import Move
from solvers.manor.pieces import springs
from solvers.manor.question import Question, Roll
from solvers.manor.state import Phase, Public, View

ROLLS = [(low, high) for low in range(1, 7) for high in range(low, 7)]

Played = tuple[tuple[Move, ...], Public]


def with_roll(public: Public, roll: Roll) -> Public:
    return public._replace(phase=Phase.MOVE, roll=roll, dice=roll, moved=(), history=())


def has_left(public: Public) -> bool:
    return public.board.door in public.floor.squares


def whole_turns(public: Public) -> Iterator[Played]:
    moves = [] if has_left(public) else turn.pawn_moves(public)
    if not moves:
        yield (), public
    for move in moves:
        for rest, after in whole_turns(turn.walked(public, move)):
            yield (move, *rest), after


def distinct_turns(public: Public) -> Iterator[Played]:
    """One for each floor that can be left."""
    seen = set()
    for moves, after in whole_turns(public):
        if (key := (after.floor.squares, after.floor.seated)) not in seen:
            seen.add(key)
            yield moves, after


def first_turns(public: Public) -> Iterator[Played]:
    return ((moves, after) for moves, after in distinct_turns(public) if not has_left(after))


def lines(public: Public, hand: tuple[str, ...], targets: frozenset[int]) -> Iterator[tuple[Move, ...]]:
    board = public.board
    traps = [trap for trap in squares_in(board.traps) if any(springs(card, board.kinds[trap]) for card in hand)]

    def following(now: Public) -> Iterator[tuple[Move, ...]]:
        for steps in now.counts:
            for pawn in targets:
                ends = turn.ends(now, pawn, steps)
                yield from ((Move("move", pawn, steps, trap),) for trap in traps if trap in ends)
        for move in turn.pawn_moves(now) if len(now.dice) == 2 else ():
            if move.square != board.door:
                yield from ((move, *rest) for rest in following(turn.walked(now, move)))

    return following(public)


def defends(view: View, question: Question, after: Public, next_roll: Roll) -> bool:
    if has_left(after):
        return after.floor.portrait not in view.mine
    return not any(lines(with_roll(after, next_roll), view.hand, question.targets))


def is_forced(view: View, question: Question, after: Public, budget: Budget | None = None) -> bool:
    """Whether a first turn that left this has no defence."""
    for roll in [question.defender_roll] if question.defender_roll else ROLLS:
        for _, defended in distinct_turns(with_roll(after, roll)):
            for next_roll in [question.next_roll] if question.next_roll else ROLLS:
                if budget and budget.spent:
                    raise TimeoutError
                if defends(view, question, defended, next_roll):
                    return False
    return True


def status(view: View, question: Question, budget: Budget) -> str:
    """The answer to the two-turn question, for a position with no line this roll."""
    try:
        forced = any(is_forced(view, question, after, budget) for _, after in first_turns(view.public))
    except TimeoutError:
        return "unknown"
    return "forced" if forced else "none"
