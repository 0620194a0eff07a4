"""Draws the side panel: the portrait and the dice, the detective, the characters, the hand and the players."""

from collections import Counter
from collections.abc import Iterator, Sequence

from markupsafe import Markup

from solvers.core.game import NOBODY
from solvers.manor.rules.deck import CARDS
from solvers.manor.rules.pieces import PAWNS
from solvers.manor.rules.reach import OUT
from solvers.manor.rules.state import Phase, PublicState, View
from tutor.core.drawing import (
    Panel,
    Section,
    at,
    box,
    button,
    die,
    disc,
    element,
    joined,
    label,
    path,
    ring,
    stacked,
    toggle,
)
from tutor.core.translation import Translator
from tutor.games.manor import icons, wording
from tutor.games.manor.selection import ManorOverlay, ManorSelection, offered_steps
from tutor.games.manor.targets import actions

WIDTH = 330
_CARDS_A_ROW = 5


def draw_side_panel(view: View, translator: Translator, selection: ManorSelection) -> Panel:
    return stacked("side-panel", WIDTH, sections(view, translator, selection, view.seat == view.public.seat))


def sections(view: View, translator: Translator, selection: ManorSelection, playing: bool) -> list[Section]:
    """The panel's sections, the turn's first. That one has buttons only if the user is `playing` the turn."""
    hand = [_hand(view, translator)] if view.seat != NOBODY else []
    table = [
        _detective(view.public, translator),
        _characters(view, translator),
        *hand,
        _players(view, translator, selection),
    ]
    return [_turn(view, translator, selection, playing), *table]


def _turn(view: View, translator: Translator, selection: ManorSelection, playing: bool) -> Section:
    public, portrait = view.public, view.public.placement.portrait
    canvas = box("mn-portrait", 12, 10, 84, 92, 4)
    portrait_picture = joined(
        at(54, 46, icons.pawn(portrait), scale=1.8, css="tt-pop", key=f"portrait:{portrait}"),
        label("mn-portrait-name", 54, 92, wording.pawn_name(portrait, translator, public.board), (10, 72)),
    ) if portrait != OUT else None  # fmt: skip
    offered = actions(view, selection) if playing and selection.trial is None else []
    width = (WIDTH - 110) / max(1, len(offered))
    buttons = (
        button(action, 108 + n * width, 72, width - 8, translator(f"manor-button-{action}"), 32)
        for n, action in enumerate(offered)
    )
    heading = label("tt-heading", 108, 21, translator("manor-heading-turn", turn=public.turn, seat=public.seat))
    return joined(canvas, portrait_picture, heading, _dice(public, selection, playing), buttons), 112


def _dice(public: PublicState, selection: ManorSelection, playing: bool) -> Iterator[Markup]:
    picked = selection.steps_in(public) if playing else 0
    if public.phase is Phase.ROLL and selection.pawn != OUT:
        for n, face in enumerate(offered_steps(public)):
            yield _die(108 + 36 * n, die(face), f"steps:{face}", face == picked)
        return
    left = Counter(public.dice)
    for n, face in enumerate(public.roll):
        first = n == 0 or face != public.roll[0]
        spent = left[face] < (1 if first else 2)
        key = f"steps:{face}" if first else ""
        yield element(
            "g", "mn-spent" if spent else "tt-pop", _die(108 + 40 * n, die(face), key, first and face == picked)
        )
    if public.has_unused_double:
        total = sum(public.dice)
        both = joined(box("tt-die", 0, 0, 28, 28, 6), label("mn-sum", 14, 19, total))
        yield joined(label("tt-strong", 187, 51, "="), _die(206, both, f"steps:{total}", total == picked))


def _die(x: float, face: Markup, key: str, picked: bool) -> Markup:
    return at(x, 32, face, path("mn-picked", "M9 39h10l-5-5z") if picked else None, ring(-2, -2, 32, 32, 8), key=key)


def _detective(public: PublicState, translator: Translator) -> Section:
    steps = public.rules.detective_steps
    pitch = (WIDTH - 48) / steps
    track = (
        disc("mn-step" + " mn-trodden" * (n < public.detective), 22 + pitch * n, 38, min(4, pitch / 2.5))
        for n in range(steps)
    )
    detective = joined(disc("mn-sleuth", 0, 0, 12), at(0, 0, icons.icon("detective"), scale=0.72))
    return joined(
        label("tt-heading", 10, 18, translator("manor-heading-detective")),
        label("tt-strong tt-end", WIDTH - 10, 18, f"{public.detective} / {steps}"),
        track,
        at(
            WIDTH - 26,
            38,
            box("mn-tile mn-door", -13, -13, 26, 26, 4),
            at(0, 0, icons.icon("door"), scale=0.8),
            css="mn-special",
        ),
        at(22 + pitch * min(public.detective, steps), 38, detective, css="mn-special tt-glide", key="detective"),
    ), 57


