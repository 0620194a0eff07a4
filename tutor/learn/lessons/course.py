"""The lesson files of a game's two courses, in `tutor/games/<game>/`.

A rules lesson is `lessons/<number>-<name>.toml`, with the id `<game>-<name>`. A strategy lesson is
`strategy/<number>-<idea>.json`, with the id `<game>-idea-<idea>`.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import Field

from solvers.core.files import error_location, read_document
from solvers.core.names import match_name
from solvers.core.schema import FileModel, Version, WholeNumber, validate
from tutor.core.registry import GAMES, folder_of
from tutor.core.translation import Message, Translator, message
from tutor.learn.progress import Progress

ENOUGH_TO_PLAY = 3  # the first lessons of a rules course
RULES, STRATEGY = "lessons", "strategy"  # the courses, by their folders

_File = TypeVar("_File", bound="_LessonFile")
_Exercise = TypeVar("_Exercise", bound="TurnExercise")


class Text(FileModel):
    en: str
    fr: str

    def __call__(self, translator: Translator) -> str:
        return str(getattr(self, translator.lang))


class TurnExercise(FileModel):
    """A turn to play well. The verdict judges it, and the coach words it."""

    position: dict[str, Any]


class Exercise(TurnExercise):
    """A goal to reach. The solver judges it."""

    text: Text  # what to do
    after: Text  # what it showed, once it is done
    rules: list[str]  # the ids of those that it teaches
    goal: dict[str, Any]
    par: Annotated[WholeNumber, Field(ge=1, le=12)]  # the learner's moves, all counted
    chance: list[str] = Field(default=[])  # the steps that chance takes, in order; then a fixed seed
    rivals: str = "easy"


class _LessonFile(FileModel):
    version: Version
    position: dict[str, Any] = Field(default={})  # the keys that all its exercises' positions share


class _RulesFile(_LessonFile):
    title: Text
    exercises: list[Exercise] = Field(min_length=1)


class _StrategyFile(_LessonFile):
    exercises: list[TurnExercise] = Field(min_length=1, max_length=3)


@dataclass(frozen=True, eq=False)
class Lesson(ABC):
    id: str
    game: str
    title: Message
    exercises: tuple[TurnExercise, ...]

    @abstractmethod
    def summary(self, translator: Translator) -> str:
        """What it asks or teaches, for a reader who has no board."""

    def exercises_left(self, progress: Progress) -> list[int]:
        """The places of those that are still to do, from 0."""
        return [n for n in range(len(self.exercises)) if n + 1 not in progress.exercises.get(self.id, ())]


@dataclass(frozen=True, eq=False)
class RulesLesson(Lesson):
    exercises: tuple[Exercise, ...]

    def summary(self, translator: Translator) -> str:
        return "\n".join(f"{n}. {exercise.text(translator)}" for n, exercise in enumerate(self.exercises, 1))


@dataclass(frozen=True, eq=False)
class StrategyLesson(Lesson):
    idea: str
    opening: Message  # the idea, in a sentence or two

    def summary(self, translator: Translator) -> str:
        return self.opening(translator)


def ids() -> list[str]:
    """Every game's rules lessons, then every game's strategy lessons, in teaching order."""
    return [name for kind in (RULES, STRATEGY) for game in GAMES for name in _paths(game, kind)]


def lesson_named(name: object) -> Lesson:
    found = match_name(name, ids(), "lesson")
    game = found.partition("-")[0]
    return _rules_lesson(game, found) if found in _paths(game, RULES) else _strategy_lesson(game, found)


def course(game: str) -> list[RulesLesson]:
    """The rules course."""
    return [_rules_lesson(game, name) for name in _paths(game, RULES)]


def strategy_course(game: str) -> list[StrategyLesson]:
    return [_strategy_lesson(game, name) for name in _paths(game, STRATEGY)]


def both_courses(game: str) -> list[Lesson]:
    return [*course(game), *strategy_course(game)]


def lesson_of_idea(game: str, idea: str) -> StrategyLesson | None:
    name = f"{game}-idea-{idea}"
    return _strategy_lesson(game, name) if name in _paths(game, STRATEGY) else None


def next_lesson(game: str, progress: Progress, after: Lesson | None = None) -> Lesson | None:
    """The first one of both courses that is not done, of those after a lesson if one is given."""
    lessons = both_courses(game)
    later = lessons[lessons.index(after) + 1 :] if after else lessons
    return next((lesson for lesson in later if lesson.exercises_left(progress)), None)


def lessons_done(game: str, progress: Progress, kind: str = RULES) -> list[bool]:
    """For each lesson of a course. One that was never begun is not read, which keeps the home screen quick."""
    names = _paths(game, kind)
    return [name in progress.exercises and not lesson_named(name).exercises_left(progress) for name in names]


def is_ready_to_play(game: str, progress: Progress) -> bool:
    return all(lessons_done(game, progress)[:ENOUGH_TO_PLAY])


@cache
def _paths(game: str, kind: str) -> Mapping[str, Path]:
    """A course's files by their lessons' ids, in teaching order."""
    prefix = f"{game}-idea" if kind == STRATEGY else game
    return {f"{prefix}-{_name_in(path)}": path for path in sorted((folder_of(game) / kind).glob("[0-9]*"))}


@cache
def _rules_lesson(game: str, name: str) -> RulesLesson:
    file = _read(_RulesFile, _paths(game, RULES)[name])
    return RulesLesson(name, game, file.title, _with_shared_keys(file.exercises, file.position))


@cache
def _strategy_lesson(game: str, name: str) -> StrategyLesson:
    path = _paths(game, STRATEGY)[name]
    file, idea = _read(_StrategyFile, path), _name_in(path)
    title, opening = message(f"idea-{game}-{idea}"), message(f"idea-{game}-{idea}-text")
    return StrategyLesson(name, game, title, _with_shared_keys(file.exercises, file.position), idea, opening)


def _read(model: type[_File], path: Path) -> _File:
    document = read_document(path)
    with error_location(path.name):
        return validate(model, document)


def _with_shared_keys(exercises: Sequence[_Exercise], shared: dict[str, Any]) -> tuple[_Exercise, ...]:
    return tuple(each.model_copy(update={"position": shared | each.position}) for each in exercises)


def _name_in(path: Path) -> str:
    return path.stem.partition("-")[2]
