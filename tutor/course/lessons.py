"""The lesson files: `<game>/<number>-<name>.toml`, whose id is `<game>-<name>`."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from solvers.files import located, read_document
from solvers.names import known
from solvers.schema import Table, Version, Whole, checked
from tutor.games import GAMES
from tutor.locale import Words

FOLDER = Path(__file__).parent


class Text(Table):
    en: str
    fr: str

    def __call__(self, words: Words) -> str:
        return str(getattr(self, words.lang))


class Exercise(Table):
    text: Text  # what to do
    after: Text  # what it showed, once it is done
    rules: list[str]  # the ids of those that it teaches
    position: dict[str, Any]
    goal: dict[str, Any]
    par: Annotated[Whole, Field(ge=1, le=12)]  # the learner's moves, all counted
    chance: list[str] = Field(default=[])  # the steps that chance takes, in order; then a fixed seed
    rivals: str = "easy"


class _Lesson(Table):
    version: Version
    title: Text
    exercises: list[Exercise] = Field(min_length=1)


@dataclass(frozen=True)
class Lesson:
    id: str
    game: str
    title: Text
    exercises: tuple[Exercise, ...]


@cache
def paths() -> Mapping[str, Path]:
    """Every lesson's file by its id, in teaching order."""
    files = ((game, path) for game in GAMES for path in sorted((FOLDER / game).glob("*.toml")))
    return {f"{game}-{path.stem.partition('-')[2]}": path for game, path in files}


def lesson_named(name: object) -> Lesson:
    return _read(known(name, list(paths()), "lesson"))


def course(game: str) -> list[Lesson]:
    return [_read(name) for name, path in paths().items() if path.parent.name == game]


@cache
def _read(name: str) -> Lesson:
    path = paths()[name]
    document = read_document(path)
    with located(path.name):
        table = checked(_Lesson, document)
    return Lesson(name, path.parent.name, table.title, tuple(table.exercises))
