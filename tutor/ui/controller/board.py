"""The one owner of a board's state. Every click on a board is handled here.

    browser {revision, key} -> receive -> dispatch: Play | Select | Drag | Run -> move handler -> Session -> rules
                            -> _publish: render once -> ScreenState -> observers, such as the app

Other code asks for a change by calling a method. It never assigns the controller's state.
"""

import itertools
import logging
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple

from markupsafe import Markup

from solvers.core.budget import Budget
from solvers.core.errors import IllegalMove, TutorError
from solvers.core.game import NOBODY
from tutor.core import jobs
from tutor.core.actions import Drag, Play, Print, Run, Select
from tutor.core.advice import Slide
from tutor.core.jobs import BackgroundJob, Callback
from tutor.core.renderer import Scene
from tutor.core.results import Explanation
from tutor.core.session import Session, Step
from tutor.core.spec import GameSpec
from tutor.core.translation import Message, Translator, message
from tutor.learn import progress
from tutor.ui.controller.content import Viewpoint, change_of, scene_of
from tutor.ui.controller.roles import MoveHandler, Observer, PlayMoves
from tutor.ui.controller.screen_state import Notice, ScreenState, Tone

SEARCH_SECONDS = 30.0
COVER_KEY, DESELECT_KEY = "cover", "deselect"  # sent for the cover and for Escape, which are not in the picture

SCREEN_LOCK = threading.RLock()
"""The one lock of every screen and of every session that is shown. With several, two threads could wait for ever."""

_WRONG_MOVE_PAUSE = 1600
_FARTHEST_POINT = 100_000
_numbers = itertools.count(1)  # shared, so that one board's revision or notice is never taken for another's

Action = Play | Select[Any] | Drag | Run
Text = Callable[[Translator], str | Explanation]
Drawing = Callable[[Translator], Markup]


class Question(NamedTuple):
    """It waits for an answer. Its messages are `code`, `<code>-yes`, and `<code>-other` if it has a third choice."""

    code: str
    on_yes: Callback
    on_other: Callback | None = None


class _Statement(NamedTuple):
    text: Text
    tone: Tone
    rule: str
    seconds: float
    number: int


