"""The manor's riddles behind the puzzler's interface."""

from solvers.core.budget import Budget
from solvers.core.errors import BadInput
from solvers.core.game import Document
from solvers.core.names import match_name
from solvers.manor.position import read as read_position
from solvers.manor.riddles.mining import found
from solvers.manor.riddles.proving import proved
from solvers.manor.riddles.setting import KINDS, posed, read
from tutor.core.puzzle_maker import PuzzleContent, PuzzleMaker, PuzzleProof
from tutor.core.task import Task
from tutor.core.translation import Translator
from tutor.games.manor.puzzles.task import PuzzleTask


class ManorPuzzler(PuzzleMaker):
    kinds = dict.fromkeys(KINDS, 1)

    def find(self, kind: str, grade: int, seed: int) -> PuzzleContent:
        return PuzzleContent(*found(match_name(kind, KINDS, "goal"), grade, seed))

    def pose(self, position: Document, kind: str | None, budget: Budget) -> PuzzleContent:
        """If no kind fits, the refusal is that of the kind which the position suggests most."""
        refusals = []
        for each in _likely_kinds(position) if kind is None else [match_name(kind, KINDS, "goal")]:
            try:
                content = PuzzleContent(*posed(position, each))
                self.prove(content, budget)
            except BadInput as refusal:
                refusals.append(refusal)
            else:
                return content
        raise refusals[0]

    def check(self, content: PuzzleContent) -> None:
        read(*content)

    def prove(self, content: PuzzleContent, budget: Budget) -> PuzzleProof:
        setting = read(*content)
        survey = proved(setting, budget)
        return PuzzleProof(setting.key, survey.theme, survey.grade, survey.trivial)

    def task(self, content: PuzzleContent, translator: Translator) -> Task:
        return PuzzleTask(content, translator)


def _likely_kinds(position: Document) -> list[str]:
    view, asked, _, _ = read_position(position)
    likely = "force" if asked.next_roll else "defence" if asked.defender_roll else "trap" if view.hand else "door"
    return sorted(KINDS, key=lambda kind: kind != likely)
