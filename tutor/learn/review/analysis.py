"""Goes through a game for one seat: its chance move by move, its decisions, and its luck."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from numbers import Integral
from random import Random
from typing import Any, Literal

from solvers.core import chance
from solvers.core.analysis import Comparison, Outlook
from solvers.core.budget import Budget
from solvers.core.cpsat import OrToolsUnavailable
from solvers.core.errors import BadInput, TutorError
from solvers.core.game import CHANCE, StartingPoint
from solvers.core.names import short_text
from tutor.core.advice import SolveRequest
from tutor.core.session import HUMAN, GameSetup, Session, Step
from tutor.core.spec import GameSpec
from tutor.learn import progress
from tutor.learn.analyses import Analyses

OPTIMUM_SECONDS = 3.0
_MOST_MISTAKES, _MOST_ROLLS = 5, 3
_NOTABLE_LUCK = 0.05


@dataclass(frozen=True)
class Decision:
    """One of the seat's moves. Moves are numbered from 1, over all the seats. `error` is that of the `loss`."""

    number: int
    move: str
    played: float
    best: float
    better: str | None
    error: float
    mistake: bool
    grade: str
    loss: float
    best_moves: tuple[str, ...]  # the turn that the hint gives there

    @classmethod
    def of(cls, number: int, move: str, found: Comparison) -> "Decision":
        chances, grading = (found.turn.outlook.win, found.best.outlook.win), (found.grade.value, found.loss)
        return cls(number, move, *chances, found.better, found.error, found.is_mistake, *grading, found.best.moves)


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
    """The facts of a review, as far as it has come, in no language."""

    session: Session[Any, Any]  # a copy, which nobody plays on
    seat: int
    outlooks: tuple[Outlook, ...]  # after 0, 1, 2… moves, and the chance steps that follow
    decisions: tuple[Decision, ...]
    comparisons: Mapping[int, Comparison]  # of the decisions, by their numbers
    rolls: tuple[TurningPoint, ...]
    optimum: Any = None  # a solution that knows the coming dice

    @property
    def moves(self) -> int:
        """In the whole game."""
        return len(_move_starts(self.session.steps)) - 1

    @property
    def share_done(self) -> float:
        return (len(self.outlooks) - 1) / (self.moves + 1)

    @property
    def chances(self) -> tuple[float, ...]:
        return tuple(outlook.win for outlook in self.outlooks)

    @property
    def mistakes(self) -> dict[int, Decision]:
        return {decision.number: decision for decision in self.decisions if decision.mistake}

    @property
    def luck(self) -> float:
        return sum(roll.swing for roll in self.rolls)

    @property
    def skill(self) -> float:
        return sum(map(_swing, self.mistakes.values()))

    @property
    def turning_points(self) -> tuple[TurningPoint, ...]:
        mistakes = sorted(self.mistakes.values(), key=lambda mistake: -mistake.loss)[:_MOST_MISTAKES]
        rolls = sorted(self.rolls, key=lambda roll: -abs(roll.swing))[:_MOST_ROLLS]
        chosen = [TurningPoint(mistake.number, "mistake", _swing(mistake)) for mistake in mistakes]
        chosen += [roll for roll in rolls if abs(roll.swing) >= _NOTABLE_LUCK]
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
    if session.mode and not _has_only_decisions(spec, session):
        raise TutorError("review-real-table")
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
    report: Callable[[GameAnalysis], None] = lambda _: None,
) -> GameAnalysis:
    """`report` is given the analysis so far, after each move. A cancelled one holds the moves that it reached."""
    session = session.fork()
    game, steps, analyses = session.game, session.steps, Analyses(spec, session)
    starts = _move_starts(steps)
    outlooks, decisions, rolls = list[Outlook](), list[Decision](), list[TurningPoint]()
    comparisons: dict[int, Comparison] = {}
    for number, start in enumerate(starts, 1):
        outlooks.append(analyses.verdict(session.fork(start).state, seat))
        analysis = GameAnalysis(session, seat, tuple(outlooks), tuple(decisions), dict(comparisons), tuple(rolls))
        report(analysis)
        if budget.cancelled:
            return analysis
        if start < len(steps):
            step, *run = steps[start : starts[number]]
            if step.actor == seat:
                comparisons[number] = analyses.judge(game.view(step.before, seat), [step.move])
                decisions.append(Decision.of(number, step.move, comparisons[number]))
            if run:
                luck = spec.evaluator.get().luck(step.after, run[-1].after, seat)
                rolls.append(TurningPoint(number, "lucky" if luck > 0 else "unlucky", luck))
    if spec.solver and spec.solver.get().sees_coming_chance and session.actor is None and len(starts) > 1:
        request = SolveRequest.of(session.fork(starts[0]), {})
        with suppress(OrToolsUnavailable):  # the rest of the review does not need it
            return replace(analysis, optimum=spec.solver.get().solve(request, Budget(OPTIMUM_SECONDS), None))
    return analysis


def note_mistakes(spec: GameSpec[Any, Any], analysis: GameAnalysis) -> None:
    """A person's mistakes come back as drills. Not while a drill would show their secrets to a rival at this screen."""
    session, game = analysis.session, spec.game
    is_secret = session.shared and session.actor is not None and spec.has_secrets(session.state)
    if session.is_human(analysis.seat) and not is_secret:
        for number in analysis.mistakes:
            progress.note_missed(game.name, game.write(game.view(analysis.after(number - 1).state, analysis.seat)))


def _has_only_decisions(spec: GameSpec[Any, Any], session: Session[Any, Any]) -> bool:
    """At a real table, dice and rivals' moves are entered as if they were the user's own."""
    states = session.setup.start.state, *(step.after for step in session.steps)
    return all(spec.is_decision(state, seat) for state in states if (seat := spec.game.actor(state)))


def _move_starts(steps: Sequence[Step[Any]]) -> list[int]:
    """How many steps came before each move, and how many there are in all."""
    return [*(n for n, step in enumerate(steps) if step.actor != CHANCE), len(steps)]


def _swing(mistake: Decision) -> float:
    """What it did to the chance of winning, which can be nothing: a mistake may cost only time, points or a draw."""
    return min(0.0, mistake.played - mistake.best)
