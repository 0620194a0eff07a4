"""Tabletop Tutor: learn a game by playing it, ask for a hint, and get proved answers.

The names in `__all__`, and `tutor.openspiel`, are the public interface. Every other submodule, and the `solvers`
package, is private.
"""

from solvers.core.errors import AmbiguousMove, IllegalMove, TutorError, UnreadableMove
from tutor.api.functions import (
    first_game,
    home,
    ideas,
    lesson,
    lessons,
    load,
    play,
    puzzle,
    puzzles,
    real_table,
    resume,
)
from tutor.api.matches import match
from tutor.api.questions import ask
from tutor.api.tournaments import tournament

__all__ = [
    "AmbiguousMove",
    "IllegalMove",
    "TutorError",
    "UnreadableMove",
    "ask",
    "first_game",
    "home",
    "ideas",
    "lesson",
    "lessons",
    "load",
    "match",
    "play",
    "puzzle",
    "puzzles",
    "real_table",
    "resume",
    "tournament",
]
