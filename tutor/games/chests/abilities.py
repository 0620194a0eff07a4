"""The row of buttons of a model that can shoot or cast. Some choose what a click on a model does, and some act."""

from collections.abc import Iterator
from typing import NamedTuple

from solvers.chests.rules import actions, alchemy, notation
from solvers.chests.rules.notation import Move
from solvers.chests.rules.state import Model, State
from tutor.core.actions import Play, Select
from tutor.core.renderer import Target
from tutor.core.translation import Translator
from tutor.games.chests.model_texts import amount_of
from tutor.games.chests.selection import Aim, Selection, actor_of, aim_of
from tutor.games.chests.targets import refusal

_IN_A_ROW = 4
_FORMULA_HOTKEYS = dict(enumerate("456789", 1))  # 1 to 3 are the chests


class Ability(NamedTuple):
    key: str
    name: str
    note: str  # under the name
    target: Target | None  # None for a model that is only being looked at


def has_abilities(view: State, model: Model) -> bool:
    return view.core.ranged and bool(model.profile.weapon or model.profile.alchemy)


def abilities(view: State, selection: Selection, translator: Translator) -> list[Ability]:
    """Those of the selected model. If they are too many for the row, its last button shows the next ones."""
    index = selection.model
    if index is None or selection.only_locks or not has_abilities(view, view.models[index]):
        return []
    row = [*_alchemy(view, index, translator), *_aims(view, index, selection, translator)]
    row += _formulas(view, index, selection, translator)
    row = _page(row, selection, translator) if len(row) > _IN_A_ROW else row
    return row if actor_of(view, selection) is not None else [each._replace(target=None) for each in row]


def _page(row: list[Ability], selection: Selection, translator: Translator) -> list[Ability]:
    pages = [row[start : start + _IN_A_ROW - 1] for start in range(0, len(row), _IN_A_ROW - 1)]
    chosen = (n for n, page in enumerate(pages) if any(each.target and each.target.selected for each in page))
    shown = selection.page % len(pages) if selection.aim is None else next(chosen, 0)
    name, turned = translator("chests-ability-more"), Select(Selection(model=selection.model, page=shown + 1))
    more = Target(name, turned, hotkey="n", outlined=False, repeats=True)
    return [*pages[shown], Ability("more", name, f"{shown + 1}/{len(pages)}", more)]


def _alchemy(view: State, index: int, translator: Translator) -> Iterator[Ability]:
    model = view.models[index]
    if not model.profile.alchemy:
        return
    gain = max((token_worth for _, token_worth in token_gains(view, index, in_reach=True)), default=0)
    notes = {
        "concentrate": translator("chests-ability-level", level=model.concentration, most=alchemy.MAX_CONCENTRATION),
        "collect": translator("chests-ability-gain", gain=gain),
    }
    for verb, hotkey in (("concentrate", "o"), ("collect", "t")):
        move, name = Move(verb, index), translator(f"chests-ability-{verb}")
        action = Play(notation.format_move(view, move))
        target = Target(f"{name}, {notes[verb]}", action, legal=not refusal(view, move), hotkey=hotkey)
        yield Ability(verb, name, notes[verb], target)


def token_gains(view: State, index: int, *, in_reach: bool = False) -> Iterator[tuple[tuple[float, float], int]]:
    """Each token's place, and the components that an alchemist would gain from it."""
    room = alchemy.MAX_COMPONENTS - view.models[index].components
    for token in view.tokens_in_reach(index) if in_reach else view.table.tokens:
        yield (token.x, token.y), min(room, alchemy.components_from(view, index, token))


def _aims(view: State, index: int, selection: Selection, translator: Translator) -> Iterator[Ability]:
    profile = view.models[index].profile
    if not profile.weapon:
        return
    is_engaged = bool(view.engaged(index))
    melee = ("attack", 0.0) if is_engaged else ("charge", profile.charge)
    for aim, (verb, inches), hotkey in ((Aim.SHOOT, ("shoot", profile.weapon.range), "s"), (Aim.FIGHT, melee, "c")):
        name, note = translator(f"chests-ability-{verb}"), translator("chests-ability-range", inches=inches)
        target = Target(
            f"{name}, {note}",
            Select(Selection(model=index, aim=aim)),
            legal=actions.is_allowed(view, index, verb) and not (is_engaged and aim is Aim.SHOOT),
            selected=aim_of(view, selection) is aim,
            hotkey=hotkey,
            outlined=False,
        )
        yield Ability(f"aim:{aim}", name, note, target)


def _formulas(view: State, index: int, selection: Selection, translator: Translator) -> Iterator[Ability]:
    model = view.models[index]
    for number, formula in enumerate(alchemy.formulas_of(model), 1):
        is_chosen = selection.aim is Aim.CAST and selection.formula == number
        chosen = Selection(model=index) if is_chosen else Selection(model=index, aim=Aim.CAST, formula=number)
        note = translator("chests-ability-effect", effect=formula.effect, amount=amount_of(formula))
        target = Target(
            f"{formula.name}, {note}",
            Select(chosen),
            legal=actions.is_allowed(view, index, "cast") and not alchemy.formula_refusal(model, number - 1),
            selected=is_chosen,
            hotkey=_FORMULA_HOTKEYS.get(number, ""),
            outlined=False,
        )
        yield Ability(f"formula:{number}", formula.name, note, target)
