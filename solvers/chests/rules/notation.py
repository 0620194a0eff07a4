"""Moves as text, in the forms that the table of verbs gives. docs/reference/chests.md lists them."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, assert_never

from solvers.chests.rules.combat import CombatCard
from solvers.chests.rules.dice import Face, parse_face
from solvers.chests.rules.pieces import DECIMALS, STATISTICS, Point, Scenery, Token
from solvers.chests.rules.state import State
from solvers.chests.rules.verbs import VERBS, Argument, UnknownVerb, Verb, verb_named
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
FIELDS = ("ap", *STATISTICS, "components", "concentration", "stones")
"""A model's numbers that the referee can set."""
FIELD_SPELLINGS = {field: field for field in FIELDS} | {
    "pa": "ap",
    "esprit": "mind",
    "defense": "defence",
    "composants": "components",
    "pierres": "stones",
}
_EFFECT_VERBS = ("wounds", "place", "set")


def _spellings(verbs: Iterable[Verb]) -> dict[str, str]:
    return {spelling: verb.name for verb in verbs for spelling in (verb.name, *verb.french)}


_MODEL_VERBS = _spellings(verb for verb in VERBS.values() if verb.has_model)
_OTHER_VERBS = _spellings(verb for verb in VERBS.values() if not verb.has_model)
_LAYOUT_VERBS = _spellings(map(verb_named, ("scenery", "token")))
# How an error shows each argument.
_EXAMPLES = {
    Argument.MODEL: "2b",
    Argument.POINT: "X Y",
    Argument.WHOLE_NUMBER: "N",
    Argument.NUMBER: "[N]",
    Argument.COMBAT_CARD: "quick",
    Argument.FIELD: "components",
    Argument.EFFECTS: "; 2b wounds 3; 1a set components 4",
    Argument.FACES: "4A 2S",
    Argument.LAYOUT: "1 scenery X Y ANGLE; 2 token X Y",
    Argument.RESTART_STAGE: "tokens",
}
_WHOLE_NUMBER, _NUMBER = re.compile("[0-9]{1,3}"), re.compile(r"-?([0-9]{1,3}(\.[0-9]*)?|\.[0-9]+)")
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
    effects: tuple["Move", ...] = ()  # of a special action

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
    if Argument.LAYOUT in verb_named(move.verb).arguments:
        return f"{move.verb} " + "; ".join(_layout_entry(piece) for piece in move.layout)
    actor, target = (None if index is None else state.models[index].name for index in (move.model, move.target))
    parts = (
        actor,
        move.verb,
        target,
        move.word,
        _format_numbers((*(move.point or ()), *move.numbers)),
        *map(str, move.faces),
    )
    return "; ".join([" ".join(filter(None, parts)), *(format_move(state, effect) for effect in move.effects)])


def placement_move(piece: Scenery | Token) -> Move:
    """The move that places a piece or a token."""
    if isinstance(piece, Token):
        return Move("token", point=(piece.x, piece.y))
    told = next(count for count in (4, 6, 7) if piece == Scenery(*piece[:count]))  # type: ignore[arg-type]
    return Move("scenery", point=(piece.x, piece.y), numbers=piece[3:told])


def piece_of(move: Move, seat: int) -> Scenery | Token:
    """The piece or token that a move places for this seat."""
    x, y = move.point or (0, 0)
    match move.verb:
        case "token":
            return Token(seat, x, y)
        case "scenery":
            piece = Scenery(seat, x, y, *move.numbers)  # type: ignore[arg-type]
            return piece._replace(size=int(piece.size))
    raise UnknownVerb(f"{move.verb!r} places no piece or token")


def parse(state: State, text: str) -> Move:
    """Read a typed move, in English or French. It raises UnreadableMove, and does not check the rules."""
    return _parse_text(_ParseContext(_names(state), state.seat, state.players), text)


def verb_in(text: str) -> Verb:
    """The verb of a move in its standard spelling. Its arguments may be hidden, as those of a secret card are."""
    return verb_named(text.split(maxsplit=2)[text[0].isdigit()])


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
    is_list = text.startswith("table") or re.match(r"\w+ speciale?\b", text)
    text = text.replace(";", " ; " if is_list else " ")
    for each in (re.sub(r"[(\[] ?([\d.-]+),([\d.-]+) ?[)\]]", r" \1 \2 ", text), text):
        yield re.sub(r"(?<=\d),(?=\d)", ".", each)
    if not re.search(r"(,\d+){3}", text):  # 6,5,7,5 could be two numbers or four
        yield text


def _format_numbers(numbers: Iterable[float]) -> str:
    return " ".join(f"{round(number, DECIMALS) + 0.0:g}" for number in numbers)


