"""Exact chances. A distribution maps each value that can occur to its chance, and is read-only."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from math import prod
from types import MappingProxyType
from typing import NamedTuple, TypeVar

from solvers.chests.rules.combat import (
    Bout,
    Fighter,
    PendingRoll,
    RollResult,
    best_blow,
    kept_sum,
    mind_throw,
    opposed_lead,
)
from solvers.chests.rules.dice import Throw, mace_outcomes, throw_outcomes

T = TypeVar("T", int, tuple[int, int])
Distribution = Mapping[int, Fraction]
Losses = Mapping[tuple[int, int], Fraction]
"""The chance of each pair: the life that side 0 loses, and the life that side 1 loses."""

_cached = lru_cache(maxsize=1024)


class TrapOdds(NamedTuple):
    hurt: Fraction  # the chance of any damage
    falls: Fraction
    mean: Fraction  # life lost


class StrikeOdds(NamedTuple):
    damage: Distribution  # life lost, a miss included as 0
    hit: Fraction

    @property
    def mean(self) -> Fraction:
        return mean(self.damage)


def mean(distribution: Distribution) -> Fraction:
    return _sum(value * chance for value, chance in distribution.items())


@_cached
def trap_damage(first_value: int) -> Distribution:
    return _distribution(mace_outcomes(first_value))


@_cached
def trap_against(fighter: Fighter, first_value: int) -> TrapOdds:
    lost = _life_lost(fighter, trap_damage(first_value).items())
    return TrapOdds(1 - lost.get(0, Fraction(0)), lost.get(fighter.life_left, Fraction(0)), mean(lost))


def initiative(fighters: Sequence[Fighter]) -> tuple[Fraction, ...]:
    """Each one's chance to win, when all roll Mind and the tied best roll again."""
    return _mind_roll_chances(tuple((mind_throw(fighter), fighter.profile.mind) for fighter in fighters))


@_cached
def strike(attacker: Fighter, defender: Fighter, bonus: int = 0, shift: int = 0) -> StrikeOdds:
    """One attack that is not parried, with `bonus` dice and its damage `shift` columns to the right."""
    pending_roll = PendingRoll(0, "attack", bonus, shift)
    blows = [
        (best_blow(attacker.profile, faces, pending_roll, defender.profile.defence), ways)
        for faces, ways in throw_outcomes(attacker.throw(bonus))
    ]
    hit = Fraction(sum(ways for blow, ways in blows if blow.hit), sum(ways for _, ways in blows))
    return StrikeOdds(_life_lost(defender, ((blow.damage, ways) for blow, ways in blows)), hit)


@_cached
def bout_outcomes(bout: Bout) -> Losses:
    """The life that each side has yet to lose in the bout."""
    if bout.first_half:
        raise ValueError("the odds of a bout are not defined between the two halves of an opposed roll")
    if not bout.opposed:
        return _distribution(_exchange(bout.fighters, bout.pending))
    return _distribution(_after_parry(bout) if bout.pending[1].purpose == "parry" else _after_reflexes(bout))


def _exchange(
    fighters: tuple[Fighter, Fighter], pending: Sequence[PendingRoll]
) -> Iterator[tuple[tuple[int, int], Fraction]]:
    """The losses from blows struck one after the other, for as long as both sides stand."""
    if not pending or not all(fighter.standing for fighter in fighters):
        yield (0, 0), Fraction(1)
        return
    side, _, bonus, shift = pending[0]
    for damage, chance in strike(fighters[side], fighters[1 - side], bonus, shift).damage.items():
        first, second = _as_losses(side, damage)
        for later, then in _exchange((fighters[0].hurt(first), fighters[1].hurt(second)), pending[1:]):
            yield (first + later[0], second + later[1]), chance * then


