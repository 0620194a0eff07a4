"""An exhaustive search of every line that could win soonest. It finds the best plan before CP-SAT, which proves it.

The rooms and the deck do not depend on where the player walks, so lines that share them form one group, which is
expanded and bounded once. A group is dropped when the cards still to come cannot remove enough mammoths.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from solvers.core.budget import Budget
from solvers.mammoth.rules.effects import (
    FetchCard,
    LayBadge,
    MovePlayer,
    RemoveDangers,
    RemoveMammoths,
    UnsupportedEffect,
)
from solvers.mammoth.rules.fixed_chance import MammothChance
from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.plays import card_plays
from solvers.mammoth.rules.state import Rules, State
from solvers.mammoth.solve.deck_graph import CardIds, DeckClass, DeckGraph, research_moves
from solvers.mammoth.solve.exhaustive.rooms import ANYWHERE, CardUse, RoomCells, RoomSearch, rooms_of
from solvers.mammoth.solve.exhaustive.walks import PlayerState, WalkSearch, undominated
from solvers.mammoth.solve.solution import END, WinningPlan, check_budget, replay, turns_left

MOST_WORK = 150_000
"""Entries in the search's tables, which take a second or two to fill."""

_ESCAPE_COST = 1 << 16  # in moves: more than any plan makes
_ROOM_PARTS = frozenset({RemoveMammoths, RemoveDangers})
_MOVEMENT_PARTS = frozenset({LayBadge, MovePlayer})

Group = tuple[RoomCells, int]
"""The rooms, and the index of the deck's class."""

Layer = dict[Group, dict[PlayerState, int]]
"""The least cost of each way to begin a turn."""


class _HandSummary(NamedTuple):
    room_cards: CardIds
    movement_cards: CardIds
    most_removed: int  # the most mammoths that this hand and the best later ones remove
    successors: list[tuple[int, int, int]]  # of each next class: most_removed, research moves, index; best first


class _PlannedTurn(NamedTuple):
    """One turn of a line."""

    group: Group
    start: PlayerState
    use: CardUse
    end: PlayerState


class _TooLarge(Exception):
    """The search has done more than MOST_WORK."""


def can_search(rules: Rules) -> bool:
    """Whether no card changes both the rooms and the player's movement, which this search works out apart."""
    return not any(
        card.definition.kinds & _ROOM_PARTS and card.definition.kinds & _MOVEMENT_PARTS for card in rules.cards
    )


def exhaustive_search(
    state: State, fixed_chance: MammothChance, graph: DeckGraph, budget: Budget, to_beat: WinningPlan | None = None
) -> WinningPlan | None:
    """The best win, unless it is no better than `to_beat` or takes too much work.

    Raises BudgetSpent, and UnsupportedEffect unless `can_search` holds.
    """
    search = _ExhaustiveSearch(state, fixed_chance, graph, budget)
    with suppress(_TooLarge):
        for turns in range(1, (to_beat.turns if to_beat else turns_left(state)) + 1):
            cost_limit = (state.rules.escape_limit - state.escaped) * _ESCAPE_COST
            if to_beat and to_beat.turns == turns:
                cost_limit = (to_beat.escaped - state.escaped) * _ESCAPE_COST + to_beat.moves
            if win := search.cheapest(turns, cost_limit):
                return win
    return None


