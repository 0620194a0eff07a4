"""Decides what the board shows, and turns its clicks into moves."""

import logging
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from typing import Any, Generic

from solvers.errors import TutorError
from solvers.game import State, View
from tutor import drawing
from tutor.games.presenter import Event, Presenter, Slide, Target
from tutor.locale import Phrase, Words, phrase
from tutor.session import Session, Step
from tutor.widgets.board import board_class

_LOG_STEPS = 150
_MOST_FRAMES = 40


class Stage(Generic[State, View]):
    """Call it with the session's lock held."""

    def __init__(self, presenter: Presenter[State, View], session: Session[State, View]) -> None:
        self.presenter = presenter
        self.session = session
        self.board = board_class(presenter.style)()
        self.board.on_msg(lambda _widget, message, _buffers: self.guarded(lambda: self._receive(message)))
        self.focus = ""
        self.marks: Sequence[str] = ()
        self.slide: Callable[[Words], Slide] | None = None
        self._targets: Mapping[str, Target] = {}
        self._shown: tuple[int, str, bool] | None = None
        self._revision = 0
        self._notice: tuple[Phrase | None, str, float] = (None, "", 0)

    def guarded(self, action: Callable[[], object]) -> None:
        """Run a widget's callback under the lock. What goes wrong shows on the board, where the user is looking."""
        with self.session.lock:
            try:
                action()
            except Exception as error:
                self.fail(error)

    def fail(self, error: Exception) -> None:
        if isinstance(error, TutorError):
            view = self.session.view
            self.say(lambda words: self.presenter.refusal(error, view, words), "refusal")
        else:
            logging.getLogger("tutor").debug("A widget's callback failed", exc_info=error)
            self.say(phrase("unexpected-error", cause=repr(error)), "refusal")

    def say(self, text: Phrase | None, tone: str = "info", seconds: float = 0) -> None:
        """Put a notice over the picture. With `seconds`, it has a progress bar that fills in that time."""
        self._notice = (text, tone, seconds)
        self.board.notice = {"text": text(self.session.words) if text else "", "tone": tone, "seconds": seconds}

    def clear(self) -> None:
        """Drop what belonged to the last position."""
        self.focus, self.marks, self.slide = "", (), None
        self._notice = (None, "", 0)

    def draw(self, added: Sequence[Step[State]] = ()) -> None:
        session, presenter, words = self.session, self.presenter, self.session.words
        view = session.view
        slide = self.slide(words) if self.slide else None
        playing = not slide and session.is_human(session.actor)
        self._targets = presenter.targets(view, words, self.focus) if playing else {}
        # The revision changes whenever a click would mean something else.
        if self._shown != (shown := (session.revision, self.focus, playing)):
            self._shown, self._revision = shown, self._revision + 1
        events = [self._event(step) for step in session.steps[-_LOG_STEPS:]]
        with self.board.hold_sync():
            self.board.scene = {
                "revision": self._revision,
                "lang": words.lang,
                "picture": drawing.live(slide.picture if slide else presenter.picture(view, words, self.focus)),
                "prompt": slide.caption if slide else presenter.prompt(view, words, self.focus),
                "preview": slide is not None,
                "frames": self._frames(events[-min(len(added), _MOST_FRAMES) :] if added else []),
                "targets": {key: asdict(target) for key, target in self._targets.items()},
                "marks": list(self.marks),
                "log": [line for event in events if (line := presenter.narrate(event, words))],
                "text": presenter.describe(view, words),
                "labels": self._labels(),
            }
            self.say(*self._notice)

    def _event(self, step: Step[State]) -> Event[View]:
        game, seat = self.session.game, self.session.viewer
        return Event(step.actor, step.move, game.view(step.before, seat), game.view(step.after, seat))

    def _frames(self, events: Sequence[Event[View]]) -> list[dict[str, Any]]:
        presenter, words = self.presenter, self.session.words
        return [
            {
                "picture": drawing.live(presenter.picture(event.after, words)),
                "prompt": presenter.narrate(event, words),
                "pause": pause,
            }
            for event in events
            if (pause := presenter.pause(event))
        ]

    def _labels(self) -> dict[str, str]:
        words, game = self.session.words, self.session.game.name
        return {
            **{name: words(f"board-{name}") for name in ("skip", "log", "text")},
            **{name: words(f"{game}-{name}") for name in ("title", "goal", "ours", "keys")},
            "helped": words("board-helped") if self.session.helped else "",
        }

    def _receive(self, message: object) -> None:
        """A click on a board that is out of date, or one that no target sends, does nothing."""
        if not isinstance(message, dict) or message.get("revision") != self._revision or not self._targets:
            return
        move, focus = message.get("move"), message.get("focus")
        if isinstance(move, str):
            self.session.play(move)
        elif isinstance(focus, str) and focus in ("", *(target.focus for target in self._targets.values())):
            self.focus = focus
            if self._notice[1] == "refusal":
                self.say(None)
            self.draw()
