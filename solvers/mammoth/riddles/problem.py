"""A position with everything that it depends on, its file, and its form up to symmetry."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import permutations
from typing import Any, NamedTuple

from solvers.core.errors import BadInput
from solvers.core.game import Document
from solvers.mammoth import position
from solvers.mammoth.fate import Fate
from solvers.mammoth.options import write_rules
from solvers.mammoth.rules import HERD_BONUS
from solvers.mammoth.state import HAND_SIZE, ROOMS, Rules, State

MAX_TURNS = 3


class Problem(NamedTuple):
    """Win by the last turn. No line comes to a reshuffle, so the coming hands are the same on all of them."""

    state: State
    dice: tuple[tuple[int, ...], ...]  # for each coming turn: the room, then the arrivals
    hands: tuple[tuple[str, ...], ...]  # for each coming turn
    clean: bool  # no further escape is allowed

    @property
    def turns(self) -> int:
        return len(self.dice) + 1

    @property
    def last_turn(self) -> int:
        return self.state.turn + len(self.dice)

    @property
    def fate(self) -> Fate:
        return Fate((), sum(self.hands, ()), self.state.turn + 1, self.dice)

    def sooner(self) -> "Problem":
        return self._replace(dice=self.dice[:-1], hands=self.hands[:-1])

    def written(self) -> dict[str, Any]:
        """As a position file that tells no more than the puzzle does."""
        pile = self.fate.draw_pile(self.state)
        dice = {"dice": [list(rolls) for rolls in self.dice]} if self.dice else {}
        return position.write(self.state) | {"draw": [*pile.top, *pile.rest]} | dice


def opened(document: Document) -> tuple[State, Fate]:
    state, fate, faults = position.read(document)
    for fault in faults:
        raise fault.refusal()
    if state.over:
        raise BadInput("mammoth-puzzle-over")
    return state, fate


def stated(state: State, fate: Fate, turns: int, clean: bool) -> Problem:
    """It raises unless every line of so many turns meets only known dice and cards."""
    coming = range(turns - 1)
    if state.turn + len(coming) > state.rules.turn_limit:
        raise BadInput("mammoth-puzzle-too-late", turns=turns, limit=state.rules.turn_limit)
    if len(fate.pile) < HAND_SIZE * len(coming):
        raise BadInput("mammoth-puzzle-few-cards", turns=turns, count=HAND_SIZE * len(coming)).at("draw")
    hands = tuple(fate.pile[HAND_SIZE * n : HAND_SIZE * (n + 1)] for n in coming)
    return Problem(state, usable_dice(state, [fate.rolls(state.turn + 1 + n) for n in coming]), hands, clean)


def usable_dice(state: State, dice: Sequence[tuple[int, ...]]) -> tuple[tuple[int, ...], ...]:
    """The dice that are rolled if no mammoth is removed. No other line rolls more."""
    usable: list[tuple[int, ...]] = []
    for turn, rolls in enumerate(dice, state.turn + 1):
        herd = state.mammoths[rolls[0] - 1] + sum(past[1:].count(rolls[0]) for past in usable) if rolls else 0
        count = 1 + min(herd, state.rules.room_cap) + HERD_BONUS
        if len(rolls) < count:
            raise BadInput("mammoth-puzzle-few-dice", turn=turn).at("dice")
        usable.append(rolls[:count])
    return tuple(usable)


def canonical(problem: Problem) -> Problem:
    """The one image that stands for all those under the symmetries of the map."""
    return min((_renumbered(problem, new) for new in _symmetries(problem.state.rules)), key=_essence)


def key(problem: Problem) -> str:
    return repr((_essence(canonical(problem)), write_rules(problem.state.rules)))


def _essence(problem: Problem) -> tuple[Any, ...]:
    """What the play depends on: not the turn's number, the discards, the lab, or a margin that cannot be used up."""
    state = problem.state
    arrivals = sum(len(rolls) - 1 for rolls in problem.dice)
    margin = 0 if problem.clean else min(state.rules.escape_limit - state.escaped - 1, arrivals)
    board = state.room, state.mammoths, state.dangers, sorted(state.badges), sorted(state.closed)
    return *board, state.hand, problem.hands, problem.dice, problem.clean, margin


@lru_cache(maxsize=8)
def _symmetries(rules: Rules) -> list[Mapping[int, int]]:
    def kept() -> Iterator[Mapping[int, int]]:
        for order in permutations(ROOMS):
            new = dict(zip(ROOMS, order, strict=True))
            same_map = all(new[b] in rules.neighbours[new[a]] for a, b in rules.touching)
            if same_map and all(new[room] in rules.exits for room in rules.exits):
                yield new

    return list(kept())


def _renumbered(problem: Problem, new: Mapping[int, int]) -> Problem:
    state, old = problem.state, sorted(ROOMS, key=new.__getitem__)
    image = state._replace(
        room=new[state.room],
        mammoths=tuple(state.mammoths[room - 1] for room in old),
        dangers=tuple(state.dangers[room - 1] for room in old),
        badges=frozenset(new[room] for room in state.badges),
        closed=frozenset(new[room] for room in state.closed),
        hand=tuple(sorted(state.hand)),
    )
    dice = tuple(tuple(new[die] for die in rolls) for rolls in problem.dice)
    return Problem(image, dice, tuple(tuple(sorted(hand)) for hand in problem.hands), problem.clean)
