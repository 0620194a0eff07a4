"""Setting up a position. The focus is the tool, or the pawn that is being moved."""

from collections.abc import Collection, Mapping
from typing import Any

from solvers.errors import BadInput
from solvers.game import Document, Opening
from solvers.manor.companion import draft
from solvers.manor.companion.draft import Draft
from solvers.manor.companion.game import read_view, write_view
from solvers.manor.floorplan import check_first_chairs
from solvers.manor.game import GAME
from solvers.manor.options import read_options
from solvers.manor.pieces import DECK, DETECTIVE, PAWNS
from solvers.manor.reach import OUT
from tutor.companion.pad import Counter, Key, Pad
from tutor.companion.variants import Editor, EditorPresenter
from tutor.drawing import Picture, joined
from tutor.games.manor import PRESENTER, wording
from tutor.games.manor.companion.squares import clickable, pawn_face, pointed_at
from tutor.games.manor.floor import floor
from tutor.games.manor.focus import Focus
from tutor.games.presenter import Target
from tutor.locale import Words

_MOVE = "put"
_PILES = ("hand", "discard")
_TOOLS = (_MOVE, "mine", "portrait", "seated", "remove", "below", *_PILES)


class _SettingUp(Editor[Draft]):
    def start(self, seats: int, options: Document, seed: int, /) -> Opening[Draft]:
        return Opening(draft.all_seated(*read_options(options, 2)))

    def apply(self, state: Draft, move: str) -> Draft:
        return draft.edited(state, move)

    def read(self, position: Document, /) -> Opening[Draft]:
        return Opening(draft.drafted(read_view(position)))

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
    def flaw(view: Draft, words: Words) -> str:
        """Why no game can be followed from here yet."""
        for fault in draft.flaws(view.view):
            names = wording.names(words, view.floor.board)
            facts = {key: names.get(str(fact), fact) for key, fact in fault.facts.items()}
            return words.refusal(BadInput(fault.code, **facts))
        return ""

    def picture(self, view: Draft, words: Words, focus: str = "") -> Picture:
        board, held = view.floor.board, _held(focus)
        panel = floor(view.view, words, Focus())
        marked = [held] if held != OUT else _marked(view, _tool(focus))
        squares = [view.floor.squares[pawn] for pawn in marked if view.floor.squares[pawn] != OUT]
        body = joined(panel.body, pointed_at(board, squares), clickable(board, _free_for(view, held)))
        return panel._replace(body=body), _pad(view, words, focus).panel("desk")

    def targets(self, view: Draft, words: Words, focus: str) -> Mapping[str, Target]:
        board, held = view.floor.board, _held(focus)
        found = _pad(view, words, focus).targets
        for pawn in view.floor.living:
            if held in (OUT, pawn):
                found[wording.pawn_key(pawn)] = _pawn_target(view, pawn, words, focus)
        for square in _free_for(view, held):
            move = f"put {PAWNS[held]} {board.names[square]}"
            said = wording.square(board, square, words)
            found[f"square:{board.names[square]}"] = Target(said, move, plain=True, minor=True)
        return found

    def prompt(self, view: Draft, words: Words, focus: str) -> str:
        if (held := _held(focus)) != OUT:
            return words("manor-draft-prompt-square", pawn=wording.pawn_name(held, words, view.floor.board))
        return words(f"manor-draft-prompt-{_tool(focus)}")

    def remark(self, view: Draft, words: Words, focus: str) -> str:
        return self.flaw(view, words)

    def kept(self, focus: str) -> str:
        return focus if focus in _TOOLS else ""

    def names(self, view: Draft, words: Words) -> Mapping[str, str]:
        return wording.names(words, view.floor.board)

    def describe(self, view: Draft, words: Words) -> str:
        return wording.describe(view.view, words)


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


def _pawn_target(view: Draft, pawn: int, words: Words, focus: str) -> Target:
    tool, role, picked = _tool(focus), PAWNS[pawn], pawn == _held(focus)
    is_gone = view.floor.squares[pawn] == OUT
    name = wording.pawn_name(pawn, words, view.floor.board) if is_gone else wording.pawn_at(view.view, pawn, words)
    if tool in (_MOVE, *_PILES) or is_gone:
        return Target(name, focus=_MOVE if picked else role, picked=picked, plain=True)
    marked = int(pawn in _marked(view, tool))
    said = words("manor-draft-mark", pawn=name, tool=words(f"manor-draft-tool-{tool}"), on=marked)
    return Target(said, f"{tool} {role}", plain=True)


def _pad(view: Draft, words: Words, focus: str) -> Pad:
    pad, tool = Pad(words), _tool(focus)
    pad.section(words("manor-draft-tools"))
    pad.keys({f"tool:{name}": _tool_key(name, name == tool, words) for name in _TOOLS}, across=2, height=25)
    pad.section(words(f"manor-draft-tool-{tool}"))
    if tool in _PILES:
        cards = [card for card in dict.fromkeys(DECK) if tool == "discard" or card != DETECTIVE]
        pad.keys({f"pick:{card}": _card_key(view, tool, card, words) for card in cards}, across=2, height=22)
    else:
        pad.keys({f"pick:{role}": _pawn_key(view, pawn, words, focus) for pawn, role in enumerate(PAWNS)})
    _counts(pad, view, words)
    return pad


def _tool_key(tool: str, picked: bool, words: Words) -> Key:
    hotkey = str(_TOOLS.index(tool) + 1)
    target = Target(words(f"manor-draft-tool-{tool}"), focus=tool, picked=picked, hotkey=hotkey, plain=True)
    return Key(target, f"{target.label} ({hotkey})", on=picked)


def _pawn_key(view: Draft, pawn: int, words: Words, focus: str) -> Key:
    on = pawn == _held(focus) or pawn in _marked(view, _tool(focus))
    face = pawn_face(pawn, wording.pawn_name(pawn, words, view.floor.board), on, view.floor.squares[pawn] == OUT)
    return Key(_pawn_target(view, pawn, words, focus), face=face, on=on)


def _card_key(view: Draft, pile: str, card: str, words: Words) -> Key:
    """Each click adds a copy, until there is none left to add."""
    count = (view.hand if pile == "hand" else view.discard).count(card)
    said = wording.card_name(card, words) + f" × {count}" * bool(count)
    return Key(Target(said, f"{pile} {card} {(count + 1) % len(view.copies(pile, card))}", plain=True), on=bool(count))


def _counts(pad: Pad, view: Draft, words: Words) -> None:
    public = view.public
    numbers = {"players": view.players, "me": view.me, "turn": view.turn, "detective": view.detective}
    pad.section(words("manor-draft-table"))
    pad.counters(*(Counter(name, words(f"manor-draft-{name}"), n, view.span(name)) for name, n in numbers.items()))
    pad.text(words("manor-draft-yours", seat=view.me, holdings=wording.holdings(public, view.me, words)))
    pad.section(words("manor-draft-rivals"))
    for seat in view.rivals:
        held = {"characters": public.characters[seat - 1], "cards": public.cards[seat - 1]}
        pad.counters(
            *(
                Counter(f"{name} {seat}", words(f"manor-draft-{name}", seat=seat), count, view.span(name))
                for name, count in held.items()
            )
        )
