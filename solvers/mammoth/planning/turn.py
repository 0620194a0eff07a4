"""One whole turn as clauses: the mammoths arrive, the player takes a route, and cards are played along it.

Order does not matter to the cards: a room loses the sum of what hits it. A card that would change nothing may be
played here, at the price of a move; the replay leaves it out.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solvers.mammoth.notation import Move
from solvers.mammoth.planning.clauses import FALSE, TRUE, Clauses, Count, Lit, at_least, constant, value, weighted
from solvers.mammoth.planning.deck import Cards, research_moves
from solvers.mammoth.planning.route import Route
from solvers.mammoth.rules import HERD_BONUS
from solvers.mammoth.state import ROOMS, Card, Effect, Rules, State

_AIMED = (Effect.CATCH, Effect.SNIPE, Effect.SPRAY, Effect.FLUSH)


class Board(NamedTuple):
    """Each field by room."""

    at: dict[int, Lit]
    badges: dict[int, Lit]
    closed: dict[int, Lit]
    mammoths: dict[int, Count]
    dangers: dict[int, Count]


class Herd(NamedTuple):
    board: Board  # once the mammoths have come
    escapes: list[Lit]
    short_of_dice: Lit


def board_of(state: State) -> Board:
    return Board(
        {room: constant(room == state.room) for room in ROOMS},
        {room: constant(room in state.badges) for room in ROOMS},
        {room: constant(room in state.closed) for room in ROOMS},
        {room: [TRUE] * state.mammoths[room - 1] for room in ROOMS},
        {room: [TRUE] * state.dangers[room - 1] for room in ROOMS},
    )


def herd(clauses: Clauses, rules: Rules, board: Board, rolls: tuple[int, ...]) -> Herd:
    """The mammoths' phase, as far as its dice are known."""
    if not rolls:
        return Herd(board, [], TRUE)
    size = [TRUE] * HERD_BONUS + board.mammoths[rolls[0]]
    mammoths, dangers, escapes = {}, {}, []
    for room in ROOMS:
        arrivals = [rolled for rolled, die in zip(size, rolls[1:], strict=False) if die == room]
        crowd = clauses.plus(board.mammoths[room], arrivals)
        overflow = [clauses.both(extra, ~board.closed[room]) for extra in crowd[rules.room_cap :]]
        airlock = clauses.plus(board.dangers[room], overflow)
        mammoths[room], dangers[room] = crowd[: rules.room_cap], airlock[: rules.airlock_cap]
        escapes += airlock[rules.airlock_cap :]
    return Herd(board._replace(mammoths=mammoths, dangers=dangers), escapes, at_least(size, len(rolls)))


def rooms_hit(rules: Rules, card: Card, room: int) -> tuple[int, ...]:
    """Where a card that is played in a room, or aimed at it, removes mammoths."""
    if card.effect is Effect.SPRAY:
        return (room, *rules.neighbours[room])
    return (room,) if card.effect in (Effect.CATCH, Effect.SNIPE) else ()


class Turn:
    """The player's phase. What `hand` holds is left for the deck to say."""

    def __init__(self, clauses: Clauses, rules: Rules, most: Counter[str], before: Board) -> None:
        self._clauses, self._rules = clauses, rules
        self.before = before
        self.hand = {card: clauses.new_count(copies) for card, copies in most.items()}
        self.route = Route(clauses, rules, most, before.at, before.badges)
        self.plays = {
            (card, room): self._new_plays(rules.card[card], room, copies)
            for card, copies in most.items()
            if rules.card[card].effect in _AIMED
            for room in ROOMS
        }
        self._keep_to_the_hand()
        mammoths = {room: clauses.minus(before.mammoths[room], self._hits(room)) for room in ROOMS}
        closed = {room: self._closed(room, mammoths[room]) for room in ROOMS}
        dangers = {room: self._dangers(room) for room in ROOMS}
        self.after = Board(self.route.at, self.route.badges, closed, mammoths, dangers)
        self.paid = self.route.times() + _flat([*self.route.ticks.values(), *self.plays.values()])

    def _new_plays(self, card: Card, room: int, copies: int) -> Count:
        """How often a card is played in a room. Each copy needs something that the others leave."""
        if card.effect is Effect.FLUSH:
            needs = [[at_least(self.before.dangers[room], 1)]]
        else:
            targets = [self.before.mammoths[hit] for hit in rooms_hit(self._rules, card, room)]
            needs = [[at_least(count, copy * card.power + 1) for count in targets] for copy in range(copies)]
        needs = [need for need in needs if set(need) != {FALSE}]
        plays = self._clauses.new_count(len(needs))
        for play, need, held in zip(plays, needs, self.hand[card.id], strict=False):
            self._clauses.require(~play, *need)
            self._clauses.require(~play, held)
        if card.effect is not Effect.SNIPE:
            self._clauses.require(~at_least(plays, 1), self.route.visits[room])
        return plays

    def _keep_to_the_hand(self) -> None:
        badge_cards = []
        for card, held in self.hand.items():
            effect = self._rules.card[card].effect
            if effect is Effect.BADGE:
                badge_cards += held
            elif effect is Effect.RUN:
                self._no_more(self.route.times(card), held)
            elif effect in _AIMED:
                self._no_more(_flat([self.plays[card, room] for room in ROOMS]), held)
        self._no_more(_flat(list(self.route.ticks.values())), badge_cards)

    def _no_more(self, played: list[Lit], held: list[Lit]) -> None:
        self._clauses.at_most(weighted(played) + weighted(held, -1), 0)

    def _hits(self, room: int) -> Count:
        hits: Count = []
        for (name, aim), plays in self.plays.items():
            card = self._rules.card[name]
            if room in rooms_hit(self._rules, card, aim):
                more = [play for play in plays for _ in range(card.power)]
                hits = self._clauses.plus(hits, more, len(self.before.mammoths[room]))
        return hits

    def _closed(self, room: int, left: Count) -> Lit:
        emptied = self._clauses.both(at_least(self.before.mammoths[room], 1), ~at_least(left, 1))
        return self._clauses.any_of(self.before.closed[room], emptied)

    def _dangers(self, room: int) -> Count:
        flushes = [self.plays[card, room] for card in self.hand if self._rules.card[card].effect is Effect.FLUSH]
        flushed = self._clauses.any_of(*_flat(flushes))
        return [self._clauses.both(danger, ~flushed) for danger in self.before.dangers[room]]

    def moves(self, values: Sequence[int], hand: Cards, fetched: Cards) -> Iterator[Move]:
        yield from research_moves(self._rules, hand, fetched)
        on_the_way: dict[int, list[Move]] = {room: [] for room in ROOMS}
        for (card, room), plays in self.plays.items():
            if self._rules.card[card].effect is Effect.SNIPE:
                yield from [Move(card, room)] * value(values, plays)
            else:
                on_the_way[room] += [Move(card)] * value(values, plays)
        badge_cards = [card for card in hand if self._rules.card[card].effect is Effect.BADGE]
        yield from self.route.moves(values, badge_cards, on_the_way)


def _flat(counts: list[Count]) -> list[Lit]:
    return [literal for count in counts for literal in count]
