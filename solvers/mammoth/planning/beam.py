"""A direct search by whole turns that keeps only the most promising lines. It finds wins fast, and proves nothing."""

from collections.abc import Iterator
from heapq import nsmallest
from itertools import islice
from typing import NamedTuple

from solvers.core.budget import Budget
from solvers.core.tuples import without
from solvers.mammoth.fate import Fate
from solvers.mammoth.notation import Move
from solvers.mammoth.planning.deck import Cards, Deck, deck_of, next_deck, research_choices, research_moves
from solvers.mammoth.planning.solution import END, Win, check, replay, turns_left
from solvers.mammoth.planning.turn import rooms_hit
from solvers.mammoth.rules import HERD_BONUS
from solvers.mammoth.state import ROOMS, Card, Effect, State

_SPOTS_A_MOVE = 150  # kept after each move of a turn; it takes a large hand to reach this
_RESEARCH_CHOICES = 40
_LOOKAHEAD = 3  # hands that a deck is judged by


class _Spot(NamedTuple):
    """The board. Bit r of `badges` and `closed` is room r."""

    room: int
    mammoths: tuple[int, ...]
    dangers: tuple[int, ...]
    badges: int
    closed: int


class _Line(NamedTuple):
    spot: _Spot
    escaped: int
    deck: Deck
    moves: tuple[Move, ...]


class Found(NamedTuple):
    win: Win | None
    turns_played: int  # by the line that lasted longest


def search(state: State, fate: Fate, budget: Budget, width: int) -> Found:
    """Follow `width` lines a turn from a position where the player is to act. Raises BudgetSpent."""
    return _Beam(state, fate, budget, width).search()


