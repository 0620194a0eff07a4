"""Moves as text. docs/chests.md lists them."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from solvers.chests.combat import Card
from solvers.chests.dice import Face, parse_face
from solvers.chests.pieces import DECIMALS, Point, Scenery, Token
from solvers.chests.state import State
from solvers.core.errors import BadInput, UnreadableMove
from solvers.core.names import fold, match_name, short_text

RULE = "chests.notation"
CARD_SPELLINGS = {str(card): str(card) for card in Card} | {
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
_LONGEST = 500


class Move(NamedTuple):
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


class _Cast(NamedTuple):
    """All that the reading of a move needs from a state."""

    models: tuple[str, ...]
    seat: int
    players: int


def written(state: State, move: Move) -> str:
    if move.verb == "table":
        return "table " + "; ".join(_placing(piece) for piece in move.layout)
    actor, target = (None if index is None else state.models[index].name for index in (move.model, move.target))
    parts = (actor, move.verb, target, _numbers((*(move.point or ()), *move.numbers)), move.word, *map(str, move.faces))
    return " ".join(filter(None, parts))


def placed(piece: Scenery | Token) -> Move:
    """The move that places a piece or a token."""
    if isinstance(piece, Token):
        return Move("token", point=(piece.x, piece.y))
    usual = piece == Scenery(*piece[:4])
    return Move("scenery", point=(piece.x, piece.y), numbers=piece[3:4] if usual else piece[3:])


def piece_of(move: Move, seat: int) -> Scenery | Token:
    x, y = move.point or (0, 0)
    return Token(seat, x, y) if move.verb == "token" else Scenery(seat, x, y, *move.numbers)


def parse(state: State, text: str) -> Move:
    return _read(_Cast(_names(state), state.seat, state.players), text)


def model_named(state: State, name: str) -> int:
    return _model(_names(state), name)


def _names(state: State) -> tuple[str, ...]:
    return tuple([model.name for model in state.models])


def _model(names: tuple[str, ...], name: str) -> int:
    return names.index(match_name(name.replace(" ", ""), names, "model"))


@lru_cache(maxsize=1024)  # a step is read to be spelt and again to be played, and a long log repeats itself
def _read(cast: _Cast, text: str) -> Move:
    if len(text) > _LONGEST:
        raise UnreadableMove(RULE, "value-too-long", value=short_text(text), limit=_LONGEST)
    refusals = []
    for reading in _readings(_SPACED.sub("", fold(text)).replace("−", "-")):
        try:
            return _parse(cast, re.sub(r"[()\[\],°]", " ", reading).split() or [""])
        except BadInput as error:
            refusals.append(error)
    raise UnreadableMove(RULE, refusals[0].code, **refusals[0].facts)


def _readings(text: str) -> Iterator[str]:
    """`(5,6)` is a point. Any other comma between digits is a decimal one, if that makes a move."""
    text = text if text.startswith("table") else text.replace(";", " ")
    for each in (re.sub(r"[(\[] ?([\d.-]+),([\d.-]+) ?[)\]]", r" \1 \2 ", text), text):
        yield re.sub(r"(?<=\d),(?=\d)", ".", each)
    if not re.search(r"(,\d+){3}", text):  # 6,5,7,5 could be two numbers or four
        yield text


def _numbers(numbers: Iterable[float]) -> str:
    return " ".join(f"{round(number, DECIMALS) + 0.0:g}" for number in numbers)


def _placing(piece: Scenery | Token) -> str:
    move = placed(piece)
    return f"{piece.seat} {move.verb} {_numbers((piece.x, piece.y, *move.numbers))}"


def _verb(word: str, verbs: Iterable[str]) -> str:
    english = {verb: verb for verb in verbs}
    return match_name(word, english | {french: verb for french, verb in _FRENCH.items() if verb in english}, "move")


def _parse(cast: _Cast, words: list[str]) -> Move:
    if words[0][:1].isdigit():
        verb = _verb(words[1] if len(words) > 1 else "", _MODEL_FORMS)
        return _filled(cast, Move(verb, _model(cast.models, words[0])), _MODEL_FORMS[verb], words[2:])
    if (verb := _FRENCH.get(words[0], words[0])) in _MODEL_FORMS:
        raise _misfit(f"1a {verb}", _MODEL_FORMS[verb])
    verb = _verb(words[0], [*_FORMS, "roll", "table", "restart"])
    if verb == "roll":
        faces = [face for word in words[1:] if (face := parse_face(word))]
        if len(faces) < len(words) - 1:
            raise BadInput("chests-move-form", verb=verb, form="4A 2S")
        return Move(verb, faces=tuple(sorted(faces)))
    if verb == "restart":
        return Move(verb, word=match_name(" ".join(words[1:]), _RESTARTS, "name"))
    if verb == "table":
        return Move(verb, layout=tuple(_laid(cast, part.split()) for part in " ".join(words[1:]).split(";")))
    move = _filled(cast, Move(verb), _FORMS[verb], words[1:])
    return placed(piece_of(move, cast.seat)) if verb == "scenery" else move


def _laid(cast: _Cast, words: list[str]) -> Scenery | Token:
    if len(words) < 2 or words[0] not in map(str, range(1, cast.players + 1)):
        raise BadInput("chests-move-form", verb="table", form="1 scenery X Y ANGLE; 2 token X Y")
    verb = _verb(words[1], ("scenery", "token"))
    return piece_of(_filled(cast, Move(verb), _FORMS[verb], words[2:]), int(words[0]))


def _misfit(head: str, form: str) -> BadInput:
    names = {"m": "2b", "p": "X Y", "w": "N", "n": "[N]", "c": "quick"}
    return BadInput("chests-move-form", verb=head, form=" ".join(names[kind] for kind in form.lower()))


def _filled(cast: _Cast, move: Move, form: str, words: list[str]) -> Move:
    wrong = _misfit(move.verb if move.model is None else f"{cast.models[move.model]} {move.verb}", form)
    for kind in form:
        if kind.isupper() and not words:
            break
        count = 2 if kind in "pP" else 1
        taken, words = words[:count], words[count:]
        pattern = {"m": ".+", "c": ".+", "w": "[0-9]{1,3}"}.get(kind, r"-?([0-9]{1,3}(\.[0-9]*)?|\.[0-9]+)")
        if len(taken) < count or not all(re.fullmatch(pattern, word) for word in taken):
            raise wrong
        if kind == "m":
            move = move._replace(target=_model(cast.models, taken[0]))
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
