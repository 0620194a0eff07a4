"""The manor's riddles behind the puzzler's interface."""

from solvers.budget import Budget
from solvers.errors import BadInput
from solvers.game import Document
from solvers.manor.position import read as read_position
from solvers.manor.riddles.mining import found
from solvers.manor.riddles.proving import proved
from solvers.manor.riddles.setting import KINDS, posed, read
from solvers.names import known
from tutor.challenges.puzzler import Proof, Puzzler, Riddle
from tutor.course.task import Task
from tutor.games.manor.puzzles.task import PuzzleTask
from tutor.locale import Words


class ManorPuzzler(Puzzler):
    kinds = dict.fromkeys(KINDS, 1)

    def find(self, kind: str, grade: int, seed: int) -> Riddle:
        return Riddle(*found(known(kind, KINDS, "goal"), grade, seed))

    def pose(self, position: Document, kind: str | None, budget: Budget) -> Riddle:
        """If no kind fits, the refusal is that of the kind which the position suggests most."""
        refusals = []
        for each in _likely_kinds(position) if kind is None else [known(kind, KINDS, "goal")]:
            try:
                riddle = Riddle(*posed(position, each))
                self.prove(riddle, budget)
            except BadInput as refusal:
                refusals.append(refusal)
            else:
                return riddle
        raise refusals[0]

    def check(self, riddle: Riddle) -> None:
        read(*riddle)

    def prove(self, riddle: Riddle, budget: Budget) -> Proof:
        setting = read(*riddle)
        survey = proved(setting, budget)
        return Proof(setting.key, survey.theme, survey.grade, survey.trivial)

    def task(self, riddle: Riddle, words: Words) -> Task:
        return PuzzleTask(riddle, words)


def _likely_kinds(position: Document) -> list[str]:
    view, asked, _, _ = read_position(position)
    likely = "force" if asked.next_roll else "defence" if asked.defender_roll else "trap" if view.hand else "door"
    return sorted(KINDS, key=lambda kind: kind != likely)
