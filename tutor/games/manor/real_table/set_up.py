"""Setting up a position. The focus is the tool, or the pawn that is being moved."""

from collections.abc import Collection, Mapping
from typing import Any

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
from tutor.core.drawing import Picture, joined
from tutor.core.panel_builder import NumberField, PanelBuilder, PanelButton
from tutor.core.presenter import Target
from tutor.core.translation import Translator
from tutor.games.manor import PRESENTER, wording
from tutor.games.manor.board import draw_board
from tutor.games.manor.real_table.drawing import clickable, highlighted, pawn_face
from tutor.games.manor.selection import ManorSelection
from tutor.learn.real_table.variants import Editor, EditorPresenter

_MOVE = "put"
_PILES = ("hand", "discard")
_TOOLS = (_MOVE, "mine", "portrait", "seated", "remove", "below", *_PILES)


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
            return self.write(state._replace(rules=rules))
        check_starting_chairs(board)
        return self.write(state._replace(rules=rules, placement=draft_position.all_seated(rules, board).placement))


class Setter(EditorPresenter[DraftPosition]):
    game = _PositionEditor(GAME, "set-up")
    style = PRESENTER.style
    options = tuple(option for option in PRESENTER.options if option.name != "turn_limit")

    @staticmethod
    def flaw(view: DraftPosition, translator: Translator) -> str:
        """Why no game can be followed from here yet."""
        for fault in draft_position.draft_faults(view.view):
            names = wording.names(translator, view.placement.board)
            facts = {key: names.get(str(fact), fact) for key, fact in fault.facts.items()}
            return translator.refusal(BadInput(fault.code, **facts))
        return ""

    def picture(self, view: DraftPosition, translator: Translator, selection: str = "") -> Picture:
        board, held = view.placement.board, _selected_pawn(selection)
        panel = draw_board(view.view, translator, ManorSelection())
        marked = [held] if held != OUT else _marked(view, _tool(selection))
        squares = [view.placement.squares[pawn] for pawn in marked if view.placement.squares[pawn] != OUT]
        body = joined(panel.body, highlighted(board, squares), clickable(board, _destinations(view, held)))
        return panel._replace(body=body), _side_panel(view, translator, selection).panel("side-panel")

    def targets(self, view: DraftPosition, translator: Translator, selection: str) -> Mapping[str, Target]:
        board, held = view.placement.board, _selected_pawn(selection)
        found = _side_panel(view, translator, selection).targets
        for pawn in view.placement.living:
            if held in (OUT, pawn):
                found[wording.pawn_key(pawn)] = _pawn_target(view, pawn, translator, selection)
        for square in _destinations(view, held):
            move = f"put {PAWNS[held]} {board.names[square]}"
            said = wording.square(board, square, translator)
            found[f"square:{board.names[square]}"] = Target(said, move, plain=True, minor=True)
        return found

    def prompt(self, view: DraftPosition, translator: Translator, selection: str) -> str:
        if (held := _selected_pawn(selection)) != OUT:
            return translator(
                "manor-draft-prompt-square", pawn=wording.pawn_name(held, translator, view.placement.board)
            )
        return translator(f"manor-draft-prompt-{_tool(selection)}")

    def remark(self, view: DraftPosition, translator: Translator, selection: str) -> str:
        return self.flaw(view, translator)

    def kept(self, selection: str) -> str:
        return selection if selection in _TOOLS else ""

    def names(self, view: DraftPosition, translator: Translator) -> Mapping[str, str]:
        return wording.names(translator, view.placement.board)

    def describe(self, view: DraftPosition, translator: Translator) -> str:
        return wording.describe(view.view, translator)


def _tool(selection: str) -> str:
    return selection if selection in _TOOLS else _MOVE


def _selected_pawn(selection: str) -> int:
    return PAWNS.index(selection) if selection in PAWNS else OUT


def _destinations(view: DraftPosition, held: int) -> list[int]:
    squares = range(len(view.placement.board.names)) if held != OUT else ()
    return [square for square in squares if square != view.placement.squares[held]]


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
    return () if tool in (_MOVE, *_PILES) else marks[tool]


