"""The manor's `Renderer`. It puts together the board, the hand, the details, the targets and the prompt."""

from collections.abc import Sequence
from pathlib import Path

from markupsafe import Markup

from solvers.manor.rules import notation, turn
from solvers.manor.rules.notation import Move
from solvers.manor.rules.state import Phase, View
from tutor.core.drawing import Panel, Picture
from tutor.core.renderer import Renderer, Scene
from tutor.core.session import Event
from tutor.core.translation import Translator
from tutor.games.manor import prompts, targets, wording
from tutor.games.manor.arrows import PathArrow, suggested_path, suggested_square
from tutor.games.manor.board import draw_board
from tutor.games.manor.details import draw_details
from tutor.games.manor.hand import draw_hand
from tutor.games.manor.selection import ManorSelection
from tutor.games.manor.sprung_trap import with_sprung_trap

STYLE = (Path(__file__).parent / "picture.css").read_text(encoding="utf-8")

_PAUSES = {"dice": 700, "hang": 900, "card": 900, "trap": 1900, "pass": 700, "portrait": 700}
_STEP_PAUSE = 150


class ManorRenderer(Renderer[View, ManorSelection]):
    style = STYLE
    no_selection = ManorSelection()

    def render(self, view: View, selection: ManorSelection, translator: Translator, *, can_move: bool) -> Scene:
        view = selection.shown(view)
        picture = (
            self._board(view, translator, selection),
            self._hand(view, translator, selection, playing=can_move),
            draw_details(view, translator, selection.overlay),
        )
        prompt = prompts.prompt(view, translator, selection)
        if not can_move:
            return Scene(picture, prompt)
        found = targets.targets(view, translator, selection)
        return Scene(picture, prompt, found, prompts.remark(view, translator, selection))

    def frame(self, event: Event[View], translator: Translator) -> Picture:
        view, before, nothing = event.after, event.before.public, self.no_selection
        walk = wording.pawn_move_of(event)
        trail = PathArrow(before.placement.squares[walk[0].pawn], walk[1], "trail") if walk else None
        board = self._board(view, translator, nothing, trail)
        if event.move.startswith("trap "):
            board = with_sprung_trap(board, before, translator)
        if walk and view.public.turn != before.turn:  # the dice stay for as long as the pawn walks
            view = event.before
        hand = self._hand(view, translator, nothing, playing=False)
        return board, hand, draw_details(event.after, translator, nothing.overlay)

    def pause(self, event: Event[View]) -> int:
        if walk := wording.pawn_move_of(event):
            return 250 + _STEP_PAUSE * len(walk[1])
        return _PAUSES.get(event.move.split()[0], 0)

    def after_move(self, selection: ManorSelection) -> ManorSelection:
        return ManorSelection(overlay=selection.overlay)

    def selection_for(self, view: View, move: str, selection: ManorSelection) -> ManorSelection:
        parsed = _parsed(view, move)
        return ManorSelection(parsed.pawn, parsed.steps, parsed.square, selection.overlay)

    def keys_of(self, view: View, move: str) -> Sequence[str]:
        return targets.keys_of(view, _parsed(view, move))

    def arrows(self, view: View, move: str) -> Markup:
        public, parsed = view.public, _parsed(view, move)
        if parsed.verb == "move" and (path := turn.ends(public, parsed.pawn, parsed.steps).get(parsed.square)):
            return suggested_path(public.board, public.placement.squares[parsed.pawn], path)
        if public.phase in (Phase.TRAP, Phase.DRAWN):
            return suggested_square(public.board, public.placement.squares[public.moved[-1]])
        return Markup()

    def _board(
        self, view: View, translator: Translator, selection: ManorSelection, trail: PathArrow | None = None
    ) -> Panel:
        return draw_board(view, translator, selection, [trail] if trail else [], trail)

    def _hand(self, view: View, translator: Translator, selection: ManorSelection, *, playing: bool) -> Panel:
        return draw_hand(view, translator, selection, playing=playing)


def _parsed(view: View, move: str) -> Move:
    return turn.with_steps(view.public, notation.parse(view.public.board, move))


RENDERER = ManorRenderer()
