"""Setting up a battle. The draft is the selected model or, with none selected, a new piece of scenery."""

from collections.abc import Mapping
from typing import Any

from solvers.chests.editing import battle
from solvers.chests.rules import notation
from solvers.chests.rules.game import GAME
from solvers.chests.rules.state import Phase, State
from solvers.core.errors import TutorError
from solvers.core.game import Document, StartingPoint
from tutor.core.drawing import Picture, Point
from tutor.core.panel_builder import NumberField, PanelBuilder, PanelButton
from tutor.core.presenter import Target
from tutor.core.session import Session
from tutor.core.translation import Translator
from tutor.games.chests import coordinates, overlays, wording
from tutor.games.chests.board import draw_table
from tutor.games.chests.presenter import ChestsPresenter
from tutor.games.chests.printed_plan import WIDTH
from tutor.games.chests.real_table import shared_fields
from tutor.games.chests.real_table.play import refuse_before_dice
from tutor.games.chests.selection import Selection, Tool, after_pointer, draft_move, read
from tutor.learn.real_table.variants import Editor, EditorPresenter, position_of

_DRAFT_START = (12.0, 7.0)
_TURN_DEGREES = 15
_LOCK_WIDTH = 316


def between_dice(session: Session[Any, Any]) -> Document:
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


class SetUpPresenter(EditorPresenter[State]):
    game = _BattleEditor(GAME, "setup")
    style = ChestsPresenter.style
    options = ChestsPresenter.options

    def from_form(self, values: Document, seats: int) -> Document:
        return ChestsPresenter().from_form(values, seats)

    def picture(self, view: State, translator: Translator, focus: str = "") -> Picture:
        selection = _selection_of(view, focus)
        draft = (
            overlays.marks(_view_for_draft(view, selection), selection, translator, not _refusal(view, selection))
            if selection.point
            else None
        )
        side, *chests = _builders(view, translator, selection)
        locks = (builder.panel(f"lock:{n}") for n, builder in enumerate(chests, 1))
        return draw_table(view, translator, over=draft), side.panel("pad"), *locks

    def targets(self, view: State, translator: Translator, focus: str) -> Mapping[str, Target]:
        selection = _selection_of(view, focus)
        found = {
            key: target for builder in _builders(view, translator, selection) for key, target in builder.targets.items()
        }
        for index in view.standing:
            found[f"model:{view.models[index].name}"] = _model_target(view, index, selection, minor=True)
        if selection.point:
            put, name = _draft_text(view, selection), wording.draft(selection.point, selection.angle, translator)
            found["draft"] = Target(name, put, None if put else "", grab="drag", plain=True)
            found["ground"] = Target(translator("chests-ground"), grab="press", minor=True, plain=True)
            found["turn"] = Target(translator("chests-turn"), grab="turn", minor=True, plain=True)
        return found

    def prompt(self, view: State, translator: Translator, focus: str) -> str:
        return translator("companion-chests-setup-prompt", held=int(bool(focus)))

    def remark(self, view: State, translator: Translator, focus: str) -> str:
        refusal = _refusal(view, _selection_of(view, focus))
        return self.refusal(refusal, view, translator) if refusal else ""

    def describe(self, view: State, translator: Translator) -> str:
        return wording.describe(view, translator)

    def pointed(self, view: State, focus: str, grab: str, point: Point) -> str:
        selection = _selection_of(view, focus)
        return str(after_pointer(_view_for_draft(view, selection), selection, grab, coordinates.to_inches(point)))

    def kept(self, focus: str) -> str:
        model = read(focus).model
        return "" if model is None else str(Selection(Tool.REFEREE, model))


def _selection_of(view: State, focus: str) -> Selection:
    selection = read(focus)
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


def _model_target(view: State, index: int, selection: Selection, minor: bool = False) -> Target:
    name, picked = wording.model(view.models[index]), index == selection.model
    return Target(name, focus=str(Selection(Tool.REFEREE, index)), picked=picked, plain=True, minor=minor)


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
        side.keys(band, across=8)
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
    translator, keys = builder.translator, {}
    builder.section(translator("companion-chests-scenery"))
    if len(view.table.scenery) < battle.MAX_PIECES:
        new = str(Selection(point=_DRAFT_START))
        keys["add"] = PanelButton(Target(translator("companion-chests-add"), focus=new, hotkey="n", plain=True))
    for n, piece in enumerate(view.table.scenery, 1):
        place = wording.point((round(piece.x), round(piece.y)), translator)
        target = Target(translator("companion-chests-remove", point=place), f"remove {n}", plain=True)
        keys[f"remove:{n}"] = PanelButton(target, f"✕ {place}")
    builder.keys(keys)


def _draft(builder: PanelBuilder, view: State, selection: Selection) -> None:
    translator, keys = builder.translator, {}
    if put := _draft_text(view, selection):
        keys["put"] = PanelButton(
            Target(translator("companion-chests-put"), put, legal=not _refusal(view, selection), hotkey="v")
        )
    if selection.model is None:
        builder.section(translator("companion-chests-add"))
        for side, step, hotkey in (("left", _TURN_DEGREES, "q"), ("right", -_TURN_DEGREES, "w")):
            turned = str(selection._replace(angle=(selection.angle + step) % 360))
            keys[side] = PanelButton(
                Target(translator(f"chests-button-{side}"), focus=turned, hotkey=hotkey, plain=True)
            )
    else:
        model = view.models[selection.model]
        builder.section(wording.model(model))
        if model.standing:
            life = sum(model.profile.life)
            builder.counters(
                NumberField(
                    f"{model.name} wounds", translator("companion-chests-wounds"), model.wounds, range(life + 1)
                ),
                NumberField(f"{model.name} ap", translator("chests-stat-ap"), model.ap, range(model.profile.ap + 1)),
            )
            used = (model.seat, model.card) in view.activated
            name = translator("companion-chests-activated", used=int(used))
            keys["activated"] = PanelButton(Target(name, f"{model.name} activated", plain=True), on=used)
    builder.keys(keys, across=2)
