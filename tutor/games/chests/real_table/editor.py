"""Setting up a battle. The draft is the selected model or, with none selected, a new piece of scenery or token."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from solvers.chests.editing import battle
from solvers.chests.rules import alchemy, notation, set_up
from solvers.chests.rules.game import GAME
from solvers.chests.rules.state import Model, Phase, State
from solvers.core.errors import TutorError
from solvers.core.game import Document, RuleSource, StartingPoint
from tutor.core.actions import Drag, Play, Select
from tutor.core.control_panel import ControlPanel, NumberField, PanelButton
from tutor.core.drawing import Child, element
from tutor.core.renderer import Renderer, Scene, Target
from tutor.core.session import Session
from tutor.core.spec import GameSpec, position_of
from tutor.core.translation import Translator
from tutor.core.wording import Wording
from tutor.games.chests import art, coordinates, model_texts, overlays, referee_tool, targets, wording
from tutor.games.chests.board import draw_table, piece_numbers, token_element
from tutor.games.chests.buttons import TURN_BUTTON_DEGREES
from tutor.games.chests.options import form_of_battle
from tutor.games.chests.real_table import shared_fields
from tutor.games.chests.real_table.play import refuse_before_dice
from tutor.games.chests.real_table.shared_fields import RemovingPlayer
from tutor.games.chests.selection import Selection, Tool, after_pointer, draft_move
from tutor.learn.real_table.variants import Editor, editor_spec

_DRAFT_START = (12.0, 7.0)

_EditorSelection = Selection | RemovingPlayer


def between_dice(session: Session[Any, Any]) -> Document:
    """The position of a battle in play, for the editor to take over. It is refused while dice are due."""
    if session.view.chests:
        refuse_before_dice(session.view)
    position = position_of(session)
    # A position names no stage that waits for dice; before the first round, deployment is the nearest.
    return {**position, "stage": "deploy"} if "stage" in position and not session.view.chests else position


class _BattleEditor(Editor[State]):
    def start(self, seats: int, options: Document, seed: int, /) -> StartingPoint[State]:
        warbands = options.get("warbands")
        players = max(battle.PLAYERS[0], len(warbands) if isinstance(warbands, list | tuple) else 0)
        return StartingPoint(battle.between_activations(battle.empty_battle(players, options)))

    def read(self, position: Document, /) -> StartingPoint[State]:
        start = GAME.read(position)
        return StartingPoint(battle.between_activations(start.state), faults=battle.without_set_up_faults(start.faults))

    def apply(self, state: State, move: str) -> State:
        return battle.apply_edit(state, move)

    def with_options(self, state: State, options: Document) -> Document:
        return self.write(battle.between_activations(battle.with_options(state, state.players, options)))


class _EditorWording(Wording[State]):
    def rules_in_force(self, view: State) -> Mapping[str, RuleSource]:
        return wording.WORDING.rules_in_force(view)

    def describe(self, view: State, translator: Translator) -> str:
        return wording.describe(view, translator)


class _EditorRenderer(Renderer[State, _EditorSelection]):
    style = art.STYLE
    no_selection = Selection()

    def render(self, view: State, selection: _EditorSelection, translator: Translator, *, can_move: bool) -> Scene:
        is_asking, selection = isinstance(selection, RemovingPlayer), _with_draft(view, selection)
        refusal, panel = _refusal(view, selection), _controls(view, translator, selection, is_asking=is_asking)
        draft_view = _view_for_draft(view, selection)
        draft = overlays.marks(draft_view, selection, translator, not refusal) if selection.point else None
        numbers = element("g", "ch-marks", piece_numbers(view.table), _token_numbers(view))
        remark = wording.WORDING.refusal(refusal, view, translator) if refusal else ""
        return Scene(
            [draw_table(view, translator, over=(numbers, draft), shows=[selection.point] if selection.point else ())],
            translator("companion-chests-setup-prompt", held=int(selection.point is not None)),
            panel.targets | _table_targets(view, translator, selection),
            translator("companion-chests-leaving") if is_asking else remark,
            is_warning=is_asking,
            controls=panel.markup,
        )

    def after_drag(self, view: State, selection: _EditorSelection, drag: Drag) -> Selection:
        selection = _with_draft(view, selection)
        point = coordinates.to_inches(drag.point)
        return after_pointer(_view_for_draft(view, selection), selection, drag.gesture, point)

    def after_move(self, selection: _EditorSelection) -> Selection:
        if isinstance(selection, RemovingPlayer) or selection.model is None:
            return Selection()
        return Selection(Tool.REFEREE, selection.model)


def battle_editor_spec(base: GameSpec[State, State]) -> GameSpec[State, State]:
    spec = editor_spec("setup", _BattleEditor(GAME), _EditorRenderer(), _EditorWording(GAME.rule_sources))
    return replace(
        spec, options=base.options, options_from_form=base.options_from_form, form_from_options=form_of_battle
    )


def _table_targets(view: State, translator: Translator, selection: Selection) -> dict[str, Target]:
    found = {
        f"model:{view.models[index].name}": _model_target(view, index, selection, tab_stop=False)
        for index in view.standing
    }
    if selection.point:
        put, name = _draft_text(view, selection), wording.draft(selection.point, selection.angle, translator)
        found["draft"] = Target(name, Play(put) if put else Select(Selection()), gesture="drag", outlined=False)
        found["ground"] = targets.ground(translator)
        if selection.model is None and not selection.token_seat:  # only scenery has a handle
            found["turn"] = targets.turn_handle(translator)
    return found


def _with_draft(view: State, selection: _EditorSelection) -> Selection:
    if isinstance(selection, RemovingPlayer):
        return Selection()
    if selection.model is None:
        return selection
    if selection.model >= len(view.models):  # its player has just left the table
        return Selection()
    model = view.models[selection.model]
    return selection._replace(point=selection.point or (model.at if model.standing else _DRAFT_START))


def _view_for_draft(view: State, selection: Selection) -> State:
    """The view in which to read the draft: the game takes a draft for scenery or a token only in that phase."""
    if selection.token_seat:
        return view._replace(phase=Phase.TOKENS, seat=selection.token_seat)
    return view._replace(phase=Phase.SCENERY) if selection.model is None else view


def _draft_text(view: State, selection: Selection) -> str:
    move = draft_move(_view_for_draft(view, selection), selection)
    text = notation.format_move(view, move) if move else ""
    return f"{text} {selection.token_seat}" if selection.token_seat else text


def _token_numbers(view: State) -> Child:
    return [overlays.tag(token[1:], str(n), 22) for n, token in enumerate(view.table.tokens, 1)]


def _refusal(view: State, selection: Selection) -> TutorError | None:
    try:
        if put := _draft_text(view, selection):
            battle.apply_edit(view, put)
    except TutorError as error:
        return error
    return None


def _model_target(view: State, index: int, selection: Selection, tab_stop: bool = True) -> Target:
    name, select = wording.full_name(view.models[index]), Select(Selection(Tool.REFEREE, index))
    return Target(name, select, selected=index == selection.model, outlined=False, tab_stop=tab_stop)


def _controls(view: State, translator: Translator, selection: Selection, *, is_asking: bool) -> ControlPanel:
    """What changes with the selection stands under the models' buttons, so that those never move."""
    panel = ControlPanel(translator)
    panel.section(translator("companion-chests-models"))
    for seat in view.clockwise(1):
        band = {
            f"roster:{model.name}": PanelButton(
                _model_target(view, n, selection), model.name + "†" * (not model.standing)
            )
            for n, model in enumerate(view.models)
            if model.seat == seat
        }
        panel.buttons(band, across=7)
    has_room = len(view.table.scenery) < battle.MAX_PIECES
    new = Select(Selection(point=_DRAFT_START)) if has_room else None
    add = Target(translator("companion-chests-add"), new, legal=has_room, hotkey="n", outlined=False)
    additions = {"add": PanelButton(add)}
    if view.core.ranged:
        has_room = len(view.table.tokens) < battle.MAX_TOKENS
        new = Select(Selection(point=_DRAFT_START, token_seat=view.seat)) if has_room else None
        add = Target(translator("companion-chests-add-token"), new, legal=has_room, hotkey="t", outlined=False)
        additions["add-token"] = PanelButton(add)
    panel.buttons(additions, across=len(additions))
    if selection.point:
        _draft(panel, view, selection)
    if view.table.scenery:
        panel.section(translator("companion-chests-scenery"))
        removals = (
            Target(translator("companion-chests-remove", number=n + 1), Play(f"remove {n + 1}"), outlined=False)
            for n in range(len(view.table.scenery))
        )
        panel.buttons({f"remove:{n}": PanelButton(target, f"✕ {n}") for n, target in enumerate(removals, 1)}, across=6)
    if view.core.ranged:
        _sizes_and_tokens(panel, view)
    shared_fields.score(panel, view)
    shared_fields.players(panel, view, would_lose=True, is_asking=is_asking, cancel=Select(Selection()))
    shared_fields.dealt_values(panel, view)
    shared_fields.values_and_owners(panel, view)
    return panel


