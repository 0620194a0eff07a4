"""Draws the details: where every card lies, and what each one does."""

import textwrap
from functools import lru_cache

from solvers.mammoth.rules.state import Card, State
from tutor.core.drawing import HAND_WIDTH, Panel, Section, at, joined, label, paragraph, stacked
from tutor.core.translation import Translator
from tutor.games.mammoth import art, wording

_LETTERS, _LEADING = 40, 16


def details_panel(view: State, translator: Translator, *first: Section) -> Panel:
    return _details(view.rules.cards, view.draw, tuple(sorted(view.discard)), view.lab, view.gone, translator, first)


@lru_cache(64)
def _details(
    cards: tuple[Card, ...],
    draw: tuple[str, ...],
    discard: tuple[str, ...],
    lab: tuple[str, ...],
    gone: tuple[str, ...],
    translator: Translator,
    first: tuple[Section, ...],
) -> Panel:
    shown = {"draw": draw, "discard": discard, "lab": lab} | ({"gone": gone} if gone else {})
    piles = (_pile(name, pile, cards, translator) for name, pile in shown.items())
    return stacked("details", HAND_WIDTH, (*first, *piles, _effects(cards, translator)))


@lru_cache(128)
def _pile(name: str, pile: tuple[str, ...], cards: tuple[Card, ...], translator: Translator) -> Section:
    tiles = [
        at(
            10 + 162 * (n % 2),
            26 + 26 * (n // 2),
            _icon(card, 22),
            label("", 28, 16, f"{wording.card_name(card, translator)} × {pile.count(card.id)}", (17, 128)),
        )
        for n, card in enumerate(card for card in cards if card.id in pile)
    ]
    heading = label("mm-heading", 10, 19, translator(f"mammoth-details-{name}", count=len(pile)))
    return joined(heading, tiles), 29 + 26 * -(-len(tiles) // 2)


@lru_cache(8)
def _effects(cards: tuple[Card, ...], translator: Translator) -> Section:
    rows, top = [label("mm-heading", 10, 19, translator("mammoth-details-effects"))], 28
    for card in cards:
        text = wording.card_text(card, translator)
        name = label("tt-strong", 36, 12, wording.card_name(card, translator))
        rows.append(at(10, top, _icon(card, 28), name, paragraph("", 36, 12 + _LEADING, text, _LETTERS, _LEADING)))
        top += 24 + _LEADING * len(textwrap.wrap(text, _LETTERS))
    return joined(rows), top


def _icon(card: Card, size: float) -> str:
    return at(0, 0, art.icon(card.effect, card.power), css=f"mm-{card.effect}", scale=size / 44)
