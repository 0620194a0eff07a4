"""Where the player goes in one turn: how often each step is taken, in no order.

Steps that balance in every room can be put in order exactly when the rooms' last exits form a tree that leads to the
final room (the BEST theorem). The last exit also settles the one thing that order decides: a room that is last left on
foot keeps no badge.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from solvers.mammoth.rules.effects import Aim, LayBadge, MovePlayer, UnsupportedEffect
from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.plays import CardPlay, PlaysByCard
from solvers.mammoth.rules.state import ROOMS, Card, Rules
from solvers.mammoth.solve.cpsat.clauses import FALSE, BoolLiteral, Clauses, Count, at_least, holds, value
from solvers.mammoth.solve.deck_graph import CardIds
from solvers.mammoth.solve.plan_moves import ANY_BADGE, Action

WALK = "walk"


class RouteStep(NamedTuple):
    verb: str  # WALK, or a card that moves the player
    start: int
    end: int


def order_is_irrelevant(card: Card) -> bool:
    """Whether `RouteClauses` can model a card: it only moves the player, or only lays a badge where they stand."""
    effect = card.definition
    return effect.kinds == {MovePlayer} or (effect.kinds == {LayBadge} and effect.aim is Aim.OWN_ROOM)


class RouteClauses:
    """The route of one turn.

    A turn reads `at` and `badges` as the route leaves them, the rooms that it `visits`, and its `move_literals`. It
    limits to the hand both `card_plays`, by card, and `badge_plays`, which any of the `badge_cards` can make.
    `removal_plays` counts the plays along the route that also remove something: here there are none.
    """

    def __init__(
        self,
        clauses: Clauses,
        rules: Rules,
        plays: PlaysByCard,
        most: Counter[str],
        at: Mapping[int, BoolLiteral],
        badges: Mapping[int, BoolLiteral],
    ) -> None:
        """`most` caps the copies in hand of each card that moves the player or lays a badge.

        `at` and `badges` are as they stand when the turn begins.
        """
        if not all(order_is_irrelevant(rules.card[card]) for card in most):
            raise UnsupportedEffect("a route in no order cannot model these cards: it takes OrderedRouteClauses")
        self._clauses = clauses
        self._at_before, self._badges_before = at, badges
        self.badge_cards = tuple(card for card in most if LayBadge in rules.card[card].definition.kinds)
        badge_cards = sum(most[card] for card in self.badge_cards)
        runs = {card: copies for card, copies in most.items() if card not in self.badge_cards}
        self.steps = {step: clauses.new_count(times) for step, times in _steps(rules, plays, runs, badge_cards)}
        self.badges_laid = {room: clauses.new_count(badge_cards) for room in ROOMS}
        self.at = {room: clauses.new() for room in ROOMS}
        self.badges = {room: clauses.new() for room in ROOMS}
        self.visits = {room: clauses.any_of(at[room], *self._taken(end=room)) for room in ROOMS}
        self._last_exit = {(step.start, step.end): FALSE for step in self.steps}
        clauses.exactly_one(self.at.values())
        for room in ROOMS:
            self._pass_through(room)
            self._spend_badges(room)
        self._connect()
        self.card_plays = {card: self._times(card) for card in runs}
        self.badge_plays = [literal for count in self.badges_laid.values() for literal in count]
        self.removal_plays: list[tuple[CardPlay, Count]] = []
        self.move_literals = self._times() + self.badge_plays

    def literals_of(self, action: Action) -> list[BoolLiteral]:
        """One of these holds exactly when the route has that action."""
        return (
            self.badges_laid[action.room][:1] if action.verb == ANY_BADGE else self._taken(action.verb, 0, action.room)
        )

    def _counts(self, verb: str = "", start: int = 0, end: int = 0) -> list[Count]:
        return [
            count
            for step, count in self.steps.items()
            if start in (0, step.start) and end in (0, step.end) and verb in ("", step.verb)
        ]

    def _taken(self, verb: str = "", start: int = 0, end: int = 0) -> list[BoolLiteral]:
        return [count[0] for count in self._counts(verb, start, end)]

    def _times(self, verb: str = "", start: int = 0, end: int = 0) -> list[BoolLiteral]:
        """One literal for each time that such a step may be taken."""
        return [literal for count in self._counts(verb, start, end) for literal in count]

    def _pass_through(self, room: int) -> None:
        self._clauses.balance(
            [self._at_before[room], *self._times(end=room)], [self.at[room], *self._times(start=room)]
        )
        for literal in (self.at[room], at_least(self.badges_laid[room], 1), *self._taken(start=room)):
            self._clauses.require(~literal, self.visits[room])

    def _spend_badges(self, room: int) -> None:
        found, badges_laid, kept = self._badges_before[room], self.badges_laid[room], self.badges[room]
        self._clauses.balance([found, *badges_laid], [kept, *self._times(WALK, room)])
        # Implied by the balance, but quicker to learn from.
        for literal in (kept, *self._taken(WALK, room)):
            self._clauses.require(~literal, found, at_least(badges_laid, 1))

    def _connect(self) -> None:
        """Require the last exits to form a tree, so that the steps make one walk with no separate loop."""
        clauses = self._clauses
        earlier = _any_order(clauses)
        for start, end in self._last_exit:
            last = self._last_exit[start, end] = clauses.new()
            ways, walks = self._taken("", start, end), self._taken(WALK, start, end)
            clauses.require(~last, *ways)
            clauses.require(~last, ~self.badges[start], *(way for way in ways if way not in walks))
            clauses.require(~last, earlier[start, end])
        for room in ROOMS:
            exits = [last for (start, _), last in self._last_exit.items() if start == room]
            clauses.exactly_one([~self.visits[room], self.at[room], *exits])

    def moves(self, values: Sequence[int], hand: CardIds, plays: dict[int, list[Move]]) -> Iterator[Move]:
        """The route in order, with each room's plays on the first visit and its badges at the last moment."""
        badge_cards = [card for card in hand if card in self.badge_cards]
        here = next(room for room in ROOMS if holds(values, self._at_before[room]))
        badged = {room for room in ROOMS if holds(values, self._badges_before[room])}
        exits = {room: self._exits(values, room) for room in ROOMS}
        while True:
            yield from plays.pop(here, ())
            step = exits[here].pop(0) if exits[here] else None
            on_foot = step is not None and step.verb == WALK
            if here not in badged and (on_foot or (not exits[here] and holds(values, self.badges[here]))):
                badged.add(here)
                yield Move(badge_cards.pop())
            if step is None:
                return
            if on_foot:
                badged.remove(here)
            yield Move(step.verb, step.end)
            here = step.end

    def _exits(self, values: Sequence[int], room: int) -> list[RouteStep]:
        taken = [step for step, count in self.steps.items() if step.start == room for _ in range(value(values, count))]
        return sorted(taken, key=lambda step: (holds(values, self._last_exit[room, step.end]), step.verb != WALK))


def _steps(rules: Rules, plays: PlaysByCard, runs: dict[str, int], badge_cards: int) -> Iterator[tuple[RouteStep, int]]:
    """Each step, with the most times that a best plan takes it. `runs` counts the cards that move the player."""
    # To walk a step again takes a badge card, and a run between: a loop on foot could be walked backwards instead.
    walks = 1 + min(badge_cards, sum(runs.values()))
    for room in ROOMS:
        yield from ((RouteStep(WALK, room, near), walks) for near in rules.neighbours[room])
        for card, copies in runs.items():
            yield from ((RouteStep(card, room, far), copies) for far in ROOMS if room in plays[card][far].origins)


def _any_order(clauses: Clauses) -> dict[tuple[int, int], BoolLiteral]:
    """Literals for "room a comes before room b", in some total order of the rooms."""
    earlier = {}
    for a, b in combinations(ROOMS, 2):
        earlier[a, b] = clauses.new()
        earlier[b, a] = ~earlier[a, b]
    for a, b, c in combinations(ROOMS, 3):
        clauses.require(earlier[a, b], earlier[b, c], earlier[c, a])
        clauses.require(earlier[b, a], earlier[c, b], earlier[a, c])
    return earlier
