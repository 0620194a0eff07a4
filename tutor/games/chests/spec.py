"""The definition of the chests. Each optional part is imported when it is first needed, so a board opens quickly."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from random import Random
from typing import Any

from solvers.chests.rules.game import GAME
from solvers.chests.rules.options import VERSION_1_OPTIONS
from solvers.chests.rules.state import State
from solvers.chests.rules.verbs import CARD
from solvers.core.analysis import Evaluator
from tutor.core.advice import Solver
from tutor.core.coach import Coach
from tutor.core.drawing import Panel
from tutor.core.goals import GoalChecker
from tutor.core.puzzle_maker import PuzzleMaker
from tutor.core.spec import Capability, GameSpec, Mode, RuleNotes
from tutor.games.chests import match_rules
from tutor.games.chests.options import OPTIONS, form_from_options, options_from_form
from tutor.games.chests.renderer import RENDERER
from tutor.games.chests.wording import WORDING


def _bot_move(level: str, view: State, legal_moves: Sequence[str], rng: Random) -> str:
    from solvers.chests.evaluate.bots import BOTS

    return BOTS[level](view, legal_moves, rng)


def _coach() -> Coach[State]:
    from tutor.games.chests.coach.coach import ChestsCoach

    return ChestsCoach()


def _guide() -> Callable[[State, int], Iterable[str]]:
    from tutor.games.chests.guide import rules_in

    return rules_in


def _solver() -> Solver[State, State, Any]:
    from tutor.games.chests.solver import SOLVER

    return SOLVER


def _evaluator() -> Evaluator[State, State]:
    from solvers.chests.evaluate.evaluator import EVALUATOR

    return EVALUATOR


def _lessons() -> GoalChecker[State, Any]:
    from tutor.games.chests.lessons.goals import GOALS

    return GOALS


def _puzzles() -> PuzzleMaker:
    from tutor.games.chests.puzzles.maker import PUZZLE_MAKER

    return PUZZLE_MAKER


@cache
def _real_table() -> Sequence[Mode]:
    from tutor.games.chests.real_table.modes import modes

    return modes(SPEC)


def _rule_notes() -> RuleNotes:
    from tutor.games.chests.rule_notes import RULE_NOTES

    return RULE_NOTES


def _cover() -> Panel:
    from tutor.games.chests.cover import cover

    return cover()


def _python_api() -> type:
    from tutor.games.chests.python_api import ChestsApi

    return ChestsApi


SPEC: GameSpec[State, State] = GameSpec(
    game=GAME,
    renderer=RENDERER,
    wording=WORDING,
    bots={level: partial(_bot_move, level) for level in ("random", "gentle", "easy", "medium", "strong")},
    has_secrets=lambda state: state.phase in CARD.phases,
    begins_turn=lambda view: view.decider != view.seat or not (view.activation or view.fight),
    options=OPTIONS,
    options_from_form=options_from_form,
    form_from_options=form_from_options,
    version_1_options=VERSION_1_OPTIONS,
    check_bot_move=match_rules.check_bot_move,
    starts_again=match_rules.starts_again,
    openspiel_options={"points": 125, "round_limit": 20},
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
