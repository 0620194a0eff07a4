"""An exhaustive search of every line that could win soonest. It finds the best plan, and proves its number of moves.

The rooms and the deck do not depend on where the player walks, so lines that share them form one group, which is
expanded and bounded once. A group is dropped when the cards still to come cannot remove enough mammoths.
"""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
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
from solvers.mammoth.solve.exhaustive.herds import Herd
from solvers.mammoth.solve.exhaustive.rooms import ANYWHERE, CardUse, RoomCells, RoomSearch, rooms_of
from solvers.mammoth.solve.exhaustive.walks import PlayerState, WalkSearch, undominated
from solvers.mammoth.solve.removal_bound import most_removed_by_deck
from solvers.mammoth.solve.solution import END, WinningPlan, check_budget, replay, turns_left

MOST_WORK = 500_000
"""Entries of the search's tables, written or read. That many take a second or two."""

_ESCAPE_COST = 1 << 16  # in moves: more than any plan makes
_ROOM_PARTS = frozenset({RemoveMammoths, RemoveDangers})
_MOVEMENT_PARTS = frozenset({LayBadge, MovePlayer})

Group = tuple[RoomCells, int]
"""The rooms, and the index of the deck's class."""

Costs = dict[PlayerState, int]

_Way = tuple["_TurnStart", CardUse, int]
"""A way into a group: the turn before, the use of its cards, and the cost of all but its walking."""


class _HandSummary(NamedTuple):
    room_cards: CardIds
    movement_cards: CardIds
    successors: list[tuple[int, int, int]]  # of each next class: most removed, research moves, index; best first


class _TurnStart(NamedTuple):
    """The lines that begin a turn in one group, with the same number of escapes."""

    group: Group
    hand: _HandSummary
    players: Costs
    ways: list[_Way]
    ends: dict[int, Costs]  # by the rooms visited; filled as needed


