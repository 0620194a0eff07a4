"""The one table of the deck: each card, its copies, the traps that it springs, and whether it is the detective.

States and moves hold a card as its name. The solver, the evaluation, the puzzles, the real-table modes and the screen
look that name up in `CARDS`, and never take it apart. The referee builds its deck from the table, but has its own
rules for what a card does; the tests compare the two.
"""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple, NoReturn

from solvers.core.names import fold, match_name
from solvers.manor.rules.pieces import TRAP_SPELLINGS, TRAPS


class ManorCard(NamedTuple):
    symbols: tuple[str, ...]  # what is printed on it; each symbol has a word and an icon
    copies: int
    traps: tuple[str, ...]  # those that it springs
    is_detective: bool = False  # shown as soon as it is drawn, and never held


_TABLE = (
    ManorCard(("statue",), 1, ("statue",)),
    ManorCard(("bookcase",), 1, ("bookcase",)),
    ManorCard(("stairs",), 1, ("stairs",)),
    ManorCard(("fireplace",), 1, ("fireplace",)),
    ManorCard(("chandelier",), 1, ("chandelier",)),
    ManorCard(("statue", "bookcase"), 1, ("statue", "bookcase")),
    ManorCard(("statue", "stairs"), 1, ("statue", "stairs")),
    ManorCard(("statue", "fireplace"), 1, ("statue", "fireplace")),
    ManorCard(("statue", "chandelier"), 1, ("statue", "chandelier")),
    ManorCard(("bookcase", "stairs"), 1, ("bookcase", "stairs")),
    ManorCard(("bookcase", "fireplace"), 1, ("bookcase", "fireplace")),
    ManorCard(("bookcase", "chandelier"), 1, ("bookcase", "chandelier")),
    ManorCard(("stairs", "fireplace"), 1, ("stairs", "fireplace")),
    ManorCard(("stairs", "chandelier"), 1, ("stairs", "chandelier")),
    ManorCard(("fireplace", "chandelier"), 1, ("fireplace", "chandelier")),
    ManorCard(("joker",), 5, TRAPS),
    ManorCard(("detective",), 10, (), is_detective=True),
)


def unknown_card(name: str) -> ValueError:
    """A fault of the program. A name that a user types goes through `card_named`, which refuses it in words."""
    return ValueError(f"unknown manor card: {name!r}")


class _CardsByName(dict[str, ManorCard]):
    def __missing__(self, name: str) -> NoReturn:
        raise unknown_card(name)


# Chance picks a card by its place in this order, so changing the order would change every seeded game.
CARDS: Mapping[str, ManorCard] = _CardsByName(sorted(("+".join(card.symbols), card) for card in _TABLE))
"""Each card by its name, in alphabetical order. An unknown name raises ValueError."""

DECK = tuple(name for name, card in CARDS.items() for _ in range(card.copies))
"""Every copy of every card of the full deck. A game's own deck is `Rules.deck`."""

TRAP_CARDS = tuple(name for name in DECK if not CARDS[name].is_detective)
"""Every copy of the cards that a player can hold."""

STRONGEST_CARD = max(CARDS, key=lambda name: len(CARDS[name].traps))

JOKER = "joker"

HIDDEN = "?"
"""Stands for a trap card that is not known: a rival's, or one yet to be drawn. It is not in `CARDS`."""

_SYMBOL_SPELLINGS = TRAP_SPELLINGS | {symbol: symbol for card in _TABLE for symbol in card.symbols}


def copies_of(card: str, jokers: int) -> int:
    return jokers if card == JOKER else CARDS[card].copies


@cache
def deck_with(jokers: int) -> tuple[str, ...]:
    """Every copy of every card, in the order of `DECK`, with so many jokers."""
    return tuple(name for name in CARDS for _ in range(copies_of(name, jokers)))


def is_detective(card: str) -> bool:
    return CARDS[card].is_detective


def springs(card: str, trap: str) -> bool:
    return trap in CARDS[card].traps


def traps_sprung_by(cards: Iterable[str]) -> set[str]:
    """The kinds of trap that at least one of these cards springs."""
    return {trap for card in cards for trap in CARDS[card].traps}


def cheapest(cards: Iterable[str]) -> str | None:
    """The first of the cards that spring the fewest kinds of trap, or None if there is no card."""
    return min(cards, key=lambda card: len(CARDS[card].traps), default=None)


def card_named(text: str) -> str:
    """The name of the card that a user typed, with its symbols in any order. Raises BadInput if there is none."""
    typed = re.split("[+/&]| et | and ", fold(text), maxsplit=2)
    symbols = [match_name(symbol, _SYMBOL_SPELLINGS, "card") for symbol in typed]
    return match_name("+".join(sorted(symbols, key=list(_SYMBOL_SPELLINGS.values()).index)), DECK, "card")
