"""Builds a `GameSetup` from what the user gave: the players, the seed, and the rule options or a position."""

import secrets
from collections.abc import Sequence
from numbers import Integral
from typing import Any

from solvers.core.errors import BadInput
from solvers.core.files import error_location, folded_keys, read_document
from solvers.core.game import Document, Game, State, View
from solvers.core.names import fold, match_name, short_text
from solvers.core.schema import FileModel, Seed, validate
from tutor.core.own_bot import OwnBot
from tutor.core.registry import LISTED_GAMES, SPELLINGS, game_named
from tutor.core.session import HUMAN, GameSetup
from tutor.core.spec import GameSpec

BOT_NAMES = ("random", "gentle", "easy", "medium", "strong")
"""From the weakest to the strongest."""

_PLAYERS = {name: name for name in (HUMAN, *BOT_NAMES)} | {
    "humain": HUMAN,
    "hasard": "random",
    "doux": "gentle",
    "gentil": "gentle",
    "facile": "easy",
    "moyen": "medium",
    "fort": "strong",
    "robot au hasard": "random",
    "robot doux": "gentle",
    "robot gentil": "gentle",
    "robot facile": "easy",
    "robot moyen": "medium",
    "robot fort": "strong",
}


class _Seeded(FileModel):
    seed: Seed


def checked_seed(seed: object) -> int:
    """The seed given, or a fresh one that is short enough to pass on to a friend."""
    return secrets.randbelow(10**9) if seed is None else validate(_Seeded, {"seed": seed}).seed


def player_name(name: object) -> str:
    with error_location("players"):
        return match_name(name, _PLAYERS, "player")


def seat_players(game: Game[State, View], players: object) -> tuple[str, ...]:
    """Who sits where. A number, or None for the fewest, seats one person and easy bots."""
    counts = game.seat_counts
    if isinstance(players, Integral | str) and short_text(players).strip().isdecimal():
        players = int(short_text(players))
    players = counts[0] if players is None else [players] if isinstance(players, str) or callable(players) else players
    if isinstance(players, bool) or not isinstance(players, int | Sequence):
        raise BadInput("value-not-list", value=short_text(players)).at("players")
    try:
        count = players if isinstance(players, int) else len(players)
    except OverflowError:  # a range can be longer than `len` can say
        raise BadInput("list-too-long", limit=counts[-1]).at("players") from None
    if count not in counts:
        raise BadInput("player-count", count=short_text(count), least=counts[0], most=counts[-1]).at("players")
    return (HUMAN, *["easy"] * (count - 1)) if isinstance(players, int) else tuple(map(_player, players))


def _player(given: object) -> str:
    return given if isinstance(given, OwnBot) else OwnBot(given) if callable(given) else player_name(given)


def game_in(document: Document) -> object:
    """The value of the key `game`. Without that key, one that holds a game's name is taken for a misspelling of it."""
    if document.get("game") is not None:
        return document["game"]
    for key, value in document.items():
        if isinstance(value, str) and fold(value) in SPELLINGS:
            raise BadInput("unknown-name", kind="key", name=short_text(key), nearest="game")
    raise BadInput("game-missing", games=", ".join(LISTED_GAMES))


def check_game(position: Document, game: str) -> None:
    """A position inside a save or a pack need not name its game, and must not name another."""
    if (named := position.get("game")) is not None:
        with error_location("game"):
            if (found := game_named(str(named).partition("/")[0])) != game:
                raise BadInput("other-game", game=found, wanted=game)


def with_version(spec: GameSpec[State, View], position: Document, version: int) -> dict[str, Any]:
    """A position that states its version, where that decides its rules. One that states none gets `version`."""
    return {**position, "version": position.get("version") or version} if spec.version_1_options else dict(position)


def with_files(game: Game[State, View], options: Document) -> Document:
    """Keyword options as plain data."""
    return read_document(game.with_files(folded_keys(options.items())))


def from_set_up(game: Game[State, View], players: Sequence[str], options: Document, seed: int) -> GameSetup[State]:
    return GameSetup(game.start(len(players), options, seed), tuple(players), seed)


def has_default_options(game: Game[State, View], setup: GameSetup[State]) -> bool:
    default = from_set_up(game, setup.players, {}, setup.seed)
    return game.options(setup.start.state) == game.options(default.start.state)


def from_position(game: Game[State, View], position: Document, players: object, seed: int) -> GameSetup[State]:
    """People take every seat unless `players` says otherwise. The position's own seed comes before `seed`."""
    start = game.read(position)
    for fault in () if start.playable else start.faults:
        raise fault.refusal()
    seats = game.seats(start.state)
    chosen = (HUMAN,) * seats if players is None else seat_players(game, players)
    if len(chosen) != seats:
        raise BadInput("player-count", count=len(chosen), least=seats, most=seats).at("players")
    return GameSetup(start, chosen, seed if start.seed is None else start.seed, start.position_to_store or position)
