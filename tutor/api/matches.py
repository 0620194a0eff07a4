"""Many games between bots, a user's own included."""

import inspect
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Annotated, Any

from pydantic import Field

from solvers.core import chance
from solvers.core.budget import Budget
from solvers.core.errors import BadInput
from solvers.core.game import NOBODY, Bot, Document
from solvers.core.intervals import wilson
from solvers.core.schema import FileModel, WholeNumber, validate
from tutor.core import new_game, registry
from tutor.core.keywords import check_arguments, checks_keywords
from tutor.core.session import HUMAN, Session
from tutor.core.spec import GameSpec
from tutor.core.translation import Translator, translated_errors, translator_for

UserBot = Callable[[dict[str, Any], list[str]], str]

# A game that goes beyond either of these has no winner, so that no bot can keep a match from ending.
MOST_FRESH_STARTS = 10
MOST_DECISIONS = 200_000  # more than the longest battle of the chests can take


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
        winners = [_winner(spec, bots, rules, first, n, translator) for n in range(count)]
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


def _bot(spec: GameSpec[Any, Any], entrant: object) -> Bot[Any]:
    if callable(entrant):
        if inspect.isfunction(entrant):
            check_arguments(inspect.signature(entrant), "bot(position, legal_moves)", {}, [])

        def own(view: Any, legal_moves: Sequence[str], rng: Random) -> str:
            move: str = entrant(spec.game.write(view), list(legal_moves))
            return move

        return own
    name = new_game.player_name(entrant)
    if name == HUMAN:
        raise BadInput("match-needs-bots").at("players")
    return spec.bots[name]


class _Umpire:
    """Watches one game: it refuses the moves that only a person may play, and stops a game that goes nowhere."""

    def __init__(self, spec: GameSpec[Any, Any]) -> None:
        self.budget = Budget()
        self._spec, self._decisions, self._fresh_starts = spec, 0, 0

    def ask(self, bot: Bot[Any], view: Any, legal_moves: Sequence[str], rng: Random) -> str:
        move = bot(view, legal_moves, rng)
        if isinstance(move, str):  # the session refuses anything else
            self._spec.check_bot_move(view, move)
            self._fresh_starts += self._spec.starts_again(view, move)
        self._decisions += 1
        if self._fresh_starts > MOST_FRESH_STARTS or self._decisions > MOST_DECISIONS:
            self.budget.cancel()
        return move


def _winner(
    spec: GameSpec[Any, Any],
    bots: Sequence[Bot[Any]],
    rules: Document,
    seed: int,
    number: int,
    translator: Translator,
) -> int | None:
    order = [(seat + number) % len(bots) for seat in range(len(bots))]
    deal = chance.number(seed, "match", number) % 2**62
    setup = new_game.from_set_up(spec.game, [str(n) for n in order], rules, deal)
    if number == 0 and (warning := spec.wording.warning(spec.game.view(setup.start.state, NOBODY), translator)):
        warnings.warn(warning, stacklevel=1)
    umpire = _Umpire(spec)
    session = Session(spec.game, {str(n): partial(umpire.ask, bot) for n, bot in enumerate(bots)}, setup, translator)
    with translated_errors(translator, spec.wording.rules_in_force(session.view)):
        session.advance(umpire.budget)
    seat = spec.game.winner(session.state)
    return None if seat is None else order[seat - 1]


def _summary(name: str, wins: int, games: int, translator: Translator) -> str:
    low, high = (translator.percent(share) for share in interval(wins, games))
    return translator(
        "match-wins", name=name, wins=wins, games=games, share=translator.percent(wins / games), low=low, high=high
    )
