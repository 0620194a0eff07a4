"""The buttons in the hand, and what each does. `hand` says where they stand."""

from functools import partial

from solvers.chests.rules import move_sample, notation, rounds
from solvers.chests.rules.notation import Move
from solvers.chests.rules.state import SET_UP, Phase, State
from solvers.chests.rules.verbs import verb_named
from solvers.core.budget import Budget
from tutor.core.actions import Play, Print, Run, Select
from tutor.core.renderer import Target
from tutor.core.translation import Translator
from tutor.games.chests import printed_plan, referee_tool, wording
from tutor.games.chests.abilities import abilities
from tutor.games.chests.selection import Selection, Tool, draft_move, free_places, is_placing, with_tool
from tutor.games.chests.targets import refusal

TURN_BUTTON_DEGREES = 15


def buttons_for(view: State, translator: Translator, selection: Selection) -> dict[str, Target]:
    def plays(code: str, move: Move, hotkey: str = "", **facts: int | str) -> Target:
        text, action = translator(f"chests-button-{code}", **facts), Play(notation.format_move(view, move))
        return Target(text, action, legal=not refusal(view, move, selection), hotkey=hotkey)

    def selects(code: str, chosen: Selection, hotkey: str = "", **facts: int) -> Target:
        text = translator(f"chests-button-{code}", **facts)
        return Target(text, Select(chosen), hotkey=hotkey, outlined=False, repeats=code != "close")

    found = {}
    if draft := draft_move(view, selection):
        cost = verb_named(draft.verb).cost
        extra = rounds.reactivation_cost(view, draft.model) if draft.model is not None else 0
        found["put"] = plays(draft.verb, draft, "v", cost=wording.cost(cost, extra))
    if selection.tool is not Tool.NONE:
        found["close"] = selects("close", with_tool(view, selection, Tool.NONE))
        if selection.tool is Tool.PLAN:
            sheet = Print(printed_plan.svg(view, translator))
            found["print"] = Target(translator("chests-button-print"), sheet, hotkey="i")
        elif selection.tool is Tool.REFEREE:
            found.update(referee_tool.buttons(view, selection, translator))
        return found
    if selection.layout:
        found["random"] = plays("table", Move("table", layout=selection.layout), "r")
    elif view.phase in SET_UP:
        search = Run(partial(_random_table, view))
        found["random"] = Target(translator("chests-button-random"), search, hotkey="r", outlined=False)
        if view.phase is Phase.SCENERY:
            found["left"] = selects("left", selection.turned(TURN_BUTTON_DEGREES), "q")
            found["right"] = selects("right", selection.turned(-TURN_BUTTON_DEGREES), "w")
            if view.core.ranged:
                found["size"] = selects("size", selection.resized(), "s", size=selection.size)
        for move in () if free_places(view, None) else move_sample.legal_moves(view):
            if move.verb == "restart":
                found[f"restart:{move.word}"] = plays(f"restart-{move.word}", move)
    elif view.phase is Phase.NAME:
        for move in move_sample.legal_moves(view):
            found[f"start:{move.number}"] = plays("start", move, str(move.number), seat=move.number)
    elif view.phase is Phase.ACT:
        stop = "done" if view.activation else "pass"
        found[stop] = plays(stop, Move(stop), "p")
        found |= {each.key: each.target for each in abilities(view, selection, translator) if each.target}
    elif view.phase is Phase.REPLY:
        found["reply"] = plays("reply", Move("reply"), "1", cost=verb_named("reply").cost)
        found["decline"] = plays("decline", Move("decline"), "2")
    if is_placing(view):
        found["free"] = selects(
            "free", Selection(model=selection.model, place=selection.place + 1, size=selection.size), "n"
        )
    return found


def _random_table(view: State, budget: Budget) -> str:
    from tutor.games.chests.table_moves import random_table_move  # a board opens without the solver

    return random_table_move(view, None, budget)
