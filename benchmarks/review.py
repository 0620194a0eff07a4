"""The review: planted blunders found, the strong bot's moves flagged, and the times of a review and a first hint.

python -m benchmarks.review [--games N] [--only GAME]

A blunder is planted without asking the review: a won game's last telling move gives way to doing nothing. In the
mammoths that is the winning move, in the manor a trap, and in the chests a try at a lock. Some of these cost little.
"""

import argparse
import math
import time
from dataclasses import dataclass, field, replace
from statistics import median
from typing import Any, NamedTuple

from solvers.budget import Budget
from tutor import origins
from tutor.coach.report import Report
from tutor.coach.review import study
from tutor.games import presenter_of
from tutor.games.presenter import Presenter
from tutor.locale import language
from tutor.session import Session

FIRST_SEED = 9_000_000  # nothing was tuned on these deals
FIRST_HINT_SECONDS = 0.1
HINTS_PER_GAME = 8


class Plan(NamedTuple):
    games: int
    telling: str  # a word of the move that is given up
    idle: str


PLANS = {"mammoth": Plan(20, "", "end"), "manor": Plan(6, "trap", "pass"), "chests": Plan(5, "pick", "done")}


@dataclass
class Tally:
    found: list[bool] = field(default_factory=list)
    flagged: list[bool] = field(default_factory=list)
    reviews: list[float] = field(default_factory=list)
    hints: list[float] = field(default_factory=list)


def strong_game(presenter: Presenter[Any, Any], seed: int) -> Session[Any, Any]:
    game = presenter.game
    origin = origins.from_set_up(game, ["strong"] * game.seat_counts[0], {}, seed)
    session = Session(game, presenter.bots, origin, language("en"))
    session.run_on()
    return session


def planted(session: Session[Any, Any], plan: Plan) -> Session[Any, Any] | None:
    """A game whose only move is the blunder."""
    telling = [step for step in session.steps if step.actor and plan.telling in step.move]
    if not telling or session.game.winner(session.state) is None:
        return None
    origin = replace(session.origin, opening=replace(session.origin.opening, state=telling[-1].before))
    spoilt = Session(session.game, session.bots, origin, session.words)
    spoilt.play(plan.idle)
    return spoilt


def time_hints(presenter: Presenter[Any, Any], session: Session[Any, Any]) -> list[float]:
    decisions, seconds = [step for step in session.steps if step.actor], []
    for step in decisions[:: math.ceil(len(decisions) / HINTS_PER_GAME)]:
        view, began = session.game.view(step.before, step.actor), time.perf_counter()
        presenter.hint(view, presenter.advise(view, Budget(FIRST_HINT_SECONDS)), 1, session.words)
        seconds.append(time.perf_counter() - began)
    return seconds


def measure(name: str, games: int) -> Tally:
    presenter, tally = presenter_of(name), Tally()
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        session = strong_game(presenter, seed)
        seat = session.game.winner(session.state) or 1
        tally.hints += time_hints(presenter, session)
        began = time.perf_counter()
        review = Report(presenter, study(presenter, session, seat, Budget()), session.words).result()
        tally.reviews.append(time.perf_counter() - began)
        tally.flagged += [decision.mistake for decision in review.decisions]
        if spoilt := planted(session, PLANS[name]):
            tally.found.append(
                any(
                    p.kind == "mistake"
                    for p in study(presenter, spoilt, spoilt.steps[0].actor, Budget()).turning_points
                )
            )
    return tally


def rate(hits: list[bool]) -> str:
    return f"{sum(hits)} of {len(hits)}" + (f" ({sum(hits) / len(hits):.1%})" if hits else "")


def spread(seconds: list[float]) -> str:
    p95 = sorted(seconds)[math.ceil(0.95 * len(seconds)) - 1]
    return f"median {median(seconds):.3f} s, p95 {p95:.3f} s, worst {max(seconds):.3f} s, of {len(seconds)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, help="of each game; by default, fewer of the slower ones")
    parser.add_argument("--only", choices=PLANS)
    arguments = parser.parse_args()
    for name in [arguments.only] if arguments.only else PLANS:
        games = arguments.games or PLANS[name].games
        tally = measure(name, games)
        print(f"{name}, {games} games of the strong bot")
        print(f"  planted blunders found: {rate(tally.found)}")
        print(f"  the bot's own moves flagged: {rate(tally.flagged)}")
        print(f"  a review{' (target 5 s)' * (name == 'mammoth')}: {spread(tally.reviews)}")
        print(f"  a first hint (target 0.2 s at p95): {spread(tally.hints)}", flush=True)


if __name__ == "__main__":
    main()
