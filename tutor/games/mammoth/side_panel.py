"""Draws the panel beside the board: the hand, the piles, the lab's cards and the tracks."""

from collections import Counter
from collections.abc import Iterator

from markupsafe import Markup

from solvers.mammoth.rules.state import HAND_SIZE, Card, Phase, State
from tutor.core.drawing import (
    Panel,
    Section,
    at,
    box,
    button,
    disc,
    element,
    joined,
    label,
    paragraph,
    path,
    ring,
    stacked,
)
from tutor.core.translation import Translator
from tutor.games.mammoth import art, wording
from tutor.games.mammoth.selection import CARD_HOTKEYS, HandCard, hand_cards

WIDTH = 336
_CARD_WIDTH, _CARD_HEIGHT = 102, 142
_BOXES_PER_ROW = 18


def side_panel(view: State, translator: Translator, selection: HandCard | None) -> Panel:
    return stacked(
        "side-panel",
        WIDTH,
        (_hand(view, translator, selection), _lab_cards(view, translator), _tracks(view, translator)),
    )


def _hand(view: State, translator: Translator, selection: HandCard | None) -> Section:
    rows = max(1, -(-len(view.hand) // HAND_SIZE))
    corners = [(7 + 110 * (n % HAND_SIZE), 14 + 152 * (n // HAND_SIZE)) for n in range(rows * HAND_SIZE)]
    cards = (
        at(
            x,
            y - 7 * (held == selection),
            _card(view.rules.card[held.id], hotkey, translator),
            css="tt-glide tt-pop",
            key=held.key,
        )
        for (x, y), held, hotkey in zip(corners, hand_cards(view), CARD_HOTKEYS, strict=False)
    )
    bottom = 16 + 152 * rows
    acting = view.phase is Phase.ACT and not view.over
    return joined(
        element("g", "", (box("mm-slot", x, y, _CARD_WIDTH, _CARD_HEIGHT, 9) for x, y in corners)),
        cards,
        _pile(view, "draw", 10, bottom, translator),
        _pile(view, "discard", 100, bottom, translator),
        button("end", 200, bottom, 128, translator("mammoth-end-turn")) if acting else None,
    ), bottom + 46


def _card(card: Card, hotkey: str, translator: Translator) -> Markup:
    return joined(
        box("tt-card", 0, 0, _CARD_WIDTH, _CARD_HEIGHT, 9),
        element(
            "g",
            f"mm-{card.effect}",
            path("mm-band", "M0 26V9a9 9 0 0 1 9-9h84a9 9 0 0 1 9 9v17z"),
            at(29, 35, art.icon(card.effect, card.power)),
        ),
        label("mm-card-name", 51, 18, wording.card_name(card, translator), (11, 90)),
        label("tt-small tt-strong", 7, 41, hotkey.upper()),
        paragraph("mm-card-text", 51, 95, wording.card_text(card, translator), 15, 12),
        ring(-2, -2, _CARD_WIDTH + 4, _CARD_HEIGHT + 4, 11),
    )


def _pile(view: State, pile: str, x: float, y: float, translator: Translator) -> Markup:
    cards = getattr(view, pile)
    return at(
        x,
        y,
        element("title", "", wording.cards(view, cards, translator)),
        box(f"mm-{pile}" if cards else "mm-slot", 0, 0, 26, 36, 4),
        label(f"mm-pile-count mm-on-{pile if cards else 'none'}", 13, 23, len(cards)),
        label("tt-small", 31, 22, translator(f"mammoth-pile-{pile}")),
    )


def _lab_cards(view: State, translator: Translator) -> Section:
    copies = Counter(view.lab)
    cards = [card for card in view.rules.cards if card.lab or copies[card.id]]
    tiles = (
        at(7 + 110 * (n % 3), 28 + 42 * (n // 3), _lab_card(card, copies[card.id], translator), key=f"lab:{card.id}")
        for n, card in enumerate(cards)
    )
    return joined(label("tt-heading", 10, 18, translator("mammoth-shelf")), tiles), 30 + 42 * -(-len(cards) // 3)


def _lab_card(card: Card, copies: int, translator: Translator) -> Markup:
    return joined(
        element("title", "", wording.card_text(card, translator)),
        box("tt-card" if copies else "mm-slot", 0, 0, _CARD_WIDTH, 35, 8),
        at(5, 5, art.icon(card.effect, card.power), css=f"mm-{card.effect}", scale=0.57),
        label("tt-strong", 36, 15, wording.card_name(card, translator), (8, 62)),
        label("tt-small", 36, 29, f"× {copies}"),
        ring(-2, -2, _CARD_WIDTH + 4, 39, 10),
    )


def _tracks(view: State, translator: Translator) -> Section:
    rules = view.rules
    turn = min(view.turn, rules.turn_limit)
    tracks = (
        ("doors", view.doors_closed, rules.doors),
        ("escapes", view.escaped, rules.escape_limit),
        ("turns", turn, rules.turn_limit),
    )
    placed, y = [], 0.0
    for name, count, limit in tracks:
        heading = label("tt-heading", 10, 18, translator(f"mammoth-track-{name}"))
        score = label("tt-strong tt-end", WIDTH - 10, 18, f"{count} / {limit}")
        placed.append(at(0, y, heading, score, _boxes(name, count, limit), key=f"track:{name}"))
        y += 28 + 22 * -(-limit // _BOXES_PER_ROW)
    return joined(placed), y + 6


def _boxes(name: str, count: int, limit: int) -> Iterator[Markup]:
    pitch = (WIDTH - 17) / min(limit, _BOXES_PER_ROW)
    for n in range(limit):
        x, y, middle = 10 + pitch * (n % _BOXES_PER_ROW), 25 + 22 * (n // _BOXES_PER_ROW), pitch / 2 - 1.5
        if n >= count:
            yield box("tt-card", x, y, pitch - 3, 19, 4)
            continue
        yield box(f"mm-ticked mm-{name}", x, y, pitch - 3, 19, 4)
        if name == "doors":
            yield at(x + middle - 6, y + 2, art.PADLOCK, scale=0.75)
        elif name == "escapes":
            yield at(x + middle - 9, y + 2.5, art.MAMMOTH, scale=0.28)
        elif n == count - 1:
            yield disc("mm-now", x + middle, y + 9.5, 4)
