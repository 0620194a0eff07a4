"""Who still has what to place, and in which quarters."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from solvers.chests.rules.pieces import PIECES, SIDE, TOKENS_EACH, Table, Token

QUARTERS = (1, 2, 3, 4)
TokenNeed = tuple[int, ...]
"""The quarters in which one token may go."""


def seats(table: Table) -> range:
    return range(1, table.players + 1)


def quarter(x: float, y: float) -> int:
    """A middle line belongs to the east or the north."""
    if x < SIDE / 2:
        return 1 if y < SIDE / 2 else 2
    return 4 if y < SIDE / 2 else 3


def may_place_scenery(table: Table, seat: int) -> bool:
    return _has_piece_left(table.players, [piece.seat for piece in table.scenery], seat)


def _has_piece_left(players: int, placed: Sequence[int], seat: int) -> bool:
    with_two = sum(placed.count(other) >= 2 for other in set(placed))
    return placed.count(seat) == 0 or (placed.count(seat) == 1 and with_two < PIECES - players)


def scenery_turns(table: Table, first: int) -> tuple[int, ...]:
    """The seats that place the missing pieces, clockwise from `first`."""
    placed = [piece.seat for piece in table.scenery]
    for step in range(2 * table.players):
        seat = (first - 1 + step) % table.players + 1
        if _has_piece_left(table.players, placed, seat):
            placed.append(seat)
    return tuple(placed[len(table.scenery) :])


def scenery_shares(table: Table, first: int) -> list[tuple[int, ...]]:
    """Every way to share the missing pieces between the seats, beginning with play in turn."""
    turns = scenery_turns(table, first)
    placed = [piece.seat for piece in table.scenery]
    shares = [turns]
    for with_two in combinations(seats(table), PIECES - table.players):
        share = [seat for seat in seats(table) for _ in range(1 + (seat in with_two) - placed.count(seat))]
        if len(share) == len(turns) and share != sorted(turns):
            shares.append(tuple(share))
    return shares


def tokens_left(table: Table, seat: int) -> int:
    return max(0, TOKENS_EACH[table.players] - sum(token.seat == seat for token in table.tokens))


def unmet_needs(table: Table, seat: int) -> list[TokenNeed]:
    """The quarters that the seat must still use: it needs a token in its own, and one in an opponent's."""
    used = {quarter(token.x, token.y) for token in table.tokens if token.seat == seat}
    opponents = tuple(other for other in seats(table) if other != seat)
    return [need for need in ((seat,), opponents) if used.isdisjoint(need)]


def open_quarters(table: Table, seat: int) -> set[int]:
    """The quarters in which the seat's next token may go."""
    required, left = unmet_needs(table, seat), tokens_left(table, seat)
    return set(QUARTERS) if left > len(required) else {each for need in required for each in need if left}


def token_needs(table: Table) -> list[tuple[int, TokenNeed]]:
    """The seat and the quarters of each missing token."""
    return [
        (seat, need)
        for seat in seats(table)
        for need in [*unmet_needs(table, seat), *[QUARTERS] * tokens_left(table, seat)][: tokens_left(table, seat)]
    ]


@lru_cache(maxsize=1 << 16)
def can_meet_needs(needs: tuple[TokenNeed, ...], quarters: tuple[int, ...]) -> bool:
    """Whether tokens in these quarters can each meet a different need (Hall's condition)."""
    used = sorted(set(quarters))
    groups = (set(group) for size in range(1, len(used) + 1) for group in combinations(used, size))
    return all(
        sum(each in group for each in quarters) <= sum(not group.isdisjoint(need) for need in needs) for group in groups
    )


def assign_tokens(table: Table, points: Sequence[tuple[float, float]]) -> Table:
    """Give the points, which must be able to serve the table's needs, to the seats as their missing tokens."""
    needs, free, tokens = token_needs(table), list(points), []
    for done, (seat, need) in enumerate(needs, 1):
        later = tuple(sorted(each for _, each in needs[done:]))
        point = next(
            point
            for point in free
            if quarter(*point) in need
            and can_meet_needs(later, tuple(sorted(quarter(*other) for other in free if other != point)))
        )
        free.remove(point)
        tokens.append(Token(seat, *point))
    return table._replace(tokens=(*table.tokens, *tokens))
