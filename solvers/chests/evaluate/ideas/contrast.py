"""Compares two turns by their facts, and finds the turn that a learner would be drawn to."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from solvers.chests.evaluate import next_move
from solvers.chests.evaluate.evaluator import EVALUATOR
from solvers.chests.evaluate.ideas.bot import IdeaBot
from solvers.chests.evaluate.ideas.deeds import deeds_of
from solvers.chests.evaluate.ideas.facts import NOTHING, Fact, Idea, Topic
from solvers.chests.evaluate.ideas.fight_facts import cover_facts
from solvers.chests.evaluate.ideas.lock_facts import inches_from_range
from solvers.chests.evaluate.ideas.result import Result, result_of
from solvers.chests.evaluate.ideas.weighing import facts_of, idea_of, worth
from solvers.chests.rules import notation, rounds
from solvers.chests.rules.state import Phase, State
from solvers.core.analysis import LEAST_LOSS, Analysis, Comparison, Grade, Turn
from solvers.core.game import Bot
from solvers.core.ideas import Ideas, largest

_LEAST_GAIN = 0.1  # points; the figures of a smaller difference would look alike
_POINT = 0.01

# How much a learner likes each kind of deed, or each card: what gains or hurts at once, rather than what waits.
_APPEAL = {"open": 9, "pick": 6, "charge": 5, "attack": 5, "cast": 4, "shoot": 4, "reach": 3, "approach": 2}
_APPEAL |= {"reply": 2, "pass": 1, "done": 1, "brutal": 4, "normal": 3, "quick": 2, "parry": 1}

# The topics that say what a deed achieves, the most telling first.
_ACHIEVES = {
    "open": (Topic.OPENING,),
    "pick": (Topic.CONTROL,),
    "cast": (Topic.FORMULA,),
    **dict.fromkeys(("charge", "attack"), (Topic.BLOW,)),
    **dict.fromkeys(("shoot", "reply"), (Topic.SHOT,)),
    **dict.fromkeys(("reach", "approach"), (Topic.APPROACH,)),
    **dict.fromkeys(("collect", "concentrate"), (Topic.SUPPLY,)),
    "move": (Topic.COVER, Topic.SUPPLY, Topic.RESERVE),
    **dict.fromkeys(("pass", "done"), (Topic.RACE, Topic.RESERVE, Topic.CONTROL)),
    "card": (Topic.CARD,),
    "decline": (Topic.DEFENCE,),
    "start": (Topic.OPENING, Topic.ORDER),
    "scenery": (Topic.DETOUR,),
    "token": (Topic.TOKEN,),
    "deploy": (Topic.DEPLOYMENT,),
}
_ONLY_IF_GOOD = (Topic.RACE, Topic.CONTROL, Topic.OPENING)
_ONE_REASON = ({Topic.COUNT, Topic.RESERVE}, {Topic.COUNT, Topic.CONTROL}, {Topic.OPENING, Topic.GIFT})
_NO_ACHIEVEMENT = ("shared", "first", "between", "blocked", "own-way", "nobody", "further", "far")  # cases


class Difference(NamedTuple):
    """What the better turn and the worse one make of the same subject."""

    gain: float
    better: Fact
    worse: Fact

    @property
    def idea(self) -> Idea:
        return idea_of(self.better)

    @property
    def chief(self) -> Fact:
        """The fact that one of the turns brings about."""
        return self.worse if self.better.case == NOTHING else self.better


class ChestsIdeas(Ideas[State]):
    names = tuple(idea.value for idea in Idea)
    main = (Idea.GET_IN_RANGE.value, Idea.OPEN_CHEST.value, Idea.NO_GIFT.value)

    def scores(self, view: State, turn: Turn, /) -> Mapping[str, float]:
        scores = dict.fromkeys(self.names, 0.0)
        for fact in turn_facts(view, turn.moves):
            scores[idea_of(fact)] += _POINT * worth(fact)
        return scores

    def bot(self, without: Collection[str] = (), /) -> Bot[State]:
        return IdeaBot(without)

    def tempting(self, view: State, analysis: Analysis, /) -> Turn | None:
        """The most appealing of the turns that clearly lose something, if an idea can say what."""

        def rank(other: Comparison) -> tuple[bool, bool, bool, float]:
            is_told = bool(self.telling(view, analysis.best, other.turn))
            is_clear = other.loss >= LEAST_LOSS[Grade.INACCURACY]
            return other.grade is not Grade.BEST, is_told, is_clear, _appeal(result_of(view, other.turn.moves))

        others = [each for each in analysis.candidates() if each.turn.moves != analysis.best.moves]
        return max([*others, *_eager_pick(view, analysis)], key=rank).turn if others else None

    def telling(self, view: State, better: Turn, worse: Turn, /) -> list[str]:
        """A second idea is left out if it says again what the first says of a chest."""
        ours, theirs = self.scores(view, better), self.scores(view, worse)
        found = differences(view, better.moves, worse.moves)
        told = largest([(each, gain) for idea, each in found.items() if (gain := ours[idea] - theirs[idea]) > 0])
        return [each.idea.value for each in told if each is told[0] or not _repeats(told[0], each)]


IDEAS = ChestsIdeas()


@lru_cache(maxsize=64)
def turn_facts(view: State, moves: tuple[str, ...]) -> tuple[Fact, ...]:
    result = result_of(view, moves)
    return *facts_of(result), *cover_facts(result)


def differences(view: State, better: tuple[str, ...], worse: tuple[str, ...]) -> dict[str, Difference]:
    """For each idea that favours the better turn somewhere, where it does so most."""
    ours, theirs = ({fact.subject: fact for fact in turn_facts(view, moves)} for moves in (better, worse))
    by_idea: defaultdict[str, list[Difference]] = defaultdict(list)
    near = _nearest_chests(result_of(view, better))
    for subject, fact in (theirs | ours).items():
        one, other = ours.get(subject, fact.absent()), theirs.get(subject, fact.absent())
        is_idle = fact.topic in (Topic.COUNT, Topic.MAJORITY) and fact.chest not in near
        is_idle = is_idle or one.case == "behind"  # to be less far behind in a count is no reason
        if (gain := worth(one) - worth(other)) >= _LEAST_GAIN and not is_idle and not _look_alike(one, other):
            by_idea[idea_of(fact)].append(Difference(gain, one, other))
    return {idea: max(found, key=lambda each: each.gain) for idea, found in by_idea.items()}


def achievement(view: State, moves: tuple[str, ...]) -> Fact | None:
    """The fact that says what a turn's chief deed is for, with no other turn to compare it with."""
    deed = deeds_of(result_of(view, moves))[0]
    for topic in _ACHIEVES.get(deed.kind, ()):
        found = [fact for fact in turn_facts(view, moves) if fact.topic is topic]
        found = [fact for fact in found if deed.chest in (None, fact.chest) and fact.case not in _NO_ACHIEVEMENT]
        found = [fact for fact in found if topic is not Topic.APPROACH or fact.model == deed.model]
        if found and (fact := max(found, key=worth)) and (fact.size > 0 or topic not in _ONLY_IF_GOOD):
            return fact
    return None


