"""The click targets: what the buttons, models, chests and cards do."""

from collections.abc import Sequence

from solvers.chests.rules import actions, move_sample, notation, referee, rounds
from solvers.chests.rules.combat import CombatCard
from solvers.chests.rules.notation import Move
from solvers.chests.rules.pieces import CHESTS
from solvers.chests.rules.state import SET_UP, Phase, State
from solvers.chests.rules.verbs import CARD, Argument, PlayedBy, UnknownVerb, verb_named
from solvers.core.errors import IllegalMove
from tutor.core.presenter import Target
from tutor.core.translation import Translator
from tutor.games.chests import overlays, wording
from tutor.games.chests.selection import Selection, Tool, draft_move, is_movable, is_placing, undeployed
from tutor.games.chests.side_panel import TOOLS

_TURN_DEGREES = 15


def refusal(view: State, move: Move | None) -> IllegalMove | None:
    """The referee's error for a move, or None if it is legal."""
    try:
        if move:
            referee.apply(view, move)
    except IllegalMove as error:
        return error
    return None


def buttons(view: State, translator: Translator, focus: Selection) -> dict[str, Target]:
    def plays(code: str, move: Move, hotkey: str = "", **facts: int) -> Target:
        text = translator(f"chests-button-{code}", **facts)
        return Target(text, notation.format_move(view, move), legal=not refusal(view, move), hotkey=hotkey)

    def selects(code: str, selected: Selection, hotkey: str) -> Target:
        return Target(translator(f"chests-button-{code}"), focus=str(selected), hotkey=hotkey, plain=True, repeats=True)

    if focus.tool is Tool.PLAN:
        return {"print": Target(translator("chests-button-print"), hotkey="i")}
    found = {}
    if draft := draft_move(view, focus):
        found["put"] = plays(draft.verb, draft, "v", cost=verb_named(draft.verb).cost)
    if view.phase in SET_UP:
        found["random"] = selects("random", Selection(Tool.RANDOM), "r")
        if view.phase is Phase.SCENERY:
            found["left"] = selects("left", focus._replace(angle=(focus.angle + _TURN_DEGREES) % 360), "q")
            found["right"] = selects("right", focus._replace(angle=(focus.angle - _TURN_DEGREES) % 360), "w")
        for move in move_sample.legal_moves(view):
            if move.verb == "restart":
                found[f"restart:{move.word}"] = plays(f"restart-{move.word}", move)
    elif focus.tool is Tool.REFEREE and focus.model is not None and is_movable(view, focus):
        wounds = view.models[focus.model].wounds
        found["wound"] = plays("wound", Move("wounds", focus.model, numbers=(wounds + 1,)), "+")
        if wounds:
            found["heal"] = plays("heal", Move("wounds", focus.model, numbers=(wounds - 1,)), "-")
    elif view.phase is Phase.NAME:
        for move in move_sample.legal_moves(view):
            found[f"start:{move.number}"] = plays("start", move, str(move.number), seat=move.number)
    elif view.phase is Phase.ACT:
        stop = "done" if view.activation else "pass"
        found[stop] = plays(stop, Move(stop), "p")
    if is_placing(view) and focus.tool is not Tool.RULER:
        found["free"] = selects("free", Selection(model=focus.model, place=focus.place + 1), "n")
    return found


def targets(view: State, translator: Translator, focus: Selection) -> dict[str, Target]:
    found = buttons(view, translator, focus)
    for tool, hotkey in zip(TOOLS, "mlf", strict=True):
        on = focus.tool is tool
        name = translator(f"chests-tool-{tool}")
        found[f"tool:{tool}"] = Target(
            name, focus="" if on else str(Selection(tool)), picked=on, hotkey=hotkey, plain=True
        )
    if focus.tool is Tool.PLAN:
        return found
    found["ground"] = Target(translator("chests-ground"), grab="press", minor=True, plain=True)
    if focus.point:
        put, name = found.get("put"), wording.draft(focus.point, focus.angle, translator)
        # A tap or Enter on the ruler's end makes it the start, as a press on the ground does.
        released = focus._replace(anchor=focus.point) if focus.tool is Tool.RULER else Selection(focus.tool)
        put_down = None if put else str(released)
        found["draft"] = Target(name, put.move if put else "", put_down, grab="drag", plain=True)
    if focus.tool is Tool.RULER:
        return found
    if view.phase is Phase.SCENERY:
        found["turn"] = Target(translator("chests-turn"), grab="turn", minor=True, plain=True)
    if view.phase in CARD.phases:
        for n, card in enumerate(CombatCard, 1):
            name = translator("at-place", place=translator(f"chests-{card}"), text=translator(f"chests-{card}-text"))
            found[f"card:{card}"] = Target(
                name, f"card {card}", legal=card in actions.playable_cards(view), hotkey=str(n)
            )
    return found | _models(view, translator, focus) | _chests(view, translator, focus)


def _actor(view: State, focus: Selection) -> int | None:
    """The selected model, if a click on a foe or a chest is its action."""
    return focus.model if focus.tool is Tool.NONE and view.phase is Phase.ACT and is_movable(view, focus) else None


def _models(view: State, translator: Translator, focus: Selection) -> dict[str, Target]:
    found, actor = {}, _actor(view, focus)
    ready = rounds.ready_models(view) if view.phase is Phase.ACT else []
    for index in undeployed(view) if view.phase is Phase.DEPLOY else view.standing:
        model, picked = view.models[index], index == focus.model
        if actor is not None and model.seat != view.seat:
            found[f"model:{model.name}"] = _fight(view, translator, actor, index)
        else:
            selects = str(Selection(focus.tool, index))
            plain = index not in ready or actor is not None
            found[f"model:{model.name}"] = Target(
                wording.model(model), focus=selects, picked=picked, plain=plain, minor=model.seat != view.seat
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
    preview = str(overlays.route_line(route.points, "ch-short")) if route else ""
    return Target(
        wording.instruction(view, move, translator), notation.format_move(view, move), legal=legal, preview=preview
    )


def _chests(view: State, translator: Translator, focus: Selection) -> dict[str, Target]:
    actor = _actor(view, focus)
    picks = (Move("pick", actor, numbers=(number,)) for number in range(1, len(CHESTS) + 1) if actor is not None)
    return {
        f"chest:{move.number}": Target(
            wording.instruction(view, move, translator),
            notation.format_move(view, move),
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