class _ExhaustiveSearch:
    def __init__(self, state: State, fixed_chance: MammothChance, graph: DeckGraph, budget: Budget) -> None:
        self._state, self._fixed_chance, self._graph, self._budget = state, fixed_chance, graph, budget
        self._work = 0
        plays = card_plays(state.rules, "the exhaustive search", {*_ROOM_PARTS, *_MOVEMENT_PARTS, FetchCard})
        if not can_search(state.rules):
            raise UnsupportedEffect("the exhaustive search cannot model a card that removes, and moves or lays a badge")
        self._room_search = RoomSearch(state.rules, plays, self._spend)
        self._walk_search = WalkSearch(state.rules, plays, self._spend)
        self._hands: list[list[_HandSummary]] = []

    def _spend(self, work: int) -> None:
        before, self._work = self._work, self._work + work
        if before >> 6 != self._work >> 6:
            check_budget(self._budget)
            if self._work > MOST_WORK:
                raise _TooLarge

    def cheapest(self, turns: int, cost_limit: int) -> WinningPlan | None:
        """The cheapest win in exactly that many turns, if one costs less than `cost_limit`."""
        if not self._graph.grow(turns, self._budget):
            raise _TooLarge
        self._spend(sum(map(len, self._graph.layers)))
        merged, state = self._graph.merged(turns, self._budget), self._state
        self._hands = _hands(state.rules, self._room_search, merged.classes)
        layers: list[Layer] = [{(rooms_of(state), 0): {(state.room, sum(1 << room for room in state.badges)): 0}}]
        for turn in range(turns - 1):
            layers.append(self._next_layer(layers[-1], turn, cost_limit))
        if not (last := self._best_last_turn(layers[-1], cost_limit)):
            return None
        plan = [last]
        for turn in reversed(range(turns - 1)):
            plan.insert(0, self._turn_before(plan[0], layers, turn))
        research = self._graph.research_for(merged, [planned.group[1] for planned in plan])
        hands = [classes[planned.group[1]].hand or () for classes, planned in zip(merged.classes, plan, strict=True)]
        moves = (move for turn in range(turns) for move in self._moves(turn, plan[turn], hands[turn], research[turn]))
        return replay(state, self._fixed_chance, moves)

    def _next_groups(self, group: Group, turn: int) -> Iterator[tuple[CardUse, Group, int]]:
        """Each use of the cards that could still win, with the next turn's group and the cost before walking."""
        room_search, hand = self._room_search, self._hands[turn][group[1]]
        rolls = self._fixed_chance.rolls(self._state.turn + turn + 1)
        last = self._hands[-1] if turn + 2 == len(self._hands) else None
        for use in room_search.uses(group[0], hand.room_cards, hand.successors[0][0]) if hand.successors else ():
            rooms, escapes = room_search.arrived(use.rooms, rolls)
            needed = room_search.needed(rooms)
            for most_removed, research, deck_class in hand.successors:
                if needed > most_removed:
                    break
                if not last or room_search.uses(rooms, last[deck_class].room_cards, 0):
                    yield use, (rooms, deck_class), escapes * _ESCAPE_COST + len(use.plays) + research

    def _next_layer(self, layer: Layer, turn: int, cost_limit: int) -> Layer:
        following: Layer = {}
        for group, players in layer.items():
            self._spend(len(players))
            movement_cards = self._hands[turn][group[1]].movement_cards
            by_visits: dict[int, dict[PlayerState, int]] = {}
            for use, after, cost in self._next_groups(group, turn):
                if (ends := by_visits.get(use.visits)) is None:
                    ends = by_visits[use.visits] = self._walk_search.from_any(players, movement_cards, use.visits)
                there = following.get(after, {})
                for end, paid in ends.items():
                    if paid + cost < there.get(end, cost_limit):
                        there[end] = paid + cost
                if there:
                    following[after] = there
        return {group: undominated(players) for group, players in following.items()}

    def _best_last_turn(self, layer: Layer, cost_limit: int) -> _PlannedTurn | None:
        best = None
        for group, players in layer.items():
            hand = self._hands[-1][group[1]]
            for use in self._room_search.uses(group[0], hand.room_cards, 0):
                for player, paid in players.items():
                    paid += len(use.plays)
                    if paid + (use.visits & ~(1 << player[0])).bit_count() < cost_limit:
                        for end, moves in self._walk_search.ends(player, hand.movement_cards, use.visits).items():
                            if paid + moves < cost_limit:
                                cost_limit, best = paid + moves, _PlannedTurn(group, player, use, end)
        return best

    def _turn_before(self, planned: _PlannedTurn, layers: list[Layer], turn: int) -> _PlannedTurn:
        """The turn that led to this one. To search for it again costs less than to store a parent for every state."""
        total, closed = layers[turn + 1][planned.group][planned.start], self._room_search.closed(planned.group[0])
        for group, players in layers[turn].items():
            if self._room_search.closed(group[0]) & ~closed:
                continue
            movement_cards = self._hands[turn][group[1]].movement_cards
            for use, after, cost in self._next_groups(group, turn):
                for player, paid in players.items() if after == planned.group else ():
                    ends = self._walk_search.ends(player, movement_cards, use.visits)
                    if ends.get(planned.start) == total - paid - cost:
                        return _PlannedTurn(group, player, use, planned.start)
        raise AssertionError("a line has no turn before it")

    def _moves(self, turn: int, planned: _PlannedTurn, hand: CardIds, fetched: CardIds) -> Iterator[Move]:
        rules = self._state.rules
        yield from research_moves(rules, hand, fetched)
        on_the_way: dict[int, list[Move]] = {}
        for room, move in planned.use.plays:
            on_the_way.setdefault(room, []).append(move)
        yield from on_the_way.pop(ANYWHERE, ())
        yield from self._walk_search.moves(
            planned.start, self._hands[turn][planned.group[1]].movement_cards, on_the_way, planned.end
        )
        yield END


def _hands(rules: Rules, room_search: RoomSearch, classes: list[list[DeckClass]]) -> list[list[_HandSummary]]:
    """A summary of each hand, by turn and then by deck class."""
    hands: list[list[_HandSummary]] = []
    for layer in reversed(classes):
        now = []
        for deck_class in layer:
            cards = [rules.card[name] for name in deck_class.hand or ()]
            room_cards = tuple(card.id for card in cards if card.definition.kinds & _ROOM_PARTS)
            movement_cards = tuple(card.id for card in cards if card.definition.kinds & _MOVEMENT_PARTS)
            successors = sorted(
                ((hands[0][to].most_removed, price, to) for to, price in deck_class.successors), reverse=True
            )
            most_removed = room_search.most_removed(room_cards) + (successors[0][0] if successors else 0)
            now.append(_HandSummary(room_cards, movement_cards, most_removed, successors))
        hands.insert(0, now)
    return hands
