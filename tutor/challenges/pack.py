"""A pack of puzzles, and its file."""

import hashlib
import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from solvers import chance
from solvers.budget import Budget
from solvers.errors import BadInput
from solvers.files import FilePath, located, read_document
from solvers.game import Document
from solvers.schema import Table, Version, Whole, Word, checked, place
from tutor import formats, games, origins
from tutor.challenges.puzzler import GRADES, Proof, Riddle
from tutor.course.task import Task
from tutor.locale import Words
from tutor.saves import write_whole

SHIPPED = Path(__file__).parent / "packs"
MAX_PUZZLES = 1000


class Puzzle(Table):
    id: Word
    game: Annotated[Word, AfterValidator(games.game_named)]
    theme: Word
    grade: Annotated[Whole, Field(ge=GRADES[0], le=GRADES[-1])]
    goal: dict[str, Any]
    position: dict[str, Any]

    @property
    def riddle(self) -> Riddle:
        return Riddle(self.position, self.goal)

    def task(self, words: Words) -> Task:
        return games.puzzler_of(self.game).task(self.riddle, words)

    def proved(self, budget: Budget) -> "Puzzle":
        """The puzzle as the solver makes it out now. It raises if it does not hold."""
        return labelled(self.game, self.riddle, games.puzzler_of(self.game).prove(self.riddle, budget))


class Pack(Table):
    version: Version = 1
    title: Annotated[str, Field(max_length=100)] = ""
    puzzles: list[Puzzle] = Field(min_length=1, max_length=MAX_PUZZLES)

    def check(self) -> None:
        """Refuse the first puzzle that could not be set, or whose moves could be taken for another's."""
        by_id: dict[str, Puzzle] = {}
        for n, puzzle in enumerate(self.puzzles):
            with located(place("puzzles", n)):
                if by_id.setdefault(puzzle.id, puzzle).riddle != puzzle.riddle:
                    raise BadInput("key-twice", name=puzzle.id).at("id")
                with located("position"):
                    origins.check_game(puzzle.position, puzzle.game)
                games.puzzler_of(puzzle.game).check(puzzle.riddle)

    def text(self) -> str:
        """JSON, with a puzzle on each line."""
        lines = ",\n".join(json.dumps(puzzle.model_dump(), separators=(",", ":")) for puzzle in self.puzzles)
        return f'{{"version":{self.version},"title":{json.dumps(self.title)},"puzzles":[\n{lines}\n]}}\n'


def labelled(game: str, riddle: Riddle, proof: Proof) -> Puzzle:
    """The id comes from the proof's key, so it gives nothing away, and two that are the same share it."""
    name = f"{game}-{hashlib.sha256(proof.key.encode()).hexdigest()[:8]}"
    position, goal = read_document(riddle.position), read_document(riddle.goal)
    return Puzzle(id=name, game=game, theme=proof.theme, grade=proof.grade, goal=goal, position=position)


def mined(game: str, seed: int, number: int) -> Puzzle:
    """The puzzle with this number in the run with this seed. Kinds and grades take turns."""
    puzzler = games.puzzler_of(game)
    kinds = [kind for kind, share in puzzler.kinds.items() for _ in range(share)]
    kind, grade = kinds[number % len(kinds)], GRADES[number // len(kinds) % len(GRADES)]
    riddle = puzzler.find(kind, grade, chance.number(seed, game, number) % 2**62)
    return labelled(game, riddle, puzzler.prove(riddle, Budget()))


def is_pack(document: Document) -> bool:
    return formats.kind_of(document) == "pack"


def read_pack(path: FilePath) -> Pack:
    document = read_document(path)
    with located(path):
        formats.expect(document, "pack")
        return checked(Pack, document)


def write_pack(path: FilePath, pack: Pack) -> None:
    write_whole(path, pack.text())


@cache
def shipped() -> Mapping[str, Puzzle]:
    packs = (read_pack(path) for game in games.GAMES for path in SHIPPED.glob(f"{game}.json"))
    return {puzzle.id: puzzle for pack in packs for puzzle in pack.puzzles}
