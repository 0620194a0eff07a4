"""The board of a puzzle about the table. It does not show where the ground is legal."""

from dataclasses import replace

from solvers.chests.rules.state import SET_UP, State
from tutor.core.actions import Drag
from tutor.core.drawing import Picture
from tutor.core.renderer import Scene
from tutor.core.session import Event
from tutor.core.translation import Translator
from tutor.games.chests import overlays, targets
from tutor.games.chests.board import draw_table
from tutor.games.chests.renderer import ChestsRenderer, bare_picture
from tutor.games.chests.selection import Selection, Tool, with_draft
from tutor.games.chests.side_panel import side_panel

_START = (12.0, 9.5)  # too near a chest for a piece, and too far from any piece for a token
_BUTTONS = ("put", "left", "right")  # the others would find the place, or start the table again


class MendRenderer(ChestsRenderer):
    """The draft looks the same wherever it is, so that dragging it over the table tells nothing."""

    def render(self, view: State, selection: Selection, translator: Translator, *, can_move: bool) -> Scene:
        prompt = translator("chests-puzzle-prompt", stage=view.phase)
        if view.phase not in SET_UP:
            return Scene(bare_picture(view, translator), prompt)
        if selection.tool is Tool.PLAN:
            return replace(super().render(view, selection, translator, can_move=can_move), remark="")
        selection = _with_draft(view, selection)
        every_button = targets.buttons(view, translator, selection)
        buttons = {key: replace(every_button[key], legal=True) for key in _BUTTONS if key in every_button}
        side = side_panel(view, translator, selection, {key: target.label for key, target in buttons.items()})
        offered = targets.all_targets(view, translator, selection, buttons)
        if selection.tool is Tool.RULER:
            measured = super().render(view, selection, translator, can_move=can_move)
            return replace(measured, picture=(measured.picture[0], side), targets=offered)
        table = draw_table(view, translator, over=overlays.draft_mark(view, selection, legal=True))
        return Scene((table, side), prompt, offered)

    def frame(self, event: Event[State], translator: Translator) -> Picture:
        if event.after.phase not in SET_UP:
            return super().frame(event, translator)
        return bare_picture(event.after, translator, over=overlays.fault_marks(event.after.table, translator))

    def after_drag(self, view: State, selection: Selection, drag: Drag) -> Selection:
        return super().after_drag(view, _with_draft(view, selection), drag)


def _with_draft(view: State, selection: Selection) -> Selection:
    """The game's own draft begins on a legal place, which here is the answer."""
    has_place = selection.point or selection.tool is Tool.RULER
    return with_draft(view, selection if has_place else selection._replace(point=_START))
