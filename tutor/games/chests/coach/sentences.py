"""A fact about a turn in words: what the turn does, what comes of it, and where to look beforehand."""

from dataclasses import replace

from solvers.chests.evaluate.ideas import picks
from solvers.chests.evaluate.ideas.contrast import Difference
from solvers.chests.evaluate.ideas.deeds import Deed, deeds_of
from solvers.chests.evaluate.ideas.facts import NOTHING, Fact, Topic
from solvers.chests.evaluate.ideas.lock_facts import inches_from_range
from solvers.chests.evaluate.ideas.result import Result
from solvers.chests.rules import scoring
from solvers.chests.rules.state import State
from solvers.core import errors
from tutor.core.translation import Translator, capitalized
from tutor.games.chests import wording

_LEAST_LENGTH = 0.1  # inches


def advice(found: Difference, better: Result, worse: Result, translator: Translator) -> str:
    """What to do and what it brings, and then what the tempting turn would bring."""
    ours, theirs, said = (
        deed_for(found.chief, better),
        deed_for(found.chief, worse),
        action(found.better, better, translator),
    )
    code, one, other = f"chests-less-{found.worse.topic}", found.better, found.worse
    if (one.case, one.chest) == (other.case, other.chest) and translator.has(code):  # only a figure differs
        cost = translator(code, **words_for(other, worse.view, translator))
    elif not (cost := outcome(other, worse, theirs, translator, is_cost=True)):
        return said
    instead = _deed("if", theirs, worse, translator)
    is_alike = instead == _deed("if", ours, better, translator)
    return f"{said} {translator('chests-otherwise', is_alike=int(is_alike), other=instead, outcome=cost)}"


def criticism(found: Difference, better: Result, worse: Result, translator: Translator) -> str:
    """What a turn that was played or tried gives up, and then what to do."""
    cost = outcome(found.worse, worse, None, translator, is_cost=True)
    said = action(found.better, better, translator, is_instead=True)
    return f"{translator('chests-after-this', outcome=cost)} {said}" if cost else said


def addition(found: Difference, better: Result, worse: Result, translator: Translator) -> str:
    """A second reason, which does not name the turns again."""
    if found.better.case != NOTHING:
        return translator("chests-besides", outcome=outcome(found.better, better, None, translator))
    return translator("chests-besides-other", outcome=outcome(found.worse, worse, None, translator, is_cost=True))


def action(fact: Fact | None, result: Result, translator: Translator, *, is_instead: bool = False) -> str:
    """A sentence in the imperative, with the fact as its reason."""
    deed = deed_for(fact, result)
    gain = outcome(fact, result, deed, translator) if fact and fact.case != NOTHING else ""
    act = _deed("act", deed, result, translator)
    return translator("chests-action", act=act, is_instead=int(is_instead), has_outcome=int(bool(gain)), outcome=gain)


def deed_for(fact: Fact | None, result: Result) -> Deed:
    """The deed that brings a fact about, or else the turn's chief one."""
    deeds = deeds_of(result)
    if fact is None:
        return deeds[0]
    models = {fact.model, fact.other} - {None}
    by_model = (deed for deed in deeds if models & {deed.model, deed.target})
    by_chest = (deed for deed in deeds if deed.chest == fact.chest is not None)
    return next(by_model, None) or next(by_chest, deeds[0])


def outcome(fact: Fact, result: Result, said: Deed | None, translator: Translator, *, is_cost: bool = False) -> str:
    """A clause, or nothing for a fact that is not brought about. `said` is the deed that has just been named."""
    if fact.case == NOTHING:
        if fact.topic is not Topic.APPROACH or fact.model is None or fact.chest is None:
            return ""
        fact = replace(fact, case="stays", amount=inches_from_range(result.view.models[fact.model], fact.chest))
    facts = words_for(fact, result.view, translator)
    if said and said.chest == fact.chest:
        facts["chest"] = 0  # "the chest"
    return translator(
        f"chests-outcome-{fact.topic}",
        **facts,
        is_named=int(bool(said and fact.model in (said.model, said.target))),
        is_cost=int(is_cost),
        soon=int(_picks_next_round(fact, result)),
    )


def place(fact: Fact, view: State, translator: Translator) -> str:
    """What the table shows about a fact's subject, before the turn."""
    facts, seat = words_for(fact, view, translator), view.decider
    if fact.chest is not None and view.chests:
        count = picks.next_round(view, seat) if fact.topic is Topic.MAJORITY else picks.this_round(view, seat)
        value, first, owner = view.chests[fact.chest]
        facts |= {"value": value, "first": first, "owner": "you" if owner == seat else owner}
        facts |= {"own": count.own(fact.chest), "theirs": count.rivals(fact.chest)}
        if fact.model is not None:
            facts["gap"] = _length(inches_from_range(view.models[fact.model], fact.chest), translator)
    if fact.model is not None:
        facts["life"] = view.models[fact.model].fighter.life_left
    if view.chests:
        facts["points"] = view.score[seat - 1]
        facts["income"] = scoring.score_after_round(view.score, view.chests)[seat - 1] - view.score[seat - 1]
        facts["lead"] = view.score[seat - 1] - scoring.lead(view.score, seat)
        facts["ap"] = sum(view.models[index].ap for index in view.models_of(seat))
    return capitalized(translator(f"chests-place-{fact.topic}", **facts))


def words_for(fact: Fact, view: State, translator: Translator) -> dict[str, errors.Fact]:
    model, other = ("" if index is None else wording.name(view, index) for index in (fact.model, fact.other))
    return {
        "case": fact.case,
        "chest": 0 if fact.chest is None else fact.chest + 1,
        "model": model,
        "other": other,
        "seat": fact.seat,
        "count": fact.count,
        "against": fact.against,
        "inches": _length(fact.amount, translator),
        "amount": translator.number(round(fact.amount, 1)),
        "taken": translator.number(round(fact.taken, 1)),
        "chance": translator.percent(fact.chance),
        "now": int(fact.count == view.turn),
    }


def _deed(form: str, deed: Deed, result: Result, translator: Translator) -> str:
    facts = wording.move_facts(result.states[deed.step], result.moves[deed.step], translator)
    chest, is_self = 0 if deed.chest is None else deed.chest + 1, facts["number"] == result.seat
    figures = {
        "count": deed.count,
        "runs": int(deed.runs),
        "is_self": int(is_self),
        "alone": int(deed.model is not None),
    }
    return translator(f"chests-{form}", **facts, **figures, kind=deed.kind, chest=chest)


def _picks_next_round(fact: Fact, result: Result) -> bool:
    if fact.topic is not Topic.APPROACH or fact.model is None or fact.chest is None:
        return False
    return picks.fresh_picks(result.after.models[fact.model], result.view.core).in_all[fact.chest] > 0


def _length(inches: float, translator: Translator) -> str:
    return wording.length(max(round(inches, 1), _LEAST_LENGTH) if inches else 0, translator)
