"""The one table of the verbs: how each kind of move is written, when and by whom it is played, and what it does.

The notation, the move sample, the solvers, the bots, the puzzles and the tutor all read it. The referee does not: it is
written apart, and a differential test checks that the two agree.

To add a verb, give it a row here, its rule in the referee, and its texts. Each solver then raises `UnknownVerb` until
its `VerbCoverage` either models the verb or says why it is left out.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal

from solvers.chests.rules.pieces import Profile
from solvers.chests.rules.state import Phase


class UnknownVerb(Exception):
    """Code has met a verb that it has no case for. That is a fault of the program, never of the user's input."""


class PlayedBy(Enum):
    SEAT = auto()
    CHANCE = auto()
    REFEREE = auto()  # a correction that a person enters, for what was played at the real table


class Argument(Enum):
    """What may be written after a verb."""

    MODEL = auto()
    POINT = auto()
    WHOLE_NUMBER = auto()
    NUMBER = auto()
    COMBAT_CARD = auto()
    FIELD = auto()  # one of a model's numbers
    # Each of these takes all the remaining words.
    FACES = auto()
    LAYOUT = auto()
    RESTART_STAGE = auto()
    EFFECTS = auto()  # corrections, each after a semicolon


@dataclass(frozen=True, slots=True)
class Verb:
    """One kind of move."""

    name: str
    phases: tuple[Phase, ...]
    arguments: tuple[Argument, ...] = ()
    optional: tuple[Argument, ...] = ()  # further arguments, which may be left out
    french: tuple[str, ...] = ()
    played_by: PlayedBy = PlayedBy.SEAT
    has_model: bool = False  # it is written after a model's name, as in `1a walk 4 10`
    cost: int = 0  # AP
    distance: Literal["walk", "charge", "run"] | None = None  # the profile's distance that the model may move
    halts: bool = False  # the model may not move again in that round, or under the light rules that activation
    fights: bool = False  # it attacks the model that it names
    picks: bool = False  # it takes 1 from a chest's value
    ends_turn: bool = False

    def reach(self, profile: Profile) -> float:
        """The most inches that it moves a model of this profile."""
        return getattr(profile, self.distance) if self.distance else 0.0


_MODEL, _POINT, _WHOLE = (Argument.MODEL,), (Argument.POINT,), (Argument.WHOLE_NUMBER,)
_CARD, _FIELD, _EFFECTS = (Argument.COMBAT_CARD,), (Argument.FIELD,), (Argument.EFFECTS,)
_ANGLE_AND_SHAPE = (Argument.NUMBER,) * 3 + _WHOLE  # the angle, the width, the depth and the size
_ROLLING = (Phase.MIND, Phase.INITIATIVE, Phase.BOUT, Phase.SHOT, Phase.CAST)
_ACT, _PLACING, _BETWEEN_ACTIONS = (Phase.ACT,), (Phase.SCENERY, Phase.TOKENS), (Phase.NAME, Phase.ACT)

