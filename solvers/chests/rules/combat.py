"""The dice of combat. A bout is a melee, or an attempt to leave one, played one roll at a time.

Side 0 is the model that began the bout, and side 1 the other.
"""

from __future__ import annotations

from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from itertools import accumulate, combinations
from typing import Literal, NamedTuple

from solvers.chests.rules.cores import Core
from solvers.chests.rules.dice import COLOURS, SYMBOLS, Face, Throw
from solvers.chests.rules.pieces import Profile

RollPurpose = Literal["reflexes", "attack", "parry", "counter", "free"]
RollResult = Literal["rolled", "tie", "first", "hit", "miss", "parried", "countered", "away", "caught"]

DAMAGE_COLUMNS = ("SS", "SA", "SM", "AA", "AM", "MM")  # of the damage table: the symbols on the two dice that are kept
MAX_DICE = 4
PARRY_BONUS = 1
COUNTER_MARGIN = 3


class CombatCard(StrEnum):
    QUICK = "quick"
    NORMAL = "normal"
    BRUTAL = "brutal"
    PARRY = "parry"
    INACTIVE = "inactive"


ATTACKS = (CombatCard.QUICK, CombatCard.NORMAL, CombatCard.BRUTAL)
_BEATS = {
    CombatCard.QUICK: CombatCard.NORMAL,
    CombatCard.NORMAL: CombatCard.BRUTAL,
    CombatCard.BRUTAL: CombatCard.QUICK,
}
_DAMAGE_SHIFT = {CombatCard.QUICK: -1, CombatCard.BRUTAL: 1}
_REFLEXES_BONUS = {CombatCard.QUICK: 1, CombatCard.BRUTAL: -1}


class Fighter(NamedTuple):
    """What the dice need to know of a model."""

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
        """The colour of its dice, which is that of its first unmarked life box."""
        ends = zip(COLOURS, accumulate(self.profile.life), strict=False)
        return next((colour for colour, end in ends if self.wounds < end), COLOURS[-1])

    def hurt(self, damage: int) -> Fighter:
        return Fighter(self.profile, self.wounds + min(damage, self.life_left))

    def throw(self, bonus: int = 0) -> Throw:
        """The dice that it rolls with this bonus. A penalty is a negative bonus, and adds dice too."""
        return Throw(self.colour, min(MAX_DICE, 2 + abs(bonus)))


class DueRoll(NamedTuple):
    """The roll that a bout is waiting for."""

    side: int
    throw: Throw
    purpose: RollPurpose


class RollReport(NamedTuple):
    """What a roll did.

    `who` is the side that strikes first, hit, missed, parried, countered, got away or was caught, and None after
    "rolled" or "tie". `damage` is the life that the other side lost.
    """

    side: int
    purpose: RollPurpose
    total: int  # the kept dice and the statistic
    result: RollResult
    who: int | None = None
    damage: int = 0


class PendingRoll(NamedTuple):
    """A roll still to be made, with its bonus dice and the columns by which its damage is shifted."""

    side: int
    purpose: RollPurpose
    bonus: int = 0
    shift: int = 0


class Blow(NamedTuple):
    total: int
    hit: bool
    damage: int


