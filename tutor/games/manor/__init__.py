"""The manor on the screen."""

from tutor.games.manor.handle import ManorHandle
from tutor.games.manor.presenter import ManorPresenter

PRESENTER = ManorPresenter()
HANDLE = ManorHandle
