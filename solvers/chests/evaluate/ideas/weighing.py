"""What each fact is worth, and the idea that it belongs to."""

from collections.abc import Iterator

from solvers.chests.evaluate.ideas.facts import Fact, Idea, Topic
from solvers.chests.evaluate.ideas.fight_facts import fight_facts
from solvers.chests.evaluate.ideas.lock_facts import lock_facts
from solvers.chests.evaluate.ideas.result import Result
from solvers.chests.evaluate.ideas.set_up_facts import set_up_facts
from solvers.chests.rules.state import Phase

# For each topic, its idea and the worth of a fact of size 1, in points of the evaluator's blend.
WEIGHTS: dict[Topic, tuple[Idea, float]] = {
    Topic.APPROACH: (Idea.GET_IN_RANGE, 0.25),
    Topic.CONTROL: (Idea.LAST_PICK, 5.0),
    Topic.OPENING: (Idea.OPEN_CHEST, 18.0),
    Topic.WEAR: (Idea.OPEN_CHEST, 1.0),
    Topic.GIFT: (Idea.NO_GIFT, 6.0),
    Topic.HELP: (Idea.NO_GIFT, 1.0),
    Topic.COUNT: (Idea.COUNT_PICKS, 4.0),
    Topic.RESERVE: (Idea.LAST_WORD, 0.8),
    Topic.PATIENCE: (Idea.LAST_WORD, 0.25),
    Topic.ORDER: (Idea.LAST_WORD, 1.0),
    Topic.MAJORITY: (Idea.OUTNUMBER, 5.0),
    Topic.RACE: (Idea.RACE_TO_SEVEN, 8.0),
    Topic.DRAW: (Idea.AVOID_DRAW, 10.0),
    Topic.BLOW: (Idea.FIGHT_PICKERS, 0.4),
    Topic.RISK: (Idea.FIGHT_PICKERS, 0.2),
    Topic.CARD: (Idea.COMBAT_CARD, 0.6),
    Topic.DEFENCE: (Idea.SAVE_AP, 4.0),
    Topic.TRAP: (Idea.MIND_TRAP, 1.5),
    Topic.SHOT: (Idea.SHOOT, 0.3),
    Topic.COVER: (Idea.SHOOT, 0.5),
    Topic.FORMULA: (Idea.ALCHEMY, 0.3),
    Topic.SUPPLY: (Idea.ALCHEMY, 0.5),
    Topic.TOKEN: (Idea.ALCHEMY, 0.01),
    Topic.DETOUR: (Idea.SET_UP, 0.5),
    Topic.DEPLOYMENT: (Idea.SET_UP, 0.3),
}


def idea_of(fact: Fact) -> Idea:
    return WEIGHTS[fact.topic][0]


def worth(fact: Fact) -> float:
    return WEIGHTS[fact.topic][1] * fact.size


def facts_of(result: Result) -> Iterator[Fact]:
    if not result.view.chests:
        yield from set_up_facts(result)
        return
    if result.view.phase in (Phase.ACT, Phase.NAME):  # a card or a shot back changes no lock
        yield from lock_facts(result)
    yield from fight_facts(result)