def _pawn_target(view: DraftPosition, pawn: int, translator: Translator, selection: str) -> Target:
    tool, role, picked = _tool(selection), PAWNS[pawn], pawn == _selected_pawn(selection)
    is_gone = view.placement.squares[pawn] == OUT
    name = (
        wording.pawn_name(pawn, translator, view.placement.board)
        if is_gone
        else wording.pawn_at(view.view, pawn, translator)
    )
    if tool in (_MOVE, *_PILES) or is_gone:
        return Target(name, focus=_MOVE if picked else role, picked=picked, plain=True)
    marked = int(pawn in _marked(view, tool))
    said = translator("manor-draft-mark", pawn=name, tool=translator(f"manor-draft-tool-{tool}"), on=marked)
    return Target(said, f"{tool} {role}", plain=True)


def _side_panel(view: DraftPosition, translator: Translator, selection: str) -> PanelBuilder:
    builder, tool = PanelBuilder(translator), _tool(selection)
    builder.section(translator("manor-draft-tools"))
    builder.keys({f"tool:{name}": _tool_button(name, name == tool, translator) for name in _TOOLS}, across=2, height=25)
    builder.section(translator(f"manor-draft-tool-{tool}"))
    if tool in _PILES:
        cards = [card for card in CARDS if tool == "discard" or not is_detective(card)]
        builder.keys(
            {f"pick:{card}": _card_button(view, tool, card, translator) for card in cards}, across=2, height=22
        )
    else:
        builder.keys(
            {f"pick:{role}": _pawn_button(view, pawn, translator, selection) for pawn, role in enumerate(PAWNS)}
        )
    _counts(builder, view, translator)
    return builder


def _tool_button(tool: str, picked: bool, translator: Translator) -> PanelButton:
    hotkey = str(_TOOLS.index(tool) + 1)
    target = Target(translator(f"manor-draft-tool-{tool}"), focus=tool, picked=picked, hotkey=hotkey, plain=True)
    return PanelButton(target, f"{target.label} ({hotkey})", on=picked)


def _pawn_button(view: DraftPosition, pawn: int, translator: Translator, selection: str) -> PanelButton:
    on = pawn == _selected_pawn(selection) or pawn in _marked(view, _tool(selection))
    face = pawn_face(
        pawn, wording.pawn_name(pawn, translator, view.placement.board), on, view.placement.squares[pawn] == OUT
    )
    return PanelButton(_pawn_target(view, pawn, translator, selection), face=face, on=on)


def _card_button(view: DraftPosition, pile: str, card: str, translator: Translator) -> PanelButton:
    """Each click adds a copy, until there is none left to add."""
    count = (view.hand if pile == "hand" else view.discard).count(card)
    said = wording.card_name(card, translator) + f" × {count}" * bool(count)
    return PanelButton(
        Target(said, f"{pile} {card} {(count + 1) % len(view.copies(pile, card))}", plain=True), on=bool(count)
    )


def _counts(builder: PanelBuilder, view: DraftPosition, translator: Translator) -> None:
    public = view.public
    numbers = {"players": view.players, "me": view.me, "turn": view.turn, "detective": view.detective}
    builder.section(translator("manor-draft-table"))
    builder.counters(
        *(
            NumberField(name, translator(f"manor-draft-{name}"), n, view.allowed_values(name))
            for name, n in numbers.items()
        )
    )
    builder.text(translator("manor-draft-yours", seat=view.me, holdings=wording.holdings(public, view.me, translator)))
    builder.section(translator("manor-draft-rivals"))
    for seat in view.rivals:
        held = {"characters": public.characters[seat - 1], "cards": public.cards[seat - 1]}
        builder.counters(
            *(
                NumberField(
                    f"{name} {seat}", translator(f"manor-draft-{name}", seat=seat), count, view.allowed_values(name)
                )
                for name, count in held.items()
            )
        )
