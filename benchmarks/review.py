"""The review: planted blunders found, the strong bot's moves flagged, and the times of a review and a first hint.

A blunder is planted without asking the review: the winner's last telling move gives way to doing nothing. In the
mammoths that is the winning move, in the manor a trap, and in the chests a try at a lock. Some of these cost little.
"""

import math
import time
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from tutor.core.presenter import Presenter

from benchmarks.figures import Row, spread
from benchmarks.run import Run
from solvers.core.budget import Budget
from tutor.core import new_game
from tutor.core.registry import presenter_of
from tutor.core.session import Session
from tutor.core.translation import translator_for
from tutor.learn.review.analysis import analyse
from tutor.learn.review.report import Report

TITLE = "Hints and reviews"
FIRST_HINT_SECONDS = 0.1
HINTS_PER_GAME = 8


class Plan(NamedTuple):
    games: int
    telling: str  # a word of the move that is given up
    idle: str


PLANS = {"mammoth": Plan(40, "", "end"), "manor": Plan(16, "trap", "pass"), "chests": Plan(16, "pick", "done")}


class Tally(NamedTuple):
    found: bool | None  # None if no blunder could be planted
    flagged: list[bool]
    review: float
    hints: list[float]


def strong_game(presenter: Presenter[Any, Any], seed: int) -> Session[Any, Any]:
    game = presenter.game
    setup = new_game.from_set_up(game, ["strong"] * game.seat_counts[0], {}, seed)
    session = Session(game, presenter.bots, setup, translator_for("en"))
    session.advance()
    return session


def planted(session: Session[Any, Any], plan: Plan) -> Session[Any, Any] | None:
    """A game whose only move is the blunder."""
    winner = session.game.winner(session.state)
    telling = [step for step in session.steps if step.actor == winner and plan.telling in step.move]
    if not telling:
        return None
    setup = replace(session.setup, start=replace(session.setup.start, state=telling[-1].before))
    spoilt = Session(session.game, session.bots, setup, session.translator)
    spoilt.play(plan.idle)
    return spoilt


def time_hints(presenter: Presenter[Any, Any], session: Session[Any, Any]) -> list[float]:
    decisions, seconds = [step for step in session.steps if step.actor], []
    for step in decisions[:: math.ceil(len(decisions) / HINTS_PER_GAME)]:
        view, began = session.game.view(step.before, step.actor), time.perf_counter()
        presenter.hint(view, presenter.advise(view, Budget(FIRST_HINT_SECONDS)), 1, session.translator)
        seconds.append(time.perf_counter() - began)
    return seconds


def tally(name: str, seed: int) -> Tally:
    presenter = presenter_of(name)
    session = strong_game(presenter, seed)
    seat, hints = session.game.winner(session.state) or 1, time_hints(presenter, session)
    began = time.perf_counter()
    review = Report(presenter, analyse(presenter, session, seat, Budget()), session.translator).result()
    seconds, found = time.perf_counter() - began, None
    if spoilt := planted(session, PLANS[name]):
        points = analyse(presenter, spoilt, spoilt.steps[0].actor, Budget()).turning_points
        found = any(point.kind == "mistake" for point in points)
    return Tally(found, [decision.mistake for decision in review.decisions], seconds, hints)


def rate(hits: list[bool]) -> str:
    return f"{sum(hits)} of {len(hits)}"


def measure(run: Run) -> Iterator[Row]:
    for name, plan in PLANS.items():
        tallies, title = run.map(partial(tally, name), run.seeds(plan.games)), name.title()
        yield Row(f"{title}: planted blunders found", rate([t.found for t in tallies if t.found is not None]))
        yield Row(f"{title}: the strong bot's own moves flagged", rate([hit for t in tallies for hit in t.flagged]))
        yield spread(f"{title}: a review", [t.review for t in tallies], 5 if name == "mammoth" else None)
        yield spread(f"{title}: a first hint", [seconds for t in tallies for seconds in t.hints], 0.2)
