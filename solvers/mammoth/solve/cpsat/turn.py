"""One whole turn as clauses: the mammoths arrive, the player takes a route, and cards are played along it.

The order of the cards does not matter: a room loses the sum of what they remove there. The model may play a card that
changes nothing, at the price of a move; the replay leaves it out.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solvers.mammoth.rules.effects import FetchCard, LayBadge, MovePlayer, RemoveDangers, RemoveMammoths
from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.plays import CardPlay, PlaysByCard, card_plays
from solvers.mammoth.rules.referee import HERD_BONUS
from solvers.mammoth.rules.state import ROOMS, Rules, State
from solvers.mammoth.solve.cpsat.clauses import (
    FALSE,
    TRUE,
    BoolLiteral,
    Clauses,
    Count,
    at_least,
    constant,
    holds,
    value,
    weighted,
)
from solvers.mammoth.solve.cpsat.ordered_route import OrderedRouteClauses
from solvers.mammoth.solve.cpsat.route import RouteClauses, order_is_irrelevant
from solvers.mammoth.solve.deck_graph import CardIds, research_moves
from solvers.mammoth.solve.plan_moves import Action, action_of

_KNOWN_PARTS = (RemoveMammoths, RemoveDangers, LayBadge, MovePlayer, FetchCard)
_ROUTE_PARTS = frozenset({LayBadge, MovePlayer})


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


def modelled_plays(rules: Rules) -> PlaysByCard:
    return card_plays(rules, "the CP-SAT model", _KNOWN_PARTS)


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


class TurnClauses:
    """The player's phase.

    `most` caps the copies of each card in hand, and `hand_size` their total. The deck's clauses decide what `hand`
    holds, and what is fetched. The route plays the cards that move the player or lay a badge, and this class the rest.
    """

    def __init__(
        self, clauses: Clauses, rules: Rules, most: Counter[str], hand_size: int, before: BoardLiterals
    ) -> None:
        self._clauses, self._rules = clauses, rules
        self.before = before
        self.hand = {card: clauses.new_count(copies) for card, copies in most.items()}
        plays = modelled_plays(rules)
        kinds = {card: rules.card[card].definition.kinds for card in most}
        route_cards = Counter({card: copies for card, copies in most.items() if kinds[card] & _ROUTE_PARTS})
        self.route = (
            RouteClauses(clauses, rules, plays, route_cards, before.at, before.badges)
            if all(order_is_irrelevant(rules.card[card]) for card in route_cards)
            else OrderedRouteClauses(clauses, rules, plays, route_cards, hand_size, before.at, before.badges)
        )
        self._plays = [
            (play, self._new_plays(play, copies))
            for card, copies in most.items()
            if card not in route_cards and FetchCard not in kinds[card]
            for play in plays[card].values()
        ]
        self._limit_plays_to_hand()
        removals = self._plays + self.route.removal_plays
        mammoths = {room: self._mammoths(room, removals) for room in ROOMS}
        closed = {room: self._closed(room, mammoths[room]) for room in ROOMS}
        dangers = {room: self._dangers(room, removals) for room in ROOMS}
        self.after = BoardLiterals(self.route.at, self.route.badges, closed, mammoths, dangers)
        self.move_literals = self.route.move_literals + _flat([count for _, count in self._plays])

    def literals_of(self, action: Action) -> list[BoolLiteral]:
        """One of these holds exactly when the turn has that action, which must not be a fetch."""
        plays = [count[:1] for play, count in self._plays if action_of(self._rules, play.move, play.target) == action]
        return _flat(plays) + self.route.literals_of(action)

    def _new_plays(self, play: CardPlay, copies: int) -> Count:
        """How often a play is made. Each copy of the card must find something that the earlier copies left."""
        targets = [(self.before.mammoths[room], most) for room, most in play.mammoths.items()]
        targets += [(self.before.dangers[room], most) for room, most in play.dangers.items()]
        needs = [[at_least(there, copy * most + 1) for there, most in targets] for copy in range(copies)]
        needs = [need for need in needs if set(need) != {FALSE}]
        count = self._clauses.new_count(len(needs))
        for made, need, held in zip(count, needs, self.hand[play.move.verb], strict=False):
            self._clauses.require(~made, *need)
            self._clauses.require(~made, held)
        if not play.from_anywhere:
            self._clauses.require(~at_least(count, 1), *(self.route.visits[room] for room in play.origins))
        return count

    def _limit_plays_to_hand(self) -> None:
        played = dict(self.route.card_plays)
        for play, count in self._plays:
            played.setdefault(play.move.verb, []).extend(count)
        for card, held in self.hand.items():
            if card in played:
                self._at_most_held(played[card], held)
        self._at_most_held(self.route.badge_plays, _flat([self.hand[card] for card in self.route.badge_cards]))

    def _at_most_held(self, played: list[BoolLiteral], held: list[BoolLiteral]) -> None:
        self._clauses.at_most(weighted(played) + weighted(held, -1), 0)

    def _mammoths(self, room: int, removals: list[tuple[CardPlay, Count]]) -> Count:
        amounts = [(play.mammoths[room], count) for play, count in removals if room in play.mammoths]
        return self._left(self.before.mammoths[room], amounts)

    def _closed(self, room: int, left: Count) -> BoolLiteral:
        emptied = self._clauses.both(at_least(self.before.mammoths[room], 1), ~at_least(left, 1))
        return self._clauses.any_of(self.before.closed[room], emptied)

    def _dangers(self, room: int, removals: list[tuple[CardPlay, Count]]) -> Count:
        amounts = [(play.dangers[room], count) for play, count in removals if room in play.dangers]
        # A play that empties any airlock takes fewer clauses than a subtraction.
        cap = self._rules.airlock_cap
        cleared = self._clauses.any_of(*_flat([count for most, count in amounts if most >= cap]))
        left = self._left(self.before.dangers[room], [(most, count) for most, count in amounts if most < cap])
        return [self._clauses.both(danger, ~cleared) for danger in left]

    def _left(self, before: Count, amounts: list[tuple[int, Count]]) -> Count:
        """What remains after some plays, each given by the most that it removes and how often it is made."""
        removed: Count = []
        for most, count in amounts:
            removed = self._clauses.plus(removed, [made for made in count for _ in range(most)], len(before))
        return self._clauses.minus(before, removed)

    def moves(self, values: Sequence[int], hand: CardIds, fetched: CardIds) -> Iterator[Move]:
        """The turn's moves in a solution, without its "end"."""
        yield from research_moves(self._rules, hand, fetched)
        on_the_way: dict[int, list[Move]] = {room: [] for room in ROOMS}
        for play, count in self._plays:
            moves = [play.move] * value(values, count)
            if play.from_anywhere:
                yield from moves
            elif moves:
                on_the_way[next(room for room in play.origins if holds(values, self.route.visits[room]))] += moves
        yield from self.route.moves(values, hand, on_the_way)


def _flat(counts: list[Count]) -> list[BoolLiteral]:
    return [literal for count in counts for literal in count]
