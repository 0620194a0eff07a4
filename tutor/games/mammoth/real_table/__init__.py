"""The mammoth lab at a real table: play with your own dice, set up a position, or print the game."""

from tutor.games.mammoth.real_table.editor import SetUpPresenter, between_phases
from tutor.games.mammoth.real_table.play import PlayPresenter
from tutor.games.mammoth.real_table.printing import PrintPresenter
from tutor.learn.real_table.variants import Mode

MODES = (
    Mode(PlayPresenter(), takes=("setup",)),
    Mode(SetUpPresenter(), takes=("play",), carried=between_phases),
    Mode(PrintPresenter(), takes=("play", "setup")),
)
