"""A race packed into two integers, and the moves worth trying in it.

`locks` holds each chest's value and owner. `stock` holds what the seats can still do: a bit for each card not yet
activated, and unary counts of the picks that activated models have ready and of each walker's progress. In unary,
having at least as much of everything is a test for a subset, and capping picks at the chests' values is one mask.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate, product
from typing import NamedTuple

from solvers.chests.rules.pieces import Picker
from solvers.chests.rules.scoring import Chest
from solvers.chests.solve.race.definitions import PASS, Race, RaceAction

OWNER_BITS = 3
LOCK_BITS = 10
OWNER = (1 << OWNER_BITS) - 1
LOCK = (1 << LOCK_BITS) - 1


class PackedMove(NamedTuple):
    """A move in a packed race. It leads to `(locks & keep) + add` and `stock ^ flip`."""

    keep: int
    add: int
    flip: int
    action: RaceAction


class UnaryField(NamedTuple):
    """A count in unary."""

    shift: int
    mask: int

    def read(self, stock: int) -> int:
        return (stock & self.mask).bit_count()

    def of(self, count: int) -> int:
        return ((1 << count) - 1) << self.shift & self.mask


class Walker(NamedTuple):
    """An activated model on its way. Its field holds 1 at the start, 1 more for each walk, and 0 once it is there."""

    picker: int
    chest: int
    walks: int
    picks: int
    field: UnaryField


class UnactivatedCard(NamedTuple):
    """The models of a card that is not yet activated. They walk up first, since that AP has no better use."""

    card: int
    bit: int
    ap: tuple[int, ...]  # at each chest, once there
    costs: tuple[tuple[int, ...], ...]  # at each chest, the least AP for 0, 1, 2... picks in the activation
    steppers: tuple[tuple[int, int], ...]  # (chest, picker) that could pay for not picking; empty if that is free


class SeatStock:
    """One seat's part of the stock, and the moves that it allows."""

    def __init__(self, race: Race, seat: int, first_bit: int) -> None:
        self.seat = seat
        self.next_bit = first_bit
        self._chests = range(len(race.chests))
        self._active = race.active if seat == race.seat else None
        own = {index: picker for index, picker in enumerate(race.pickers) if picker.seat == seat and picker.ap > 0}
        self._pickers = own
        # One more than the lock can take, so that a wait can be paid from the surplus.
        self._ready = [self._field(chest.value + 1) for chest in race.chests]
        self._walkers = [
            Walker(index, picker.chest, picker.walks, _picks(picker), self._field(picker.walks))
            for index, picker in own.items()
            if picker.card in (None, self._active) and picker.walks and _picks(picker)
        ]
        cards = sorted({picker.card for picker in own.values() if picker.card is not None})
        self._groups = [self._card_group(card) for card in cards]
        self._has_spare_ap = any(race.spare[seat - 1 : seat]) or any(
            picker.card is None and not _picks(picker) for picker in own.values()
        )
        self.mask = (1 << self.next_bit) - (1 << first_bit)
        self.start = self._with_activated(sum(group.bit for group in self._groups), None)
        self._moves: dict[tuple[int, int], list[PackedMove]] = {}
        self._most: dict[tuple[int, int], int] = {}

    def useful(self, chest: int, value: int) -> int:
        """The bits that matter to a chest of that value."""
        walkers = sum(walker.field.mask for walker in self._walkers if walker.chest == chest)
        groups = sum(group.bit for group in self._groups if group.ap[chest])
        return self._ready[chest].of(value) | walkers | groups if value else 0

    def most_picks(self, stock: int, chest: int) -> int:
        """An upper bound on the picks that the seat can still make at a chest."""
        key = chest, stock & self.mask
        if key not in self._most:
            walking = sum(each.picks for each in self._walkers if each.chest == chest and stock & each.field.mask)
            waiting = sum(group.ap[chest] for group in self._groups if stock & group.bit)
            self._most[key] = self._ready[chest].read(stock) + walking + waiting
        return self._most[key]

    def moves(self, values: int, stock: int) -> list[PackedMove]:
        """Every move but the waits that achieve nothing. `values` is the locks without their owners."""
        key = values, stock & self.mask
        if key not in self._moves:
            left = [unpack_lock(values, chest)[0] for chest in self._chests]
            self._moves[key] = [*self._picks(left, stock), *self._walks(stock), *self._activations(left, stock)]
        return self._moves[key]

    def waits(self) -> Iterator[PackedMove]:
        """The ways, from the start, to spend 1 AP on nothing."""
        if self._has_spare_ap:
            yield PackedMove(-1, 0, 0, RaceAction("wait"))
            return
        there = {p.chest: index for index, p in self._pickers.items() if p.card is None and not p.walks}
        for chest, index in there.items():
            yield PackedMove(-1, 0, self._gain(self.start, chest, -1), RaceAction("wait", picker=index))

    def activation_endings(self, values: Sequence[int]) -> Iterator[PackedMove]:
        """The ways to finish the activation under way, the first of which is to stop at once."""
        group = next((group for group in self._groups if group.card == self._active), None)
        if group is None:
            yield PackedMove(-1, 0, 0, PASS)
            return
        yield PackedMove(-1, 0, self.start ^ self._with_activated(self.start ^ group.bit, group.card), PASS)
        yield from self._activate(group._replace(steppers=()), values, self.start)

    def _picks(self, values: Sequence[int], stock: int) -> Iterator[PackedMove]:
        for chest in self._chests:
            if values[chest] and stock & self._ready[chest].mask:
                picks = tuple(int(other == chest) for other in self._chests)
                yield PackedMove(
                    *_lock_change(self.seat, picks), self._gain(stock, chest, -1), RaceAction("pick", picks)
                )

    def _walks(self, stock: int) -> Iterator[PackedMove]:
        for index, chest, walks, picks, field in self._walkers:
            if progress := field.read(stock):
                flip = (
                    field.mask | self._gain(stock, chest, picks) if progress == walks else 1 << field.shift + progress
                )
                yield PackedMove(-1, 0, flip, RaceAction("wait", picker=index))

    def _activations(self, values: Sequence[int], stock: int) -> Iterator[PackedMove]:
        for group in self._groups:
            if stock & group.bit:
                yield from self._activate(group, values, stock)

    def _activate(self, group: UnactivatedCard, values: Sequence[int], stock: int) -> Iterator[PackedMove]:
        choices = [
            [self._gain(stock, chest, group.ap[chest] - cost) for cost in group.costs[chest][: values[chest] + 1]]
            for chest in self._chests
        ]
        for picks, flips in zip(product(*(range(len(c)) for c in choices)), product(*choices), strict=True):
            flip = group.bit | sum(flips)
            if any(picks):
                yield PackedMove(*_lock_change(self.seat, picks), flip, RaceAction("pick", picks, group.card))
                continue
            if not group.steppers:
                yield PackedMove(-1, 0, flip, RaceAction("wait", card=group.card))
            for chest, index in group.steppers:
                paid = flip ^ flips[chest] | self._gain(stock, chest, group.ap[chest] - 1)
                yield PackedMove(-1, 0, paid, RaceAction("wait", card=group.card, picker=index))

    def _gain(self, stock: int, chest: int, picks: int) -> int:
        """The bits to flip for that many more picks ready."""
        ready = self._ready[chest]
        return stock & ready.mask ^ ready.of(ready.read(stock) + picks)

    def _with_activated(self, stock: int, card: int | None) -> int:
        """The stock with that card's models counted as activated, where they stand."""
        for picker in self._pickers.values():
            if picker.card == card and not picker.walks:
                stock ^= self._gain(stock, picker.chest, picker.ap)
        return stock | sum(walker.field.of(1) for walker in self._walkers if self._pickers[walker.picker].card == card)

    def _card_group(self, card: int) -> UnactivatedCard:
        models = {index: picker for index, picker in self._pickers.items() if picker.card == card}
        at = [[picker for picker in models.values() if picker.chest == chest] for chest in self._chests]
        costs = (sorted(cost for picker in there for cost in _pick_costs(picker, card == self._active)) for there in at)
        walking = any(picker.walks for picker in models.values())
        return UnactivatedCard(
            card,
            self._field(1).mask,
            tuple(sum(map(_picks, there)) for there in at),
            tuple(tuple(accumulate(each, initial=0)) for each in costs),
            () if walking else tuple({picker.chest: index for index, picker in models.items()}.items()),
        )

    def _field(self, width: int) -> UnaryField:
        shift, self.next_bit = self.next_bit, self.next_bit + width
        return UnaryField(shift, (1 << width) - 1 << shift)


def pack_locks(chests: Sequence[Chest]) -> int:
    return sum((chest.value << OWNER_BITS | chest.owner) << LOCK_BITS * index for index, chest in enumerate(chests))


def unpack_lock(locks: int, chest: int) -> tuple[int, int]:
    """Its value and its owner."""
    return divmod(locks >> LOCK_BITS * chest & LOCK, OWNER + 1)


@cache
def _lock_change(seat: int, picks: tuple[int, ...]) -> tuple[int, int]:
    """The `keep` and `add` of a move that makes these picks."""
    picked = [(LOCK_BITS * chest, count) for chest, count in enumerate(picks) if count]
    return ~sum(OWNER << at for at, _ in picked), sum(seat - (count << OWNER_BITS) << at for at, count in picked)


def _picks(picker: Picker) -> int:
    return max(0, picker.ap - picker.walks)


def _pick_costs(picker: Picker, active: bool) -> list[int]:
    """The AP for each of its picks in one activation: after a pick, the next needs a step first."""
    if active and picker.just_picked and not picker.walks:
        return [2] * (picker.ap // 2)
    return [1] + [2] * ((_picks(picker) - 1) // 2) if _picks(picker) else []
