"""What never changes in a simulated battle: the models' profiles, their blows, and the table of actions."""

from dataclasses import replace
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from solvers.chests.rules.combat import PendingRoll, best_blow
from solvers.chests.rules.dice import COLOURS, Throw, throw_outcomes
from solvers.chests.rules.pieces import CHEST_RADIUS, CHESTS, Profile
from solvers.chests.rules.state import PICK_RANGE, Rules, undeployed_models

Floats = NDArray[np.float32]
Indices = NDArray[np.intp]
Flags = NDArray[np.bool_]

QUANTILES = 12  # a blow's damage is kept as so many equally likely values
_NO_WALK = 1e-3  # inches, for a model that may not walk


# Not enumerations, since NumPy compares an array with one five times more slowly.
class Kind:
    STOP = 0  # pass, or end the activation
    NAME = 1  # the seat that starts
    WALK = 2  # towards a chest
    RUN = 3
    PICK = 4
    STEP = 5  # a short walk, as between two picks
    FIGHT = 6  # attack a foe in contact, or charge another
    SHOOT = 7


class Strike:
    PLAIN = 0
    CHARGE = 1
    SHOT = 2


class Roster:
    """Models are in the referee's order, and seats count from 0. A column of figures has one row for each model."""

    def __init__(self, rules: Rules) -> None:
        models = undeployed_models(rules.warbands)
        profiles = [model.profile for model in models]
        self.rules, self.players, self.size = rules, len(rules.warbands), len(models)
        self.seat = np.array([model.seat - 1 for model in models])
        cards = sorted({(model.seat, model.card) for model in models})
        self.card = np.array([cards.index((model.seat, model.card)) for model in models])
        self.of_seat = (self.seat == np.arange(self.players)[:, None]).astype(np.float32)
        self.of_card = (self.card == np.arange(len(cards))[:, None]).astype(np.float32)
        self.cards_of_seat = np.array([[seat == n + 1 for seat, _ in cards] for n in range(self.players)], np.float32)
        self.first_models = np.searchsorted(self.seat, np.arange(self.players))

        def column(values: list[float]) -> Floats:
            return np.array(values, np.float32)[:, None]

        self.ap = column([each.ap for each in profiles])
        self.walk = column([each.walk or _NO_WALK for each in profiles])
        self.run = column([each.run for each in profiles])
        self.charge = column([each.charge for each in profiles])
        self.range = column([each.weapon.range if each.weapon and rules.core.ranged else -1 for each in profiles])
        self.radius = column([each.base / 2 for each in profiles])
        self.reach = self.radius + np.float32(CHEST_RADIUS + PICK_RANGE)  # from a chest's centre
        self.life = column([sum(each.life) for each in profiles])
        # The life left at which its dice turn yellow, and red.
        self.yellow = np.array([sum(each.life[1:]) for each in profiles])
        self.red = np.array([each.life[2] for each in profiles])
        self.damage = np.array(  # by the kind of strike, the striker's colour, the striker, the target and the quantile
            [
                [
                    [[_damage(one, strike, colour, other.defence) for other in profiles] for one in profiles]
                    for colour in COLOURS
                ]
                for strike in (Strike.PLAIN, Strike.CHARGE, Strike.SHOT)
            ],
            np.float32,
        )
        self.mean_damage = self.damage.mean(axis=-1)
        self.is_foe = self.seat[:, None] != self.seat
        against_foes = (self.mean_damage[:, 0] * self.is_foe).sum(axis=-1) / self.is_foe.sum(axis=-1)
        self.melee_power = against_foes[Strike.PLAIN, :, None].astype(np.float32)
        self.shot_power = (against_foes[Strike.SHOT, :, None] * (self.range > 0)).astype(np.float32)
        self.kind, self.model, self.argument = np.array(self._actions()).T

    def _actions(self) -> list[tuple[int, int, int]]:
        """Every action as its kind, its model, and its chest, foe or seat. `rules.legal` has the same order."""
        models, chests = range(self.size), range(len(CHESTS))
        return [
            (Kind.STOP, 0, 0),
            *((Kind.NAME, 0, seat) for seat in range(self.players)),
            *(
                (kind, model, chest)
                for kind in (Kind.WALK, Kind.RUN, Kind.PICK)
                for chest in chests
                for model in models
            ),
            *((Kind.STEP, model, 0) for model in models),
            *((kind, model, foe) for kind in (Kind.FIGHT, Kind.SHOOT) for model in models for foe in models),
        ]


roster_for = lru_cache(maxsize=4)(Roster)


def _damage(striker: Profile, strike: int, colour: str, defence: int) -> tuple[int, ...]:
    if strike != Strike.SHOT:
        return _quantiles(striker.combat, striker.damage, colour, int(strike == Strike.CHARGE), defence)
    weapon = striker.weapon
    return _quantiles(weapon.value, weapon.damage, colour, 0, defence) if weapon else (0,) * QUANTILES


_ANYBODY = Profile("", 1, 0, 0, 0, 0, 0, 0, (), ())


@lru_cache(maxsize=4096)
def _quantiles(value: int, row: tuple[int, ...], colour: str, bonus: int, defence: int) -> tuple[int, ...]:
    striker, roll = replace(_ANYBODY, combat=value, damage=row), PendingRoll(0, "attack", bonus)
    outcomes = throw_outcomes(Throw(colour, 2 + bonus))
    blows = [best_blow(striker, faces, roll, defence).damage for faces, _ in outcomes]
    damages = np.sort(np.repeat(blows, [ways for _, ways in outcomes])).tolist()
    return tuple(damages[len(damages) * (2 * n + 1) // (2 * QUANTILES)] for n in range(QUANTILES))
