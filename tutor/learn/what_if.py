"""What some moves would lead to, from what their player can see. Nothing is played, rolled or drawn."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from solvers.core.analysis import Analysis, Comparison
from solvers.core.errors import BadInput, TutorError
from solvers.core.names import short_text
from tutor.core.advice import Slide
from tutor.core.drawing import Picture
from tutor.core.results import Explanation, Reason
from tutor.core.session import Event, Session
from tutor.core.spec import GameSpec
from tutor.core.translation import Translator
from tutor.learn.analyses import Analyses
from tutor.learn.reasons import NO_DIFFERENCE, in_words, punishment_of, reasons_for
from tutor.learn.verdict import prospects
from tutor.learn.whole_turn import turn_in_words, turn_picture

MOST_MOVES = 100
_GUESSES = 12


@dataclass(frozen=True)
class WhatIf:
    """`chance` and `best` are chances of winning. `loss` is the gap to the best turn, give or take `error`."""

    move: str  # the first one
    chance: float
    best: float
    better: str | None  # the first move of the best turn
    error: float
    close: bool  # it is no mistake
    text: str
    grade: str
    loss: float
    reasons: tuple[Reason, ...]
    draw: float
    moves: tuple[str, ...]  # those that were asked about, and then the best way to finish the turn
    best_moves: tuple[str, ...]
    punishment: str  # the reply or the rolls that punish it, if any do

    def __repr__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Preview:
    """Some moves beside the best turn, and what the last is sure to lead to. It holds no state, and so no secret."""

    spec: GameSpec[Any, Any]
    view: Any
    moves: tuple[str, ...]
    analysis: Analysis
    comparison: Comparison
    event: Event[Any] | None

    @property
    def goes_on(self) -> bool:
        """Whether another move of the same turn can be added."""
        return len(self.comparison.turn.moves) > len(self.moves)

    def picture(self, translator: Translator) -> Picture:
        return turn_picture(self.spec, self.view, self.moves, translator)

    def punishment(self, translator: Translator) -> Sequence[Slide]:
        return punishment_of(self.spec, self.view, self.comparison, translator)

    def explain(self, translator: Translator) -> Explanation:
        """The grade, the reasons and the better turn, with the figures as details."""
        spec, found = self.spec, self.comparison
        asked = turn_in_words(spec, self.view, self.moves, translator)
        if self.event is None:
            outcome = translator("what-if-hidden", move=asked)
        else:
            outcome = (len(self.moves) == 1 and spec.wording.narrate(self.event, translator)) or f"{asked}."
        telling = [reason for reason in self._reasons(translator) if reason.idea not in NO_DIFFERENCE]
        lines = [outcome, f"{translator('grade', grade=found.grade.value)} {in_words(telling)}".strip()]
        details = [figures_of(found, translator)]
        if self.goes_on:
            whole = turn_in_words(spec, self.view, found.turn.moves, translator)
            details.insert(0, translator("what-if-turn", turn=whole))
        if found.better:
            better = turn_in_words(spec, self.view, found.best.moves, translator)
            lines.append(translator("what-if-better", turn=better))
        return Explanation("\n".join(lines), "\n".join(details))

    def result(self, translator: Translator) -> WhatIf:
        found = self.comparison
        return WhatIf(
            move=self.moves[0],
            chance=found.turn.outlook.win,
            best=found.best.outlook.win,
            better=found.better,
            error=found.error,
            close=not found.is_mistake,
            text="\n".join(self.explain(translator)),
            grade=found.grade.value,
            loss=found.loss,
            reasons=self._reasons(translator),
            draw=found.turn.outlook.draw,
            moves=found.turn.moves,
            best_moves=found.best.moves,
            punishment=" ".join(slide.caption for slide in self.punishment(translator)),
        )

    def _reasons(self, translator: Translator) -> tuple[Reason, ...]:
        return reasons_for(self.spec, self.view, self.analysis, self.comparison, translator)


def asked_moves(session: Session[Any, Any], asked: object) -> tuple[str, ...]:
    """A move or a list of moves. The first gets its standard spelling, and is refused as if it were played."""
    moves: Sequence[Any] = asked if isinstance(asked, list | tuple) else [asked]
    if not 1 <= len(moves) <= MOST_MOVES:
        raise BadInput("what-if-count", most=MOST_MOVES)
    for move in moves:
        if not isinstance(move, str):
            raise BadInput("move-not-text", value=short_text(move))
    if session.actor is None:
        raise TutorError("game-over")
    first = session.game.normalize_move(session.state, moves[0])
    session.game.apply(session.state, first)
    return first, *moves[1:]


def preview(spec: GameSpec[Any, Any], analyses: Analyses, view: Any, seat: int, moves: tuple[str, ...]) -> Preview:
    """Of what `asked_moves` gives. Raises `TutorError` if the later moves cannot follow the first in this turn."""
    analysis = analyses.of(view)
    if not analysis.beginning_with(moves):
        moves = _checked(spec, view, seat, moves)
    return Preview(spec, view, moves, analysis, analyses.judge(view, moves), _certain_outcome(spec, view, seat, moves))


def _checked(spec: GameSpec[Any, Any], view: Any, seat: int, moves: Sequence[str]) -> tuple[str, ...]:
    """They are tried on a guess at the secrets, since a refusal in the real game could give one away."""
    game, normalized = spec.game, [moves[0]]
    state = game.apply(game.sample(view, Random(0)), moves[0])
    for move in moves[1:]:
        if not spec.is_decision(state, seat):
            raise BadInput("what-if-too-far", move=normalized[-1], later=short_text(move))
        normalized.append(game.normalize_move(state, move))
        state = game.apply(state, normalized[-1])
    return tuple(normalized)


def _certain_outcome(spec: GameSpec[Any, Any], view: Any, seat: int, moves: Sequence[str]) -> Event[Any] | None:
    """The last move's step, or None if it depends on a secret. It is tried on guesses, as the real state would tell."""
    game, rng = spec.game, Random(0)
    guesses = [game.sample(view, rng) for _ in range(_GUESSES)]
    for move in moves:
        if not spec.is_decision(guesses[0], seat):
            return None
        guesses, before = [game.apply(guess, move) for guess in guesses], view
        view, *others = (game.view(guess, seat) for guess in guesses)
        if any(other != view for other in others):
            return None
    return Event(seat, moves[-1], before, view)


def figures_of(found: Comparison, translator: Translator) -> str:
    """The chances after a turn and, if the best one is better, after that."""
    lines = [prospects(found.turn.outlook, translator)]
    if found.better:
        loss, error = percentage_points(found.loss, translator), percentage_points(found.error, translator)
        lines.append(translator("what-if-gap", loss=loss, error=error, best=prospects(found.best.outlook, translator)))
    return "\n".join(lines)


def percentage_points(share: float, translator: Translator) -> str:
    """The size of a difference between chances, in percentage points."""
    return translator.number(round(abs(share) * 100, 1))
