"""A puzzle's grade, from how often bots of rising strength solve it, and whether it is worth asking.

A bot plays a line by choosing among the puzzle's tries at random, the nth most natural with the weight 1/n. A stronger
one thinks through more lines before it answers. Their chances are worked out along the solution, and not sampled.
"""

from random import Random
from typing import NamedTuple

from solvers.core.errors import TutorError
from tutor.core import registry
from tutor.core.puzzle_maker import GRADES
from tutor.core.task import PuzzleTask

BOT_LINES = (4, 16, 64, 256)
"""How many lines each bot thinks through. Every bot that mostly fails a puzzle adds one to its grade."""

_MOST_RIGHT, _MOST_RIGHT_IN_FIRST_GRADE = 1 / 3, 1 / 2  # of the first tries


class Difficulty(NamedTuple):
    chance: float  # that one line solves it
    moves: int  # of the solution
    right_share: float  # of the first tries
    is_obvious: bool  # the most natural try works, or the greedy bot's move does

    @property
    def solved(self) -> list[float]:
        """How often each bot solves it."""
        return [1 - (1 - self.chance) ** lines for lines in BOT_LINES]

    @property
    def grade(self) -> int:
        """The first grade is kept for puzzles of one obvious move."""
        is_for_a_child = self.moves == 1 and self.is_obvious
        return GRADES[0] + max(sum(share < 0.5 for share in self.solved), not is_for_a_child)

    @property
    def is_worth_asking(self) -> bool:
        if self.grade == GRADES[0]:
            return self.right_share <= _MOST_RIGHT_IN_FIRST_GRADE
        return self.right_share <= _MOST_RIGHT and not self.is_obvious


def difficulty_of(task: PuzzleTask) -> Difficulty:
    """It plays the task to its end, and needs one that has not been begun."""
    tries, right = task.tries(), task.right_tries()
    share, is_obvious = (
        sum(move in right for move in tries) / len(tries),
        tries[0] in right or _greedy_move(task) in right,
    )
    chance, moves = 1.0, 0
    while not task.done:
        tries, right = (task.tries(), task.right_tries()) if moves else (tries, right)
        weights = {move: 1 / place for place, move in enumerate(tries, 1)}
        chance *= sum(weight for move, weight in weights.items() if move in right) / sum(weights.values())
        feedback = task.attempt(task.solution()[0])
        assert feedback.kind != "wrong", "a puzzle refuses its own solution"
        moves += 1
    return Difficulty(chance, moves, share, is_obvious)


def _greedy_move(task: PuzzleTask) -> str:
    """What the bot `easy` plays. It knows nothing of the puzzle, so its move may not be among the tries."""
    session = task.session
    try:
        return registry.spec_of(session.game.name).bots["easy"](session.view, task.tries(), Random(0))
    except TutorError:
        return ""
