"""The chests at a real table: keep the score, set up a battle, or play one with your own dice."""

from tutor.games.chests.companion.editor import SetUpPresenter, between_dice
from tutor.games.chests.companion.keeper import KeeperPresenter
from tutor.games.chests.companion.play import PlayPresenter
from tutor.learn.real_table.variants import Mode

MODES = (
    Mode(KeeperPresenter()),
    Mode(SetUpPresenter(), takes=("play",), carried=between_dice),
    Mode(PlayPresenter(), takes=("setup",)),
)
