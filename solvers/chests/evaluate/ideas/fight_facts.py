"""What a turn's blow, combat card, shot, formula or trap is likely to do."""

from collections.abc import Iterator

from solvers.chests.evaluate import fights, ranged
from solvers.chests.evaluate.ideas import picks
from solvers.chests.evaluate.ideas.facts import Fact, Topic
from solvers.chests.evaluate.ideas.lock_facts import inches_from_range
from solvers.chests.evaluate.ideas.result import Result
from solvers.chests.rules import alchemy, shooting
from solvers.chests.rules.combat import CombatCard, melee_bout
from solvers.chests.rules.notation import Move
from solvers.chests.rules.state import Casting, Phase, in_range
from solvers.chests.solve import odds, ranged_odds

_FALL = 4.0  # the worth of a model's fall, in points of life
_NEXT_ROUND = 0.4  # of a foe's pick next round, beside one in this round
_LIKELY = 0.2  # a chance of falling that is worth naming
_STATISTIC = 0.3  # of a point of a statistic, in points of life
_COMPONENT, _CONCENTRATION = 0.3, 0.7
_WANTED_CONCENTRATION = 2


def fight_facts(result: Result) -> Iterator[Fact]:
    view, last = result.view, result.moves[-1]
    if view.phase in (Phase.ATTACK, Phase.DEFEND):
        yield _card(result, CombatCard(last.word))
    if view.phase in (Phase.DEFEND, Phase.REPLY):
        yield from _defence(result)
    if last.verb == "reply" and view.fight:
        yield _shot(result, view.fight.defender, view.fight.attacker)
    if view.phase is not Phase.ACT:
        return
    for place, move in enumerate(result.moves):
        if move.verb == "cast":
            yield _formula(result, place, move)
    if last.model is not None and last.target is not None:
        if last.verb == "shoot":
            yield _shot(result, last.model, last.target)
        elif last.verb != "cast":
            yield from _blow(result, last.model, last.target, last.verb == "charge")
    if result.leaves_fight and result.end.fight:
        yield _risk(result, "leaving", *result.end.fight[:2])
    if result.end.phase is Phase.TRAP:
        yield _trap(result, result.end.opened)
    if view.core.ranged:
        yield from _preparations(result)


def _threat(result: Result, foe: int) -> tuple[str, int | None, int, float]:
    """When a foe can next pick, at which chest, how often, and how much that matters."""
    model = result.after.models[foe]
    locked = [chest for chest in result.locked if result.after.chests[chest].value]
    if not locked:
        return "idle", None, 0, 0.0
    chest = min(locked, key=lambda number: inches_from_range(model, number))
    now = result.picks_left.models.get(foe, picks.ModelPicks()).in_all[chest]
    later = picks.fresh_picks(model, result.view.core).in_all[chest]
    weight = min(now, 2) + _NEXT_ROUND * min(later, 2)
    return ("picker", chest, now, weight) if now else ("later", chest, later, weight) if later else ("idle", None, 0, 0)


def _blow(result: Result, index: int, foe: int, is_charge: bool) -> Iterator[Fact]:
    model, target = result.view.models[index], result.view.models[foe]
    case, chest, count, threat = _threat(result, foe)
    falls = fights.fall_chance(model, target, is_charge)
    harm = float(fights.blow(model, target, is_charge).mean) + _FALL * falls
    yield Fact(Topic.BLOW, case, threat * harm, chest, foe, index, target.seat, count, chance=falls)
    if target.ap and not result.leaves_fight:
        yield _risk(result, "melee", index, foe)


def _risk(result: Result, case: str, index: int, foe: int) -> Fact:
    model, striker = result.view.models[index], result.view.models[foe]
    blow = fights.blow(striker, model, False)
    harm = float(blow.mean) + _FALL * fights.fall_chance(striker, model, False)
    return Fact(Topic.RISK, case, -harm, model=index, other=foe, chance=1 - float(blow.damage.get(0, 0)))


def _card(result: Result, card: CombatCard) -> Fact:
    view, fight = result.view, result.view.fight
    assert fight
    attacks = view.phase is Phase.ATTACK
    own, foe = fight[:2] if attacks else fight[1::-1]
    fighters = [view.models[index].fighter for index in fight[:2]]
    dealt = taken = fells = falls = 0.0
    for other, share in fights.card_mix(view._replace(phase=Phase.DEFEND if attacks else Phase.ATTACK)).items():
        cards = (card, other) if attacks else (other, card)
        bout = melee_bout(fighters[0], fighters[1], cards[0], cards[1], fight.charge, view.core)
        for losses, exact in odds.bout_outcomes(bout).items() if share else ():
            (lost, inflicted), chance = losses if attacks else losses[::-1], share * float(exact)
            dealt, taken = dealt + chance * inflicted, taken + chance * lost
            fells += chance * (inflicted >= view.models[foe].fighter.life_left)
            falls += chance * (lost >= view.models[own].fighter.life_left)
    size, case = dealt - taken + _FALL * (fells - falls), "fells" if fells >= _LIKELY else "life"
    return Fact(Topic.CARD, case, size, model=own, other=foe, amount=dealt, taken=taken, chance=fells)


