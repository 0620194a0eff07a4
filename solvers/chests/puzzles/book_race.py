"""Solves a race puzzle between two turns under the book's rules, where a reactivation costs AP and may pick twice."""

from collections.abc import Callable, Mapping

from solvers.chests.rules.pieces import CHESTS
from solvers.chests.rules.state import State
from solvers.chests.solve.race.budget import OutOfTime
from solvers.chests.solve.race.endings import Aim, Chests, after_picks, values_of
from solvers.chests.solve.race.pick_turns import NEVER, PickCosts, PickerState, SeatPicks, Stock
from solvers.core.budget import Budget
from solvers.core.tuples import replaced

_STAYING = (0, *[NEVER] * (len(CHESTS) - 1))


class BookRaceSearch:
    """Whether the seat that moves at the start can force an aim, while each model stays at its chest."""

    def __init__(self, start: State, chest_of: Mapping[int, int], test: Callable[[Chests], bool]) -> None:
        self._seats, self._aim = start.clockwise(start.seat), Aim(test)
        self._models = [start.models_of(seat) for seat in self._seats]
        self._sides = [
            SeatPicks(seat, start.core, [_costs(start, index, chest_of[index]) for index in models])
            for seat, models in zip(self._seats, self._models, strict=True)
        ]
        self._known: dict[tuple[Chests, tuple[Stock, ...], int], bool] = {}

    def holds(self, state: State, budget: Budget) -> bool:
        """For a state just after an activation. Every seat then has a turn to come, so waiting gains nothing."""
        stocks = tuple(tuple(_picker(state, index) for index in models) for models in self._models)
        return self._holds(state.chests, stocks, self._seats.index(state.seat), budget)

    def _holds(self, chests: Chests, stocks: tuple[Stock, ...], turn: int, budget: Budget) -> bool:
        picks = tuple((side.seat, side.most(stock)) for side, stock in zip(self._sides, stocks, strict=True))
        if self._aim.is_sure(chests, picks[1:]):
            return True
        if not self._aim.is_possible(chests, picks[:1]):
            return False
        if (chests, stocks, turn) not in self._known:
            if budget.spent:
                raise OutOfTime
            self._known[chests, stocks, turn] = self._by_turns(chests, stocks, turn, budget)
        return self._known[chests, stocks, turn]

    def _by_turns(self, chests: Chests, stocks: tuple[Stock, ...], turn: int, budget: Budget) -> bool:
        """Each seat in turn picks or passes, and if all pass the round ends."""
        count = len(stocks)
        for place in ((turn + step) % count for step in range(count)):
            side, is_mine = self._sides[place], place == 0
            for counts, stock in side.turns(stocks[place], values_of(chests)):
                after = replaced(stocks, place, stock)
                if self._holds(after_picks(chests, side.seat, counts), after, (place + 1) % count, budget) == is_mine:
                    return is_mine
        return self._aim.is_met(chests)


def _costs(start: State, index: int, chest: int) -> PickCosts:
    model = start.models[index]
    return PickCosts(model.card, model.ap, tuple(0 if n == chest else NEVER for n in range(len(CHESTS))), _STAYING)


def _picker(state: State, index: int) -> PickerState:
    model = state.models[index]
    return PickerState(model.ap, (model.seat, model.card) not in state.activated)
