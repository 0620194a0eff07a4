"""The moves to make, best first, in any phase in which a seat decides."""

from collections.abc import Iterator
from typing import NamedTuple

from solvers.chests.evaluate import fights, forced_win
from solvers.chests.evaluate.medium import lookahead, set_up_moves
from solvers.chests.rules import referee
from solvers.chests.rules.notation import Move
from solvers.chests.rules.state import Phase, State


class RankedMove(NamedTuple):
    move: Move
    chest: int | None = None  # that the move is for
    proved: bool = False  # to win


def best_move(view: State) -> RankedMove:
    return next(ranked_moves(view))


def ranked_moves(view: State) -> Iterator[RankedMove]:
    """The moves, best first. A move may come more than once. In the set-up there is only one."""
    match view.phase:
        case Phase.SCENERY | Phase.TOKENS:
            yield RankedMove(set_up_moves.best_placement(view))
        case Phase.DEPLOY:
            yield RankedMove(*set_up_moves.best_deployment(view))
        case Phase.NAME:
            yield from map(RankedMove, lookahead.ranked_starters(view))
        case Phase.ATTACK | Phase.DEFEND:
            mix = fights.card_mix(view)
            yield from (RankedMove(Move("card", word=card)) for card in sorted(mix, key=mix.__getitem__, reverse=True))
        case Phase.REPLY:
            yield from (RankedMove(move) for move in lookahead.ranked_replies(view))
        case Phase.ACT:
            if winning := forced_win.winning_move(view):
                yield RankedMove(*winning, proved=True)
            yield from (RankedMove(*each) for each in lookahead.ranked_actions(view))
        case _:
            raise ValueError(f"no seat has a decision to make: the actor is {referee.actor(view)}")
