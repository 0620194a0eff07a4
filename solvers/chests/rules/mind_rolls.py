"""The two Mind rolls between players: who deploys first, and the initiative."""

from solvers.chests.rules.combat import Fighter
from solvers.chests.rules.dice import Face
from solvers.chests.rules.state import Phase, State
from solvers.core.tuples import replaced


def roller_of(state: State, seat: int) -> Fighter:
    """The fighter that rolls for a seat: its best living Mind and, of equals, the one with the better dice."""
    fighters = (model.fighter for model in state.models if model.seat == seat and model.fighter.standing)
    return max(fighters, key=lambda f: (f.profile.mind, -["white", "yellow", "red"].index(f.colour)))


def begin_deployment_roll(state: State) -> State:
    """Decide who deploys first. The seats with the most profile cards roll for it."""
    cards = [len(warband.profiles) for warband in state.rules.warbands]
    return _roll_between(state, [seat for seat, count in enumerate(cards, 1) if count == max(cards)], Phase.MIND)


def begin_initiative_roll(state: State) -> State:
    return _roll_between(state, [seat for seat in state.clockwise(1) if state.models_of(seat)], Phase.INITIATIVE)


def apply_roll(state: State, faces: tuple[Face, ...]) -> State:
    """Record one seat's roll. Once all have rolled, those who are tied roll again."""
    place = [total for _, total in state.contest].index(0)
    total = sum(face.number for face in faces) + roller_of(state, state.seat).profile.mind
    contest = replaced(state.contest, place, (state.seat, total))
    if place + 1 < len(contest):
        return state._replace(contest=contest, seat=contest[place + 1][0])
    if state.phase is Phase.INITIATIVE:
        ranks = dict(contest)
    else:  # The loser deploys first, and a tie is lost by the lower Mind.
        ranks = {seat: -100 * total - roller_of(state, seat).profile.mind for seat, total in contest}
    return _roll_between(state, [seat for seat, rank in ranks.items() if rank == max(ranks.values())], state.phase)


def _roll_between(state: State, seats: list[int], phase: Phase) -> State:
    """Begin a roll between these seats or, if only one is left, give it the next decision."""
    if len(seats) > 1:
        return state._replace(phase=phase, seat=seats[0], contest=tuple((seat, 0) for seat in seats))
    return state._replace(phase=Phase.DEPLOY if phase is Phase.MIND else Phase.NAME, seat=seats[0], contest=())
