"""The public calls that only a game of the chests has."""

from solvers.budget import Budget
from solvers.chests.state import SET_UP, State
from solvers.errors import IllegalMove
from solvers.files import FilePath
from tutor import origins, saves
from tutor.games.chests import odds, presenter
from tutor.handle import SOLVE_SECONDS, Handle
from tutor.keywords import strict
from tutor.results import Answer


class ChestsHandle(Handle[State, State]):
    @strict
    def odds(self) -> Answer:
        """The exact odds: the score ahead, initiative, each chest's trap, and the blows of the player to move."""
        return odds.answer(self._session.view, self._session.words)

    @strict
    def random_table(self, seed: int | None = None) -> None:
        """Finish the table at random, fairly. What is placed stays."""
        with self._worded():
            self._session.run_on()
            view = self._session.view
            if view.phase not in SET_UP:
                raise IllegalMove("chests.agreed-table", "chests-not-now", verb="table")
            self.play(presenter.fair_table(view, origins.checked_seed(seed), Budget(SOLVE_SECONDS)))

    @strict
    def save_plan(self, path: FilePath) -> None:
        """Write the table as an SVG plan with measurements, to print."""
        with self._worded():
            saves.write_whole(path, presenter.printed(self._session.view, self._session.words))
