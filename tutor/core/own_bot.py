"""A user's own bot: a function from a position and its legal moves to a move."""

import inspect
import traceback
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import PurePath
from typing import Any, Self

from solvers.core.errors import BadInput, TutorError
from solvers.core.game import Document
from solvers.core.names import printable, short_text
from tutor.core.keywords import check_arguments

UserBot = Callable[[dict[str, Any], list[str]], str]

OWN = "own"
STAND_IN = "easy"
"""A file cannot hold a function, so this bot has its seat in a save."""


class OwnBot(str):
    """It stands among a game's players, where each of the others is a name such as "human" or "easy"."""

    function: UserBot

    def __new__(cls, function: UserBot) -> Self:
        check_signature(function)
        player = super().__new__(cls, OWN)
        player.function = function
        return player

    def __reduce__(self) -> tuple[type[Self], tuple[UserBot]]:
        return type(self), (self.function,)

    @property
    def name(self) -> str:
        return short_text(name_of(self.function))

    def choose(self, position: Document, legal_moves: Sequence[str]) -> str:
        given = dict(position), list(legal_moves)
        try:
            move: object = self.function(*given)
        except (Exception, SystemExit) as error:
            where = traceback.extract_tb(error.__traceback__)[-1]
            cause = printable(f"{type(error).__name__}: {error}"[:300])
            place = printable(f"{PurePath(where.filename).name}:{where.lineno}")
            raise TutorError("own-bot-failed", name=self.name, cause=cause, place=place) from error
        if not isinstance(move, str):
            raise TutorError("move-not-text", value=short_text(move)).at(self.name)
        return move


def name_of(bot: object) -> str:
    if isinstance(bot, partial):
        return getattr(bot, "__name__", name_of(bot.func))
    return bot if isinstance(bot, str) else str(getattr(bot, "__name__", type(bot).__name__))


def check_signature(function: object) -> None:
    if inspect.isclass(function):
        raise BadInput("own-bot-class", name=short_text(name_of(function)))
    if inspect.isfunction(function):
        check_arguments(inspect.signature(function), "bot(position, legal_moves)", {}, [])


def stored_name(player: str) -> str:
    return STAND_IN if isinstance(player, OwnBot) else player
