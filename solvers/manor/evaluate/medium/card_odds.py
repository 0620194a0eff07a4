"""The odds of the cards that a player cannot see."""

from functools import cache
from math import prod

import numpy as np

from solvers.manor.evaluate.board_tables import Floats
from solvers.manor.rules.dealing import unseen_cards
from solvers.manor.rules.deck import CARDS, HIDDEN, is_detective, springs, traps_sprung_by
from solvers.manor.rules.pieces import TRAPS
from solvers.manor.rules.state import View

_TRAP_SETS = np.array([[mask >> n & 1 for n in range(len(TRAPS))] for mask in range(1 << len(TRAPS))])
_VALUE_BY_TRAP_COUNT = (0.0, 0.6, 0.9, 1.15, 1.4, 1.6)
_HIDDEN_VALUE = 0.8


@cache
def card_value(card: str) -> float:
    """How useful a card is to hold. An average card is worth about 1. A card yet to be drawn is HIDDEN."""
    return _HIDDEN_VALUE if card == HIDDEN else _VALUE_BY_TRAP_COUNT[len(CARDS[card].traps)]


class CardOdds:
    """The odds from one view. Arrays are indexed by trap, or by a set of traps with one bit for each of TRAPS."""

    def __init__(self, view: View) -> None:
        public = view.public
        unseen = unseen_cards(view)
        self._size, self._whole_deck = public.deck_size, public.rules.deck
        self._steps_left = public.rules.detective_steps - public.detective
        held = [card for card in unseen if not is_detective(card)]
        self._detectives = len(unseen) - len(held)
        # Once only detectives are left, the next trap card comes from the discards.
        discarded = (card for card in public.discard if not is_detective(card))
        coming = held if self._size > self._detectives else list(discarded)
        self.match = _matching(coming)
        self._held_match = _matching(held)
        self._spring_chances: dict[tuple[str, ...], Floats] = {}

    def game_over(self) -> float:
        """The chance that one draw brings the detective to the door."""
        spare = self._size - self._detectives
        if spare > 0:
            return _detective_run_chance(self._detectives, self._size, self._steps_left)
        deck = self._whole_deck
        return _detective_run_chance(sum(map(is_detective, deck)), len(deck), self._steps_left - self._detectives)

    def rival_springs(self, cards: float) -> Floats:
        """By set of traps in reach, the chance that a rival with so many cards springs one, by hand or by a draw."""
        # The cards that a player still holds are mostly those that did not match.
        return self._springs(1 - (1 - 0.8 * self._held_match) ** cards)

    def own_springs(self, hand: tuple[str, ...]) -> Floats:
        if hand not in self._spring_chances:
            known = traps_sprung_by(card for card in hand if card != HIDDEN)
            covered = np.array([trap in known for trap in TRAPS])
            drawn = 1 - (1 - 0.6 * self.match) ** hand.count(HIDDEN)
            self._spring_chances[hand] = self._springs(np.maximum(covered, drawn))
        return self._spring_chances[hand]

    def _springs(self, holds: Floats) -> Floats:
        chances: Floats = 1 - (1 - _TRAP_SETS * holds).prod(axis=1) * (1 - (_TRAP_SETS * self.match).max(axis=1))
        return chances


def _matching(cards: list[str]) -> Floats:
    return np.array([sum(springs(card, trap) for card in cards) / max(1, len(cards)) for trap in TRAPS])


def _detective_run_chance(detectives: int, cards: int, length: int) -> float:
    """The chance of so many detectives in a row."""
    return prod((detectives - n) / (cards - n) for n in range(length)) if length <= detectives else 0.0
