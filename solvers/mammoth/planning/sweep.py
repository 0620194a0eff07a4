"""A direct search of every line that could win soonest. It comes to the best plan before CP-SAT, which then proves it.

The rooms and the deck do not depend on where the player walks, so lines that share them are one group, which is
played and bounded once. A group is dropped when the cards still to come cannot remove enough mammoths.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from solvers.core.budget import Budget
from solvers.mammoth.fate import Fate
from solvers.mammoth.notation import Move
from solvers.mammoth.planning.deck import Cards, DeckGraph, Future, research_moves
from solvers.mammoth.planning.herds import Herds, Hit, Rooms, rooms_of
from solvers.mammoth.planning.solution import END, Win, check, replay, turns_left
from solvers.mammoth.planning.tours import Spot, Tours, undominated
from solvers.mammoth.state import Effect, Rules, State

MOST_WORK = 150_000
"""Entries in the search's tables, which take a second or two to fill."""

_ESCAPE = 1 << 16  # its cost, in moves
_MOVERS = (Effect.BADGE, Effect.RUN)

Group = tuple[Rooms, int]
"""The rooms, and which of the turn's futures the deck is in."""

Layer = dict[Group, dict[Spot, int]]
"""The least cost of each way to begin a turn."""


class _Hand(NamedTuple):
    aimed: Cards
    movers: Cards
    power: int  # the most mammoths that this hand and the best later ones remove
    onward: list[tuple[int, int, int]]  # a next future's power, the research moves to it, and its place; best first


class _Leg(NamedTuple):
    """One turn of a line."""

    group: Group
    start: Spot
    hit: Hit
    end: Spot


class _TooLarge(Exception):
    """The work is used up."""


def search(state: State, fate: Fate, graph: DeckGraph, budget: Budget, to_beat: Win | None = None) -> Win | None:
    """The best win, unless it is no better than `to_beat` or takes too much work. Raises BudgetSpent."""
    sweep = _Sweep(state, fate, graph, budget)
    with suppress(_TooLarge):
        for turns in range(1, (to_beat.turns if to_beat else turns_left(state)) + 1):
            bar = (state.rules.escape_limit - state.escaped) * _ESCAPE
            if to_beat and to_beat.turns == turns:
                bar = (to_beat.escaped - state.escaped) * _ESCAPE + to_beat.moves
            if win := sweep.cheapest(turns, bar):
                return win
    return None


