"""Plain AND/OR enumeration with the referee's rules: the trap solver's baseline, and the oracle of its tests.

It stops at the first move that decides a node, and visits each placement of a turn once. It orders and prunes nothing.
"""

from collections.abc import Iterator

from solvers.core.budget import Budget
from solvers.manor.rules import turn
from solvers.manor.rules.board import squares_in
from solvers.manor.rules.notation import Move
from solvers.manor.rules.question import Roll, TrapQuestion
from solvers.manor.rules.referee import traps_of
from solvers.manor.rules.state import Phase, PublicState, View

ROLLS = [(low, high) for low in range(1, 7) for high in range(low, 7)]

Played = tuple[tuple[Move, ...], PublicState]


def with_roll(public: PublicState, roll: Roll) -> PublicState:
    return public._replace(phase=Phase.MOVE, roll=roll, dice=roll, moved=(), history=())


def has_left(public: PublicState) -> bool:
    return public.board.door in public.placement.squares


def whole_turns(public: PublicState) -> Iterator[Played]:
    moves = [] if has_left(public) else turn.pawn_moves(public)
    if not moves:
        yield (), public
    for move in moves:
        for rest, after in whole_turns(turn.after_pawn_move(public, move)):
            yield (move, *rest), after


def distinct_turns(public: PublicState) -> Iterator[Played]:
    """One turn for each placement of the pawns that a turn can leave."""
    seen = set()
    for moves, after in whole_turns(public):
        if (key := (after.placement.squares, after.placement.seated)) not in seen:
            seen.add(key)
            yield moves, after


def first_turns(public: PublicState) -> Iterator[Played]:
    return ((moves, after) for moves, after in distinct_turns(public) if not has_left(after))


def lines(public: PublicState, hand: tuple[str, ...], targets: frozenset[int]) -> Iterator[tuple[Move, ...]]:
    board = public.board
    traps = [trap for trap in squares_in(board.traps) if any(board.kinds[trap] in traps_of(card) for card in hand)]

    def following(now: PublicState) -> Iterator[tuple[Move, ...]]:
        for steps in now.step_counts:
            for pawn in targets:
                ends = turn.ends(now, pawn, steps)
                yield from ((Move("move", pawn, steps, trap),) for trap in traps if trap in ends)
        for move in turn.pawn_moves(now) if len(now.dice) == 2 else ():
            if move.square != board.door:
                yield from ((move, *rest) for rest in following(turn.after_pawn_move(now, move)))

    return following(public)


def defends(view: View, question: TrapQuestion, after: PublicState, next_roll: Roll) -> bool:
    if has_left(after):
        return after.placement.portrait not in view.mine
    return not any(lines(with_roll(after, next_roll), view.hand, question.targets))


def is_forced(view: View, question: TrapQuestion, after: PublicState, budget: Budget | None = None) -> bool:
    """Whether the defender has no defence after a first turn that led to `after`."""
    for roll in [question.defender_roll] if question.defender_roll else ROLLS:
        for _, defended in distinct_turns(with_roll(after, roll)):
            for next_roll in [question.next_roll] if question.next_roll else ROLLS:
                if budget and budget.spent:
                    raise TimeoutError
                if defends(view, question, defended, next_roll):
                    return False
    return True


def status(view: View, question: TrapQuestion, budget: Budget) -> str:
    """The answer to the two-turn question, for a position with no line this roll."""
    try:
        forced = any(is_forced(view, question, after, budget) for _, after in first_turns(view.public))
    except TimeoutError:
        return "unknown"
    return "forced" if forced else "none"