def _sizes_and_tokens(panel: ControlPanel, view: State) -> None:
    translator, caption = panel.translator, panel.translator("companion-chests-sizes")
    if view.table.scenery:
        panel.section(caption)
        panel.number_fields(
            *(
                NumberField(
                    f"size {n}", translator("companion-chests-piece", number=n), piece.size, set_up.HEIGHTS, caption
                )
                for n, piece in enumerate(view.table.scenery, 1)
            )
        )
    if view.table.tokens:
        panel.section(translator("companion-chests-tokens"))
        discards = {
            f"discard:{n}": PanelButton(
                Target(translator("companion-chests-discard", number=n), Play(f"discard {n}"), outlined=False), f"✕ {n}"
            )
            for n in range(1, len(view.table.tokens) + 1)
        }
        panel.buttons(discards, across=6)


def _token_owners(view: State, selection: Selection, translator: Translator) -> dict[str, PanelButton]:
    """Who placed a token decides its element."""
    buttons = {}
    for seat in view.clockwise(1):
        element_name = model_texts.element_name(token_element(view, seat), translator)
        name = translator("at-place", place=translator("player", seat=seat), text=element_name)
        target = Target(name, Select(selection._replace(token_seat=seat)), outlined=False)
        buttons[f"owner:{seat}"] = PanelButton(target, on=seat == selection.token_seat)
    return buttons


