"""The public calls that only a game of the chests has."""

from solvers.chests.rules.state import SET_UP, State
from solvers.core.budget import Budget
from solvers.core.errors import IllegalMove
from solvers.core.files import FilePath
from tutor.api.live_game import SOLVE_SECONDS, LiveGame
from tutor.core import new_game, saves
from tutor.core.keywords import checks_keywords
from tutor.core.results import Answer
from tutor.games.chests import odds, presenter


class LiveChestsGame(LiveGame[State, State]):
    @checks_keywords
    def odds(self) -> Answer:
        """The exact odds: the score ahead, initiative, each chest's trap, and the blows of the player to move."""
        return odds.answer(self._session.view, self._session.translator)

    @checks_keywords
    def random_table(self, seed: int | None = None) -> None:
        """Finish the table at random, fairly. What is placed stays."""
        with self._translated_errors():
            self._session.advance()
            view = self._session.view
            if view.phase not in SET_UP:
                raise IllegalMove("chests.agreed-table", "chests-not-now", verb="table")
            self.play(presenter.fair_table(view, new_game.checked_seed(seed), Budget(SOLVE_SECONDS)))

    @checks_keywords
    def save_plan(self, path: FilePath) -> None:
        """Write the table as an SVG plan with measurements, to print."""
        with self._translated_errors():
            saves.write_atomically(path, presenter.printed(self._session.view, self._session.translator))