def wins_reflexes(bout: Bout) -> Fraction:
    """The chance that side 0 wins the Reflexes roll that is due. Ties are left out, since they are rolled again."""
    first, second = (fighter.profile.reflexes for fighter in bout.fighters)
    wins: Counter[int] = Counter()
    for pips, ways in _sums(bout.fighters[0].throw(bout.pending[0].bonus), bout.pending[0].bonus).items():
        for other, other_ways in _sums(bout.fighters[1].throw(bout.pending[1].bonus), bout.pending[1].bonus).items():
            if lead := opposed_lead(pips + first, first, other + second, second):
                wins[0 if lead > 0 else 1] += ways * other_ways
    return Fraction(wins[0], wins.total())


def _after_reflexes(bout: Bout) -> Iterator[tuple[tuple[int, int], Fraction]]:
    quicker = wins_reflexes(bout)
    for side, share in enumerate((quicker, 1 - quicker)):
        for losses, chance in _exchange(bout.fighters, bout.rolls_if_quicker(side)) if share else ():
            yield losses, share * chance


def _after_parry(bout: Bout) -> Iterator[tuple[tuple[int, int], Fraction]]:
    attack, parry = bout.pending
    striker, target = bout.fighters[attack.side], bout.fighters[parry.side]
    results: Counter[tuple[RollResult, int]] = Counter()
    for pips, parry_ways in _sums(target.throw(parry.bonus), parry.bonus).items():
        total = pips + target.profile.combat
        for faces, ways in throw_outcomes(striker.throw(attack.bonus)):
            results[bout.against_parry(faces, total)] += ways * parry_ways
    for (result, damage), ways in results.items():
        if result == "countered":
            for losses, chance in _exchange(bout.fighters, [bout.counter(parry.side)]):
                yield losses, ways * chance
        elif result != "tie":
            yield _as_losses(attack.side, min(damage, target.life_left)), Fraction(ways)


@_cached
def _mind_roll_chances(rollers: tuple[tuple[Throw, int], ...]) -> tuple[Fraction, ...]:
    if len(rollers) == 1:
        return (Fraction(1),)
    totals = [{pips + mind: ways for pips, ways in _sums(throw, 0).items()} for throw, mind in rollers]
    wins = [Fraction(0)] * len(rollers)
    # A tie of everybody starts the same contest again, which only scales the other chances.
    for size in range(1, len(rollers)):
        for best in combinations(range(len(rollers)), size):
            ways = _ways_to_lead(totals, best)
            for index, chance in zip(best, _mind_roll_chances(tuple(rollers[index] for index in best)), strict=True):
                wins[index] += ways * chance
    return tuple(share / _sum(wins) for share in wins)


def _ways_to_lead(totals: Sequence[Mapping[int, int]], best: tuple[int, ...]) -> int:
    """The number of ways in which exactly the rollers in `best` share the highest total."""
    return sum(
        prod(
            rolled.get(top, 0) if index in best else sum(ways for total, ways in rolled.items() if total < top)
            for index, rolled in enumerate(totals)
        )
        for top in totals[best[0]]
    )


@_cached
def _sums(throw: Throw, bonus: int) -> Mapping[int, int]:
    sums: Counter[int] = Counter()
    for faces, ways in throw_outcomes(throw):
        sums[kept_sum(faces, bonus)] += ways
    return sums


def _as_losses(side: int, damage: int) -> tuple[int, int]:
    return (0, damage) if side == 0 else (damage, 0)


def _life_lost(fighter: Fighter, damages: Iterable[tuple[int, int | Fraction]]) -> Distribution:
    life = fighter.life_left
    return _distribution((min(damage, life), weight) for damage, weight in damages)


def _distribution(weighted: Iterable[tuple[T, int | Fraction]]) -> Mapping[T, Fraction]:
    weights: defaultdict[T, int | Fraction] = defaultdict(int)
    for value, weight in weighted:
        weights[value] += weight
    whole = _sum(weights.values())
    return MappingProxyType({value: weights[value] / whole for value in sorted(weights)})


def _sum(terms: Iterable[int | Fraction]) -> Fraction:
    return Fraction(sum(terms))
