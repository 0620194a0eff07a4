"""A pack of puzzles, and its file."""

import hashlib
import json
from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from solvers.core import chance
from solvers.core.budget import Budget
from solvers.core.errors import BadInput
from solvers.core.files import FilePath, error_location, read_document
from solvers.core.game import Document
from solvers.core.schema import FileModel, Version, WholeNumber, Word, key_path, validate
from tutor.core import formats, new_game, registry
from tutor.core.puzzle_maker import GRADES, PuzzleContent, PuzzleProof
from tutor.core.storage import write_atomically
from tutor.core.task import Task
from tutor.core.translation import Translator

_PACK_FILES = {game: registry.folder_of(game) / "puzzles" / "pack.json" for game in registry.GAMES}
SHIPPED = {game: path for game, path in _PACK_FILES.items() if path.exists()}
MAX_PUZZLES = 1000
MAX_TITLE = 100


class Puzzle(FileModel):
    id: Word
    game: Annotated[Word, AfterValidator(registry.game_named)]
    theme: Word
    grade: Annotated[WholeNumber, Field(ge=GRADES[0], le=GRADES[-1])]
    goal: dict[str, Any]
    position: dict[str, Any]

    @property
    def content(self) -> PuzzleContent:
        """A position with no version was packed by the first release, since `labelled_puzzle` now states one."""
        return PuzzleContent(new_game.with_version(registry.spec_of(self.game), self.position, 1), self.goal)

    def title(self, translator: Translator) -> str:
        return translator(
            kind if translator.has(kind := f"puzzle-{self.game}-{self.goal.get('kind')}") else "puzzle-title"
        )

    def task(self, translator: Translator) -> Task:
        return registry.spec_of(self.game).puzzles.get().task(self.content, translator)

    def proved(self, budget: Budget) -> "Puzzle":
        """The puzzle as the solver labels it now. It raises if it does not hold."""
        return labelled_puzzle(
            self.game, self.content, registry.spec_of(self.game).puzzles.get().prove(self.content, budget)
        )


class Pack(FileModel):
    version: Version = 1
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


def labelled_puzzle(game: str, content: PuzzleContent, proof: PuzzleProof) -> Puzzle:
    """The id comes from the proof's key, so it gives nothing away, and two that are the same share it."""
    name = f"{game}-{hashlib.sha256(proof.key.encode()).hexdigest()[:8]}"
    spec, goal = registry.spec_of(game), read_document(content.goal)
    position = new_game.with_version(spec, read_document(content.position), spec.newest_version)
    return Puzzle(id=name, game=game, theme=proof.theme, grade=proof.grade, goal=goal, position=position)


def mine_puzzle(game: str, seed: int, number: int) -> Puzzle:
    """The puzzle with this number in the run with this seed. Kinds and grades take turns."""
    maker = registry.spec_of(game).puzzles.get()
    kinds = [kind for kind, share in maker.kinds.items() for _ in range(share)]
    kind, grade = kinds[number % len(kinds)], GRADES[number // len(kinds) % len(GRADES)]
    content = maker.find(kind, grade, chance.number(seed, game, number) % 2**62)
    return labelled_puzzle(game, content, maker.prove(content, Budget()))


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
def shipped() -> Mapping[str, Puzzle]:
    packs = map(read_pack, SHIPPED.values())
    return {puzzle.id: puzzle for pack in packs for puzzle in pack.puzzles}
