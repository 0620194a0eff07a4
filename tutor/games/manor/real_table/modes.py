"""The three real-table modes, and how each takes over the position of another."""

from collections.abc import Sequence
from typing import Any

from solvers.core.errors import BadInput
from solvers.core.game import Document
from solvers.manor.editing import draft_plan, draft_position
from solvers.manor.editing.followed_game import write_view
from solvers.manor.rules.board import Board
from solvers.manor.rules.floor_plan import write_board
from solvers.manor.rules.state import Rules, State, View
from tutor.core.session import Session
from tutor.core.spec import GameSpec, Mode
from tutor.games.manor.real_table import follow, paint, set_up


def _to_set_up(session: Session[Any, Any]) -> Document:
    """A new game on the painted plan, or the followed game as it stands."""
    if not isinstance(session.state, Board):
        return write_view(draft_position.draft_from(session.state.view).view)
    if flaw := draft_plan.plan_error(session.state):
        raise flaw
    return write_view(draft_position.all_seated(Rules(), session.state).view)


def _to_paint(session: Session[Any, Any]) -> Document:
    """The plan on which a position is set up, or a game is followed."""
    return write_board(session.state.view.public.board)


def _to_follow(session: Session[Any, Any]) -> Document:
    if flaw := set_up.why_not_ready(session.state, session.translator):
        raise BadInput("manor-draft-not-ready", flaw=flaw)
    return write_view(session.state.view)


def modes(spec: GameSpec[State, View]) -> Sequence[Mode]:
    return (
        Mode(
            paint.SPEC,
            position_from=_to_paint,
            begins_from=("set-up", "play"),
            text_fields=paint.NAME_FIELDS,
            file=paint.PLAN_FILE,
        ),
        Mode(set_up.spec_from(spec), ("paint", "play"), _to_set_up),
        Mode(follow.spec_from(spec), ("set-up",), _to_follow),
    )
