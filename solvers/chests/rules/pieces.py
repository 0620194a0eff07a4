"""What stands on the table. (0, 0) is its south-west corner, and seats count from 1."""

from dataclasses import dataclass
from typing import NamedTuple

Point = tuple[float, float]

SIDE = 24.0  # of the square table
DECIMALS = 2
"""Moves give their coordinates to this many places."""

CHESTS: tuple[Point, ...] = ((4.0, 12.0), (12.0, 12.0), (20.0, 12.0))
CHEST_RADIUS = 0.5
TOKEN_RADIUS = 0.5
PIECES = 6  # of scenery, on a finished table
TOKENS_EACH = {3: 3, 4: 2}  # by the number of players


class Scenery(NamedTuple):
    seat: int
    x: float  # of its centre
    y: float
    angle: float = 0.0  # degrees anticlockwise
    width: float = 3.5
    depth: float = 2.5


class Token(NamedTuple):
    seat: int
    x: float
    y: float


class Zone(NamedTuple):
    west: float
    south: float
    east: float
    north: float


class Disc(NamedTuple):
    """A base or a chest."""

    x: float
    y: float
    radius: float


ZONES = (Zone(3, 0, 9, 3), Zone(3, 21, 9, 24), Zone(15, 21, 21, 24), Zone(15, 0, 21, 3))
CHEST_DISCS = tuple(Disc(x, y, CHEST_RADIUS) for x, y in CHESTS)


class Picker(NamedTuple):
    """A model in the lock race, where it stays with one chest. A position file may list them in place of models."""

    seat: int
    chest: int  # from 0
    ap: int
    walks: int = 0  # the AP that it must spend to arrive
    card: int | None = None  # None once its activation is over, which leaves it activations of 1 AP
    just_picked: bool = False  # counts only in the activation under way


class Table(NamedTuple):
    """Seat n has zones[n - 1] and quarter n: south-west, north-west, north-east, south-east."""

    players: int
    scenery: tuple[Scenery, ...] = ()
    tokens: tuple[Token, ...] = ()
    zones: tuple[Zone, ...] = ZONES


@dataclass(frozen=True)
class Profile:
    """A profile card, which stands for `count` models."""

    name: str
    count: int
    cost: int  # of one model
    ap: int
    mind: int
    reflexes: int
    combat: int
    defence: int
    life: tuple[int, ...]  # white, yellow, red
    damage: tuple[int, ...]  # SS SA SM AA AM MM
    base: float = 1.2  # its diameter
    walk: float = 4.0
    charge: float = 6.0
    run: float = 10.0
    hero: bool = False
    notes: str = ""


@dataclass(frozen=True)
class Warband:
    name: str
    profiles: tuple[Profile, ...]

    @property
    def cost(self) -> int:
        return sum(profile.cost * profile.count for profile in self.profiles)
