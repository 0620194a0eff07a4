"""Moves as text.

A player's: `roll`, `cat 4 f9`, `portrait`, `trap joker`, `draw`, `pass`.
Chance's: `seat cat`, `deal cat`, `dice 3 4`, `hang cat`, `card joker`.
"""

import re
from typing import NamedTuple

from solvers.core.errors import BadInput, UnreadableMove
from solvers.core.names import fold, short_text, suggestions
from solvers.manor.rules.board import Board
from solvers.manor.rules.board_cache import board_cache
from solvers.manor.rules.deck import STRONGEST_CARD, card_named
from solvers.manor.rules.pieces import PAWN_SPELLINGS, PAWNS
from solvers.manor.rules.reach import OUT

RULE = "manor.notation"
PLAYER_VERBS = ("roll", "move", "portrait", "trap", "draw", "pass")
CHANCE_VERBS = ("seat", "deal", "dice", "hang", "card")
VERBS = frozenset(PLAYER_VERBS + CHANCE_VERBS)

_PLAIN_VERBS = {"roll": "roll", "portrait": "portrait", "draw": "draw", "pass": "pass"}
_PLAIN_VERBS |= {"lancer": "roll", "piocher": "draw", "passer": "pass", "keep": "pass", "garder": "pass"}
_CARD_VERBS = {"trap": "trap", "piege": "trap", "card": "card", "carte": "card"}
_PAWN_VERBS = ("seat", "deal", "hang")
_STEPS_AND_SQUARE = r"(?:([1-9][0-9]?) ?)?([a-z]{1,2} ?[0-9]{1,3})"


class Move(NamedTuple):
    verb: str  # one of VERBS; "move" is a pawn's move
    pawn: int = OUT
    steps: int = 0  # 0 where a typed move leaves them out
    square: int = OUT
    card: str = ""
    dice: tuple[int, ...] = ()


def unknown_verb(verb: str) -> ValueError:
    """For code that meets a verb which it has no case for. That is a fault of the program, not of a user's typing."""
    return ValueError(f"unknown manor verb here: {verb!r}")


def format_move(board: Board, move: Move) -> str:
    """The move's standard text, as logs and saves hold it."""
    if move.verb == "move":
        return f"{PAWNS[move.pawn]} {move.steps} {board.names[move.square]}".replace(" 0 ", " ")
    if move.verb not in VERBS:
        raise unknown_verb(move.verb)
    pawn = PAWNS[move.pawn] if move.pawn != OUT else ""
    return " ".join(filter(None, (move.verb, pawn, move.card, *map(str, move.dice))))


def _with_standard_name(board: Board, typed: str) -> str:
    """A pawn's move, with the standard name in place of the user's own."""
    for name, role in board.standard_names.items():
        if re.fullmatch(f"{re.escape(name)} {_STEPS_AND_SQUARE}", typed):
            return role + typed[len(name) :]
    return typed


@board_cache(4096)  # a move is parsed to normalize it and again to play it, and logs repeat moves
def parse(board: Board, text: str) -> Move:
    """The move that a text means, in English or French. Raises UnreadableMove. Legality is not checked."""
    typed = _with_standard_name(board, fold(text))
    verb, _, rest = typed.partition(" ")
    try:
        if typed in _PLAIN_VERBS:
            return Move(_PLAIN_VERBS[typed])
        if verb in _CARD_VERBS and rest:
            return Move(_CARD_VERBS[verb], card=card_named(rest))
        if verb in _PAWN_VERBS:
            return Move(verb, board.pawn(rest))
        if re.fullmatch(r"(dice|des) [1-6] [1-6]", typed):
            return Move("dice", dice=tuple(map(int, rest.split())))
        if found := re.fullmatch(rf"([^\d]+?) {_STEPS_AND_SQUARE}", typed):
            return Move("move", board.pawn(found[1]), int(found[2] or 0), board.square(found[3]))
    except BadInput as error:
        raise UnreadableMove(RULE, error.code, **error.facts) from None
    raise _unreadable(board, text)


def _unreadable(board: Board, text: str) -> UnreadableMove:
    """The error for text that is no move: either its first word is misspelt, or the rest does not fit that word."""
    typed, pawns = fold(text), [*PAWN_SPELLINGS, *board.standard_names]
    forms = {word: word for word in _PLAIN_VERBS} | {word: f"{word} {STRONGEST_CARD}" for word in _CARD_VERBS}
    forms |= {word: f"{word} 3 4" for word in ("dice", "des")} | {pawn: f"{pawn} 4 f9" for pawn in pawns}
    if heads := [head for head in forms if re.match(re.escape(head) + r"(?![a-z])", typed)]:
        return UnreadableMove(RULE, "move-form", move=short_text(text), form=forms[max(heads, key=len)])
    near = suggestions(typed.partition(" ")[0], [*_PLAIN_VERBS, "trap", "piege", *pawns])
    return UnreadableMove(RULE, "move-unknown", move=short_text(text), **near)
