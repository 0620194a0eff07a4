"""A game's analyses, stored with its session, so that the review reuses what a hint, the gauge or the coach found."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, TypeVar

from solvers.core.analysis import Analysis, Comparison, Outlook
from tutor.core.session import Session
from tutor.core.spec import GameSpec

Found = TypeVar("Found")

_MOST_STORED = 3000  # results, of which a long game needs about a thousand


class Analyses:
    """What every feature asks the evaluator through. Raises `TutorError` if the game has no evaluator."""

    def __init__(self, spec: GameSpec[Any, Any], session: Session[Any, Any]) -> None:
        self._spec, self._evaluator, self._stored = spec, spec.evaluator.get(), session.analyses

    def has(self, view: Any) -> bool:
        return ("analysis", view) in self._stored

    def of(self, view: Any) -> Analysis:
        """The best turns of the player to move."""
        return self._recall(("analysis", view), lambda: self._evaluator.analysis(self._spec.deciding_view(view)))

    def judge(self, view: Any, moves: Sequence[str]) -> Comparison:
        """The first moves of a turn, finished as well as they can be, beside the best turn."""
        deciding = self._spec.deciding_view(view)
        return self._recall((tuple(moves), view), lambda: self._evaluator.judge(deciding, moves, known=self.of(view)))

    def verdict(self, state: Any, seat: int) -> Outlook:
        """A seat's prospects at any point of a game."""
        game = self._spec.game
        actor, view = game.actor(state), game.view(state, seat)
        if actor is None:
            return self._evaluator.final_outlook(self._spec.deciding_view(view), seat)
        if actor == seat:
            return self.of(view).verdict
        return self._recall((seat, view), lambda: self._evaluator.outlook(self._spec.deciding_view(view), seat))

    def _recall(self, key: Hashable, find: Callable[[], Found]) -> Found:
        """It takes no lock: two threads that ask at once find the same result."""
        found: Found | None = self._stored.get(key)
        if found is None:
            if len(self._stored) >= _MOST_STORED:
                self._stored.clear()
            found = self._stored[key] = find()
        return found