_ROWS = (
    # Before the models act.
    Verb("scenery", (Phase.SCENERY,), _POINT, _ANGLE_AND_SHAPE, french=("decor",)),
    Verb("token", (Phase.TOKENS,), _POINT, french=("pion", "composant")),
    Verb("table", _PLACING, (Argument.LAYOUT,)),
    Verb("restart", _PLACING, (Argument.RESTART_STAGE,), french=("recommencer",)),
    Verb("deploy", (Phase.DEPLOY,), _POINT, french=("deployer",), has_model=True),
    Verb("start", (Phase.NAME,), _WHOLE, french=("commence",)),
    # A model's actions. Those that move it are listed from the shortest to the longest.
    PICK := Verb("pick", _ACT, _WHOLE, french=("crocheter",), has_model=True, cost=1, picks=True),
    ATTACK := Verb("attack", _ACT, _MODEL, french=("attaquer",), has_model=True, cost=1, fights=True),
    WALK := Verb("walk", _ACT, _POINT, french=("marcher",), has_model=True, cost=1, distance="walk"),
    CHARGE := Verb(
        "charge", _ACT, _MODEL, _POINT, ("charger",), has_model=True, cost=1, distance="charge", halts=True, fights=True
    ),
    RUN := Verb("run", _ACT, _POINT, french=("courir",), has_model=True, cost=2, distance="run", halts=True),
    SHOOT := Verb("shoot", _ACT, _MODEL, french=("tirer",), has_model=True, cost=1),
    CONCENTRATE := Verb("concentrate", _ACT, french=("concentrer",), has_model=True, cost=1),
    CAST := Verb("cast", _ACT, _MODEL + _WHOLE, french=("lancer",), has_model=True, cost=1),  # its formula's number
    COLLECT := Verb("collect", _ACT, french=("recolter",), has_model=True),
    REPLY := Verb("reply", (Phase.REPLY,), french=("riposter",), cost=1),
    Verb("decline", (Phase.REPLY,), french=("renoncer",)),
    # Only the defender pays for a card, and not for Inactive.
    CARD := Verb("card", (Phase.ATTACK, Phase.DEFEND), _CARD, french=("carte",), cost=1),
    Verb("done", _ACT, french=("fin",), ends_turn=True),
    Verb("pass", _ACT, french=("passer",), ends_turn=True),
    # Corrections.
    Verb("wounds", _BETWEEN_ACTIONS, _WHOLE, french=("blessures",), played_by=PlayedBy.REFEREE, has_model=True),
    PLACE := Verb("place", _BETWEEN_ACTIONS, _POINT, french=("placer",), played_by=PlayedBy.REFEREE, has_model=True),
    Verb("set", _BETWEEN_ACTIONS, _FIELD + _WHOLE, french=("fixer",), played_by=PlayedBy.REFEREE, has_model=True),
    Verb("special", _BETWEEN_ACTIONS, _WHOLE, _EFFECTS, ("speciale",), PlayedBy.REFEREE, has_model=True),  # its AP
    Verb("remove", _PLACING, _WHOLE, french=("retirer",), played_by=PlayedBy.REFEREE),  # a piece of scenery
    Verb("discard", _PLACING, _WHOLE, french=("defausser",), played_by=PlayedBy.REFEREE),  # a token
    # Chance.
    Verb("first", (Phase.FIRST,), _WHOLE, played_by=PlayedBy.CHANCE),
    Verb("chests", (Phase.VALUES,), _WHOLE * 3, played_by=PlayedBy.CHANCE),
    ROLL := Verb("roll", _ROLLING, (Argument.FACES,), played_by=PlayedBy.CHANCE),
    Verb("maces", (Phase.TRAP,), _WHOLE, played_by=PlayedBy.CHANCE),
    SECRET := Verb("secret", (Phase.DEFEND,), _CARD, played_by=PlayedBy.CHANCE),
)
VERBS: Mapping[str, Verb] = {verb.name: verb for verb in _ROWS}
MOVING_VERBS = tuple(verb for verb in _ROWS if verb.distance)


def verb_named(name: str) -> Verb:
    """The table's row for a verb. It raises UnknownVerb if there is none."""
    try:
        return VERBS[name]
    except KeyError:
        raise UnknownVerb(f"{name!r} is not in the table of verbs") from None


# Groups that solvers leave out together. They are spelt out so that no new verb is left out unnoticed.
BEFORE_THE_ACTIONS = ("first", "scenery", "token", "table", "restart", "deploy", "chests", "start")
MELEE = ("attack", "charge", "card", "secret", "roll")
SHOOTING = ("shoot", "reply", "decline")
ALCHEMY = ("concentrate", "cast", "collect")
CORRECTIONS = ("wounds", "place", "set", "special", "remove", "discard")


class VerbCoverage:
    """The verbs that a solver models, and those that it leaves out on purpose.

    A solver that silently skipped a kind of move would make false proofs, so it calls `check` before it begins.

    `modelled` maps each verb to the fields of its row that the solver takes for granted, such as `{"cost": 1}`, as
    opposed to those that it reads. `left_out` maps each reason to the verbs that are left out for it.
    """

    def __init__(
        self, solver: str, modelled: Mapping[str, Mapping[str, object]], left_out: Mapping[str, tuple[str, ...]]
    ) -> None:
        self.solver, self.modelled, self.left_out = solver, modelled, left_out
        self._named = frozenset(verb_named(name).name for names in (modelled, *left_out.values()) for name in names)
        self._assumed = [(name, *fact) for name, facts in modelled.items() for fact in facts.items()]

    def check(self) -> None:
        """Raise UnknownVerb if the table has a verb that is not named here, or one that is not as assumed."""
        if not self._named.issuperset(VERBS):
            raise UnknownVerb(f"{self.solver} neither models nor leaves out {sorted(VERBS.keys() - self._named)}")
        for name, field, assumed in self._assumed:
            if getattr(VERBS[name], field) != assumed:
                raise UnknownVerb(f"{self.solver} can model {name!r} only if its {field} is {assumed!r}")
