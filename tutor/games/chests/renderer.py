"""Puts the table, the side panel and the targets together as a scene, and animates the steps."""

from collections.abc import Mapping, Sequence

from solvers.chests.rules import combat, mind_rolls, notation
from solvers.chests.rules.dice import Throw
from solvers.chests.rules.state import State
from solvers.chests.rules.verbs import ROLL, PlayedBy, verb_named
from tutor.core.actions import Drag
from tutor.core.drawing import Child, Panel, Picture
from tutor.core.renderer import Renderer, Scene, Target
from tutor.core.session import Event
from tutor.core.translation import Translator
from tutor.games.chests import art, coordinates, overlays, printed_plan, prompts, targets, wording
from tutor.games.chests.board import draw_table
from tutor.games.chests.selection import Selection, Tool, after_pointer, draft_move, with_draft
from tutor.games.chests.side_panel import Dice, side_panel

_PAUSES = {"roll": 900, "maces": 1500, "chests": 900, "card": 800, "pick": 600, "walk": 550, "run": 700, "charge": 650}
_OTHER_PAUSE = 300


class ChestsRenderer(Renderer[State, Selection]):
    style = art.STYLE
    no_selection = Selection()

    def render(self, view: State, selection: Selection, translator: Translator, *, can_move: bool) -> Scene:
        if view.ending:
            return Scene(bare_picture(view, translator), wording.ending(view, translator))
        drafted = with_draft(view, selection)
        buttons = targets.buttons(view, translator, drafted)
        picture, prompt = _picture(view, drafted, buttons, translator), prompts.prompt(view, selection, translator)
        if not can_move:
            return Scene(picture, prompt)
        offered = targets.all_targets(view, translator, drafted, buttons)
        return Scene(picture, prompt, offered, prompts.remark(view, selection, translator))

    def frame(self, event: Event[State], translator: Translator) -> Picture:
        before, after = event.before, event.after
        if notation.verb_in(event.move) is ROLL:
            dice = due_throw(before).colour, notation.parse(before, event.move).faces
            return bare_picture(after, translator, dice=dice)
        for index, (was, now) in enumerate(zip(before.models, after.models, strict=True)):
            if was.at and now.at and was.at != now.at and (route := before.pathfinder(index).route(now.at)):
                walked = draw_table(after, translator, overlays.route_line(route.points), walker=(index, route.points))
                return walked, side_panel(after, translator, Selection(), {})
        return bare_picture(after, translator)

    def pause(self, event: Event[State]) -> int:
        return _PAUSES.get(notation.verb_in(event.move).name, _OTHER_PAUSE)

    def after_drag(self, view: State, selection: Selection, drag: Drag) -> Selection:
        return after_pointer(view, selection, drag.gesture, coordinates.to_inches(drag.point))

    def selection_for(self, view: State, move: str, selection: Selection) -> Selection:
        suggested = notation.parse(view, move)
        verb = verb_named(suggested.verb)
        return Selection(
            tool=Tool.REFEREE if verb.played_by is PlayedBy.REFEREE else Tool.NONE,
            model=suggested.model,
            point=None if verb.fights else suggested.point,
            angle=suggested.numbers[0] if verb.name == "scenery" else 0,
        )

    def keys_of(self, view: State, move: str) -> Sequence[str]:
        return targets.keys_of(view, notation.parse(view, move))


RENDERER = ChestsRenderer()


def bare_picture(
    view: State, translator: Translator, *, over: Child = None, dice: Dice | None = None
) -> tuple[Panel, Panel]:
    """The table and the side panel, with no draft and no buttons."""
    return draw_table(view, translator, over=over), side_panel(view, translator, Selection(), {}, dice)


def due_throw(view: State) -> Throw:
    """The dice that a position waits for: a melee's, or else a Mind roll."""
    due = view.bout and view.bout.due
    return due.throw if due else combat.mind_throw(mind_rolls.roller_of(view, view.seat))


def _picture(view: State, selection: Selection, buttons: Mapping[str, Target], translator: Translator) -> Picture:
    side = side_panel(view, translator, selection, {key: target.label for key, target in buttons.items()})
    if selection.tool is Tool.PLAN:
        table, measurements = printed_plan.sheet(view, translator)
        return table, side, measurements
    marks = overlays.marks(view, selection, translator, not targets.refusal(view, draft_move(view, selection)))
    return draw_table(view, translator, overlays.shading(view, selection), marks), side
