"""The rest of a round on the real table, as one player's sure moves against all that the rivals might do."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from solvers.chests.rules.state import State
from solvers.chests.rules.verbs import ALCHEMY, BEFORE_THE_ACTIONS, CORRECTIONS, MELEE, SHOOTING, VerbCoverage
from solvers.chests.solve.race.budget import OutOfTime
from solvers.chests.solve.race.endings import Chests, PicksLeft, after_picks, values_of
from solvers.chests.solve.race.own_turns import Band, OwnTurn, OwnTurns, RivalAp
from solvers.chests.solve.race.own_ways import OwnWays
from solvers.chests.solve.race.pick_turns import Counts, PickerState, PickTurn, SeatPicks, Stock
from solvers.chests.solve.race.reach import Reach, is_mid_activation
from solvers.core.budget import Budget
from solvers.core.tuples import replaced

COVERAGE = VerbCoverage(
    "the race on the table",
    modelled={
        "pick": {"cost": 1, "halts": False},
        "walk": {"cost": 1, "halts": False},
        "run": {"cost": 2, "halts": True},
        **{name: {} for name in ("maces", "done", "pass")},
    },
    left_out={
        "the race begins after them": BEFORE_THE_ACTIONS,
        "the player makes none, and a rival's either fell their target or are a stated condition": (
            *MELEE,
            *SHOOTING,
            *ALCHEMY,
        ),
        "they are not moves of a player": CORRECTIONS,
    },
)


class Node(NamedTuple):
    chests: Chests
    band: Band  # the player's
    stocks: tuple[Stock, ...]  # the rivals', in their order of play after the player

    def after(self, turn: OwnTurn) -> "Node":
        return Node(turn.chests, turn.band, self.stocks)


class BattleRace:
    """The moves of the race. With `fights`, rivals may also strike, shoot and cast."""

    def __init__(self, state: State, seat: int, fights: bool, ways: OwnWays | None = None) -> None:
        COVERAGE.check()
        self.state, self.seat = state, seat
        self.budget = Budget()  # of the search that is using the race
        self._fights, self._ways = fights, ways or OwnWays(state)
        rival_seats = state.clockwise(seat)[1:]
        self._models = [[index for index in state.models_of(each) if state.models[index].ap] for each in rival_seats]
        self._reach = {index: Reach(state, index, fights) for models in self._models for index in models}
        self.rivals = [
            SeatPicks(each, state.core, [self._reach[index].pick_costs for index in models], self.count)
            for each, models in zip(rival_seats, self._models, strict=True)
        ]
        self._turns: dict[tuple[Chests, Band, RivalAp], list[OwnTurn]] = {}

    @cached_property
    def own(self) -> OwnTurns:
        return OwnTurns(self.state, self.seat, self._ways, list(self._reach.items()), self._fights, self.count)

    @cached_property
    def start(self) -> Node:
        stocks = tuple(tuple(map(self._picker, models)) for models in self._models)
        return Node(self.state.chests, self.own.start, stocks)

    def count(self) -> None:
        """Count one position, and raise OutOfTime if that is one too many."""
        if self.budget.spent:
            raise OutOfTime

    def own_picks(self, node: Node) -> PicksLeft:
        return ((self.seat, self.own.most(node.band)),)

    def rival_picks(self, node: Node) -> PicksLeft:
        return tuple((rival.seat, rival.most(stock)) for rival, stock in zip(self.rivals, node.stocks, strict=True))

    def first_turns(self) -> Iterator[OwnTurn]:
        """The turns of the player to move, except a pass. No rival has yet had the time to hinder them."""
        nothing = (0,) * len(self._reach)
        if self.state.activation:
            return self.own.activation_endings(nothing)
        return self.own.turns(self.state.chests, self.start.band, nothing, self.state.must_act)

    def later_turns(self, node: Node) -> list[OwnTurn]:
        pickers = (picker for stock in node.stocks for picker in stock)
        spare = tuple(reach.ap - picker.picks for reach, picker in zip(self._reach.values(), pickers, strict=True))
        if (key := (node.chests, node.band, spare)) not in self._turns:
            self._turns[key] = list(self.own.turns(*key))
        return self._turns[key]

    def rival_turns(self, node: Node, place: int) -> Iterator[tuple[Counts, Node]]:
        """The turns that pick, for the rival at this place in the order of play."""
        for turn in self.rivals[place].turns(node.stocks[place], values_of(node.chests)):
            yield turn[0], self._after(node, place, turn)

    def rival_activation_endings(self, place: int) -> Iterator[Node]:
        """The ways for the rival to move to finish the activation that is under way."""
        current, models = self.state.activation, self._models[place]
        assert current
        acting = [n for n, index in enumerate(models) if is_mid_activation(self.state, index)]
        just_picked = next((n for n in acting if models[n] == current.model and current.just_picked), None)
        turns = self.rivals[place].activations(
            self.start.stocks[place], values_of(self.state.chests), acting, just_picked
        )
        return (self._after(self.start, place, turn) for turn in turns)

    def _after(self, node: Node, place: int, turn: PickTurn) -> Node:
        counts, stock = turn
        chests = after_picks(node.chests, self.rivals[place].seat, counts)
        stocks = replaced(node.stocks, place, stock)
        return Node(chests, self.own.after_traps(node.band, node.chests, chests), stocks)

    def _picker(self, index: int) -> PickerState:
        model = self.state.models[index]
        is_free = (model.seat, model.card) not in self.state.activated or is_mid_activation(self.state, index)
        return PickerState(model.ap, is_free)
