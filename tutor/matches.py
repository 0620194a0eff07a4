"""Many games between bots, a user's own included."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Annotated, Any

from pydantic import Field

from solvers import chance
from solvers.errors import BadInput
from solvers.game import Bot, Document
from solvers.intervals import wilson
from solvers.schema import Table, Whole, checked
from tutor import games as registry
from tutor import origins
from tutor.games.presenter import Presenter
from tutor.keywords import must_fit, strict
from tutor.locale import Words, language, worded
from tutor.session import HUMAN, Session

UserBot = Callable[[dict[str, Any], list[str]], str]


class _Length(Table):
    games: Annotated[Whole, Field(ge=1, le=1_000_000)]


@dataclass(frozen=True)
class Result:
    """`wins` is in the order of `players`. `undecided` games had no winner: a draw, or a lost solo game."""

    players: tuple[str, ...]
    games: int
    wins: tuple[int, ...]
    undecided: int
    text: str

    def __repr__(self) -> str:
        return self.text


@strict
def match(
    game: str,
    players: Sequence[str | UserBot],
    *,
    games: int = 100,
    seed: int | None = None,
    lang: str = "en",
    **options: Any,
) -> Result:
    """Play bots against each other with the seats rotated. A user's bot is `bot(position, legal_moves) -> move`."""
    words = language(lang)
    with worded(words):
        presenter = registry.presenter_of(registry.game_named(game))
    with worded(words, presenter.game.catalogue):
        entrants = list(players) if isinstance(players, list | tuple) else [players]
        origins.seated(presenter.game, len(entrants))
        bots = [_bot(presenter, entrant) for entrant in entrants]
        rules, first = (
            origins.with_files(presenter.game, {**presenter.match_options, **options}),
            origins.checked_seed(seed),
        )
        count = checked(_Length, {"games": games}).games
        winners = [_winner(presenter, bots, rules, first, n, words) for n in range(count)]
    names = tuple(e if isinstance(e, str) else getattr(e, "__name__", type(e).__name__) for e in entrants)
    wins = tuple(winners.count(n) for n in range(len(bots)))
    lines = [_summary(name, won, count, words) for name, won in zip(names, wins, strict=True)]
    undecided = winners.count(None)
    return Result(names, count, wins, undecided, "\n".join([*lines, words("match-undecided", count=undecided)]))


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95 % interval."""
    centre, half = wilson(wins, games)
    return max(0.0, centre - half), min(1.0, centre + half)


def _bot(presenter: Presenter[Any, Any], entrant: object) -> Bot[Any]:
    if callable(entrant):
        if inspect.isfunction(entrant):
            must_fit(inspect.signature(entrant), "bot(position, legal_moves)", {}, [])

        def own(view: Any, legal_moves: Sequence[str], rng: Random) -> str:
            move: str = entrant(presenter.game.write(view), list(legal_moves))
            return move

        return own
    name = origins.player_name(entrant)
    if name == HUMAN:
        raise BadInput("match-needs-bots").at("players")
    return presenter.bots[name]


def _winner(
    presenter: Presenter[Any, Any], bots: Sequence[Bot[Any]], rules: Document, seed: int, number: int, words: Words
) -> int | None:
    order = [(seat + number) % len(bots) for seat in range(len(bots))]
    deal = chance.number(seed, "match", number) % 2**62
    origin = origins.from_set_up(presenter.game, [str(n) for n in order], rules, deal)
    session = Session(presenter.game, {str(n): bot for n, bot in enumerate(bots)}, origin, words)
    session.run_on()
    seat = presenter.game.winner(session.state)
    return None if seat is None else order[seat - 1]


def _summary(name: str, wins: int, games: int, words: Words) -> str:
    low, high = (words.percent(share) for share in interval(wins, games))
    return words("match-wins", name=name, wins=wins, games=games, share=words.percent(wins / games), low=low, high=high)
