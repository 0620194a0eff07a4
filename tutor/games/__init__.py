"""The games. Each folder offers a `PRESENTER` and a `HANDLE`, and is imported only when its game is wanted."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from solvers.names import known

if TYPE_CHECKING:
    from tutor.games.presenter import Presenter
    from tutor.handle import Handle

# Each game's name, then its other spellings.
GAMES = {
    "mammoth": ("mammouth", "mammouths", "mammoths"),
    "manor": ("manoir",),
    "chests": ("coffres",),
}


def presenter_of(name: object) -> "Presenter[Any, Any]":
    spellings = {spelling: game for game, others in GAMES.items() for spelling in (game, *others)}
    found: Presenter[Any, Any] = import_module(f"{__name__}.{known(name, spellings, 'game')}").PRESENTER
    return found


def handle_of(name: str) -> "type[Handle[Any, Any]]":
    found: type[Handle[Any, Any]] = import_module(f"{__name__}.{name}").HANDLE
    return found
