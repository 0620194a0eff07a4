"""An exhaustive, memoised search of a puzzle, on the referee's own rules."""

from collections.abc import Hashable, Iterator
from fractions import Fraction
from typing import NamedTuple

from solvers.core.budget import Budget
from solvers.core.errors import TutorError
from solvers.mammoth.puzzles.puzzle import MammothPuzzle
from solvers.mammoth.rules import referee
from solvers.mammoth.rules.effects import FetchCard, LayBadge, MovePlayer, RemoveDangers, RemoveMammoths
from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.plays import card_plays
from solvers.mammoth.rules.state import ROOMS, Phase, State

MAX_POSITIONS = 10_000

# The referee plays the cards, but the bound and the memo's key hold only for these parts.
_KNOWN_PARTS = (RemoveMammoths, RemoveDangers, LayBadge, MovePlayer, FetchCard)


class SearchLimitReached(TutorError):
    """The search has used up its work or its time."""


class PositionLimit:
    """How many positions some searches may expand between them. Unlike time, it is the same on every machine."""

    def __init__(self, limit: int = MAX_POSITIONS, budget: Budget | None = None) -> None:
        self.used, self._limit, self._budget = 0, limit, budget or Budget()

    def spend(self) -> None:
        self.used += 1
        if self.used > self._limit:
            raise SearchLimitReached("mammoth-puzzle-too-big", limit=self._limit)
        if self._budget.spent:
            raise SearchLimitReached("mammoth-puzzle-no-time")


class SolutionSummary(NamedTuple):
    random_success: Fraction  # the chance that moves picked at random reach the goal
    line: tuple[Move, ...]  # a shortest way to it


class WinSearch:
    """Decides whether a position can still meet the puzzle's goal or, if `doors` is given, close that many doors."""

    def __init__(self, puzzle: MammothPuzzle, position_limit: PositionLimit, doors: int | None = None) -> None:
        start = puzzle.state
        self.puzzle, self.position_limit, self._fixed_chance = puzzle, position_limit, puzzle.fixed_chance
        self._doors = start.rules.doors if doors is None else doors
        self._most_escaped = start.escaped if puzzle.no_escapes else start.rules.escape_limit - 1
        # For each card, the most that it removes from each room, on the target where it reaches most rooms.
        self._removals = {
            card: tuple(max((play.mammoths for play in by_target.values()), key=len).values())
            for card, by_target in card_plays(start.rules, "the puzzle search", _KNOWN_PARTS).items()
        }
        # A researched card would come only after a reshuffle, so research changes nothing here.
        self._ignored_cards = {card.id for card in start.rules.cards if FetchCard in card.definition.kinds}
        self._successors: dict[Hashable, list[tuple[Move, State]]] = {}
        self._can_succeed: dict[Hashable, bool] = {}
        self._summaries: dict[Hashable, SolutionSummary] = {}

    def can_succeed(self, state: State) -> bool:
        """`state` may be one whose mammoths and cards are still to come."""
        if state.escaped > self._most_escaped or state.turn > self.puzzle.last_turn:
            return False
        if state.doors_closed >= self._doors:
            return True
        key = self._key(state)
        if key not in self._can_succeed:
            self._can_succeed[key] = self._has_enough_cards(state) and any(
                self.can_succeed(after) for _, after in self._next(state)
            )
        return self._can_succeed[key]

    def summary(self, state: State) -> SolutionSummary:
        """Summarise the solutions from a position that can succeed. This judges every move on every correct line."""
        if state.doors_closed >= self._doors:
            return SolutionSummary(Fraction(1), ())
        if state.phase is not Phase.ACT:
            return self.summary(self._next(state)[0][1])
        key = self._key(state)
        if key not in self._summaries:
            successors = self._next(state)
            right = [(move, self.summary(after)) for move, after in successors if self.can_succeed(after)]
            random_success = sum((rest.random_success for _, rest in right), Fraction()) / len(successors)
            self._summaries[key] = SolutionSummary(
                random_success, min(((move, *rest.line) for move, rest in right), key=len)
            )
        return self._summaries[key]

    def mistakes(self) -> Iterator[State]:
        """The state after each wrong move, from every position on a correct line."""
        self.summary(self.puzzle.state)
        return (after for key in self._summaries for _, after in self._successors[key] if not self.can_succeed(after))

    def some_line(self, state: State) -> Iterator[Move]:
        """The first solution found from a position that can succeed. It takes no more search."""
        while state.doors_closed < self._doors:
            is_choice = state.phase is Phase.ACT
            move, state = next((move, after) for move, after in self._next(state) if self.can_succeed(after))
            if is_choice:
                yield move

    def _key(self, state: State) -> Hashable:
        hand = tuple(sorted(card for card in state.hand if card not in self._ignored_cards))
        board = state.room, state.mammoths, state.dangers, state.badges, state.closed, state.escaped
        return state.turn, state.phase, board, hand

    def _next(self, state: State) -> list[tuple[Move, State]]:
        key = self._key(state)
        if key not in self._successors:
            self.position_limit.spend()
            if state.phase is Phase.ACT:
                moves = (move for move in referee.legal_moves(state) if move.verb not in self._ignored_cards)
                self._successors[key] = [(move, referee.apply(state, move)) for move in moves]
            else:
                self._successors[key] = [(Move("roll"), known_state(self._fixed_chance.advance(state)))]
        return self._successors[key]

    def _has_enough_cards(self, state: State) -> bool:
        """False only if the cards left could not empty enough rooms, even from anywhere and with no arrival to add."""
        past = state.turn - self.puzzle.state.turn - (state.phase is not Phase.ACT)
        removals = [
            removal
            for hand in (state.hand, *self.puzzle.hands[past:])
            for card in hand
            for removal in self._removals[card]
        ]
        filled = {die for rolls in self.puzzle.dice[past:] for die in rolls[1:]}
        exits = state.rules.exits - state.closed
        sizes = (
            n or 1 for room, n in zip(ROOMS, state.mammoths, strict=True) if room in exits and (n or room in filled)
        )
        wanted = self._doors - state.doors_closed
        least = sorted(sizes)[:wanted]
        if len(least) < wanted or sum(removals) < sum(least):
            return False
        return len(removals) >= sum(-(-size // max(removals)) for size in least)


def known_state(state: State | None) -> State:
    assert state is not None, "a puzzle states all its dice and cards"
    return state
