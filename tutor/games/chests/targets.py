"""The click targets: what the tools, models, chests and cards do."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from solvers.chests.rules import actions, notation, referee, rounds, set_up, shooting
from solvers.chests.rules.combat import CombatCard
from solvers.chests.rules.notation import Move
from solvers.chests.rules.pieces import CHESTS, STATISTICS
from solvers.chests.rules.state import SET_UP, Model, Phase, State, in_range
from solvers.chests.rules.verbs import CARD, Argument, PlayedBy, UnknownVerb, verb_named
from solvers.core.errors import TutorError
from tutor.core.actions import Play, Select
from tutor.core.renderer import Target
from tutor.core.translation import Translator
from tutor.games.chests import reach, wording
from tutor.games.chests.board import route_preview
from tutor.games.chests.selection import (
    Aim,
    Selection,
    Tool,
    actor_of,
    aim_of,
    aimed_move,
    chosen_formula,
    tools_for,
    undeployed,
    with_tool,
)

_TOOL_HOTKEYS = {Tool.RULER: "m", Tool.PLAN: "l", Tool.REFEREE: "f"}


def refusal(view: State, move: Move | None, selection: Selection | None = None) -> TutorError | None:
    """The error for a move, or None if it is allowed."""
    return _refusal(view, move, bool(selection and selection.only_locks)) if move else None


@lru_cache(maxsize=64)  # the button, the picture and the remark each ask about the draft
def _refusal(view: State, move: Move, only_locks: bool) -> TutorError | None:
    try:
        referee.apply(view, move)
        if only_locks:
            from solvers.chests.puzzles.race_conditions import check_move

            check_move(view, move)
    except TutorError as error:
        return error.with_traceback(None)
    return None


def all_targets(
    view: State, translator: Translator, selection: Selection, buttons: Mapping[str, Target]
) -> dict[str, Target]:
    """The buttons that are shown, and everything else that takes a click."""
    found = dict(buttons)
    for tool in tools_for(view, selection):
        on = selection.tool is tool
        switch, name = Select(with_tool(view, selection, Tool.NONE if on else tool)), translator(f"chests-tool-{tool}")
        found[f"tool:{tool}"] = Target(name, switch, selected=on, hotkey=_TOOL_HOTKEYS[tool], outlined=False)
    if selection.tool is Tool.PLAN:
        return found
    found["ground"] = ground(translator)
    if selection.point:
        found["draft"] = _draft(view, translator, selection, found.get("put"))
    if selection.tool is Tool.RULER:
        return found
    if view.phase is Phase.SCENERY and selection.point:
        found["turn"] = turn_handle(translator)
    for move in set_up.removals(view) if view.phase in SET_UP else ():
        text, action = wording.instruction(view, move, translator), Play(notation.format_move(view, move))
        found[f"{move.verb}:{move.number}"] = Target(text, action, outlined=False, needs_confirming=True)
    if view.phase in CARD.phases:
        for n, card in enumerate(CombatCard, 1):
            is_legal = card in actions.playable_cards(view)
            name = wording.card_text(card, translator)
            found[f"card:{card}"] = Target(name, Play(f"card {card}"), legal=is_legal, hotkey=str(n))
    return found | _models(view, translator, selection, found.get("put")) | _chests(view, translator, selection)


def ground(translator: Translator) -> Target:
    return Target(translator("chests-ground"), gesture="press", tab_stop=False, outlined=False)


def turn_handle(translator: Translator) -> Target:
    return Target(translator("chests-turn"), gesture="turn", tab_stop=False, outlined=False)


def _draft(view: State, translator: Translator, selection: Selection, put: Target | None) -> Target:
    """A click puts it down, or lets go of a model that has not moved. The ruler measures on from its end."""
    assert selection.point
    has_moved = selection.model is None or selection.point != view.models[selection.model].at
    released = selection._replace(anchor=selection.point) if selection.tool is Tool.RULER else Selection(selection.tool)
    name = wording.draft(selection.point, selection.angle, translator)
    return Target(name, put.action if put and has_moved else Select(released), gesture="drag", outlined=False)


def _models(view: State, translator: Translator, selection: Selection, put: Target | None) -> dict[str, Target]:
    found, actor = {}, actor_of(view, selection)
    is_playing = view.phase is Phase.ACT and selection.tool is Tool.NONE
    ready = rounds.ready_models(view) if is_playing else []
    for index in undeployed(view) if view.phase is Phase.DEPLOY else view.standing:
        model = view.models[index]
        key, name, select = f"model:{model.name}", wording.full_name(model), Select(Selection(selection.tool, index))
        if index == selection.target and put:
            found[key] = Target(put.label, put.action, legal=put.legal, selected=True)
        elif actor is not None and not selection.only_locks and _is_aimed_at(view, selection, index):
            found[key] = _aimed(view, translator, selection, index)
        else:
            lights = tuple(_lights(view, index, selection)) if index in ready and index != actor else ()
            found[key] = Target(
                name,
                select,
                selected=index == selection.model,
                outlined=index in ready and actor is None,
                tab_stop=model.seat == view.seat,
                lights=lights,
            )
            if index in ready and selection.model is None:
                found[f"roster:{model.name}"] = Target(name, select, outlined=False, tab_stop=False, lights=lights)
    return found


def _lights(view: State, index: int, selection: Selection) -> Iterator[str]:
    """A charge that must go round something is left for the kernel's answer, since finding its route takes time."""
    if actions.is_allowed(view, index, "pick"):
        locked = (n for n, chest in enumerate(view.chests) if chest.value)
        yield from (f"chest:{n + 1}" for n in locked if in_range(view.models[index], n))
    if selection.only_locks or not actions.is_allowed(view, index, "attack"):
        return
    shoots = aim_of(view, Selection(model=index)) is Aim.SHOOT
    foes = shooting.targets(view, index) if shoots else reach.foes_in_plain_reach(view, index)
    yield from (f"model:{view.models[foe].name}" for foe in foes)


