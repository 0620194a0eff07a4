"""The manor at a real table: paint the floor plan, set up a position, follow the game."""

from typing import Any

from solvers.core.errors import BadInput
from solvers.core.game import Document
from solvers.manor.editing import draft_plan, draft_position
from solvers.manor.editing.followed_game import write_view
from solvers.manor.rules.board import Board
from solvers.manor.rules.state import Rules
from tutor.core.session import Session
from tutor.games.manor.real_table.follow import Follower
from tutor.games.manor.real_table.paint import Painter
from tutor.games.manor.real_table.set_up import Setter
from tutor.learn.real_table.variants import Mode


def _to_set_up(session: Session[Any, Any]) -> Document:
    """A new game on the painted plan, or the followed game as it stands."""
    if not isinstance(session.state, Board):
        return write_view(draft_position.draft_from(session.state.view).view)
    if flaw := draft_plan.plan_error(session.state):
        raise flaw
    return write_view(draft_position.all_seated(Rules(), session.state).view)


def _to_follow(session: Session[Any, Any]) -> Document:
    if flaw := Setter.flaw(session.state, session.translator):
        raise BadInput("manor-draft-not-ready", flaw=flaw)
    return write_view(session.state.view)


MODES = (
    Mode(Painter()),
    Mode(Setter(), ("paint", "play"), _to_set_up),
    Mode(Follower(), ("set-up",), _to_follow),
)
