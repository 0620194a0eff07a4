"""Moves as text. docs/reference/chests.md lists them."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from solvers.chests.rules.combat import CombatCard
from solvers.chests.rules.dice import Face, parse_face
from solvers.chests.rules.pieces import DECIMALS, Point, Scenery, Token
from solvers.chests.rules.state import State
from solvers.core.errors import BadInput, UnreadableMove
from solvers.core.names import fold, match_name, short_text

RULE = "chests.notation"
CARD_SPELLINGS = {str(card): str(card) for card in CombatCard} | {
    "rapide": "quick",
    "normale": "normal",
    "brutale": "brutal",
    "parade": "parry",
    "inactif": "inactive",
}

# What follows each verb: m a model, p a point, w a whole number, n a number, c a combat card. Capitals may be left out.
_FORMS = {
    "scenery": "pNNN",
    "token": "p",
    "start": "w",
    "card": "c",
    "done": "",
    "pass": "",
    "first": "w",
    "chests": "www",
    "maces": "w",
    "secret": "c",
}
_MODEL_FORMS = {
    "deploy": "p",
    "walk": "p",
    "run": "p",
    "charge": "mP",
    "attack": "m",
    "pick": "w",
    "wounds": "w",
    "place": "p",
}
_FRENCH = {
    "decor": "scenery",
    "pion": "token",
    "composant": "token",
    "recommencer": "restart",
    "commence": "start",
    "carte": "card",
    "fin": "done",
    "passer": "pass",
    "deployer": "deploy",
    "marcher": "walk",
    "courir": "run",
    "charger": "charge",
    "attaquer": "attack",
    "crocheter": "pick",
    "blessures": "wounds",
    "placer": "place",
}
_RESTARTS = {"scenery": "scenery", "decors": "scenery", "tokens": "tokens", "pions": "tokens"}
_SPACED = re.compile(r"(?<=\b[1-6]) (?=[a-z]\b)")  # inside the name of a model or of a face, as in "1 a"
_MAX_LENGTH = 500


class Move(NamedTuple):
    """A move or a chance step. Its verb decides which of the other fields are set."""

    verb: str
    model: int | None = None
    target: int | None = None  # a model
    point: Point | None = None
    numbers: tuple[float, ...] = ()
    word: str = ""
    faces: tuple[Face, ...] = ()
    layout: tuple[Scenery | Token, ...] = ()

    @property
    def number(self) -> int:
        return int(self.numbers[0])


class _ParseContext(NamedTuple):
    """All that the reading of a move needs from a state."""

    models: tuple[str, ...]
    seat: int
    players: int


def format_move(state: State, move: Move) -> str:
    """A move in its standard spelling."""
    if move.verb == "table":
        return "table " + "; ".join(_layout_entry(piece) for piece in move.layout)
    actor, target = (None if index is None else state.models[index].name for index in (move.model, move.target))
    parts = (
        actor,
        move.verb,
        target,
        _format_numbers((*(move.point or ()), *move.numbers)),
        move.word,
        *map(str, move.faces),
    )
    return " ".join(filter(None, parts))


def placement_move(piece: Scenery | Token) -> Move:
    """The move that places a piece or a token."""
    if isinstance(piece, Token):
        return Move("token", point=(piece.x, piece.y))
    usual = piece == Scenery(*piece[:4])
    return Move("scenery", point=(piece.x, piece.y), numbers=piece[3:4] if usual else piece[3:])


def piece_of(move: Move, seat: int) -> Scenery | Token:
    """The piece or token that a move places for this seat."""
    x, y = move.point or (0, 0)
    return Token(seat, x, y) if move.verb == "token" else Scenery(seat, x, y, *move.numbers)


def parse(state: State, text: str) -> Move:
    """Read a typed move, in English or French. It raises UnreadableMove, and does not check the rules."""
    return _parse_text(_ParseContext(_names(state), state.seat, state.players), text)


def model_named(state: State, name: str) -> int:
    return _model(_names(state), name)


def _names(state: State) -> tuple[str, ...]:
    return tuple([model.name for model in state.models])


def _model(names: tuple[str, ...], name: str) -> int:
    return names.index(match_name(name.replace(" ", ""), names, "model"))


@lru_cache(maxsize=1024)  # a step is read to be spelt and again to be played, and a long log repeats itself
def _parse_text(context: _ParseContext, text: str) -> Move:
    if len(text) > _MAX_LENGTH:
        raise UnreadableMove(RULE, "value-too-long", value=short_text(text), limit=_MAX_LENGTH)
    refusals = []
    for reading in _readings(_SPACED.sub("", fold(text)).replace("−", "-")):
        try:
            return _parse_words(context, re.sub(r"[()\[\],°]", " ", reading).split() or [""])
        except BadInput as error:
            refusals.append(error)
    raise UnreadableMove(RULE, refusals[0].code, **refusals[0].facts)


def _readings(text: str) -> Iterator[str]:
    """The ways to read the commas. `(5,6)` is a point; other commas between digits are tried as decimal ones first."""
    text = text if text.startswith("table") else text.replace(";", " ")
    for each in (re.sub(r"[(\[] ?([\d.-]+),([\d.-]+) ?[)\]]", r" \1 \2 ", text), text):
        yield re.sub(r"(?<=\d),(?=\d)", ".", each)
    if not re.search(r"(,\d+){3}", text):  # 6,5,7,5 could be two numbers or four
        yield text


def _format_numbers(numbers: Iterable[float]) -> str:
    return " ".join(f"{round(number, DECIMALS) + 0.0:g}" for number in numbers)


def _layout_entry(piece: Scenery | Token) -> str:
    move = placement_move(piece)
    return f"{piece.seat} {move.verb} {_format_numbers((piece.x, piece.y, *move.numbers))}"


def _verb(word: str, verbs: Iterable[str]) -> str:
    english = {verb: verb for verb in verbs}
    return match_name(word, english | {french: verb for french, verb in _FRENCH.items() if verb in english}, "move")


def _parse_words(context: _ParseContext, words: list[str]) -> Move:
    if words[0][:1].isdigit():
        verb = _verb(words[1] if len(words) > 1 else "", _MODEL_FORMS)
        return _with_arguments(context, Move(verb, _model(context.models, words[0])), _MODEL_FORMS[verb], words[2:])
    if (verb := _FRENCH.get(words[0], words[0])) in _MODEL_FORMS:
        raise _form_error(f"1a {verb}", _MODEL_FORMS[verb])
    verb = _verb(words[0], [*_FORMS, "roll", "table", "restart"])
    if verb == "roll":
        faces = [face for word in words[1:] if (face := parse_face(word))]
        if len(faces) < len(words) - 1:
            raise BadInput("chests-move-form", verb=verb, form="4A 2S")
        return Move(verb, faces=tuple(sorted(faces)))
    if verb == "restart":
        return Move(verb, word=match_name(" ".join(words[1:]), _RESTARTS, "name"))
    if verb == "table":
        return Move(
            verb, layout=tuple(_parse_layout_entry(context, part.split()) for part in " ".join(words[1:]).split(";"))
        )
    move = _with_arguments(context, Move(verb), _FORMS[verb], words[1:])
    return placement_move(piece_of(move, context.seat)) if verb == "scenery" else move


def _parse_layout_entry(context: _ParseContext, words: list[str]) -> Scenery | Token:
    if len(words) < 2 or words[0] not in map(str, range(1, context.players + 1)):
        raise BadInput("chests-move-form", verb="table", form="1 scenery X Y ANGLE; 2 token X Y")
    verb = _verb(words[1], ("scenery", "token"))
    return piece_of(_with_arguments(context, Move(verb), _FORMS[verb], words[2:]), int(words[0]))


def _form_error(head: str, form: str) -> BadInput:
    names = {"m": "2b", "p": "X Y", "w": "N", "n": "[N]", "c": "quick"}
    return BadInput("chests-move-form", verb=head, form=" ".join(names[kind] for kind in form.lower()))


def _with_arguments(context: _ParseContext, move: Move, form: str, words: list[str]) -> Move:
    """The move with its arguments read from the words, as `form` lists them."""
    wrong = _form_error(move.verb if move.model is None else f"{context.models[move.model]} {move.verb}", form)
    for kind in form:
        if kind.isupper() and not words:
            break
        count = 2 if kind in "pP" else 1
        taken, words = words[:count], words[count:]
        pattern = {"m": ".+", "c": ".+", "w": "[0-9]{1,3}"}.get(kind, r"-?([0-9]{1,3}(\.[0-9]*)?|\.[0-9]+)")
        if len(taken) < count or not all(re.fullmatch(pattern, word) for word in taken):
            raise wrong
        if kind == "m":
            move = move._replace(target=_model(context.models, taken[0]))
        elif kind == "c":
            move = move._replace(word=match_name(taken[0], CARD_SPELLINGS, "card"))
        else:
            x, *y = (round(float(word), DECIMALS) for word in taken)
            if 1000 in map(abs, (x, *y)):  # rounded up to more digits than can be read back
                raise wrong
            move = move._replace(point=(x, y[0])) if y else move._replace(numbers=(*move.numbers, x))
    if words:
        raise wrong
    return move
