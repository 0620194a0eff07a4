"""The manor at a real table: paint the floor plan, set up a position, follow the game."""

from typing import Any

from solvers.core.errors import BadInput
from solvers.core.game import Document
from solvers.manor.board import Board
from solvers.manor.companion import draft, sketch
from solvers.manor.companion.game import write_view
from solvers.manor.state import Rules
from tutor.core.session import Session
from tutor.games.manor.companion.follower import Follower
from tutor.games.manor.companion.painter import Painter
from tutor.games.manor.companion.setter import Setter
from tutor.learn.real_table.variants import Mode


def _to_set_up(session: Session[Any, Any]) -> Document:
    """A new game on the painted plan, or the followed game as it stands."""
    if not isinstance(session.state, Board):
        return write_view(draft.drafted(session.state.view).view)
    if flaw := sketch.flaw(session.state):
        raise flaw
    return write_view(draft.all_seated(Rules(), session.state).view)


def _to_follow(session: Session[Any, Any]) -> Document:
    if flaw := Setter.flaw(session.state, session.translator):
        raise BadInput("manor-draft-not-ready", flaw=flaw)
    return write_view(session.state.view)


MODES = (
    Mode(Painter()),
    Mode(Setter(), ("paint", "play"), _to_set_up),
    Mode(Follower(), ("set-up",), _to_follow),
)
