"""What a move would lead to, from what its player can see. Nothing is played, rolled or drawn."""

from dataclasses import dataclass
from random import Random
from typing import Any

from solvers.appraisal import Comparison
from solvers.errors import BadInput, TutorError
from solvers.names import shown
from tutor.games import appraiser_of
from tutor.games.presenter import Event, Presenter
from tutor.locale import Words
from tutor.session import Session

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
class Outlook:
    """A move beside the best one, and what it is sure to lead to. It holds no state, and so no secret."""

    view: Any
    move: str
    comparison: Comparison
    event: Event[Any] | None

    def text(self, presenter: Presenter[Any, Any], words: Words) -> str:
        seen, order = self.comparison, presenter.order(self.view, self.move, words)
        if self.event is None:
            outcome = words("what-if-hidden", move=order)
        else:
            outcome = presenter.narrate(self.event, words) or f"{order}."
        lines = [outcome, words("what-if-chance", chance=words.percent(seen.played, 1))]
        if seen.better is None:
            return "\n".join([*lines, words("what-if-best")])
        better = presenter.order(self.view, seen.better, words)
        gap = {"loss": points(seen.loss, words), "error": points(seen.error, words)}
        lines.append(words("what-if-better", move=better, chance=words.percent(seen.best, 1)))
        return "\n".join([*lines, words("what-if-worse", **gap) if seen.is_mistake else words("what-if-close", **gap)])

    def result(self, presenter: Presenter[Any, Any], words: Words) -> WhatIf:
        seen, text = self.comparison, self.text(presenter, words)
        return WhatIf(self.move, seen.played, seen.best, seen.better, seen.error, not seen.is_mistake, text)


def legal(session: Session[Any, Any], move: object) -> str:
    """A move in its standard spelling. It is refused just as it would be if it were played."""
    if not isinstance(move, str):
        raise BadInput("move-not-text", value=shown(move))
    if session.actor is None:
        raise TutorError("game-over")
    spelt = session.game.spell(session.state, move)
    session.game.apply(session.state, spelt)
    return spelt


def outlook(presenter: Presenter[Any, Any], view: Any, seat: int, move: str) -> Outlook:
    seen = appraiser_of(presenter.game.name).compare(view, move)
    return Outlook(view, move, seen, _foreseen(presenter, view, seat, move))


def _foreseen(presenter: Presenter[Any, Any], view: Any, seat: int, move: str) -> Event[Any] | None:
    """A move's step, or None if it turns on a secret. It is tried on guesses, since the real state would tell."""
    game, rng = presenter.game, Random(0)
    first, *others = (game.view(game.apply(game.sample(view, rng), move), seat) for _ in range(_GUESSES))
    return Event(seat, move, view, first) if all(other == first for other in others) else None


def points(share: float, words: Words) -> str:
    """The size of a difference between chances, in percentage points."""
    return words.number(round(abs(share) * 100, 1))
