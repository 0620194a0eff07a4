"""The manor's puzzle maker: it finds, checks and proves puzzles, and makes a task of each."""

from solvers.core.budget import Budget
from solvers.core.errors import BadInput
from solvers.core.game import Document
from solvers.core.names import match_name
from solvers.manor.puzzles.definition import KINDS, STORED_KINDS, from_position, read_puzzle, with_answers
from solvers.manor.puzzles.mining import find_puzzle
from solvers.manor.puzzles.proof import prove_puzzle
from solvers.manor.rules.position import read as read_position
from tutor.core.puzzle_maker import CombinedMaker, PuzzleContent, PuzzleMaker, PuzzleProof
from tutor.core.task import PuzzleTask
from tutor.core.translation import Translator
from tutor.games.manor.puzzles.played import find_played
from tutor.games.manor.puzzles.task import ManorPuzzleTask
from tutor.games.manor.puzzles.whose import WhoseMaker
from tutor.learn.puzzles.own_game import VerdictPuzzleMaker

_HARDEST_PLAYED = {"trap": 0, "door": 1, "force": 4}  # grades
_LAST_WITH_ONE_DIE = 2


class ManorPuzzleMaker(PuzzleMaker):
    kinds = dict.fromkeys(KINDS, 1)

    def find(self, kind: str, grade: int, seed: int) -> PuzzleContent:
        """Games seldom come to a hard trap, forced trap or way out, so those are composed."""
        kind = match_name(kind, KINDS, "goal")
        if grade > _HARDEST_PLAYED.get(kind, grade):
            return PuzzleContent(*find_puzzle(kind, max(grade, 3), seed))
        # With two dice, the search for a forced way out takes too long.
        return find_played(kind, kind == "force-door" or (grade <= _LAST_WITH_ONE_DIE and kind != "door"), seed)

    def from_position(self, position: Document, kind: str | None, budget: Budget) -> PuzzleContent:
        """Make a puzzle of a position. If no kind fits, raise the refusal of the kind that seemed the likeliest."""
        refusals = []
        for each in _likely_kinds(position) if kind is None else [match_name(kind, KINDS, "goal")]:
            try:
                table, goal = from_position(position, each)
                content = PuzzleContent(table, with_answers(table, goal, budget))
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

    def task(self, content: PuzzleContent, translator: Translator) -> PuzzleTask:
        return ManorPuzzleTask(content, translator)


def _likely_kinds(position: Document) -> list[str]:
    view, asked, _, _ = read_position(position)
    likely = "force" if asked.next_roll else "defence" if asked.defender_roll else "trap" if view.hand else "door"
    if asked.third_roll or (asked.next_roll and asked.goal == "door"):
        return ["force-three" if asked.third_roll else "force-door"]
    return sorted((kind for kind in KINDS if kind not in STORED_KINDS), key=lambda kind: kind != likely)


PUZZLE_MAKER = CombinedMaker(ManorPuzzleMaker(), WhoseMaker(), VerdictPuzzleMaker("manor"))
