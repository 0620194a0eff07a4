"""The three modes, and which takes over whose position."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from solvers.chests.editing.battle import between_activations, empty_battle
from solvers.chests.editing.score_sheet import ScoreSheet
from solvers.chests.rules.game import GAME
from solvers.chests.rules.state import State
from solvers.core.game import Document
from tutor.core.session import Session
from tutor.core.spec import GameSpec, Mode, position_of
from tutor.games.chests.options import first_options
from tutor.games.chests.real_table.editor import battle_editor_spec, between_dice
from tutor.games.chests.real_table.play import play_spec
from tutor.games.chests.real_table.score_sheet import score_sheet_spec


def modes(base: GameSpec[State, State]) -> Sequence[Mode]:
    mode = partial(Mode, first_options=first_options())
    return (
        mode(score_sheet_spec(), begins_from=("play", "setup"), position_from=_for_score_sheet),
        mode(battle_editor_spec(base), takes_over=("play", "keeper"), position_from=_for_editor),
        mode(play_spec(base), takes_over=("setup", "keeper"), position_from=_for_play),
    )


def _score_alone(battle: State) -> State:
    """The warbands, the chests and the score, with nothing on the table. A finished game leaves only its warbands."""
    empty = empty_battle(battle.players, GAME.options(battle))
    if battle.ending or not battle.chests:
        return empty
    return empty._replace(score=battle.score, chests=battle.chests, turn=battle.turn, seat=battle.seat)


def _for_score_sheet(source: Session[Any, Any]) -> Document:
    return GAME.write(_score_alone(source.view))


def _for_play(source: Session[Any, Any]) -> Document:
    """The score sheet knows no positions, so the models line up in their zones."""
    if isinstance(source.view, ScoreSheet):
        return GAME.write(between_activations(_score_alone(source.view.battle)))
    return position_of(source)


def _for_editor(source: Session[Any, Any]) -> Document:
    return _for_play(source) if isinstance(source.view, ScoreSheet) else between_dice(source)
