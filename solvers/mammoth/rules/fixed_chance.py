"""The coming dice and draws, fixed in advance. A turn's dice and order of cards never depend on earlier choices."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from solvers.core import chance
from solvers.core.game import StartingPoint
from solvers.core.tuples import without
from solvers.mammoth.rules import referee
from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.state import Phase, State

_SET_UP = (Phase.PLACE_MAMMOTHS, Phase.PLACE_DANGERS, Phase.PLACE_PLAYER)
_MOST_ROLLS = 10


class DrawPile(NamedTuple):
    """A draw pile: the top cards in their known order, then the rest, sorted, in no known order."""

    top: tuple[str, ...]
    rest: tuple[str, ...] = ()


def arrange_pile(cards: Iterable[str], order: Iterable[str]) -> DrawPile:
    """Stack `cards` by `order`: k copies of a card take the first k places that bear its name."""
    left = Counter(cards)
    top = []
    for card in order:
        if left[card] > 0:
            left[card] -= 1
            top.append(card)
    return DrawPile(tuple(top), tuple(sorted(left.elements())))


@dataclass(frozen=True)
class MammothChance:
    """The dice and card orders that a position states. A seed, if there is one, supplies all the rest."""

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
            known = self.dice[turn - self.first_turn] if 0 <= turn - self.first_turn < len(self.dice) else ()
            if self.seed is not None:
                known += tuple(chance.die(self.seed, "dice", turn, n) for n in range(len(known), _MOST_ROLLS))
            self._rolls[turn] = known
        return self._rolls[turn]

    def card_order(self, turn: int) -> tuple[str, ...]:
        """The known order of cards for a reshuffle in a turn. Turn 0 is the first pile."""
        if turn not in self._orders:
            known = self.shuffles[turn - self.first_turn] if 0 <= turn - self.first_turn < len(self.shuffles) else ()
            if self.seed is not None:
                known += chance.shuffled(self.cards, self.seed, "cards", turn)
            self._orders[turn] = known if turn else self.pile
        return self._orders[turn]

    def draw_pile(self, state: State) -> DrawPile:
        """What is left of the state's draw pile, in order as far as that is known."""
        top, rest = arrange_pile(state.draw + state.drawn, self.card_order(state.shuffled_on))
        for card in state.drawn:
            is_out_of_order = top[:1] != (card,)
            top, rest = (without(top, card), rest) if card in top else (top, without(rest, card))
            if is_out_of_order and self.seed is not None:
                # A copy with a new seed drew it under the old one. Only taking it out would make its twins come late.
                top = chance.shuffled(top, self.seed, "redrawn", state.shuffled_on, len(top))
        return DrawPile(top, rest)

    def next_move(self, state: State) -> Move | None:
        """The next roll or draw, or None if it is not known."""
        if state.phase is not Phase.DRAW:
            known = self.rolls(0 if state.phase in _SET_UP else state.turn)[len(state.rolls) :]
            return Move("roll", known[0]) if known else None
        top, rest = self.draw_pile(state)
        if top:
            return Move("draw", card=top[0])
        any_order_will_do = len(set(rest)) == 1 or len(rest) <= state.cards_due
        return Move("draw", card=rest[0]) if any_order_will_do else None

    def outcome(self, state: State) -> str | None:
        step = self.next_move(state)
        return None if step is None else str(step)

    def advance(self, state: State) -> State | None:
        """Run chance up to the next decision or the game's end. None where the dice or cards are not known."""
        while not state.over and state.phase is not Phase.ACT:
            step = self.next_move(state)
            if step is None:
                return None
            state = referee.apply(state, step)
        return state


def chance_from_seed(state: State, seed: int) -> MammothChance:
    """The dice and card orders that a seed gives a new game."""
    return MammothChance(cards=state.draw + state.lab, pile=chance.shuffled(state.draw, seed, "starters"), seed=seed)


def fixed_chance_of(start: StartingPoint[State]) -> MammothChance:
    """A starting point's dice and card orders. In this game it always has some, though they may know nothing."""
    assert isinstance(start.fixed_chance, MammothChance)
    return start.fixed_chance
