"""The rules of a turn that depend on nothing secret: which pawn may use which die, and who plays next."""

from collections.abc import Mapping

from solvers.core.errors import AmbiguousMove, IllegalMove
from solvers.core.tuples import without
from solvers.manor.rules import notation
from solvers.manor.rules.notation import Move
from solvers.manor.rules.pieces import PAWNS
from solvers.manor.rules.reach import OUT, SquarePath, reach, reaches, why_unreachable
from solvers.manor.rules.state import ActionKind, Ending, Phase, PublicState, with_action


def ends(public: PublicState, pawn: int, steps: int) -> Mapping[int, SquarePath]:
    """The squares that a pawn may move to now with one of `public.step_counts`, each with a path."""
    return {} if pawn in public.moved else reach(public.placement, pawn, steps)


def pawn_moves(public: PublicState) -> list[Move]:
    return [
        Move("move", pawn, steps, square)
        for steps in public.step_counts
        for pawn in public.placement.living
        for square in ends(public, pawn, steps)
    ]


def can_move(public: PublicState) -> bool:
    return any(ends(public, pawn, steps) for steps in public.step_counts for pawn in public.placement.living)


def can_swap(public: PublicState) -> bool:
    is_in_time = public.may_swap_late or (public.has_unused_double and not public.swapped)
    return is_in_time and public.placement.portrait != OUT


def with_steps(public: PublicState, move: Move) -> Move:
    """Fill in the steps of a pawn's move that left them out. Raises AmbiguousMove if both dice fit."""
    if move.verb != "move" or move.steps or not public.step_counts:
        return move
    fitting = [steps for steps in public.step_counts if move.square in ends(public, move.pawn, steps)]
    if len(fitting) > 1:
        first, second = (notation.format_move(public.board, move._replace(steps=steps)) for steps in fitting)
        raise AmbiguousMove(notation.RULE, "manor-which-die", first=first, second=second)
    return move._replace(steps=fitting[0] if fitting else max(public.step_counts))


def after_pawn_move(public: PublicState, move: Move) -> PublicState:
    """Check a pawn's move and make it. The caller deals with a trap, the door and the end of the turn."""
    _, pawn, steps, square, *_ = move
    if steps not in public.step_counts:
        if len(public.dice) == 2 and steps == sum(public.dice):
            raise IllegalMove("manor.double", "manor-sum")
        raise IllegalMove("manor.turn", "manor-no-such-die", steps=steps)
    if pawn in public.moved:
        raise IllegalMove("manor.turn", "manor-moved-already", pawn=PAWNS[pawn])
    placement = public.placement
    if not reaches(placement, pawn, steps, square):
        raise why_unreachable(placement, pawn, steps, square)
    if can_swap(public) and not public.may_swap_late:
        public = with_action(public, ActionKind.LEAVE, placement.portrait)
    dice = without(public.dice, steps) if steps in public.dice else ()
    public = public._replace(placement=placement.moved(pawn, square), dice=dice, moved=(*public.moved, pawn))
    return with_action(
        public, ActionKind.LEAD if pawn == placement.portrait else ActionKind.MOVE, pawn, placement.squares[pawn]
    )


def continue_turn(public: PublicState) -> PublicState:
    """Go on after a pawn's move and its trap: to the other die, to a late change of portrait, or to the next player."""
    if public.seat not in public.out:
        if public.dice:
            return public._replace(phase=Phase.MOVE)
        if public.may_swap_late and (public.portrait_due or can_swap(public)):
            return public._replace(phase=Phase.LATE_PORTRAIT)
    return next_turn(public)


def next_turn(public: PublicState) -> PublicState:
    if public.may_swap_late and can_swap(public) and public.seat not in public.out:
        public = with_action(public, ActionKind.LEAVE, public.placement.portrait)
    if public.placement.portrait not in (OUT, *public.moved):
        public = with_action(public, ActionKind.IGNORE, public.placement.portrait)
    if public.rules.turn_limit and public.turn >= public.rules.turn_limit:
        return public._replace(phase=Phase.OVER, ending=Ending.TURN_LIMIT)
    clockwise = ((public.seat + n) % public.players + 1 for n in range(public.players))
    seat = next(seat for seat in clockwise if seat not in public.out)
    return public._replace(phase=Phase.ROLL, turn=public.turn + 1, seat=seat, roll=(), dice=(), moved=(), swapped=False)
