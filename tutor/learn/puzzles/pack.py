"""A pack of puzzles, and its file."""

import hashlib
import json
from collections.abc import Mapping
from functools import cache
from itertools import count
from typing import Annotated, Any, ClassVar, NamedTuple

from pydantic import AfterValidator, Field

from solvers.core import chance
from solvers.core.budget import Budget
from solvers.core.errors import BadInput
from solvers.core.files import FilePath, error_location, read_document
from solvers.core.game import Document
from solvers.core.schema import FileModel, WholeNumber, Word, key_path, validate
from tutor.core import formats, new_game, registry
from tutor.core.puzzle_maker import GRADES, PuzzleContent, PuzzleProof
from tutor.core.storage import write_atomically
from tutor.core.task import PuzzleTask
from tutor.core.translation import Translator, translator_for
from tutor.learn.puzzles.difficulty import Difficulty, difficulty_of

_FOLDERS = {game: registry.folder_of(game) / "puzzles" for game in registry.GAMES}
SHIPPED = {game: folder / "pack.json" for game, folder in _FOLDERS.items() if (folder / "pack.json").exists()}
RETIRED = {game: path.with_name("retired.json") for game, path in SHIPPED.items()}
"""Released puzzles that are too weak to be offered. They still open by their ids."""

MAX_PUZZLES = 1000
MAX_TITLE = 100
_TRIES_FOR_A_HARDER_ONE = 12


class Puzzle(FileModel):
    id: Word
    game: Annotated[Word, AfterValidator(registry.game_named)]
    theme: Word
    grade: Annotated[WholeNumber, Field(ge=GRADES[0], le=GRADES[-1])]
    goal: dict[str, Any]
    position: dict[str, Any]

    @property
    def content(self) -> PuzzleContent:
        """A position with no version was packed by the first release, since `proved_puzzle` now states one."""
        return PuzzleContent(new_game.with_version(registry.spec_of(self.game), self.position, 1), self.goal)

    def title(self, translator: Translator) -> str:
        return kind_title(self.game, self.goal.get("kind"), translator)

    def theme_title(self, translator: Translator) -> str:
        return translator(theme_message(self.game, self.theme, translator))

    def theme_text(self, translator: Translator) -> str:
        """The theme in a sentence, which is also the first help."""
        return translator(f"{theme_message(self.game, self.theme, translator)}-text")

    def task(self, translator: Translator) -> PuzzleTask:
        return registry.spec_of(self.game).puzzles.get().task(self.content, translator)

    def proved(self, budget: Budget) -> "Puzzle":
        """The puzzle as the solver labels it now. It raises if it does not hold."""
        return proved_puzzle(self.game, self.content, budget).puzzle


def kind_title(game: str, kind: object, translator: Translator) -> str:
    return translator(next(filter(translator.has, (f"puzzle-{game}-{kind}", f"puzzle-kind-{kind}")), "puzzle-title"))


def theme_message(game: str, theme: str, translator: Translator) -> str:
    """A teacher's pack may state any theme."""
    return next(filter(translator.has, (f"theme-{game}-{theme}", f"idea-{game}-{theme}")), "theme-unknown")


class Pack(FileModel):
    newest_version: ClassVar[int] = formats.PACK_VERSION

    version: Annotated[WholeNumber, Field(ge=1, le=formats.PACK_VERSION)] = 1
    title: Annotated[str, Field(max_length=MAX_TITLE)] = ""
    puzzles: list[Puzzle] = Field(min_length=1, max_length=MAX_PUZZLES)

    def check(self) -> None:
        """Refuse the first puzzle that could not be set, or whose moves could be taken for another's."""
        by_id: dict[str, Puzzle] = {}
        for n, puzzle in enumerate(self.puzzles):
            with error_location(key_path("puzzles", n)):
                if by_id.setdefault(puzzle.id, puzzle).content != puzzle.content:
                    raise BadInput("key-twice", name=puzzle.id).at("id")
                with error_location("position"):
                    new_game.check_game(puzzle.position, puzzle.game)
                registry.spec_of(puzzle.game).puzzles.get().check(puzzle.content)

    def text(self) -> str:
        """JSON, with a puzzle on each line."""
        lines = ",\n".join(json.dumps(puzzle.model_dump(), separators=(",", ":")) for puzzle in self.puzzles)
        return f'{{"version":{self.version},"title":{json.dumps(self.title)},"puzzles":[\n{lines}\n]}}\n'


class ProvedPuzzle(NamedTuple):
    puzzle: Puzzle
    proof: PuzzleProof
    difficulty: Difficulty

    @property
    def is_trivial(self) -> bool:
        return not self.difficulty.is_worth_asking or (self.proof.trivial and self.puzzle.grade > GRADES[0])


def proved_puzzle(game: str, content: PuzzleContent, budget: Budget) -> ProvedPuzzle:
    """The id comes from the proof's key, so it gives nothing away, and two that are the same share it."""
    spec, goal = registry.spec_of(game), read_document(content.goal)
    position = new_game.with_version(spec, read_document(content.position), spec.newest_version)
    maker = spec.puzzles.get()
    proof = maker.prove(content, budget)
    difficulty = difficulty_of(maker.task(content, translator_for("en")))
    name = f"{game}-{hashlib.sha256(proof.key.encode()).hexdigest()[:8]}"
    puzzle = Puzzle(id=name, game=game, theme=proof.theme, grade=difficulty.grade, goal=goal, position=position)
    return ProvedPuzzle(puzzle, proof, difficulty)


def mine_puzzle(game: str, seed: int, number: int) -> Puzzle:
    """The puzzle with this number in the run with this seed. Kinds take turns, and so do the grades looked for."""
    maker = registry.spec_of(game).puzzles.get()
    kinds = [kind for kind, share in maker.kinds.items() for _ in range(share)]
    kind, grade = kinds[number % len(kinds)], GRADES[number // len(kinds) % len(GRADES)]
    for attempt in count():
        found = proved_puzzle(
            game, maker.find(kind, grade, chance.number(seed, game, number, attempt) % 2**62), Budget()
        )
        is_too_easy = found.puzzle.grade == GRADES[0] < grade and attempt < _TRIES_FOR_A_HARDER_ONE
        if not found.is_trivial and not is_too_easy:
            return found.puzzle
    raise AssertionError("the count never ends")


def is_pack(document: Document) -> bool:
    return formats.kind_of(document) == "pack"


def read_pack(path: FilePath) -> Pack:
    document = read_document(path)
    with error_location(path):
        formats.expect(document, "pack")
        return validate(Pack, document)


def write_pack(path: FilePath, pack: Pack) -> None:
    write_atomically(path, pack.text())


@cache
def in_rotation() -> Mapping[str, Puzzle]:
    """The shipped puzzles that are offered."""
    return {puzzle.id: puzzle for pack in map(read_pack, SHIPPED.values()) for puzzle in pack.puzzles}


@cache
def shipped() -> Mapping[str, Puzzle]:
    """Every puzzle that opens by its id."""
    return {
        **in_rotation(),
        **{puzzle.id: puzzle for pack in map(read_pack, RETIRED.values()) for puzzle in pack.puzzles},
    }
