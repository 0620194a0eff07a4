"""The saved game: how it began, and the log of every move, die and card as it fell."""

import json
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from solvers.core.errors import BadInput, TutorError
from solvers.core.files import MAX_BYTES, MAX_VALUES, FilePath, error_location
from solvers.core.game import Document, State, View
from solvers.core.names import short_text
from solvers.core.schema import FileModel, Flag, Names, Seed, WholeNumber, Word, key_path, validate
from tutor.core import formats, new_game, registry
from tutor.core.own_bot import stored_name
from tutor.core.session import Session
from tutor.core.spec import GameSpec
from tutor.core.storage import write_atomically
from tutor.core.translation import Translator, language_named, translator_for

MAX_STEPS = 20_000
_LONGEST_STEP = 500


class _Save(FileModel):
    newest_version = 2  # `formats.expect` knows that of each game

    version: Annotated[WholeNumber, Field(ge=1)]
    game: Word
    lang: Annotated[Word, AfterValidator(language_named)] = "en"
    players: Names[Word] = Field(max_length=6)
    seed: Seed
    rules: dict[str, Any] = Field(default={})
    position: dict[str, Any] | None = None
    helped: Flag = False
    log: list[Annotated[str, Field(max_length=_LONGEST_STEP)]] = Field(max_length=MAX_STEPS)
    undone: Annotated[WholeNumber, Field(ge=0)] = 0


def is_save(document: Document) -> bool:
    return formats.kind_of(document) == "save"


def name_of(session: Session[Any, Any]) -> str:
    """A save's `game`: the game's name, followed at a real table by the mode."""
    return f"{session.game.name}/{session.mode}" if session.mode else session.game.name


def to_document(session: Session[State, View]) -> dict[str, Any]:
    with session.lock:
        setup = session.setup
        options = session.game.options(setup.start.state)
        spec = registry.spec_of(session.game.name)
        implied = spec.version_1_options
        version = 1 if all(options.get(key) == value for key, value in implied.items()) else spec.newest_version
        if spec.state_version:
            version = max(map(spec.state_version, (setup.start.state, session.state)))
        rules = {key: value for key, value in options.items() if version > 1 or key not in implied}
        start = {"position": setup.position} if setup.position else {"rules": rules}
        return {
            "version": version,
            "game": name_of(session),
            "lang": session.translator.lang,
            "players": list(map(stored_name, setup.players)),
            "seed": setup.seed,
            **start,
            "helped": session.helped,
            "log": [step.move for step in session.steps + session.undone],
            "undone": len(session.undone),
        }


def from_document(
    spec: GameSpec[State, View], document: Document, translator: Translator | None, players: object
) -> Session[State, View]:
    """The session that a save holds. The log alone replays it: no bot or generator is asked."""
    save, game = validate(_Save, document), spec.game
    seats = new_game.seat_players(game, save.players if players is None else players)
    if len(seats) != len(save.players):
        raise BadInput("player-count", count=len(seats), least=len(save.players), most=len(save.players))
    if save.rules and save.position is not None:
        raise BadInput("save-two-starts")
    base = registry.spec_of(game.name)
    implied = base.version_1_options if save.version == 1 else {}
    with error_location("rules" if save.position is None else "position"):
        if save.position is None:
            setup = new_game.from_set_up(game, seats, {**implied, **save.rules}, save.seed)
        else:
            new_game.check_game(save.position, game.name)
            position = new_game.with_version(base, save.position, save.version)
            setup = new_game.from_position(game, position, seats, save.seed)
    session = spec.new_session(setup, translator or translator_for(save.lang))
    session.helped = save.helped
    try:
        for move in save.log:
            session.replay(game.normalize_move(session.state, move))
    except TutorError as error:
        raise error.at(key_path("log", len(session.steps))) from None
    if save.undone > len(save.log):
        raise BadInput("value-too-big", value=short_text(save.undone), limit=len(save.log)).at("undone")
    kept = len(save.log) - save.undone
    session.steps, session.undone = session.steps[:kept], session.steps[kept:]
    if not session.is_human(session.actor):
        session.undone = []
    return session


def to_json(session: Session[State, View]) -> str:
    """It refuses a game that could not be opened again, since that file might take the place of one that can."""
    document = to_document(session)
    if len(document["log"]) > MAX_STEPS:
        raise TutorError("save-too-long", limit=MAX_STEPS)
    # A position may hold numbers of another type, such as NumPy's; they read back from quotes.
    text = json.dumps(document, indent=1, default=str) + "\n"
    if len(text) > MAX_BYTES:
        text = json.dumps(document, separators=(",", ":"), default=str) + "\n"
    has_long_step = any(len(move) > _LONGEST_STEP for move in document["log"])
    if has_long_step or len(text) > MAX_BYTES or text.count(",") + text.count("[") > MAX_VALUES:
        raise TutorError("save-too-big")
    return text


def save(session: Session[State, View], path: FilePath) -> None:
    write_atomically(path, to_json(session))
