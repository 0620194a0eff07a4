"""Keeps a pack, and a pupil's work on it as a results file, in the tutor's own folder: a restart loses nothing."""

import hashlib
import json
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from solvers.core.errors import BadInput, TutorError
from solvers.core.files import error_location, read_document
from solvers.core.names import fold
from solvers.core.schema import validate
from tutor.core.storage import data_folder, disk_errors, set_aside_if_damaged, write_atomically
from tutor.core.task import Task
from tutor.core.translation import Translator
from tutor.learn.classroom.results_file import MAX_NAME, AttemptRecorder, PuzzleAnswer, ResultsFile
from tutor.learn.puzzles.pack import Pack, read_pack

_Tries = dict[str, list[list[str]]]  # by the puzzle's id


def pack_files() -> list[Path]:
    """The copies of the packs that were opened, the latest first."""
    found = []
    with suppress(OSError):
        for path in _pack_folder().glob("*.json"):
            with suppress(OSError):
                found.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(found, reverse=True)]


def stored(pack_file: Path) -> tuple[Pack, ResultsFile]:
    """A pack, and the work on it."""
    path = _work_folder() / pack_file.name
    work = read_document(path) if path.exists() else {"version": 1, "pupil": "", "answers": []}
    return read_pack(pack_file), validate(ResultsFile, work)


def folders() -> tuple[Path, Path]:
    """Of the packs and of the work. Files are swapped into them, so a folder's time is that of its last change."""
    return _pack_folder(), _work_folder()


def _pack_folder() -> Path:
    return data_folder() / "opened-packs"


def _work_folder() -> Path:
    return data_folder() / "packs"


