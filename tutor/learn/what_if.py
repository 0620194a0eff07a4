"""What a move would lead to, from what its player can see. Nothing is played, rolled or drawn."""

from dataclasses import dataclass
from random import Random
from typing import Any

from solvers.core.errors import BadInput, TutorError
from solvers.core.evaluator import Comparison
from solvers.core.names import short_text
from tutor.core.presenter import Event, Presenter
from tutor.core.registry import evaluator_of
from tutor.core.session import Session
from tutor.core.translation import Translator

_GUESSES = 12


@dataclass(frozen=True)
class WhatIf:
    """`chance` and `best` are estimates of winning; `error` is that of their difference."""

    move: str
    chance: float
    best: float
    better: str | None
    error: float
    close: bool  # within the error of the best move
    text: str

    def __repr__(self) -> str:
        return self.text


@dataclass(frozen=True)
class MovePreview:
    """A move beside the best one, and what it is sure to lead to. It holds no state, and so no secret."""

    view: Any
    move: str
    comparison: Comparison
    event: Event[Any] | None

    def text(self, presenter: Presenter[Any, Any], translator: Translator) -> str:
        seen, order = self.comparison, presenter.order(self.view, self.move, translator)
        if self.event is None:
            outcome = translator("what-if-hidden", move=order)
        else:
            outcome = presenter.narrate(self.event, translator) or f"{order}."
        lines = [outcome, translator("what-if-chance", chance=translator.percent(seen.played, 1))]
        if seen.better is None:
            return "\n".join([*lines, translator("what-if-best")])
        better = presenter.order(self.view, seen.better, translator)
        gap = {"loss": percentage_points(seen.loss, translator), "error": percentage_points(seen.error, translator)}
        lines.append(translator("what-if-better", move=better, chance=translator.percent(seen.best, 1)))
        return "\n".join(
            [*lines, translator("what-if-worse", **gap) if seen.is_mistake else translator("what-if-close", **gap)]
        )

    def result(self, presenter: Presenter[Any, Any], translator: Translator) -> WhatIf:
        seen, text = self.comparison, self.text(presenter, translator)
        return WhatIf(self.move, seen.played, seen.best, seen.better, seen.error, not seen.is_mistake, text)


def legal_move(session: Session[Any, Any], move: object) -> str:
    """A move in its standard spelling. It is refused just as it would be if it were played."""
    if not isinstance(move, str):
        raise BadInput("move-not-text", value=short_text(move))
    if session.actor is None:
        raise TutorError("game-over")
    normalized = session.game.normalize_move(session.state, move)
    session.game.apply(session.state, normalized)
    return normalized


def preview_move(presenter: Presenter[Any, Any], view: Any, seat: int, move: str) -> MovePreview:
    seen = evaluator_of(presenter.game.name).compare(view, move)
    return MovePreview(view, move, seen, _foreseen(presenter, view, seat, move))


def _foreseen(presenter: Presenter[Any, Any], view: Any, seat: int, move: str) -> Event[Any] | None:
    """A move's step, or None if it turns on a secret. It is tried on guesses, since the real state would tell."""
    game, rng = presenter.game, Random(0)
    first, *others = (game.view(game.apply(game.sample(view, rng), move), seat) for _ in range(_GUESSES))
    return Event(seat, move, view, first) if all(other == first for other in others) else None


def percentage_points(share: float, translator: Translator) -> str:
    """The size of a difference between chances, in percentage points."""
    return translator.number(round(abs(share) * 100, 1))
