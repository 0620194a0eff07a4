"""Draws a card, in three sizes. The fewer that must share the space, the more each one says."""

import textwrap
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from solvers.mammoth.rules.state import Card
from tutor.core.drawing import Child, at, box, element, joined, label, paragraph, path, ring
from tutor.core.translation import Translator
from tutor.games.mammoth import art, wording


class CardSize(NamedTuple):
    width: int
    height: int


FULL = CardSize(84, 116)  # the name, the icon and what it does
HALF = CardSize(84, 56)  # the name and the icon
SMALL = CardSize(62, 37)

_BAND = 20
_LETTER_WIDTH = 8.8  # in a name, in a wide font


def fitting(count: int, *, full: int, half: int) -> tuple[CardSize, int]:
    """The size for so many cards, and how many go in a row. `full` and `half` are the most that fit at those sizes."""
    return (FULL, 3) if count <= full else (HALF, 3) if count <= half else (SMALL, 4)


@lru_cache(256)
def _face(card: Card, size: CardSize, translator: Translator) -> Markup:
    width, height = size
    band = _BAND - 3 * (size == SMALL)
    name_fit = int((width - 4) / _LETTER_WIDTH), width - 6
    count = len(card.steps)
    icon_size = min(44 if count == 1 else 32, height - band - 4, (width - 6) / count)
    icon_top = band + (2 if size != FULL else 3 if count == 1 else 17)  # several are as wide as the corners' marks
    icons = (
        at(
            (width - count * icon_size) / 2 + n * icon_size,
            icon_top,
            art.icon(step.effect, step.power),
            css=f"mm-{step.effect}",
            scale=icon_size / 44,
        )
        for n, step in enumerate(card.steps)
    )
    return element(
        "g",
        f"mm-{card.effect}",
        element("title", "", wording.card_text(card, translator)),
        box("tt-card", 0, 0, width, height, 8),
        path("mm-band", f"M0 {band}V8a8 8 0 0 1 8-8h{width - 16}a8 8 0 0 1 8 8V{band}z"),
        label("mm-card-name", width / 2, band / 2 + 4.5, wording.card_name(card, translator), name_fit),
        icons,
        _short_text(card, translator) if size == FULL else None,
        at(width - 2, band - 2, art.SINGLE_USE) if card.leaves else None,
    )


def _short_text(card: Card, translator: Translator) -> Markup:
    if card.later_effects:
        lines = [
            translator(f"mammoth-effect-name-{step.effect}") + f" {step.power}" * step.definition.takes_power
            for step in card.steps
        ]
        top = 109 - 14 * (len(lines) - 1) - 7 * (len(lines) == 2)
        return joined(
            label("mm-card-text", FULL.width / 2, top + 14 * n, line, (11, 78)) for n, line in enumerate(lines)
        )
    text = translator(f"mammoth-brief-{card.effect}", power=card.power)
    if card.is_by_hand and card.text:
        text = " ".join(textwrap.wrap(card.text, 11, max_lines=3, placeholder="…"))
    return paragraph("mm-card-text", FULL.width / 2, 81, text, 11, 14)


def playing_card(card: Card, size: CardSize, translator: Translator, *corners: Child) -> Markup:
    """A card with small marks over it, and the ring that catches its clicks."""
    return joined(_face(card, size, translator), corners, ring(-0.5, -0.5, size.width + 1, size.height + 1, 8))