class BoardController:
    """Callbacks of widgets and of jobs come on other threads, so each runs inside `guarded`."""

    _screen: ScreenState
    _marks: tuple[str, ...]
    _slide: Callable[[Translator], Slide] | None
    _drawing: Drawing | None
    _imagined: Any
    _statement: _Statement | None
    _question: Question | None
    _new_steps: list[Step[Any]] | None  # not yet shown; None while the position is the same

    def __init__(self, spec: GameSpec[Any, Any], session: Session[Any, Any]) -> None:
        self.search = BackgroundJob(self.guarded)  # for a hint, a plan or a `Run`; it ends with its position
        self._observers: list[Observer] = []
        self._handler: MoveHandler = PlayMoves(session)
        self._open_changes = 0
        self._revision = self._oldest_revision = 0  # a click from an older one could mean something else now
        self._uncovered_seat = NOBODY
        self._wants_focus = False
        with self._changing():
            self._attach(spec, session)

    # What others may read.

    @property
    def screen(self) -> ScreenState:
        return self._screen

    @property
    def spec(self) -> GameSpec[Any, Any]:
        return self._spec

    @property
    def session(self) -> Session[Any, Any]:
        return self._session

    @property
    def selection(self) -> Any:
        return self._selection

    @property
    def slide(self) -> Slide | None:
        return self._slide(self._session.translator) if self._slide else None

    @property
    def is_imagining(self) -> bool:
        return self._imagined is not None

    @property
    def question(self) -> Question | None:
        return self._question

    @property
    def covered(self) -> bool:
        """Whether the screen waits for the next person, and shows only what an onlooker sees."""
        session = self._session
        return session.shared and self._spec.has_secrets(session.state) and self._uncovered_seat != session.viewer

    @property
    def seat(self) -> int:
        """Whose view is shown."""
        return NOBODY if self.covered else self._session.viewer

    @property
    def can_move(self) -> bool:
        return self._session.is_human(self._session.actor) and not self.covered and self._handler.accepts_moves

    # Clicks.

    def receive(self, click: object) -> bool:
        """Handle a message from the browser. One that is malformed or from an earlier position is ignored: False.

        A click need not wait for the redraw after a selection, since the browser lights its targets by itself.
        """
        with self._guard():
            match click:
                case {"revision": int(revision)} if not self._oldest_revision <= revision <= self._revision:
                    pass
                case {"revision": int(), "key": str(key), "point": point}:
                    return self._drag(key, point)
                case {"revision": int(), "key": str(key)}:
                    return self._click(key)
        return False

    def dispatch(self, action: Action) -> None:
        with self._guard():
            match action:
                case Play(move):
                    self._handler.handle(move)
                case Select(selection):
                    self._select(selection)
                case Drag():
                    self._select(self._spec.renderer.after_drag(self._view(), self._selection, action))
                case Run(search):
                    self.start_search(lambda budget: partial(self.dispatch, Play(search(budget))))

    def _click(self, key: str) -> bool:
        targets = self._screen.scene.targets
        if key == COVER_KEY and self.covered:
            self._uncovered_seat = self._session.viewer
            self._select(self._selection)
        elif key == DESELECT_KEY and self._slide and self._slide_closes:
            self.hide_slide()
        elif key == DESELECT_KEY and targets:
            self.dispatch(Select(self._spec.renderer.no_selection))
        elif key in targets and (action := targets[key].action) and not isinstance(action, Print):
            self.dispatch(action)
        else:
            return False
        return True

    def _drag(self, key: str, point: object) -> bool:
        target = self._screen.scene.targets.get(key)
        match point:
            case [int() | float() as x, int() | float() as y] if target and target.gesture:
                if abs(x) < _FARTHEST_POINT and abs(y) < _FARTHEST_POINT:
                    self.dispatch(Drag(target.gesture, (x, y)))
                    return True
        return False

    def _select(self, selection: Any) -> None:
        self._selection, self._is_newly_selected = selection, True
        for observer in self._observers:
            observer.selection_changed()

    # What the features may ask for.

    def guarded(self, action: Callback) -> None:
        """Run a callback under the lock, and redraw once. An error shows on the board, where the user is looking."""
        with self._guard():
            action()

    def observe(self, observer: Observer, *, is_first: bool = False) -> None:
        self._observers.insert(0 if is_first else len(self._observers), observer)

    def handle_moves_with(self, handler: MoveHandler) -> None:
        with self._changing():
            self._handler = handler

    def switch_to(self, spec: GameSpec[Any, Any], session: Session[Any, Any]) -> None:
        """Show another session from now on, such as the next exercise's."""
        with self._changing():
            self._session.listeners.remove(self._session_changed)
            self._attach(spec, session)
            for observer in self._observers:
                observer.position_changed(())

    def say(self, text: Text, tone: Tone = "info", *, seconds: float = 0, rule: str = "") -> None:
        with self._changing():
            self._statement, self._is_newly_selected = _Statement(text, tone, rule, seconds, next(_numbers)), False

    def point_at(self, marks: Sequence[str] = (), move: str = "", drawing: Drawing | None = None) -> None:
        """Mark some keys, and lay a drawing over the board, until the position changes.

        A move is also drawn, with its pieces selected.
        """
        with self._changing():
            self._marks, self._suggested_move, self._drawing = tuple(marks), move, drawing
            if move:
                self._selection = self._spec.renderer.selection_for(self._session.view, move, self._selection)
                self._are_clicks_stale = True

    def show_slide(self, slide: Callable[[Translator], Slide], *, closes: bool = True) -> None:
        """Show a picture in place of the position. If it `closes`, a click on the board brings the position back."""
        with self._changing():
            self._slide, self._slide_closes = slide, closes

    def imagine(self, view: Any) -> None:
        """Take clicks in a position that has not been played to, in place of the real one."""
        with self._changing():
            self.clear()
            self._imagined = view

    def hide_slide(self) -> None:
        """Bring the real position back."""
        with self._changing():
            if self.is_imagining:
                self._selection, self._are_clicks_stale = self._spec.renderer.no_selection, True
            self._slide = self._imagined = None

    def show_wrong_move(self, steps: Sequence[Step[Any]]) -> None:
        """Animate steps that were not played, and then show the position as it still is."""
        with self._changing():
            self._selection = self._spec.renderer.after_wrong_move(self._selection)
            self._new_steps, self._last_pause = [*steps], _WRONG_MOVE_PAUSE

    def clear(self) -> None:
        """Drop what belongs to this position alone: the selection, the marks, the slide and the notice."""
        with self._changing():
            self._selection = self._spec.renderer.after_move(self._selection)
            self._marks, self._suggested_move, self._slide, self._statement = (), "", None, None
            self._drawing = self._imagined = None
            self._are_clicks_stale = True

    def ask(self, code: str, on_yes: Callback, on_other: Callback | None = None) -> None:
        with self._changing():
            self._question = Question(code, on_yes, on_other)

    def answer(self, choice: Callback | None = None) -> None:
        """End the question, with one of its callbacks or with none."""
        with self._changing():
            self._question = None
            if choice:
                choice()

    def start_search(self, work: Callable[[Budget], Callback]) -> None:
        """Search in the background, with a progress bar. `work` returns a function that shows its result."""
        with self._changing():
            budget = Budget(SEARCH_SECONDS)
            self.say(message("searching"), "search", seconds=SEARCH_SECONDS)
            self.search.start(budget, partial(work, budget))

    def take_focus(self) -> None:
        """Give the board the keyboard."""
        with self._changing():
            self._wants_focus = True

    def refresh(self) -> None:
        """Tell the observers again, as one that has just been added needs."""
        with self._changing():
            pass

    def close(self) -> None:
        with SCREEN_LOCK:
            self._session.listeners.remove(self._session_changed)
            self.search.drop()
            observers, self._observers = self._observers, []
            for observer in observers:
                observer.closed()

    # Keeping the screen up to date.

    def _attach(self, spec: GameSpec[Any, Any], session: Session[Any, Any]) -> None:
        self._spec, self._session, session.lock = spec, session, SCREEN_LOCK
        self._viewpoint: Viewpoint | None = None
        self._selection = spec.renderer.no_selection
        self._new_steps, self._last_pause = None, 0
        self._is_newly_selected = self._slide_closes = False
        self._leave_position()
        session.listeners.append(self._session_changed)

    def _leave_position(self) -> None:
        self._position, self._question = self._session.revision, None
        self.search.drop()
        self.clear()

    def _session_changed(self, added: Sequence[Step[Any]]) -> None:
        with self._changing():
            if self._uncovered_seat != self._session.viewer:
                self._uncovered_seat = NOBODY
            if self._position != self._session.revision:
                self._leave_position()
                self._new_steps = [*(self._new_steps or ()), *added] if added else []
                for observer in self._observers:
                    observer.position_changed(added)

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """Changes may nest. The screen is published when the outermost one ends."""
        with SCREEN_LOCK:
            self._open_changes += 1
            try:
                yield
            finally:
                self._open_changes -= 1
            if not self._open_changes:
                self._publish()

    @contextmanager
    def _guard(self) -> Iterator[None]:
        with SCREEN_LOCK:
            try:
                with self._changing():
                    yield
            except Exception as error:
                self._show_error(error)

    def _show_error(self, error: Exception) -> None:
        refusal = as_refusal(error)
        text = partial(self._spec.wording.refusal, refusal, self._view(), cites=False)
        rule = refusal.rule if isinstance(refusal, IllegalMove) else ""
        self.say(text, "refusal", rule=rule)
        if rule and not refusal.places:  # with a place, it was a user's own bot that broke it
            jobs.submit(partial(self._note_broken, rule, text, self._statement))

    def _note_broken(self, rule: str, text: Message, statement: _Statement | None) -> None:
        """It runs in the background, so that a slow disk holds up no click."""
        if trouble := progress.note_broken(rule):
            with self._guard():
                if self._statement is statement:
                    self.say(lambda each: f"{text(each)}\n{each.refusal(trouble)}", "refusal", rule=rule)

    def _publish(self) -> None:
        spec, session, last, now = self._spec, self._session, self._viewpoint, self._current_viewpoint()
        steps, last_pause = self._new_steps, self._last_pause
        # Noted first, so that after a fault in the renderer the notice of it can still be shown.
        self._viewpoint, self._new_steps, self._last_pause = now, None, 0
        scene = scene_of(spec, session, now) if now != last else self._screen.scene
        change = None if steps is None else change_of(spec, session, steps, now, last_pause)
        if change or not last or now.what_is_clicked != last.what_is_clicked:
            self._revision = next(_numbers)
            if change or self._are_clicks_stale:
                self._oldest_revision = self._revision
        is_waiting = self.covered and session.is_human(session.actor)
        self._screen = ScreenState(
            revision=self._revision,
            scene=scene,
            notice=self._current_notice(scene),
            marks=self._marks if now.can_move else (),
            is_preview=now.slide is not None and self._slide_closes,
            cover=session.translator("board-cover", seat=session.viewer) if is_waiting and not now.slide else "",
            change=change,
            takes_focus=self._wants_focus,
        )
        self._wants_focus = self._are_clicks_stale = False
        for observer in self._observers:
            observer.screen_changed()

    def _view(self) -> Any:
        return self._imagined if self.is_imagining else self._session.view

    def _current_viewpoint(self) -> Viewpoint:
        session, slide = self._session, self.slide
        return Viewpoint(
            position=session.revision,
            selection=self._selection,
            suggested_move=self._suggested_move,
            can_move=self.can_move and not slide,
            seat=self.seat,
            has_prompt=self._handler.accepts_moves,
            translator=session.translator,
            slide=slide,
            drawing=self._drawing(session.translator) if self._drawing else Markup(),
            imagined=self._imagined,
        )

    def _current_notice(self, scene: Scene) -> Notice:
        """A new selection ends a refusal, and its remark takes the place of anything but a search or a hint."""
        statement = self._statement
        gives_way = statement and (
            statement.tone == "refusal" or (scene.remark and statement.tone not in ("search", "hint", "trial"))
        )
        if gives_way and self._is_newly_selected:
            statement = self._statement = None
        self._is_newly_selected = False
        if not statement:
            return Notice(scene.remark, "warning" if scene.is_warning else "remark")
        said = statement.text(self._session.translator)
        text, details = Explanation(said) if isinstance(said, str) else said
        return Notice(text, statement.tone, details, statement.rule, statement.seconds, statement.number)


def as_refusal(error: Exception) -> TutorError:
    """Any error as one that can be worded. A fault of our own is logged too."""
    if isinstance(error, TutorError):
        return error
    logging.getLogger("tutor").debug("A widget's callback failed", exc_info=error)
    return TutorError("unexpected-error", cause=repr(error)[:1000])