def _nearest_chests(result: Result) -> set[int]:
    """The locked chests that one of the mover's models is nearer to than to any other."""
    models = (result.after.models[index] for index in result.view.models_of(result.seat) if result.locked)
    return {min(result.locked, key=lambda chest: inches_from_range(model, chest)) for model in models}


def _look_alike(one: Fact, other: Fact) -> bool:
    """Whether two facts would be told in the same words."""

    def shown(fact: Fact) -> object:
        chance = round(fact.chance, 2) if fact.topic is not Topic.CARD or fact.case == "fells" else 0
        if fact.case == "blocked":
            return fact.case, fact.chest
        return fact.case, fact.chest, fact.count, fact.against, round(fact.amount, 1), round(fact.taken, 1), chance

    return shown(one) == shown(other)


def _repeats(first: Difference, second: Difference) -> bool:
    topics = {first.better.topic, second.better.topic}
    is_opened = "opened" in (first.better.case, second.better.case)
    return topics == {Topic.RACE, Topic.DRAW} or (
        first.chief.chest == second.chief.chest is not None and (is_opened or topics in _ONE_REASON)
    )


def _appeal(result: Result) -> float:
    deed, move = deeds_of(result)[0], result.moves[0]
    if deed.kind == "start":
        return move.number == result.seat
    return _APPEAL.get(move.word if deed.kind == "card" else deed.kind, 0) + deed.count / 10


def _eager_pick(view: State, analysis: Analysis) -> Iterator[Comparison]:
    """Picking a lock that is in range for as long as the AP last. The search may have thought too little of it."""
    in_range = (
        index for index in rounds.ready_models(view) if next_move.locked_chest_in_range(view, index) is not None
    )
    index = max(in_range, key=lambda each: view.models[each].ap, default=None) if view.phase is Phase.ACT else None
    if index is None or any(" pick " in move for turn in analysis.turns for move in turn.moves):
        return
    result, chest = Result((), (view,)), next_move.locked_chest_in_range(view, index)
    assert chest is not None
    while move := next_move.first_legal(result.end, [next_move.towards_pick(result.end, index, chest)]):
        result = result.then(move)
        if not result.goes_on:
            break
    if any(move.verb == "pick" for move in result.moves):
        moves = [notation.format_move(view, move) for move in result.stopped().moves]
        yield EVALUATOR.judge(view, moves, known=analysis)
