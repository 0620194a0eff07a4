"""A melee, or a try at leaving one, played one roll at a time. Side 0 is whoever began it."""

from __future__ import annotations

from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from itertools import accumulate, combinations
from typing import Literal, NamedTuple

from solvers.chests.dice import COLOURS, SYMBOLS, Face, Throw
from solvers.chests.pieces import Profile

Purpose = Literal["reflexes", "attack", "parry", "counter", "free"]
Result = Literal["rolled", "tie", "first", "hit", "miss", "parried", "countered", "away", "caught"]

COLUMNS = ("SS", "SA", "SM", "AA", "AM", "MM")
MOST_DICE = 4
PARRY_BONUS = 1
COUNTER_MARGIN = 3


class Card(StrEnum):
    QUICK = "quick"
    NORMAL = "normal"
    BRUTAL = "brutal"
    PARRY = "parry"
    INACTIVE = "inactive"


ATTACKS = (Card.QUICK, Card.NORMAL, Card.BRUTAL)
_BEATS = {Card.QUICK: Card.NORMAL, Card.NORMAL: Card.BRUTAL, Card.BRUTAL: Card.QUICK}
_SHIFT = {Card.QUICK: -1, Card.BRUTAL: 1}
_REFLEXES_BONUS = {Card.QUICK: 1, Card.BRUTAL: -1}


class Fighter(NamedTuple):
    profile: Profile
    wounds: int = 0

    @property
    def life_left(self) -> int:
        return max(0, sum(self.profile.life) - self.wounds)

    @property
    def standing(self) -> bool:
        return self.life_left > 0

    @property
    def colour(self) -> str:
        """That of its first unmarked life box."""
        ends = zip(COLOURS, accumulate(self.profile.life), strict=False)
        return next((colour for colour, end in ends if self.wounds < end), COLOURS[-1])

    def hurt(self, damage: int) -> Fighter:
        return Fighter(self.profile, self.wounds + min(damage, self.life_left))

    def throw(self, bonus: int = 0) -> Throw:
        """A penalty is a negative bonus."""
        return Throw(self.colour, min(MOST_DICE, 2 + abs(bonus)))


class Due(NamedTuple):
    side: int
    throw: Throw
    purpose: Purpose


class Roll(NamedTuple):
    """What a roll did.

    `who` is the side that strikes first, hit, missed, parried, countered, got away or was caught, and None after
    "rolled" or "tie". `damage` is the life that the other side lost.
    """

    side: int
    purpose: Purpose
    total: int  # the kept dice and the statistic
    result: Result
    who: int | None = None
    damage: int = 0


class Step(NamedTuple):
    """A roll still to be made."""

    side: int
    purpose: Purpose
    bonus: int = 0
    shift: int = 0


class Blow(NamedTuple):
    total: int
    hit: bool
    damage: int


class Bout(NamedTuple):
    fighters: tuple[Fighter, Fighter]
    cards: tuple[Card, Card]  # both inactive when side 0 is leaving
    charge: bool
    steps: tuple[Step, ...]
    held: tuple[Face, ...] = ()  # the first half of an opposed roll
    last: Roll | None = None

    @property
    def due(self) -> Due | None:
        if not self.steps:
            return None
        step = self.steps[1 if self.held else 0]
        return Due(step.side, self.fighters[step.side].throw(step.bonus), step.purpose)

    @property
    def opposed(self) -> bool:
        """Whether the next two steps are rolled against each other."""
        return len(self.steps) > 1 and self.steps[1].purpose in ("reflexes", "parry")

    def after(self, faces: Sequence[Face]) -> Bout:
        due = self.due
        if due is None or len(faces) != due.throw.count:
            raise ValueError(f"{len(faces)} dice were rolled, but the roll due is {due}")
        rolled = tuple(sorted(faces))
        if not self.opposed:
            return self._struck(rolled)
        if not self.held:
            step = self.steps[0]
            return self._replace(held=rolled, last=Roll(step.side, step.purpose, self._total(step, rolled), "rolled"))
        settled = self._parried(rolled) if due.purpose == "parry" else self._raced(rolled)
        return settled._replace(held=())

    def steps_if_quicker(self, side: int) -> tuple[Step, ...]:
        """What follows once that side has won the Reflexes roll."""
        if self.cards[0] in ATTACKS:
            return self.attack(side), self.attack(1 - side)
        return (Step(1, "free", shift=-1),) if side == 1 else ()

    def attack(self, side: int) -> Step:
        card = self.cards[side]
        bonus = (_BEATS[card] == self.cards[1 - side]) + (self.charge and side == 0)
        return Step(side, "attack", bonus, _SHIFT.get(card, 0))

    def counter(self, side: int) -> Step:
        return Step(side, "counter", int(_BEATS[Card.NORMAL] == self.cards[1 - side]))

    def _total(self, step: Step, faces: tuple[Face, ...]) -> int:
        profile = self.fighters[step.side].profile
        return kept_sum(faces, step.bonus) + (profile.reflexes if step.purpose == "reflexes" else profile.combat)

    def _raced(self, faces: tuple[Face, ...]) -> Bout:
        total = self._total(self.steps[1], faces)
        first, second = (fighter.profile.reflexes for fighter in self.fighters)
        lead = opposed_lead(self._total(self.steps[0], self.held), first, total, second)
        if not lead:
            return self._replace(last=Roll(1, "reflexes", total, "tie"))
        quicker = 0 if lead > 0 else 1
        if self.cards[0] in ATTACKS:
            roll = Roll(1, "reflexes", total, "first", quicker)
        else:
            roll = Roll(1, "reflexes", total, "caught" if quicker else "away", 0)
        return self._replace(steps=self.steps_if_quicker(quicker), last=roll)

    def _parried(self, faces: tuple[Face, ...]) -> Bout:
        attack, parry = self.steps
        striker, target = self.fighters[attack.side].profile, self.fighters[parry.side].profile
        total = self._total(parry, faces)
        result, damage = against_parry(striker, target, self.held, attack, total)
        if result in ("hit", "miss"):
            return self._replace(steps=())._landed(Roll(parry.side, "parry", total, result, attack.side, damage))
        if result == "tie":
            return self._replace(last=Roll(parry.side, "parry", total, result))
        steps = (self.counter(parry.side),) if result == "countered" else ()
        return self._replace(steps=steps, last=Roll(parry.side, "parry", total, result, parry.side))

    def _struck(self, faces: tuple[Face, ...]) -> Bout:
        step = self.steps[0]
        blow = best_blow(self.fighters[step.side].profile, faces, step, self.fighters[1 - step.side].profile.defence)
        roll = Roll(step.side, step.purpose, blow.total, "hit" if blow.hit else "miss", step.side, blow.damage)
        return self._replace(steps=self.steps[1:])._landed(roll)

    def _landed(self, roll: Roll) -> Bout:
        before = self.fighters[1 if roll.who == 0 else 0]
        target = before.hurt(roll.damage)
        return self._replace(
            fighters=(self.fighters[0], target) if roll.who == 0 else (target, self.fighters[1]),
            steps=self.steps if target.standing else (),
            last=roll._replace(damage=target.wounds - before.wounds),
        )


