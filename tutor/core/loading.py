"""Opens a game: a new one, a position, a save, a shared code, or one that was left unfinished."""

import os
from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext
from typing import Any, NamedTuple

from solvers.core.errors import BadInput
from solvers.core.files import FilePath, error_location, parse_document, read_document, read_text
from solvers.core.game import NOBODY, Document, Fault
from tutor.core import codes, formats, new_game, registry, saves
from tutor.core.autosave import Autosaver, UnfinishedGame
from tutor.core.session import Session
from tutor.core.spec import GameSpec, position_of
from tutor.core.translation import Translator, translator_for

Source = FilePath | Mapping[str, Any]


class OpenGame(NamedTuple):
    spec: GameSpec[Any, Any]
    session: Session[Any, Any]


def start(game: str, players: object, seed: object, options: Document, translator: Translator) -> OpenGame:
    spec = registry.spec_of(registry.game_named(game))
    seats = new_game.seat_players(spec.game, players)
    rules = new_game.with_files(spec.game, options)
    setup = new_game.from_set_up(spec.game, seats, rules, new_game.checked_seed(seed))
    return _at_first_decision(spec, spec.new_session(setup, translator))


def load(source: Source, players: object, translator: Translator | None) -> OpenGame:
    """With no translator, a save keeps its own language and a position is in English."""
    document = _document(source)
    with _in_file(source):
        spec = _spec(document)
        if saves.is_save(document):
            return _at_first_decision(spec, saves.from_document(spec, document, translator, players))
        setup = new_game.from_position(spec.game, document, players, new_game.checked_seed(None))
        return _at_first_decision(spec, spec.new_session(setup, translator or translator_for("en")))


def resume(unfinished: UnfinishedGame, translator: Translator | None) -> OpenGame:
    game = load(unfinished.path, None, translator)
    Autosaver.of(game.session).take_over(unfinished.path)
    return game


def position_in(source: Source) -> Document:
    """A position as it is written, or the one that a save has come to, as its player sees it. It names no mode."""
    document = _document(source)
    with _in_file(source):
        spec = _spec(document)
        if saves.is_save(document):
            document = dict(
                position_of(_at_first_decision(spec, saves.from_document(spec, document, None, None)).session)
            )
            if document.get("game") != spec.name:
                raise BadInput("save-no-position")
        return document | {"game": spec.name}


def check(source: Source, translator: Translator) -> list[dict[str, str]]:
    """The rules that a position breaks. A saved game has none if it replays."""
    document = _document(source)
    with _in_file(source):
        spec = _spec(document)
        if saves.is_save(document):
            saves.from_document(spec, document, translator, None)
            return []
        start = spec.game.read(document)
    rules = spec.wording.rules_in_force(spec.game.view(start.state, NOBODY)) if start.faults else {}

    def text(fault: Fault) -> str:
        cited = translator.cite(translator(fault.code, **fault.facts), fault.rule, rules)
        return translator("at-place", place=fault.place, text=cited)

    return [{"rule": fault.rule, "text": text(fault)} for fault in start.faults]


def _document(source: Source) -> dict[str, Any]:
    if codes.is_code(source):
        return codes.position_in(str(source))
    if not isinstance(source, str | os.PathLike):
        return read_document(source)
    with error_location(source):
        text = read_text(source)
        try:
            return parse_document(text)
        except BadInput:
            if code := codes.code_in(text):
                return codes.position_in(code)
            raise


def _in_file(source: Source) -> AbstractContextManager[None]:
    return nullcontext() if isinstance(source, Mapping) or codes.is_code(source) else error_location(source)


def _spec(document: Document) -> GameSpec[Any, Any]:
    formats.expect(document, "position", "save")
    name = new_game.game_in(document)
    with error_location("game"):
        return registry.spec_of(name)


def _at_first_decision(spec: GameSpec[Any, Any], session: Session[Any, Any]) -> OpenGame:
    session.advance()
    return OpenGame(spec, session)
