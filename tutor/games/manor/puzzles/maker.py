"""The manor's puzzle maker: it finds, checks and proves puzzles, and makes a task of each."""

from solvers.core.budget import Budget
from solvers.core.errors import BadInput
from solvers.core.game import Document
from solvers.core.names import match_name
from solvers.manor.puzzles.definition import KINDS, from_position, read_puzzle
from solvers.manor.puzzles.mining import find_puzzle
from solvers.manor.puzzles.proof import prove_puzzle
from solvers.manor.rules.position import read as read_position
from tutor.core.puzzle_maker import PuzzleContent, PuzzleMaker, PuzzleProof
from tutor.core.task import Task
from tutor.core.translation import Translator
from tutor.games.manor.puzzles.task import ManorPuzzleTask


class ManorPuzzleMaker(PuzzleMaker):
    kinds = dict.fromkeys(KINDS, 1)

    def find(self, kind: str, grade: int, seed: int) -> PuzzleContent:
        return PuzzleContent(*find_puzzle(match_name(kind, KINDS, "goal"), grade, seed))

    def from_position(self, position: Document, kind: str | None, budget: Budget) -> PuzzleContent:
        """Make a puzzle of a position. If no kind fits, raise the refusal of the kind that seemed the likeliest."""
        refusals = []
        for each in _likely_kinds(position) if kind is None else [match_name(kind, KINDS, "goal")]:
            try:
                content = PuzzleContent(*from_position(position, each))
                self.prove(content, budget)
            except BadInput as refusal:
                refusals.append(refusal)
            else:
                return content
        raise refusals[0]

    def check(self, content: PuzzleContent) -> None:
        read_puzzle(*content)

    def prove(self, content: PuzzleContent, budget: Budget) -> PuzzleProof:
        puzzle = read_puzzle(*content)
        grading = prove_puzzle(puzzle, budget)
        return PuzzleProof(puzzle.key, grading.theme, grading.grade, grading.trivial)

    def task(self, content: PuzzleContent, translator: Translator) -> Task:
        return ManorPuzzleTask(content, translator)


def _likely_kinds(position: Document) -> list[str]:
    view, asked, _, _ = read_position(position)
    likely = "force" if asked.next_roll else "defence" if asked.defender_roll else "trap" if view.hand else "door"
    return sorted(KINDS, key=lambda kind: kind != likely)


PUZZLE_MAKER = ManorPuzzleMaker()
