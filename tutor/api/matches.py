"""Many games between bots, a user's own included."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Annotated, Any

from pydantic import Field

from solvers.core import chance
from solvers.core.errors import BadInput
from solvers.core.game import Bot, Document
from solvers.core.intervals import wilson
from solvers.core.schema import FileModel, WholeNumber, validate
from tutor.core import new_game, registry
from tutor.core.keywords import check_arguments, checks_keywords
from tutor.core.presenter import Presenter
from tutor.core.session import HUMAN, Session
from tutor.core.translation import Translator, translated_errors, translator_for

UserBot = Callable[[dict[str, Any], list[str]], str]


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
    """Play bots against each other with the seats rotated. A user's bot is `bot(position, legal_moves) -> move`."""
    translator = translator_for(lang)
    with translated_errors(translator):
        presenter = registry.presenter_of(registry.game_named(game))
    with translated_errors(translator, presenter.game.rule_sources):
        entrants = list(players) if isinstance(players, list | tuple) else [players]
        new_game.seat_players(presenter.game, len(entrants))
        bots = [_bot(presenter, entrant) for entrant in entrants]
        rules, first = (
            new_game.with_files(presenter.game, {**presenter.match_options, **options}),
            new_game.checked_seed(seed),
        )
        count = validate(_Length, {"games": games}).games
        winners = [_winner(presenter, bots, rules, first, n, translator) for n in range(count)]
    names = tuple(e if isinstance(e, str) else getattr(e, "__name__", type(e).__name__) for e in entrants)
    wins = tuple(winners.count(n) for n in range(len(bots)))
    lines = [_summary(name, won, count, translator) for name, won in zip(names, wins, strict=True)]
    undecided = winners.count(None)
    return MatchResult(
        names, count, wins, undecided, "\n".join([*lines, translator("match-undecided", count=undecided)])
    )


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95 % interval."""
    centre, half = wilson(wins, games)
    return max(0.0, centre - half), min(1.0, centre + half)


def _bot(presenter: Presenter[Any, Any], entrant: object) -> Bot[Any]:
    if callable(entrant):
        if inspect.isfunction(entrant):
            check_arguments(inspect.signature(entrant), "bot(position, legal_moves)", {}, [])

        def own(view: Any, legal_moves: Sequence[str], rng: Random) -> str:
            move: str = entrant(presenter.game.write(view), list(legal_moves))
            return move

        return own
    name = new_game.player_name(entrant)
    if name == HUMAN:
        raise BadInput("match-needs-bots").at("players")
    return presenter.bots[name]


def _winner(
    presenter: Presenter[Any, Any],
    bots: Sequence[Bot[Any]],
    rules: Document,
    seed: int,
    number: int,
    translator: Translator,
) -> int | None:
    order = [(seat + number) % len(bots) for seat in range(len(bots))]
    deal = chance.number(seed, "match", number) % 2**62
    setup = new_game.from_set_up(presenter.game, [str(n) for n in order], rules, deal)
    session = Session(presenter.game, {str(n): bot for n, bot in enumerate(bots)}, setup, translator)
    session.advance()
    seat = presenter.game.winner(session.state)
    return None if seat is None else order[seat - 1]


def _summary(name: str, wins: int, games: int, translator: Translator) -> str:
    low, high = (translator.percent(share) for share in interval(wins, games))
    return translator(
        "match-wins", name=name, wins=wins, games=games, share=translator.percent(wins / games), low=low, high=high
    )
