"""Setting up a battle. The draft is the picked model, or with none a new piece of scenery."""

from collections.abc import Mapping
from typing import Any

from solvers.chests import editing, notation
from solvers.chests.game import GAME
from solvers.chests.state import Phase, State
from solvers.core.errors import TutorError
from solvers.core.game import Document, StartingPoint
from tutor.core.drawing import Picture, Point
from tutor.core.panel_builder import NumberField, PanelBuilder, PanelButton
from tutor.core.presenter import Target
from tutor.core.session import Session
from tutor.core.translation import Translator
from tutor.games.chests import aids, scale, wording
from tutor.games.chests.companion import tallies
from tutor.games.chests.companion.play import refuse_before_dice
from tutor.games.chests.field import field
from tutor.games.chests.focus import Focus, Tool, drafted, pointed, read
from tutor.games.chests.plan import WIDTH
from tutor.games.chests.presenter import ChestsPresenter
from tutor.learn.real_table.variants import Editor, EditorPresenter, position_of

_FREE_GROUND = (12.0, 7.0)
_TURN = 15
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
        players = max(editing.PLAYERS[0], len(warbands) if isinstance(warbands, list | tuple) else 0)
        return StartingPoint(editing.opened(editing.bare(players, options)))

    def read(self, position: Document, /) -> StartingPoint[State]:
        opening = GAME.read(position)
        return StartingPoint(editing.opened(opening.state), faults=editing.beyond_the_table(opening.faults))

    def apply(self, state: State, move: str) -> State:
        return editing.edited(state, move)

    def with_options(self, state: State, options: Document) -> Document:
        return self.write(editing.opened(editing.under(state, state.players, options)))


class SetUpPresenter(EditorPresenter[State]):
    game = _BattleEditor(GAME, "setup")
    style = ChestsPresenter.style
    options = ChestsPresenter.options

    def from_form(self, values: Document, seats: int) -> Document:
        return ChestsPresenter().from_form(values, seats)

    def picture(self, view: State, translator: Translator, focus: str = "") -> Picture:
        held = _held(view, focus)
        draft = aids.marks(_staged(view, held), held, translator, not _refusal(view, held)) if held.point else None
        side, *chests = _pads(view, translator, held)
        locks = (pad.panel(f"lock:{n}") for n, pad in enumerate(chests, 1))
        return field(view, translator, over=draft), side.panel("pad"), *locks

    def targets(self, view: State, translator: Translator, focus: str) -> Mapping[str, Target]:
        held = _held(view, focus)
        found = {key: target for pad in _pads(view, translator, held) for key, target in pad.targets.items()}
        for index in view.standing:
            found[f"model:{view.models[index].name}"] = _picks(view, index, held, minor=True)
        if held.point:
            put, name = _put(view, held), wording.draft(held.point, held.angle, translator)
            found["draft"] = Target(name, put, None if put else "", grab="drag", plain=True)
            found["ground"] = Target(translator("chests-ground"), grab="press", minor=True, plain=True)
            found["turn"] = Target(translator("chests-turn"), grab="turn", minor=True, plain=True)
        return found

    def prompt(self, view: State, translator: Translator, focus: str) -> str:
        return translator("companion-chests-setup-prompt", held=int(bool(focus)))

    def remark(self, view: State, translator: Translator, focus: str) -> str:
        refusal = _refusal(view, _held(view, focus))
        return self.refusal(refusal, view, translator) if refusal else ""

    def describe(self, view: State, translator: Translator) -> str:
        return wording.describe(view, translator)

    def pointed(self, view: State, focus: str, grab: str, point: Point) -> str:
        held = _held(view, focus)
        return str(pointed(_staged(view, held), held, grab, scale.inches(point)))

    def kept(self, focus: str) -> str:
        model = read(focus).model
        return "" if model is None else str(Focus(Tool.REFEREE, model))


