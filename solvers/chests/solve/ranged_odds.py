"""The exact odds of a shot and of a formula."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from solvers.chests.rules import alchemy, shooting
from solvers.chests.rules.dice import throw_outcomes
from solvers.chests.rules.state import Casting, Model, Shot, State
from solvers.chests.solve import odds


class ShotOdds(NamedTuple):
    hit: Fraction  # before any roll for cover
    saved: Fraction  # the chance that cover stops a hit; 0 with no cover
    mean: Fraction  # life that the target loses
    falls: Fraction

    @property
    def lands(self) -> Fraction:
        """The chance that the shot hits, and is not stopped."""
        return self.hit * (1 - self.saved)


def shot_odds(state: State, shot: Shot) -> ShotOdds:
    target = state.models[shot.target]
    strike = odds.strike(shot.fighter, target.fighter, shift=shot.shift)
    saved = cover_chance(target) if shot.cover else Fraction(0)
    falls = strike.damage.get(target.fighter.life_left, Fraction(0))
    return ShotOdds(strike.hit, saved, strike.mean * (1 - saved), falls * (1 - saved))


def cover_chance(target: Model) -> Fraction:
    """The chance that a model in cover is saved from a hit."""
    rolls = throw_outcomes(shooting.COVER_THROW)
    saving = sum(ways for faces, ways in rolls if shooting.is_saved(target, faces))
    return Fraction(saving, sum(ways for _, ways in rolls))


def casting_chance(state: State, casting: Casting) -> Fraction:
    """The chance that a formula works."""
    if alchemy.formula_of(state, casting).automatic:
        return Fraction(1)
    rolls = throw_outcomes(alchemy.due_throw(state.models[casting.caster]))
    working = sum(ways for faces, ways in rolls if alchemy.succeeds(state, casting, faces))
    return Fraction(working, sum(ways for _, ways in rolls))


def after_dice(state: State) -> Iterator[tuple[Fraction, State]]:
    """Each way in which the formula, or the first shot, that is being rolled can end, with its chance."""
    if state.casting:
        works = casting_chance(state, state.casting)
        ends = ((works, True), (1 - works, False))
        yield from ((share, alchemy.end_casting(state, worked)) for share, worked in ends if share)
        return
    shot = state.shots[0]
    saved = cover_chance(state.models[shot.target]) if shot.cover else Fraction(0)
    damages: Counter[int] = Counter()
    for faces, ways in throw_outcomes(shooting.due_throw(shot)):
        damages[shooting.blow_of(state, shot, faces).damage if shot.damage is None else shot.damage] += ways
    for damage, ways in damages.items():
        for share, is_saved in ((saved, True), (1 - saved, False)):
            if share:
                yield share * Fraction(ways, damages.total()), shooting.end_shot(state, damage, is_saved)
