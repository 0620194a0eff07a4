"""The board of a puzzle about the table. It does not show where the ground is legal."""

from dataclasses import replace

from solvers.chests.rules.state import SET_UP, State
from tutor.core.actions import Drag, Select
from tutor.core.drawing import Picture
from tutor.core.renderer import Scene
from tutor.core.session import Event
from tutor.core.translation import Translator
from tutor.games.chests import overlays, targets
from tutor.games.chests.board import action_area, draw_table
from tutor.games.chests.buttons import buttons_for
from tutor.games.chests.details import details
from tutor.games.chests.hand import hand
from tutor.games.chests.renderer import ChestsRenderer, bare_picture
from tutor.games.chests.selection import Selection, Tool, with_draft

_START = (12.0, 9.5)  # too near a chest for a piece, and too far from any piece for a token
_BUTTONS = ("put", "left", "right")  # the others would find the place, or start the table again


class MendRenderer(ChestsRenderer):
    """The draft looks the same wherever it is, so that dragging it over the table tells nothing.

    A miss is rated, so only the button puts the draft down, and only once it has been moved.
    """

    def render(self, view: State, selection: Selection, translator: Translator, *, can_move: bool) -> Scene:
        prompt = translator("chests-puzzle-prompt", stage=view.phase)
        if view.phase not in SET_UP:
            return Scene(bare_picture(view, translator), prompt)
        drafted = _with_draft(view, selection)
        if selection.tool is not Tool.NONE:
            return super().render(view, drafted, translator, can_move=can_move)
        every_button = buttons_for(view, translator, drafted)
        offered = _BUTTONS if drafted.point != _START else _BUTTONS[1:]
        buttons = {key: replace(every_button[key], legal=True) for key in offered if key in every_button}
        found = targets.all_targets(view, translator, drafted, buttons)
        found["draft"] = replace(found["draft"], action=Select(drafted))
        table = draw_table(view, translator, over=overlays.draft_mark(view, drafted, legal=True))
        table = table._replace(action_area=action_area(view, drafted))
        return Scene(
            (table, hand(view, translator, drafted, buttons), details(view, translator, drafted)), prompt, found
        )

    def frame(self, event: Event[State], translator: Translator) -> Picture:
        if event.after.phase not in SET_UP:
            return super().frame(event, translator)
        return bare_picture(event.after, translator, over=overlays.fault_marks(event.after.table, translator))

    def after_drag(self, view: State, selection: Selection, drag: Drag) -> Selection:
        return super().after_drag(view, _with_draft(view, selection), drag)


def _with_draft(view: State, selection: Selection) -> Selection:
    """The game's own draft begins on a legal place, which here is the answer."""
    has_place = selection.point or selection.tool is not Tool.NONE
    return with_draft(view, selection if has_place else selection._replace(point=_START))
