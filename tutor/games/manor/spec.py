"""The manor's definition. Each optional part is imported when it is first needed."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from random import Random
from typing import Any

from solvers.core.analysis import Evaluator
from solvers.manor.rules.game import GAME
from solvers.manor.rules.state import State, View
from tutor.core.advice import Solver
from tutor.core.coach import Coach
from tutor.core.drawing import Panel
from tutor.core.goals import GoalChecker
from tutor.core.puzzle_maker import PuzzleMaker
from tutor.core.spec import Capability, GameSpec, Mode, RuleNotes
from tutor.games.manor.options import OPENSPIEL_OPTIONS, OPTIONS
from tutor.games.manor.renderer import RENDERER
from tutor.games.manor.wording import WORDING


def _bot_move(name: str, view: View, legal_moves: Sequence[str], rng: Random) -> str:
    from solvers.manor.evaluate.bots import BOTS

    return BOTS[name](view, legal_moves, rng)


def _coach() -> Coach[View]:
    from tutor.games.manor.coach.coach import ManorCoach

    return ManorCoach()


def _guide() -> Callable[[View, int], Iterable[str]]:
    from tutor.games.manor.guide import rules_in

    return rules_in


def _solver() -> Solver[State, View, Any]:
    from tutor.games.manor.solver import SOLVER

    return SOLVER


def _evaluator() -> Evaluator[State, View]:
    from solvers.manor.evaluate.evaluator import EVALUATOR

    return EVALUATOR


def _lessons() -> GoalChecker[State, Any]:
    from tutor.games.manor.lessons.goals import GOALS

    return GOALS


def _puzzles() -> PuzzleMaker:
    from tutor.games.manor.puzzles.maker import PUZZLE_MAKER

    return PUZZLE_MAKER


@cache
def _real_table() -> Sequence[Mode]:
    from tutor.games.manor.real_table.modes import modes

    return modes(SPEC)


def _rule_notes() -> RuleNotes:
    from tutor.games.manor.diagrams import RULE_NOTES

    return RULE_NOTES


def _cover() -> Panel:
    from tutor.games.manor.cover import draw_cover

    return draw_cover()


def _python_api() -> type:
    from tutor.games.manor.python_api import ManorApi

    return ManorApi


SPEC: GameSpec[State, View] = GameSpec(
    game=GAME,
    renderer=RENDERER,
    wording=WORDING,
    bots={name: partial(_bot_move, name) for name in ("random", "gentle", "easy", "medium", "strong")},
    has_secrets=lambda state: not state.public.ending,
    options=OPTIONS,
    match_options={"turn_limit": 400},
    openspiel_options=OPENSPIEL_OPTIONS,
    coach=Capability(_coach),
    guide=Capability(_guide),
    solver=Capability(_solver),
    evaluator=Capability(_evaluator),
    lessons=Capability(_lessons),
    puzzles=Capability(_puzzles),
    real_table=Capability(_real_table),
    rule_notes=Capability(_rule_notes),
    cover=Capability(_cover),
    python_api=Capability(_python_api),
)
