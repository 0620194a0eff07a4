"""Draws a puzzle's conditions: its targets on the board, and the coming rolls and the rival's card in the hand."""

from collections.abc import Iterator
from dataclasses import replace

from markupsafe import Markup

from solvers.manor.puzzles.definition import ATTACK_KINDS, ManorPuzzle
from solvers.manor.rules.reach import OUT
from solvers.manor.rules.state import Phase, View
from tutor.core.drawing import HAND_WIDTH, Child, Panel, Picture, at, die, element, joined, label, path
from tutor.core.renderer import Scene, with_overlay
from tutor.core.translation import Translator
from tutor.games.manor.action_area import around
from tutor.games.manor.arrows import PathArrow
from tutor.games.manor.background import centre
from tutor.games.manor.hand import CARDS_TOP, card_face, draw_hand
from tutor.games.manor.renderer import ManorRenderer
from tutor.games.manor.selection import ManorSelection

_NOT_IN_A_PUZZLE = ("draw", "portrait")
_SIGHTS = "M-20-10v-10h10M10-20h10v10M20 10v10h-10M-10 20h-10v-10"


class PuzzleRenderer(ManorRenderer):
    def __init__(self, puzzle: ManorPuzzle) -> None:
        self._puzzle = puzzle

    def render(self, view: View, selection: ManorSelection, translator: Translator, *, can_move: bool) -> Scene:
        scene = super().render(view, selection, translator, can_move=can_move)
        prompt = translator("manor-puzzle-prompt-trap") if view.public.phase is Phase.TRAP else scene.prompt
        targets = {key: target for key, target in scene.targets.items() if key not in _NOT_IN_A_PUZZLE}
        return replace(scene, prompt=prompt, targets=targets)

    def picture_with_move(self, view: View, move: str, translator: Translator) -> Picture:
        """In a solution, the other squares in reach would only distract."""
        board = self.render(
            view, self.selection_for(view, move, self.no_selection), translator, can_move=False
        ).picture[0]
        plain, *others = self.picture(view, translator)
        return with_overlay([plain._replace(action_area=board.action_area), *others], self.arrows(view, move))

    def _board(
        self, view: View, translator: Translator, selection: ManorSelection, trail: PathArrow | None = None
    ) -> Panel:
        panel, placement = super()._board(view, translator, selection, trail), view.public.placement
        if self._puzzle.kind not in ATTACK_KINDS:
            return panel
        squares = [placement.squares[pawn] for pawn in sorted(self._puzzle.targets) if placement.squares[pawn] != OUT]
        sights = path("mn-halo", _SIGHTS), path("mn-sights", _SIGHTS)
        marks = element("g", "mn-marks", (at(*centre(placement.board, each), sights) for each in squares), key="sights")
        if squares and selection.pawn == OUT and placement == self._puzzle.view.public.placement:
            panel = panel._replace(action_area=around(placement.board, squares))
        return panel._replace(overlay=joined(marks, panel.overlay))

    def _hand(self, view: View, translator: Translator, selection: ManorSelection, *, playing: bool) -> Panel:
        rolls, card = list(self._coming_rolls(view, translator)), self._bottom_row(view, translator)
        return draw_hand(
            view, translator, selection, playing=playing, left_out=_NOT_IN_A_PUZZLE, top=rolls, bottom=card
        )

    def _coming_rolls(self, view: View, translator: Translator) -> Iterator[Markup]:
        turns_gone = view.public.turn - self._puzzle.view.public.turn
        rolls = self._puzzle.rolls
        width, form = HAND_WIDTH // max(2, len(rolls)), "-short" * (len(rolls) > 2)
        for n, roll in enumerate(rolls):
            dice = [at(width - 53 + 25 * place, 3, die(face), scale=0.8) for place, face in enumerate(roll)]
            caption = label(
                "mn-note tt-end", width - 56, 19, translator(f"manor-puzzle-roll-{('rival', 'next')[n % 2]}{form}")
            )
            yield at(width * n, 0, caption, element("g", "mn-spent" * (turns_gone > n + 1), dice))

    def _bottom_row(self, view: View, translator: Translator) -> Child:
        """The rival's card, or the learner's own. An empty hand gets no advice to draw, which a puzzle forbids."""
        if self._puzzle.kind != "defence":
            return None if view.hand else Markup()
        caption = label("mn-note tt-end", 220, CARDS_TOP + 24, translator("manor-puzzle-rival-holds"))
        return caption, at(227, CARDS_TOP, card_face(self._puzzle.cards[0], 1, translator))
