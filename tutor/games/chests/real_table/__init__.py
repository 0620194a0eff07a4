"""The chests at a real table: keep the score, set up a battle, or play one with your own dice."""

from tutor.games.chests.real_table.editor import SetUpPresenter, between_dice
from tutor.games.chests.real_table.play import PlayPresenter
from tutor.games.chests.real_table.score_sheet import ScoreSheetPresenter
from tutor.learn.real_table.variants import Mode

MODES = (
    Mode(ScoreSheetPresenter()),
    Mode(SetUpPresenter(), takes=("play",), carried=between_dice),
    Mode(PlayPresenter(), takes=("setup",)),
)
