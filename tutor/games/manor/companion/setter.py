"""Setting up a position. The focus is the tool, or the pawn that is being moved."""

from collections.abc import Collection, Mapping
from typing import Any

from solvers.core.errors import BadInput
from solvers.core.game import Document, StartingPoint
from solvers.manor.companion import draft
from solvers.manor.companion.draft import Draft
from solvers.manor.companion.game import read_view, write_view
from solvers.manor.floorplan import check_first_chairs
from solvers.manor.game import GAME
from solvers.manor.options import read_options
from solvers.manor.pieces import DECK, DETECTIVE, PAWNS
from solvers.manor.reach import OUT
from tutor.core.drawing import Picture, joined
from tutor.core.panel_builder import NumberField, PanelBuilder, PanelButton
from tutor.core.presenter import Target
from tutor.core.translation import Translator
from tutor.games.manor import PRESENTER, wording
from tutor.games.manor.companion.squares import clickable, pawn_face, pointed_at
from tutor.games.manor.floor import floor
from tutor.games.manor.focus import Focus
from tutor.learn.real_table.variants import Editor, EditorPresenter

_MOVE = "put"
_PILES = ("hand", "discard")
_TOOLS = (_MOVE, "mine", "portrait", "seated", "remove", "below", *_PILES)


class _SettingUp(Editor[Draft]):
    def start(self, seats: int, options: Document, seed: int, /) -> StartingPoint[Draft]:
        return StartingPoint(draft.all_seated(*read_options(options, 2)))

    def apply(self, state: Draft, move: str) -> Draft:
        return draft.edited(state, move)

    def read(self, position: Document, /) -> StartingPoint[Draft]:
        return StartingPoint(draft.drafted(read_view(position)))

    def write(self, view: Draft) -> dict[str, Any]:
        return write_view(view.view)

    def with_options(self, state: Draft, options: Document) -> Document:
        """On another floor plan, the pawns go back to their chairs."""
        rules, board = read_options(options, state.players)
        if board == state.floor.board:
            return self.write(state._replace(rules=rules))
        check_first_chairs(board)
        return self.write(state._replace(rules=rules, floor=draft.all_seated(rules, board).floor))


class Setter(EditorPresenter[Draft]):
    game = _SettingUp(GAME, "set-up")
    style = PRESENTER.style
    options = tuple(option for option in PRESENTER.options if option.name != "turn_limit")

    @staticmethod
    def flaw(view: Draft, translator: Translator) -> str:
        """Why no game can be followed from here yet."""
        for fault in draft.flaws(view.view):
            names = wording.names(translator, view.floor.board)
            facts = {key: names.get(str(fact), fact) for key, fact in fault.facts.items()}
            return translator.refusal(BadInput(fault.code, **facts))
        return ""

    def picture(self, view: Draft, translator: Translator, focus: str = "") -> Picture:
        board, held = view.floor.board, _held(focus)
        panel = floor(view.view, translator, Focus())
        marked = [held] if held != OUT else _marked(view, _tool(focus))
        squares = [view.floor.squares[pawn] for pawn in marked if view.floor.squares[pawn] != OUT]
        body = joined(panel.body, pointed_at(board, squares), clickable(board, _free_for(view, held)))
        return panel._replace(body=body), _pad(view, translator, focus).panel("desk")

    def targets(self, view: Draft, translator: Translator, focus: str) -> Mapping[str, Target]:
        board, held = view.floor.board, _held(focus)
        found = _pad(view, translator, focus).targets
        for pawn in view.floor.living:
            if held in (OUT, pawn):
                found[wording.pawn_key(pawn)] = _pawn_target(view, pawn, translator, focus)
        for square in _free_for(view, held):
            move = f"put {PAWNS[held]} {board.names[square]}"
            said = wording.square(board, square, translator)
            found[f"square:{board.names[square]}"] = Target(said, move, plain=True, minor=True)
        return found

    def prompt(self, view: Draft, translator: Translator, focus: str) -> str:
        if (held := _held(focus)) != OUT:
            return translator("manor-draft-prompt-square", pawn=wording.pawn_name(held, translator, view.floor.board))
        return translator(f"manor-draft-prompt-{_tool(focus)}")

    def remark(self, view: Draft, translator: Translator, focus: str) -> str:
        return self.flaw(view, translator)

    def kept(self, focus: str) -> str:
        return focus if focus in _TOOLS else ""

    def names(self, view: Draft, translator: Translator) -> Mapping[str, str]:
        return wording.names(translator, view.floor.board)

    def describe(self, view: Draft, translator: Translator) -> str:
        return wording.describe(view.view, translator)


