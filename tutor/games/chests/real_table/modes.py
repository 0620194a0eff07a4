"""The three modes, and which takes over whose position."""

from collections.abc import Sequence

from solvers.chests.rules.state import State
from tutor.core.spec import GameSpec, Mode
from tutor.games.chests.real_table.editor import battle_editor_spec, between_dice
from tutor.games.chests.real_table.play import play_spec
from tutor.games.chests.real_table.score_sheet import score_sheet_spec


def modes(base: GameSpec[State, State]) -> Sequence[Mode]:
    return (
        Mode(score_sheet_spec()),
        Mode(battle_editor_spec(base), takes_over=("play",), position_from=between_dice),
        Mode(play_spec(base), takes_over=("setup",)),
    )
