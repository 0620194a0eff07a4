"""The chests on the screen."""

from tutor.games.chests.presenter import ChestsPresenter
from tutor.games.chests.python_api import LiveChestsGame

PRESENTER = ChestsPresenter()
HANDLE = LiveChestsGame
