"""The click targets: what the buttons, models, chests and cards do."""

from collections.abc import Mapping, Sequence
from functools import partial

from solvers.chests.rules import actions, move_sample, notation, referee, rounds
from solvers.chests.rules.combat import CombatCard
from solvers.chests.rules.notation import Move
from solvers.chests.rules.pieces import CHESTS
from solvers.chests.rules.state import SET_UP, Phase, State
from solvers.chests.rules.verbs import CARD, Argument, PlayedBy, UnknownVerb, verb_named
from solvers.core.budget import Budget
from solvers.core.errors import IllegalMove
from tutor.core.actions import Play, Print, Run, Select
from tutor.core.renderer import Target
from tutor.core.translation import Translator
from tutor.games.chests import printed_plan, wording
from tutor.games.chests.board import route_preview
from tutor.games.chests.selection import Selection, Tool, draft_move, is_movable, is_placing, undeployed
from tutor.games.chests.side_panel import TOOLS

TURN_BUTTON_DEGREES = 15


def refusal(view: State, move: Move | None) -> IllegalMove | None:
    """The referee's error for a move, or None if it is legal."""
    try:
        if move:
            referee.apply(view, move)
    except IllegalMove as error:
        return error
    return None


def buttons(view: State, translator: Translator, selection: Selection) -> dict[str, Target]:
    """The buttons at the top of the side panel, in their order."""

    def plays(code: str, move: Move, hotkey: str = "", **facts: int) -> Target:
        text = translator(f"chests-button-{code}", **facts)
        return Target(text, Play(notation.format_move(view, move)), legal=not refusal(view, move), hotkey=hotkey)

    def tool_button(code: str, action: Select[Selection] | Run, hotkey: str) -> Target:
        return Target(translator(f"chests-button-{code}"), action, hotkey=hotkey, outlined=False, repeats=True)

    if selection.tool is Tool.PLAN:
        sheet = Print(printed_plan.svg(view, translator))
        return {"print": Target(translator("chests-button-print"), sheet, hotkey="i")}
    found = {}
    if draft := draft_move(view, selection):
        found["put"] = plays(draft.verb, draft, "v", cost=verb_named(draft.verb).cost)
    if view.phase in SET_UP:
        found["random"] = tool_button("random", Run(partial(_random_table, view)), "r")
        if view.phase is Phase.SCENERY:
            found["left"] = tool_button("left", Select(selection.turned(TURN_BUTTON_DEGREES)), "q")
            found["right"] = tool_button("right", Select(selection.turned(-TURN_BUTTON_DEGREES)), "w")
        for move in move_sample.legal_moves(view):
            if move.verb == "restart":
                found[f"restart:{move.word}"] = plays(f"restart-{move.word}", move)
    elif selection.tool is Tool.REFEREE and selection.model is not None and is_movable(view, selection):
        wounds = view.models[selection.model].wounds
        found["wound"] = plays("wound", Move("wounds", selection.model, numbers=(wounds + 1,)), "+")
        if wounds:
            found["heal"] = plays("heal", Move("wounds", selection.model, numbers=(wounds - 1,)), "-")
    elif view.phase is Phase.NAME:
        for move in move_sample.legal_moves(view):
            found[f"start:{move.number}"] = plays("start", move, str(move.number), seat=move.number)
    elif view.phase is Phase.ACT:
        stop = "done" if view.activation else "pass"
        found[stop] = plays(stop, Move(stop), "p")
    if is_placing(view) and selection.tool is not Tool.RULER:
        found["free"] = tool_button("free", Select(Selection(model=selection.model, place=selection.place + 1)), "n")
    return found


def _random_table(view: State, budget: Budget) -> str:
    from tutor.games.chests.table_moves import random_table_move  # a board opens without the solver

    return random_table_move(view, None, budget)


