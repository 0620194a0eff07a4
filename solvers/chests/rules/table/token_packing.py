"""A quick direct search for room for the missing tokens. It proves nothing when it fails."""

from functools import cache, lru_cache

from solvers.chests.rules.pieces import Point, Table
from solvers.chests.rules.table.counts import QUARTERS, can_meet_needs, token_needs
from solvers.chests.rules.table.token_spots import (
    COARSE,
    Resolution,
    TokenSpots,
    as_bits,
    capacity,
    lowest_bit,
    spots_around,
    undominated,
)
from solvers.core.budget import Budget

QUICK_STEPS = 150
"""The steps of search given to a layout when there are many others to try."""


@lru_cache(maxsize=4096)
def pack_tokens(table: Table, resolution: Resolution = COARSE, steps: int = QUICK_STEPS) -> tuple[Point, ...] | None:
    """Centres for all the missing tokens, or None if the search finds none within its steps."""
    spots = spots_around(table.scenery, table, resolution)
    if resolution != COARSE:
        spots = undominated(spots, Budget())
    chosen = _PackingSearch(table, spots, steps).extend((1 << len(spots.points)) - 1, ())
    return None if chosen is None else tuple(map(spots.point, chosen))


class _PackingSearch:
    """A depth-first search over token spots. A set of spots is the bits of an integer."""

    def __init__(self, table: Table, spots: TokenSpots, steps: int) -> None:
        self.steps = steps
        self.needs = tuple(sorted(need for _, need in token_needs(table)))
        self.quarters: list[int] = spots.quarters.tolist()
        self.in_quarter = {each: as_bits(spots.quarters == each) for each in QUARTERS}
        self.rings = [(as_bits(spots.pieces == index), capacity(piece)) for index, piece in enumerate(table.scenery)]
        self.clashes = cache(lambda spot: as_bits(spots.clashes[spot]))
        self.holds_two = cache(self._holds_two)

    def extend(self, free: int, quarters: tuple[int, ...]) -> tuple[int, ...] | None:
        """Free spots for the needs that remain once tokens stand in these quarters."""
        missing = len(self.needs) - len(quarters)
        if not missing:
            return ()
        self.steps -= 1
        free &= sum(
            mask for each, mask in self.in_quarter.items() if can_meet_needs(self.needs, _with_quarter(quarters, each))
        )
        while self.steps > 0 and self._may_hold(free, quarters, missing):
            spot = self._next_spot(free)
            rest = self.extend(free & ~self.clashes(spot), _with_quarter(quarters, self.quarters[spot]))
            if rest is not None:
                return (spot, *rest)
            free &= ~(1 << spot)
        return None

    def _may_hold(self, free: int, quarters: tuple[int, ...], missing: int) -> bool:
        """False if the free spots certainly cannot take the missing tokens."""
        if any(
            not free & mask and (each,) in self.needs and each not in quarters for each, mask in self.in_quarter.items()
        ):
            return False
        room = sum(most if self.holds_two(free & ring) else 1 for ring, most in self.rings if free & ring)
        return room >= missing

    def _next_spot(self, free: int) -> int:
        """On the piece with the fewest spots, the one that rules out the fewest others."""
        left = min((free & ring for ring, _ in self.rings if free & ring), key=int.bit_count)
        return min(_members(left), key=lambda spot: (self.clashes(spot) & free).bit_count())

    def _holds_two(self, free: int) -> bool:
        """Whether two of these spots can both hold a token."""
        return any(free & ~self.clashes(spot) for spot in _members(free))


def _with_quarter(quarters: tuple[int, ...], another: int) -> tuple[int, ...]:
    return tuple(sorted((*quarters, another)))


def _members(mask: int) -> list[int]:
    members = []
    while mask:
        members.append(lowest_bit(mask))
        mask &= mask - 1
    return members
