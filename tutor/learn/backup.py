"""The file that "Download my progress" gives: the progress, and each pack that was begun with the work on it."""

import json
from collections.abc import Callable
from typing import Annotated

from pydantic import Field

from solvers.core.errors import TutorError
from solvers.core.files import decode, parse_document
from solvers.core.game import Document
from solvers.core.schema import FileModel, validate
from tutor.core.formats import PACK_VERSION, PROGRESS_VERSION
from tutor.learn import drills, progress
from tutor.learn.classroom import homework
from tutor.learn.classroom.results_file import MAX_NAME, PuzzleAnswer
from tutor.learn.puzzles.pack import MAX_PUZZLES, MAX_TITLE, Pack, Puzzle

MAX_PACKS = 100


class _BegunPack(FileModel):
    """The keys of a pack and of its results, side by side, which saves a level of nesting."""

    title: Annotated[str, Field(max_length=MAX_TITLE)] = ""
    puzzles: list[Puzzle] = Field(min_length=1, max_length=MAX_PUZZLES)
    pupil: Annotated[str, Field(max_length=MAX_NAME)] = ""
    answers: list[PuzzleAnswer] = Field(default=[], max_length=MAX_PUZZLES)


class _Backup(progress.Progress):
    """Version 1 is version 2 with no packs, and with none of what `Progress.document` leaves out."""

    packs: list[_BegunPack] = Field(default=[], max_length=MAX_PACKS, fail_fast=True)


def text() -> tuple[str, int]:
    """The file, and how many packs are left out because they cannot be read or would take it past a limit.

    The latest packs go in first. With no pack it has the version of the progress alone.
    """
    own, paths = progress.read(), homework.pack_files()
    whole, included = own.text(), list[Document]()
    for path in paths[:MAX_PACKS]:
        try:
            pack, work = homework.stored(path)
            entry = pack.model_dump(exclude={"version"}) | work.model_dump(exclude={"version"})
            document = own.document() | {"version": PROGRESS_VERSION, "packs": [*included, entry]}
            longer = json.dumps(document, separators=(",", ":")) + "\n"
            parse_document(decode(longer.encode()))
        except TutorError:
            continue
        whole = longer
        included.append(entry)
    return whole, len(paths) - len(included)


def restore(document: Document, homework_on: Callable[[Pack], homework.Homework]) -> list[TutorError]:
    """Add an uploaded file to what is here. Gives what could not be added."""
    backup = validate(_Backup, document)
    troubles = [drills.merge_progress(backup.model_dump(mode="json", exclude={"version", "packs"}))]
    for begun in reversed(backup.packs):
        try:
            pack = Pack(version=PACK_VERSION, title=begun.title, puzzles=begun.puzzles)
            homework_on(pack).add(begun.pupil, begun.answers)
        except TutorError as error:
            troubles.append(error.at(begun.title or begun.puzzles[0].id))
    return [trouble for trouble in troubles if trouble]
