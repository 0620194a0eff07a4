"""One game between bots, with no person to watch it."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any

from solvers.core import chance
from solvers.core.budget import Budget
from solvers.core.game import CHANCE, Bot, Document
from tutor.core import new_game
from tutor.core.session import Session
from tutor.core.spec import GameSpec
from tutor.core.translation import Translator

# A game that goes beyond either of these has no winner, so that no bot can keep it from ending.
MOST_FRESH_STARTS = 10
MOST_DECISIONS = 200_000  # more than the longest battle of the chests can take


def deal_seed(seed: int, number: int) -> int:
    """The seed of one deal in a series."""
    return chance.number(seed, "match", number) % 2**62


class BotGame:
    """It refuses the moves that only a person may play, and stops a game that goes nowhere."""

    def __init__(
        self, spec: GameSpec[Any, Any], bots: Sequence[Bot[Any]], rules: Document, seed: int, translator: Translator
    ) -> None:
        self._spec, self._budget, self._decisions, self._fresh_starts = spec, Budget(), 0, 0
        self.last_choice = ""  # of any bot, legal or not
        by_seat = {str(seat): partial(self._ask, bot) for seat, bot in enumerate(bots, 1)}
        self.session = Session(
            spec.game, by_seat, new_game.from_set_up(spec.game, list(by_seat), rules, seed), translator
        )

    @property
    def winner(self) -> int | None:
        return self._spec.game.winner(self.session.state)

    @property
    def moves(self) -> int:
        return sum(step.actor != CHANCE for step in self.session.steps)

    def play(self) -> None:
        """If a bot fails, its error is raised, and the session stands at its decision."""
        self.session.advance(self._budget)

    def _ask(self, bot: Bot[Any], view: Any, legal_moves: Sequence[str], rng: Random) -> str:
        move = bot(view, legal_moves, rng)
        if isinstance(move, str):  # the session refuses anything else
            self.last_choice = move
            self._spec.check_bot_move(view, move)
            self._fresh_starts += self._spec.starts_again(view, move)
        self._decisions += 1
        if self._fresh_starts > MOST_FRESH_STARTS or self._decisions > MOST_DECISIONS:
            self._budget.cancel()
        return move
