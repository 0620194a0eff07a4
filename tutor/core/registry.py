"""The games. Each folder offers a `PRESENTER` and a `HANDLE`, and is imported only when its game is wanted."""

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from solvers.core.names import match_name
from tutor.core.session import mode_of

if TYPE_CHECKING:
    from solvers.core.evaluator import Evaluator
    from tutor.api.live_game import LiveGame
    from tutor.core.goals import GoalChecker
    from tutor.core.presenter import Presenter
    from tutor.core.puzzle_maker import PuzzleMaker
    from tutor.learn.real_table.variants import Mode

# Each game's name, then its other spellings.
GAMES = {
    "mammoth": ("mammouth", "mammouths", "mammoths"),
    "manor": ("manoir",),
    "chests": ("coffres",),
}


def game_named(name: object) -> str:
    return match_name(name, {spelling: game for game, others in GAMES.items() for spelling in (game, *others)}, "game")


def folder_of(name: str) -> Path:
    return Path(__file__).parents[1] / "games" / name


def presenter_of(name: object) -> "Presenter[Any, Any]":
    """A save from a real table names its mode too, as "mammoth/play"."""
    if isinstance(name, str) and "/" in name:
        game, _, mode = name.partition("/")
        modes = {each.name: each for each in modes_of(game_named(game))}
        return modes[match_name(mode, list(modes), "name")].presenter
    found: Presenter[Any, Any] = import_module(f"tutor.games.{game_named(name)}").PRESENTER
    return found


def handle_of(presenter: "Presenter[Any, Any]") -> "type[LiveGame[Any, Any]]":
    module = import_module(
        "tutor.api.real_table_game" if mode_of(presenter.game) else f"tutor.games.{presenter.game.name}"
    )
    found: type[LiveGame[Any, Any]] = module.HANDLE
    return found


def evaluator_of(name: str) -> "Evaluator[Any, Any]":
    found: Evaluator[Any, Any] = import_module(f"tutor.games.{name}.appraisal").EVALUATOR
    return found


def goals_of(name: str) -> "GoalChecker[Any, Any]":
    found: GoalChecker[Any, Any] = import_module(f"tutor.games.{name}.{'lessons.' * (name == 'chests')}goals").GOALS
    return found


def modes_of(name: str) -> "Sequence[Mode]":
    found: Sequence[Mode] = import_module(f"tutor.games.{name}.{'real_table' if name == 'chests' else 'companion'}").MODES
    return found


def puzzle_maker_of(name: str) -> "PuzzleMaker":
    found: PuzzleMaker = import_module(f"tutor.games.{name}.puzzles").PUZZLE_MAKER
    return found