def _tool(focus: str) -> str:
    return focus if focus in _TOOLS else _MOVE


def _held(focus: str) -> int:
    return PAWNS.index(focus) if focus in PAWNS else OUT


def _free_for(view: Draft, held: int) -> list[int]:
    squares = range(len(view.floor.board.names)) if held != OUT else ()
    return [square for square in squares if square != view.floor.squares[held]]


def _marked(view: Draft, tool: str) -> Collection[int]:
    """The pawns that a tool has been used on."""
    gone = [pawn for pawn, square in enumerate(view.floor.squares) if square == OUT]
    portrait = {view.floor.portrait} - {OUT}
    marks = {"mine": view.mine, "portrait": portrait, "seated": view.floor.seated, "remove": gone, "below": view.below}
    return marks.get(tool, ())


def _pawn_target(view: Draft, pawn: int, translator: Translator, focus: str) -> Target:
    tool, role, picked = _tool(focus), PAWNS[pawn], pawn == _held(focus)
    is_gone = view.floor.squares[pawn] == OUT
    name = (
        wording.pawn_name(pawn, translator, view.floor.board)
        if is_gone
        else wording.pawn_at(view.view, pawn, translator)
    )
    if tool in (_MOVE, *_PILES) or is_gone:
        return Target(name, focus=_MOVE if picked else role, picked=picked, plain=True)
    marked = int(pawn in _marked(view, tool))
    said = translator("manor-draft-mark", pawn=name, tool=translator(f"manor-draft-tool-{tool}"), on=marked)
    return Target(said, f"{tool} {role}", plain=True)


def _pad(view: Draft, translator: Translator, focus: str) -> PanelBuilder:
    pad, tool = PanelBuilder(translator), _tool(focus)
    pad.section(translator("manor-draft-tools"))
    pad.keys({f"tool:{name}": _tool_key(name, name == tool, translator) for name in _TOOLS}, across=2, height=25)
    pad.section(translator(f"manor-draft-tool-{tool}"))
    if tool in _PILES:
        cards = [card for card in dict.fromkeys(DECK) if tool == "discard" or card != DETECTIVE]
        pad.keys({f"pick:{card}": _card_key(view, tool, card, translator) for card in cards}, across=2, height=22)
    else:
        pad.keys({f"pick:{role}": _pawn_key(view, pawn, translator, focus) for pawn, role in enumerate(PAWNS)})
    _counts(pad, view, translator)
    return pad


def _tool_key(tool: str, picked: bool, translator: Translator) -> PanelButton:
    hotkey = str(_TOOLS.index(tool) + 1)
    target = Target(translator(f"manor-draft-tool-{tool}"), focus=tool, picked=picked, hotkey=hotkey, plain=True)
    return PanelButton(target, f"{target.label} ({hotkey})", on=picked)


def _pawn_key(view: Draft, pawn: int, translator: Translator, focus: str) -> PanelButton:
    on = pawn == _held(focus) or pawn in _marked(view, _tool(focus))
    face = pawn_face(pawn, wording.pawn_name(pawn, translator, view.floor.board), on, view.floor.squares[pawn] == OUT)
    return PanelButton(_pawn_target(view, pawn, translator, focus), face=face, on=on)


def _card_key(view: Draft, pile: str, card: str, translator: Translator) -> PanelButton:
    """Each click adds a copy, until there is none left to add."""
    count = (view.hand if pile == "hand" else view.discard).count(card)
    said = wording.card_name(card, translator) + f" × {count}" * bool(count)
    return PanelButton(
        Target(said, f"{pile} {card} {(count + 1) % len(view.copies(pile, card))}", plain=True), on=bool(count)
    )


def _counts(pad: PanelBuilder, view: Draft, translator: Translator) -> None:
    public = view.public
    numbers = {"players": view.players, "me": view.me, "turn": view.turn, "detective": view.detective}
    pad.section(translator("manor-draft-table"))
    pad.counters(
        *(NumberField(name, translator(f"manor-draft-{name}"), n, view.span(name)) for name, n in numbers.items())
    )
    pad.text(translator("manor-draft-yours", seat=view.me, holdings=wording.holdings(public, view.me, translator)))
    pad.section(translator("manor-draft-rivals"))
    for seat in view.rivals:
        held = {"characters": public.characters[seat - 1], "cards": public.cards[seat - 1]}
        pad.counters(
            *(
                NumberField(f"{name} {seat}", translator(f"manor-draft-{name}", seat=seat), count, view.span(name))
                for name, count in held.items()
            )
        )
