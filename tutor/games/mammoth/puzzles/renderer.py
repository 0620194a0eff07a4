"""Draws a puzzle's coming dice and cards under the board, with a row for each turn."""

from dataclasses import replace

from markupsafe import Markup

from solvers.mammoth.puzzles.puzzle import MammothPuzzle
from solvers.mammoth.rules.state import State
from tutor.core.drawing import Picture, at, box, die, element, joined, label
from tutor.core.renderer import Scene
from tutor.core.session import Event
from tutor.core.translation import Translator
from tutor.games.mammoth import wording
from tutor.games.mammoth.board import HEIGHT, WIDTH
from tutor.games.mammoth.renderer import MammothRenderer, Selection

_ROW = 44
_HERD_LEFT, _DICE_LEFT, _DIE_STEP, _CARDS_LEFT = 102, 146, 31, 340


class PuzzleRenderer(MammothRenderer):
    def __init__(self, puzzle: MammothPuzzle) -> None:
        self._puzzle = puzzle

    def render(self, view: State, selection: Selection, translator: Translator, *, can_move: bool) -> Scene:
        scene = super().render(view, selection, translator, can_move=can_move)
        return replace(scene, picture=self._with_rows(scene.picture, view, translator))

    def picture(self, view: State, translator: Translator) -> Picture:
        return self._with_rows(super().picture(view, translator), view, translator)

    def frame(self, event: Event[State], translator: Translator) -> Picture:
        return self._with_rows(super().frame(event, translator), event.after, translator)

    def _with_rows(self, picture: Picture, view: State, translator: Translator) -> Picture:
        """A turn that has begun keeps its row, dimmed, so that the board keeps its size."""
        board, *others = picture
        rows = [self._row(place, view, translator) for place in range(len(self._puzzle.dice))]
        return [board._replace(height=HEIGHT + _ROW * len(rows), body=joined(board.body, rows)), *others]

    def _row(self, place: int, view: State, translator: Translator) -> Markup:
        start, dice, hands, _ = self._puzzle
        turn, (herd, *arrivals) = start.turn + 1 + place, dice[place]
        content = (
            box("tt-panel", 0, 0, WIDTH, _ROW - 4, 10),
            label("mm-coming", 8, 27, translator("mammoth-puzzle-turn", turn=turn)),
            box("mm-herd-die", _HERD_LEFT - 4, 2, 36, 36, 9),
            at(_HERD_LEFT, 6, die(herd)),
            [at(_DICE_LEFT + _DIE_STEP * n, 6, die(face)) for n, face in enumerate(arrivals)],
            label("mm-coming", _CARDS_LEFT, 27, wording.cards(start, hands[place], translator), (23, 252)),
        )
        return at(0, HEIGHT + 4 + _ROW * place, element("g", "mm-begun" * (turn <= view.turn), content))
