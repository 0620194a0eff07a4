"""The pack that the user makes from the board. It is kept in the tutor's own folder."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from solvers.core.errors import BadInput, TutorError
from solvers.core.files import decode, parse_document
from tutor.core import storage
from tutor.core.formats import PACK_VERSION
from tutor.learn.puzzles.pack import MAX_PUZZLES, MAX_TITLE, Pack, Puzzle, read_pack, write_pack


class OwnPack(NamedTuple):
    """Unlike a `Pack`, it may be empty."""

    title: str = ""
    puzzles: tuple[Puzzle, ...] = ()

    def pack(self) -> Pack:
        return Pack(version=PACK_VERSION, title=self.title, puzzles=list(self.puzzles))


def file() -> Path:
    return storage.data_folder() / "my-pack.json"


def read() -> OwnPack:
    """A damaged file is set aside, and the error says where. One that is newer, or unreadable now, is left alone."""
    try:
        found = read_pack(file())
    except BadInput as error:
        if error.code.startswith("file-missing"):
            return OwnPack()
        aside = storage.set_aside_if_damaged(file(), error)
        raise TutorError("own-pack-damaged", file=str(aside)) from None
    return OwnPack(found.title, tuple(found.puzzles))


def add(puzzle: Puzzle) -> None:
    _change(lambda own: own._replace(puzzles=tuple({each.id: each for each in (*own.puzzles, puzzle)}.values())))


def merge(other: Pack) -> None:
    """Add the puzzles that are not here yet."""

    def add_all(own: OwnPack) -> OwnPack:
        by_id = {each.id: each for each in (*other.puzzles, *own.puzzles)}
        return OwnPack(own.title or other.title, tuple(by_id.values()))

    _change(add_all)


def remove(puzzle: Puzzle) -> None:
    _change(lambda own: own._replace(puzzles=tuple(each for each in own.puzzles if each.id != puzzle.id)))


def rename(title: str) -> None:
    _change(lambda own: own._replace(title=" ".join(title.split())[:MAX_TITLE]))


def _change(edit: Callable[[OwnPack], OwnPack]) -> None:
    with storage.locked(file()):
        own = edit(read())
        if len(own.puzzles) > MAX_PUZZLES:
            raise BadInput("own-pack-full", limit=MAX_PUZZLES)
        if own.puzzles:
            pack = own.pack()
            parse_document(decode(pack.text().encode()))  # one past a limit would be taken for damaged
            write_pack(file(), pack)
        else:
            file().unlink(missing_ok=True)
