"""The one owner of the screen's state. Every click on a board is handled here.

    browser {revision, key} -> receive -> dispatch: Play | Select | Drag | Run -> move handler -> Session -> rules
                            -> _publish: render once -> ScreenState -> observers, such as the board widget

Other code asks for a change by calling a method. It never assigns the controller's state.
"""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple

from solvers.core.budget import Budget
from solvers.core.errors import IllegalMove, TutorError
from solvers.core.game import NOBODY
from tutor.core.actions import Drag, Play, Print, Run, Select
from tutor.core.advice import Slide
from tutor.core.jobs import BackgroundJob, Callback
from tutor.core.session import Session, Step
from tutor.core.spec import GameSpec
from tutor.core.translation import Message, Translator, message
from tutor.learn import progress
from tutor.ui.controller.content import ContentSource, GameContent, Viewpoint
from tutor.ui.controller.roles import MoveHandler, Observer, PlayMoves
from tutor.ui.controller.screen_state import Content, Notice, ScreenState, Tone

SEARCH_SECONDS = 30.0
COVER_KEY, DESELECT_KEY = "cover", "deselect"  # sent for the cover and for Escape, which are not in the picture

_WRONG_MOVE_PAUSE = 1600
_FARTHEST_POINT = 100_000

Action = Play | Select[Any] | Drag | Run


class Question(NamedTuple):
    """It waits for a yes or a no. Its messages are `code` and `<code>-yes`."""

    code: str
    on_yes: Callback


class _Statement(NamedTuple):
    text: Message
    tone: Tone
    seconds: float


