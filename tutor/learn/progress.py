"""The user's progress: exercises done, puzzles tried, rules broken, games' results and reviews, and drills."""

import json
from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date, timedelta
from pathlib import Path
from typing import Annotated, Any, ClassVar

from pydantic import Field, SerializerFunctionWrapHandler, model_serializer

from solvers.core.errors import BadInput, TutorError
from solvers.core.files import MAX_BYTES, decode, error_location, parse_document, read_document
from solvers.core.game import Document
from solvers.core.names import fold
from solvers.core.schema import Entries, FileModel, Flag, Number, Seed, WholeNumber, Word, validate
from tutor.core import formats, storage
from tutor.core.registry import SPELLINGS

INTERVALS = (1, 3, 7, 16, 35)
"""The days until a drill comes back, after each right answer in a row. One more right answer retires it."""

MAX_RATING = 10_000
MAX_DRILLS = 100
MAX_RESULTS = 30  # of each game
MAX_REVIEWS = 50  # of each game
MAX_HISTORY = 200  # ratings, of each game
MAX_IDEAS = 40  # missed in one game
_SINCE_VERSION_2 = {"results", "reviews", "history", "streaks"}

_Count = Annotated[WholeNumber, Field(ge=0, le=10**9)]
_Rating = Annotated[WholeNumber, Field(ge=0, le=MAX_RATING)]


