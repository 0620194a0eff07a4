"""Setting up a battle. The draft is the selected model or, with none selected, a new piece of scenery."""

from dataclasses import replace
from typing import Any

from solvers.chests.editing import battle
from solvers.chests.rules import notation
from solvers.chests.rules.game import GAME
from solvers.chests.rules.state import Phase, State
from solvers.core.errors import TutorError
from solvers.core.game import Document, StartingPoint
from tutor.core.actions import Drag, Play, Select
from tutor.core.panel_builder import NumberField, PanelBuilder, PanelButton
from tutor.core.renderer import Renderer, Scene, Target
from tutor.core.session import Session
from tutor.core.spec import GameSpec, position_of
from tutor.core.translation import Translator
from tutor.core.wording import Wording
from tutor.games.chests import art, coordinates, overlays, targets, wording
from tutor.games.chests.board import draw_table
from tutor.games.chests.real_table import shared_fields
from tutor.games.chests.real_table.play import refuse_before_dice
from tutor.games.chests.selection import Selection, Tool, after_pointer, draft_move
from tutor.games.chests.side_panel import WIDTH
from tutor.learn.real_table.variants import Editor, editor_spec

_DRAFT_START = (12.0, 7.0)
_LOCK_WIDTH = 316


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
    def describe(self, view: State, translator: Translator) -> str:
        return wording.describe(view, translator)


_WORDING = _EditorWording(GAME.rule_sources)


class _EditorRenderer(Renderer[State, Selection]):
    style = art.STYLE
    no_selection = Selection()

    def render(self, view: State, selection: Selection, translator: Translator, *, can_move: bool) -> Scene:
        prompt = translator("companion-chests-setup-prompt", held=int(selection != self.no_selection))
        selection = _with_draft(view, selection)
        refusal, builders = _refusal(view, selection), _builders(view, translator, selection)
        draft_view = _view_for_draft(view, selection)
        draft = overlays.marks(draft_view, selection, translator, not refusal) if selection.point else None
        side, *chests = builders
        locks = (builder.panel(f"lock:{n}") for n, builder in enumerate(chests, 1))
        buttons = {key: target for builder in builders for key, target in builder.targets.items()}
        return Scene(
            (draw_table(view, translator, over=draft), side.panel("side-panel"), *locks),
            prompt,
            buttons | _table_targets(view, translator, selection),
            _WORDING.refusal(refusal, view, translator) if refusal else "",
        )

    def after_drag(self, view: State, selection: Selection, drag: Drag) -> Selection:
        selection = _with_draft(view, selection)
        point = coordinates.to_inches(drag.point)
        return after_pointer(_view_for_draft(view, selection), selection, drag.gesture, point)

    def after_move(self, selection: Selection) -> Selection:
        return self.no_selection if selection.model is None else Selection(Tool.REFEREE, selection.model)


def battle_editor_spec(base: GameSpec[State, State]) -> GameSpec[State, State]:
    spec = editor_spec("setup", _BattleEditor(GAME), _EditorRenderer(), _WORDING)
    return replace(spec, options=base.options, options_from_form=base.options_from_form)


def _table_targets(view: State, translator: Translator, selection: Selection) -> dict[str, Target]:
    found = {
        f"model:{view.models[index].name}": _model_target(view, index, selection, tab_stop=False)
        for index in view.standing
    }
    if selection.point:
        put, name = _draft_text(view, selection), wording.draft(selection.point, selection.angle, translator)
        found["draft"] = Target(name, Play(put) if put else Select(Selection()), gesture="drag", outlined=False)
        found["ground"] = targets.ground(translator)
        if selection.model is None:  # only scenery has a handle
            found["turn"] = targets.turn_handle(translator)
    return found


def _with_draft(view: State, selection: Selection) -> Selection:
    if selection.model is None:
        return selection
    if selection.model >= len(view.models):  # its player has just left the table
        return Selection()
    model = view.models[selection.model]
    return selection._replace(point=selection.point or (model.at if model.standing else _DRAFT_START))