class Homework:
    """Tries from before the pack was opened this time come first. Marking stops at the first that solves a puzzle."""

    def __init__(self, pack: Pack, translator: Translator) -> None:
        self._pack, self._translator = pack, translator
        self._results = AttemptRecorder(pack, translator)
        self._lock = threading.Lock()
        self._earlier: _Tries = {}
        self._written: set[str] = set()  # the puzzles for which the file holds tries made since it was opened
        contents = json.dumps([(puzzle.id, puzzle.content) for puzzle in pack.puzzles], default=str)
        self.path = _work_folder() / f"{hashlib.sha256(contents.encode()).hexdigest()[:12]}.json"
        self.pupil = ""

    @property
    def begun(self) -> int:
        """How many puzzles were tried before the pack was opened this time."""
        return sum(bool(self._earlier.get(puzzle.id)) for puzzle in self._pack.puzzles)

    @property
    def pack(self) -> Pack:
        return self._pack

    def task(self, place: int, translator: Translator) -> Task:
        return self._results.tasks[place](translator)

    def load(self) -> TutorError | None:
        """Read the stored work. Here and below an error is returned and not raised, so that play goes on."""
        try:
            with self._lock:
                self.pupil = self._read()
                self._keep_pack()
        except TutorError as error:
            return error
        return None

    def place(self) -> int:
        """Where to go on: the furthest puzzle that was tried, or the next if it was solved."""
        puzzles = self._pack.puzzles
        last = max((n for n, puzzle in enumerate(puzzles) if self._earlier.get(puzzle.id)), default=None)
        if last is None:
            return 0
        return min(last + self._is_solved_by(last, self._earlier[puzzles[last].id]), len(puzzles) - 1)

    def solved(self) -> set[int]:
        """The places of the puzzles that have been solved."""
        own = self._own()
        tries = (self._earlier.get(puzzle.id, []) + own[puzzle.id] for puzzle in self._pack.puzzles)
        return {place for place, each in enumerate(tries) if self._is_solved_by(place, each)}

    @property
    def has_moves(self) -> bool:
        return bool(self.begun) or any(self._own().values())

    def _is_solved_by(self, place: int, tries: list[list[str]]) -> bool:
        for moves in reversed(tries):
            task = self._pack.puzzles[place].task(self._translator)
            with suppress(TutorError):
                for move in moves:
                    task.attempt(move)
            if task.done:
                return True
        return False

    def save(self) -> TutorError | None:
        try:
            with self._lock:
                self._read()  # another notebook may have the pack open too
                own = self._own()
                _write(self.path, self._text(self.pupil[:MAX_NAME], own))
                self._written.update(name for name, tries in own.items() if tries)
        except TutorError as error:
            return error
        return None

    def add(self, pupil: str, answers: Sequence[PuzzleAnswer]) -> None:
        """Take in work that was done elsewhere. Raises if the work here is another pupil's, or cannot be written."""
        with self._lock:
            self._keep_pack()
            self.pupil = self._read() or self.pupil
            if pupil and self.pupil and self.has_moves and fold(pupil) != fold(self.pupil):
                raise TutorError("pack-other-pupil", theirs=pupil, ours=self.pupil)
            theirs = {answer.puzzle: answer.tries for answer in answers}
            tries = {
                name: _joined(theirs.get(name, []), self._earlier.get(name, []) + own)
                for name, own in self._own().items()
            }
            _write(self.path, _results_text(pupil or self.pupil, tries))
            self._results = AttemptRecorder(self._pack, self._translator)
            self._earlier, self._written, self.pupil = tries, set(), pupil or self.pupil

    def forget(self) -> TutorError | None:
        """For the next pupil at this computer."""
        with self._lock:
            self._results, self._earlier, self._written, self.pupil = (
                AttemptRecorder(self._pack, self._translator),
                {},
                set(),
                "",
            )
            try:
                with disk_errors(self.path):
                    self.path.unlink(missing_ok=True)
            except TutorError as error:
                return error
        return None

    def text(self) -> str:
        """The file to hand in."""
        with self._lock:
            with suppress(TutorError):
                self._read()
            return self._text(self.pupil, self._own())

    def _own(self) -> _Tries:
        return {answer["puzzle"]: answer["tries"] for answer in json.loads(self._results.text(""))["answers"]}

    def _text(self, pupil: str, own: _Tries) -> str:
        return _results_text(pupil, {name: self._earlier.get(name, []) + tries for name, tries in own.items()})

    def _read(self) -> str:
        """Gives the pupil's name. A damaged file is set aside; one that is newer, or unreadable now, is left alone."""
        try:
            document = read_document(self.path)
            with error_location(self.path):
                file = validate(ResultsFile, document)
        except BadInput as error:
            if error.code.startswith("file-missing"):
                return ""
            aside = set_aside_if_damaged(self.path, error)
            raise TutorError("pack-work-damaged", file=str(aside)) from None
        self._earlier |= {answer.puzzle: answer.tries for answer in file.answers if answer.puzzle not in self._written}
        return file.pupil

    def _keep_pack(self) -> None:
        _write(_pack_folder() / self.path.name, self._pack.text())


def _joined(theirs: list[list[str]], ours: list[list[str]]) -> list[list[str]]:
    """Two records of one puzzle. A try that begins another is that same try, seen earlier, and counts once."""
    joined, unmatched = list(theirs), list(range(len(theirs)))
    for moves in ours:
        same = next((n for n in unmatched if theirs[n][: len(moves)] == moves[: len(theirs[n])]), None)
        if same is None:
            joined.append(moves)
        else:
            unmatched.remove(same)
            joined[same] = max(theirs[same], moves, key=len)
    return joined


def _results_text(pupil: str, tries: _Tries) -> str:
    answers = [{"puzzle": name, "tries": each} for name, each in tries.items()]
    file = validate(ResultsFile, {"version": 1, "pupil": " ".join(pupil.split()), "answers": answers})
    return json.dumps(file.model_dump(), indent=1) + "\n"


def _write(path: Path, text: str) -> None:
    with disk_errors(path.parent):
        path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, text)
