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

from solvers.errors import BadInput, TutorError
from solvers.files import FilePath, disk_facts, located, path_of
from solvers.game import Document, Game, State, View
from solvers.names import shown
from solvers.schema import Flag, Names, Seed, Table, Version, Whole, Word, checked, place
from tutor import formats, origins
from tutor.games.presenter import Presenter
from tutor.locale import Words, language, language_named
from tutor.session import Session, mode_of

VERSION = 1
MAX_STEPS = 20_000
_SWAP_PAUSES = (0.01, 0.05, 0.2)


class _Save(Table):
    version: Version
    game: Word
    lang: Annotated[Word, AfterValidator(language_named)] = "en"
    players: Names[Word] = Field(max_length=6)
    seed: Seed
    rules: dict[str, Any] = Field(default={})
    position: dict[str, Any] | None = None
    helped: Flag = False
    log: list[Annotated[str, Field(max_length=500)]] = Field(max_length=MAX_STEPS)
    undone: Annotated[Whole, Field(ge=0)] = 0


def is_save(document: Document) -> bool:
    return formats.kind_of(document) == "save"


def name_of(game: Game[Any, Any]) -> str:
    return f"{game.name}/{mode}" if (mode := mode_of(game)) else game.name


def written(session: Session[State, View]) -> dict[str, Any]:
    with session.lock:
        origin = session.origin
        options = session.game.options(origin.opening.state)
        start = {"position": origin.position} if origin.position else {"rules": options}
        return {
            "version": VERSION,
            "game": name_of(session.game),
            "lang": session.words.lang,
            "players": list(origin.players),
            "seed": origin.seed,
            **start,
            "helped": session.helped,
            "log": [step.move for step in session.steps + session.undone],
            "undone": len(session.undone),
        }


def restored(
    presenter: Presenter[State, View], document: Document, words: Words | None, players: object
) -> Session[State, View]:
    """The session that a save holds. The log alone replays it: no bot or generator is asked."""
    save, game = checked(_Save, document), presenter.game
    seats = origins.seated(game, save.players if players is None else players)
    if len(seats) != len(save.players):
        raise BadInput("player-count", count=len(seats), least=len(save.players), most=len(save.players))
    if save.rules and save.position is not None:
        raise BadInput("save-two-starts")
    with located("rules" if save.position is None else "position"):
        if save.position is None:
            origin = origins.from_set_up(game, seats, save.rules, save.seed)
        else:
            origins.check_game(save.position, game.name)
            origin = origins.from_position(game, save.position, seats, save.seed)
    session = Session(game, presenter.bots, origin, words or language(save.lang))
    session.helped = save.helped
    try:
        for move in save.log:
            session.replay(game.spell(session.state, move))
    except TutorError as error:
        raise error.at(place("log", len(session.steps))) from None
    if save.undone > len(save.log):
        raise BadInput("value-too-big", value=shown(save.undone), limit=len(save.log)).at("undone")
    kept = len(save.log) - save.undone
    session.steps, session.undone = session.steps[:kept], session.steps[kept:]
    if not session.is_human(session.actor):
        session.undone = []
    return session


def text(session: Session[State, View]) -> str:
    # A position may hold numbers of another type, such as NumPy's; they read back from quotes.
    return json.dumps(written(session), indent=1, default=str) + "\n"


def save(session: Session[State, View], path: FilePath) -> None:
    """A file that could not be opened again must not take the place of one that can."""
    if len(session.steps) + len(session.undone) > MAX_STEPS:
        raise TutorError("save-too-long", limit=MAX_STEPS)
    write_whole(path, text(session))


def unused(folder: Path, stem: str, suffix: str) -> Path:
    """A numbered name that no file has."""
    return next(path for n in itertools.count(1) if not (path := folder / f"{stem}-{n}{suffix}").exists())


@contextmanager
def writing(path: FilePath) -> Iterator[None]:
    """Turns a full or read-only disk, or a name that cannot be a file's, into a refusal."""
    try:
        yield
    except TutorError:
        raise
    except (OSError, ValueError, RuntimeError) as error:
        raise TutorError("file-unwritable", **disk_facts(error)).at(os.fspath(path)) from None


def write_whole(path: FilePath, text: str) -> None:
    """Write beside the file and swap, so that a crash leaves the old file or the new one."""
    if not isinstance(path, str | os.PathLike):
        raise BadInput("source-type", value=shown(path))
    with writing(path):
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
