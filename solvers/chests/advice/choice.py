"""The moves to make, best first, in any phase in which a seat decides."""

from collections.abc import Iterator
from typing import NamedTuple

from solvers.chests import rules
from solvers.chests.advice import fights, outlook, placing, proof
from solvers.chests.notation import Move
from solvers.chests.state import Phase, State


class Choice(NamedTuple):
    move: Move
    chest: int | None = None  # that the move is for
    proved: bool = False  # to win


def choose(view: State) -> Choice:
    return next(choices(view))


def choices(view: State) -> Iterator[Choice]:
    """A move may come more than once. In the set-up there is only one."""
    match view.phase:
        case Phase.SCENERY | Phase.TOKENS:
            yield Choice(placing.piece(view))
        case Phase.DEPLOY:
            yield Choice(*placing.deployment(view))
        case Phase.NAME:
            yield from map(Choice, outlook.starters(view))
        case Phase.ATTACK | Phase.DEFEND:
            mix = fights.card_mix(view)
            yield from (Choice(Move("card", word=card)) for card in sorted(mix, key=mix.__getitem__, reverse=True))
        case Phase.ACT:
            if winning := proof.winning_move(view):
                yield Choice(*winning, proved=True)
            yield from (Choice(*each) for each in outlook.ranked(view))
        case _:
            raise ValueError(f"no seat has a decision to make: the actor is {rules.actor(view)}")
