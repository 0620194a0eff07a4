"""The floor plan in words."""

from collections.abc import Iterator
from itertools import groupby

from solvers.manor.rules.board import SQUARE_KINDS, Board
from solvers.manor.rules.board_cache import board_cache
from tutor.core.translation import Translator


@board_cache(2)
def describe_floor_plan(board: Board, translator: Translator) -> str:
    places = {kind: ", ".join(_runs(board, kind)) for kind in SQUARE_KINDS.values() if kind != "floor"}
    places["wall"] = ", ".join(f"{board.names[a]}/{board.names[b]}" for a, b in sorted(board.walls))
    parts = (
        # The list is long, and stays out of the translator's cache.
        translator("at-place", place=translator(f"manor-{kind}"), text="{}").format(text) + "."
        for kind, text in places.items()
        if text
    )
    return " ".join([translator("manor-text-house", last=board.names[-1]), *parts])


def _runs(board: Board, kind: str) -> Iterator[str]:
    """Squares of a kind that follow one another in a row are named by the two ends."""
    for (_, found), run in groupby(range(len(board.kinds)), lambda n: (n // board.width, board.kinds[n])):
        if found == kind:
            first, *rest = (board.names[square] for square in run)
            yield "–".join([first, *rest[-1:]])
