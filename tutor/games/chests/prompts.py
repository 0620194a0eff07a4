"""The prompt says what to do now, and the remark is about the selection."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from solvers.chests.rules import actions, alchemy, rounds, set_up
from solvers.chests.rules.pieces import Formula
from solvers.chests.rules.state import SET_UP, Phase, State
from solvers.chests.rules.verbs import CARD
from tutor.core.translation import Translator
from tutor.games.chests import model_texts, targets, wording
from tutor.games.chests.selection import (
    Aim,
    Selection,
    Tool,
    aim_of,
    chosen_formula,
    draft_move,
    free_places,
    is_movable,
    is_placing,
    with_draft,
    with_model_at_draft,
)


class Remark(NamedTuple):
    text: str
    is_warning: bool = False


def prompt(view: State, selection: Selection, translator: Translator) -> str:
    """The selection already has its draft."""
    if selection.special and selection.special.model is not None:
        return translator("chests-prompt-special", model=wording.name(view, selection.special.model))
    if selection.tool is not Tool.NONE:
        return translator(f"chests-prompt-{selection.tool}")
    if selection.layout:
        return translator("chests-prompt-layout")
    if view.phase in SET_UP and set_up.removals(view):
        return translator("chests-prompt-faulty")
    if view.phase is Phase.ACT and selection.model is not None and is_movable(view, selection):
        if (move := draft_move(view, selection)) and not targets.refusal(view, move, selection):
            return translator("chests-prompt-confirm", move=wording.instruction(view, move, translator))
        name = wording.name(view, selection.model)
        if extra := _reactivation(view, selection.model):
            name = translator("chests-prompt-reactivated", model=name, cost=extra)
        if formula := chosen_formula(view, selection):
            return translator("chests-prompt-cast", model=name, formula=formula.name, hostile=int(formula.is_hostile))
        if not view.models[selection.model].ap and view.tokens_in_reach(selection.model) and view.activation:
            return translator("chests-prompt-collect", model=name)
        if aim_of(view, selection) is Aim.SHOOT and not selection.only_locks:
            return translator("chests-prompt-shooter", model=name)
        return translator("chests-prompt-model", model=name, fights=int(not selection.only_locks))
    attacker, defender = (wording.name(view, index) for index in (view.fight or (0, 0))[:2])
    choice = "go-on" if view.activation else "must-act" if view.must_act else "free"
    facts = {"attacker": attacker, "defender": defender, "choice": choice}
    return translator(f"chests-prompt-{view.phase}", seat=view.decider, **facts)


def remark(view: State, selection: Selection, translator: Translator) -> Remark:
    was_dragged, selection = selection.point is not None, with_draft(view, selection)
    if selection.place and is_placing(view) and not was_dragged:
        count = len(free_places(view, selection.model))
        return Remark(translator("chests-free-place", place=selection.place % max(count, 1) + 1, count=count))
    if refusal := targets.refusal(view, draft_move(view, selection), selection):
        return Remark(wording.WORDING.refusal(refusal, view, translator))
    if selection.tool is Tool.RULER and selection.point and selection.anchor:
        inches = math.dist(selection.point, selection.anchor)
        return Remark(translator("chests-measured", length=wording.length(inches, translator)))
    if selection.is_suggested or selection.tool is not Tool.NONE:  # a warning would close the tools' tab
        return Remark("")
    if view.phase in CARD.phases:
        return Remark("\n".join(wording.card_text(card, translator) for card in actions.playable_cards(view)))
    if not view.chests:
        warning = wording.over_points(view, translator)
        return Remark(warning, bool(warning))
    return Remark("") if selection.only_locks else _odds(view, selection, translator)


def forecast(view: State, translator: Translator) -> Remark:
    """The score ahead. It is a warning if it is a draw."""
    from tutor.games.chests import odds  # a board opens without the solvers

    ahead = rounds.forecast(view)
    return Remark(odds.forecast_text(view, translator), len(ahead.seats) > 1)


def _odds(view: State, selection: Selection, translator: Translator) -> Remark:
    from tutor.games.chests import odds, ranged_odds

    if view.phase is Phase.REPLY:
        return Remark(
            "\n".join(ranged_odds.shot_text(view, *each, translator) for each in ranged_odds.playable_shots(view))
        )
    if view.phase is Phase.ACT and selection.model is not None:
        return Remark("\n".join(filter(None, _about_model(view, selection, selection.model, translator))))
    text, is_warning = forecast(view, translator)
    return Remark(f"{text}\n{odds.initiative(view, translator)}".strip(), is_warning)


def _about_model(view: State, selection: Selection, index: int, translator: Translator) -> Iterator[str]:
    """The odds of what it is about to do come first. Shots are counted from where it is being moved to."""
    from tutor.games.chests import odds, ranged_odds

    model, aim, target = view.models[index], aim_of(view, selection), selection.target
    moved = with_model_at_draft(view, selection)
    if formula := chosen_formula(view, selection):
        yield from _about_formula(view, selection, index, formula, translator)
    elif aim is Aim.SHOOT and target is not None:
        yield from ranged_odds.chosen_shot(view, index, target, translator)
    elif moved != view:
        yield odds.leaving_text(view, index, selection.point, translator)
        shots = ranged_odds.best_shots(moved, index, translator) if aim is Aim.SHOOT else []
        if there := shots + ranged_odds.threats(moved, index, translator):
            yield from (translator("chests-from-there"), *there)
        yield odds.model_odds(moved, index, None, translator, fights=False)
    else:
        yield from ranged_odds.best_shots(view, index, translator) if aim is Aim.SHOOT else ()
        yield odds.model_odds(view, index, target, translator, fights=aim is Aim.FIGHT)
        yield from ranged_odds.threats(view, index, translator) if target is None else ()
    if _reactivation(view, index):
        yield translator("chests-reactivation-note", model=wording.name(view, index), cost=_reactivation(view, index))
    yield from model_texts.conditions(view, model, translator)


def _about_formula(
    view: State, selection: Selection, index: int, formula: Formula, translator: Translator
) -> Iterator[str]:
    from tutor.games.chests import ranged_odds

    model = view.models[index]
    if error := alchemy.formula_refusal(model, selection.formula - 1):
        yield wording.WORDING.refusal(error, view, translator, cites=False)
    else:
        castings = ranged_odds.castings(view, index, selection.formula, selection.target)
        yield from (ranged_odds.casting_text(view, *each, translator) for each in castings)
        yield "" if castings else translator("chests-no-formula-target", effect=formula.effect)
        if stones := alchemy.stones_needed(model, formula):
            yield translator("chests-pays-stones", stones=stones, held=model.stones)
    yield model_texts.formula_line(formula, translator)


def _reactivation(view: State, index: int) -> int:
    """The AP that a model of the player to move would pay to act again."""
    return rounds.reactivation_cost(view, index) if index in rounds.ready_models(view) else 0