def _view_for_draft(view: State, selection: Selection) -> State:
    """The view in which to read the draft: the game takes a draft for scenery only in that phase."""
    return view._replace(phase=Phase.SCENERY) if selection.model is None else view


def _draft_text(view: State, selection: Selection) -> str:
    move = draft_move(_view_for_draft(view, selection), selection)
    return notation.format_move(view, move) if move else ""


def _refusal(view: State, selection: Selection) -> TutorError | None:
    try:
        if put := _draft_text(view, selection):
            battle.apply_edit(view, put)
    except TutorError as error:
        return error
    return None


def _model_target(view: State, index: int, selection: Selection, tab_stop: bool = True) -> Target:
    name, select = wording.model(view.models[index]), Select(Selection(Tool.REFEREE, index))
    return Target(name, select, selected=index == selection.model, outlined=False, tab_stop=tab_stop)


def _builders(view: State, translator: Translator, selection: Selection) -> list[PanelBuilder]:
    side = PanelBuilder(translator, WIDTH)
    side.section(translator("companion-chests-models"))
    for seat in view.clockwise(1):
        band = {
            f"roster:{model.name}": PanelButton(
                _model_target(view, n, selection), model.name + "†" * (not model.standing), on=n == selection.model
            )
            for n, model in enumerate(view.models)
            if model.seat == seat
        }
        side.buttons(band, across=8)
    _scenery(side, view, selection)
    shared_fields.score(side, view)
    if selection.point:
        _draft(side, view, selection)
    chests = [PanelBuilder(translator, _LOCK_WIDTH) for _ in view.chests]
    for number, builder in enumerate(chests, 1):
        builder.section(wording.chest(view, number - 1, translator))
        shared_fields.dealt_value(builder, view, number)
        shared_fields.value_and_owner(builder, view, number)
    return [side, *chests]


def _scenery(builder: PanelBuilder, view: State, selection: Selection) -> None:
    translator, buttons = builder.translator, {}
    builder.section(translator("companion-chests-scenery"))
    if len(view.table.scenery) < battle.MAX_PIECES:
        new = Select(Selection(point=_DRAFT_START))
        buttons["add"] = PanelButton(Target(translator("companion-chests-add"), new, hotkey="n", outlined=False))
    for n, piece in enumerate(view.table.scenery, 1):
        place = wording.point((round(piece.x), round(piece.y)), translator)
        target = Target(translator("companion-chests-remove", point=place), Play(f"remove {n}"), outlined=False)
        buttons[f"remove:{n}"] = PanelButton(target, f"✕ {place}")
    builder.buttons(buttons)


def _draft(builder: PanelBuilder, view: State, selection: Selection) -> None:
    translator, buttons = builder.translator, {}
    if put := _draft_text(view, selection):
        buttons["put"] = PanelButton(
            Target(translator("companion-chests-put"), Play(put), legal=not _refusal(view, selection), hotkey="v")
        )
    if selection.model is None:
        builder.section(translator("companion-chests-add"))
        for side, sign, hotkey in (("left", 1, "q"), ("right", -1, "w")):
            turned = Select(selection.turned(sign * targets.TURN_BUTTON_DEGREES))
            buttons[side] = PanelButton(
                Target(translator(f"chests-button-{side}"), turned, hotkey=hotkey, outlined=False)
            )
    else:
        model = view.models[selection.model]
        builder.section(wording.model(model))
        if model.standing:
            life = sum(model.profile.life)
            builder.number_fields(
                NumberField(
                    f"{model.name} wounds", translator("companion-chests-wounds"), model.wounds, range(life + 1)
                ),
                NumberField(f"{model.name} ap", translator("chests-stat-ap"), model.ap, range(model.profile.ap + 1)),
            )
            used = (model.seat, model.card) in view.activated
            name = translator("companion-chests-activated", used=int(used))
            buttons["activated"] = PanelButton(Target(name, Play(f"{model.name} activated"), outlined=False), on=used)
    builder.buttons(buttons, across=2)