def _defence(result: Result) -> Iterator[Fact]:
    """The picks that a defender keeps, at the nearest locked chest that it could pick before it chose."""
    assert result.view.fight
    index, no_picks = result.view.fight.defender, picks.ModelPicks()
    before = picks.this_round(result.view, result.seat).models.get(index, no_picks).in_all
    if reached := [chest for chest in result.locked if before[chest]]:
        chest = min(reached, key=lambda number: inches_from_range(result.view.models[index], number))
        kept = result.picks_left.models.get(index, no_picks).in_all[chest]
        yield Fact(Topic.DEFENCE, "kept" if kept == before[chest] else "spent", kept, chest, index, count=kept)


def _trap(result: Result, chest: int) -> Fact:
    end, size, own, rivals = result.end, 0.0, [], 0
    for index, model in enumerate(end.models):
        if in_range(model, chest):
            trap = odds.trap_against(model.fighter, end.chests[chest].first)
            harm = float(trap.mean + _FALL * trap.falls)
            if model.seat == result.seat:
                own.append((float(trap.falls), index))
                size -= harm
            else:
                rivals += 1
                size += harm / (end.players - 1)
    falls, frailest = max(own)
    case = "deadly" if falls >= _LIKELY else "sprung"
    return Fact(Topic.TRAP, case, size, chest, frailest, count=len(own), against=rivals, chance=falls)


def _shot(result: Result, shooter: int, target: int) -> Fact:
    before = result.states[-2]
    shot = ranged_odds.shot_odds(before, shooting.declared(before, shooter, target, before.phase is Phase.REPLY))
    size = float(shot.mean + _FALL * shot.falls) * (1 + _threat(result, target)[3])
    case, chance = ("fells", shot.falls) if shot.falls >= _LIKELY else ("wounds", shot.lands)
    return Fact(Topic.SHOT, case, size, model=target, other=shooter, chance=float(chance))


def _formula(result: Result, place: int, move: Move) -> Fact:
    assert move.model is not None and move.target is not None
    before, casting = result.states[place], Casting(move.model, move.target, move.number - 1)
    formula, target = alchemy.formula_of(before, casting), before.models[move.target]
    works = float(ranged_odds.casting_chance(before, casting))
    if formula.effect == "damage":
        count = min(formula.amount, target.fighter.life_left)
        fells = count == target.fighter.life_left
        case, worth = "fells" if fells else "damage", (count + _FALL * fells) * (1 + _threat(result, move.target)[3])
    elif formula.effect == "heal":
        case, count = "heal", min(formula.amount, target.wounds)
        worth = count
    else:
        case, count, worth = "statistic", formula.amount, _STATISTIC * abs(formula.amount)
    return Fact(Topic.FORMULA, case, works * worth, model=move.target, other=move.model, count=count, chance=works)


def _preparations(result: Result) -> Iterator[Fact]:
    for index in dict.fromkeys(move.model for move in result.moves if move.model is not None):
        was, now = result.view.models[index], result.end.models[index]
        components = _COMPONENT * max(0, now.components - was.components)
        focus = _CONCENTRATION * max(0, min(now.concentration, _WANTED_CONCENTRATION) - was.concentration)
        if components:
            yield Fact(Topic.SUPPLY, "components", components + focus, model=index, count=now.components)
        elif focus:
            yield Fact(Topic.SUPPLY, "concentration", focus, model=index, count=now.concentration)


def cover_facts(result: Result) -> Iterator[Fact]:
    """For a turn that is one walk. Lines of fire are too slow to work out for every turn."""
    first, *rest = result.moves
    is_one_walk = first.verb == "walk" and all(move.verb == "done" for move in rest)
    if is_one_walk and first.model is not None and result.view.core.ranged and not result.ends_round:
        spared = ranged.exposure(result.view, first.model) - ranged.exposure(result.after, first.model)
        if spared > 0:
            yield Fact(Topic.COVER, "sheltered", spared, model=first.model, amount=spared)