def _layout_entry(piece: Scenery | Token) -> str:
    move = placement_move(piece)
    return f"{piece.seat} {move.verb} {_format_numbers((piece.x, piece.y, *move.numbers))}"


def _parse_words(context: _ParseContext, words: list[str]) -> Move:
    if words[0][:1].isdigit():
        verb = match_name(words[1] if len(words) > 1 else "", _MODEL_VERBS, "move")
        return _with_arguments(context, Move(verb, _model(context.models, words[0])), words[2:])
    if words[0] in _MODEL_VERBS:
        raise _form_error(_MODEL_VERBS[words[0]], "1a")
    move = _with_arguments(context, Move(match_name(words[0], _OTHER_VERBS, "move")), words[1:])
    return placement_move(piece_of(move, context.seat)) if move.verb == "scenery" else move


def _parse_layout_entry(context: _ParseContext, words: list[str]) -> Scenery | Token:
    if len(words) < 2 or words[0] not in map(str, range(1, context.players + 1)):
        raise _form_error("table")
    move = Move(match_name(words[1], _LAYOUT_VERBS, "move"))
    return piece_of(_with_arguments(context, move, words[2:]), int(words[0]))


def _parse_effect(context: _ParseContext, words: list[str]) -> Move:
    effect = _parse_words(context, words or [""])
    if effect.verb not in _EFFECT_VERBS:
        raise _form_error("special", "1a")
    return effect


def _form_error(name: str, model: str = "") -> BadInput:
    verb = verb_named(name)
    form = " ".join(_EXAMPLES[argument] for argument in (*verb.arguments, *verb.optional))
    return BadInput("chests-move-form", verb=f"{model} {name}".lstrip(), form=form.replace(" ;", ";"))


def _with_arguments(context: _ParseContext, move: Move, words: list[str]) -> Move:
    """The move with the arguments of its verb read from the words."""
    verb = verb_named(move.verb)
    read: tuple[Move, list[str]] | None = move, words
    for place, argument in enumerate((*verb.arguments, *verb.optional)):
        if read and (read[1] or place < len(verb.arguments)):
            read = _read_argument(context, argument, *read)
    if not read or read[1]:
        raise _form_error(move.verb, "" if move.model is None else context.models[move.model])
    return read[0]


def _read_argument(
    context: _ParseContext, argument: Argument, move: Move, words: list[str]
) -> tuple[Move, list[str]] | None:
    """The move with one more argument, and the words that are left. None if the words do not fit."""
    match argument:
        case Argument.MODEL:
            return (move._replace(target=_model(context.models, words[0])), words[1:]) if words else None
        case Argument.COMBAT_CARD:
            return (move._replace(word=match_name(words[0], CARD_SPELLINGS, "card")), words[1:]) if words else None
        case Argument.FIELD:
            return (move._replace(word=match_name(words[0], FIELD_SPELLINGS, "name")), words[1:]) if words else None
        case Argument.EFFECTS:
            # Each begins with a model's name, so a semicolon inside a point, as in (4 ; 5), parts nothing.
            parts = re.split(r"; (?=[1-4][a-z]\b)", " ".join(words))
            effects = (_parse_effect(context, part.replace(";", " ").split()) for part in parts if part.strip("; "))
            return move._replace(effects=tuple(effects)), []
        case Argument.POINT:
            point = _read_numbers(words, 2, _NUMBER)
            return (move._replace(point=(point[0], point[1])), words[2:]) if point else None
        case Argument.WHOLE_NUMBER | Argument.NUMBER:
            number = _read_numbers(words, 1, _NUMBER if argument is Argument.NUMBER else _WHOLE_NUMBER)
            return (move._replace(numbers=(*move.numbers, *number)), words[1:]) if number else None
        case Argument.FACES:
            faces = sorted(face for word in words if (face := parse_face(word)))
            return (move._replace(faces=tuple(faces)), []) if len(faces) == len(words) else None
        case Argument.LAYOUT:
            entries = (_parse_layout_entry(context, entry.split()) for entry in " ".join(words).split(";"))
            return move._replace(layout=tuple(entries)), []
        case Argument.RESTART_STAGE:
            return move._replace(word=match_name(" ".join(words), _RESTARTS, "name")), []
    assert_never(argument)


def _read_numbers(words: list[str], count: int, pattern: re.Pattern[str]) -> list[float] | None:
    numbers = [round(float(word), DECIMALS) for word in words[:count] if pattern.fullmatch(word)]
    # 999.999 rounds up to more digits than can be read back.
    return numbers if len(numbers) == count and 1000 not in map(abs, numbers) else None
