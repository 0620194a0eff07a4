"""The games of a round robin, and playing them on workers so that an interrupted run can be resumed."""

import hashlib
import json
import math
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, wait
from contextlib import AbstractContextManager, suppress
from itertools import combinations, islice

from solvers.core.errors import BadInput, TutorError
from tutor.core import storage
from tutor.core.bot_game import deal_seed
from tutor.core.journal import Journal
from tutor.learn.tournament import games
from tutor.learn.tournament.entrants import Entrant
from tutor.learn.tournament.games import GameRecord, Pairing, Terms

MAX_GAMES = 50_000
_MOST_WAITING = 500  # games handed to the workers at one time


def schedule(entrants: Sequence[Entrant], seats: int, games_each: int, seed: int) -> list[Pairing]:
    """Every group of bots that fills the seats plays the same deals. A deal is played once from each seat."""
    if len(entrants) < seats:
        raise BadInput("tournament-too-few", count=len(entrants), seats=seats)
    if (total := math.comb(len(entrants), seats) * games_each) > MAX_GAMES:
        raise BadInput("tournament-too-long", count=total, limit=MAX_GAMES)
    return [
        Pairing(group[turned:] + group[:turned], deal, deal_seed(seed, deal))
        for group in combinations(entrants, seats)
        for deal, turned in (divmod(number, seats) for number in range(games_each))
    ]


def run(
    terms: Terms,
    pairings: Sequence[Pairing],
    workers: AbstractContextManager[Executor],
    on_progress: Callable[[int], object],
) -> list[tuple[Pairing, GameRecord]]:
    """The games in order, each with its record. The bots that could not start have their `fault`."""
    journal, keys = _journal(terms, pairings), [_key(each) for each in pairings]
    records: dict[str, GameRecord] = {}
    for entry in journal.entries:
        with suppress(ValueError, LookupError, TypeError):  # that game is played again
            record = GameRecord.model_validate(entry["record"])
            if not record.forfeit or record.forfeit.cause != "start":  # a missing package may have been installed since
                records[entry["key"]] = record
    done = sum(key in records for key in keys)
    on_progress(done)
    try:
        with workers as pool:
            pairings = _with_start_faults(pairings, pool, terms.lang)
            unplayed = ((key, each) for key, each in zip(keys, pairings, strict=True) if key not in records)
            running: dict[Future[GameRecord], str] = {}
            while True:
                for key, pairing in islice(unplayed, _MOST_WAITING - len(running)):
                    running[pool.submit(games.play, terms, pairing)] = key
                if not running:
                    break
                # What has been played is noted before a failure is raised.
                for future in sorted(wait(running, return_when=FIRST_COMPLETED).done, key=_has_failed):
                    key = running.pop(future)
                    records[key] = future.result()
                    journal.append({"key": key, "record": records[key].model_dump()})
                    on_progress(done := done + 1)
    except BrokenExecutor:
        raise TutorError("tournament-worker-died") from None
    journal.discard()
    return [(pairing, records[key]) for key, pairing in zip(keys, pairings, strict=True)]


def _has_failed(future: Future[GameRecord]) -> bool:
    return future.exception() is not None


def _with_start_faults(pairings: Sequence[Pairing], pool: Executor, lang: str) -> list[Pairing]:
    own = {each.name: each for pairing in pairings for each in pairing.seats if not each.level}
    faults = {name: pool.submit(games.start_fault, each, lang) for name, each in own.items()}
    checked = {name: each._replace(fault=faults[name].result()) for name, each in own.items()}
    return [each._replace(seats=tuple(checked.get(bot.name, bot) for bot in each.seats)) for each in pairings]


def _journal(terms: Terms, pairings: Sequence[Pairing]) -> Journal:
    """It is named after the terms, the names and the first deal. A bot's code is in the key of each of its games."""
    names = sorted({bot.name for each in pairings for bot in each.seats})
    run_id = _digest(terms, names, pairings[0].seed)
    folder = storage.data_folder() / "tournaments"
    with storage.disk_errors(folder):
        folder.mkdir(parents=True, exist_ok=True)
    return Journal(folder / f"{run_id}.journal", {"version": 1, "tournament": run_id}, "tournament-other-journal")


def _key(pairing: Pairing) -> str:
    return _digest(pairing.seed, [(bot.name, bot.fingerprint) for bot in pairing.seats])


def _digest(*facts: object) -> str:
    return hashlib.sha256(json.dumps(facts, sort_keys=True, default=str).encode()).hexdigest()[:20]
