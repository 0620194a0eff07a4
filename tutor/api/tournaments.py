"""`tutor.tournament`. Its helpers are imported only when it is called, since the first board needs none of them."""

import sys
from concurrent.futures import Executor
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Field

from solvers.core.cpsat import MAX_WORKERS, usable_cores
from solvers.core.errors import BadInput, TutorError
from solvers.core.files import error_location
from solvers.core.names import printable
from solvers.core.schema import FileModel, Number, Seed, WholeNumber, validate
from tutor.core import host, new_game, registry
from tutor.core.keywords import checks_keywords
from tutor.core.progress_bar import progress_bar
from tutor.core.translation import Translator, translated_errors, translator_for

if TYPE_CHECKING:
    from tutor.api.tournament_result import TournamentResult

DEFAULT_GAMES, DEFAULT_SECONDS = 20, 1.0


class _Arguments(FileModel):
    games: Annotated[WholeNumber, Field(ge=1)]
    seed: Seed
    seconds: Annotated[Number, Field(ge=0.01, le=3600)]
    workers: Annotated[WholeNumber, Field(ge=1, le=MAX_WORKERS)] | None = None


@checks_keywords
def tournament(
    game: str,
    bots: object,
    *,
    games: int = DEFAULT_GAMES,
    seed: int | None = 0,
    seconds: float = DEFAULT_SECONDS,
    players: int | None = None,
    workers: int | None = None,
    scheduler: object = None,
    lang: str = "en",
    **options: Any,
) -> "TournamentResult":
    """Play a round robin, and return its `.ratings`, `.to_frame()`, `.plot()` and each `.game(n)`.

    `bots` is a dict by name, or a list, of built-in bots such as "easy", functions `bot(position, legal_moves)`, and
    `.py` files that define `bot`; or a folder of such files. Every group of `players` bots, by default the fewest that
    the game allows, plays `games` games, on the same deals and with the seats rotated. Other keywords are rule options.

    A function or a file runs in a process of its own, with `seconds` for each move. That is no sandbox: it can do all
    that you can. An exception, a timeout or an illegal move forfeits that game.

    The games run on `workers` local processes, or on Dask if `scheduler` is an address or a client. After an
    interruption, the same call goes on where it stopped. Raises `TutorError` for an argument that cannot be used.
    """
    from tutor.api.tournament_result import TournamentResult
    from tutor.learn.tournament import running
    from tutor.learn.tournament.entrants import entrants_from
    from tutor.learn.tournament.games import Terms

    translator = translator_for(lang)
    with translated_errors(translator):
        spec = registry.spec_of(registry.game_named(game))
        if not host.has_threads():
            raise TutorError("tournament-no-processes")
        asked = validate(
            _Arguments, {"games": games, "seed": new_game.checked_seed(seed), "seconds": seconds, "workers": workers}
        )
        if isinstance(players, list | tuple):
            raise BadInput("tournament-players-number").at("players")
        seats = new_game.seat_players(spec.game, players)
        rules = new_game.with_files(spec.game, {**spec.match_options, **options})
        new_game.from_set_up(spec.game, seats, rules, 0)  # a wrong option is refused here, and not by a worker
        with error_location("bots"):
            entrants = entrants_from(bots)
        pairings = running.schedule(entrants, len(seats), asked.games, asked.seed)
        terms, pool = (
            Terms(spec.name, rules, asked.seconds, translator.lang),
            _pool(asked.workers, scheduler, translator),
        )
        with progress_bar(translator("tournament-playing"), len(pairings), counts=True) as show:
            return TournamentResult(terms, running.run(terms, pairings, pool, show))


def _pool(size: int | None, scheduler: Any, translator: Translator) -> AbstractContextManager[Executor]:
    from tutor.learn import workers

    if scheduler is None:
        return workers.local(size or min(usable_cores(), MAX_WORKERS))
    if size is not None:
        raise BadInput("mine-workers-or-scheduler")
    address = str(scheduler.scheduler.address if hasattr(scheduler, "scheduler") else scheduler)
    if not address.strip():
        raise BadInput("value-invalid", value="").at("scheduler")
    waiting = translator("mine-waiting", address=printable(address))
    return workers.cluster(address, lambda: print(waiting, file=sys.stderr))
