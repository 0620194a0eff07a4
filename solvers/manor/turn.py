"""The moves of a turn that need no secret: which pawn may go where, and what follows a move."""

from collections.abc import Mapping

from solvers.core.errors import AmbiguousMove, IllegalMove
from solvers.core.tuples import without
from solvers.manor import notation
from solvers.manor.notation import Move
from solvers.manor.pieces import PAWNS
from solvers.manor.reach import OUT, Path, reach, reaches, why_not
from solvers.manor.state import Act, Ending, Phase, Public, noted


def ends(public: Public, pawn: int, steps: int) -> Mapping[int, Path]:
    """A pawn's reach in this turn, with one of `public.counts`."""
    return {} if pawn in public.moved else reach(public.floor, pawn, steps)


def pawn_moves(public: Public) -> list[Move]:
    return [
        Move("move", pawn, steps, square)
        for steps in public.counts
        for pawn in public.floor.living
        for square in ends(public, pawn, steps)
    ]


def can_move(public: Public) -> bool:
    return any(ends(public, pawn, steps) for steps in public.counts for pawn in public.floor.living)


def can_swap(public: Public) -> bool:
    return public.fresh_double and not public.swapped and public.floor.portrait != OUT


def with_steps(public: Public, move: Move) -> Move:
    """A pawn's move that leaves out its steps takes the die that fits."""
    if move.verb != "move" or move.steps or not public.counts:
        return move
    fitting = [steps for steps in public.counts if move.square in ends(public, move.pawn, steps)]
    if len(fitting) > 1:
        first, second = (notation.written(public.board, move._replace(steps=steps)) for steps in fitting)
        raise AmbiguousMove(notation.RULE, "manor-which-die", first=first, second=second)
    return move._replace(steps=fitting[0] if fitting else max(public.counts))


def walked(public: Public, move: Move) -> Public:
    """After a pawn's move, before its trap, the door or the turn's end is looked at."""
    _, pawn, steps, square, *_ = move
    if steps not in public.counts:
        if len(public.dice) == 2 and steps == sum(public.dice):
            raise IllegalMove("manor.double", "manor-sum")
        raise IllegalMove("manor.turn", "manor-no-such-die", steps=steps)
    if pawn in public.moved:
        raise IllegalMove("manor.turn", "manor-moved-already", pawn=PAWNS[pawn])
    floor = public.floor
    if not reaches(floor, pawn, steps, square):
        raise why_not(floor, pawn, steps, square)
    if can_swap(public):
        public = noted(public, Act.LEAVE, floor.portrait)
    dice = without(public.dice, steps) if steps in public.dice else ()
    public = public._replace(floor=floor.moved(pawn, square), dice=dice, moved=(*public.moved, pawn))
    return noted(public, Act.LEAD if pawn == floor.portrait else Act.MOVE, pawn, floor.squares[pawn])


def carried_on(public: Public) -> Public:
    """After a pawn is finished with: the other die, or the next player."""
    if public.dice and public.seat not in public.out:
        return public._replace(phase=Phase.MOVE)
    return next_turn(public)


def next_turn(public: Public) -> Public:
    if public.floor.portrait not in (OUT, *public.moved):
        public = noted(public, Act.IGNORE, public.floor.portrait)
    if public.rules.turn_limit and public.turn >= public.rules.turn_limit:
        return public._replace(phase=Phase.OVER, ending=Ending.TURN_LIMIT)
    clockwise = ((public.seat + n) % public.players + 1 for n in range(public.players))
    seat = next(seat for seat in clockwise if seat not in public.out)
    return public._replace(phase=Phase.ROLL, turn=public.turn + 1, seat=seat, roll=(), dice=(), moved=(), swapped=False)
