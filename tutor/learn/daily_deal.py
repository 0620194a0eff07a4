"""The mammoth lab's deal of the day, and its result against par.

The deal is known by its seed and its rules, so a save of it needs nothing more.
"""

from contextlib import suppress
from datetime import date
from functools import cache
from typing import Any, NamedTuple

from tutor.core import loading, new_game
from tutor.core.loading import OpenGame
from tutor.core.session import HUMAN, Session
from tutor.core.translation import Translator, translator_for

GAME = "mammoth"
_FIRST_SEED = 7_000_000_000  # plus the day's number
_PAR_BOT = "strong"
_SQUARES = {True: "\N{LARGE GREEN SQUARE}", False: "\N{WHITE LARGE SQUARE}"}


class DealResult(NamedTuple):
    day: date
    is_won: bool
    closed_a_door: list[bool]  # in each turn
    par: int  # 0 if the bot loses
    was_helped: bool

    def text(self, translator: Translator) -> str:
        turns = len(self.closed_a_door)
        line = translator(
            "daily-result",
            day=self.day.isoformat(),
            won=int(self.is_won),
            turns=turns,
            par=self.par,
            score=f"{turns - self.par:+}".replace("+0", "=").replace("-", "\N{MINUS SIGN}"),
            helped=int(self.was_helped),
        )
        return f"{line}\n{''.join(_SQUARES[each] for each in self.closed_a_door)}"


def start(day: date, translator: Translator, player: str = HUMAN) -> OpenGame:
    return loading.start(GAME, [player], _FIRST_SEED + day.toordinal(), {}, translator)


def day_of(session: Session[Any, Any]) -> date | None:
    """The day whose deal this is, if it is one."""
    setup, game = session.setup, session.game
    if game.name == GAME and not setup.position and tuple(setup.players) == (HUMAN,):
        with suppress(ValueError, OverflowError):
            day = date.fromordinal(setup.seed - _FIRST_SEED)
            return day if new_game.has_default_options(game, setup) else None
    return None


@cache
def par(day: date) -> int:
    """The turns that the strong bot takes to win the deal, with the dice hidden from it too; 0 if it loses."""
    session = start(day, translator_for("en"), _PAR_BOT).session
    return len(_doors_closed(session)) if session.game.winner(session.state) else 0


def result_of(session: Session[Any, Any], day: date) -> DealResult:
    return DealResult(day, bool(session.game.winner(session.state)), _doors_closed(session), par(day), session.helped)


def _doors_closed(session: Session[Any, Any]) -> list[bool]:
    """For each turn in which a move was made, whether it closed a door."""
    by_turn: dict[int, bool] = {}
    for step in session.steps:
        if step.actor == 1:
            before, after = (session.game.write(session.game.view(each, 1)) for each in (step.before, step.after))
            by_turn[before["turn"]] = by_turn.get(before["turn"], False) or len(after["closed"]) > len(before["closed"])
    return list(by_turn.values())
