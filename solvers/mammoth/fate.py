"""The coming dice and draws. A turn's dice and order of cards never depend on earlier choices."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from solvers.core import chance
from solvers.core.tuples import without
from solvers.mammoth import rules
from solvers.mammoth.notation import Move
from solvers.mammoth.state import HAND_SIZE, Phase, State

_SET_UP = (Phase.STOCK, Phase.ALARM, Phase.ENTER)
_MOST_ROLLS = 10


class Pile(NamedTuple):
    """A draw pile: the top cards in their known order, then the rest, sorted, in no known order."""

    top: tuple[str, ...]
    rest: tuple[str, ...] = ()


def laid_out(cards: Iterable[str], order: Iterable[str]) -> Pile:
    """The cards in an order: k copies of a card take the first k places that bear its name."""
    left = Counter(cards)
    top = []
    for card in order:
        if left[card] > 0:
            left[card] -= 1
            top.append(card)
    return Pile(tuple(top), tuple(sorted(left.elements())))


@dataclass(frozen=True)
class Fate:
    cards: tuple[str, ...]  # all the game's cards, wherever they lie
    pile: tuple[str, ...] = ()  # the first draw pile, top first
    first_turn: int = 1  # the turn of dice[0] and shuffles[0]
    dice: tuple[tuple[int, ...], ...] = ()
    shuffles: tuple[tuple[str, ...], ...] = ()
    seed: int | None = None
    _rolls: dict[int, tuple[int, ...]] = field(default_factory=dict, init=False, compare=False, repr=False)
    _orders: dict[int, tuple[str, ...]] = field(default_factory=dict, init=False, compare=False, repr=False)

    def rolls(self, turn: int) -> tuple[int, ...]:
        """A turn's known dice: the room, then arrivals. Turn 0 is the set-up."""
        if turn not in self._rolls:
            given = self.dice[turn - self.first_turn] if 0 <= turn - self.first_turn < len(self.dice) else ()
            if self.seed is not None:
                given += tuple(chance.die(self.seed, "dice", turn, n) for n in range(len(given), _MOST_ROLLS))
            self._rolls[turn] = given
        return self._rolls[turn]

    def order(self, turn: int) -> tuple[str, ...]:
        """The known order of cards for a reshuffle in a turn. Turn 0 is the first pile."""
        if turn not in self._orders:
            given = self.shuffles[turn - self.first_turn] if 0 <= turn - self.first_turn < len(self.shuffles) else ()
            if self.seed is not None:
                given += chance.shuffled(self.cards, self.seed, "cards", turn)
            self._orders[turn] = given if turn else self.pile
        return self._orders[turn]

    def draw_pile(self, state: State) -> Pile:
        top, rest = laid_out(state.draw + state.drawn, self.order(state.shuffled_on))
        for card in state.drawn:
            top, rest = (without(top, card), rest) if card in top else (top, without(rest, card))
        return Pile(top, rest)

    def step(self, state: State) -> Move | None:
        """The next chance step, where it follows from what is known."""
        if state.phase is not Phase.DRAW:
            known = self.rolls(0 if state.phase in _SET_UP else state.turn)[len(state.rolls) :]
            return Move("roll", known[0]) if known else None
        top, rest = self.draw_pile(state)
        if top:
            return Move("draw", card=top[0])
        order_is_moot = len(set(rest)) == 1 or len(rest) <= HAND_SIZE - len(state.hand)
        return Move("draw", card=rest[0]) if order_is_moot else None

    def outcome(self, state: State) -> str | None:
        step = self.step(state)
        return None if step is None else str(step)

    def advance(self, state: State) -> State | None:
        """Run chance up to the next decision or the game's end. None where the dice or cards are not known."""
        while not state.over and state.phase is not Phase.ACT:
            step = self.step(state)
            if step is None:
                return None
            state = rules.apply(state, step)
        return state


def dealt(state: State, seed: int) -> Fate:
    """The fate that a seed gives a new game."""
    return Fate(cards=state.draw + state.lab, pile=chance.shuffled(state.draw, seed, "starters"), seed=seed)
