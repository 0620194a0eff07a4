"""The lesson files: `tutor/games/<game>/lessons/<number>-<name>.toml`, whose id is `<game>-<name>`."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from solvers.core.files import error_location, read_document
from solvers.core.names import match_name
from solvers.core.schema import FileModel, Version, WholeNumber, validate
from tutor.core.registry import GAMES, folder_of
from tutor.core.translation import Translator
from tutor.learn.progress import Progress

ENOUGH_TO_PLAY = 3  # the first lessons of a course


class Text(FileModel):
    en: str
    fr: str

    def __call__(self, translator: Translator) -> str:
        return str(getattr(self, translator.lang))


class Exercise(FileModel):
    text: Text  # what to do
    after: Text  # what it showed, once it is done
    rules: list[str]  # the ids of those that it teaches
    position: dict[str, Any]
    goal: dict[str, Any]
    par: Annotated[WholeNumber, Field(ge=1, le=12)]  # the learner's moves, all counted
    chance: list[str] = Field(default=[])  # the steps that chance takes, in order; then a fixed seed
    rivals: str = "easy"


class _Lesson(FileModel):
    version: Version
    title: Text
    position: dict[str, Any] = Field(default={})  # the keys that all its exercises' positions share
    exercises: list[Exercise] = Field(min_length=1)


@dataclass(frozen=True)
class Lesson:
    id: str
    game: str
    title: Text
    exercises: tuple[Exercise, ...]

    def exercises_left(self, progress: Progress) -> list[int]:
        """The places of those that are still to do, from 0."""
        return [n for n in range(len(self.exercises)) if n + 1 not in progress.exercises.get(self.id, ())]


@cache
def paths() -> Mapping[str, Path]:
    """Every lesson's file by its id, in teaching order."""
    files = ((game, path) for game in GAMES for path in sorted((folder_of(game) / "lessons").glob("*.toml")))
    return {f"{game}-{path.stem.partition('-')[2]}": path for game, path in files}


def lesson_named(name: object) -> Lesson:
    return _read(match_name(name, list(paths()), "lesson"))


def course(game: str) -> list[Lesson]:
    return [_read(name) for name, path in paths().items() if _game_of(path) == game]


def next_lesson(game: str, progress: Progress, after: Lesson | None = None) -> Lesson | None:
    """The first one that is not done, of those after a lesson if one is given."""
    lessons = course(game)
    later = lessons[lessons.index(after) + 1 :] if after else lessons
    return next((lesson for lesson in later if lesson.exercises_left(progress)), None)


def lessons_done(game: str, progress: Progress) -> list[bool]:
    """For each lesson of a course. One that was never begun is not read, which keeps the home screen quick."""
    names = (name for name, path in paths().items() if _game_of(path) == game)
    return [name in progress.exercises and not _read(name).exercises_left(progress) for name in names]


def is_ready_to_play(game: str, progress: Progress) -> bool:
    return all(lessons_done(game, progress)[:ENOUGH_TO_PLAY])


@cache
def _read(name: str) -> Lesson:
    path = paths()[name]
    document = read_document(path)
    with error_location(path.name):
        table = validate(_Lesson, document)
    exercises = (each.model_copy(update={"position": table.position | each.position}) for each in table.exercises)
    return Lesson(name, _game_of(path), table.title, tuple(exercises))


def _game_of(path: Path) -> str:
    return path.parents[1].name
