"""The puzzle of whose pawn it is: what follows for certain, if no player ever acts against a pawn of their own."""

from collections import Counter
from collections.abc import Iterator

from solvers.core.errors import BadInput
from solvers.manor.rules.state import ActionKind, PublicAction, View

CLUE_KINDS = (ActionKind.DRAW, ActionKind.SPARE, ActionKind.SWAP)
MOST_CLUES = 6
MOST_PAWNS = 8  # that are not the player's


def clues(view: View) -> list[PublicAction]:
    """A rival put another player's living pawn on a trap square, or took its portrait down. Each is listed once."""
    unknown = suspects(view)
    found = (each for each in view.public.history if each.kind in CLUE_KINDS and each.seat != view.seat)
    return list({(each.seat, each.pawn): each for each in found if each.pawn in unknown}.values())


def suspects(view: View) -> list[int]:
    return [pawn for pawn in view.public.placement.living if pawn not in view.mine]


def deals(view: View) -> list[dict[int, int]]:
    """Every way to share the suspects among the rivals that fits their counts and the clues."""
    pawns, ruled_out = suspects(view), {(clue.seat, clue.pawn) for clue in clues(view)}
    if len(pawns) > MOST_PAWNS or len(ruled_out) > MOST_CLUES or view.public.rules.face_down:
        raise BadInput("manor-puzzle-many-suspects", pawns=MOST_PAWNS, clues=MOST_CLUES)

    def shared(place: int, left: Counter[int]) -> Iterator[dict[int, int]]:
        if place == len(pawns):
            yield {}
            return
        for seat in (seat for seat in +left if (seat, pawns[place]) not in ruled_out):
            yield from ({pawns[place]: seat, **rest} for rest in shared(place + 1, left - Counter([seat])))

    counts = Counter({seat: count for seat, count in enumerate(view.public.characters, 1) if seat != view.seat})
    return list(shared(0, counts))


def certain_pawns(view: View, seat: int) -> list[int]:
    """Those that are this seat's in every deal."""
    every = deals(view)
    return [pawn for pawn in suspects(view) if every and all(deal[pawn] == seat for deal in every)]


def other_owners(view: View, pawn: int, seat: int) -> list[int]:
    """The other rivals with living pawns whom no clue rules out as this pawn's owner."""
    ruled_out = {view.seat, seat, *(clue.seat for clue in clues(view) if clue.pawn == pawn)}
    return [each for each, count in enumerate(view.public.characters, 1) if count and each not in ruled_out]
