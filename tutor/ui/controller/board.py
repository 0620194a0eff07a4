"""Decides what the board shows, and turns its clicks into moves."""

import logging
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic

from solvers.core.errors import IllegalMove, TutorError
from solvers.core.game import NOBODY, State, View
from tutor.core import drawing
from tutor.core.presenter import Event, Presenter, Slide, Target
from tutor.core.session import Session, Step
from tutor.core.translation import Message, Translator, message
from tutor.learn import progress
from tutor.ui.widgets.board import board_class

_LOG_STEPS = 150
_MOST_FRAMES = 40
_TRIAL_PAUSE = 1600
_FAR = 100_000
_QUIET = (None, "", 0)


class BoardController(Generic[State, View]):
    """Call it with the session's lock held."""

    def __init__(self, presenter: Presenter[State, View], session: Session[State, View]) -> None:
        self.presenter = presenter
        self.session = session
        self.board = board_class(presenter.style)()
        self.board.on_msg(lambda _widget, message, _buffers: self.guarded(lambda: self._receive(message)))
        self.focus = ""
        self.frozen = False  # it shows the position, and takes no move
        self.marks: Sequence[str] = ()
        self.slide: Callable[[Translator], Slide] | None = None
        self.on_look: Callable[[], None] = lambda: None  # called when the focus changes or the cover is lifted
        self.on_move: Callable[[str], None] = session.play  # what a move on the board does
        self._targets: Mapping[str, Target] = {}
        self._uncovered = NOBODY
        self._narrated: dict[tuple[int, int, str], tuple[Step[State], str]] = {}
        self._shown: tuple[int, str, bool] | None = None
        self._revision = self._moved_at = 0
        self._position = -1  # the session's revision at the last update
        self._notice: tuple[Message | None, str, float] = _QUIET
        self._said = 0  # how many notices, so that one that is given again is announced again

    @property
    def covered(self) -> bool:
        """Whether the screen waits for the next person, and shows only what an onlooker sees."""
        session = self.session
        return session.shared and self.presenter.secretive(session.state) and self._uncovered != session.viewer

    @property
    def playing(self) -> bool:
        return self.session.is_human(self.session.actor) and not self.covered and not self.frozen

    def attach(self, presenter: Presenter[State, View], session: Session[State, View]) -> None:
        """Show another session of the same game from now on."""
        self.presenter, self.session, self._shown, self.focus, self._position = presenter, session, None, "", -1

    def update(self, added: Sequence[Step[State]], *, animated: bool = True) -> bool:
        """Catch up with the session. Returns whether the position has changed."""
        if moved := self._position != self.session.revision:
            self._position = self.session.revision
            self.clear()
        self.draw(added, animated=animated)
        return moved

    def take_focus(self) -> None:
        """Give the board the keyboard."""
        self.board.send({"focus": True})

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
            self.say(lambda translator: self.presenter.refusal(error, view, translator), "refusal")
            if isinstance(error, IllegalMove) and (trouble := progress.note_broken(error.rule)):
                self.say(
                    lambda translator: (
                        f"{self.presenter.refusal(error, view, translator)}\n{translator.refusal(trouble)}"
                    ),
                    "refusal",
                )
        else:
            logging.getLogger("tutor").debug("A widget's callback failed", exc_info=error)
            self.say(message("unexpected-error", cause=repr(error)), "refusal")

    def say(self, text: Message | None, tone: str = "info", seconds: float = 0) -> None:
        """Put a notice over the picture. With `seconds`, it has a progress bar that fills in that time."""
        self._notice = (text, tone, seconds)
        self._said += 1
        self._show_notice(*self._notice)

    def _show_notice(self, text: Message | None, tone: str, seconds: float) -> None:
        worded = text(self.session.translator) if text else ""
        self.board.notice = {"text": worded, "tone": tone, "seconds": seconds, "count": self._said}

    def clear(self) -> None:
        """Drop what belonged to the last position."""
        self.focus, self.marks, self.slide = self.presenter.kept(self.focus), (), None
        self._notice = _QUIET

    def look(self, focus: str) -> None:
        """Pick something, without moving."""
        self.focus = focus
        if self._notice[1] == "refusal" or (self._notice[0] and self._notice[1] != "search" and self._remark()):
            self._notice = _QUIET
        self.draw()
        self.on_look()

    def show_trial(self, steps: Sequence[Step[State]]) -> None:
        """Show steps that were not played, and then the position as it still is."""
        self._shown, self.focus = None, self.presenter.kept(self.focus)
        self.draw(steps, _TRIAL_PAUSE)

    def draw(self, added: Sequence[Step[State]] = (), last_pause: int = 0, *, animated: bool = True) -> None:
        session, presenter, translator = self.session, self.presenter, self.session.translator
        if self._uncovered != session.viewer:
            self._uncovered = NOBODY
        seat = NOBODY if self.covered else session.viewer
        view = session.game.view(session.state, seat)
        slide = self.slide(translator) if self.slide else None
        playing = self.playing and not slide
        self._targets = presenter.targets(view, translator, self.focus) if playing else {}
        log = self._log(seat)
        news = self._news(added, seat)
        # The revision changes whenever a click would mean something else.
        if self._shown != (shown := (session.revision, self.focus, playing)):
            if not self._shown or self._shown[0] != session.revision:
                self._moved_at = self._revision + 1
            self._shown, self._revision = shown, self._revision + 1
        waits = self.covered and session.is_human(session.actor)
        with self.board.hold_sync():
            self.board.scene = {
                "revision": self._revision,
                "lang": translator.lang,
                "picture": drawing.live(slide.picture if slide else presenter.picture(view, translator, self.focus)),
                "prompt": slide.caption
                if slide
                else ""
                if self.frozen
                else presenter.prompt(view, translator, self.focus),
                "preview": slide is not None,
                "cover": translator("board-cover", seat=session.viewer) if waits else "",
                "follows": bool(added),
                **self._reel(added[-_MOST_FRAMES:] if animated else (), seat, last_pause),
                "news": news,
                "targets": {key: _sent(target) for key, target in self._targets.items()},
                "marks": list(self.marks),
                "log": log,
                "text": presenter.describe(view, translator),
                "labels": self._labels(),
            }
            if self._notice[0] is None and playing:
                self._show_notice(lambda _: self._remark(), "remark", 0)
            else:
                self._show_notice(*self._notice)

    def _remark(self) -> str:
        return self.presenter.remark(self.session.view, self.session.translator, self.focus)

    def _event(self, step: Step[State], seat: int) -> Event[View]:
        game = self.session.game
        move = game.visible_move(step.before, step.move, seat)
        return Event(step.actor, move, game.view(step.before, seat), game.view(step.after, seat))

    def _log(self, seat: int) -> list[str]:
        """Each step is worded once. It is kept with its line, so that its id stays its own."""
        translator, earlier = self.session.translator, self._narrated
        self._narrated = {}
        for step in self.session.steps[-_LOG_STEPS:]:
            key = (id(step), seat, translator.lang)
            self._narrated[key] = earlier.get(key) or (
                step,
                self.presenter.narrate(self._event(step, seat), translator),
            )
        return [line for _, line in self._narrated.values() if line]

    def _news(self, added: Sequence[Step[State]], seat: int) -> list[str] | None:
        """What has happened since the last scene, or None if the position is the same."""
        if self._shown and self._shown[0] == self.session.revision:
            return None
        translator = self.session.translator

        def told(step: Step[State]) -> str:
            logged = self._narrated.get((id(step), seat, translator.lang))
            return logged[1] if logged else self.presenter.narrate(self._event(step, seat), translator)

        lines = [line for step in added[-_LOG_STEPS:] if (line := told(step))]
        return lines or ([translator("board-changed")] if self._shown else [])

    def _reel(self, steps: Sequence[Step[State]], seat: int, last_pause: int) -> dict[str, Any]:
        """Frames are much alike, so each names the pieces of its picture, and every piece is sent once."""
        presenter, translator = self.presenter, self.session.translator
        pieces: dict[str, str] = {}

        def places(picture: str) -> str:
            return " ".join(pieces.setdefault(piece, str(len(pieces))) for piece in str.split(picture, "<g "))

        frames = [
            {
                "picture": places(drawing.live(presenter.frame(event, translator))),
                "prompt": presenter.narrate(event, translator),
                "pause": pause,
            }
            for n, event in enumerate((self._event(step, seat) for step in steps), 1)
            if (pause := max(presenter.pause(event), last_pause * (n == len(steps))))
        ]
        return {"frames": frames, "pieces": list(pieces)}

    def _labels(self) -> dict[str, str]:
        translator, game = self.session.translator, self.session.game.name
        return {
            **{
                name: translator(f"board-{name}") for name in ("skip", "log", "text", "barred", "marked", "common-keys")
            },
            **{name: translator(f"{game}-{name}") for name in ("title", "goal", "ours")},
            "keys": self.presenter.keys_help(translator),
            "helped": translator("board-helped") if self.session.helped else "",
        }

    def _receive(self, message: object) -> None:
        """A click on a board that is out of date, or one that no target sends, does nothing."""
        if not isinstance(message, dict) or not isinstance(revision := message.get("revision"), int):
            return
        # A point plays nothing, so a quick run of them need not wait for each redraw.
        if "point" in message and revision >= self._moved_at:
            self._point(message.get("grab"), message["point"])
        if "point" in message or revision != self._revision:
            return
        move, focus = message.get("move"), message.get("focus")
        if self.covered and message.get("uncover"):
            self._uncovered = self.session.viewer
            self.look(self.focus)
        elif self._targets and isinstance(move, str):
            self.on_move(move)
        elif self._targets and isinstance(focus, str) and focus in ("", *(t.focus for t in self._targets.values())):
            self.look(focus)

    def _point(self, grab: object, point: object) -> None:
        match point:
            case [int() | float() as x, int() | float() as y] if abs(x) < _FAR and abs(y) < _FAR:
                if grab and any(grab == target.grab for target in self._targets.values()):
                    self.look(self.presenter.pointed(self.session.view, self.focus, str(grab), (x, y)))


def _sent(target: Target) -> dict[str, Any]:
    """A board can have hundreds, so what is empty is left out."""
    return {name: value for name, value in vars(target).items() if value or name in ("move", "focus", "legal")}
