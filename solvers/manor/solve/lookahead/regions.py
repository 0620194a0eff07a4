"""Regions: sets of positions that are known to have the same winner."""

from collections.abc import Iterator

Position = tuple[int, ...]
"""The square of each living pawn."""

Region = tuple[int, ...]
"""A mask of squares for each pawn. It holds every position with each pawn inside its mask, and none seated."""

EVERY_SQUARE = -1


def with_fixed(region: Region, position: Position, fixed: int) -> Region:
    """The part of a region in which the `fixed` squares hold what they do in `position`: the same pawn, or none."""
    free = ~fixed
    return tuple(
        [1 << square if fixed >> square & 1 else mask & free for square, mask in zip(position, region, strict=True)]
    )


def intersection(first: Region, second: Region) -> Region:
    return tuple(map(int.__and__, first, second))


def pawns_outside(region: Region, position: Position) -> int:
    """A bit for each pawn that stands outside its mask."""
    return sum([1 << pawn for pawn, square in enumerate(position) if not region[pawn] >> square & 1])


class RegionIndex:
    """A growing list of regions, searched by position."""

    def __init__(self, pawns: int) -> None:
        self._regions: list[Region] = []
        # By pawn and square: how many regions have been looked at, and a bit for each that allows the square.
        self._allowing: list[dict[int, tuple[int, int]]] = [{} for _ in range(pawns)]

    def add(self, region: Region) -> None:
        self._regions.append(region)

    def _bits(self, pawn: int, square: int) -> int:
        seen, bits = self._allowing[pawn].get(square, (0, 0))
        if seen < len(self._regions):
            bit = 1 << square
            bits |= sum([1 << n for n, region in enumerate(self._regions[seen:]) if region[pawn] & bit]) << seen
            self._allowing[pawn][square] = len(self._regions), bits
        return bits

    def find(self, position: Position) -> Region | None:
        """The oldest region that holds the position."""
        bits = -1
        for pawn, square in enumerate(position):
            if not (bits := bits & self._bits(pawn, square)):
                return None
        return self._regions[(bits & -bits).bit_length() - 1]

    def near(self, position: Position) -> Iterator[Region]:
        """The regions that the position misses by two pawns at most, newest first."""
        exact = but_one = but_two = (1 << len(self._regions)) - 1
        for pawn, square in enumerate(position):
            bits = self._bits(pawn, square)
            exact, but_one, but_two = exact & bits, but_one & bits | exact, but_two & bits | but_one
        while but_two:
            newest = but_two.bit_length() - 1
            but_two ^= 1 << newest
            yield self._regions[newest]
