"""The two Mind rolls between players: who deploys first, and the initiative."""

from solvers.chests.combat import Fighter
from solvers.chests.dice import Face
from solvers.chests.state import Phase, State
from solvers.core.tuples import replaced


def champion(state: State, seat: int) -> Fighter:
    """A seat's best living Mind; of equals, the one with the better dice."""
    fighters = (model.fighter for model in state.models if model.seat == seat and model.fighter.standing)
    return max(fighters, key=lambda f: (f.profile.mind, -["white", "yellow", "red"].index(f.colour)))


def for_deployment(state: State) -> State:
    cards = [len(warband.profiles) for warband in state.rules.warbands]
    return _between(state, [seat for seat, count in enumerate(cards, 1) if count == max(cards)], Phase.MIND)


def for_initiative(state: State) -> State:
    return _between(state, [seat for seat in state.clockwise(1) if state.band(seat)], Phase.INITIATIVE)


def rolled(state: State, faces: tuple[Face, ...]) -> State:
    place = [total for _, total in state.contest].index(0)
    total = sum(face.number for face in faces) + champion(state, state.seat).profile.mind
    contest = replaced(state.contest, place, (state.seat, total))
    if place + 1 < len(contest):
        return state._replace(contest=contest, seat=contest[place + 1][0])
    if state.phase is Phase.INITIATIVE:
        ranks = dict(contest)
    else:  # The loser deploys first, and a tie is lost by the lower Mind.
        ranks = {seat: -100 * total - champion(state, seat).profile.mind for seat, total in contest}
    return _between(state, [seat for seat, rank in ranks.items() if rank == max(ranks.values())], state.phase)


def _between(state: State, seats: list[int], phase: Phase) -> State:
    if len(seats) > 1:
        return state._replace(phase=phase, seat=seats[0], contest=tuple((seat, 0) for seat in seats))
    return state._replace(phase=Phase.DEPLOY if phase is Phase.MIND else Phase.NAME, seat=seats[0], contest=())
