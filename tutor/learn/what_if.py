"""What a move would lead to, from what its player can see. Nothing is played, rolled or drawn."""

from dataclasses import dataclass
from random import Random
from typing import Any

from solvers.core.errors import BadInput, TutorError
from solvers.core.evaluator import Comparison
from solvers.core.names import short_text
from tutor.core.session import Event, Session
from tutor.core.spec import GameSpec
from tutor.core.translation import Translator
from tutor.core.wording import Wording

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

    def text(self, wording: Wording[Any], translator: Translator) -> str:
        comparison, instruction = self.comparison, wording.instruction(self.view, self.move, translator)
        if self.event is None:
            outcome = translator("what-if-hidden", move=instruction)
        else:
            outcome = wording.narrate(self.event, translator) or f"{instruction}."
        lines = [outcome, translator("what-if-chance", chance=translator.percent(comparison.played, 1))]
        if comparison.better is None:
            return "\n".join([*lines, translator("what-if-best")])
        better = wording.instruction(self.view, comparison.better, translator)
        gap = {
            "loss": percentage_points(comparison.loss, translator),
            "error": percentage_points(comparison.error, translator),
        }
        lines.append(translator("what-if-better", move=better, chance=translator.percent(comparison.best, 1)))
        return "\n".join(
            [
                *lines,
                translator("what-if-worse", **gap) if comparison.is_mistake else translator("what-if-close", **gap),
            ]
        )

    def result(self, wording: Wording[Any], translator: Translator) -> WhatIf:
        comparison, text = self.comparison, self.text(wording, translator)
        return WhatIf(
            self.move,
            comparison.played,
            comparison.best,
            comparison.better,
            comparison.error,
            not comparison.is_mistake,
            text,
        )


def legal_move(session: Session[Any, Any], move: object) -> str:
    """A move in its standard spelling. It is refused just as it would be if it were played."""
    if not isinstance(move, str):
        raise BadInput("move-not-text", value=short_text(move))
    if session.actor is None:
        raise TutorError("game-over")
    normalized = session.game.normalize_move(session.state, move)
    session.game.apply(session.state, normalized)
    return normalized


def preview_move(spec: GameSpec[Any, Any], view: Any, seat: int, move: str) -> MovePreview:
    comparison = spec.evaluator.get().compare(view, move)
    return MovePreview(view, move, comparison, _certain_outcome(spec, view, seat, move))


def _certain_outcome(spec: GameSpec[Any, Any], view: Any, seat: int, move: str) -> Event[Any] | None:
    """A move's step, or None if it depends on a secret. It is tried on guesses, since the real state would tell."""
    game, rng = spec.game, Random(0)
    first, *others = (game.view(game.apply(game.sample(view, rng), move), seat) for _ in range(_GUESSES))
    return Event(seat, move, view, first) if all(other == first for other in others) else None


def percentage_points(share: float, translator: Translator) -> str:
    """The size of a difference between chances, in percentage points."""
    return translator.number(round(abs(share) * 100, 1))
