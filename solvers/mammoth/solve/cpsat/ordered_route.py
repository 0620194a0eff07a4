"""Where the player goes in one turn, as a sequence of steps.

It is slower to solve than `route`, which leaves out the order. So it is used only for a hand in which order matters:
one with a card that lays a badge in another room, or that moves or lays a badge and also does something else.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.plays import CardPlay, PlaysByCard
from solvers.mammoth.rules.state import ROOMS, Rules
from solvers.mammoth.solve.cpsat.clauses import FALSE, BoolLiteral, Clauses, Count, holds
from solvers.mammoth.solve.cpsat.route import WALK
from solvers.mammoth.solve.deck_graph import CardIds
from solvers.mammoth.solve.plan_moves import Action, action_of


class _StepOption(NamedTuple):
    move: Move
    start: int
    end: int
    play: CardPlay | None  # None for a walk


class OrderedRouteClauses:
    """Offers the attributes of `RouteClauses` that a turn reads."""

    def __init__(
        self,
        clauses: Clauses,
        rules: Rules,
        plays: PlaysByCard,
        most: Counter[str],
        hand_size: int,
        at: Mapping[int, BoolLiteral],
        badges: Mapping[int, BoolLiteral],
    ) -> None:
        """`most` caps the copies in hand of each card that moves the player or lays a badge."""
        self._clauses, self._rules = clauses, rules
        self._options = list(_step_options(rules, plays, most))
        self._steps: list[list[BoolLiteral]] = []  # for each step, a literal for each option
        self.at, self.badges = dict(at), dict(badges)
        positions, stopped = [self.at], FALSE
        # Each walk spends a badge: one that is on the board already, or one that a card lays.
        badge_cards = sum(copies for card, copies in most.items() if plays[card][ROOMS[0]].lays_badge)
        most_walks = sum(badge != FALSE for badge in badges.values()) + min(badge_cards, hand_size)
        for _ in range(most_walks + min(most.total(), hand_size)):
            stopped = self._add_step(stopped)
            positions.append(self.at)
        self.visits = {room: clauses.any_of(*(position[room] for position in positions)) for room in ROOMS}
        self.move_literals = [taken for step in self._steps for taken in step]
        self.card_plays = {card: self._taken(card) for card in most}
        self.removal_plays = [
            (play, self._count(card, play.target, min(copies, hand_size)))
            for card, copies in most.items()
            for play in plays[card].values()
            if play.mammoths or play.dangers
        ]
        self.badge_cards: CardIds = ()  # here each badge card is counted by itself, in `card_plays`
        self.badge_plays: list[BoolLiteral] = []

    def literals_of(self, action: Action) -> list[BoolLiteral]:
        """One of these holds exactly when the route has that action."""
        fits = [action_of(self._rules, option.move, option.start) == action for option in self._options]
        return [taken for step in self._steps for taken, is_it in zip(step, fits, strict=True) if is_it]

    def _add_step(self, stopped_before: BoolLiteral) -> BoolLiteral:
        """Add one step, and move `at` and `badges` past it. Returns the literal for "the route is already over"."""
        clauses = self._clauses
        step, stopped = [clauses.new() for _ in self._options], clauses.new()
        self._steps.append(step)
        clauses.exactly_one([stopped, *step])
        clauses.require(~stopped_before, stopped)
        at = {room: clauses.new() for room in ROOMS}
        clauses.exactly_one(at.values())
        spent: dict[int, list[BoolLiteral]] = {room: [] for room in ROOMS}
        laid: dict[int, list[BoolLiteral]] = {room: [] for room in ROOMS}
        for (_, start, end, play), taken in zip(self._options, step, strict=True):
            clauses.require(~taken, self.at[start])
            clauses.require(~taken, at[end])
            if play is None:
                clauses.require(~taken, self.badges[start])
                spent[start].append(taken)
            elif play.lays_badge:
                laid[play.target].append(taken)
                if start == end and not play.mammoths and not play.dangers:
                    clauses.require(~taken, ~self.badges[play.target])
        for room in ROOMS:
            clauses.require(~stopped, ~self.at[room], at[room])
            kept = clauses.both(self.badges[room], ~clauses.any_of(*spent[room]))
            self.badges[room] = clauses.any_of(kept, *laid[room])
        self.at = at
        return stopped

    def _taken(self, card: str, target: int | None = None) -> list[BoolLiteral]:
        return [
            taken
            for step in self._steps
            for option, taken in zip(self._options, step, strict=True)
            if option.play and option.move.verb == card and target in (None, option.play.target)
        ]

    def _count(self, card: str, target: int, most: int) -> Count:
        count = self._clauses.new_count(most)
        self._clauses.balance(count, self._taken(card, target))
        return count

    def moves(self, values: Sequence[int], hand: CardIds, plays: dict[int, list[Move]]) -> Iterator[Move]:
        """The route, with each room's plays on the first visit."""
        for step in self._steps:
            for option, taken in zip(self._options, step, strict=True):
                if holds(values, taken):
                    yield from plays.pop(option.start, ())
                    yield option.move
        yield from plays.pop(next(room for room in ROOMS if holds(values, self.at[room])), ())


def _step_options(rules: Rules, plays: PlaysByCard, most: Counter[str]) -> Iterator[_StepOption]:
    for room in ROOMS:
        yield from (_StepOption(Move(WALK, near), room, near, None) for near in rules.neighbours[room])
    for card in most:
        for play in plays[card].values():
            for start in play.origins:
                yield _StepOption(play.move, start, play.target if play.moves_player else start, play)
