"""The controls that edit a position: to set one up, or to carry out a plain-text card."""

from dataclasses import replace
from typing import NamedTuple

from solvers.mammoth.rules import edits
from solvers.mammoth.rules.state import ROOMS, State
from tutor.core.actions import Play, Select
from tutor.core.control_panel import ControlPanel, NumberField, PanelButton
from tutor.core.drawing import at, joined, path
from tutor.core.renderer import Target
from tutor.core.translation import Translator
from tutor.games.mammoth import art, wording

_TOOLS = {  # the hotkey and the icon
    "remove": ("r", joined(at(-15, -12, art.MAMMOTH, scale=0.46), path("mm-leaf", "M-10 10L10-10"))),
    "mammoths": ("m", at(-15, -12, art.MAMMOTH, scale=0.46)),
    "dangers": ("d", at(-12, -11, art.DANGER, scale=0.85)),
    "badge": ("b", at(-14, -10, art.BADGE, scale=0.82)),
    "door": ("p", at(-10, -12, art.PADLOCK, scale=1.25)),
    "room": ("v", at(-8, -14, art.PLAYER, scale=0.42)),
}


class EditorSelection(NamedTuple):
    tool: str = "mammoths"  # what a click on a room changes
    source: str = "draw"  # the pile that a click on a card takes it from
    pile: str = "hand"  # and where it goes


def add_edit_tools(panel: ControlPanel, view: State, selection: EditorSelection) -> None:
    _add_tools(panel, view, selection)
    _add_cards(panel, view, selection)


def room_targets(view: State, selection: EditorSelection, translator: Translator) -> dict[str, Target]:
    return {f"room:{room}": _room_target(view, selection.tool, room, translator) for room in ROOMS}


def as_moves_of(card: str, targets: dict[str, Target]) -> dict[str, Target]:
    """The same targets, with each edit made in the name of a plain-text card."""
    return {
        key: replace(target, action=Play(f"{card} {target.action.move}")) if isinstance(target.action, Play) else target
        for key, target in targets.items()
    }


def _room_target(view: State, tool: str, room: int, translator: Translator) -> Target:
    move = f"{tool} {room}"
    counts = tool in ("remove", "mammoths", "dangers")
    if view.by_hand and tool in ("remove", "mammoths"):  # here to empty a room closes its door, so no count goes round
        mammoths = view.mammoths[room - 1] + (1 if tool == "mammoths" else -1)
        move = f"mammoths {room} {min(max(mammoths, 0), view.rules.room_cap)}"
    elif counts:
        move += f" {(getattr(view, tool)[room - 1] + 1) % len(edits.allowed_values(view.rules, tool))}"
    name = translator("companion-mammoth-in-room", tool=translator(f"companion-mammoth-tool-{tool}"), room=room)
    return Target(name, Play(move), hotkey=str(room), outlined=False, repeats=counts)


def _add_tools(panel: ControlPanel, view: State, selection: EditorSelection) -> None:
    translator, tools = panel.translator, {}
    for tool, (hotkey, icon) in _TOOLS.items():
        if tool == "remove" and not view.by_hand:
            continue
        target = Target(
            translator(f"companion-mammoth-tool-{tool}"), Select(selection._replace(tool=tool)), hotkey=hotkey
        )
        tools[f"tool:{tool}"] = PanelButton(target, face=icon, on=tool == selection.tool)
    panel.section(translator("companion-mammoth-tools", tool=translator(f"companion-mammoth-tool-{selection.tool}")))
    panel.buttons(tools, across=len(tools))
    tracks = {"turn": ("mammoth-score-turns", view.turn), "escaped": ("companion-mammoth-escaped", view.escaped)}
    panel.number_fields(
        *(
            NumberField(what, translator(code), n, edits.allowed_values(view.rules, what))
            for what, (code, n) in tracks.items()
        )
    )


def _add_cards(panel: ControlPanel, view: State, selection: EditorSelection) -> None:
    """Every kind of card keeps its button, so that none moves when a pile runs out of it."""
    translator, (_, source, pile) = panel.translator, selection
    can_leave = view.gone or "gone" in selection or any(card.leaves or card.is_by_hand for card in view.rules.cards)
    piles = {name: translator(f"companion-mammoth-pile-{name}") for name in edits.PILES if name != "gone" or can_leave}

    def pile_button(row: str, name: str, chosen: EditorSelection) -> PanelButton:
        spoken = translator("at-place", place=translator(f"companion-mammoth-{row}"), text=piles[name])
        return PanelButton(Target(spoken, Select(chosen)), piles[name], on=chosen == selection)

    rows = {
        "from": {f"from:{name}": pile_button("from", name, selection._replace(source=name)) for name in piles},
        "to": {f"pile:{name}": pile_button("to", name, selection._replace(pile=name)) for name in piles},
    }
    for row, choices in rows.items():
        if can_leave:  # five buttons do not fit beside a caption
            panel.text(translator(f"companion-mammoth-{row}"))
            panel.buttons(choices)
        else:
            panel.captioned_buttons(translator(f"companion-mammoth-{row}"), choices)
    buttons = {}
    for card, name in wording.names(view, translator).items():
        copies = getattr(view, source).count(card)
        spoken = translator("companion-mammoth-move-card", card=name, copies=copies, pile=piles[pile])
        target = Target(spoken, Play(f"card {card} {source} {pile}"), legal=copies > 0 and source != pile)
        buttons[f"{source}:{card}"] = PanelButton(target, f"{name} ×{copies}" if copies else name)
    panel.buttons(buttons)
    panel.text(translator("at-place", place=piles[pile], text=wording.cards(view, getattr(view, pile), translator)))
