"""A quick direct search for room for the missing tokens. It proves nothing when it fails."""

from functools import cache, lru_cache

from solvers.chests.pieces import Point, Table
from solvers.chests.table.counts import QUARTERS, can_serve, token_needs
from solvers.chests.table.spots import COARSE, Grain, Spots, bits, capacity, lowest, spots_round, undominated
from solvers.core.budget import Budget

GLANCE = 150
"""Steps of search for a layout that is one of many."""


@lru_cache(maxsize=4096)
def pack(table: Table, grain: Grain = COARSE, steps: int = GLANCE) -> tuple[Point, ...] | None:
    """Centres that can be dealt to the seats as their missing tokens."""
    spots = spots_round(table.scenery, table, grain)
    if grain != COARSE:
        spots = undominated(spots, Budget())
    chosen = _Search(table, spots, steps).extend((1 << len(spots.points)) - 1, ())
    return None if chosen is None else tuple(map(spots.point, chosen))


class _Search:
    def __init__(self, table: Table, spots: Spots, steps: int) -> None:
        self.steps = steps
        self.needs = tuple(sorted(need for _, need in token_needs(table)))
        self.quarters: list[int] = spots.quarters.tolist()
        self.in_quarter = {each: bits(spots.quarters == each) for each in QUARTERS}
        self.rings = [(bits(spots.pieces == index), capacity(piece)) for index, piece in enumerate(table.scenery)]
        self.clashes = cache(lambda spot: bits(spots.clashes[spot]))
        self.paired = cache(self._paired)

    def extend(self, free: int, quarters: tuple[int, ...]) -> tuple[int, ...] | None:
        """Free spots for the needs that remain once tokens stand in these quarters."""
        missing = len(self.needs) - len(quarters)
        if not missing:
            return ()
        self.steps -= 1
        free &= sum(mask for each, mask in self.in_quarter.items() if can_serve(self.needs, _with(quarters, each)))
        while self.steps > 0 and self._may_hold(free, quarters, missing):
            spot = self._next_spot(free)
            rest = self.extend(free & ~self.clashes(spot), _with(quarters, self.quarters[spot]))
            if rest is not None:
                return (spot, *rest)
            free &= ~(1 << spot)
        return None

    def _may_hold(self, free: int, quarters: tuple[int, ...], missing: int) -> bool:
        if any(
            not free & mask and (each,) in self.needs and each not in quarters for each, mask in self.in_quarter.items()
        ):
            return False
        room = sum(most if self.paired(free & ring) else 1 for ring, most in self.rings if free & ring)
        return room >= missing

    def _next_spot(self, free: int) -> int:
        """On the piece with the fewest spots, the one that rules out the fewest others."""
        left = min((free & ring for ring, _ in self.rings if free & ring), key=int.bit_count)
        return min(_members(left), key=lambda spot: (self.clashes(spot) & free).bit_count())

    def _paired(self, free: int) -> bool:
        return any(free & ~self.clashes(spot) for spot in _members(free))


def _with(quarters: tuple[int, ...], another: int) -> tuple[int, ...]:
    return tuple(sorted((*quarters, another)))


def _members(mask: int) -> list[int]:
    members = []
    while mask:
        members.append(lowest(mask))
        mask &= mask - 1
    return members
