"""The list of games, and the only place that imports one by its name."""

from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from solvers.core.errors import TutorError
from solvers.core.names import fold, match_name
from tutor.core.spec import GameSpec, Mode


class Registration(NamedTuple):
    """What is known of a game without importing it."""

    seat_counts: range
    other_names: tuple[str, ...] = ()  # in lower case and without accents
    listed: bool = True  # on the home screen, and wherever the games are named
    library: str = ""  # that only this game needs, and that a static site may lack


GAMES = {
    "mammoth": Registration(range(1, 2), ("mammouth", "mammouths", "mammoths")),
    "manor": Registration(range(2, 7), ("manoir",)),
    "chests": Registration(range(3, 5), ("coffres",), library="shapely"),
    "pig": Registration(range(2, 3), listed=False),
}
"""Each game by the name of its folder in tutor/games, which holds a spec.py with a `SPEC`."""

MISSING_GAMES = tuple(name for name, game in GAMES.items() if game.library and not find_spec(game.library))
LISTED_GAMES = tuple(name for name, game in GAMES.items() if game.listed and name not in MISSING_GAMES)
SPELLINGS = {spelling: name for name, game in GAMES.items() for spelling in (name, *game.other_names)}


def game_named(name: object) -> str:
    """A game's standard name, from any of its spellings. A refusal names only the games that are listed."""
    if isinstance(name, str) and fold(name) in SPELLINGS:
        return SPELLINGS[fold(name)]
    return match_name(name, {each: game for each, game in SPELLINGS.items() if game in LISTED_GAMES}, "game")


def folder_of(name: str) -> Path:
    return Path(__file__).parents[1] / "games" / name


def spec_of(name: object) -> GameSpec[Any, Any]:
    """A game's spec. A save from a real table names a mode too, as "mammoth/play", and gets that mode's spec."""
    if isinstance(name, str) and "/" in name:
        game, _, mode = name.partition("/")
        modes = modes_of(game)
        return modes[match_name(mode, list(modes), "name")].spec
    if (game := game_named(name)) in MISSING_GAMES:
        raise not_installed(game)
    spec: GameSpec[Any, Any] = import_module(f"tutor.games.{game}.spec").SPEC
    return spec


def not_installed(game: str) -> TutorError:
    return TutorError("game-not-installed", library=GAMES[game].library.title())


def modes_of(game: str) -> dict[str, Mode]:
    """A game's real-table modes, by name."""
    return {mode.name: mode for mode in spec_of(game).real_table.get()}
