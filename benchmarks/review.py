"""The review: planted blunders found, the strong bot's moves flagged, and the times of a review and a first hint.

A blunder is planted without asking the review: the winner's last important move is replaced by doing nothing. In the
mammoths that is the winning move, in the manor a trap, and in the chests a try at a lock. Some of these cost little.
"""

import math
import time
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from benchmarks.figures import Row, spread
from benchmarks.run import Run
from solvers.core.budget import Budget
from tutor.core import new_game
from tutor.core.registry import spec_of
from tutor.core.session import Session
from tutor.core.spec import GameSpec
from tutor.core.translation import translator_for
from tutor.learn.review.analysis import analyse
from tutor.learn.review.report import Report

TITLE = "Hints and reviews"
FIRST_HINT_SECONDS = 0.1
HINTS_PER_GAME = 8


class BlunderPlan(NamedTuple):
    games: int
    important: str  # a word of the move that is given up
    idle: str  # the move that replaces it


PLANS = {
    "mammoth": BlunderPlan(40, "", "end"),
    "manor": BlunderPlan(16, "trap", "pass"),
    "chests": BlunderPlan(16, "pick", "done"),
}


class GameResult(NamedTuple):
    found: bool | None  # None if no blunder could be planted
    flagged: list[bool]
    review: float
    hints: list[float]


def strong_game(spec: GameSpec[Any, Any], seed: int) -> Session[Any, Any]:
    game = spec.game
    setup = new_game.from_set_up(game, ["strong"] * game.seat_counts[0], {}, seed)
    session = spec.new_session(setup, translator_for("en"))
    session.advance()
    return session


def planted(session: Session[Any, Any], plan: BlunderPlan) -> Session[Any, Any] | None:
    """A game whose only move is the blunder."""
    winner = session.game.winner(session.state)
    important = [step for step in session.steps if step.actor == winner and plan.important in step.move]
    if not important:
        return None
    setup = replace(session.setup, start=replace(session.setup.start, state=important[-1].before))
    blundered = Session(session.game, session.bots, setup, session.translator)
    blundered.play(plan.idle)
    return blundered


def time_hints(spec: GameSpec[Any, Any], session: Session[Any, Any]) -> list[float]:
    advisor = spec.advisor.get()
    decisions, seconds = [step for step in session.steps if step.actor], []
    for step in decisions[:: math.ceil(len(decisions) / HINTS_PER_GAME)]:
        view, began = session.game.view(step.before, step.actor), time.perf_counter()
        advisor.hint(view, advisor.advise(view, Budget(FIRST_HINT_SECONDS)), 1, session.translator)
        seconds.append(time.perf_counter() - began)
    return seconds


def reviewed(name: str, seed: int) -> GameResult:
    spec = spec_of(name)
    session = strong_game(spec, seed)
    seat, hints = session.game.winner(session.state) or 1, time_hints(spec, session)
    began = time.perf_counter()
    review = Report(spec, analyse(spec, session, seat, Budget()), session.translator).result()
    seconds, found = time.perf_counter() - began, None
    if blundered := planted(session, PLANS[name]):
        points = analyse(spec, blundered, blundered.steps[0].actor, Budget()).turning_points
        found = any(point.kind == "mistake" for point in points)
    return GameResult(found, [decision.mistake for decision in review.decisions], seconds, hints)


def rate(hits: list[bool]) -> str:
    return f"{sum(hits)} of {len(hits)}"


def measure(run: Run) -> Iterator[Row]:
    for name, plan in PLANS.items():
        results, title = run.map(partial(reviewed, name), run.seeds(plan.games)), name.title()
        yield Row(f"{title}: planted blunders found", rate([r.found for r in results if r.found is not None]))
        yield Row(f"{title}: the strong bot's own moves flagged", rate([hit for r in results for hit in r.flagged]))
        yield spread(f"{title}: a review", [r.review for r in results], 5 if name == "mammoth" else None)
        yield spread(f"{title}: a first hint", [seconds for r in results for seconds in r.hints], 0.2)
