"""Painting the floor plan. The focus is the brush."""

from collections.abc import Iterator, Mapping
from typing import Any

from markupsafe import Markup

from solvers.core.errors import BadInput
from solvers.core.files import error_location
from solvers.core.game import Document, StartingPoint
from solvers.core.names import short_text
from solvers.core.schema import validate
from solvers.manor.editing import draft_plan
from solvers.manor.rules import floor_plan
from solvers.manor.rules.board import Board
from solvers.manor.rules.floor_plan import MAX_SIDE, FloorPlan, default_board, write_board
from solvers.manor.rules.game import GAME
from solvers.manor.rules.pieces import TRAPS
from tutor.core.drawing import Panel, Picture, at, element, joined, ring
from tutor.core.panel_builder import NumberField, PanelBuilder, PanelButton
from tutor.core.presenter import Target
from tutor.core.translation import Translator
from tutor.games.manor import PRESENTER, wording
from tutor.games.manor.background import centre, draw_background, size
from tutor.games.manor.real_table.drawing import clickable, highlighted
from tutor.games.manor.real_table.plan_screen import FloorPlanScreen
from tutor.learn.real_table.variants import Editor, EditorPresenter

_WALL = "wall"
_BRUSHES = {"floor": "f", "furniture": "m", _WALL: "w", "chair": "c", "passage": "p", "door": "d"}
_BRUSHES |= {trap: str(n) for n, trap in enumerate(TRAPS, 1)}
_FIRST_BRUSH = "furniture"


class _PlanEditor(Editor[Board]):
    def start(self, seats: int, options: Document, seed: int, /) -> StartingPoint[Board]:
        for key in options:
            raise BadInput("companion-no-options", name=short_text(key))
        return StartingPoint(default_board())

    def apply(self, state: Board, move: str) -> Board:
        return draft_plan.apply_edit(state, move)

    def read(self, position: Document, /) -> StartingPoint[Board]:
        plan = validate(FloorPlan, {key: value for key, value in position.items() if key != "game"})
        with error_location("names"):
            names = floor_plan.read_names(plan.names)
        return StartingPoint(floor_plan.unchecked_board(plan.rows, plan.walls, names))

    def write(self, view: Board) -> dict[str, Any]:
        return write_board(view)

    def options(self, state: Board) -> dict[str, Any]:
        return {}


class Painter(EditorPresenter[Board]):
    game = _PlanEditor(GAME, "paint")
    style = PRESENTER.style
    bench = FloorPlanScreen

    def picture(self, view: Board, translator: Translator, selection: str = "") -> Picture:
        flaw = draft_plan.plan_error(view)
        faulty = [view.index[str(flaw.facts["square"])]] if flaw and "square" in flaw.facts else []
        clicks = _edges(view) if selection == _WALL else clickable(view, range(len(view.names)))
        plan = Panel("floor", *size(view), joined(draw_background(view, translator), highlighted(view, faulty), clicks))
        return plan, _side_panel(view, translator, selection or _FIRST_BRUSH).panel("side-panel")

    def targets(self, view: Board, translator: Translator, selection: str) -> Mapping[str, Target]:
        brush = selection or _FIRST_BRUSH
        found = _side_panel(view, translator, brush).targets
        if brush == _WALL:
            for a, b in _sides(view):
                said = translator("manor-paint-side", a=view.names[a], b=view.names[b], wall=int((a, b) in view.walls))
                wall = f"{view.names[a]}|{view.names[b]}"
                found[f"wall:{wall}"] = Target(said, f"wall {wall}", plain=True, minor=True)
            return found
        for square, name in enumerate(view.names):
            move = f"paint {name} {'floor' if view.kinds[square] == brush else brush}"
            found[f"square:{name}"] = Target(wording.square(view, square, translator), move, plain=True, minor=True)
        return found

    def prompt(self, view: Board, translator: Translator, selection: str) -> str:
        if selection == _WALL:
            return translator("manor-paint-prompt-wall")
        return translator("manor-paint-prompt", brush=translator(f"manor-{selection or _FIRST_BRUSH}"))

    def remark(self, view: Board, translator: Translator, selection: str) -> str:
        return _check_text(view, translator) if draft_plan.plan_error(view) else ""

    def kept(self, selection: str) -> str:
        return selection

    def describe(self, view: Board, translator: Translator) -> str:
        return draft_plan.as_toml(view) + _check_text(view, translator)


def _check_text(board: Board, translator: Translator) -> str:
    flaw = draft_plan.plan_error(board)
    return translator("manor-paint-flaw", flaw=translator.refusal(flaw)) if flaw else translator("manor-paint-works")


def _sides(board: Board) -> Iterator[tuple[int, int]]:
    for a in range(len(board.names)):
        yield from ((a, b) for b in (a + 1, a + board.width) if b < len(board.names) and board.adjacent(a, b))


def _edges(board: Board) -> Markup:
    def edge(a: int, b: int) -> Markup:
        (ax, ay), (bx, by) = centre(board, a), centre(board, b)
        outline = ring(-13, -13, 26, 26, 13)  # round, so that it is as large as it can be without meeting the next
        return at((ax + bx) / 2, (ay + by) / 2, outline, key=f"wall:{board.names[a]}|{board.names[b]}")

    return element("g", "", (edge(a, b) for a, b in _sides(board)), key="clicks")


def _side_panel(board: Board, translator: Translator, brush: str) -> PanelBuilder:
    def key(name: str) -> PanelButton:
        picked = name == brush
        target = Target(translator(f"manor-{name}"), focus=name, picked=picked, hotkey=_BRUSHES[name], plain=True)
        return PanelButton(target, f"{target.label} ({target.hotkey.upper()})", on=picked)

    builder, sides = PanelBuilder(translator), range(draft_plan.MIN_SIDE, MAX_SIDE + 1)
    builder.section(translator("manor-paint-brush"))
    builder.keys({f"brush:{name}": key(name) for name in _BRUSHES}, across=2)
    builder.section(translator("manor-paint-size"))
    builder.counters(
        NumberField("width", translator("manor-paint-width"), board.width, sides),
        NumberField("height", translator("manor-paint-height"), len(board.rows), sides),
    )
    builder.keys({"clear": PanelButton(Target(translator("manor-paint-clear"), "clear", plain=True))}, across=1)
    builder.section(translator("manor-paint-check"))
    builder.text(_check_text(board, translator))
    return builder