def _this_round(model: Model, translator: Translator) -> dict[str, PanelButton]:
    """A switch for each thing that a model can do only once in a round."""
    switches = {"halted": (translator("companion-chests-halted"), model.halted)}
    if model.profile.alchemy:
        switches["collected"] = translator("companion-chests-collected"), model.collected
    for place, formula in enumerate(alchemy.formulas_of(model)):
        switches[f"cast {place + 1}"] = translator("companion-chests-cast", formula=formula.name), place in model.cast
    return {
        edit: PanelButton(Target(name, Play(f"{model.name} {edit}"), outlined=False), on=is_on)
        for edit, (name, is_on) in switches.items()
    }


def _draft(panel: ControlPanel, view: State, selection: Selection) -> None:
    translator, put = panel.translator, _draft_text(view, selection)
    is_legal = bool(put) and not _refusal(view, selection)
    target = Target(translator("companion-chests-put"), Play(put) if put else None, legal=is_legal, hotkey="v")
    buttons = {"put": PanelButton(target, is_main=True)}
    if selection.token_seat:
        panel.section(translator("companion-chests-add-token"))
        panel.buttons(_token_owners(view, selection, translator) | buttons, across=2)
        return
    if selection.model is None:
        panel.section(translator("companion-chests-add"))
        for side, sign, hotkey in (("left", 1, "q"), ("right", -1, "w")):
            turned, name = Select(selection.turned(sign * TURN_BUTTON_DEGREES)), translator(f"chests-button-{side}")
            buttons[side] = PanelButton(Target(name, turned, hotkey=hotkey, outlined=False, repeats=True))
        panel.buttons(buttons)
        return
    model = view.models[selection.model]
    panel.section(wording.full_name(model))
    if model.standing:
        used = (model.seat, model.card) in view.activated
        name = translator("companion-chests-activated", used=int(used))
        buttons["activated"] = PanelButton(Target(name, Play(f"{model.name} activated"), outlined=False), on=used)
    panel.buttons(buttons, across=2)
    if model.standing:
        wounds = range(sum(model.profile.life) + 1)
        panel.number_fields(
            NumberField(f"{model.name} wounds", translator("companion-chests-wounds"), model.wounds, wounds),
            NumberField(f"{model.name} ap", translator("chests-stat-ap"), model.ap, range(model.profile.ap + 1)),
        )
    if model.standing and view.core.ranged:
        fields = (field for field in referee_tool.model_fields(model, translator) if field.name != "ap")
        panel.number_fields(
            *(
                NumberField(f"{model.name} set {name}", caption, value, range(limit + 1))
                for name, caption, value, limit in fields
            )
        )
        panel.buttons(_this_round(model, translator), across=2)
