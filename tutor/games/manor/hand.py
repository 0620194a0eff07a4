"""Draws the hand: the viewer's pawns and the detective, the portrait with the dice and the buttons, and the cards."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from markupsafe import Markup

from solvers.core.game import NOBODY
from solvers.manor.rules import referee
from solvers.manor.rules.deck import CARDS
from solvers.manor.rules.reach import OUT
from solvers.manor.rules.state import Phase, PublicState, View
from tutor.core.drawing import (
    HAND_HEIGHT,
    HAND_WIDTH,
    Child,
    Panel,
    at,
    box,
    button,
    die,
    disc,
    element,
    joined,
    label,
    paragraph,
    ring,
)
from tutor.core.translation import Translator
from tutor.games.manor import icons, wording
from tutor.games.manor.selection import ManorSelection, offered_steps
from tutor.games.manor.targets import END_TURN, LEAVE_TRIAL, actions, button_name

MOST_CARDS = 8  # different ones; the details list a larger hand
CARDS_TOP = 114
BACKDROP = box("tt-panel", 0, 0, HAND_WIDTH, HAND_HEIGHT, 12)

_MOST_NAMED_CARDS = 3
_LEFT, _UPPER, _LOWER, _DIE_PITCH = 99, 32, 73, 39.6
# Buttons that can follow one another have different places, so that a second click never lands on another.
_BUTTONS = {
    "roll": (_LEFT, _LOWER, 122),
    END_TURN: (_LEFT, _LOWER, 122),
    "portrait": (227, _UPPER, 108),
    "draw": (227, _UPPER, 108),
    "pass": (227, _LOWER, 108),
    LEAVE_TRIAL: (227, _LOWER, 108),
}


def draw_hand(
    view: View,
    translator: Translator,
    selection: ManorSelection,
    *,
    playing: bool,
    left_out: Collection[str] = (),
    top: Child = None,
    bottom: Child = None,
) -> Panel:
    """It has buttons only if the user is `playing` the turn, and then all but those `left_out`.

    `top` and `bottom` replace the score and the cards.
    """
    public = view.public
    offered = [action for action in actions(view, selection) if playing and action not in left_out]
    names = {action: button_name(public, action) for action in offered}
    parts = {
        "score": top or (_pawns_left(view, translator), _detective(public.detective, public.rules.detective_steps)),
        "wall": _portrait(public, translator),
        "dice": _dice(public, selection if playing else ManorSelection()),
        "turn": None if {"roll", END_TURN} & {*names.values()} else _whose_turn(view, translator),
        "buttons": [_button(action, name, translator) for action, name in names.items()],
        "cards": _cards(view, translator) if bottom is None else bottom,
    }
    body = joined(BACKDROP, (element("g", "", part, key=key) for key, part in parts.items()))
    return Panel("hand", HAND_WIDTH, HAND_HEIGHT, body)


def _pawns_left(view: View, translator: Translator) -> Child:
    if view.seat == NOBODY:
        return label("mn-note", 8, 19, wording.standing(view, translator))
    pitch = min(24, 140 / max(1, len(view.mine)))
    names = translator.listed(wording.pawn_name(pawn, translator, view.public.board) for pawn in sorted(view.mine))
    others = len(view.public.placement.living) - len(view.mine)
    return (
        element("title", "", translator("at-place", place=translator("manor-heading-mine"), text=names)),
        [_own_pawn(17 + pitch * n, pawn) for n, pawn in enumerate(sorted(view.mine))],
        label("mn-note", 11 + pitch * len(view.mine), 19, translator("manor-against", count=others)),
    )


@lru_cache(128)
def _own_pawn(x: float, pawn: int) -> Markup:
    return at(x, 15, icons.pawn(pawn), at(10, -10, icons.STAR, scale=0.62), scale=0.72)


@lru_cache(64)
def _detective(step: int, steps: int) -> Markup:
    start, length = 232, 50
    walked = length * min(step, steps) / steps
    figure = disc("mn-sleuth", 0, 0, 11), at(0, 0, icons.icon("detective"), scale=0.66)
    return joined(
        box("mn-track", start, 12, length + 10, 6, 3),
        box("mn-track mn-trodden", start, 12, walked, 6, 3),
        at(start + walked, 15, figure, css="mn-special tt-glide", key="detective"),
        label("mn-note tt-end", HAND_WIDTH - 5, 19, f"{step}/{steps}"),
    )


def _portrait(public: PublicState, translator: Translator) -> Child:
    pawn, frame = public.placement.portrait, box("mn-portrait", 6, 33, 85, 74, 3)
    if pawn == OUT:
        return frame
    return (
        frame,
        at(48.5, 61, icons.pawn(pawn), scale=1.5, css="tt-pop", key=f"portrait:{pawn}"),
        label("mn-portrait-name", 48.5, 99, wording.pawn_name(pawn, translator, public.board), (10, 76)),
    )


def _dice(public: PublicState, selection: ManorSelection) -> Iterator[Markup]:
    if public.phase is Phase.ROLL and selection.pawn != OUT:
        yield from (_die(n, face, f"steps:{face}", "") for n, face in enumerate(offered_steps(public)))
        return
    if not public.roll and not public.ending:
        yield from (box("mn-no-die", _LEFT + _DIE_PITCH * n, _UPPER + 1, 34, 34, 7) for n in range(2))
    left = Counter(public.dice)
    for n, face in enumerate(public.roll):
        is_first = n == 0 or face != public.roll[0]
        is_spent = left[face] < (1 if is_first else 2)
        yield _die(n, face, f"steps:{face}" if is_first else "", "mn-spent" if is_spent else "tt-pop")
    if public.has_unused_double:
        total = sum(public.dice)
        both = box("tt-die mn-both", 0, 0, 34, 34, 17), label("mn-sum", 17, 23, total), ring(-2, -2, 38, 38, 19)
        yield at(_LEFT + 2 * _DIE_PITCH + 4, _UPPER + 1, both, key=f"steps:{total}")


@lru_cache(128)
def _die(place: int, face: int, key: str, css: str) -> Markup:
    drawn = at(0, 0, die(face), scale=34 / 28, css=css)
    return at(_LEFT + _DIE_PITCH * place, _UPPER + 1, drawn, ring(-2, -2, 38, 38, 9), key=key)


def _whose_turn(view: View, translator: Translator) -> Markup:
    public = view.public
    if public.ending:
        return label("mn-heir", _LEFT + 4, 76, translator("manor-heir", seat=public.winner or 0))
    seat = wording.seat_or_you(view, public.seat)
    return label("mn-text tt-strong", _LEFT, _LOWER + 23, translator("manor-whose-turn", seat=seat))


@lru_cache(16)
def _button(action: str, name: str, translator: Translator) -> Markup:
    (x, y, width), text = _BUTTONS[name], translator(f"manor-button-{name}")
    if action != "portrait":
        return button(action, x, y, width, text, 35)
    lines = paragraph("tt-button-text mn-text", width / 2, 15, text, 11, 14)
    return at(x, y, box("tt-button", 0, 0, width, 35, 9), lines, ring(-2, -2, width + 4, 39, 11), key=action)


def shown_cards(view: View) -> list[str]:
    """The different cards that the hand has room for. In a very large one, those that can be played come first."""
    cards, public = list(dict.fromkeys(view.hand)), view.public
    if len(cards) <= MOST_CARDS:
        return cards
    playable = referee.playable_cards(public, view.hand) if public.phase in (Phase.TRAP, Phase.DRAWN) else []
    return list(dict.fromkeys([*playable, *view.hand[-1:], *cards]))[: MOST_CARDS - 1]


def _cards(view: View, translator: Translator) -> Child:
    if not view.hand:
        is_told = view.seat != NOBODY and not view.public.ending
        return label("mn-note tt-middle", HAND_WIDTH / 2, 138, translator("manor-no-cards")) if is_told else None
    cards = shown_cards(view)
    is_named, hidden = len(cards) <= _MOST_NAMED_CARDS, sum(card not in cards for card in view.hand)
    pitch = 111 if is_named else 41.5
    faces = [card_face(card, view.hand.count(card), translator, is_named) for card in cards]
    return (
        [at(5 + pitch * n, CARDS_TOP, faces[n], key=f"card:{card}") for n, card in enumerate(cards)],
        label("mn-note tt-middle", HAND_WIDTH - 25, 138, f"{hidden:+d}") if hidden else None,
    )


@lru_cache(128)
def card_face(card: str, copies: int, translator: Translator, is_named: bool = True) -> Markup:
    """A card, 38 high. With no room for its names, it shows only their icons."""
    symbols, width = CARDS[card].symbols, 108 if is_named else 38
    count = f"×{copies}" if copies > 1 else ""
    return joined(
        element("title", "", wording.card_name(card, translator)),
        box("tt-card", 0, 0, width, 38, 6),
        _named_symbols(symbols, count, translator) if is_named else _bare_symbols(symbols, count),
        ring(-1, -1, width + 2, 40, 7),
    )


def _named_symbols(symbols: Sequence[str], count: str, translator: Translator) -> Iterator[Markup]:
    for n, symbol in enumerate(symbols):
        y = 19 + 17 * n - 8.5 * (len(symbols) - 1)
        yield at(13, y, icons.icon(symbol), scale=0.68 if len(symbols) > 1 else 0.85, css="mn-card-icons")
        yield label("mn-card-name", 25, y + 4.5, f"{translator(f'manor-{symbol}')} {count}".strip())


def _bare_symbols(symbols: Sequence[str], count: str) -> Child:
    if len(symbols) == 1 and not count:
        return at(19, 19, icons.icon(symbols[0]), scale=1.15, css="mn-card-icons")
    drawn = [
        at(11.5 + 15 * n, 11.5 + 15 * n, icons.icon(symbol), scale=0.72, css="mn-card-icons")
        for n, symbol in enumerate(symbols)
    ]
    return drawn, label("mn-card-name tt-end", 35, 34, count) if count else None
