"""The ideas, and the typed facts about a turn's result that each is made of."""

from dataclasses import dataclass
from enum import StrEnum


class Idea(StrEnum):
    """In teaching order."""

    GET_IN_RANGE = "get-in-range"
    LAST_PICK = "last-pick"
    OPEN_CHEST = "open-chest"
    NO_GIFT = "no-gift"
    COUNT_PICKS = "count-picks"
    LAST_WORD = "last-word"
    OUTNUMBER = "outnumber"
    RACE_TO_SEVEN = "race-to-seven"
    AVOID_DRAW = "avoid-draw"
    FIGHT_PICKERS = "fight-pickers"
    COMBAT_CARD = "combat-card"
    SAVE_AP = "save-ap"
    MIND_TRAP = "mind-trap"
    SHOOT = "shoot"
    ALCHEMY = "alchemy"
    SET_UP = "set-up"


class Topic(StrEnum):
    """What a fact is about. Each comment gives its cases, and then its figures. `picks` says how picks are counted."""

    APPROACH = "approach"  # arrives, nearer, further. `amount`: the model's inches from the chest's range
    CONTROL = "control"  # safe, held, rival, neutral. `seat`: the owner
    OPENING = "opening"  # opened, ready, locked. `count`: the chest's value
    WEAR = "wear"  # worn, where the mover has most picks next round. `count`: the chest's value
    GIFT = "gift"  # now, next, safe, opened. `seat` could open it in one turn; `count`: its value
    HELP = "help"  # worn, where `seat` has more picks next round than the mover. `count`: the chest's value
    COUNT = "count"  # ahead, behind, opened. The mover's picks left, `count`, `against` those of all the rivals
    RESERVE = "reserve"  # kept. `count` picks, where `seat` can still pick too
    PATIENCE = "patience"  # kept. `count` AP, while a rival still has some
    ORDER = "order"  # first, between, last: the mover's place in the round
    MAJORITY = "majority"  # counted. The mover's picks next round, `count`, `against` those of all the rivals
    RACE = "race"  # own, shared, rival, open: who first reaches 7 if no chest changes. `seat`; `count`: the round
    DRAW = "draw"  # tie, own, rival, open: the same, where `seat` is a rival in the tie
    BLOW = "blow"  # picker, later, idle. The foe's picks at the chest, `count`; the `chance` that it falls, undefended
    RISK = "risk"  # melee, leaving. The `chance` that a Normal attack by `other` wounds the model
    CARD = "card"  # life, fells. Against the best mix, the life dealt, `amount`, and `taken`; the `chance` of felling
    DEFENCE = "defence"  # kept, spent. The defender's picks left at the chest, `count`
    TRAP = "trap"  # sprung, deadly. The mover's models in range, `count`, `against` the rivals'; the `chance` to fall
    SHOT = "shot"  # wounds, fells. The `chance` of that
    COVER = "cover"  # sheltered. The life, `amount`, that the model is spared if each shooter fires once
    FORMULA = "formula"  # fells, damage, heal, statistic. The `chance` that it works; `count`: the life or the change
    SUPPLY = "supply"  # components, concentration. `count`: what the alchemist then has
    TOKEN = "token"  # near, far: where the mover wants it. `amount`: its inches from the mover's zone
    DETOUR = "detour"  # rival, own-way, nobody. The inches, `amount`, that the piece adds to `seat`'s way to the chest
    DEPLOYMENT = "deployment"  # picks (in the first round), clear, blocked. `amount`: the inches from the chest's range


NOTHING = "none"
"""The case of a fact that a turn does not bring about at all."""

_ABOUT_A_MODEL = (Topic.APPROACH, Topic.BLOW, Topic.RISK, Topic.SHOT, Topic.COVER, Topic.FORMULA, Topic.SUPPLY)
_ONE_FOR_A_TURN = (Topic.DETOUR, Topic.DEPLOYMENT, Topic.DEFENCE)


@dataclass(frozen=True)
class Fact:
    topic: Topic
    case: str
    size: float = 0.0  # the feature that is weighed; more is better
    chest: int | None = None  # from 0
    model: int | None = None
    other: int | None = None  # a second model
    seat: int = 0
    count: int = 0
    against: int = 0
    amount: float = 0.0
    taken: float = 0.0
    chance: float = 0.0

    @property
    def subject(self) -> tuple[Topic, int | None]:
        """Two turns are compared by their facts with the same subject."""
        if self.topic in _ONE_FOR_A_TURN:
            return self.topic, None
        return self.topic, self.model if self.topic in _ABOUT_A_MODEL else self.chest

    def absent(self) -> "Fact":
        """The same subject, in a turn that does not bring this about."""
        return Fact(self.topic, NOTHING, 0.0, self.chest, self.model, self.other, self.seat)
