"""Who takes part: built-in bots, functions, and pupils' files. Nothing here runs a pupil's code."""

import hashlib
import io
import os
import sys
import sysconfig
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from pathlib import Path
from types import CodeType
from typing import NamedTuple, cast

from solvers.core.errors import BadInput
from solvers.core.files import error_location, path_of, read_text
from solvers.core.names import fold, printable, short_text
from tutor.core import new_game
from tutor.core.own_bot import check_signature, name_of
from tutor.core.storage import disk_errors

MAX_ENTRANTS = 100
MAX_NAME = 255  # as long as a file's


class Entrant(NamedTuple):
    """It has a `level`, a `file` or a `pickled` function. One with a `fault` cannot start, and forfeits every game."""

    name: str
    fingerprint: str  # changes with its code
    level: str = ""
    file: str = ""
    source: str = ""  # the file's text
    pickled: bytes = b""
    unreadable: BadInput | None = None  # why there is no text
    fault: str = ""  # in words, once it has been tried


def entrants_from(bots: object) -> list[Entrant]:
    """From a dict by name, or from a list, where a folder stands for each `.py` file in it."""
    if isinstance(bots, Mapping):
        named = [(str(name), bot) for name, bot in bots.items()]
    else:
        is_several = isinstance(bots, Iterable) and not isinstance(bots, str | bytes)
        listed = list(islice(cast(Iterable[object], bots), MAX_ENTRANTS + 1)) if is_several else [bots]
        named = [each for bot in (sorted(listed, key=str) if isinstance(bots, set) else listed) for each in _named(bot)]
    if len(named) > MAX_ENTRANTS:
        raise BadInput("list-too-long", limit=MAX_ENTRANTS)
    found: dict[str, Entrant] = {}
    for given, bot in named:
        name = printable(" ".join(given.split()))
        if not 0 < len(name) <= MAX_NAME:
            raise BadInput("tournament-bad-name", name=short_text(name), limit=MAX_NAME)
        if name in found:
            raise BadInput("tournament-same-name", name=name)
        with error_location(name):
            found[name] = _entrant(name, bot)
    return list(found.values())


def _named(bot: object) -> Iterator[tuple[str, object]]:
    if not (path := _path_in(bot)):
        yield name_of(bot), bot
    elif os.path.isdir(path):  # noqa: PTH112 (pathlib's raises for a name that is too long)
        files = [each for each in _python_files(path) if not each.name.startswith("_")]
        if not files:
            raise BadInput("tournament-empty-folder").at(str(path))
        yield from ((file.stem, file) for file in files)
    else:
        yield path.stem, path


def _python_files(folder: Path) -> list[Path]:
    with disk_errors(folder):
        visible = (each for each in folder.iterdir() if not each.name.startswith("."))
        return sorted(each for each in visible if each.suffix.lower() == ".py" and each.is_file())


def _path_in(bot: object) -> Path | None:
    """A built-in bot's name comes before a folder's."""
    if isinstance(bot, os.PathLike):
        return path_of(bot)
    if isinstance(bot, str) and bot.strip() and fold(bot) not in new_game.BOT_NAMES:
        is_path = bot.lower().endswith(".py") or "/" in bot or os.sep in bot or os.path.lexists(bot)
        return path_of(bot) if is_path else None
    return None


def _entrant(name: str, bot: object) -> Entrant:
    if callable(bot):
        check_signature(bot)
        return _function(name, bot)
    if path := _path_in(bot):
        return _file(name, path)
    try:
        level = new_game.player_name(bot)
    except BadInput:
        level = ""
    if level not in new_game.BOT_NAMES:
        raise BadInput("tournament-unknown-bot", name=short_text(bot), levels=", ".join(new_game.BOT_NAMES))
    return Entrant(name, level, level=level)


def _file(name: str, path: Path) -> Entrant:
    """A missing file is the teacher's slip. One that is there and cannot be read is the pupil's, and stops nobody."""
    try:
        source = read_text(path)
    except BadInput as error:
        if not os.path.isfile(path):  # noqa: PTH113
            raise
        return Entrant(name, error.code, file=str(path), unreadable=error)
    helpers = [each.stat().st_mtime_ns for each in _python_files(path.parent) if each.name.startswith("_")]
    fingerprint = hashlib.sha256(f"{source}{helpers}".encode()).hexdigest()
    return Entrant(name, fingerprint, file=str(path.resolve()), source=source)


def _function(name: str, bot: object) -> Entrant:
    """The user's own module goes with it, since a worker on another machine could not import that."""
    import cloudpickle

    class Fingerprinter(cloudpickle.Pickler):  # type: ignore[misc]
        """It leaves out what differs between two kernels: the file names of cells, and the order of sets."""

        def persistent_id(self, value: object) -> object:
            if isinstance(value, CodeType):
                return value.co_code, value.co_consts, value.co_names
            return sorted(map(repr, value)) if isinstance(value, set | frozenset) else None

    module = sys.modules.get(getattr(getattr(bot, "func", bot), "__module__", ""))
    is_own = module and not str(getattr(module, "__file__", "")).startswith(sysconfig.get_path("purelib"))
    try:
        if is_own:
            cloudpickle.register_pickle_by_value(module)
        Fingerprinter(steady := io.BytesIO()).dump(bot)
        return Entrant(name, hashlib.sha256(steady.getvalue()).hexdigest(), pickled=cloudpickle.dumps(bot))
    except Exception as error:  # pickling runs the objects' own code, which may raise anything
        raise BadInput("tournament-unsendable", cause=printable(str(error)[:200])) from None
    finally:
        if is_own:
            cloudpickle.unregister_pickle_by_value(module)