def all_targets(
    view: State, translator: Translator, selection: Selection, shown_buttons: Mapping[str, Target]
) -> dict[str, Target]:
    """The buttons that are shown, and everything else that takes a click."""
    found = dict(shown_buttons)
    for tool, hotkey in zip(TOOLS, "mlf", strict=True):
        on = selection.tool is tool
        switch = Select(Selection(Tool.NONE if on else tool))
        name = translator(f"chests-tool-{tool}")
        found[f"tool:{tool}"] = Target(name, switch, selected=on, hotkey=hotkey, outlined=False)
    if selection.tool is Tool.PLAN:
        return found
    found["ground"] = ground(translator)
    if selection.point:
        put, name = found.get("put"), wording.draft(selection.point, selection.angle, translator)
        # A tap or Enter on the ruler's end makes it the start, as a press on the ground does.
        is_ruler = selection.tool is Tool.RULER
        released = selection._replace(anchor=selection.point) if is_ruler else Selection(selection.tool)
        found["draft"] = Target(name, put.action if put else Select(released), gesture="drag", outlined=False)
    if selection.tool is Tool.RULER:
        return found
    if view.phase is Phase.SCENERY:
        found["turn"] = turn_handle(translator)
    if view.phase in CARD.phases:
        for n, card in enumerate(CombatCard, 1):
            name = translator("at-place", place=translator(f"chests-{card}"), text=translator(f"chests-{card}-text"))
            found[f"card:{card}"] = Target(
                name, Play(f"card {card}"), legal=card in actions.playable_cards(view), hotkey=str(n)
            )
    return found | _models(view, translator, selection) | _chests(view, translator, selection)


def ground(translator: Translator) -> Target:
    return Target(translator("chests-ground"), gesture="press", tab_stop=False, outlined=False)


def turn_handle(translator: Translator) -> Target:
    return Target(translator("chests-turn"), gesture="turn", tab_stop=False, outlined=False)


def _actor(view: State, selection: Selection) -> int | None:
    """The selected model, if a click on a foe or a chest is its action."""
    return (
        selection.model
        if selection.tool is Tool.NONE and view.phase is Phase.ACT and is_movable(view, selection)
        else None
    )


def _models(view: State, translator: Translator, selection: Selection) -> dict[str, Target]:
    found, actor = {}, _actor(view, selection)
    ready = rounds.ready_models(view) if view.phase is Phase.ACT else []
    for index in undeployed(view) if view.phase is Phase.DEPLOY else view.standing:
        model = view.models[index]
        if actor is not None and model.seat != view.seat:
            found[f"model:{model.name}"] = _fight(view, translator, actor, index)
        else:
            found[f"model:{model.name}"] = Target(
                wording.model(model),
                Select(Selection(selection.tool, index)),
                selected=index == selection.model,
                outlined=index in ready and actor is None,
                tab_stop=model.seat == view.seat,
            )
    return found


def _fight(view: State, translator: Translator, actor: int, foe: int) -> Target:
    """The target on a foe. One in contact is attacked, and any other is charged."""
    if foe in view.engaged(actor):
        move, end = Move("attack", actor, foe), None
    else:
        end = actions.charge_point(view, actor, foe) if actions.is_allowed(view, actor, "charge") else None
        move = Move("charge", actor, foe, end)
    legal = bool(end) or (move.verb == "attack" and actions.is_allowed(view, actor, "attack"))
    route = view.pathfinder(actor).route(end) if end else None
    preview = route_preview(route.points) if route else ()
    return Target(
        wording.instruction(view, move, translator),
        Play(notation.format_move(view, move)),
        legal=legal,
        preview=preview,
    )


def _chests(view: State, translator: Translator, selection: Selection) -> dict[str, Target]:
    actor = _actor(view, selection)
    picks = (Move("pick", actor, numbers=(number,)) for number in range(1, len(CHESTS) + 1) if actor is not None)
    return {
        f"chest:{move.number}": Target(
            wording.instruction(view, move, translator),
            Play(notation.format_move(view, move)),
            legal=not refusal(view, move),
            hotkey=str(move.number),
        )
        for move in picks
    }


def keys_of(view: State, move: Move) -> Sequence[str]:
    """The parts of the picture that a move is made with."""
    verb = verb_named(move.verb)
    match verb.name:
        case _ if move.target is not None:
            return [f"model:{view.models[move.target].name}"]
        case _ if Argument.POINT in verb.arguments:
            return ["draft", "put"]
        case _ if verb.picks:
            return [f"chest:{move.number}"]
        case _ if verb.ends_turn:
            return [verb.name]
        case _ if verb.played_by is PlayedBy.CHANCE:
            return []
        case "table":
            return ["random"]
        case "wounds":
            return ["wound"]
        case "card" | "restart" | "start":
            return [f"{verb.name}:{move.word or move.number}"]
    raise UnknownVerb(f"the board has no target for {move.verb!r}")
