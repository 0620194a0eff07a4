"""Draws the details: the switches for the overlays, who is who, and what each player holds."""

from collections.abc import Iterator
from functools import lru_cache

from markupsafe import Markup

from solvers.core.game import NOBODY
from solvers.manor.rules.board_cache import board_cache
from solvers.manor.rules.pieces import PAWNS
from solvers.manor.rules.reach import OUT
from solvers.manor.rules.state import View
from tutor.core.drawing import HAND_WIDTH, Panel, Section, at, box, joined, label, path, ring, stacked
from tutor.core.translation import Translator
from tutor.games.manor import icons, wording
from tutor.games.manor.hand import MOST_CARDS
from tutor.games.manor.selection import ManorOverlay

_LINE = 19


@board_cache(4, lambda view: view.public.board)  # most clicks change only the selection
def draw_details(view: View, translator: Translator, overlay: ManorOverlay) -> Panel:
    sections = [_characters(view, translator), _players(view, translator)]
    if view.seat != NOBODY:
        sections.insert(0, _switches(translator, overlay))
    if len(set(view.hand)) > MOST_CARDS:
        sections.append(_all_cards(view, translator))
    return stacked("details", HAND_WIDTH, sections)


@lru_cache(8)
def _switches(translator: Translator, chosen: ManorOverlay) -> Section:
    def switch(x: float, overlay: ManorOverlay) -> Markup:
        tick = box("tt-tick-box", 9, 12, 14, 14, 3), path("tt-tick", "M12 19l3 4 6-8") if overlay is chosen else None
        caption = label("mn-text", 30, 23.5, translator(f"manor-overlay-{overlay}"))
        return at(x, 4, box("tt-card", 0, 0, 164, 38, 8), tick, caption, ring(0, 0, 164, 38), key=f"overlay:{overlay}")

    return joined(switch(4, ManorOverlay.DANGER), switch(172, ManorOverlay.DOOR)), 46


def _characters(view: View, translator: Translator) -> Section:
    public = view.public
    others = [pawn for pawn in range(len(PAWNS)) if pawn not in view.mine]
    groups = {"mine": sorted(view.mine), "others": others} if view.seat != NOBODY else {"all": others}
    placed, y = [], 0
    for heading, pawns in groups.items():
        placed.append(label("mn-note tt-strong", 8, y + 18, translator(f"manor-heading-{heading}")))
        for n, pawn in enumerate(pawns):
            name, is_gone = wording.pawn_name(pawn, translator, public.board), public.placement.squares[pawn] == OUT
            placed.append(
                _character(18 + 111 * (n % 3), y + 36 + 26 * (n // 3), pawn, name, is_gone, public.owners[pawn])
            )
        y += 20 + 26 * -(-len(pawns) // 3)
    return joined(placed), y + 9


@lru_cache(256)
def _character(x: float, y: float, pawn: int, name: str, is_gone: bool, owner: int) -> Markup:
    return at(
        x,
        y,
        at(0, 0, icons.pawn(pawn), scale=0.76, css="mn-spent" * is_gone),
        label("mn-card-name" + " mn-gone" * is_gone, 16, 4.5, name, (11, 80)),
        at(4, 4, icons.owner_badge(owner)) if owner else None,
    )


def _players(view: View, translator: Translator) -> Section:
    public = view.public

    def lines() -> Iterator[Markup]:
        for seat in range(1, public.players + 1):
            css = "mn-text" + " mn-gone" * (seat in public.out) + " tt-strong" * (seat == public.seat)
            yield label(css, 8, _LINE * seat, wording.player(view, seat, translator))
            yield label("mn-note tt-end", HAND_WIDTH - 8, _LINE * seat, wording.holdings(public, seat, translator))

    last = _LINE * (public.players + 1)
    deck = label("mn-note tt-end", HAND_WIDTH - 8, last, translator("manor-deck", count=public.deck_size))
    return joined(lines(), deck), last + 9


def _all_cards(view: View, translator: Translator) -> Section:
    names = (
        label("mn-card-name", 8 + 166 * (n % 2), _LINE * (2 + n // 2), wording.card_name(card, translator))
        for n, card in enumerate(view.hand)
    )
    heading = label("mn-note tt-strong", 8, _LINE, translator("manor-heading-hand"))
    return joined(heading, names), _LINE * (1 + -(-len(view.hand) // 2)) + 9