class _Beam:
    def __init__(self, state: State, fate: Fate, budget: Budget, width: int) -> None:
        self.state, self.rules, self.fate, self.budget, self.width = state, state.rules, fate, budget, width
        self.exits = _bits(self.rules.exits)
        self.runs = {(c.id, r): self.rules.within(r, c.power) for c in self.rules.cards for r in ROOMS}
        self.worth = {card.id: _worth(card) for card in self.rules.cards}

    def search(self) -> Found:
        state = self.state
        spot = _Spot(state.room, state.mammoths, state.dangers, _bits(state.badges), _bits(state.closed))
        lines = [_Line(spot, state.escaped, deck_of(state, self.fate), ())]
        played = 0
        while lines and played < turns_left(state):
            played += 1
            ends = [(line, self._turn_ends(line)) for line in lines]
            wins = [
                (line.escaped, len(line.moves) + len(moves), line.moves + moves)
                for line, spots in ends
                for spot, moves in spots.items()
                if self._won(spot)
            ]
            if wins:
                return Found(replay(state, self.fate, min(wins)[2]), played)
            lines = self._next_lines(ends, state.turn + played)
        return Found(None, played)

    def _won(self, spot: _Spot) -> bool:
        return (spot.closed & self.exits).bit_count() >= self.rules.doors

    def _turn_ends(self, line: _Line) -> dict[_Spot, tuple[Move, ...]]:
        """Each board that the turn can end on, with the fewest moves to it."""
        ends: dict[_Spot, tuple[Move, ...]] = {line.spot: ()}
        frontier: dict[tuple[_Spot, Cards], tuple[Move, ...]] = {(line.spot, line.deck.hand): ()}
        while frontier:
            reached: dict[tuple[_Spot, Cards], tuple[Move, ...]] = {}
            for (spot, hand), moves in frontier.items():
                check(self.budget)
                for move, after, left in self._moves(spot, hand):
                    if (after, left) not in reached:
                        reached[after, left] = longer = (*moves, move)
                        ends.setdefault(after, longer)
                        if self._won(after):
                            return ends
            if len(reached) > _SPOTS_A_MOVE:
                reached = dict(nsmallest(_SPOTS_A_MOVE, reached.items(), key=lambda item: self._work(item[0][0])))
            frontier = reached
        return ends

    def _moves(self, spot: _Spot, hand: Cards) -> Iterator[tuple[Move, _Spot, Cards]]:
        here, mammoths, dangers, badges, closed = spot
        if badges >> here & 1:
            for room in self.rules.neighbours[here]:
                yield Move("walk", room), _Spot(room, mammoths, dangers, badges ^ 1 << here, closed), hand
        for name in dict.fromkeys(hand):
            left = without(hand, name)
            for move, after in self._plays(spot, self.rules.card[name]):
                if after != spot:
                    yield move, after, left

    def _plays(self, spot: _Spot, card: Card) -> list[tuple[Move, _Spot]]:
        here, mammoths, dangers, badges, closed = spot
        match card.effect:
            case Effect.BADGE:
                return [(Move(card.id), _Spot(here, mammoths, dangers, badges | 1 << here, closed))]
            case Effect.CATCH | Effect.SPRAY:
                return [(Move(card.id), self._hit(spot, card, here))]
            case Effect.SNIPE:
                return [(Move(card.id, room), self._hit(spot, card, room)) for room in ROOMS]
            case Effect.RUN:
                return [(Move(card.id, room), _Spot(room, *spot[1:])) for room in self.runs[card.id, here]]
            case Effect.FLUSH:
                return [(Move(card.id), spot._replace(dangers=(*dangers[: here - 1], 0, *dangers[here:])))]
            case Effect.RESEARCH:  # chosen with the next deck
                return []

    def _hit(self, spot: _Spot, card: Card, aim: int) -> _Spot:
        mammoths, closed = list(spot.mammoths), spot.closed
        for room in rooms_hit(self.rules, card, aim):
            if 0 < mammoths[room - 1] <= card.power:
                closed |= 1 << room
            mammoths[room - 1] = max(0, mammoths[room - 1] - card.power)
        return _Spot(spot.room, tuple(mammoths), spot.dangers, spot.badges, closed)

    def _next_lines(self, ends: list[tuple[_Line, dict[_Spot, tuple[Move, ...]]]], turn: int) -> list[_Line]:
        ranked = []
        for line, spots in ends:
            decks = list(self._next_decks(line.deck, turn))
            for work, spot, escaped, moves in nsmallest(self.width, self._next_spots(line, spots, turn)):
                check(self.budget)
                for worth, deck, research in decks:
                    ranked.append((work - worth, _Line(spot, escaped, deck, (*line.moves, *research, *moves, END))))
        best: dict[tuple[_Spot, Deck], _Line] = {}
        for _, line in nsmallest(2 * self.width, ranked, key=lambda item: item[0]):
            best.setdefault((line.spot, line.deck), line)
        return list(best.values())[: self.width]

    def _next_spots(
        self, line: _Line, spots: dict[_Spot, tuple[Move, ...]], turn: int
    ) -> Iterator[tuple[float, _Spot, int, tuple[Move, ...]]]:
        for spot, moves in spots.items():
            check(self.budget)
            after, escaped = self._herd(spot, line.escaped, self.fate.rolls(turn))
            if after and escaped < self.rules.escape_limit:
                peril = 0.2 * escaped + 3 / (self.rules.escape_limit - escaped)
                yield self._work(after) + peril + 0.02 * (len(line.moves) + len(moves)), after, escaped, moves

    def _herd(self, spot: _Spot, escaped: int, rolls: tuple[int, ...]) -> tuple[_Spot | None, int]:
        if not rolls or (size := spot.mammoths[rolls[0] - 1] + HERD_BONUS) >= len(rolls):
            return None, escaped
        mammoths, dangers = list(spot.mammoths), list(spot.dangers)
        for room in rolls[1 : size + 1]:
            if mammoths[room - 1] < self.rules.room_cap:
                mammoths[room - 1] += 1
            elif spot.closed >> room & 1:
                continue
            elif dangers[room - 1] < self.rules.airlock_cap:
                dangers[room - 1] += 1
            else:
                escaped += 1
        return _Spot(spot.room, tuple(mammoths), tuple(dangers), spot.badges, spot.closed), escaped

    def _next_decks(self, deck: Deck, turn: int) -> Iterator[tuple[float, Deck, tuple[Move, ...]]]:
        for fetched in islice(research_choices(self.rules, deck), _RESEARCH_CHOICES):
            check(self.budget)
            if after := next_deck(deck, fetched, self.fate.order(turn)):
                research = research_moves(self.rules, deck.hand, fetched)
                yield self._promise(after, turn) + 0.2 * sum(self.worth[card] for card in fetched), after, research

    def _promise(self, deck: Deck | None, turn: int) -> float:
        """The worth of the next few hands, if nothing more is fetched."""
        worth = 0.0
        for ahead in range(_LOOKAHEAD):
            if deck:
                worth += 0.8 ** (ahead + 1) * sum(self.worth[card] for card in deck.hand)
                deck = next_deck(deck, (), self.fate.order(turn + ahead + 1))
        return worth

    def _work(self, spot: _Spot) -> float:
        """A guess at the cards that a win still takes."""
        rooms = [
            (spot.mammoths[room - 1] or 1.5) + (0.8 if room == spot.room else 1.5)
            for room in self.rules.exits
            if not spot.closed >> room & 1
        ]
        doors = self.rules.doors - (spot.closed & self.exits).bit_count()
        mobility = 0.25 * spot.badges.bit_count() + 0.3 * (spot.badges >> spot.room & 1)
        return sum(sorted(rooms)[:doors]) + 0.1 * (sum(spot.mammoths) + sum(spot.dangers)) - mobility


def _bits(rooms: frozenset[int]) -> int:
    return sum(1 << room for room in rooms)


def _worth(card: Card) -> float:
    removal = {Effect.CATCH: 0.9, Effect.SNIPE: 1.4, Effect.SPRAY: 2.4}
    other = {Effect.BADGE: 0.4, Effect.RUN: 0.7, Effect.RESEARCH: 0.5, Effect.FLUSH: 0.0}
    return removal[card.effect] * min(card.power, 3) if card.effect in removal else other[card.effect]
