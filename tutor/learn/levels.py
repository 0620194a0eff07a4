"""The level to try next, from a player's latest results. In a solo game the levels are its difficulties."""

from typing import Any, NamedTuple

from solvers.core.game import Document
from tutor.core.new_game import BOT_NAMES
from tutor.core.own_bot import OWN
from tutor.core.session import HUMAN, Session
from tutor.core.spec import GameSpec
from tutor.core.translation import Translator
from tutor.learn.progress import GameResult, Progress

_LATEST = 6  # games at one level
_LEAST_GAMES, _LEAST_WINS = 3, 2
_CLEAR_LEAD = 1.2  # times an equal share of the wins
_WINS_MISSED = 1.5  # an equal share of so many wins, and none won


class Suggestion(NamedTuple):
    game: str
    level: str
    last_level: str
    wins: int  # of the latest games at the last level
    games: int

    def text(self, translator: Translator) -> str:
        kind = "bots" if self.level in BOT_NAMES else "difficulty"
        level, last = (self._name(each, translator) for each in (self.level, self.last_level))
        return translator("level-suggestion", kind=kind, level=level, last=last, wins=self.wins, games=self.games)

    def _name(self, level: str, translator: Translator) -> str:
        if level in BOT_NAMES:
            return translator(f"level-{level}").lower()
        return translator(f"{self.game}-difficulty-{level}")


def result_of(spec: GameSpec[Any, Any], session: Session[Any, Any]) -> GameResult | None:
    """A finished game counts if one person played it from its set-up, without help, and at one level."""
    setup = session.setup
    if session.actor is not None or session.helped or setup.position or setup.players.count(HUMAN) != 1:
        return None
    levels = set(setup.players) - {HUMAN} or _difficulties(spec, spec.game.options(setup.start.state))
    if len(levels) != 1 or OWN in levels:
        return None
    won = session.game.winner(session.state) == setup.players.index(HUMAN) + 1
    return GameResult(level=levels.pop(), players=len(setup.players), won=won, seed=setup.seed)


def suggestion(spec: GameSpec[Any, Any], progress: Progress) -> Suggestion | None:
    """One level up after clearly more than an equal share of wins, and one down after a run with none."""
    levels = list(spec.difficulties if spec.game.seat_counts[-1] == 1 else BOT_NAMES)
    results = [result for result in progress.results.get(spec.name, ()) if result.level in levels]
    if not results:
        return None
    last = results[-1].level
    latest = [result for result in results if result.level == last][-_LATEST:]
    wins, equal_share = sum(each.won for each in latest), sum(1 / max(2, each.players) for each in latest)
    easier, harder = levels[: levels.index(last)], levels[levels.index(last) + 1 :]
    if len(latest) >= _LEAST_GAMES and wins >= max(_LEAST_WINS, _CLEAR_LEAD * equal_share) and harder:
        return Suggestion(spec.name, harder[0], last, wins, len(latest))
    if not wins and equal_share >= _WINS_MISSED and easier and easier[-1] != "random":
        return Suggestion(spec.name, easier[-1], last, wins, len(latest))
    return None


def _difficulties(spec: GameSpec[Any, Any], options: Document) -> set[str]:
    """The presets that these rule options match."""
    values = {**{option.name: option.default for option in spec.options}, **spec.form_from_options(options)}
    return {name for name, preset in spec.difficulties.items() if preset.items() <= values.items()}