class BoardController:
    """Callbacks of widgets and of jobs come on other threads, so each runs inside `guarded`."""

    _screen: ScreenState
    _marks: tuple[str, ...]
    _slide: Callable[[Translator], Slide] | None
    _statement: _Statement | None
    _question: Question | None
    _new_steps: list[Step[Any]] | None  # not yet shown; None while the position is the same

    def __init__(
        self, spec: GameSpec[Any, Any], session: Session[Any, Any], source: ContentSource | None = None
    ) -> None:
        """`source` gives the content of a board that shows something other than the game, such as its review."""
        self.lock = session.lock
        self.search = BackgroundJob(self.guarded)  # for a hint, a plan or a `Run`; it ends with its position
        self._observers: list[Observer] = []
        self._handler: MoveHandler = PlayMoves(session)
        self._open_changes = 0
        self._revision = self._revision_of_position = self._notices = 0
        self._uncovered_seat = NOBODY
        self._wants_focus = False
        with self._changing():
            self._attach(spec, session, source or GameContent(spec, session))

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
    def question(self) -> Question | None:
        return self._question

    @property
    def covered(self) -> bool:
        """Whether the screen waits for the next person, and shows only what an onlooker sees."""
        session = self._session
        return session.shared and self._spec.has_secrets(session.state) and self._uncovered_seat != session.viewer

    @property
    def can_move(self) -> bool:
        return self._session.is_human(self._session.actor) and not self.covered and self._handler.accepts_moves

    # Clicks.

    def receive(self, click: object) -> None:
        """Handle a message from the browser. One that is malformed, or from an earlier revision, does nothing."""
        with self._guard():
            match click:
                # A point plays nothing, so a quick run of them need not wait for each redraw.
                case {"revision": int(revision), "key": str(key), "point": point}:
                    if revision >= self._revision_of_position:
                        self._drag(key, point)
                case {"revision": int(revision), "key": str(key)} if revision == self._revision:
                    self._click(key)

    def dispatch(self, action: Action) -> None:
        with self._guard():
            match action:
                case Play(move):
                    self._handler.handle(move)
                case Select(selection):
                    self._select(selection)
                case Drag():
                    self._select(self._spec.renderer.after_drag(self._session.view, self._selection, action))
                case Run(search):
                    self.start_search(lambda budget: partial(self.dispatch, Play(search(budget))))

    def _click(self, key: str) -> None:
        targets = self._screen.content.scene.targets
        if key == COVER_KEY and self.covered:
            self._uncovered_seat = self._session.viewer
            self._select(self._selection)
        elif key == DESELECT_KEY and targets:
            self.dispatch(Select(self._spec.renderer.no_selection))
        elif key in targets and (action := targets[key].action) and not isinstance(action, Print):
            self.dispatch(action)

    def _drag(self, key: str, point: object) -> None:
        target = self._screen.content.scene.targets.get(key)
        match point:
            case [int() | float() as x, int() | float() as y] if target and target.gesture:
                if abs(x) < _FARTHEST_POINT and abs(y) < _FARTHEST_POINT:
                    self._revision += 1  # the browser has moved the piece, and redraws it even if the drag is refused
                    self.dispatch(Drag(target.gesture, (x, y)))

    def _select(self, selection: Any) -> None:
        self._selection, self._is_newly_selected = selection, True
        for observer in self._observers:
            observer.selection_changed()

    # What the features may ask for.

    def guarded(self, action: Callback) -> None:
        """Run a callback under the lock, and redraw once. An error shows on the board, where the user is looking."""
        with self._guard():
            action()

    def observe(self, observer: Observer) -> None:
        self._observers.append(observer)

    def handle_moves_with(self, handler: MoveHandler) -> None:
        with self._changing():
            self._handler = handler

    def switch_to(self, spec: GameSpec[Any, Any], session: Session[Any, Any]) -> None:
        """Show another session from now on, such as the next exercise's."""
        with self._changing():
            self._session.listeners.remove(self._session_changed)
            session.lock = self.lock
            self._attach(spec, session, GameContent(spec, session))

    def say(self, text: Message, tone: Tone = "info", seconds: float = 0) -> None:
        with self._changing():
            self._statement, self._is_newly_selected = _Statement(text, tone, seconds), False
            self._notices += 1

    def suggest(self, text: Message, marks: Sequence[str], move: str | None) -> None:
        """Give a hint: its text, the keys to mark, and the move to make visible if it names one."""
        with self._changing():
            self.clear()
            self._marks = tuple(marks)
            if move:
                self._selection = self._spec.renderer.selection_for(self._session.view, move, self._selection)
            self.say(text, "hint")

    def show_slide(self, slide: Callable[[Translator], Slide]) -> None:
        """Show a picture in place of the position, until `clear`. Meanwhile the board takes no move."""
        with self._changing():
            self._slide = slide

    def show_wrong_move(self, steps: Sequence[Step[Any]]) -> None:
        """Animate steps that were not played, and then show the position as it still is."""
        with self._changing():
            self._selection = self._spec.renderer.after_move(self._selection)
            self._new_steps, self._last_pause = [*steps], _WRONG_MOVE_PAUSE

    def clear(self) -> None:
        """Drop what belongs to this position alone: the selection, the marks, the slide and the notice."""
        with self._changing():
            self._selection = self._spec.renderer.after_move(self._selection)
            self._marks, self._slide, self._statement = (), None, None

    def ask(self, code: str, on_yes: Callback) -> None:
        with self._changing():
            self._question = Question(code, on_yes)

    def answer(self, *, yes: bool) -> None:
        with self._changing():
            question, self._question = self._question, None
            if question and yes:
                question.on_yes()

    def start_search(self, work: Callable[[Budget], Callback]) -> None:
        """Search in the background, with a progress bar. `work` returns a function that shows its result."""
        with self._changing():
            budget = Budget(SEARCH_SECONDS)
            self.say(message("searching"), "search", SEARCH_SECONDS)
            self.search.start(budget, partial(work, budget))

    def take_focus(self) -> None:
        """Give the board the keyboard."""
        with self._changing():
            self._wants_focus = True

    def refresh(self) -> None:
        """Tell the observers again, as one that has just been added needs."""
        with self._changing():
            pass

    def render_again(self) -> None:
        """For a content source that has something new to show."""
        with self._changing():
            self._is_stale = True

    def close(self) -> None:
        with self.lock:
            self._session.listeners.remove(self._session_changed)
            self.search.drop()
            observers, self._observers = self._observers, []
            for observer in observers:
                observer.closed()

    # Keeping the screen up to date.

    def _attach(self, spec: GameSpec[Any, Any], session: Session[Any, Any], source: ContentSource) -> None:
        self._spec, self._session, self._source = spec, session, source
        self._viewpoint: Viewpoint | None = None
        self._selection = spec.renderer.no_selection
        self._new_steps = None
        self._last_pause = 0
        self._is_stale = self._is_newly_selected = False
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
        with self.lock:
            self._open_changes += 1
            try:
                yield
            finally:
                self._open_changes -= 1
            if not self._open_changes:
                self._publish()

    @contextmanager
    def _guard(self) -> Iterator[None]:
        with self.lock:
            try:
                with self._changing():
                    yield
            except Exception as error:
                self._show_error(error)

    def _show_error(self, error: Exception) -> None:
        if not isinstance(error, TutorError):
            logging.getLogger("tutor").debug("A widget's callback failed", exc_info=error)
            self.say(message("unexpected-error", cause=repr(error)), "refusal")
            return
        refusal = partial(self._spec.wording.refusal, error, self._session.view)
        trouble = progress.note_broken(error.rule) if isinstance(error, IllegalMove) else None
        self.say(lambda each: f"{refusal(each)}\n{each.refusal(trouble)}" if trouble else refusal(each), "refusal")

    def _publish(self) -> None:
        session, last, now = self._session, self._viewpoint, self._current_viewpoint()
        steps, last_pause, is_stale = self._new_steps, self._last_pause, self._is_stale
        # Noted first, so that after a fault in the renderer the notice of it can still be shown.
        self._viewpoint, self._new_steps, self._last_pause, self._is_stale = now, None, 0, False
        content = self._source.content(now) if is_stale or now != last else self._screen.content
        change = None if steps is None else self._source.change(steps, now, last_pause)
        if change or not last:
            self._revision = self._revision_of_position = self._revision + 1
        elif (now.selection, now.can_move) != (last.selection, last.can_move):
            self._revision += 1
        is_waiting = self.covered and session.is_human(session.actor)
        self._screen = ScreenState(
            revision=self._revision,
            lang=session.translator.lang,
            content=content,
            notice=self._current_notice(content),
            marks=self._marks or content.marks,
            is_preview=now.slide is not None,
            cover=session.translator("board-cover", seat=session.viewer) if is_waiting else "",
            change=change,
            takes_focus=self._wants_focus,
        )
        self._wants_focus = False
        for observer in self._observers:
            observer.screen_changed()

    def _current_viewpoint(self) -> Viewpoint:
        session, slide = self._session, self.slide
        return Viewpoint(
            position=session.revision,
            selection=self._selection,
            can_move=self.can_move and not slide,
            seat=NOBODY if self.covered else session.viewer,
            has_prompt=self._handler.accepts_moves,
            helped=session.helped,
            translator=session.translator,
            slide=slide,
        )

    def _current_notice(self, content: Content) -> Notice:
        """A new selection ends a refusal, and its remark takes the place of anything but a search."""
        statement, remark = self._statement, content.scene.remark
        if (
            statement
            and self._is_newly_selected
            and (statement.tone == "refusal" or (remark and not statement.seconds))
        ):
            statement = self._statement = None
        self._is_newly_selected = False
        if not statement:
            return Notice(remark, "remark", 0, self._notices)
        return Notice(statement.text(self._session.translator), statement.tone, statement.seconds, self._notices)
