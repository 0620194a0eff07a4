"""The conditions on a proof."""

from enum import StrEnum

from solvers.chests.rules.state import Phase, State
from solvers.chests.solve.race.reach import Reach

_IN_ONE_FIGHT = 3  # the two models, and one that gives cover


class Unless(StrEnum):
    ATTACK = "attack"  # a rival of the player who forces the result strikes, shoots or casts
    WIPE_OUT = "wipe-out"  # a round before the winning one ends with only one player's models left, which is a draw


def conditions(state: State, seat: int, fights: bool, round: int) -> tuple[Unless, ...]:
    """For a result that a seat forces by the end of a round, in a race with or without `fights`."""
    gets_there = round == state.turn or (round == state.turn + 1 and _two_players_survive(state, seat))
    return (Unless.ATTACK,) * (not fights) + (Unless.WIPE_OUT,) * (not gets_there)


def _two_players_survive(state: State, seat: int) -> bool:
    """Whether two players keep a model to the end of this round, if this seat starts no fight and leaves none.

    Apart from the traps, one AP fells at most one model, and only the AP of a model that can meet a foe count.
    """
    reach = {index: Reach(state, index, fights=True) for index in state.standing}
    traps = sum(chest.first for n, chest in enumerate(state.chests) if chest.value or _is_rolled(state, n))
    sturdy = sorted(
        sum(state.models[index].fighter.life_left > traps for index in state.models_of(each))
        for each in state.clockwise(1)
    )

    def can_meet_a_foe(index: int) -> bool:
        foes = ((state.models[foe].disc, reach[foe].inches) for foe in state.foes(index))
        bases = (disc._replace(radius=disc.radius + inches) for disc, inches in foes)
        return state.pending_move is not None or any(
            reach[index].to_harm(base) <= state.models[index].ap for base in bases
        )

    blows = sum(state.models[n].ap for n in state.standing if state.models[n].seat != seat and can_meet_a_foe(n))
    blows += sum(
        state.models[n].ap for n in state.models_of(seat) if state.models[n].profile.weapon and blows
    )  # shots back
    blows += _IN_ONE_FIGHT * bool(state.fight or state.casting)
    # A player who is named to start may have no move but to fight.
    may_be_named = state.must_act or state.phase in (Phase.NAME, Phase.INITIATIVE)
    blows += may_be_named and any(map(state.engaged, state.models_of(seat)))
    return blows < sum(sturdy[:-1])


def _is_rolled(state: State, chest: int) -> bool:
    return state.phase is Phase.TRAP and state.opened == chest