class StoredDrill(FileModel):
    position: dict[str, Any]
    due: date
    streak: Annotated[WholeNumber, Field(ge=0, le=len(INTERVALS))] = 0
    idea: Word | None = None  # that was missed there

    @model_serializer(mode="wrap")
    def _without_empty_idea(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        """Version 1 has no such key."""
        return {key: value for key, value in dump(self).items() if value is not None}


class GameResult(FileModel):
    level: Word  # of the bots, or a solo game's difficulty
    players: Annotated[WholeNumber, Field(ge=1, le=100)]
    won: Flag
    seed: Seed  # a deal that is played again counts once


class ReviewedGame(FileModel):
    deal: Word  # a game that is reviewed again counts once
    day: date
    accuracy: Annotated[Number, Field(ge=0, le=100)] | None = None  # of a finished game
    missed: Annotated[Entries[_Count], Field(max_length=MAX_IDEAS)] = Field(default={})  # how often, by idea


class RatingAfter(FileModel):
    """Glicko-2's three figures, after a puzzle."""

    day: date
    rating: _Rating
    deviation: Annotated[Number, Field(ge=1, le=1000)]
    volatility: Annotated[Number, Field(ge=0.001, le=1)]


class Progress(FileModel):
    """Its lists and tables are changed in place, inside `change`."""

    newest_version: ClassVar[int] = formats.PROGRESS_VERSION

    version: Annotated[WholeNumber, Field(ge=1, le=formats.PROGRESS_VERSION)] = 1
    exercises: Entries[list[_Count]] = Field(default={})  # those done, from 1, by lesson
    broken: Entries[_Count] = Field(default={})  # by rule
    drills: list[StoredDrill] = Field(default=[], fail_fast=True)
    puzzles: Entries[Flag] = Field(default={})  # whether each one that was tried was solved cleanly
    ratings: Entries[_Rating] = Field(default={})  # by game
    results: Entries[list[GameResult]] = Field(default={})  # by game, the latest last
    reviews: Entries[list[ReviewedGame]] = Field(default={})  # likewise
    history: Entries[list[RatingAfter]] = Field(default={})  # likewise
    streaks: Entries[_Count] = Field(default={})  # the longest, by game

    def drills_of(self, game: str) -> list[StoredDrill]:
        return [drill for drill in self.drills if SPELLINGS.get(fold(str(drill.position.get("game")))) == game]

    def due(self, game: str) -> list[StoredDrill]:
        return [drill for drill in self.drills_of(game) if drill.due <= date.today()]

    def accuracies(self, game: str) -> list[float]:
        """Of the finished games, the latest last."""
        return [each.accuracy for each in self.reviews.get(game, ()) if each.accuracy is not None]

    def missed(self, game: str) -> Counter[str]:
        """How often each idea was missed, in the reviews that are kept."""
        return sum((Counter(each.missed) for each in self.reviews.get(game, ())), Counter())

    def tried(self, game: str) -> list[bool]:
        """For each of a game's puzzles that was tried, whether it was solved cleanly."""
        return [is_clean for name, is_clean in self.puzzles.items() if name.startswith(f"{game}-")]

    def document(self) -> dict[str, Any]:
        """It is of version 1, which every release opens, while it holds nothing that came later."""
        unused = {key for key in _SINCE_VERSION_2 if not getattr(self, key)}
        document = self.model_dump(mode="json", exclude=unused)
        is_first = unused == _SINCE_VERSION_2 and all(drill.idea is None for drill in self.drills)
        return document | {"version": 1 if is_first else self.newest_version}

    def text(self) -> str:
        return json.dumps(self.document(), separators=(",", ":")) + "\n"


def file() -> Path:
    return storage.data_folder() / "progress.json"


def is_progress(document: Document) -> bool:
    return formats.kind_of(document) == "progress"


def read() -> Progress:
    """No lock is needed, since the file is only ever swapped whole."""
    try:
        document = read_document(file())
    except BadInput as error:
        if error.code.startswith("file-missing"):
            return Progress()
        raise
    with error_location(file()):
        return validate(Progress, document)


def read_or_fresh() -> tuple[Progress, TutorError | None]:
    """What is kept or, if that cannot be read, a fresh start and the reason. A damaged file is set aside."""
    try:
        return read(), None
    except TutorError as error:
        return Progress(), change(lambda _: None) or error


def change(edit: Callable[[Progress], object]) -> TutorError | None:
    """Read, edit and write under a lock, for two notebooks may be open. Trouble is returned, so that play goes on."""
    try:
        with storage.locked(file()):
            progress, trouble = _read_or_set_aside()
            edit(progress)
            while progress.drills and (len(progress.drills) > MAX_DRILLS or len(progress.text()) > MAX_BYTES // 2):
                del progress.drills[0]
            parse_document(decode(progress.text().encode()))  # one past a limit would be taken for damaged
            storage.write_atomically(file(), progress.text())
            return trouble
    except TutorError as error:
        return error


def note_exercise(lesson: str, number: int) -> TutorError | None:
    return change(lambda progress: _add_exercises(progress, lesson, [number]))


def note_broken(rule: str) -> TutorError | None:
    return change(lambda progress: progress.broken.update({rule: progress.broken.get(rule, 0) + 1}))


def new_drill(game: str, position: Document, idea: str | None = None) -> StoredDrill:
    return StoredDrill(position=read_document({**position, "game": game}), due=date.today(), idea=idea)


def note_review(game: str, reviewed: ReviewedGame, drills: Sequence[StoredDrill]) -> TutorError | None:
    """It takes the place of an earlier review of the same deal, unless only that one saw the end."""

    def add(progress: Progress) -> None:
        _set_reviews(progress, game, [*progress.reviews.get(game, ()), reviewed])
        for drill in drills:
            _add_drill(progress, drill)

    return change(add)


def note_result(game: str, result: GameResult) -> TutorError | None:
    return change(lambda progress: _add_results(progress, game, [], [result]))


def note_streak(game: str, length: int) -> TutorError | None:
    return change(lambda progress: _keep_longer_streak(progress, game, length))


def note_drill(position: Document, right: bool) -> TutorError | None:
    """Only a drill that is due counts. One that is begun again has been answered already, and that answer stands."""

    def reschedule(progress: Progress) -> None:
        for drill in [drill for drill in progress.drills if drill.position == position and drill.due <= date.today()]:
            progress.drills.remove(drill)
            if not right or drill.streak < len(INTERVALS):
                due = date.today() + timedelta(INTERVALS[drill.streak if right else 0])
                progress.drills.append(drill.model_copy(update={"due": due, "streak": (drill.streak + 1) * right}))

    return change(reschedule)


def merge(document: Document) -> TutorError | None:
    """Add what an uploaded file holds. Nothing that is here is lost, and a second upload changes nothing."""
    other = validate(Progress, document)

    def add(progress: Progress) -> None:
        for lesson, numbers in other.exercises.items():
            _add_exercises(progress, lesson, numbers)
        progress.broken.update({rule: max(count, progress.broken.get(rule, 0)) for rule, count in other.broken.items()})
        for game, rating in other.ratings.items():  # The rating that rests on more puzzles is the better one.
            if game not in progress.ratings or len(other.tried(game)) > len(progress.tried(game)):
                progress.ratings[game] = rating
                progress.history.pop(game, None)
                progress.history.update({game: other.history[game][-MAX_HISTORY:]} if game in other.history else {})
        for game, length in other.streaks.items():
            _keep_longer_streak(progress, game, length)
        progress.puzzles.update(other.puzzles | progress.puzzles)
        for game, results in other.results.items():
            _add_results(progress, game, results, [])
        for game, reviews in other.reviews.items():
            kept = progress.reviews.get(game, [])
            known = {each.deal for each in kept if each.accuracy is not None}
            _set_reviews(progress, game, [*(each for each in reviews if each.deal not in known), *kept])
        for drill in other.drills[-MAX_DRILLS:]:
            _add_drill(progress, drill)

    return change(add)


def _add_exercises(progress: Progress, lesson: str, numbers: list[int]) -> None:
    progress.exercises[lesson] = sorted({*progress.exercises.get(lesson, ()), *numbers})


def _keep_longer_streak(progress: Progress, game: str, length: int) -> None:
    progress.streaks[game] = max(length, progress.streaks.get(game, 0))


def _add_results(progress: Progress, game: str, earlier: list[GameResult], later: list[GameResult]) -> None:
    kept = progress.results.get(game, [])
    known = {(result.level, result.seed) for result in kept}
    earlier, later = ([each for each in added if (each.level, each.seed) not in known] for added in (earlier, later))
    progress.results[game] = [*earlier, *kept, *later][-MAX_RESULTS:]


def _set_reviews(progress: Progress, game: str, reviews: Sequence[ReviewedGame]) -> None:
    """Of two for one deal, the later one is kept, unless only the earlier has an accuracy."""
    by_deal: dict[str, ReviewedGame] = {}
    for each in reviews:
        earlier = by_deal.get(each.deal)
        if earlier and earlier.accuracy is not None:  # it keeps its place among the games
            by_deal[each.deal] = earlier if each.accuracy is None else each.model_copy(update={"day": earlier.day})
        else:
            by_deal.pop(each.deal, None)
            by_deal[each.deal] = each
    progress.reviews[game] = sorted(by_deal.values(), key=lambda each: each.day)[-MAX_REVIEWS:]


def _add_drill(progress: Progress, missed: StoredDrill) -> None:
    if all(drill.position != missed.position for drill in progress.drills):
        progress.drills.append(missed)


def _read_or_set_aside() -> tuple[Progress, TutorError | None]:
    try:
        return read(), None
    except BadInput as error:
        return Progress(), TutorError("progress-damaged", file=str(storage.set_aside_if_damaged(file(), error)))
