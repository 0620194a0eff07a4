"""An exhaustive, memoised search on the referee's own rules."""

from collections.abc import Hashable, Iterator
from fractions import Fraction
from typing import NamedTuple

from solvers.core.budget import Budget
from solvers.core.errors import TutorError
from solvers.mammoth import rules
from solvers.mammoth.notation import Move
from solvers.mammoth.riddles.problem import Problem
from solvers.mammoth.state import ROOMS, Effect, Phase, State

MAX_POSITIONS = 10_000


class TooHard(TutorError):
    """The search has used up its work or its time."""


class Effort:
    """The positions that some searches may expand between them. Unlike time, it is the same on every machine."""

    def __init__(self, limit: int = MAX_POSITIONS, budget: Budget | None = None) -> None:
        self.used, self._limit, self._budget = 0, limit, budget or Budget()

    def spend(self) -> None:
        self.used += 1
        if self.used > self._limit:
            raise TooHard("mammoth-puzzle-too-big", limit=self._limit)
        if self._budget.spent:
            raise TooHard("mammoth-puzzle-no-time")


class Survey(NamedTuple):
    luck: Fraction  # the chance that moves picked at random reach the goal
    line: tuple[Move, ...]  # a shortest way to it


class Search:
    """Whether a position can still meet the problem's goal, or close only so many `doors`."""

    def __init__(self, problem: Problem, effort: Effort, doors: int | None = None) -> None:
        start = problem.state
        self.problem, self.effort, self._fate = problem, effort, problem.fate
        self._doors = start.rules.doors if doors is None else doors
        self._most_escaped = start.escaped if problem.clean else start.rules.escape_limit - 1
        reach = 1 + max(map(len, start.rules.neighbours.values()))
        rooms = {Effect.CATCH: 1, Effect.SNIPE: 1, Effect.SPRAY: reach}
        self._hits = {card.id: (card.power,) * rooms.get(card.effect, 0) for card in start.rules.cards}
        # A researched card would come only after a reshuffle, so research changes nothing here.
        self._idle = {card.id for card in start.rules.cards if card.effect is Effect.RESEARCH}
        self._options: dict[Hashable, list[tuple[Move, State]]] = {}
        self._works: dict[Hashable, bool] = {}
        self._surveys: dict[Hashable, Survey] = {}

    def works(self, state: State) -> bool:
        """`state` may be one whose mammoths and cards are still to come."""
        if state.escaped > self._most_escaped or state.turn > self.problem.last_turn:
            return False
        if state.doors_closed >= self._doors:
            return True
        key = self._key(state)
        if key not in self._works:
            self._works[key] = self._has_the_cards(state) and any(self.works(after) for _, after in self._next(state))
        return self._works[key]

    def survey(self, state: State) -> Survey:
        """Of a position that works. It judges every move on every right line."""
        if state.doors_closed >= self._doors:
            return Survey(Fraction(1), ())
        if state.phase is not Phase.ACT:
            return self.survey(self._next(state)[0][1])
        key = self._key(state)
        if key not in self._surveys:
            options = self._next(state)
            right = [(move, self.survey(after)) for move, after in options if self.works(after)]
            luck = sum((rest.luck for _, rest in right), Fraction()) / len(options)
            self._surveys[key] = Survey(luck, min(((move, *rest.line) for move, rest in right), key=len))
        return self._surveys[key]

    def mistakes(self) -> Iterator[State]:
        """Where each wrong move leads, from every position on a right line."""
        self.survey(self.problem.state)
        return (after for key in self._surveys for _, after in self._options[key] if not self.works(after))

    def some_line(self, state: State) -> Iterator[Move]:
        """From a position that works: the first way found, which takes no more search."""
        while state.doors_closed < self._doors:
            is_choice = state.phase is Phase.ACT
            move, state = next((move, after) for move, after in self._next(state) if self.works(after))
            if is_choice:
                yield move

    def _key(self, state: State) -> Hashable:
        hand = tuple(sorted(card for card in state.hand if card not in self._idle))
        board = state.room, state.mammoths, state.dangers, state.badges, state.closed, state.escaped
        return state.turn, state.phase, board, hand

    def _next(self, state: State) -> list[tuple[Move, State]]:
        key = self._key(state)
        if key not in self._options:
            self.effort.spend()
            if state.phase is Phase.ACT:
                moves = (move for move in rules.legal_moves(state) if move.verb not in self._idle)
                self._options[key] = [(move, rules.apply(state, move)) for move in moves]
            else:
                self._options[key] = [(Move("roll"), settled(self._fate.advance(state)))]
        return self._options[key]

    def _has_the_cards(self, state: State) -> bool:
        """False only if the cards left could not empty enough rooms, even from anywhere and with no arrival to add."""
        past = state.turn - self.problem.state.turn - (state.phase is not Phase.ACT)
        hits = [hit for hand in (state.hand, *self.problem.hands[past:]) for card in hand for hit in self._hits[card]]
        filled = {die for rolls in self.problem.dice[past:] for die in rolls[1:]}
        exits = state.rules.exits - state.closed
        herds = (
            n or 1 for room, n in zip(ROOMS, state.mammoths, strict=True) if room in exits and (n or room in filled)
        )
        wanted = self._doors - state.doors_closed
        least = sorted(herds)[:wanted]
        if len(least) < wanted or sum(hits) < sum(least):
            return False
        return len(hits) >= sum(-(-herd // max(hits)) for herd in least)


def settled(state: State | None) -> State:
    assert state is not None, "a problem states all its dice and cards"
    return state
