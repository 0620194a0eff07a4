"""The games. Each folder offers a `PRESENTER` and a `HANDLE`, and is imported only when its game is wanted."""

from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any

from solvers.names import known
from tutor.session import mode_of

if TYPE_CHECKING:
    from solvers.appraisal import Appraiser
    from tutor.challenges.puzzler import Puzzler
    from tutor.companion.variants import Mode
    from tutor.course.goals import Goals
    from tutor.games.presenter import Presenter
    from tutor.handle import Handle

# Each game's name, then its other spellings.
GAMES = {
    "mammoth": ("mammouth", "mammouths", "mammoths"),
    "manor": ("manoir",),
    "chests": ("coffres",),
}


def game_named(name: object) -> str:
    return known(name, {spelling: game for game, others in GAMES.items() for spelling in (game, *others)}, "game")


def presenter_of(name: object) -> "Presenter[Any, Any]":
    """A save from a real table names its mode too, as "mammoth/play"."""
    if isinstance(name, str) and "/" in name:
        game, _, mode = name.partition("/")
        modes = {each.name: each for each in modes_of(game_named(game))}
        return modes[known(mode, list(modes), "name")].presenter
    found: Presenter[Any, Any] = import_module(f"{__name__}.{game_named(name)}").PRESENTER
    return found


def handle_of(presenter: "Presenter[Any, Any]") -> "type[Handle[Any, Any]]":
    module = import_module("tutor.companion.handle" if mode_of(presenter.game) else f"{__name__}.{presenter.game.name}")
    found: type[Handle[Any, Any]] = module.HANDLE
    return found


def appraiser_of(name: str) -> "Appraiser[Any, Any]":
    found: Appraiser[Any, Any] = import_module(f"{__name__}.{name}.appraisal").APPRAISER
    return found


def goals_of(name: str) -> "Goals[Any, Any]":
    found: Goals[Any, Any] = import_module(f"{__name__}.{name}.goals").GOALS
    return found


def modes_of(name: str) -> "Sequence[Mode]":
    found: Sequence[Mode] = import_module(f"{__name__}.{name}.companion").MODES
    return found


def puzzler_of(name: str) -> "Puzzler":
    found: Puzzler = import_module(f"{__name__}.{name}.puzzles").PUZZLER
    return found