def _held(view: State, focus: str) -> Focus:
    held = read(focus)
    if held.model is None:
        return held
    if held.model >= len(view.models):  # its player has just left the table
        return Focus()
    model = view.models[held.model]
    return held._replace(point=held.point or (model.at if model.standing else _FREE_GROUND))


def _staged(view: State, held: Focus) -> State:
    """The game's own drafts know a piece of scenery by the phase."""
    return view._replace(phase=Phase.SCENERY) if held.model is None else view


def _put(view: State, held: Focus) -> str:
    move = drafted(_staged(view, held), held)
    return notation.written(view, move) if move else ""


def _refusal(view: State, held: Focus) -> TutorError | None:
    try:
        if put := _put(view, held):
            editing.edited(view, put)
    except TutorError as error:
        return error
    return None


def _picks(view: State, index: int, held: Focus, minor: bool = False) -> Target:
    name, picked = wording.model(view.models[index]), index == held.model
    return Target(name, focus=str(Focus(Tool.REFEREE, index)), picked=picked, plain=True, minor=minor)


def _pads(view: State, translator: Translator, held: Focus) -> list[PanelBuilder]:
    side = PanelBuilder(translator, WIDTH)
    side.section(translator("companion-chests-models"))
    for seat in view.clockwise(1):
        band = {
            f"roster:{model.name}": PanelButton(
                _picks(view, n, held), model.name + "†" * (not model.standing), on=n == held.model
            )
            for n, model in enumerate(view.models)
            if model.seat == seat
        }
        side.keys(band, across=8)
    _scenery(side, view, held)
    tallies.score(side, view)
    if held.point:
        _draft(side, view, held)
    chests = [PanelBuilder(translator, _LOCK_WIDTH) for _ in view.chests]
    for number, pad in enumerate(chests, 1):
        pad.section(wording.chest(view, number - 1, translator))
        tallies.dealt(pad, view, number)
        tallies.lock(pad, view, number)
    return [side, *chests]


def _scenery(pad: PanelBuilder, view: State, held: Focus) -> None:
    translator, keys = pad.translator, {}
    pad.section(translator("companion-chests-scenery"))
    if len(view.table.scenery) < editing.MOST_PIECES:
        new = str(Focus(point=_FREE_GROUND))
        keys["add"] = PanelButton(Target(translator("companion-chests-add"), focus=new, hotkey="n", plain=True))
    for n, piece in enumerate(view.table.scenery, 1):
        place = wording.point((round(piece.x), round(piece.y)), translator)
        target = Target(translator("companion-chests-remove", point=place), f"remove {n}", plain=True)
        keys[f"remove:{n}"] = PanelButton(target, f"✕ {place}")
    pad.keys(keys)


def _draft(pad: PanelBuilder, view: State, held: Focus) -> None:
    translator, keys = pad.translator, {}
    if put := _put(view, held):
        keys["put"] = PanelButton(
            Target(translator("companion-chests-put"), put, legal=not _refusal(view, held), hotkey="v")
        )
    if held.model is None:
        pad.section(translator("companion-chests-add"))
        for side, step, hotkey in (("left", _TURN, "q"), ("right", -_TURN, "w")):
            turned = str(held._replace(angle=(held.angle + step) % 360))
            keys[side] = PanelButton(
                Target(translator(f"chests-button-{side}"), focus=turned, hotkey=hotkey, plain=True)
            )
    else:
        model = view.models[held.model]
        pad.section(wording.model(model))
        if model.standing:
            life = sum(model.profile.life)
            pad.counters(
                NumberField(
                    f"{model.name} wounds", translator("companion-chests-wounds"), model.wounds, range(life + 1)
                ),
                NumberField(f"{model.name} ap", translator("chests-stat-ap"), model.ap, range(model.profile.ap + 1)),
            )
            used = (model.seat, model.card) in view.activated
            name = translator("companion-chests-activated", used=int(used))
            keys["activated"] = PanelButton(Target(name, f"{model.name} activated", plain=True), on=used)
    pad.keys(keys, across=2)
