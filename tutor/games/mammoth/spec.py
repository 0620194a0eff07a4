"""The mammoth lab's definition. Each optional part is imported when it is first needed."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from random import Random
from typing import Any

from solvers.core.analysis import Evaluator
from solvers.core.game import Bot
from solvers.mammoth.rules.difficulty import PRESETS
from solvers.mammoth.rules.game import GAME
from solvers.mammoth.rules.position import format_version
from solvers.mammoth.rules.state import State
from tutor.core.advice import Solver
from tutor.core.coach import Coach
from tutor.core.drawing import Panel
from tutor.core.goals import GoalChecker
from tutor.core.puzzle_maker import PuzzleMaker
from tutor.core.spec import Capability, GameSpec, Mode, RuleNotes
from tutor.games.mammoth.options import OPENSPIEL_OPTIONS, OPTIONS
from tutor.games.mammoth.renderer import MammothRenderer
from tutor.games.mammoth.wording import MammothWording


def _bot(name: str) -> Bot[State]:
    """The bots' module loads the value network, which a person playing alone does not need."""

    def choose(view: State, legal_moves: Sequence[str], rng: Random) -> str:
        from solvers.mammoth.evaluate.bots import BOTS

        return BOTS[name](view, legal_moves, rng)

    return choose


def _state_version(state: object) -> int:
    """What is no state of the game is the card editor's."""
    return format_version(state) if isinstance(state, State) else 2


def _coach() -> Coach[State]:
    from tutor.games.mammoth.coach.coach import MammothCoach

    return MammothCoach()


def _guide() -> Callable[[State, int], Iterable[str]]:
    from tutor.games.mammoth.guide import rules_in

    return rules_in


def _solver() -> Solver[State, State, Any]:
    from tutor.games.mammoth.solver import MammothSolver

    return MammothSolver()


def _evaluator() -> Evaluator[State, State]:
    from solvers.mammoth.evaluate.evaluator import EVALUATOR

    return EVALUATOR


def _lessons() -> GoalChecker[State, Any]:
    from tutor.games.mammoth.lessons.goals import MammothGoalChecker

    return MammothGoalChecker()


def _puzzles() -> PuzzleMaker:
    from tutor.games.mammoth.puzzles.maker import PUZZLE_MAKER

    return PUZZLE_MAKER


@cache
def _real_table() -> Sequence[Mode]:
    from tutor.games.mammoth.real_table.modes import modes

    return modes(SPEC)


def _rule_notes() -> RuleNotes:
    from tutor.games.mammoth.rule_notes import RULE_NOTES

    return RULE_NOTES


def _cover() -> Panel:
    from tutor.games.mammoth.cover import COVER

    return COVER


def _python_api() -> type:
    from tutor.games.mammoth.python_api import MammothApi

    return MammothApi


SPEC: GameSpec[State, State] = GameSpec(
    game=GAME,
    renderer=MammothRenderer(),
    wording=MammothWording(GAME.rule_sources),
    bots={name: _bot(name) for name in ("random", "gentle", "easy", "medium", "strong")},
    options=OPTIONS,
    difficulties=PRESETS,
    state_version=_state_version,
    openspiel_options=OPENSPIEL_OPTIONS,
    solver=Capability(_solver),
    evaluator=Capability(_evaluator),
    coach=Capability(_coach),
    guide=Capability(_guide),
    lessons=Capability(_lessons),
    puzzles=Capability(_puzzles),
    real_table=Capability(_real_table),
    rule_notes=Capability(_rule_notes),
    cover=Capability(_cover),
    python_api=Capability(_python_api),
)
