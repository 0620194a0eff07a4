"""A puzzle: a position with all the dice and cards that it depends on. Also its file, and its form up to symmetry."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import permutations
from typing import Any, NamedTuple

from solvers.core.errors import BadInput
from solvers.core.game import Document
from solvers.mammoth.rules import position
from solvers.mammoth.rules.fixed_chance import MammothChance
from solvers.mammoth.rules.options import write_rules
from solvers.mammoth.rules.plays import require_simple_cards
from solvers.mammoth.rules.referee import HERD_BONUS
from solvers.mammoth.rules.state import HAND_SIZE, ROOMS, Rules, State

MAX_TURNS = 3


class MammothPuzzle(NamedTuple):
    """The goal is to win by the last turn. No line reaches a reshuffle, so all lines draw the same hands."""

    state: State
    dice: tuple[tuple[int, ...], ...]  # for each coming turn: the room, then the arrivals
    hands: tuple[tuple[str, ...], ...]  # for each coming turn
    no_escapes: bool  # no further escape is allowed

    @property
    def turns(self) -> int:
        return len(self.dice) + 1

    @property
    def last_turn(self) -> int:
        return self.state.turn + len(self.dice)

    @property
    def fixed_chance(self) -> MammothChance:
        return MammothChance((), sum(self.hands, ()), self.state.turn + 1, self.dice)

    def one_turn_shorter(self) -> "MammothPuzzle":
        return self._replace(dice=self.dice[:-1], hands=self.hands[:-1])

    def to_position(self) -> dict[str, Any]:
        """As a position file that tells no more than the puzzle does."""
        pile = self.fixed_chance.draw_pile(self.state)
        dice = {"dice": [list(rolls) for rolls in self.dice]} if self.dice else {}
        return position.write(self.state) | {"draw": [*pile.top, *pile.rest]} | dice


def read_start(document: Document) -> tuple[State, MammothChance]:
    """Read a puzzle's position. Raises BadInput if it breaks a rule, or if the game is over."""
    state, fixed_chance, faults = position.read(document)
    for fault in faults:
        raise fault.refusal()
    if state.over:
        raise BadInput("mammoth-puzzle-over")
    require_simple_cards(state.rules, "mammoth-puzzle-cards")
    return state, fixed_chance


def build_puzzle(state: State, fixed_chance: MammothChance, turns: int, no_escapes: bool) -> MammothPuzzle:
    """The puzzle of winning within `turns`. Raises BadInput unless every line meets only known dice and cards."""
    coming = range(turns - 1)
    if state.turn + len(coming) > state.rules.turn_limit:
        raise BadInput("mammoth-puzzle-too-late", turns=turns, limit=state.rules.turn_limit)
    if len(fixed_chance.pile) < HAND_SIZE * len(coming):
        raise BadInput("mammoth-puzzle-few-cards", turns=turns, count=HAND_SIZE * len(coming)).at("draw")
    hands = tuple(fixed_chance.pile[HAND_SIZE * n : HAND_SIZE * (n + 1)] for n in coming)
    return MammothPuzzle(
        state, usable_dice(state, [fixed_chance.rolls(state.turn + 1 + n) for n in coming]), hands, no_escapes
    )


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


def canonical(puzzle: MammothPuzzle) -> MammothPuzzle:
    """The one renumbering of the rooms that stands for all the puzzle's images under the map's symmetries."""
    return min((_renumbered(puzzle, new) for new in _symmetries(puzzle.state.rules)), key=_relevant_facts)


def identity(puzzle: MammothPuzzle) -> str:
    """A text that is equal for two puzzles that play the same, up to symmetry."""
    return repr((_relevant_facts(canonical(puzzle)), write_rules(puzzle.state.rules)))


def _relevant_facts(puzzle: MammothPuzzle) -> tuple[Any, ...]:
    """What play depends on. This omits the turn's number, the discards, the lab, and escapes that cannot be used up."""
    state = puzzle.state
    arrivals = sum(len(rolls) - 1 for rolls in puzzle.dice)
    spare_escapes = 0 if puzzle.no_escapes else min(state.rules.escape_limit - state.escaped - 1, arrivals)
    board = state.room, state.mammoths, state.dangers, sorted(state.badges), sorted(state.closed)
    return *board, state.hand, puzzle.hands, puzzle.dice, puzzle.no_escapes, spare_escapes


@lru_cache(maxsize=8)
def _symmetries(rules: Rules) -> list[Mapping[int, int]]:
    def kept() -> Iterator[Mapping[int, int]]:
        for order in permutations(ROOMS):
            new = dict(zip(ROOMS, order, strict=True))
            same_map = all(new[b] in rules.neighbours[new[a]] for a, b in rules.touching)
            if same_map and all(new[room] in rules.exits for room in rules.exits):
                yield new

    return list(kept())


def _renumbered(puzzle: MammothPuzzle, new: Mapping[int, int]) -> MammothPuzzle:
    state, old = puzzle.state, sorted(ROOMS, key=new.__getitem__)
    renumbered = state._replace(
        room=new[state.room],
        mammoths=tuple(state.mammoths[room - 1] for room in old),
        dangers=tuple(state.dangers[room - 1] for room in old),
        badges=frozenset(new[room] for room in state.badges),
        closed=frozenset(new[room] for room in state.closed),
        hand=tuple(sorted(state.hand)),
    )
    dice = tuple(tuple(new[die] for die in rolls) for rolls in puzzle.dice)
    return MammothPuzzle(renumbered, dice, tuple(tuple(sorted(hand)) for hand in puzzle.hands), puzzle.no_escapes)
