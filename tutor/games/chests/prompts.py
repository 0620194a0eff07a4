"""The two lines over the board: the prompt says what to do now, and the remark is about the selection."""

import math

from solvers.chests.rules.state import Phase, State
from tutor.core.translation import Translator
from tutor.games.chests import targets, wording
from tutor.games.chests.selection import Selection, Tool, draft_move, free_places, is_movable, is_placing, with_draft


def prompt(view: State, selection: Selection, translator: Translator) -> str:
    selection = with_draft(view, selection)
    if selection.tool is not Tool.NONE:
        return translator(f"chests-prompt-{selection.tool}")
    if view.phase is Phase.ACT and selection.model is not None and is_movable(view, selection):
        return translator("chests-prompt-model", model=wording.model(view.models[selection.model]))
    attacker, defender = (wording.model(view.models[index]) for index in (view.fight or (0, 0))[:2])
    facts: dict[str, str | int] = {"attacker": attacker, "defender": defender, "going": int(bool(view.activation))}
    return translator(f"chests-prompt-{view.phase}", seat=view.decider, **facts)


def remark(view: State, selection: Selection, translator: Translator) -> str:
    was_dragged, selection = selection.point is not None, with_draft(view, selection)
    if selection.place and is_placing(view) and not was_dragged:
        count = len(free_places(view, selection.model))
        return translator("chests-free-place", place=selection.place % max(count, 1) + 1, count=count)
    if refusal := targets.refusal(view, draft_move(view, selection)):
        return wording.WORDING.refusal(refusal, view, translator)
    if selection.tool is Tool.RULER and selection.point and selection.anchor:
        inches = math.dist(selection.point, selection.anchor)
        return translator("chests-measured", length=wording.length(inches, translator))
    return _odds(view, selection.model, translator) if view.chests else ""


def _odds(view: State, model: int | None, translator: Translator) -> str:
    from tutor.games.chests import odds  # a board opens without the solvers

    if view.phase is Phase.ACT and model is not None:
        return odds.model_odds(view, model, translator)
    return f"{odds.forecast_text(view, translator)}\n{odds.initiative(view, translator)}"
