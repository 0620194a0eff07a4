"""Draws the board: the floor plan with its pawns, reachable squares, arrows and overlays."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from solvers.manor.rules.reach import OUT
from solvers.manor.rules.state import View
from tutor.core.drawing import Panel, at, box, element, joined, label, ring
from tutor.core.translation import Translator
from tutor.games.manor import icons, overlays, wording
from tutor.games.manor.arrows import PathArrow, arrow, empty_preview
from tutor.games.manor.background import centre, draw_background, size
from tutor.games.manor.selection import ManorSelection
from tutor.games.manor.squares import lit_squares, square_hit_areas


def draw_board(
    view: View,
    translator: Translator,
    selection: ManorSelection,
    arrows: Sequence[PathArrow] = (),
    walker: PathArrow | None = None,
) -> Panel:
    """The board in its layers. In a frame of an animation, the pawn at the end of `walker` walks along it."""
    board = view.public.board
    width, height = size(board)
    lit = selection.reach(view.public) if selection.pawn != OUT else {}
    arrows = [*arrows]
    if selection.square in lit:
        arrows.append(PathArrow(view.public.placement.squares[selection.pawn], lit[selection.square], "hinted"))
    arrows += overlays.arrows(view, selection.overlay)
    drawn_arrows = element("g", "mn-marks", (arrow(board, each) for each in arrows if each.path), key="arrows")
    return Panel(
        "floor",
        width,
        height,
        background=draw_background(board, translator),
        hit_areas=square_hit_areas(board, translator),
        highlights=joined(lit_squares(board, lit), drawn_arrows),
        body=joined(_pawn(view, pawn, translator, walker) for pawn in view.public.placement.living),
        overlay=joined(
            element("g", "mn-marks", _tags(view, selection, translator), key="tags"),
            empty_preview(board),
            _banner(view, translator, width, height) if view.public.ending else None,
        ),
    )


def _pawn(view: View, pawn: int, translator: Translator, walker: PathArrow | None) -> Markup:
    public = view.public
    square = public.placement.squares[pawn]
    walk = (walker.start, *walker.path) if walker and walker.path[-1] == square else ()
    return at(
        *centre(public.board, square),
        element("title", "", wording.pawn_name(pawn, translator, public.board)),
        box("mn-frame", -17, -17, 34, 34, 3) if pawn == public.placement.portrait else None,
        icons.pawn(pawn),
        at(11, -11, icons.STAR, scale=0.62) if pawn in view.mine else None,
        ring(-18, -18, 36, 36, 18),
        css="mn-piece",
        key=wording.pawn_key(pawn),
        walk=[centre(public.board, entered) for entered in walk],
    )


def _tags(view: View, selection: ManorSelection, translator: Translator) -> Iterator[Markup]:
    for pawn, text in overlays.tags(view, selection.overlay, translator).items():
        x, y = centre(view.public.board, view.public.placement.squares[pawn])
        yield at(x, y + 9, box(f"mn-tag mn-{selection.overlay}", -22, 0, 44, 16, 8), label("mn-tag-text", 0, 12, text))


def _banner(view: View, translator: Translator, width: float, height: float) -> Markup:
    text = label("tt-title", 0, 7, translator("manor-banner", seat=view.public.winner or 0))
    return at(width / 2, height * 0.58, box("tt-banner", -150, -25, 300, 50, 12), text, css="tt-pop", key="banner")
