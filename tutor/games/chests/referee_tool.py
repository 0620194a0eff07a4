"""The Referee tool: corrections that are played at once, and a special action, which gathers them before it is played.

While a special action is being entered, the board shows the position with its effects.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from solvers.chests.rules import corrections, notation, rounds
from solvers.chests.rules.notation import Move
from solvers.chests.rules.state import Model, Phase, State
from tutor.core.actions import Play, Select
from tutor.core.renderer import Target
from tutor.core.translation import Translator
from tutor.games.chests import wording
from tutor.games.chests.selection import Selection, Tool
from tutor.games.chests.targets import field_value, refusal

_COST = "cost"


class Field(NamedTuple):
    """A number between − and +, whose keys are "<name> -" and "<name> +"."""

    name: str
    caption: str
    value: int
    limit: int


def with_effects(view: State, special: Move | None) -> State:
    """The position after a special action's cost and effects, with the turn not yet moved on."""
    if special is None or special.model is None:
        return view
    model = view.models[special.model]
    view = view.with_model(special.model, model._replace(ap=max(0, model.ap - _whole_cost(view, special))))
    for effect in special.effects:
        view = corrections.with_correction(view, effect)
    return view


def _whole_cost(view: State, special: Move) -> int:
    assert special.model is not None
    is_action = special.number and view.phase is Phase.ACT and view.models[special.model].seat == view.seat
    return special.number + (rounds.reactivation_cost(view, special.model) if is_action else 0)


def model_fields(model: Model, translator: Translator) -> list[Field]:
    """The numbers that `set` can change for a model."""
    return [
        Field(name, translator(f"chests-stat-{name}"), field_value(model, name), limit)
        for name in notation.FIELDS
        if (limit := corrections.field_limit(model, name))
    ]


def fields(view: State, selection: Selection, translator: Translator) -> list[Field]:
    """The cost of the special action, if there is one, and the selected model's numbers."""
    if selection.tool is not Tool.REFEREE or not view.core.ranged:
        return []
    found, special = [], selection.special
    if special and special.model is not None:
        found.append(
            Field(_COST, translator("chests-special-cost"), special.number, view.models[special.model].profile.ap)
        )
    if selection.model is not None and view.models[selection.model].standing:
        found += model_fields(view.models[selection.model], translator)
    return found


def buttons(view: State, selection: Selection, translator: Translator) -> Iterator[tuple[str, Target]]:
    index = selection.model
    for field in fields(view, selection, translator):
        for sign, step in (("-", -1), ("+", 1)):
            value = min(max(field.value + step, 0), field.limit)
            action: Play | Select[Selection] = Select(selection)  # at its limit it stays, and keeps the focus
            if field.name == _COST and selection.special:
                action = Select(selection._replace(special=selection.special._replace(numbers=(value,))))
            elif value != field.value:
                action = Play(notation.format_move(view, Move("set", index, numbers=(value,), word=field.name)))
            spoken = translator("companion-step", name=field.caption, step=step, value=field.value)
            yield (
                f"{field.name} {sign}",
                Target(spoken, action, legal=value != field.value, repeats=True, outlined=False),
            )
    if index is None:
        return
    model = view.models[index]
    for key, hotkey, wounds in (("wound", "+", model.wounds + 1), ("heal", "-", model.wounds - 1)):
        if 0 <= wounds <= sum(model.profile.life):
            move, name = Move("wounds", index, numbers=(wounds,)), translator(f"chests-button-{key}")
            action = Play(notation.format_move(view, move))
            yield key, Target(name, action, legal=not refusal(view, move), hotkey=hotkey, repeats=True)
    if view.core.ranged and model.standing:
        begun = Selection(Tool.REFEREE, index, special=Move("special", index, numbers=(min(1, model.ap),)))
        yield "special", Target(translator("chests-button-special"), Select(begun), hotkey="s", outlined=False)


def special_buttons(view: State, special: Move, translator: Translator) -> dict[str, Target]:
    """Those that end a special action. `view` is the position before it."""
    cost = wording.cost(special.number, _whole_cost(view, special) - special.number)
    play, name = Play(notation.format_move(view, special)), translator("chests-button-apply", cost=cost)
    cancel = Select(Selection(Tool.REFEREE, special.model))
    return {
        "special": Target(name, play, legal=not refusal(view, special), hotkey="s"),
        "close": Target(translator("chests-button-cancel"), cancel, outlined=False),
    }


def gathering(view: State, selection: Selection, targets: Mapping[str, Target]) -> dict[str, Target]:
    """The same targets during a special action: a correction is added to it, and choosing a model keeps it."""
    special = selection.special
    assert special
    found = dict(targets)
    for key, target in targets.items():
        match target.action:
            case _ if key in ("special", "close"):
                pass
            case Play(text):
                added = _with_effect(special, notation.parse(view, text)) if target.legal else special
                found[key] = replace(target, action=Select(Selection(Tool.REFEREE, selection.model, special=added)))
            case Select(Selection(tool=Tool.REFEREE, special=None) as chosen):
                found[key] = replace(target, action=Select(chosen._replace(special=special)))
    return found


def _with_effect(special: Move, effect: Move) -> Move:
    """Several clicks on one number make one effect."""
    earlier = special.effects
    if earlier and (earlier[-1].verb, earlier[-1].model, earlier[-1].word) == (effect.verb, effect.model, effect.word):
        earlier = earlier[:-1]
    return special._replace(effects=(*earlier, effect))
