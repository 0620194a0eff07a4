"""Draws the hand: the score, the cards that are held, the two piles and End turn."""

from functools import lru_cache

from markupsafe import Markup

from solvers.mammoth.rules.state import HAND_SIZE, Phase, State
from tutor.core.drawing import HAND_HEIGHT, HAND_WIDTH, Panel, at, box, element, joined, label, paragraph, path, ring
from tutor.core.translation import Translator
from tutor.games.mammoth import art, cards
from tutor.games.mammoth.selection import CARD_HOTKEYS, HandCard, hand_cards

_CARDS_TOP, _GAP = 38, 4
_RIGHT, _RIGHT_WIDTH = 267, 72  # the column of the piles and End turn
_MOST_SEGMENTS = 18  # a longer track is one bar
_TRACKS = {  # the left edge, the width, where the name begins, and the icon
    "doors": (0, 106, 23, at(6, 4, art.PADLOCK, scale=0.8)),
    "escapes": (110, 128, 29, at(5, 4, art.MAMMOTH, scale=0.3)),
    "turns": (242, 98, 7, Markup()),
}
_SLOTS = [box("mm-slot", 1 + (cards.FULL.width + _GAP) * n, _CARDS_TOP, *cards.FULL, 8) for n in range(HAND_SIZE)]


def hand_panel(view: State, translator: Translator, selection: HandCard | None = None, *, ends: bool = True) -> Panel:
    """It has End turn only if it `ends` turns, which an editor's does not."""
    rules = view.rules
    body = joined(
        _track("doors", view.doors_closed, rules.doors, translator),
        _track("escapes", view.escaped, rules.escape_limit, translator),
        _track("turns", min(view.turn, rules.turn_limit), rules.turn_limit, translator),
        element("g", "mm-slots", _SLOTS[len(view.hand) :]),
        _cards(view, selection, translator),
        _pile("draw", len(view.draw), _CARDS_TOP, translator),
        _pile("discard", len(view.discard), _CARDS_TOP + 36, translator),
        _end_button(translator) if ends and view.phase is Phase.ACT and not view.over else None,
    )
    return Panel("hand", HAND_WIDTH, HAND_HEIGHT, body)


@lru_cache(256)
def _track(name: str, count: int, limit: int, translator: Translator) -> Markup:
    left, width, name_left, icon = _TRACKS[name]
    length, score = width - 12, f"{count}/{limit}"
    pitch = length / limit
    dashes = f"{pitch - 1.5:.2f} 1.5" if limit <= _MOST_SEGMENTS else None
    has_room = len(score) <= 3  # for the icon too
    return at(
        left,
        0,
        box("tt-panel", 0, 0, width, 31, 8),
        icon if has_room else None,
        label("mm-track-name", name_left if has_room else 7, 17, translator(f"mammoth-score-{name}")),
        label("mm-track-count", width - 6, 17, score),
        element("path", "mm-bar", d=f"M6.5 25h{length}", stroke_dasharray=dashes),
        element("path", f"mm-bar mm-{name}", d=f"M6.5 25h{pitch * min(count, limit):.1f}", stroke_dasharray=dashes),
        key=f"track:{name}",
    )


def _cards(view: State, selection: HandCard | None, translator: Translator) -> list[Markup]:
    size, across = cards.fitting(len(view.hand), full=HAND_SIZE, half=2 * HAND_SIZE)
    return [
        at(
            1 + (size.width + _GAP) * (n % across),
            _CARDS_TOP
            + (size.height + _GAP - (size == cards.SMALL)) * (n // across)
            - 3 * bool(selection and held.key == selection.key),
            cards.playing_card(view.rules.card[held.id], size, translator, label("mm-hotkey", 5, 33, hotkey.upper())),
            css="tt-glide tt-pop",
            key=held.key,
        )
        for n, (held, hotkey) in enumerate(zip(hand_cards(view), CARD_HOTKEYS, strict=False))
    ]


@lru_cache(128)
def _pile(pile: str, count: int, top: int, translator: Translator) -> Markup:
    return at(
        _RIGHT,
        top,
        box("tt-panel", 0, 0, _RIGHT_WIDTH, 33, 8),
        label("mm-track-name tt-middle", _RIGHT_WIDTH / 2, 13, translator(f"mammoth-pile-{pile}")),
        path(f"mm-{pile}", "M19 19h8v11h-8zM22 19v-2h8v11h-3"),
        label("mm-pile-count", 36, 29, count),
    )


@lru_cache(2)
def _end_button(translator: Translator) -> Markup:
    text = translator("mammoth-end-turn")
    caption = paragraph("tt-button-text", _RIGHT_WIDTH / 2, 19, text, 7, 15)
    return at(
        _RIGHT, 111, box("tt-button", 0, 0, _RIGHT_WIDTH, 43, 9), caption, ring(0, 0, _RIGHT_WIDTH, 43, 9), key="end"
    )
