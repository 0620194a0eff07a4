"""The chests on the screen."""

from tutor.games.chests.handle import ChestsHandle
from tutor.games.chests.presenter import ChestsPresenter

PRESENTER = ChestsPresenter()
HANDLE = ChestsHandle
