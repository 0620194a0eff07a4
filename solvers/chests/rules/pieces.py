"""What stands on the table. (0, 0) is its south-west corner, and seats count from 1."""

from dataclasses import dataclass
from enum import StrEnum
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
    size: int = 3  # from 1 to 4, for sight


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
class Weapon:
    name: str
    value: int  # added to the dice
    range: float
    damage: tuple[int, ...]  # SS SA SM AA AM MM


class Element(StrEnum):
    AIR = "air"
    EARTH = "earth"
    FIRE = "fire"
    WATER = "water"


class Circle(StrEnum):
    OUTER = "outer"
    INNER = "inner"


STATISTICS = ("mind", "reflexes", "combat", "defence")
"""Those that a formula or a special action can change for a round."""

FORMULA_EFFECTS = ("damage", "heal", *STATISTICS)


@dataclass(frozen=True)
class Formula:
    name: str
    effect: str  # one of FORMULA_EFFECTS
    amount: int  # the life taken or given back, or what is added to the statistic
    components: int
    concentration: int  # the least that the caster must have
    range: float
    automatic: bool = False  # it needs no roll

    @property
    def is_hostile(self) -> bool:
        """Whether it is cast at a foe. Any other is cast at a friend, or at the caster."""
        return self.effect == "damage" or self.amount < 0


@dataclass(frozen=True)
class Alchemy:
    """What makes a profile an alchemist."""

    element: Element
    circle: Circle = Circle.OUTER
    stones: int = 12
    formulas: tuple[Formula, ...] = ()


@dataclass(frozen=True)
class Profile:
    """A profile card, which stands for `count` models. A distance of 0 forbids that move."""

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
    size: int = 2  # from 1 to 4, for sight and cover
    weapon: Weapon | None = None
    alchemy: Alchemy | None = None


@dataclass(frozen=True)
class Warband:
    name: str
    profiles: tuple[Profile, ...]
    unplayed: tuple[str, ...] = ()  # the skills and formulas in its profiles' notes
    chosen_from: int = 0  # the length of the army list, if the tutor and not the player chose from one

    @property
    def cost(self) -> int:
        return sum(profile.cost * profile.count for profile in self.profiles)

    @property
    def element(self) -> Element | None:
        """The element of its component tokens, which is that of its first alchemist."""
        return next((profile.alchemy.element for profile in self.profiles if profile.alchemy), None)
