"""The move to make, in any phase in which a seat decides."""

from solvers.chests import rules
from solvers.chests.advice import fights, outlook, placing, proof
from solvers.chests.advice.reasons import Advice, explained
from solvers.chests.notation import Move
from solvers.chests.state import Phase, State


def advise(view: State) -> Advice:
    """The same view always gets the same advice. It raises ValueError if chance is to move or the game is over."""
    return explained(view, *choose(view))


def choose(view: State) -> tuple[Move, int | None, bool]:
    """The move, the chest that it is for, and whether it is proved to win."""
    match view.phase:
        case Phase.SCENERY | Phase.TOKENS:
            return placing.piece(view), None, False
        case Phase.DEPLOY:
            return *placing.deployment(view), False
        case Phase.NAME:
            return outlook.starter(view), None, False
        case Phase.ATTACK | Phase.DEFEND:
            mix = fights.card_mix(view)
            return Move("card", word=max(mix, key=mix.__getitem__)), None, False
        case Phase.ACT:
            winning = proof.winning_move(view)
            return (*winning, True) if winning else (*outlook.best_move(view), False)
    raise ValueError(f"no seat has a decision to make: the actor is {rules.actor(view)}")