class _PlannedTurn(NamedTuple):
    """One turn of a line."""

    start: _TurnStart
    player: PlayerState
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
    """The best win through known dice and cards. None if there is none, or if it takes too much work to be sure.

    `to_beat` is any win, and is returned if none is better. Raises BudgetSpent, and UnsupportedEffect unless
    `can_search` holds.
    """
    search = _ExhaustiveSearch(state, fixed_chance, graph, budget)
    with suppress(_TooLarge):
        for turns in range(1, (to_beat.turns if to_beat else turns_left(state)) + 1):
            cost_limit = (state.rules.escape_limit - state.escaped) * _ESCAPE_COST
            if to_beat and to_beat.turns == turns:
                cost_limit = (to_beat.escaped - state.escaped) * _ESCAPE_COST + to_beat.moves
            if win := search.cheapest(turns, cost_limit):
                return win
        return to_beat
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
        merged = self._graph.merged(turns, self._budget)
        if not (last := self._best_last_turn(_hands(self._state.rules, self._room_search, merged.classes), cost_limit)):
            return None
        plan = [last]
        while plan[0].start.ways:
            plan.insert(0, self._turn_before(plan[0]))
        path = [planned.start.group[1] for planned in plan]
        hands = [classes[deck_class].hand or () for classes, deck_class in zip(merged.classes, path, strict=True)]
        by_turn = map(self._moves, plan, hands, self._graph.research_for(merged, path))
        return replay(self._state, self._fixed_chance, chain.from_iterable(by_turn))

    def _best_last_turn(self, hands: list[list[_HandSummary]], cost_limit: int) -> _PlannedTurn | None:
        """Lines are followed in order of their escapes, so none with more than the best plan's is ever expanded."""
        state, last = self._state, len(hands) - 1
        rolls = [self._fixed_chance.rolls(state.turn + turn + 1) for turn in range(last)]
        herds = [Herd(state.rules, dice, rolls[turn + 1 :]) for turn, dice in enumerate(rolls)]
        waiting = defaultdict[tuple[int, int], dict[Group, list[_Way]]](dict)  # by escapes and turn
        waiting[0, 0] = {(rooms_of(state), 0): []}
        seen: list[dict[Group, Costs]] = [{} for _ in hands]
        best = None
        while waiting and min(waiting)[0] * _ESCAPE_COST < cost_limit:
            escapes, turn = min(waiting)
            for group, ways in waiting.pop((escapes, turn)).items():
                self._spend(1 + len(ways))
                hand = hands[turn][group[1]]
                if turn == last and not self._room_search.uses(group[0], hand.room_cards, 0):
                    continue
                if not (players := _not_seen(self._players(ways, cost_limit), seen[turn], group)):
                    continue
                start = _TurnStart(group, hand, players, ways, {})
                if turn < last:
                    for more_escapes, after, way in self._ways_on(
                        start, herds[turn], cost_limit - escapes * _ESCAPE_COST
                    ):
                        waiting[escapes + more_escapes, turn + 1].setdefault(after, []).append(way)
                elif win := self._cheapest_win(start, cost_limit):
                    cost_limit, best = win
        return best

    def _players(self, ways: list[_Way], cost_limit: int) -> Costs:
        """The least cost of each room and set of badges that these ways lead to. The first turn has no ways."""
        if not ways:
            return {(self._state.room, sum(1 << room for room in self._state.badges)): 0}
        players: Costs = {}
        for before, (_, visits, _), cost in ways:
            for end, paid in self._ends(before, visits).items():
                if paid + cost < players.get(end, cost_limit):
                    players[end] = paid + cost
        return players

    def _ends(self, start: _TurnStart, visits: int) -> Costs:
        if (ends := start.ends.get(visits)) is None:
            ends = start.ends[visits] = self._walk_search.from_any(start.players, start.hand.movement_cards, visits)
        return ends

    def _ways_on(self, start: _TurnStart, herd: Herd, cost_left: int) -> Iterator[tuple[int, Group, _Way]]:
        """Each use of the cards that could still win, with the escapes that follow and the next turn's group."""
        room_search, hand = self._room_search, start.hand
        uses = room_search.uses(start.group[0], hand.room_cards, hand.successors[0][0]) if hand.successors else []
        self._spend(len(start.players) + len(uses) * len(hand.successors))
        for use in uses:
            if (arrival := herd.arrive(use[0])) and arrival[1] * _ESCAPE_COST < cost_left:
                rooms, escapes = arrival
                needed = room_search.needed(rooms)
                for most_removed, research, deck_class in hand.successors:
                    if needed > most_removed:
                        break
                    yield escapes, (rooms, deck_class), (start, use, escapes * _ESCAPE_COST + len(use[2]) + research)

    def _cheapest_win(self, start: _TurnStart, cost_limit: int) -> tuple[int, _PlannedTurn] | None:
        best = None
        for use in self._room_search.uses(start.group[0], start.hand.room_cards, 0):
            _, visits, plays = use
            for player, paid in start.players.items():
                paid += len(plays)
                if paid + (visits & ~(1 << player[0])).bit_count() < cost_limit:
                    for end, moves in self._walk_search.ends(player, start.hand.movement_cards, visits).items():
                        if paid + moves < cost_limit:
                            cost_limit = paid + moves
                            best = cost_limit, _PlannedTurn(start, player, use, end)
        return best

    def _turn_before(self, planned: _PlannedTurn) -> _PlannedTurn:
        total = planned.start.players[planned.player]
        for before, use, cost in planned.start.ways:
            for player, paid in before.players.items():
                ends = self._walk_search.ends(player, before.hand.movement_cards, use[1])
                if ends.get(planned.player) == total - paid - cost:
                    return _PlannedTurn(before, player, use, planned.player)
        raise AssertionError("a line has no turn before it")

    def _moves(self, planned: _PlannedTurn, hand: CardIds, fetched: CardIds) -> Iterator[Move]:
        yield from research_moves(self._state.rules, hand, fetched)
        on_the_way: dict[int, list[Move]] = {}
        for room, move in planned.use[2]:
            on_the_way.setdefault(room, []).append(move)
        yield from on_the_way.pop(ANYWHERE, ())
        yield from self._walk_search.moves(planned.player, planned.start.hand.movement_cards, on_the_way, planned.end)
        yield END


def _not_seen(players: Costs, seen: dict[Group, Costs], group: Group) -> Costs:
    """The players that no other in the group dominates, counting those with fewer escapes. They are added to `seen`."""
    earlier = seen.get(group, {})
    seen[group] = kept = undominated(players | earlier)
    return {player: cost for player, cost in kept.items() if player not in earlier} if earlier else kept


def _hands(rules: Rules, room_search: RoomSearch, classes: list[list[DeckClass]]) -> list[list[_HandSummary]]:
    """A summary of each hand, by turn and then by deck class."""
    most = most_removed_by_deck(room_search.most_removed, classes)

    def summary(turn: int, deck_class: DeckClass) -> _HandSummary:
        cards = [rules.card[name] for name in deck_class.hand or ()]
        return _HandSummary(
            tuple(card.id for card in cards if card.definition.kinds & _ROOM_PARTS),
            tuple(card.id for card in cards if card.definition.kinds & _MOVEMENT_PARTS),
            sorted(((most[turn + 1][to], price, to) for to, price in deck_class.successors), reverse=True),
        )

    return [[summary(turn, deck_class) for deck_class in layer] for turn, layer in enumerate(classes)]
