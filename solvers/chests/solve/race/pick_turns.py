"""The picks that one seat could make in a turn, counted in AP alone.

A model pays for its way to a chest only when it picks there. So a turn that picks nothing needs no counting, and a
model never has less AP here than it would in the game.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from operator import add, le
from typing import NamedTuple

from solvers.chests.rules.cores import Core
from solvers.chests.rules.pieces import CHESTS
from solvers.core.tuples import replaced

NEVER = 999
"""The AP for something that a model cannot do."""

Counts = tuple[int, ...]
"""A number for each chest."""

NO_PICKS: Counts = (0,) * len(CHESTS)
_CHESTS = range(len(CHESTS))


class PickCosts(NamedTuple):
    """What does not change about a model during a search."""

    card: int
    ap: int  # at the start, less what it must pay to be reactivated
    travel: Counts  # the least AP from where it starts
    between: Counts  # the least AP from one chest to another, by how many chests apart they are


class PickerState(NamedTuple):
    ap: int
    fresh: bool  # its card has not been activated
    picks: int = 0  # made so far
    chest: int | None = None  # of the last pick


Stock = tuple[PickerState, ...]
PickTurn = tuple[Counts, Stock]


class SeatPicks:
    """One seat's models. A stock holds their states, in the order of `costs`. `count` is called for each turn tried."""

    def __init__(
        self, seat: int, core: Core, costs: Sequence[PickCosts], count: Callable[[], None] = lambda: None
    ) -> None:
        self.seat, self._core, self._costs, self._count = seat, core, costs, count
        self._turns: dict[tuple[Stock, Counts], list[PickTurn]] = {}
        self._most: dict[Stock, Counts] = {}

    def most(self, stock: Stock) -> Counts:
        """An upper bound on the picks that the seat can still make at each chest."""
        if stock not in self._most:
            self._most[stock] = tuple(
                sum(self._most_of(place, each, chest) for place, each in enumerate(stock)) for chest in _CHESTS
            )
        return self._most[stock]

    def turns(self, stock: Stock, values: Counts) -> list[PickTurn]:
        """Every turn that picks, at chests with these values."""
        if (stock, values) not in self._turns:
            turns = dict.fromkeys(self._all_turns(stock, values))
            self._turns[stock, values] = [turn for turn in turns if any(turn[0])]
        return self._turns[stock, values]

    def activations(
        self, stock: Stock, values: Counts, places: Sequence[int], just_picked: int | None = None
    ) -> list[PickTurn]:
        """Every way for these models to act together at no cost for the activation, picking nothing included."""
        turns = [(NO_PICKS, stock)]
        for place in places:
            ways = self._sequences(place, stock[place]._replace(fresh=False), values, 0, place == just_picked)
            longer = []
            for (counts, before), (picks, after) in product(turns, ways):
                self._count()
                total = tuple(map(add, counts, picks))
                if all(map(le, total, values)):
                    longer.append((total, replaced(before, place, after)))
            turns = longer
        return turns

    def _all_turns(self, stock: Stock, values: Counts) -> Iterator[PickTurn]:
        cards: dict[int, list[int]] = {}
        for place, each in enumerate(stock):
            if each.fresh:
                cards.setdefault(self._costs[place].card, []).append(place)
                continue
            for counts, after in self._sequences(place, each, values, self._core.reactivation_cost, False):
                if sum(counts) == 1 or not self._core.short_reactivation:
                    yield counts, replaced(stock, place, after)
        for places in cards.values():
            yield from self.activations(stock, values, places)

    def _sequences(
        self, place: int, model: PickerState, values: Counts, entry: int, just_picked: bool
    ) -> list[tuple[Counts, PickerState]]:
        """The picks of one model in one activation, which costs `entry` AP to begin."""
        found = {(NO_PICKS, model): None}
        for chest in _CHESTS:
            if values[chest] and (after := self._after_pick(place, model, chest, entry, just_picked)):
                for counts, last in self._sequences(place, after, _added(values, chest, -1), 0, True):
                    found[_added(counts, chest, 1), last] = None
        return list(found)

    def _after_pick(
        self, place: int, model: PickerState, chest: int, entry: int, just_picked: bool
    ) -> PickerState | None:
        costs = self._costs[place]
        way = costs.travel[chest] if model.chest is None else costs.between[abs(chest - model.chest)]
        # Whatever chests it went by, it has also come all the way from its start.
        ap = min(model.ap - entry - max(way, just_picked), costs.ap - model.picks - costs.travel[chest]) - 1
        return PickerState(ap, False, model.picks + 1, chest) if ap >= 0 else None

    def _most_of(self, place: int, model: PickerState, chest: int) -> int:
        after = self._after_pick(place, model, chest, 0 if model.fresh else self._core.reactivation_cost, False)
        return 1 + further_picks(after.ap, self._core) if after else 0


def further_picks(ap: int, core: Core) -> int:
    """The most picks that follow a pick. Each needs a step or a reactivation first, whichever is cheaper."""
    return ap // (1 + min(1, core.reactivation_cost))


def _added(counts: Counts, chest: int, change: int) -> Counts:
    return replaced(counts, chest, counts[chest] + change)
