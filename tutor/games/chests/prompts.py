"""The prompt says what to do now, and the remark is about the selection."""

import math
from typing import NamedTuple

from solvers.chests.rules import actions, rounds, set_up
from solvers.chests.rules.state import SET_UP, Phase, State
from solvers.chests.rules.verbs import CARD
from tutor.core.translation import Translator
from tutor.games.chests import targets, wording
from tutor.games.chests.selection import Selection, Tool, draft_move, free_places, is_movable, is_placing, with_draft


class Remark(NamedTuple):
    text: str
    is_warning: bool = False


def prompt(view: State, selection: Selection, translator: Translator) -> str:
    """The selection already has its draft."""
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
    from tutor.games.chests import odds

    if view.phase is Phase.ACT and selection.model is not None:
        return Remark(odds.model_odds(view, selection.model, selection.foe, translator))
    text, is_warning = forecast(view, translator)
    return Remark(f"{text}\n{odds.initiative(view, translator)}".strip(), is_warning)
