"""What a blow or a trap is likely to do, and the cards to play."""

from collections.abc import Mapping

from solvers.chests.rules.combat import CombatCard
from solvers.chests.rules.state import Model, Phase, State, in_range
from solvers.chests.solve import odds
from solvers.chests.solve.melee import best_mix


def card_mix(view: State) -> Mapping[CombatCard, float]:
    """The equilibrium mix of the player who is to choose."""
    assert view.fight
    attacker, defender = view.models[view.fight.attacker], view.models[view.fight.defender]
    mix = best_mix(attacker.fighter, defender.fighter, view.fight.charge, min(defender.ap, 1), view.core)
    return mix.attacker if view.phase is Phase.ATTACK else mix.defender


def blow(model: Model, foe: Model, charge: bool) -> odds.StrikeOdds:
    """The odds of a Normal attack that is not parried."""
    return odds.strike(model.fighter, foe.fighter, int(charge))


def expected_advantage(model: Model, foe: Model, charge: bool) -> float:
    """Roughly, the life that a foe loses less the life that it takes in return. It needs no matrix game."""
    return float(blow(model, foe, charge).mean - (blow(foe, model, False).mean if foe.ap else 0))


def fall_chance(model: Model, foe: Model, charge: bool) -> float:
    return float(blow(model, foe, charge).damage.get(foe.fighter.life_left, 0))


def net_trap_losses(state: State, chest: int) -> float:
    """The models that the seat to move expects to lose to a chest's trap, less those of its rivals."""
    return sum(
        float(odds.trap_against(model.fighter, state.chests[chest].first).falls)
        * (1 if model.seat == state.seat else -1)
        for model in state.models
        if in_range(model, chest)
    )
