"""The mammoth lab on the screen."""

from tutor.games.mammoth.handle import MammothHandle
from tutor.games.mammoth.presenter import MammothPresenter

PRESENTER = MammothPresenter()
HANDLE = MammothHandle
