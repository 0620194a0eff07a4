"""One whole turn as clauses: the mammoths arrive, the player takes a route, and cards are played along it.

The order of the cards does not matter: a room loses the sum of what they remove there. The model may play a card that
changes nothing, at the price of a move; the replay leaves it out.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.referee import HERD_BONUS
from solvers.mammoth.rules.state import ROOMS, Card, Effect, Rules, State
from solvers.mammoth.solve.cpsat.clauses import (
    FALSE,
    TRUE,
    BoolLiteral,
    Clauses,
    Count,
    at_least,
    constant,
    value,
    weighted,
)
from solvers.mammoth.solve.cpsat.route import RouteClauses
from solvers.mammoth.solve.deck_graph import CardIds, research_moves

_ROOM_EFFECTS = (Effect.CATCH, Effect.SNIPE, Effect.SPRAY, Effect.FLUSH)


class BoardLiterals(NamedTuple):
    """The board in the model. Each field is keyed by room."""

    at: dict[int, BoolLiteral]
    badges: dict[int, BoolLiteral]
    closed: dict[int, BoolLiteral]
    mammoths: dict[int, Count]
    dangers: dict[int, Count]


class HerdClauses(NamedTuple):
    board: BoardLiterals  # once the mammoths have come
    escapes: list[BoolLiteral]
    short_of_dice: BoolLiteral


def board_of(state: State) -> BoardLiterals:
    return BoardLiterals(
        {room: constant(room == state.room) for room in ROOMS},
        {room: constant(room in state.badges) for room in ROOMS},
        {room: constant(room in state.closed) for room in ROOMS},
        {room: [TRUE] * state.mammoths[room - 1] for room in ROOMS},
        {room: [TRUE] * state.dangers[room - 1] for room in ROOMS},
    )


def add_herd(clauses: Clauses, rules: Rules, board: BoardLiterals, rolls: tuple[int, ...]) -> HerdClauses:
    """The mammoths' phase, as far as its dice are known."""
    if not rolls:
        return HerdClauses(board, [], TRUE)
    size = [TRUE] * HERD_BONUS + board.mammoths[rolls[0]]
    mammoths, dangers, escapes = {}, {}, []
    for room in ROOMS:
        arrivals = [rolled for rolled, die in zip(size, rolls[1:], strict=False) if die == room]
        crowd = clauses.plus(board.mammoths[room], arrivals)
        overflow = [clauses.both(extra, ~board.closed[room]) for extra in crowd[rules.room_cap :]]
        airlock = clauses.plus(board.dangers[room], overflow)
        mammoths[room], dangers[room] = crowd[: rules.room_cap], airlock[: rules.airlock_cap]
        escapes += airlock[rules.airlock_cap :]
    return HerdClauses(board._replace(mammoths=mammoths, dangers=dangers), escapes, at_least(size, len(rolls)))


def rooms_hit(rules: Rules, card: Card, room: int) -> tuple[int, ...]:
    """Where a card that is played in a room, or aimed at it, removes mammoths."""
    if card.effect is Effect.SPRAY:
        return (room, *rules.neighbours[room])
    return (room,) if card.effect in (Effect.CATCH, Effect.SNIPE) else ()


class TurnClauses:
    """The player's phase. `most` caps the copies of each card in hand; the deck's clauses decide what `hand` holds."""

    def __init__(self, clauses: Clauses, rules: Rules, most: Counter[str], before: BoardLiterals) -> None:
        self._clauses, self._rules = clauses, rules
        self.before = before
        self.hand = {card: clauses.new_count(copies) for card, copies in most.items()}
        self.route = RouteClauses(clauses, rules, most, before.at, before.badges)
        self.plays = {
            (card, room): self._new_plays(rules.card[card], room, copies)
            for card, copies in most.items()
            if rules.card[card].effect in _ROOM_EFFECTS
            for room in ROOMS
        }
        self._limit_plays_to_hand()
        mammoths = {room: clauses.minus(before.mammoths[room], self._removals(room)) for room in ROOMS}
        closed = {room: self._closed(room, mammoths[room]) for room in ROOMS}
        dangers = {room: self._dangers(room) for room in ROOMS}
        self.after = BoardLiterals(self.route.at, self.route.badges, closed, mammoths, dangers)
        self.move_literals = self.route.times() + _flat([*self.route.badges_laid.values(), *self.plays.values()])

    def _new_plays(self, card: Card, room: int, copies: int) -> Count:
        """How often a card is played in a room. Each copy must find something that the earlier copies left."""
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

    def _limit_plays_to_hand(self) -> None:
        badge_cards = []
        for card, held in self.hand.items():
            effect = self._rules.card[card].effect
            if effect is Effect.BADGE:
                badge_cards += held
            elif effect is Effect.RUN:
                self._at_most_held(self.route.times(card), held)
            elif effect in _ROOM_EFFECTS:
                self._at_most_held(_flat([self.plays[card, room] for room in ROOMS]), held)
        self._at_most_held(_flat(list(self.route.badges_laid.values())), badge_cards)

    def _at_most_held(self, played: list[BoolLiteral], held: list[BoolLiteral]) -> None:
        self._clauses.at_most(weighted(played) + weighted(held, -1), 0)

    def _removals(self, room: int) -> Count:
        removals: Count = []
        for (name, aim), plays in self.plays.items():
            card = self._rules.card[name]
            if room in rooms_hit(self._rules, card, aim):
                more = [play for play in plays for _ in range(card.power)]
                removals = self._clauses.plus(removals, more, len(self.before.mammoths[room]))
        return removals

    def _closed(self, room: int, left: Count) -> BoolLiteral:
        emptied = self._clauses.both(at_least(self.before.mammoths[room], 1), ~at_least(left, 1))
        return self._clauses.any_of(self.before.closed[room], emptied)

    def _dangers(self, room: int) -> Count:
        flushes = [self.plays[card, room] for card in self.hand if self._rules.card[card].effect is Effect.FLUSH]
        flushed = self._clauses.any_of(*_flat(flushes))
        return [self._clauses.both(danger, ~flushed) for danger in self.before.dangers[room]]

    def moves(self, values: Sequence[int], hand: CardIds, fetched: CardIds) -> Iterator[Move]:
        """The turn's moves in a solution, without its "end"."""
        yield from research_moves(self._rules, hand, fetched)
        on_the_way: dict[int, list[Move]] = {room: [] for room in ROOMS}
        for (card, room), plays in self.plays.items():
            if self._rules.card[card].effect is Effect.SNIPE:
                yield from [Move(card, room)] * value(values, plays)
            else:
                on_the_way[room] += [Move(card)] * value(values, plays)
        badge_cards = [card for card in hand if self._rules.card[card].effect is Effect.BADGE]
        yield from self.route.moves(values, badge_cards, on_the_way)


def _flat(counts: list[Count]) -> list[BoolLiteral]:
    return [literal for count in counts for literal in count]
