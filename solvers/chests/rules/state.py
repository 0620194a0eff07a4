"""The state of a game. The only secret is the attacker's combat card, until the defender has chosen."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache
from string import ascii_lowercase
from typing import Literal, NamedTuple

from solvers.chests.rules.combat import Bout, CombatCard, Fighter
from solvers.chests.rules.cores import Core
from solvers.chests.rules.movement.obstacles import CONTACT, gap
from solvers.chests.rules.movement.pathfinder import Pathfinder
from solvers.chests.rules.pieces import (
    CHEST_DISCS,
    STATISTICS,
    TOKEN_RADIUS,
    Disc,
    Point,
    Profile,
    Table,
    Token,
    Warband,
)
from solvers.chests.rules.scoring import Chest
from solvers.core.tuples import replaced

PICK_RANGE = 1.0
COLLECT_RANGE = 1.0  # a token must be closer than this
NO_CHANGES = (0,) * len(STATISTICS)
_TOLERANCE = 1e-9


@dataclass(frozen=True)
class Rules:
    warbands: tuple[Warband, ...]  # by seat
    points: int
    round_limit: int
    core: Core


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
    REPLY = "reply"  # the target of a shot chooses whether to shoot back
    SHOT = "shot"  # chance: the dice of a shot, or of its target's cover
    CAST = "cast"  # chance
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
    halted: bool = False  # it has charged or run, so it may not move again
    changes: tuple[int, ...] = NO_CHANGES  # added to its STATISTICS for this round
    components: int = 0
    concentration: int = 0
    stones: int = 0
    cast: frozenset[int] = frozenset()  # the places of the formulas that it has cast in this round
    collected: bool = False  # it has taken a token in this round

    @property
    def fighter(self) -> Fighter:
        """The model as the dice see it, with this round's changes to its statistics."""
        profile = self.profile if self.changes == NO_CHANGES else _changed(self.profile, self.changes)
        return Fighter(profile, self.wounds)

    @property
    def standing(self) -> bool:
        """On the table and alive."""
        return self.at is not None and self.wounds < sum(self.profile.life)

    @property
    def disc(self) -> Disc:
        return Disc(*(self.at or (0.0, 0.0)), self.profile.base / 2)


@lru_cache(maxsize=256)
def _changed(profile: Profile, changes: tuple[int, ...]) -> Profile:
    mind, reflexes, combat, defence = (
        max(0, getattr(profile, name) + change) for name, change in zip(STATISTICS, changes, strict=True)
    )
    return replace(profile, mind=mind, reflexes=reflexes, combat=combat, defence=defence)


class Activation(NamedTuple):
    """A seat's turn. The models of one profile card act one after the other, or one model is reactivated."""

    model: int  # the one that is acting
    late: bool  # a reactivation of one model, not a whole profile card
    finished: frozenset[int] = frozenset()  # the card's models that have finished acting
    just_picked: bool = False


class Fight(NamedTuple):
    """Who fights or shoots at whom. The dice are in the `Bout`, or in the `Shot`s."""

    attacker: int
    defender: int
    charge: bool = False
    card: CombatCard | None = None  # the attacker's


class PendingMove(NamedTuple):
    """A move that waits for the rolls to leave a fight."""

    end: Point
    foes: tuple[int, ...]  # still to get away from; the first is being rolled against
    target: int | None = None  # of a charge
    caught: bool = False  # it has lost the one roll to leave, so each of the foes strikes


class Cover(NamedTuple):
    """What shields the target of a shot."""

    kind: Literal["model", "chest", "scenery"]
    place: int  # among the state's models, chests or scenery


class Shot(NamedTuple):
    """A shot as it was declared. A shot and the shot back are made at the same time, so neither changes the other."""

    shooter: int
    target: int
    fighter: Fighter  # the shooter, with its weapon's value for Combat and its weapon's damage row
    shift: int  # damage columns to the right
    cover: Cover | None
    damage: int | None = None  # once it has hit a target in cover, which has yet to roll


class Casting(NamedTuple):
    """A formula that is paid for, and waits for its roll."""

    caster: int
    target: int
    formula: int  # its place among the caster's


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
    shots: tuple[Shot, ...] = ()  # the first is being rolled
    casting: Casting | None = None

    @property
    def core(self) -> Core:
        return self.rules.core

    @property
    def players(self) -> int:
        return self.table.players

    @property
    def standing(self) -> list[int]:
        return [index for index, model in enumerate(self.models) if model.standing]

    @property
    def decider(self) -> int:
        """The seat that makes the next decision. It differs from `seat` only while a defender chooses."""
        is_defending = self.phase is Phase.DEFEND or self.phase is Phase.REPLY
        return self.models[self.fight.defender].seat if self.fight and is_defending else self.seat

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

    def with_damage(self, index: int, damage: int) -> "State":
        """The state after one blow, shot, trap or formula. Any damage costs an alchemist 1 concentration."""
        model = self.models[index]
        if not damage:
            return self
        shaken = model._replace(concentration=max(0, model.concentration - 1))
        return self.with_model(index, shaken).with_wounds(index, model.wounds + damage)

    def tokens_in_reach(self, index: int) -> list[Token]:
        """The component tokens that a model is close enough to take, if it is an alchemist that still may."""
        model = self.models[index]
        if not (model.profile.alchemy and self.core.ranged and model.standing) or model.collected:
            return []
        limit = COLLECT_RANGE - _TOLERANCE
        return [token for token in self.table.tokens if gap(model.disc, Disc(token.x, token.y, TOKEN_RADIUS)) < limit]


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
            profile = warband.profiles[card]
            stones = profile.alchemy.stones if profile.alchemy else 0
            models.append(Model(f"{seat}{letter}", seat, card, profile, profile.ap, stones=stones))
    return tuple(models)
