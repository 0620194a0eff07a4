"""Goes through a game for one seat: its chance move by move, its decisions, and its luck."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from numbers import Integral
from random import Random
from typing import Any, Literal

from solvers.core import chance
from solvers.core.budget import Budget
from solvers.core.cpsat import OrToolsUnavailable
from solvers.core.errors import BadInput, TutorError
from solvers.core.game import CHANCE, StartingPoint
from solvers.core.names import short_text
from tutor.core.advice import SolveRequest
from tutor.core.session import HUMAN, GameSetup, Session, Step
from tutor.core.spec import GameSpec
from tutor.learn import progress

OPTIMUM_SECONDS = 3.0
_MOST_MISTAKES, _MOST_ROLLS = 5, 3
_NOTABLE_LUCK = 0.05


@dataclass(frozen=True)
class Decision:
    """One of the seat's moves. Moves are numbered from 1, over all the seats. `error` is that of `best - played`."""

    number: int
    move: str
    played: float
    best: float
    better: str | None
    error: float
    mistake: bool


@dataclass(frozen=True)
class TurningPoint:
    """A costly move, or the dice and cards that followed a move. `swing` is what it added to the seat's chance."""

    number: int
    kind: Literal["mistake", "lucky", "unlucky"]
    swing: float

    @property
    def played(self) -> int:
        """How many moves were played in the position that shows it: before a mistake, or after a roll."""
        return self.number - (self.kind == "mistake")


@dataclass(frozen=True)
class GameAnalysis:
    """The facts of a review, in no language. `chances[n]` holds after n moves and the chance steps that follow."""

    session: Session[Any, Any]  # a copy, which nobody plays on
    seat: int
    chances: tuple[float, ...]
    errors: tuple[float, ...]
    decisions: tuple[Decision, ...]
    rolls: tuple[TurningPoint, ...]
    optimum: Any  # a solution that knows the coming dice, or None

    @property
    def mistakes(self) -> dict[int, Decision]:
        return {decision.number: decision for decision in self.decisions if decision.mistake}

    @property
    def luck(self) -> float:
        return sum(roll.swing for roll in self.rolls)

    @property
    def skill(self) -> float:
        return sum(mistake.played - mistake.best for mistake in self.mistakes.values())

    @property
    def turning_points(self) -> tuple[TurningPoint, ...]:
        mistakes = [TurningPoint(n, "mistake", mistake.played - mistake.best) for n, mistake in self.mistakes.items()]
        rolls = [roll for roll in self.rolls if abs(roll.swing) >= _NOTABLE_LUCK]
        chosen = _largest(mistakes, _MOST_MISTAKES) + _largest(rolls, _MOST_ROLLS)
        return tuple(sorted(chosen, key=lambda point: (point.number, point.played)))

    def after(self, played: int) -> Session[Any, Any]:
        """A copy of the game after so many moves."""
        return self.session.fork(_move_starts(self.session.steps)[played])

    def steps_of(self, number: int) -> Sequence[Step[Any]]:
        """A move, then the chance steps that followed it."""
        starts = _move_starts(self.session.steps)
        return self.session.steps[starts[number - 1] : starts[number]]

    def retry(self, number: int) -> Session[Any, Any]:
        """The position before a move, with a person in this seat alone."""
        copy = self.after(number - 1)
        game, setup = copy.game, copy.setup
        others = ("easy" if player == HUMAN else player for player in setup.players)
        players = tuple(HUMAN if seat == self.seat else player for seat, player in enumerate(others, 1))
        if self.session.actor is None:
            copy.setup = replace(setup, players=players)
            return copy
        # The game goes on, so its secrets and its coming dice are dealt afresh.
        seed = chance.number(setup.seed, "retry", number)
        state = game.sample(game.view(copy.state, self.seat), Random(number))
        return Session(game, copy.bots, GameSetup(StartingPoint(state), players, seed), copy.translator)


def reviewed_seat(spec: GameSpec[Any, Any], session: Session[Any, Any], seat: object = None) -> int:
    """The seat asked for, or the first person's. While the game has secrets, only the viewer's may be reviewed."""
    players = session.setup.players
    has_secrets = session.actor is not None and spec.has_secrets(session.state)
    if seat is None:
        return session.viewer if has_secrets else players.index(HUMAN) + 1 if HUMAN in players else 1
    if isinstance(seat, bool) or not isinstance(seat, Integral) or not 1 <= int(seat) <= len(players):
        raise BadInput("review-seat", value=short_text(seat), seats=len(players))
    if has_secrets and int(seat) != session.viewer:
        raise TutorError("review-secret", seat=int(seat))
    return int(seat)


def analyse(
    spec: GameSpec[Any, Any],
    session: Session[Any, Any],
    seat: int,
    budget: Budget,
    report: Callable[[float], None] = lambda _: None,
) -> GameAnalysis:
    """`report` is given the share of the work that is done. A cancelled analysis holds the moves that it reached."""
    session = session.fork()
    game, steps, evaluator = session.game, session.steps, spec.evaluator.get()
    starts = _move_starts(steps)
    wants_optimum = (
        bool(spec.solver) and spec.solver.get().sees_coming_chance and session.actor is None and len(starts) > 1
    )
    estimates, decisions, rolls = [], [], []
    for number, start in enumerate(starts, 1):
        estimates.append(evaluator.chance(session.fork(start).state, seat))
        if start < len(steps):
            step, *run = steps[start : starts[number]]
            if step.actor == seat:
                comparison = evaluator.compare(game.view(step.before, seat), step.move)
                facts = comparison.played, comparison.best, comparison.better, comparison.error, comparison.is_mistake
                decisions.append(Decision(number, step.move, *facts))
            if run:
                luck = evaluator.luck(step.after, run[-1].after, seat)
                rolls.append(TurningPoint(number, "lucky" if luck > 0 else "unlucky", luck))
        report(number / (len(starts) + wants_optimum))
        if budget.cancelled:
            break
    optimum = None
    if wants_optimum and not budget.cancelled:
        request = SolveRequest.of(session.fork(starts[0]), {})
        with suppress(OrToolsUnavailable):  # the rest of the review does not need it
            optimum = spec.solver.get().solve(request, Budget(OPTIMUM_SECONDS), None)
    chances, errors = zip(*estimates, strict=True)
    return GameAnalysis(session, seat, chances, errors, tuple(decisions), tuple(rolls), optimum)


def note_mistakes(spec: GameSpec[Any, Any], analysis: GameAnalysis) -> None:
    """A person's mistakes come back as drills. Not while a drill would show their secrets to a rival at this screen."""
    session, game = analysis.session, spec.game
    is_secret = session.shared and session.actor is not None and spec.has_secrets(session.state)
    if session.is_human(analysis.seat) and not is_secret:
        for number in analysis.mistakes:
            progress.note_missed(game.name, game.write(game.view(analysis.after(number - 1).state, analysis.seat)))


def _move_starts(steps: Sequence[Step[Any]]) -> list[int]:
    """How many steps came before each move, and how many there are in all."""
    return [*(n for n, step in enumerate(steps) if step.actor != CHANCE), len(steps)]


def _largest(points: Sequence[TurningPoint], count: int) -> list[TurningPoint]:
    return sorted(points, key=lambda point: -abs(point.swing))[:count]
