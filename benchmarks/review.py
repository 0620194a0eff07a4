"""The review: planted errors found, a deep search's own moves flagged, and the times of a review and a first hint.

An error is a random legal move that the deep search confirms to be costly. The review has no say in planting it.
"""

import time
from collections.abc import Iterator, Sequence
from functools import partial
from random import Random
from typing import Any, NamedTuple

from benchmarks.figures import Row, at_least, at_most, median, share, spread
from benchmarks.run import Run
from solvers.core.analysis import Comparison
from solvers.core.budget import Budget
from solvers.core.game import Document
from tutor.core import new_game
from tutor.core.registry import spec_of
from tutor.core.session import Session, Step
from tutor.core.translation import translator_for
from tutor.learn.coaching.advisor import Advisor
from tutor.learn.review.analysis import analyse
from tutor.learn.review.report import Report
from tutor.ui.controller.hints import FIRST_HINT_SECONDS

TITLE = "Hints and reviews"
DEEP = 10.0  # times the usual search
COSTLY_LOSS, COSTLY_TURNS = 0.08, 0.75
POSITIONS_PER_GAME, TRIES_PER_POSITION = 12, 4

_GAMES = {"mammoth": 40, "manor": 20, "chests": 20}
_OPTIONS: dict[str, Sequence[Document]] = {"mammoth": ({}, {"difficulty": "expert"}), "manor": ({"turn_limit": 300},)}


class Played(NamedTuple):
    """A game of the strong bot, in a form that passes between processes."""

    game: str
    seed: int
    log: Sequence[str] = ()

    def session(self) -> Session[Any, Any]:
        spec, options = spec_of(self.game), _OPTIONS.get(self.game, ({},))
        players = ["strong"] * spec.game.seat_counts[0]
        setup = new_game.from_set_up(spec.game, players, options[self.seed % len(options)], self.seed)
        session = spec.new_session(setup, translator_for("en"))
        for move in self.log:
            session.replay(move)
        return session

    def choices(self) -> list[Step[Any]]:
        """A sample of the decisions that had several legal moves."""
        session = self.session()
        steps = [step for step in session.steps if step.actor]
        Random(self.seed).shuffle(steps)
        real = (step for step in steps if len(session.game.legal_moves(step.before)) > 1)
        return [step for step, _ in zip(real, range(POSITIONS_PER_GAME), strict=False)]


def strong_game(name: str, seed: int) -> Played:
    session = Played(name, seed).session()
    session.advance()
    return Played(name, seed, [step.move for step in session.steps])


def is_costly(found: Comparison) -> bool:
    slower = {each.name: each.amount for each in found.turn.outlook.measures_less(found.best.outlook)}.get("turns", 0)
    return found.loss >= COSTLY_LOSS or (found.loss > 0 and slower >= COSTLY_TURNS)


def flags(played: Played) -> tuple[list[bool], list[bool]]:
    """Whether the review calls it a mistake: for each planted error, and for each move of the deep search."""
    spec, rng = spec_of(played.game), Random(played.seed)
    evaluator, planted, deep = spec.evaluator.get(), [], []
    for step in played.choices():
        view, legal = spec.game.view(step.before, step.actor), spec.game.legal_moves(step.before)
        deep.append(evaluator.judge(view, evaluator.analysis(view, DEEP).best.moves[:1]).is_mistake)
        tried = rng.sample(legal, min(len(legal), TRIES_PER_POSITION))
        if error := next((move for move in tried if is_costly(evaluator.judge(view, [move], DEEP))), None):
            planted.append(evaluator.judge(view, [error]).is_mistake)
    return planted, deep


def first_hint_seconds(played: Played) -> list[float]:
    """Without the game's first one, which may load the code and the weights."""
    spec, seconds = spec_of(played.game), []
    for step in played.choices():
        advisor, began = Advisor(spec, spec.game.view(step.before, step.actor)), time.process_time()
        advisor.hint(advisor.advise(Budget(FIRST_HINT_SECONDS)), 1, translator_for("en"))
        seconds.append(time.process_time() - began)
    return seconds[1:]


def review_seconds(played: Played) -> float:
    """With nothing stored, as after a game without hints, the gauge or the coach."""
    spec, session, began = spec_of(played.game), played.session(), time.process_time()
    Report(spec, analyse(spec, session, 1, Budget()), session.translator).result()
    return time.process_time() - began


def measure(run: Run) -> Iterator[Row]:
    """Each `map` starts new processes, so that no time gains from an analysis that an earlier step left in a cache."""
    for name in filter(run.includes, _GAMES):
        title, games = name.title(), run.map(partial(strong_game, name), run.seeds(_GAMES[name]))
        planted, deep = ([flag for game in kind for flag in game] for kind in zip(*run.map(flags, games), strict=True))
        if planted:
            found = share(sum(planted), len(planted))
            yield at_least(f"{title}: planted errors found ({sum(planted)} of {len(planted)})", found, 0.9)
        flagged, size = share(sum(deep), len(deep)), f"{sum(deep)} of {len(deep)}"
        yield Row(
            f"{title}: the deep search's moves flagged ({size})", flagged.percent, "", "2 %", flagged.value < 0.02
        )
        yield at_most(f"{title}: a review ({len(games)}), median", median(run.map(review_seconds, games)), 4)
        yield spread(
            f"{title}: a first hint", [each for game in run.map(first_hint_seconds, games) for each in game], 0.15
        )
