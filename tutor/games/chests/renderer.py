"""Puts the table, the hand, the details and the targets together as a scene, and animates the steps."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from solvers.chests.rules import notation, referee
from solvers.chests.rules.pieces import CHESTS
from solvers.chests.rules.state import State
from solvers.chests.rules.verbs import ROLL
from tutor.core.actions import Drag
from tutor.core.drawing import Child, Picture
from tutor.core.renderer import Renderer, Scene, Target
from tutor.core.session import Event
from tutor.core.translation import Translator
from tutor.games.chests import (
    art,
    coordinates,
    overlays,
    printed_plan,
    prompts,
    reach,
    referee_tool,
    sight_marks,
    targets,
    wording,
)
from tutor.games.chests.board import action_area, draw_table
from tutor.games.chests.buttons import buttons_for
from tutor.games.chests.details import details
from tutor.games.chests.hand import Dice, hand
from tutor.games.chests.selection import Aim, Selection, Tool, after_pointer, draft_move, with_draft

_PAUSES = {
    "roll": 900,
    "maces": 1500,
    "chests": 900,
    "card": 800,
    "pick": 600,
    "walk": 550,
    "run": 700,
    "charge": 650,
    "shoot": 700,
    "cast": 900,
    "reply": 500,
    "concentrate": 500,
    "collect": 600,
}
_OTHER_PAUSE = 300
_AT_A_PLACE = ("scenery", "token", "deploy", "pick", "attack", "wounds", "place", "concentrate", "collect")
_AIMS = {"attack": Aim.FIGHT, "charge": Aim.FIGHT, "shoot": Aim.SHOOT, "cast": Aim.CAST}


class ChestsRenderer(Renderer[State, Selection]):
    style = art.STYLE
    no_selection = Selection()

    def render(self, view: State, selection: Selection, translator: Translator, *, can_move: bool) -> Scene:
        if view.ending:
            return Scene(bare_picture(view, translator), wording.ending(view, translator))
        before, view = view, referee_tool.with_effects(view, selection.special)
        drafted = with_draft(view, selection)
        buttons = buttons_for(view, translator, drafted)
        buttons |= referee_tool.special_buttons(before, drafted.special, translator) if drafted.special else {}
        picture, prompt = _picture(view, drafted, buttons, translator), prompts.prompt(view, drafted, translator)
        if not can_move:
            return Scene(picture, prompt)
        offered = targets.all_targets(view, translator, drafted, buttons)
        offered = referee_tool.gathering(view, drafted, offered) if drafted.special else offered
        return Scene(picture, prompt, offered, *prompts.remark(view, selection, translator))

    def frame(self, event: Event[State], translator: Translator) -> Picture:
        before, after, verb = event.before, event.after, notation.verb_in(event.move)
        if verb is ROLL:
            dice = referee.due_throw(before).colour, notation.parse(before, event.move).faces
            opposed = before.fight or before.casting  # they are shown at their last roll too
            shown = after._replace(fight=before.fight, casting=before.casting) if opposed else after
            over = sight_marks.under_way(before), overlays.life_changes(before, after)
            pair = [before.models[index].disc[:2] for index in (opposed or ())[:2]]
            return draw_table(after, translator, over=over, shows=pair), *_side(shown, translator, dice)
        if verb.name in ("shoot", "cast", "reply", "decline"):
            move = notation.parse(before, event.move)
            line = sight_marks.under_way(after) or overlays.suggestion(before, move)  # a formula may need no roll
            over = line, overlays.life_changes(before, after)
            return draw_table(after, translator, over=over, shows=overlays.places_of(before, move)), *_side(
                after, translator
            )
        if verb.name == "maces":
            burst = overlays.trap_burst(before.opened, notation.parse(before, event.move).number)
            return draw_table(after, translator, over=burst, shows=[CHESTS[before.opened]]), *_side(after, translator)
        for index, (was, now) in enumerate(zip(before.models, after.models, strict=True)):
            if was.at and now.at and was.at != now.at and (route := reach.route(before, index, now.at)):
                line, walker = overlays.route_line(route.points), (index, route.points)
                return draw_table(after, translator, line, walker=walker, shows=route.points), *_side(after, translator)
        places = overlays.places_of(before, notation.parse(before, event.move)) if verb.name in _AT_A_PLACE else ()
        return draw_table(after, translator, shows=places), *_side(after, translator)

    def pause(self, event: Event[State]) -> int:
        return _PAUSES.get(notation.verb_in(event.move).name, _OTHER_PAUSE)

    def after_move(self, selection: Selection) -> Selection:
        return Selection(Tool.REFEREE, selection.model) if selection.tool is Tool.REFEREE else self.no_selection

    def after_wrong_move(self, selection: Selection) -> Selection:
        """The draft stays where it was, so that a near miss needs only a nudge."""
        return selection if selection.target is None else Selection(model=selection.model)

    def after_drag(self, view: State, selection: Selection, drag: Drag) -> Selection:
        return after_pointer(view, selection, drag.gesture, coordinates.to_inches(drag.point))

    def selection_for(self, view: State, move: str, selection: Selection) -> Selection:
        suggested = notation.parse(view, move)
        return Selection(
            tool=Tool.REFEREE if suggested.verb in ("wounds", "place", "set", "special") else Tool.NONE,
            model=suggested.model,
            point=suggested.point,
            angle=suggested.numbers[0] if suggested.verb == "scenery" else 0,
            target=suggested.target,
            aim=_AIMS.get(suggested.verb),
            formula=suggested.number if suggested.verb == "cast" else 0,
            special=suggested if suggested.verb == "special" else None,
            layout=suggested.layout,
            is_suggested=True,
        )

    def keys_of(self, view: State, move: str) -> Sequence[str]:
        return targets.keys_of(view, notation.parse(view, move))

    def arrows(self, view: State, move: str) -> Markup:
        return overlays.suggestion(view, notation.parse(view, move))


RENDERER = ChestsRenderer()


def bare_picture(view: State, translator: Translator, *, over: Child = None) -> Picture:
    """The position with no draft and no buttons."""
    return draw_table(view, translator, over=(sight_marks.under_way(view), over)), *_side(view, translator)


def _side(view: State, translator: Translator, dice: Dice | None = None) -> Picture:
    return hand(view, translator, Selection(), {}, dice), details(view, translator, Selection())


def _picture(view: State, selection: Selection, buttons: Mapping[str, Target], translator: Translator) -> Picture:
    in_hand = hand(view, translator, selection, buttons)
    if selection.tool is Tool.PLAN:
        measurements = printed_plan.measurements(view, translator)
        return printed_plan.table(view, translator), in_hand, details(view, translator, selection, measurements)
    is_legal = not targets.refusal(view, draft_move(view, selection), selection)
    marks = overlays.marks(view, selection, translator, is_legal), overlays.removal_marks(view, selection)
    ranges, sight, chances = sight_marks.marks(view, selection, translator)
    table = draw_table(view, translator, (overlays.shading(view, selection), ranges), (sight, marks), notes=chances)
    return table._replace(action_area=action_area(view, selection)), in_hand, details(view, translator, selection)
