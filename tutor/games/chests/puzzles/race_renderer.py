"""The board of a race puzzle. It offers only what the puzzle allows: picks, steps and passes."""

from solvers.chests.rules.state import State
from tutor.core.renderer import Scene
from tutor.core.translation import Translator
from tutor.games.chests.renderer import ChestsRenderer
from tutor.games.chests.selection import Selection


class RaceRenderer(ChestsRenderer):
    def render(self, view: State, selection: Selection, translator: Translator, *, can_move: bool) -> Scene:
        return super().render(view, selection._replace(only_locks=True), translator, can_move=can_move)