class Bout(NamedTuple):
    fighters: tuple[Fighter, Fighter]
    cards: tuple[CombatCard, CombatCard]  # both inactive when side 0 is leaving
    charge: bool
    pending: tuple[PendingRoll, ...]
    first_half: tuple[Face, ...] = ()  # the first half of an opposed roll
    last: RollReport | None = None
    beaten_parry_hits: bool = False  # whatever the Defence

    @property
    def due(self) -> DueRoll | None:
        if not self.pending:
            return None
        pending_roll = self.pending[1 if self.first_half else 0]
        return DueRoll(
            pending_roll.side, self.fighters[pending_roll.side].throw(pending_roll.bonus), pending_roll.purpose
        )

    @property
    def opposed(self) -> bool:
        """Whether the next two rolls are rolled against each other."""
        return len(self.pending) > 1 and self.pending[1].purpose in ("reflexes", "parry")

    def after(self, faces: Sequence[Face]) -> Bout:
        """The bout after the roll that is due has shown these faces."""
        due = self.due
        if due is None or len(faces) != due.throw.count:
            raise ValueError(f"{len(faces)} dice were rolled, but the roll due is {due}")
        rolled = tuple(sorted(faces))
        if not self.opposed:
            return self._after_strike(rolled)
        if not self.first_half:
            pending_roll = self.pending[0]
            return self._replace(
                first_half=rolled,
                last=RollReport(pending_roll.side, pending_roll.purpose, self._total(pending_roll, rolled), "rolled"),
            )
        settled = self._after_parry(rolled) if due.purpose == "parry" else self._after_reflexes(rolled)
        return settled._replace(first_half=())

    def rolls_if_quicker(self, side: int) -> tuple[PendingRoll, ...]:
        """What follows once that side has won the Reflexes roll."""
        if self.cards[0] in ATTACKS:
            return self.attack(side), self.attack(1 - side)
        return (PendingRoll(1, "free", shift=-1),) if side == 1 else ()

    def attack(self, side: int) -> PendingRoll:
        card = self.cards[side]
        bonus = (_BEATS[card] == self.cards[1 - side]) + (self.charge and side == 0)
        return PendingRoll(side, "attack", bonus, _DAMAGE_SHIFT.get(card, 0))

    def counter(self, side: int) -> PendingRoll:
        return PendingRoll(side, "counter", int(_BEATS[CombatCard.NORMAL] == self.cards[1 - side]))

    def against_parry(self, faces: tuple[Face, ...], parry: int) -> tuple[RollResult, int]:
        """The result and the damage of the attack that is due, with these faces, against a parry of that total."""
        attack = self.pending[0]
        striker, target = self.fighters[attack.side].profile, self.fighters[1 - attack.side].profile
        highest = kept_sum(faces, attack.bonus) + striker.combat
        lead = opposed_lead(highest, striker.combat, parry, target.combat)
        if lead == 0:
            return "tie", 0
        if lead < 0:
            return ("countered" if parry - highest >= COUNTER_MARGIN else "parried"), 0
        past_parry = parry if striker.combat > target.combat else parry + 1
        needed = past_parry if self.beaten_parry_hits else max(past_parry, target.defence)
        blow = best_blow(striker, faces, attack, needed)
        return ("hit" if blow.hit else "miss"), blow.damage

    def _total(self, pending_roll: PendingRoll, faces: tuple[Face, ...]) -> int:
        profile = self.fighters[pending_roll.side].profile
        return kept_sum(faces, pending_roll.bonus) + (
            profile.reflexes if pending_roll.purpose == "reflexes" else profile.combat
        )

    def _after_reflexes(self, faces: tuple[Face, ...]) -> Bout:
        total = self._total(self.pending[1], faces)
        first, second = (fighter.profile.reflexes for fighter in self.fighters)
        lead = opposed_lead(self._total(self.pending[0], self.first_half), first, total, second)
        if not lead:
            return self._replace(last=RollReport(1, "reflexes", total, "tie"))
        quicker = 0 if lead > 0 else 1
        if self.cards[0] in ATTACKS:
            roll = RollReport(1, "reflexes", total, "first", quicker)
        else:
            roll = RollReport(1, "reflexes", total, "caught" if quicker else "away", 0)
        return self._replace(pending=self.rolls_if_quicker(quicker), last=roll)

    def _after_parry(self, faces: tuple[Face, ...]) -> Bout:
        attack, parry = self.pending
        total = self._total(parry, faces)
        result, damage = self.against_parry(self.first_half, total)
        if result in ("hit", "miss"):
            return self._replace(pending=())._with_damage(
                RollReport(parry.side, "parry", total, result, attack.side, damage)
            )
        if result == "tie":
            return self._replace(last=RollReport(parry.side, "parry", total, result))
        pending = (self.counter(parry.side),) if result == "countered" else ()
        return self._replace(pending=pending, last=RollReport(parry.side, "parry", total, result, parry.side))

    def _after_strike(self, faces: tuple[Face, ...]) -> Bout:
        pending_roll = self.pending[0]
        blow = best_blow(
            self.fighters[pending_roll.side].profile,
            faces,
            pending_roll,
            self.fighters[1 - pending_roll.side].profile.defence,
        )
        roll = RollReport(
            pending_roll.side,
            pending_roll.purpose,
            blow.total,
            "hit" if blow.hit else "miss",
            pending_roll.side,
            blow.damage,
        )
        return self._replace(pending=self.pending[1:])._with_damage(roll)

    def _with_damage(self, roll: RollReport) -> Bout:
        before = self.fighters[1 if roll.who == 0 else 0]
        target = before.hurt(roll.damage)
        return self._replace(
            fighters=(self.fighters[0], target) if roll.who == 0 else (target, self.fighters[1]),
            pending=self.pending if target.standing else (),
            last=roll._replace(damage=target.wounds - before.wounds),
        )


