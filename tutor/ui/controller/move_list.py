"""The whole game as a list in words, and looking back at any position in it."""

from functools import cache
from typing import Any, NamedTuple

from solvers.core.game import CHANCE
from tutor.core.advice import Slide
from tutor.core.session import Step
from tutor.core.translation import Translator
from tutor.ui.controller.board import BoardController


class Entry(NamedTuple):
    played: int  # how many steps lead to the position after it
    actor: int
    turn: str
    text: str


class MoveList:
    def __init__(self, board: BoardController) -> None:
        self._board = board
        self._steps: list[Step[Any]] = []  # those that are worded
        self._entries: list[Entry] = []
        self._worded_for: tuple[int, Translator] | None = None
        self._looked_at: tuple[int, Any] | None = None  # the place, and its slide in any language

    @property
    def entries(self) -> list[Entry]:
        """A step that is not worth telling has no entry. Each step is worded once."""
        board, session = self._board, self._board.session
        steps, wording, translator = session.steps, board.spec.wording, session.translator
        same = min(len(steps), len(self._steps)) if self._worded_for == (board.seat, translator) else 0
        while same and steps[same - 1] is not self._steps[same - 1]:
            same -= 1
        while self._entries and self._entries[-1].played > same:
            self._entries.pop()
        for played, step in enumerate(steps[same:], same + 1):
            event = session.event(step, board.seat)
            if text := wording.narrate(event, translator):
                self._entries.append(Entry(played, step.actor, wording.turn_name(event.before, translator), text))
        self._steps, self._worded_for = list(steps), (board.seat, translator)
        return self._entries

    @property
    def latest(self) -> list[Entry]:
        """From the viewer's last move on."""
        entries, seat = self.entries, self._board.session.viewer
        return entries[next((n for n in reversed(range(len(entries))) if entries[n].actor == seat), 0) :]

    @property
    def has_moves(self) -> bool:
        return any(step.actor != CHANCE for step in self._board.session.steps)

    @property
    def place(self) -> int | None:
        """The `played` of the entry that is looked at. It is None while the board shows anything else."""
        shown, translator = self._board.slide, self._board.session.translator
        return self._looked_at[0] if self._looked_at and shown is self._looked_at[1](translator) else None

    def look_at(self, played: int) -> None:
        """Show the position after so many steps. The game itself stays where it is."""
        board, session = self._board, self._board.session
        if not 0 < played < len(session.steps):
            board.hide_slide()
            return
        event = session.event(session.steps[played - 1], board.seat)

        @cache
        def slide(translator: Translator) -> Slide:
            caption = translator("moves-looking-back", text=board.spec.wording.narrate(event, translator))
            return Slide(board.spec.renderer.frame(event, translator), caption)

        self._looked_at = played, slide
        board.show_slide(slide)

    def step(self, by: int) -> None:
        """To the next entry or the one before. After the last comes the game itself."""
        end = len(self._board.session.steps)
        now, places = self.place or end, [*(entry.played for entry in self.entries), end]
        onward = [place for place in places[::by] if (place - now) * by > 0]
        if onward:
            self.look_at(onward[0])
