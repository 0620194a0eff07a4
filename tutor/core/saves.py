"""The saved game: how it began, and the log of every move, die and card as it fell."""

import errno
import itertools
import json
import os
import secrets
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from solvers.core.errors import BadInput, TutorError
from solvers.core.files import FilePath, disk_facts, error_location, path_of
from solvers.core.game import Document, Game, State, View
from solvers.core.names import short_text
from solvers.core.schema import FileModel, Flag, Names, Seed, Version, WholeNumber, Word, key_path, validate
from tutor.core import formats, new_game
from tutor.core.presenter import Presenter
from tutor.core.session import Session, mode_of
from tutor.core.translation import Translator, language_named, translator_for

VERSION = 1
MAX_STEPS = 20_000
_SWAP_PAUSES = (0.01, 0.05, 0.2)


class _Save(FileModel):
    version: Version
    game: Word
    lang: Annotated[Word, AfterValidator(language_named)] = "en"
    players: Names[Word] = Field(max_length=6)
    seed: Seed
    rules: dict[str, Any] = Field(default={})
    position: dict[str, Any] | None = None
    helped: Flag = False
    log: list[Annotated[str, Field(max_length=500)]] = Field(max_length=MAX_STEPS)
    undone: Annotated[WholeNumber, Field(ge=0)] = 0


def is_save(document: Document) -> bool:
    return formats.kind_of(document) == "save"


def name_of(game: Game[Any, Any]) -> str:
    return f"{game.name}/{mode}" if (mode := mode_of(game)) else game.name


def to_document(session: Session[State, View]) -> dict[str, Any]:
    with session.lock:
        setup = session.setup
        options = session.game.options(setup.start.state)
        start = {"position": setup.position} if setup.position else {"rules": options}
        return {
            "version": VERSION,
            "game": name_of(session.game),
            "lang": session.translator.lang,
            "players": list(setup.players),
            "seed": setup.seed,
            **start,
            "helped": session.helped,
            "log": [step.move for step in session.steps + session.undone],
            "undone": len(session.undone),
        }


def from_document(
    presenter: Presenter[State, View], document: Document, translator: Translator | None, players: object
) -> Session[State, View]:
    """The session that a save holds. The log alone replays it: no bot or generator is asked."""
    save, game = validate(_Save, document), presenter.game
    seats = new_game.seat_players(game, save.players if players is None else players)
    if len(seats) != len(save.players):
        raise BadInput("player-count", count=len(seats), least=len(save.players), most=len(save.players))
    if save.rules and save.position is not None:
        raise BadInput("save-two-starts")
    with error_location("rules" if save.position is None else "position"):
        if save.position is None:
            setup = new_game.from_set_up(game, seats, save.rules, save.seed)
        else:
            new_game.check_game(save.position, game.name)
            setup = new_game.from_position(game, save.position, seats, save.seed)
    session = Session(game, presenter.bots, setup, translator or translator_for(save.lang))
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
    # A position may hold numbers of another type, such as NumPy's; they read back from quotes.
    return json.dumps(to_document(session), indent=1, default=str) + "\n"


def save(session: Session[State, View], path: FilePath) -> None:
    """A file that could not be opened again must not take the place of one that can."""
    if len(session.steps) + len(session.undone) > MAX_STEPS:
        raise TutorError("save-too-long", limit=MAX_STEPS)
    write_atomically(path, to_json(session))


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    """A numbered name that no file has."""
    return next(path for n in itertools.count(1) if not (path := folder / f"{stem}-{n}{suffix}").exists())


@contextmanager
def disk_errors(path: FilePath) -> Iterator[None]:
    """Turns a full or read-only disk, or a name that cannot be a file's, into a refusal."""
    try:
        yield
    except TutorError:
        raise
    except (OSError, ValueError, RuntimeError) as error:
        raise TutorError("file-unwritable", **disk_facts(error)).at(os.fspath(path)) from None


def write_atomically(path: FilePath, text: str) -> None:
    """Write beside the file and swap, so that a crash leaves the old file or the new one."""
    if not isinstance(path, str | os.PathLike):
        raise BadInput("source-type", value=short_text(path))
    with disk_errors(path):
        target = path_of(path).resolve()
        if target.exists() and not target.is_file():
            raise BadInput("file-not-plain").at(os.fspath(path))
        if target.exists() and not os.access(target, os.W_OK):  # a swap asks only the folder's permission
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        draft = target.with_name(f".{secrets.token_hex(6)}.draft")
        try:
            with draft.open("x", encoding="utf-8") as stream:
                stream.write(text)
                stream.flush()
                os.fsync(stream.fileno())
            with suppress(OSError):
                shutil.copymode(target, draft)
            _swap(draft, target)
        finally:
            with suppress(OSError):
                draft.unlink(missing_ok=True)


def _swap(draft: Path, target: Path) -> None:
    """Windows refuses for as long as another program, such as a virus scanner or a second notebook, reads either."""
    for pause in _SWAP_PAUSES:
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(pause)
    draft.replace(target)