def attacker_cards(charge: bool) -> tuple[CombatCard, ...]:
    return ATTACKS if charge else (*ATTACKS, CombatCard.PARRY)


def defender_cards(ap: int) -> tuple[CombatCard, ...]:
    return tuple(CombatCard) if ap > 0 else (CombatCard.INACTIVE,)


def melee_bout(
    attacker: Fighter, defender: Fighter, attacker_card: CombatCard, defender_card: CombatCard, charge: bool, core: Core
) -> Bout:
    """The bout that two combat cards begin. With no attack card on either side, it is over at once."""
    cards = (attacker_card, defender_card)
    bout = Bout((attacker, defender), cards, charge, (), beaten_parry_hits=core.beaten_parry_hits)
    match [side for side, card in enumerate(cards) if card in ATTACKS]:
        case [_, _]:
            pending = [PendingRoll(side, "reflexes", _REFLEXES_BONUS.get(card, 0)) for side, card in enumerate(cards)]
        case [side] if cards[1 - side] == CombatCard.PARRY:
            pending = [bout.attack(side), PendingRoll(1 - side, "parry", PARRY_BONUS)]
        case strikers:
            pending = [bout.attack(side) for side in strikers]
    return bout._replace(pending=tuple(pending))


def leaving_bout(leaver: Fighter, foe: Fighter) -> Bout:
    """The bout of a model that tries to get away from a foe in contact."""
    return Bout(
        (leaver, foe),
        (CombatCard.INACTIVE, CombatCard.INACTIVE),
        False,
        (PendingRoll(0, "reflexes"), PendingRoll(1, "reflexes")),
    )


def free_strike_bout(leaver: Fighter, foe: Fighter) -> Bout:
    """The bout in which a foe strikes a model that has already lost its roll to leave."""
    bout = leaving_bout(leaver, foe)
    return bout._replace(pending=bout.rolls_if_quicker(1))


def mind_throw(fighter: Fighter) -> Throw:
    """The dice of a Mind roll."""
    return fighter.throw()


def kept_sum(faces: tuple[Face, ...], bonus: int) -> int:
    """The sum of the highest two of the sorted faces, or of the lowest two under a penalty."""
    low, high = faces[:2] if bonus < 0 else faces[-2:]
    return low.number + high.number


def opposed_lead(total: int, statistic: int, other_total: int, other_statistic: int) -> int:
    """Positive if the first roll wins, negative if it loses, and 0 if both are rolled again."""
    return total - other_total or statistic - other_statistic


def best_blow(striker: Profile, faces: tuple[Face, ...], pending_roll: PendingRoll, needed: int) -> Blow:
    """Of the pairs that reach `needed`, the one that deals most damage; failing that, the highest pair."""
    hits = [
        (striker.damage[min(max(column + pending_roll.shift, 0), len(DAMAGE_COLUMNS) - 1)], pips + striker.combat)
        for pips, column in _pairs(faces[:2] if pending_roll.bonus < 0 else faces)
        if pips + striker.combat >= needed
    ]
    if not hits:
        return Blow(kept_sum(faces, pending_roll.bonus) + striker.combat, False, 0)
    damage, total = max(hits)
    return Blow(total, True, damage)


@cache
def _pairs(faces: tuple[Face, ...]) -> frozenset[tuple[int, int]]:
    """The sum and the damage column of each pair that could be kept."""
    return frozenset(
        (one.number + other.number, DAMAGE_COLUMNS.index("".join(sorted(one.symbol + other.symbol, key=SYMBOLS.index))))
        for one, other in combinations(faces, 2)
    )
