"""Draws the board: the floor plan with its pawns, reachable squares, arrows and overlays."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from markupsafe import Markup

from solvers.manor.rules.reach import OUT
from solvers.manor.rules.state import Phase, PublicState, View
from tutor.core.drawing import Panel, Point, at, box, element, joined, label, ring
from tutor.core.translation import Translator
from tutor.games.manor import icons, overlays, wording
from tutor.games.manor.action_area import action_area, last_moves, path_area
from tutor.games.manor.arrows import PathArrow, arrow, empty_preview
from tutor.games.manor.background import CELL, centre, draw_background, size
from tutor.games.manor.selection import ManorSelection
from tutor.games.manor.squares import SQUARE_TARGET, lit_squares, square_hit_areas


def draw_board(
    view: View,
    translator: Translator,
    selection: ManorSelection,
    arrows: Sequence[PathArrow] = (),
    walker: PathArrow | None = None,
) -> Panel:
    """The board in its layers. In a frame of an animation, the pawn at the end of `walker` walks along it."""
    public, board = view.public, view.public.board
    lit = selection.reach(public) if selection.pawn != OUT else {}
    arrows = [*arrows, *overlays.arrows(view, selection.overlay)]
    if public.phase is Phase.ROLL and selection.square in lit:
        arrows.append(PathArrow(public.placement.squares[selection.pawn], lit[selection.square]))
    drawn_arrows = element("g", "mn-marks", (arrow(board, each) for each in arrows if each.path), key="arrows")
    return Panel(
        "floor",
        *size(board),
        background=draw_background(board, translator),
        hit_areas=square_hit_areas(board, translator),
        highlights=joined(_last_moves(public), lit_squares(board, lit), drawn_arrows),
        body=joined(_pawns(view, translator, walker)),
        overlay=joined(element("g", "mn-marks", _tags(view, selection, translator), key="tags"), empty_preview(board)),
        smallest_target=SQUARE_TARGET,
        action_area=path_area(board, walker.start, walker.path) if walker else action_area(view, selection),
    )


def _last_moves(public: PublicState) -> Markup:
    places = [centre(public.board, square) for move in last_moves(public) for square in (move.start, move.end)]
    tints = (box("mn-last", x - CELL / 2, y - CELL / 2, CELL, CELL) for x, y in places)
    return element("g", "mn-marks", tints, key="last")


def _pawns(view: View, translator: Translator, walker: PathArrow | None) -> Iterator[Markup]:
    public, board = view.public, view.public.board
    for pawn in public.placement.living:
        square = public.placement.squares[pawn]
        walk = (walker.start, *walker.path) if walker and walker.path[-1] == square else ()
        yield _pawn(
            pawn,
            wording.pawn_name(pawn, translator, board),
            centre(board, square),
            tuple(centre(board, entered) for entered in walk),
            is_heir=pawn == public.placement.portrait,
            is_mine=pawn in view.mine,
            owner=public.owners[pawn] if public.ending else 0,
        )


@lru_cache(256)
def _pawn(
    pawn: int, name: str, place: Point, walk: tuple[Point, ...], *, is_heir: bool, is_mine: bool, owner: int
) -> Markup:
    return at(
        *place,
        element("title", "", name),
        box("mn-frame", -17, -17, 34, 34, 3) if is_heir else None,
        icons.pawn(pawn),
        at(11, -11, icons.STAR, scale=0.62) if is_mine else None,
        at(11, 11, element("g", "mn-legible", icons.owner_badge(owner))) if owner else None,
        ring(-18, -18, 36, 36, 18),
        css="mn-piece",
        key=wording.pawn_key(pawn),
        walk=walk,
    )


def _tags(view: View, selection: ManorSelection, translator: Translator) -> Iterator[Markup]:
    for pawn, text in overlays.tags(view, selection.overlay, translator).items():
        x, y = centre(view.public.board, view.public.placement.squares[pawn])
        tag = box(f"mn-tag mn-{selection.overlay}", -24, 0, 48, 17, 8), label("mn-tag-text", 0, 13, text)
        yield at(x, y + 9, element("g", "mn-legible", tag))
