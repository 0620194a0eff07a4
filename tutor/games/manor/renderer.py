"""The manor's `Renderer`. It puts together the board, the side panel, the targets and the prompt."""

from collections.abc import Sequence
from pathlib import Path

from solvers.manor.rules import notation
from solvers.manor.rules.state import View
from tutor.core.drawing import Picture
from tutor.core.renderer import Renderer, Scene
from tutor.core.session import Event
from tutor.core.translation import Translator
from tutor.games.manor import prompts, targets, wording
from tutor.games.manor.arrows import PathArrow
from tutor.games.manor.board import draw_board
from tutor.games.manor.details import draw_details
from tutor.games.manor.hand import draw_hand
from tutor.games.manor.selection import ManorSelection

STYLE = (Path(__file__).parent / "picture.css").read_text(encoding="utf-8")

_PAUSES = {"dice": 700, "hang": 900, "card": 900, "trap": 1500, "pass": 700, "portrait": 700}
_STEP_PAUSE = 150


class ManorRenderer(Renderer[View, ManorSelection]):
    style = STYLE
    no_selection = ManorSelection()

    def render(self, view: View, selection: ManorSelection, translator: Translator, *, can_move: bool) -> Scene:
        view = selection.shown(view)
        picture = (
            draw_board(view, translator, selection),
            draw_hand(view, translator, selection, playing=view.seat == view.public.seat),
            draw_details(view, translator, selection.overlay),
        )
        prompt = prompts.prompt(view, translator, selection)
        if not can_move:
            return Scene(picture, prompt)
        found = targets.targets(view, translator, selection)
        return Scene(picture, prompt, found, prompts.remark(view, translator, selection))

    def frame(self, event: Event[View], translator: Translator) -> Picture:
        if not (walk := wording.pawn_move_of(event)):
            return self.picture(event.after, translator)
        move, path = walk
        trail = PathArrow(event.before.public.placement.squares[move.pawn], path, "trail")
        board = draw_board(event.after, translator, self.no_selection, [trail], trail)
        return board, *self.picture(event.after, translator)[1:]

    def pause(self, event: Event[View]) -> int:
        if walk := wording.pawn_move_of(event):
            return 250 + _STEP_PAUSE * len(walk[1])
        return _PAUSES.get(event.move.split()[0], 0)

    def after_move(self, selection: ManorSelection) -> ManorSelection:
        return ManorSelection(overlay=selection.overlay)

    def selection_for(self, view: View, move: str, selection: ManorSelection) -> ManorSelection:
        parsed = notation.parse(view.public.board, move)
        return ManorSelection(parsed.pawn, parsed.steps, parsed.square, selection.overlay)

    def keys_of(self, view: View, move: str) -> Sequence[str]:
        return targets.keys_of(view, notation.parse(view.public.board, move))


RENDERER = ManorRenderer()
