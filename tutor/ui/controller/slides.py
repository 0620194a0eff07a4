"""Pictures to step through in place of the position, such as how a plan goes on or how a wrong move is punished."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from tutor.core.advice import Slide
from tutor.core.session import Step
from tutor.core.translation import Translator
from tutor.ui.controller.board import BoardController
from tutor.ui.controller.roles import Observer


class SlideShow(Observer):
    """The slides belong to one position, and go with it."""

    def __init__(self, board: BoardController, *, closes: bool = True) -> None:
        self._board, self._closes = board, closes
        self._slides: Callable[[Translator], Sequence[Slide]] = lambda _: ()
        board.observe(self)

    @property
    def slides(self) -> Sequence[Slide]:
        return self._slides(self._board.session.translator)

    @property
    def place(self) -> int | None:
        """Of the slide that is shown, if one is."""
        shown = self._board.slide
        return next((n for n, slide in enumerate(self.slides) if slide is shown), None) if shown else None

    def offer(self, slides: Callable[[Translator], Sequence[Slide]] = lambda _: ()) -> None:
        self._slides = cache(slides)

    def show(self, place: int) -> None:
        slides = self._slides
        if 0 <= place < len(self.slides):
            self._board.show_slide(lambda translator: slides(translator)[place], closes=self._closes)

    def position_changed(self, added: Sequence[Step[Any]]) -> None:
        self.offer()
