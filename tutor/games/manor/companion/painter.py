"""Painting the floor plan. The focus is the brush."""

from collections.abc import Iterator, Mapping
from typing import Any

from markupsafe import Markup

from solvers.core.errors import BadInput
from solvers.core.files import error_location
from solvers.core.game import Document, StartingPoint
from solvers.core.names import short_text
from solvers.core.schema import validate
from solvers.manor import floorplan
from solvers.manor.board import Board
from solvers.manor.companion import sketch
from solvers.manor.floorplan import MAX_SIDE, FloorPlan, default_board, write_board
from solvers.manor.game import GAME
from solvers.manor.pieces import TRAPS
from tutor.core.drawing import Panel, Picture, at, element, joined, ring
from tutor.core.panel_builder import NumberField, PanelBuilder, PanelButton
from tutor.core.presenter import Target
from tutor.core.translation import Translator
from tutor.games.manor import PRESENTER, wording
from tutor.games.manor.companion.plan_bench import PlanBench
from tutor.games.manor.companion.squares import clickable, pointed_at
from tutor.games.manor.house import centre, house, size
from tutor.learn.real_table.variants import Editor, EditorPresenter

_WALL = "wall"
_BRUSHES = {"floor": "f", "furniture": "m", _WALL: "w", "chair": "c", "passage": "p", "door": "d"}
_BRUSHES |= {trap: str(n) for n, trap in enumerate(TRAPS, 1)}
_FIRST_BRUSH = "furniture"


class _Painting(Editor[Board]):
    def start(self, seats: int, options: Document, seed: int, /) -> StartingPoint[Board]:
        for key in options:
            raise BadInput("companion-no-options", name=short_text(key))
        return StartingPoint(default_board())

    def apply(self, state: Board, move: str) -> Board:
        return sketch.edited(state, move)

    def read(self, position: Document, /) -> StartingPoint[Board]:
        plan = validate(FloorPlan, {key: value for key, value in position.items() if key != "game"})
        with error_location("names"):
            names = floorplan.read_names(plan.names)
        return StartingPoint(floorplan.drawn(plan.rows, plan.walls, names))

    def write(self, view: Board) -> dict[str, Any]:
        return write_board(view)

    def options(self, state: Board) -> dict[str, Any]:
        return {}


class Painter(EditorPresenter[Board]):
    game = _Painting(GAME, "paint")
    style = PRESENTER.style
    bench = PlanBench

    def picture(self, view: Board, translator: Translator, focus: str = "") -> Picture:
        flaw = sketch.flaw(view)
        faulty = [view.index[str(flaw.facts["square"])]] if flaw and "square" in flaw.facts else []
        clicks = _edges(view) if focus == _WALL else clickable(view, range(len(view.names)))
        plan = Panel("floor", *size(view), joined(house(view, translator), pointed_at(view, faulty), clicks))
        return plan, _pad(view, translator, focus or _FIRST_BRUSH).panel("desk")

    def targets(self, view: Board, translator: Translator, focus: str) -> Mapping[str, Target]:
        brush = focus or _FIRST_BRUSH
        found = _pad(view, translator, brush).targets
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

    def prompt(self, view: Board, translator: Translator, focus: str) -> str:
        if focus == _WALL:
            return translator("manor-paint-prompt-wall")
        return translator("manor-paint-prompt", brush=translator(f"manor-{focus or _FIRST_BRUSH}"))

    def remark(self, view: Board, translator: Translator, focus: str) -> str:
        return _verdict(view, translator) if sketch.flaw(view) else ""

    def kept(self, focus: str) -> str:
        return focus

    def describe(self, view: Board, translator: Translator) -> str:
        return sketch.as_toml(view) + _verdict(view, translator)


def _verdict(board: Board, translator: Translator) -> str:
    flaw = sketch.flaw(board)
    return translator("manor-paint-flaw", flaw=translator.refusal(flaw)) if flaw else translator("manor-paint-works")


def _sides(board: Board) -> Iterator[tuple[int, int]]:
    for a in range(len(board.names)):
        yield from ((a, b) for b in (a + 1, a + board.width) if b < len(board.names) and board.touch(a, b))


def _edges(board: Board) -> Markup:
    def edge(a: int, b: int) -> Markup:
        (ax, ay), (bx, by) = centre(board, a), centre(board, b)
        outline = ring(-13, -13, 26, 26, 13)  # round, so that it is as large as it can be without meeting the next
        return at((ax + bx) / 2, (ay + by) / 2, outline, key=f"wall:{board.names[a]}|{board.names[b]}")

    return element("g", "", (edge(a, b) for a, b in _sides(board)), key="clicks")


def _pad(board: Board, translator: Translator, brush: str) -> PanelBuilder:
    def key(name: str) -> PanelButton:
        picked = name == brush
        target = Target(translator(f"manor-{name}"), focus=name, picked=picked, hotkey=_BRUSHES[name], plain=True)
        return PanelButton(target, f"{target.label} ({target.hotkey.upper()})", on=picked)

    pad, sides = PanelBuilder(translator), range(sketch.MIN_SIDE, MAX_SIDE + 1)
    pad.section(translator("manor-paint-brush"))
    pad.keys({f"brush:{name}": key(name) for name in _BRUSHES}, across=2)
    pad.section(translator("manor-paint-size"))
    pad.counters(
        NumberField("width", translator("manor-paint-width"), board.width, sides),
        NumberField("height", translator("manor-paint-height"), len(board.rows), sides),
    )
    pad.keys({"clear": PanelButton(Target(translator("manor-paint-clear"), "clear", plain=True))}, across=1)
    pad.section(translator("manor-paint-check"))
    pad.text(_verdict(board, translator))
    return pad
