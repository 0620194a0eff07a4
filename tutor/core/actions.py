"""What a click on the board can ask for. The controller carries it out; the browser only names what was clicked."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from solvers.core.budget import Budget
from tutor.core.drawing import Point

Selection = TypeVar("Selection")
"""What the user has picked and not yet played, such as a pawn and a die. Each game has its own immutable type."""

Gesture = Literal["press", "drag", "turn"]


@dataclass(frozen=True)
class Play:
    """Play a move, written in the game's notation."""

    move: str


@dataclass(frozen=True)
class Select(Generic[Selection]):
    """Change the selection. Nothing is played."""

    selection: Selection


@dataclass(frozen=True)
class Drag:
    """Press on, drag to or turn towards a point of the board. The renderer turns it into a selection."""

    gesture: Gesture
    point: Point


@dataclass(frozen=True)
class Run:
    """Run a search in the background, and play the move that it returns."""

    search: Callable[[Budget], str]


@dataclass(frozen=True)
class Print:
    """Print an SVG page. The browser does this by itself, so it never reaches the controller."""

    svg: str
