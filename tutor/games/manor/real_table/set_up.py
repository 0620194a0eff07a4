"""The mode that sets up a position. Its selection is the tool, or the pawn that is being moved."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any, NamedTuple

from solvers.core.errors import BadInput
from solvers.core.game import Document, StartingPoint
from solvers.manor.editing import draft_position
from solvers.manor.editing.draft_position import DraftPosition
from solvers.manor.editing.followed_game import read_view, write_view
from solvers.manor.rules.deck import CARDS, is_detective
from solvers.manor.rules.floor_plan import check_starting_chairs
from solvers.manor.rules.game import GAME
from solvers.manor.rules.options import read_options
from solvers.manor.rules.pieces import PAWNS
from solvers.manor.rules.reach import OUT
from solvers.manor.rules.state import State, View
from tutor.core.actions import Play, Select
from tutor.core.control_panel import ControlPanel, NumberField, PanelButton
from tutor.core.drawing import Panel, element
from tutor.core.renderer import Renderer, Scene, Target
from tutor.core.spec import GameSpec
from tutor.core.translation import Translator
from tutor.core.wording import Wording
from tutor.games.manor import wording
from tutor.games.manor.action_area import around
from tutor.games.manor.board import draw_board
from tutor.games.manor.real_table.drawing import highlighted, pawn_face
from tutor.games.manor.renderer import STYLE
from tutor.games.manor.selection import ManorSelection
from tutor.games.manor.squares import square_key
from tutor.learn.real_table.variants import Editor, editor_spec

_MOVE, _COUNTS = "put", "counts"
_PILES = ("hand", "discard")
_TOOLS = (_MOVE, "mine", "portrait", "seated", "remove", "below", *_PILES, _COUNTS)


class SetUpSelection(NamedTuple):
    tool: str = _MOVE
    pawn: int = OUT  # the one that is being moved; selecting it also selects the tool that moves pawns


class _PositionEditor(Editor[DraftPosition]):
    def start(self, seats: int, options: Document, seed: int, /) -> StartingPoint[DraftPosition]:
        return StartingPoint(draft_position.all_seated(*read_options(options, 2)))

    def apply(self, state: DraftPosition, move: str) -> DraftPosition:
        return draft_position.apply_edit(state, move)

    def read(self, position: Document, /) -> StartingPoint[DraftPosition]:
        return StartingPoint(draft_position.draft_from(read_view(position)))

    def write(self, view: DraftPosition) -> dict[str, Any]:
        return write_view(view.view)

    def with_options(self, state: DraftPosition, options: Document) -> Document:
        """On another floor plan, the pawns go back to their chairs."""
        rules, board = read_options(options, state.players)
        if board == state.placement.board:
            return self.write(draft_position.with_rules(state, rules))
        check_starting_chairs(board)
        return self.write(state._replace(rules=rules, placement=draft_position.all_seated(rules, board).placement))


class _PositionRenderer(Renderer[DraftPosition, SetUpSelection]):
    style = STYLE
    no_selection = SetUpSelection()

    def render(
        self, view: DraftPosition, selection: SetUpSelection, translator: Translator, *, can_move: bool
    ) -> Scene:
        controls, flaw = _controls(view, translator, selection), why_not_ready(view, translator)
        picture = [_draw_position(view, translator, selection)]
        targets = controls.targets | _board_targets(view, translator, selection)
        return Scene(picture, _prompt(view, translator, selection), targets, flaw, bool(flaw), controls.markup)

    def after_move(self, selection: SetUpSelection) -> SetUpSelection:
        return SetUpSelection(selection.tool)


class _PositionWording(Wording[DraftPosition]):
    piece_facts = wording.WORDING.piece_facts

    def describe(self, view: DraftPosition, translator: Translator) -> str:
        return wording.describe(view.view, translator)

    def piece_names(self, view: DraftPosition, translator: Translator) -> dict[str, str]:
        return wording.names(translator, view.placement.board)


def spec_from(base: GameSpec[State, View]) -> GameSpec[DraftPosition, DraftPosition]:
    spec = editor_spec("set-up", _PositionEditor(GAME), _PositionRenderer(), _PositionWording(GAME.rule_sources))
    return replace(spec, options=tuple(option for option in base.options if option.name != "turn_limit"))


def why_not_ready(view: DraftPosition, translator: Translator) -> str:
    """Why no game can be followed from here yet. It is empty if one can."""
    for fault in draft_position.draft_faults(view.view):
        names = wording.names(translator, view.placement.board)
        facts = {key: names.get(str(fact), fact) for key, fact in fault.facts.items()}
        return translator.refusal(BadInput(fault.code, **facts))
    return ""


def _prompt(view: DraftPosition, translator: Translator, selection: SetUpSelection) -> str:
    if selection.pawn == OUT:
        return translator(f"manor-draft-prompt-{selection.tool}")
    pawn = wording.pawn_name(selection.pawn, translator, view.placement.board)
    return translator("manor-draft-prompt-square", pawn=pawn)


def _draw_position(view: DraftPosition, translator: Translator, selection: SetUpSelection) -> Panel:
    panel, is_placing = draw_board(view.view, translator, ManorSelection()), selection.pawn != OUT
    marked = [selection.pawn] if is_placing else _marked(view, selection.tool)
    squares = [view.placement.squares[pawn] for pawn in marked if view.placement.squares[pawn] != OUT]
    return panel._replace(
        body=element("g", "mn-placing" * is_placing, panel.body, key="pawns"),
        overlay=highlighted(view.placement.board, squares),
        action_area=around(view.placement.board, squares) if is_placing and squares else panel.action_area,
    )


def _board_targets(view: DraftPosition, translator: Translator, selection: SetUpSelection) -> dict[str, Target]:
    board, held = view.placement.board, selection.pawn
    found = {
        wording.pawn_key(pawn): _pawn_target(view, pawn, translator, selection)
        for pawn in view.placement.living
        if held in (OUT, pawn)
    }
    for square, name in enumerate(board.names) if held != OUT else ():
        if square != view.placement.squares[held]:
            label, put = wording.square(board, square, translator), Play(f"put {PAWNS[held]} {name}")
            found[square_key(board, square)] = Target(label, put, outlined=False, tab_stop=False)
    return found


def _marked(view: DraftPosition, tool: str) -> Collection[int]:
    """The pawns that a tool has been used on."""
    gone = [pawn for pawn, square in enumerate(view.placement.squares) if square == OUT]
    portrait = {view.placement.portrait} - {OUT}
    marks = {
        "mine": view.mine,
        "portrait": portrait,
        "seated": view.placement.seated,
        "remove": gone,
        "below": view.below,
    }
    return () if tool in (_MOVE, *_PILES, _COUNTS) else marks[tool]


def _pawn_target(view: DraftPosition, pawn: int, translator: Translator, selection: SetUpSelection) -> Target:
    tool, role, selected = selection.tool, PAWNS[pawn], pawn == selection.pawn
    is_gone = view.placement.squares[pawn] == OUT
    name = (
        wording.pawn_name(pawn, translator, view.placement.board)
        if is_gone
        else wording.pawn_at(view.view, pawn, translator)
    )
    if tool in (_MOVE, *_PILES, _COUNTS) or is_gone:
        return Target(name, Select(SetUpSelection(pawn=OUT if selected else pawn)), selected=selected, outlined=False)
    marked = int(pawn in _marked(view, tool))
    label = translator("manor-draft-mark", pawn=name, tool=translator(f"manor-draft-tool-{tool}"), on=marked)
    return Target(label, Play(f"{tool} {role}"), outlined=False)


def _controls(view: DraftPosition, translator: Translator, selection: SetUpSelection) -> ControlPanel:
    """The tools, and under them only what the chosen one needs."""
    panel, tool = ControlPanel(translator), selection.tool
    panel.section(translator("manor-draft-tools"))
    panel.buttons({f"tool:{name}": _tool_button(name, name == tool, translator) for name in _TOOLS})
    if tool == _COUNTS:
        _counts(panel, view, translator)
    elif tool in _PILES:
        cards = [card for card in CARDS if tool == "discard" or not is_detective(card)]
        panel.buttons({f"pick:{card}": _card_button(view, tool, card, translator) for card in cards})
    else:
        panel.buttons({f"pick:{role}": _pawn_button(view, n, translator, selection) for n, role in enumerate(PAWNS)})
    return panel


def _tool_button(tool: str, is_on: bool, translator: Translator) -> PanelButton:
    label, hotkey = translator(f"manor-draft-tool-{tool}"), str(_TOOLS.index(tool) + 1)
    return PanelButton(Target(label, Select(SetUpSelection(tool)), hotkey=hotkey), on=is_on)


def _pawn_button(view: DraftPosition, pawn: int, translator: Translator, selection: SetUpSelection) -> PanelButton:
    return PanelButton(
        _pawn_target(view, pawn, translator, selection),
        wording.pawn_name(pawn, translator, view.placement.board),
        pawn_face(pawn, is_gone=view.placement.squares[pawn] == OUT),
        on=pawn == selection.pawn or pawn in _marked(view, selection.tool),
    )


def _card_button(view: DraftPosition, pile: str, card: str, translator: Translator) -> PanelButton:
    """Each click adds a copy, until there is none left to add."""
    count = (view.hand if pile == "hand" else view.discard).count(card)
    label = wording.card_name(card, translator) + f" × {count}" * bool(count)
    return PanelButton(
        Target(label, Play(f"{pile} {card} {(count + 1) % len(view.copies(pile, card))}"), repeats=True),
        on=bool(count),
    )


def _counts(panel: ControlPanel, view: DraftPosition, translator: Translator) -> None:
    public = view.public
    numbers = {"players": view.players, "me": view.me, "turn": view.turn, "detective": view.detective}
    panel.number_fields(
        *(
            NumberField(name, translator(f"manor-draft-{name}"), n, view.allowed_values(name))
            for name, n in numbers.items()
        )
    )
    panel.text(translator("manor-draft-yours", seat=view.me, holdings=wording.holdings(public, view.me, translator)))
    for seat in view.rivals:
        held = {"characters": public.characters[seat - 1], "cards": public.cards[seat - 1]}
        panel.number_fields(
            *(
                NumberField(
                    f"{name} {seat}", translator(f"manor-draft-{name}", seat=seat), count, view.allowed_values(name)
                )
                for name, count in held.items()
            )
        )
