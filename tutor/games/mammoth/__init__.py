"""The mammoth lab on the screen."""

from tutor.games.mammoth.presenter import MammothPresenter
from tutor.games.mammoth.python_api import LiveMammothGame

PRESENTER = MammothPresenter()
HANDLE = LiveMammothGame
