"""The object that `tutor.tournament` returns. Its names without an underscore are public."""

from collections import Counter
from dataclasses import replace
from numbers import Integral
from typing import TYPE_CHECKING, Any

from solvers.core.errors import BadInput
from solvers.core.files import FilePath
from solvers.core.names import match_name, short_text
from tutor.api.live_game import live_game
from tutor.core import drawing, frames, new_game, registry
from tutor.core.keywords import checks_keywords
from tutor.core.loading import OpenGame
from tutor.core.own_bot import STAND_IN
from tutor.core.session import HUMAN
from tutor.core.storage import write_atomically
from tutor.core.translation import Translator, translated_errors, translator_for
from tutor.learn.tournament import plots
from tutor.learn.tournament.games import Terms
from tutor.learn.tournament.standings import Played, Rating, pair_scores, standings

if TYPE_CHECKING:
    import pandas as pd


class Ratings(dict[str, Rating]):
    """Each bot's `.rating`, with the `.low` and `.high` ends of its 95 % interval. The best comes first."""

    def __init__(self, ratings: dict[str, Rating], lang: str) -> None:
        super().__init__(ratings)
        self._lang = lang

    def to_frame(self) -> "pd.DataFrame":
        """Return a pandas row for each bot."""
        return frames.frame({"bot": name, **each._asdict()} for name, each in self.items()).set_index("bot")

    def __repr__(self) -> str:
        translator = translator_for(self._lang)
        heads = ("bot", "rating", "interval", "games", "wins", "forfeits")
        lines = [[translator("tournament-column", name=head) for head in heads]]
        for name, each in self.items():
            interval = translator("tournament-interval", low=str(each.low), high=str(each.high))
            lines.append([name, str(each.rating), interval, str(each.games), str(each.wins), str(each.forfeits)])
        first, *others = (max(map(len, column)) for column in zip(*lines, strict=True))
        return "\n".join("  ".join([name.ljust(first), *map(str.rjust, rest, others)]) for name, *rest in lines)


class Plot:
    """A picture, which a notebook shows."""

    def __init__(self, svg: str, text: str, lang: str) -> None:
        self._svg, self._text, self._lang = svg, text, lang

    @checks_keywords
    def save(self, path: FilePath) -> None:
        """Write it as an SVG file. Raises `TutorError` if that cannot be done."""
        with translated_errors(translator_for(self._lang)):
            write_atomically(path, self._svg)

    def __repr__(self) -> str:
        return self._text

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return drawing.static_outputs(self._svg, self._text)


class TournamentResult:
    """`ratings` are by the bot's name. `forfeits` has, by the game's number, who forfeited it, when and why."""

    def __init__(self, terms: Terms, played: Played) -> None:
        self._terms, self._played = terms, played
        self.games = len(played)
        self.ratings = Ratings(standings(played), terms.lang)
        self.forfeits = {number: record.forfeit.text for number, (_, record) in enumerate(played) if record.forfeit}

    def to_frame(self) -> "pd.DataFrame":
        """Return a pandas row for each game: its `deal`, who had each seat, its `winner`, and any `forfeit`."""
        return frames.frame(self._rows())

    @checks_keywords
    def game(self, number: int) -> Any:
        """Return a game by its number, from 0, to step through and review on the board.

        A forfeited game stands where the bot failed, with you in its seat. Raises `TutorError` for a wrong number.
        """
        with translated_errors(self._translator):
            if isinstance(number, bool) or not isinstance(number, Integral) or not -self.games <= number < self.games:
                raise BadInput("tournament-no-game", value=short_text(number), last=self.games - 1)
        spec, (pairing, record) = registry.spec_of(self._terms.game), self._played[number]
        players = [bot.level or STAND_IN for bot in pairing.seats]
        setup = new_game.from_set_up(spec.game, players, self._terms.rules, pairing.seed)
        session = spec.new_session(setup, self._translator)
        for move in record.log.splitlines():
            session.replay(move)
        if seat := record.forfeit.seat if record.forfeit else session.actor:
            players[seat - 1] = HUMAN
            session.setup = replace(setup, players=tuple(players))
            session.advance()
        return live_game(OpenGame(spec, session))

    @checks_keywords
    def plot(self, kind: str = "ratings") -> Plot:
        """Return a picture of the "ratings" with their intervals, or of the "pairs": each bot's score against each."""
        translator = self._translator
        with translated_errors(translator):
            kind = match_name(kind, ["ratings", "pairs"], "name")
        if kind == "ratings":
            panel, text = plots.ratings_plot(self.ratings, translator), repr(self.ratings)
        else:
            scores = pair_scores(self._played)
            panel = plots.pairs_plot(list(self.ratings), scores, translator)
            text = "\n".join(f"{one} – {other}: {translator.percent(score)}" for (one, other), score in scores.items())
        return Plot(drawing.standalone_svg([panel], plots.STYLE, text), text, translator.lang)

    def __repr__(self) -> str:
        """Of each bot's forfeits, the first is told."""
        translator, firsts, counts = self._translator, dict[str, int](), Counter[str]()
        for number, (pairing, record) in enumerate(self._played):
            if record.forfeit:
                firsts.setdefault(name := pairing.seats[record.forfeit.seat - 1].name, number)
                counts[name] += 1
        told = [
            translator("tournament-forfeit", number=str(number), text=self.forfeits[number], more=counts[name] - 1)
            for name, number in firsts.items()
        ]
        return "\n".join([repr(self.ratings), *([""] if told else []), *told])

    @property
    def _translator(self) -> Translator:
        return translator_for(self._terms.lang)

    def _rows(self) -> list[dict[str, object]]:
        rows = []
        for number, (pairing, record) in enumerate(self._played):
            names, forfeit = [bot.name for bot in pairing.seats], record.forfeit
            row = frames.game_row(number, pairing.seed, names, record.winner, record.moves)
            failure = (names[forfeit.seat - 1], forfeit.turn, forfeit.cause, forfeit.text) if forfeit else [None] * 4
            rows.append(
                row | {"deal": pairing.deal} | dict(zip(("forfeit", "turn", "cause", "text"), failure, strict=True))
            )
        return rows