def melee(attacker: Fighter, defender: Fighter, attacker_card: Card, defender_card: Card, charge: bool) -> Bout:
    """With no attack card on either side it is over at once."""
    cards = (attacker_card, defender_card)
    bout = Bout((attacker, defender), cards, charge, ())
    match [side for side, card in enumerate(cards) if card in ATTACKS]:
        case [_, _]:
            steps = [Step(side, "reflexes", _REFLEXES_BONUS.get(card, 0)) for side, card in enumerate(cards)]
        case [side] if cards[1 - side] == Card.PARRY:
            steps = [bout.attack(side), Step(1 - side, "parry", PARRY_BONUS)]
        case strikers:
            steps = [bout.attack(side) for side in strikers]
    return bout._replace(steps=tuple(steps))


def leaving(leaver: Fighter, foe: Fighter) -> Bout:
    return Bout((leaver, foe), (Card.INACTIVE, Card.INACTIVE), False, (Step(0, "reflexes"), Step(1, "reflexes")))


def contest_throw(fighter: Fighter) -> Throw:
    """The dice of a Mind roll."""
    return fighter.throw()


def kept_sum(faces: tuple[Face, ...], bonus: int) -> int:
    """Of the highest two of the sorted faces, or of the lowest two under a penalty."""
    low, high = faces[:2] if bonus < 0 else faces[-2:]
    return low.number + high.number


def opposed_lead(total: int, statistic: int, other_total: int, other_statistic: int) -> int:
    """Positive if the first roll wins, negative if it loses, and 0 if both are rolled again."""
    return total - other_total or statistic - other_statistic


def best_blow(striker: Profile, faces: tuple[Face, ...], step: Step, needed: int) -> Blow:
    """Of the pairs that reach `needed`, the one that deals most damage; failing that, the highest pair."""
    hits = [
        (striker.damage[min(max(column + step.shift, 0), len(COLUMNS) - 1)], pips + striker.combat)
        for pips, column in _pairs(faces[:2] if step.bonus < 0 else faces)
        if pips + striker.combat >= needed
    ]
    if not hits:
        return Blow(kept_sum(faces, step.bonus) + striker.combat, False, 0)
    damage, total = max(hits)
    return Blow(total, True, damage)


def against_parry(
    striker: Profile, target: Profile, faces: tuple[Face, ...], step: Step, parry: int
) -> tuple[Result, int]:
    """What an attack comes to against a parry of that total, and its damage."""
    highest = kept_sum(faces, step.bonus) + striker.combat
    lead = opposed_lead(highest, striker.combat, parry, target.combat)
    if lead == 0:
        return "tie", 0
    if lead < 0:
        return ("countered" if parry - highest >= COUNTER_MARGIN else "parried"), 0
    past_parry = parry if striker.combat > target.combat else parry + 1
    blow = best_blow(striker, faces, step, max(past_parry, target.defence))
    return ("hit" if blow.hit else "miss"), blow.damage


@cache
def _pairs(faces: tuple[Face, ...]) -> frozenset[tuple[int, int]]:
    """The sum and the damage column of each pair that could be kept."""
    return frozenset(
        (one.number + other.number, COLUMNS.index("".join(sorted(one.symbol + other.symbol, key=SYMBOLS.index))))
        for one, other in combinations(faces, 2)
    )
