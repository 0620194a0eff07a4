"""The public calls that only a game of the chests has."""

from solvers.chests.rules.state import SET_UP, State
from solvers.core.budget import Budget
from solvers.core.errors import IllegalMove
from solvers.core.files import FilePath
from tutor.core.game_api import SOLVE_SECONDS, GameApi
from tutor.core.keywords import checks_keywords
from tutor.core.results import Answer
from tutor.core.storage import write_atomically
from tutor.games.chests import printed_plan


class ChestsApi(GameApi[State, State]):
    """Every game of the chests has these calls, so each imports its solver only when it is used."""

    @checks_keywords
    def odds(self) -> Answer:
        """The exact odds: the score ahead, initiative, traps, and the mover's blows, shots, formulas and escapes."""
        from tutor.games.chests import odds

        return odds.answer(self._session.view, self._session.translator)

    @checks_keywords
    def random_table(self, seed: int | None = None) -> None:
        """Finish the table at random, fairly. What is placed stays. Raises `IllegalMove` once the set-up is over."""
        from tutor.games.chests.table_moves import random_table_move

        with self._translated_errors():
            self._session.advance()
            view = self._session.view
            if view.phase not in SET_UP:
                raise IllegalMove("chests.agreed-table", "chests-not-now", verb="table")
            self._play(random_table_move(view, seed, Budget(SOLVE_SECONDS)))

    @checks_keywords
    def save_plan(self, path: FilePath) -> None:
        """Write the table as an SVG plan with measurements, to print."""
        with self._translated_errors():
            write_atomically(path, printed_plan.svg(self._session.view, self._session.translator))