def _is_aimed_at(view: State, selection: Selection, index: int) -> bool:
    """A formula that helps is for friends. All else is for foes."""
    formula = chosen_formula(view, selection)
    return (view.models[index].seat == view.seat) == bool(formula and not formula.is_hostile)


def _aimed(view: State, translator: Translator, selection: Selection, target: int) -> Target:
    """An attack, a charge, a shot or a formula. The first click only shows the move."""
    actor, route = selection.model, None
    assert actor is not None
    move = aimed_move(view, selection._replace(point=None), target)
    if move.verb == "charge":
        route = actions.charge_route(view, actor, target) if actions.is_allowed(view, actor, "charge") else None
        move = move._replace(point=route.points[-1] if route else None)
    text = wording.instruction(view, move, translator)
    if not (route if move.verb == "charge" else not refusal(view, move)):
        return Target(text, Play(notation.format_move(view, move)), legal=False)
    shown = Selection(model=actor, point=move.point, target=target, aim=selection.aim, formula=selection.formula)
    return Target(text, Select(shown), preview=route_preview(route.points) if route else ())


def _chests(view: State, translator: Translator, selection: Selection) -> dict[str, Target]:
    actor = actor_of(view, selection)
    picks = (Move("pick", actor, numbers=(number,)) for number in range(1, len(CHESTS) + 1) if actor is not None)
    return {
        f"chest:{move.number}": Target(
            wording.instruction(view, move, translator),
            Play(notation.format_move(view, move)),
            legal=not refusal(view, move, selection),
            hotkey=str(move.number),
            needs_confirming=True,
        )
        for move in picks
    }


def field_value(model: Model, name: str) -> int:
    """One of the numbers that the referee can set."""
    value: int = getattr(model.fighter.profile if name in STATISTICS else model, name)
    return value


def _aim_keys(view: State, move: Move) -> list[str]:
    """The button to press first, if a click on the target would otherwise do something else."""
    if move.verb == "cast":
        return [f"formula:{move.number}"]
    shoots = aim_of(view, Selection(model=move.model)) is Aim.SHOOT
    return [f"aim:{Aim.FIGHT}"] if shoots and move.verb != "shoot" else []


def keys_of(view: State, move: Move) -> Sequence[str]:
    """The parts of the picture that a move is made with. Once a move is shown, either of two keys plays it."""
    verb = verb_named(move.verb)
    match verb.name:
        case _ if move.target is not None:
            return [*_aim_keys(view, move), f"model:{view.models[move.target].name}", "put"]
        case _ if Argument.POINT in verb.arguments:
            return ["draft", "put"]
        case _ if verb.picks:
            return [f"chest:{move.number}"]
        case _ if verb.ends_turn:
            return [verb.name]
        case _ if verb.played_by is PlayedBy.CHANCE:
            return []
        case "reply" | "decline" | "concentrate" | "collect" | "special":
            return [verb.name]
        case "set" if move.model is not None:
            is_less = move.number < field_value(view.models[move.model], move.word)
            return [f"{move.word} {'-' if is_less else '+'}"]
        case "table":
            return ["random"]
        case "wounds" if move.model is not None:
            return ["heal" if move.number < view.models[move.model].wounds else "wound"]
        case "card" | "restart" | "start" | "remove" | "discard":
            return [f"{verb.name}:{move.word or move.number}"]
    raise UnknownVerb(f"the board has no target for {move.verb!r}")
