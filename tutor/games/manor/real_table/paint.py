"""The mode that paints the floor plan. Its selection is the brush."""

from collections.abc import Iterator
from typing import Any, NamedTuple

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
from solvers.manor.rules.pieces import PAWNS, TRAPS
from tutor.core.actions import Play, Select
from tutor.core.control_panel import ControlPanel, NumberField, PanelButton
from tutor.core.drawing import Panel, at, box, element, joined, path, ring
from tutor.core.renderer import Renderer, Scene, Target
from tutor.core.spec import EditorFile, TextField
from tutor.core.translation import Translator
from tutor.core.wording import Wording
from tutor.games.manor import icons, wording
from tutor.games.manor.background import centre, draw_background, size, special_tile
from tutor.games.manor.real_table.drawing import highlighted
from tutor.games.manor.renderer import STYLE
from tutor.games.manor.squares import SQUARE_TARGET, square_hit_areas, square_key
from tutor.learn.real_table.variants import Editor, editor_spec

_WALL = "wall"
_WALL_TARGET = 26  # across
_BRUSHES = {"floor": "f", "furniture": "m", _WALL: "w", "chair": "c", "passage": "p", "door": "d"}
_BRUSHES |= {trap: str(n) for n, trap in enumerate(TRAPS, 1)}


class PaintSelection(NamedTuple):
    brush: str = "furniture"  # a kind of square, or the wall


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


class _PlanRenderer(Renderer[Board, PaintSelection]):
    style = STYLE
    no_selection = PaintSelection()

    def render(self, view: Board, selection: PaintSelection, translator: Translator, *, can_move: bool) -> Scene:
        brush = selection.brush
        controls, picture = _controls(view, translator, brush), [_draw_plan(view, translator, brush)]
        if brush == _WALL:
            prompt, targets = translator("manor-paint-prompt-wall"), _wall_targets(view, translator)
        else:
            prompt = translator("manor-paint-prompt", brush=translator(f"manor-{brush}"))
            targets = _square_targets(view, translator, brush)
        remark = _check_text(view, translator) if draft_plan.plan_error(view) else ""
        return Scene(picture, prompt, controls.targets | targets, remark, bool(remark), controls.markup)

    def after_move(self, selection: PaintSelection) -> PaintSelection:
        return selection


class _PlanWording(Wording[Board]):
    def describe(self, view: Board, translator: Translator) -> str:
        return draft_plan.as_toml(view) + _check_text(view, translator)


def _draw_plan(board: Board, translator: Translator, brush: str) -> Panel:
    flaw = draft_plan.plan_error(board)
    faulty = [board.index[str(flaw.facts["square"])]] if flaw and "square" in flaw.facts else []
    return Panel(
        "floor",
        *size(board),
        body=Markup(),
        background=draw_background(board, translator),
        hit_areas=_wall_hit_areas(board) if brush == _WALL else square_hit_areas(board, translator),
        highlights=highlighted(board, faulty),
        smallest_target=_WALL_TARGET if brush == _WALL else SQUARE_TARGET,
    )


def _square_targets(board: Board, translator: Translator, brush: str) -> dict[str, Target]:
    found = {}
    for square, name in enumerate(board.names):
        paint = Play(f"paint {name} {'floor' if board.kinds[square] == brush else brush}")
        label = wording.square(board, square, translator)
        found[square_key(board, square)] = Target(label, paint, outlined=False, tab_stop=False)
    return found


def _wall_targets(board: Board, translator: Translator) -> dict[str, Target]:
    found = {}
    for a, b in _sides(board):
        label = translator("manor-paint-side", a=board.names[a], b=board.names[b], wall=int((a, b) in board.walls))
        wall = f"{board.names[a]}|{board.names[b]}"
        found[f"wall:{wall}"] = Target(label, Play(f"wall {wall}"), outlined=False, tab_stop=False)
    return found


def _check_text(board: Board, translator: Translator) -> str:
    flaw = draft_plan.plan_error(board)
    return translator("manor-paint-flaw", flaw=translator.refusal(flaw)) if flaw else translator("manor-paint-works")


def _sides(board: Board) -> Iterator[tuple[int, int]]:
    for a in range(len(board.names)):
        yield from ((a, b) for b in (a + 1, a + board.width) if b < len(board.names) and board.adjacent(a, b))


def _wall_hit_areas(board: Board) -> Markup:
    # Round, so that it is as large as it can be without meeting the next.
    outline = ring(-_WALL_TARGET / 2, -_WALL_TARGET / 2, _WALL_TARGET, _WALL_TARGET, _WALL_TARGET / 2)

    def edge(a: int, b: int) -> Markup:
        (ax, ay), (bx, by) = centre(board, a), centre(board, b)
        return at((ax + bx) / 2, (ay + by) / 2, outline, key=f"wall:{board.names[a]}|{board.names[b]}")

    return joined(edge(a, b) for a, b in _sides(board))


def _controls(board: Board, translator: Translator, brush: str) -> ControlPanel:
    def brush_button(name: str) -> PanelButton:
        target = Target(translator(f"manor-{name}"), Select(PaintSelection(name)), hotkey=_BRUSHES[name])
        short_name = f"manor-paint-brush-{name}"
        caption = translator(short_name) if translator.has(short_name) else target.label
        return PanelButton(target, caption, _brush_face(name), on=name == brush)

    panel, sides = ControlPanel(translator), range(draft_plan.MIN_SIDE, MAX_SIDE + 1)
    panel.section(translator("manor-paint-brush"))
    panel.buttons({f"brush:{name}": brush_button(name) for name in _BRUSHES})
    panel.section(translator("manor-paint-size"))
    panel.number_fields(
        NumberField("width", translator("manor-paint-width"), board.width, sides),
        NumberField("height", translator("manor-paint-height"), len(board.rows), sides),
    )
    panel.buttons({"clear": PanelButton(Target(translator("manor-paint-clear"), Play("clear")))}, across=1)
    return panel


def _brush_face(brush: str) -> Markup:
    floor = box("mn-floor-2", -14, -14, 28, 28, 4)
    plain = {
        "floor": floor,
        _WALL: joined(floor, path("mn-wall", "M0-12v24")),
        "furniture": element(
            "g", "mn-furniture", box("mn-slab", -7, -7, 14, 14), box("mn-upholstery", -9, -8, 18, 16, 4)
        ),
        "chair": icons.CHAIR,
    }
    return plain.get(brush) or at(0, 0, special_tile(brush), css="mn-special", scale=0.85)


def _name_field(pawn: int) -> TextField:
    role = PAWNS[pawn]
    return TextField(f"manor-{role}", lambda board: board.pawn_names[pawn], lambda name: f"name {role} {name}")


SPEC = editor_spec("paint", _PlanEditor(GAME), _PlanRenderer(), _PlanWording(GAME.rule_sources))
NAME_FIELDS = tuple(map(_name_field, range(len(PAWNS))))
PLAN_FILE = EditorFile("manor-plan.toml", draft_plan.as_toml, lambda board: not draft_plan.plan_error(board))
