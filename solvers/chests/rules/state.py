"""The state of a game. The only secret is the attacker's combat card, until the defender has chosen."""

from dataclasses import dataclass
from enum import StrEnum
from string import ascii_lowercase
from typing import NamedTuple

from solvers.chests.rules.combat import Bout, CombatCard, Fighter
from solvers.chests.rules.movement.obstacles import CONTACT, gap
from solvers.chests.rules.movement.pathfinder import Pathfinder
from solvers.chests.rules.pieces import CHEST_DISCS, Disc, Point, Profile, Table, Warband
from solvers.chests.rules.scoring import Chest
from solvers.core.tuples import replaced

PICK_RANGE = 1.0
_TOLERANCE = 1e-9


@dataclass(frozen=True)
class Rules:
    warbands: tuple[Warband, ...]  # by seat
    points: int
    round_limit: int


class Phase(StrEnum):
    FIRST = "first"  # chance: who begins the scenery
    SCENERY = "scenery"
    TOKENS = "tokens"
    MIND = "mind"  # chance: the roll for who deploys first
    DEPLOY = "deploy"
    VALUES = "values"  # chance: the chests' values
    INITIATIVE = "initiative"  # chance
    NAME = "name"  # the winner of the initiative names the seat that starts
    ACT = "act"
    ATTACK = "attack"  # the attacker chooses a combat card
    DEFEND = "defend"
    BOUT = "bout"  # chance: the dice of a melee, or of leaving one
    TRAP = "trap"  # chance
    OVER = "over"


SET_UP = (Phase.FIRST, Phase.SCENERY, Phase.TOKENS)


class Ending(StrEnum):
    WIN = "win"
    TIE = "tie"  # several at 7 or more
    ALONE = "alone"  # at most one player has models left
    ROUND_LIMIT = "round-limit"


class Model(NamedTuple):
    """One miniature."""

    name: str  # its seat and a letter, as "2c"
    seat: int
    card: int  # its profile's place in the warband
    profile: Profile
    ap: int
    at: Point | None = None
    wounds: int = 0

    @property
    def fighter(self) -> Fighter:
        return Fighter(self.profile, self.wounds)

    @property
    def standing(self) -> bool:
        """On the table and alive."""
        return self.at is not None and self.wounds < sum(self.profile.life)

    @property
    def disc(self) -> Disc:
        return Disc(*(self.at or (0.0, 0.0)), self.profile.base / 2)


class Activation(NamedTuple):
    """A seat's turn. The models of one profile card act one after the other, or one model spends 1 AP."""

    model: int  # the one that is acting
    late: bool  # a later activation of 1 AP, not a whole profile card
    finished: frozenset[int] = frozenset()  # the card's models that have finished acting
    just_picked: bool = False
    halted: bool = False  # it has charged or run, so it may not move again


class Fight(NamedTuple):
    """Who fights whom. The dice are in the `Bout`."""

    attacker: int
    defender: int
    charge: bool = False
    card: CombatCard | None = None  # the attacker's


class PendingMove(NamedTuple):
    """A move that waits for the rolls to leave a fight."""

    end: Point
    foes: tuple[int, ...]  # still to get away from; the first is being rolled against
    target: int | None = None  # of a charge


class State(NamedTuple):
    rules: Rules
    table: Table
    models: tuple[Model, ...]
    phase: Phase
    score: tuple[int, ...]
    seat: int = 1  # to move; in a melee, the attacker's
    first: int = 1  # began the scenery
    turn: int = 1  # the round
    chests: tuple[Chest, ...] = ()
    passes: int = 0  # in a row
    must_act: bool = False  # an opponent named the seat to start, so it may not pass
    activated: frozenset[tuple[int, int]] = frozenset()  # (seat, card)
    activation: Activation | None = None
    fight: Fight | None = None
    bout: Bout | None = None
    pending_move: PendingMove | None = None
    opened: int = 0  # the chest whose trap is being rolled
    contest: tuple[tuple[int, int], ...] = ()  # a Mind roll's (seat, total); 0 for a seat that has yet to roll
    ending: Ending | None = None
    winner: int | None = None

    @property
    def players(self) -> int:
        return self.table.players

    @property
    def standing(self) -> list[int]:
        return [index for index, model in enumerate(self.models) if model.standing]

    @property
    def decider(self) -> int:
        """The seat that makes the next decision. It differs from `seat` only while a defender chooses a card."""
        return self.models[self.fight.defender].seat if self.fight and self.phase is Phase.DEFEND else self.seat

    def clockwise(self, seat: int) -> list[int]:
        """Every seat, from this one on."""
        return [(seat - 1 + n) % self.players + 1 for n in range(self.players)]

    def models_of(self, seat: int) -> list[int]:
        """The seat's models that are standing."""
        return [index for index in self.standing if self.models[index].seat == seat]

    def foes(self, index: int) -> list[int]:
        return [other for other in self.standing if self.models[other].seat != self.models[index].seat]

    def engaged(self, index: int) -> list[int]:
        """The foes in base contact with a model."""
        return [foe for foe in self.foes(index) if in_contact(self.models[index].disc, self.models[foe].disc)]

    def obstacles(self, index: int) -> list[int]:
        """The other models on the table, which this one must go round."""
        return [other for other in self.standing if other != index]

    def pathfinder(self, index: int) -> Pathfinder:
        """Finds routes for one model. Its discs are the chests, then the models in `obstacles`."""
        bases = tuple(self.models[other].disc for other in self.obstacles(index))
        return Pathfinder(self.table.scenery, CHEST_DISCS + bases, self.models[index].disc)

    def with_model(self, index: int, model: Model) -> "State":
        return self._replace(models=replaced(self.models, index, model))

    def with_wounds(self, index: int, wounds: int) -> "State":
        """The state with a model's wounds set. A model that falls has no AP left."""
        model = self.models[index]
        model = model._replace(wounds=min(wounds, sum(model.profile.life)))
        return self.with_model(index, model if model.standing else model._replace(ap=0))


def in_contact(a: Disc, b: Disc) -> bool:
    return gap(a, b) <= CONTACT + _TOLERANCE


def in_range(model: Model, chest: int) -> bool:
    """Whether a model is near enough to a chest to pick it, and to be hit by its trap."""
    return model.standing and gap(model.disc, CHEST_DISCS[chest]) <= PICK_RANGE + _TOLERANCE


def undeployed_models(warbands: tuple[Warband, ...]) -> tuple[Model, ...]:
    """Every model, not yet on the table."""
    models = []
    for seat, warband in enumerate(warbands, 1):
        cards = (card for card, profile in enumerate(warband.profiles) for _ in range(profile.count))
        for letter, card in zip(ascii_lowercase, cards, strict=False):
            models.append(Model(f"{seat}{letter}", seat, card, warband.profiles[card], warband.profiles[card].ap))
    return tuple(models)