class _Sweep:
    def __init__(self, state: State, fate: Fate, graph: DeckGraph, budget: Budget) -> None:
        self._state, self._fate, self._graph, self._budget = state, fate, graph, budget
        self._work = 0
        self._herds, self._tours = Herds(state.rules, self._spend), Tours(state.rules, self._spend)
        self._hands: list[list[_Hand]] = []

    def _spend(self, work: int) -> None:
        before, self._work = self._work, self._work + work
        if before >> 6 != self._work >> 6:
            check(self._budget)
            if self._work > MOST_WORK:
                raise _TooLarge

    def cheapest(self, turns: int, bar: int) -> Win | None:
        """Of the wins in that very turn which cost less than the bar."""
        if not self._graph.grow(turns, self._budget):
            raise _TooLarge
        self._spend(sum(map(len, self._graph.layers)))
        merged, state = self._graph.merged(turns, self._budget), self._state
        self._hands = _hands(state.rules, self._herds, merged.futures)
        layers: list[Layer] = [{(rooms_of(state), 0): {(state.room, sum(1 << room for room in state.badges)): 0}}]
        for turn in range(turns - 1):
            layers.append(self._played(layers[-1], turn, bar))
        if not (last := self._finish(layers[-1], bar)):
            return None
        legs = [last]
        for turn in reversed(range(turns - 1)):
            legs.insert(0, self._leg_to(legs[0], layers, turn))
        research = self._graph.research_for(merged, [leg.group[1] for leg in legs])
        hands = [futures[leg.group[1]].hand or () for futures, leg in zip(merged.futures, legs, strict=True)]
        moves = (move for turn in range(turns) for move in self._moves(turn, legs[turn], hands[turn], research[turn]))
        return replay(state, self._fate, moves)

    def _onward(self, group: Group, turn: int) -> Iterator[tuple[Hit, Group, int]]:
        """Each use of the cards that leaves hope, with the next turn's group, and its cost without the walking."""
        herds, hand = self._herds, self._hands[turn][group[1]]
        rolls = self._fate.rolls(self._state.turn + turn + 1)
        last = self._hands[-1] if turn + 2 == len(self._hands) else None
        for hit in herds.hits(group[0], hand.aimed, hand.onward[0][0]) if hand.onward else ():
            rooms, escapes = herds.arrived(hit.rooms, rolls)
            needed = herds.needed(rooms)
            for power, research, future in hand.onward:
                if needed > power:
                    break
                if not last or herds.hits(rooms, last[future].aimed, 0):
                    yield hit, (rooms, future), escapes * _ESCAPE + len(hit.plays) + research

    def _played(self, layer: Layer, turn: int, bar: int) -> Layer:
        following: Layer = {}
        for group, spots in layer.items():
            self._spend(len(spots))
            movers = self._hands[turn][group[1]].movers
            by_visits: dict[int, dict[Spot, int]] = {}
            for hit, after, cost in self._onward(group, turn):
                if (ends := by_visits.get(hit.visits)) is None:
                    ends = by_visits[hit.visits] = self._tours.from_any(spots, movers, hit.visits)
                there = following.get(after, {})
                for end, paid in ends.items():
                    if paid + cost < there.get(end, bar):
                        there[end] = paid + cost
                if there:
                    following[after] = there
        return {group: undominated(spots) for group, spots in following.items()}

    def _finish(self, layer: Layer, bar: int) -> _Leg | None:
        best = None
        for group, spots in layer.items():
            hand = self._hands[-1][group[1]]
            for hit in self._herds.hits(group[0], hand.aimed, 0):
                for spot, paid in spots.items():
                    paid += len(hit.plays)
                    if paid + (hit.visits & ~(1 << spot[0])).bit_count() < bar:
                        for end, moves in self._tours.ends(spot, hand.movers, hit.visits).items():
                            if paid + moves < bar:
                                bar, best = paid + moves, _Leg(group, spot, hit, end)
        return best

    def _leg_to(self, leg: _Leg, layers: list[Layer], turn: int) -> _Leg:
        """Found again, which costs less than keeping the way to every spot."""
        total, closed = layers[turn + 1][leg.group][leg.start], self._herds.closed(leg.group[0])
        for group, spots in layers[turn].items():
            if self._herds.closed(group[0]) & ~closed:
                continue
            movers = self._hands[turn][group[1]].movers
            for hit, after, cost in self._onward(group, turn):
                for spot, paid in spots.items() if after == leg.group else ():
                    if self._tours.ends(spot, movers, hit.visits).get(leg.start) == total - paid - cost:
                        return _Leg(group, spot, hit, leg.start)
        raise AssertionError("a line has no turn before it")

    def _moves(self, turn: int, leg: _Leg, hand: Cards, fetched: Cards) -> Iterator[Move]:
        rules = self._state.rules
        yield from research_moves(rules, hand, fetched)
        on_the_way: dict[int, list[Move]] = {}
        for card, room in leg.hit.plays:
            if rules.card[card].effect is Effect.SNIPE:
                yield Move(card, room)
            else:
                on_the_way.setdefault(room, []).append(Move(card))
        yield from self._tours.moves(leg.start, self._hands[turn][leg.group[1]].movers, on_the_way, leg.end)
        yield END


def _hands(rules: Rules, herds: Herds, futures: list[list[Future]]) -> list[list[_Hand]]:
    """By turn, then by future."""
    hands: list[list[_Hand]] = []
    for layer in reversed(futures):
        now = []
        for future in layer:
            cards = [rules.card[name] for name in future.hand or ()]
            aimed = tuple(card.id for card in cards if card.effect not in (*_MOVERS, Effect.RESEARCH))
            movers = tuple(card.id for card in cards if card.effect in _MOVERS)
            onward = sorted(((hands[0][to].power, price, to) for to, price in future.onward), reverse=True)
            now.append(_Hand(aimed, movers, herds.most_removed(aimed) + (onward[0][0] if onward else 0), onward))
        hands.insert(0, now)
    return hands
