"""Many games between bots, a user's own included."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Field

from solvers.core.errors import BadInput
from solvers.core.game import Bot
from solvers.core.intervals import wilson
from solvers.core.schema import FileModel, WholeNumber, validate
from tutor.core import frames, new_game, registry
from tutor.core.bot_game import BotGame, deal_seed
from tutor.core.keywords import checks_keywords
from tutor.core.own_bot import UserBot, check_signature, name_of
from tutor.core.session import HUMAN
from tutor.core.spec import GameSpec
from tutor.core.translation import Translator, translated_errors, translator_for

if TYPE_CHECKING:
    import pandas as pd


class _Length(FileModel):
    games: Annotated[WholeNumber, Field(ge=1, le=1_000_000)]


@dataclass(frozen=True)
class MatchResult:
    """`wins` is in the order of `players`. `undecided` games had no winner: a draw, or a lost solo game."""

    players: tuple[str, ...]
    games: int
    wins: tuple[int, ...]
    undecided: int
    text: str
    _rows: tuple[dict[str, object], ...] = field(default=(), compare=False)

    def to_frame(self) -> "pd.DataFrame":
        """Return a pandas row for each game, with its `seed`, who had each seat, its `winner` and its `moves`."""
        return frames.frame(self._rows)

    def __repr__(self) -> str:
        return self.text


@checks_keywords
def match(
    game: str,
    players: Sequence[str | UserBot],
    *,
    games: int = 100,
    seed: int | None = None,
    lang: str = "en",
    **options: Any,
) -> MatchResult:
    """Play `games` games between bots, with the seats rotated, and return how many each won.

    `players` lists "random", "gentle", "easy", "medium", "strong" or your own function,
    `bot(position, legal_moves) -> move`. The same `seed` gives the same deals, and any other keyword is a rule option.
    Raises `IllegalMove` if a bot plays one, or plays a move that is only for people, such as the referee's. A game that
    the bots keep from ending has no winner.
    """
    translator = translator_for(lang)
    with translated_errors(translator):
        spec = registry.spec_of(registry.game_named(game))
    with translated_errors(translator, spec.game.rule_sources):
        entrants = list(players) if isinstance(players, list | tuple) else [players]
        new_game.seat_players(spec.game, len(entrants))
        bots = [_bot(spec, entrant) for entrant in entrants]
        rules, first = (
            new_game.with_files(spec.game, {**spec.match_options, **options}),
            new_game.checked_seed(seed),
        )
        count = validate(_Length, {"games": games}).games
        names, winners, rows = tuple(map(name_of, entrants)), [], []
        for number in range(count):
            order, deal = [(seat + number) % len(bots) for seat in range(len(bots))], deal_seed(first, number)
            played = BotGame(spec, [bots[n] for n in order], rules, deal, translator)
            if number == 0 and (warning := spec.wording.warning(played.session.view, translator)):
                warnings.warn(warning, stacklevel=1)
            with translated_errors(translator, spec.wording.rules_in_force(played.session.view)):
                played.play()
            winners.append(None if played.winner is None else order[played.winner - 1])
            rows.append(frames.game_row(number, deal, [names[n] for n in order], played.winner, played.moves))
    wins, undecided = tuple(winners.count(n) for n in range(len(bots))), winners.count(None)
    lines = [_summary(name, won, count, translator) for name, won in zip(names, wins, strict=True)]
    text = "\n".join([*lines, translator("match-undecided", count=undecided)])
    return MatchResult(names, count, wins, undecided, text, tuple(rows))


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95 % interval."""
    centre, half = wilson(wins, games)
    return max(0.0, centre - half), min(1.0, centre + half)


def _bot(spec: GameSpec[Any, Any], entrant: object) -> Bot[Any]:
    if callable(entrant):
        check_signature(entrant)

        def own(view: Any, legal_moves: Sequence[str], rng: Random) -> str:
            move: str = entrant(spec.game.write(view), list(legal_moves))
            return move

        return own
    name = new_game.player_name(entrant)
    if name == HUMAN:
        raise BadInput("match-needs-bots").at("players")
    return spec.bots[name]


def _summary(name: str, wins: int, games: int, translator: Translator) -> str:
    low, high = (translator.percent(share) for share in interval(wins, games))
    return translator(
        "match-wins", name=name, wins=wins, games=games, share=translator.percent(wins / games), low=low, high=high
    )
