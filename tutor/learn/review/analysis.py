"""Goes through a game for one seat: its chance move by move, its turns, and its luck."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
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
from tutor.learn.analyses import Analyses
from tutor.learn.reasons import exact_miss
from tutor.learn.review.remarks import remark
from tutor.learn.review.turns import PlayedTurn, TurnPart, accuracy

OPTIMUM_SECONDS = 3.0
_MOST_MISTAKES, _MOST_ROLLS = 5, 3
NOTABLE_LUCK = 0.05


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
    idea: str | None = None  # that it went against
    text: str = ""

    @classmethod
    def of(cls, number: int, move: str, found: Comparison) -> "Decision":
        chances, grading = (found.turn.outlook.win, found.best.outlook.win), (found.grade.value, found.loss)
        return cls(number, move, *chances, found.better, found.error, found.is_mistake, *grading, found.best.moves)


@dataclass(frozen=True)
class TurningPoint:
    """A costly turn, by its worst move, or the dice and cards after a move. `swing` is what it added to the chance.

    A "miss" is a turn with an exact miss that the estimate calls no mistake.
    """

    number: int
    kind: Literal["mistake", "miss", "lucky", "unlucky"]
    swing: float

    @property
    def is_luck(self) -> bool:
        return self.kind in ("lucky", "unlucky")

    @property
    def played(self) -> int:
        """How many moves were played in the position that shows it: before a mistake, or after a roll."""
        return self.number - (not self.is_luck)


@dataclass(frozen=True)
class GameAnalysis:
    """The facts of a review, as far as it has come, in no language."""

    session: Session[Any, Any]  # a copy, which nobody plays on
    seat: int
    outlooks: tuple[Outlook, ...]  # after 0, 1, 2… moves, and the chance steps that follow
    decisions: tuple[Decision, ...]
    comparisons: Mapping[int, Comparison]  # of the decisions, by their numbers
    rolls: tuple[TurningPoint, ...]
    turns: tuple[PlayedTurn, ...]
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
    def accuracy(self) -> float | None:
        return accuracy(self.turns)

    @cached_property
    def turning_points(self) -> tuple[TurningPoint, ...]:
        """The worst mistakes, every exact miss, and the largest strokes of luck, in the order of the game."""
        worst = sorted((turn for turn in self.turns if turn.is_mistake), key=lambda turn: -turn.loss)[:_MOST_MISTAKES]
        numbers = {turn.number for turn in worst}
        chosen = [_point_of(turn) for turn in self.turns if turn.is_miss or turn.number in numbers]
        rolls = sorted(self.rolls, key=lambda roll: -abs(roll.swing))[:_MOST_ROLLS]
        chosen += [roll for roll in rolls if abs(roll.swing) >= NOTABLE_LUCK]
        return tuple(sorted(chosen, key=lambda point: (point.number, point.played)))

    def turn_at(self, number: int) -> PlayedTurn:
        """The turn that one of the seat's moves belongs to."""
        return next(turn for turn in reversed(self.turns) if turn.number <= number)

    def view_after(self, played: int) -> Any:
        return self.session.game.view(self.after(played).state, self.seat)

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
    *,
    with_optimum: bool = True,
) -> GameAnalysis:
    """`report` is given the analysis so far, after each move. A cancelled one holds the moves that it reached."""
    session = session.fork()
    game, steps, analyses = session.game, session.steps, Analyses(spec, session)
    starts = _move_starts(steps)
    outlooks, decisions, rolls = list[Outlook](), list[Decision](), list[TurningPoint]()
    comparisons: dict[int, Comparison] = {}
    gatherer = _TurnGatherer(spec, session, seat)
    for number, start in enumerate(starts, 1):
        outlooks.append(analyses.verdict(session.fork(start).state, seat))
        so_far = tuple(outlooks), tuple(decisions), dict(comparisons), tuple(rolls), tuple(gatherer.turns)
        analysis = GameAnalysis(session, seat, *so_far)
        report(analysis)
        if budget.cancelled:
            return analysis
        if start < len(steps):
            step, *run = steps[start : starts[number]]
            if step.actor == seat:
                comparisons[number] = analyses.judge(game.view(step.before, seat), [step.move])
                decisions.append(Decision.of(number, step.move, comparisons[number]))
                gatherer.add(number, start, comparisons[number])
            if run:
                luck = spec.evaluator.get().luck(step.after, run[-1].after, seat)
                rolls.append(TurningPoint(number, "lucky" if luck > 0 else "unlucky", luck))
    is_played_out = session.actor is None and len(starts) > 1
    if with_optimum and is_played_out and spec.solver and spec.solver.get().sees_coming_chance:
        request = SolveRequest.of(session.fork(starts[0]), {})
        with suppress(OrToolsUnavailable):  # the rest of the review does not need it
            return replace(analysis, optimum=spec.solver.get().solve(request, Budget(OPTIMUM_SECONDS), None))
    return analysis


class _TurnGatherer:
    """It is given the seat's moves in order, and judges each part of a turn as soon as that is whole."""

    def __init__(self, spec: GameSpec[Any, Any], session: Session[Any, Any], seat: int) -> None:
        self._spec, self._session, self._seat = spec, session, seat
        self._analyses = Analyses(spec, session)
        self._waiting: list[tuple[int, Step[Any], float]] = []  # each move's number, step and loss
        self.turns: list[PlayedTurn] = []

    def add(self, number: int, place: int, found: Comparison) -> None:
        """`place` is that of its step."""
        step, *following = self._session.steps[place : place + 2]
        self._waiting.append((number, step, found.loss))
        goes_on = following and following[0].actor == self._seat and len(found.turn.moves) > 1
        if goes_on and self._is_same_turn(self._view(step), self._view(following[0])):
            return
        part, self._waiting = self._judged(), []
        joins = self.turns and self._is_same_turn(self.turns[-1].parts[-1].view, part.view)
        earlier = self.turns.pop().parts if joins else ()
        self.turns.append(PlayedTurn((*earlier, part)))

    def _judged(self) -> TurnPart:
        spec, translator, (number, first, _) = self._spec, self._session.translator, self._waiting[0]
        view, moves = self._view(first), tuple(step.move for _, step, _ in self._waiting)
        found, worst = self._analyses.judge(view, moves), max(self._waiting, key=lambda each: each[2])[0]
        miss = exact_miss(spec, view, found, translator)
        idea = remark(spec, view, found, miss, translator).idea
        return TurnPart(number, moves, view, self._analyses.of(view), found, worst, bool(miss), idea)

    def _is_same_turn(self, earlier: Any, later: Any) -> bool:
        name, translator = self._spec.wording.turn_name, self._session.translator
        return not self._spec.begins_turn(later) and name(earlier, translator) == name(later, translator)

    def _view(self, step: Step[Any]) -> Any:
        return self._session.game.view(step.before, self._seat)


def _point_of(turn: PlayedTurn) -> TurningPoint:
    part = turn.chief_part
    swing = min(0.0, part.comparison.turn.outlook.win - part.comparison.best.outlook.win)
    return TurningPoint(part.worst_move, "mistake" if turn.is_mistake else "miss", swing)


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