def _characters(view: View, translator: Translator) -> Section:
    others = [pawn for pawn in range(len(PAWNS)) if pawn not in view.mine]
    groups = {"mine": sorted(view.mine), "others": others} if view.seat != NOBODY else {"all": others}
    placed, y = [], 0.0
    for name, pawns in groups.items():
        placed.append(
            at(
                0,
                y,
                label("tt-heading", 10, 18, translator(f"manor-heading-{name}")),
                _character_list(view, pawns, translator),
            )
        )
        y += 20 + 26 * -(-len(pawns) // 3)
    return joined(placed), y + 9


def _character_list(view: View, pawns: Sequence[int], translator: Translator) -> Iterator[Markup]:
    for n, pawn in enumerate(pawns):
        gone, owner = view.public.placement.squares[pawn] == OUT, view.public.owners[pawn]
        name = wording.pawn_name(pawn, translator, view.public.board)
        yield at(
            21 + 107 * (n % 3),
            37 + 26 * (n // 3),
            at(0, 0, icons.pawn(pawn), scale=0.76, css="mn-spent" * gone),
            at(8, -8, icons.STAR, scale=0.45) if pawn in view.mine else None,
            label("tt-caption" + " mn-gone" * gone, 15, 4, name, (11, 74)),
            at(8, 6, disc("mn-owner", 0, 0, 6.5), label("mn-owner-text", 0, 3.5, owner)) if owner else None,
        )


def _hand(view: View, translator: Translator) -> Section:
    held = Counter(view.hand)
    cards = (
        at(
            8 + 64 * (n % _CARDS_A_ROW),
            26 + 72 * (n // _CARDS_A_ROW),
            _card(card, copies, translator),
            key=f"card:{card}",
        )
        for n, (card, copies) in enumerate(held.items())
    )
    return joined(
        label("tt-heading", 10, 18, translator("manor-heading-hand")),
        label("tt-small tt-end", WIDTH - 10, 18, translator("manor-deck", count=view.public.deck_size)),
        cards if held else label("tt-small", 10, 38, translator("manor-no-cards")),
    ), 28 + (72 * -(-len(held) // _CARDS_A_ROW) or 22)


def _card(card: str, copies: int, translator: Translator) -> Markup:
    symbols = CARDS[card].symbols
    pictures = (at(29 + 26 * n - 13 * (len(symbols) - 1), 20, icons.icon(symbol)) for n, symbol in enumerate(symbols))
    names = [translator(f"manor-{symbol}") for symbol in symbols] + [f"× {copies}"] * (copies > 1 and len(symbols) == 1)
    return joined(
        box("tt-card", 0, 0, 58, 66, 6),
        element("g", "mn-card-icons", pictures),
        (label("mn-card-name", 29, 47 + 12 * n, name, (9, 52)) for n, name in enumerate(names)),
        ring(-1, -1, 60, 68, 7),
    )


def _players(view: View, translator: Translator, selection: ManorSelection) -> Section:
    public = view.public
    lines = [
        joined(
            label("tt-strong", 10, 20 + 18 * n, "▸") if seat == public.seat and not public.ending else None,
            label(
                "tt-caption" + " mn-gone" * (seat in public.out),
                22,
                20 + 18 * n,
                wording.player(view, seat, translator),
            ),
            label("tt-small tt-end", WIDTH - 10, 20 + 18 * n, wording.holdings(public, seat, translator)),
        )
        for n, seat in enumerate(range(1, public.players + 1))
    ]
    y = 14 + 18 * public.players
    if view.seat == NOBODY:
        return joined(lines), y
    toggles = (
        toggle(
            f"overlay:{overlay}",
            8 + 160 * n,
            y,
            154,
            translator(f"manor-overlay-{overlay}"),
            overlay is selection.overlay,
        )
        for n, overlay in enumerate((ManorOverlay.DANGER, ManorOverlay.DOOR))
    )
    return joined(lines, toggles), y + 34
