"""The manor on the screen."""

from tutor.games.manor.presenter import ManorPresenter
from tutor.games.manor.python_api import LiveManorGame

PRESENTER = ManorPresenter()
HANDLE = LiveManorGame
