"""Reads and writes the position file, which holds one player's view of a game."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator, BeforeValidator, Field

from solvers.core.errors import BadInput
from solvers.core.files import error_location
from solvers.core.game import NOBODY, Document, Fault
from solvers.core.names import match_name, short_text
from solvers.core.schema import Die, Flag, Names, Seed, Version, WholeNumber, Word, key_path, validate, without_nulls
from solvers.manor.rules.board import Board
from solvers.manor.rules.dealing import deal_counts
from solvers.manor.rules.deck import DECK, card_named
from solvers.manor.rules.faults import faults
from solvers.manor.rules.floor_plan import FloorPlan, default_board, read_board
from solvers.manor.rules.options import read_options, write_options
from solvers.manor.rules.pieces import PAWNS
from solvers.manor.rules.question import Pawn, Pawns, QuestionKeys
from solvers.manor.rules.reach import OUT, Placement
from solvers.manor.rules.state import (
    FACE_DOWN_EACH,
    MAX_HISTORY,
    ActionKind,
    Ending,
    Phase,
    PublicAction,
    PublicState,
    View,
)

_Seat = Annotated[WholeNumber, Field(ge=1, le=6)]
_BySeat = Annotated[list[Annotated[WholeNumber, Field(ge=0, le=60)]], Field(max_length=6)]
_Cards = Annotated[Names[Annotated[Word, AfterValidator(card_named)]], Field(max_length=2 * len(DECK))]
_STAGES = (Phase.TRAP, Phase.DRAWN, Phase.LATE_PORTRAIT)


class _PositionFile(QuestionKeys):
    version: Version = 1
    game: Word = "manor"
    rules: dict[str, Any] = Field(default={})
    board: FloorPlan | None = None
    seed: Seed | None = None
    players: Annotated[WholeNumber, Field(ge=2, le=6)] = 2
    turn: Annotated[WholeNumber, Field(ge=1, le=10**6)] = 1
    seat: _Seat = 1
    pawns: dict[str, Word | None] = Field(default={}, max_length=24)
    seated: Pawns = Field(default=[])
    portrait: Pawn = OUT
    below: Pawns = Field(default=[])
    mine: Pawns = Field(default=[])
    hand: _Cards = Field(default=[])
    roll: list[Die] = Field(default=[], max_length=2)
    dice: list[Die] | None = Field(default=None, max_length=2)
    moved: Names[Pawn] = Field(default=[], max_length=2)
    swapped: Flag = False
    stage: Annotated[Phase, BeforeValidator(lambda text: match_name(text, _STAGES, "stage"))] | None = None
    detective: Annotated[WholeNumber, Field(ge=0, le=99)] = 0
    discard: _Cards = Field(default=[])
    cards: _BySeat | None = None
    characters: _BySeat | None = None
    owners: dict[str, _Seat | None] = Field(default={}, max_length=24)
    buried: Pawns = Field(default=[])
    out: list[_Seat] = Field(default=[], max_length=6)
    history: list[Word] = Field(default=[], max_length=MAX_HISTORY)
    ending: Annotated[Ending, BeforeValidator(lambda text: match_name(text, Ending, "ending"))] | None = None
    winner: _Seat | None = None


class ParsedPosition(NamedTuple):
    view: View
    asked: QuestionKeys
    seed: int | None
    faults: tuple[Fault, ...]


def read(document: Document) -> ParsedPosition:
    """The position in a document. Malformed input raises BadInput; rules that it breaks are listed in `faults`."""
    table = validate(_PositionFile, document, _board_with_names(document))
    _check_shape(table)
    with error_location("board"):
        own_board = read_board(table.board) if table.board else None
    with error_location("rules"):
        rules, board = read_options(table.rules, table.players, own_board)
    squares = [OUT] * len(PAWNS)
    keys = _keys_by_pawn(board, table.pawns, "pawns")
    for pawn, key in keys.items():
        with error_location(key_path("pawns", key)):
            squares[pawn] = board.square(without_nulls(table.pawns)[key])
    placement = Placement(board, tuple(squares), frozenset(table.seated), table.portrait, rules.exact_door)
    mine = frozenset(table.mine).intersection(placement.living)
    owners = dict.fromkeys(set(table.mine) - mine, table.seat)
    owners |= {
        pawn: without_nulls(table.owners)[key] for pawn, key in _keys_by_pawn(board, table.owners, "owners").items()
    }
    hidden = max(0, 2 * FACE_DOWN_EACH - len(set(table.buried))) * rules.face_down
    seats = range(1, table.players + 1)
    rivals = [seat for seat in seats if seat != table.seat and seat not in table.out]
    theirs = deal_counts(max(0, len(placement.living) - len(mine) - hidden), len(rivals))
    held = dict(zip(rivals, theirs, strict=True)) | {table.seat: len(mine)}
    cards = [len(table.hand) * (seat == table.seat) for seat in seats]
    public = PublicState(
        rules,
        placement,
        characters=tuple(table.characters or (held.get(seat, 0) for seat in seats)),
        cards=tuple(table.cards or cards),
        phase=Phase.OVER if table.ending else table.stage or (Phase.MOVE if table.roll else Phase.ROLL),
        turn=table.turn,
        seat=table.seat,
        roll=tuple(table.roll),
        dice=tuple(table.roll if table.dice is None else table.dice),
        moved=tuple(table.moved),
        swapped=table.swapped,
        below=tuple(dict.fromkeys(table.below)),
        detective=table.detective,
        discard=tuple(table.discard),
        owners=tuple(owners.get(pawn, 0) for pawn in range(len(PAWNS))),
        buried=frozenset(table.buried),
        out=frozenset(table.out),
        history=tuple(_read_action(board, table.players, n, text) for n, text in enumerate(table.history)),
        ending=table.ending,
        winner=table.winner,
    )
    view = View(public, NOBODY) if table.ending else View(public, table.seat, mine, tuple(table.hand))
    as_typed = {key_path("pawns", PAWNS[pawn]): key_path("pawns", key) for pawn, key in keys.items()}
    found = tuple(replace(fault, place=as_typed.get(fault.place, fault.place)) for fault in faults(view))
    return ParsedPosition(view, table, table.seed, found)


def write(view: View) -> dict[str, Any]:
    public = view.public
    placement, names = public.placement, public.board.names
    options = write_options(public)
    always = {
        "version": 1,
        "game": "manor",
        "players": public.players,
        "turn": public.turn,
        "seat": public.seat,
        "pawns": {PAWNS[pawn]: names[placement.squares[pawn]] for pawn in placement.living},
        "seated": _names(sorted(placement.seated)),
        "mine": _names(sorted(view.mine)),
        "hand": list(view.hand),
        "detective": public.detective,
        "discard": list(public.discard),
        "cards": list(public.cards),
        "characters": list(public.characters),
    }
    where_set = {
        "portrait": placement.portrait != OUT and PAWNS[placement.portrait],
        "below": _names(public.below),
        "roll": list(public.roll),
        "moved": _names(public.moved),
        "swapped": public.swapped,
        "stage": public.phase in _STAGES and str(public.phase),
        "owners": {PAWNS[pawn]: seat for pawn, seat in enumerate(public.owners) if seat},
        "buried": _names(sorted(public.buried)),
        "out": sorted(public.out),
        "history": [f"{d.seat} {d.kind} {PAWNS[d.pawn]} {names[d.start]} {names[d.end]}" for d in public.history],
        "ending": public.ending and str(public.ending),
        "winner": public.winner,
        "board": options.pop("board", None),
        "rules": options,
    }
    dice = {"dice": list(public.dice)} if public.dice != public.roll else {}
    return always | dice | {key: value for key, value in where_set.items() if value}


def _board_with_names(document: Document) -> Board:
    """The floor plan whose names for the pawns the position may use."""
    rules = document.get("rules")
    plan = document.get("board") or (rules.get("board") if isinstance(rules, Mapping) else None)
    if not isinstance(plan, Mapping) or not plan.get("names"):
        return default_board()
    with error_location("board" if document.get("board") else "rules.board"):
        return read_board(validate(FloorPlan, plan))


def _names(pawns: Iterable[int]) -> list[str]:
    return [PAWNS[pawn] for pawn in pawns]


def _check_shape(table: _PositionFile) -> None:
    if len(table.roll) == 1:
        raise BadInput("manor-two-dice").at("roll")
    if table.board and "board" in without_nulls(table.rules):
        raise BadInput("key-twice", name="board")
    for key, counts in (("cards", table.cards), ("characters", table.characters)):
        if counts is not None and len(counts) != table.players:
            raise BadInput("one-a-seat", count=table.players).at(key)
    owners = without_nulls(table.owners).values()
    seats = {"seat": [table.seat], "out": table.out, "winner": [table.winner or 1], "owners": owners}
    for key, numbers in seats.items():
        if (highest := max(numbers, default=1)) > table.players:
            raise BadInput("value-too-big", value=highest, limit=table.players).at(key)


def _keys_by_pawn(board: Board, table: Mapping[str, object], where: str) -> dict[int, str]:
    """For each pawn in a table, the key that the user typed for it. A pawn that is listed twice is refused."""
    keys: dict[int, str] = {}
    with error_location(where):
        for key, value in table.items():
            pawn = board.pawn(key)
            if value is not None and keys.setdefault(pawn, key) != key:
                raise BadInput("key-twice", name=board.pawn_name(pawn))
    return keys


def _read_action(board: Board, players: int, number: int, text: str) -> PublicAction:
    with error_location(key_path("history", number)):
        if len(text.split()) < len(PublicAction._fields):
            raise BadInput("value-invalid", value=short_text(text))
        seat, kind, *name, start, end = text.split()
        pawn = board.pawn(" ".join(name))
        seat = match_name(seat, [str(n) for n in range(1, players + 1)], "seat")
        return PublicAction(
            int(seat), ActionKind(match_name(kind, ActionKind, "act")), pawn, board.square(start), board.square(end)
        )
