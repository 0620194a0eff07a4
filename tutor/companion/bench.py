"""An editor on the screen: its board, with undo, saving and the options."""

from collections.abc import Callable, Sequence
from typing import Generic

from solvers.budget import Budget
from solvers.game import State
from tutor import origins
from tutor.companion.variants import EditorPresenter
from tutor.games.presenter import Problem
from tutor.locale import phrase
from tutor.session import Session, Step
from tutor.widgets.adviser import SOLVE_SECONDS
from tutor.widgets.fields import Fields
from tutor.widgets.jobs import Worker
from tutor.widgets.keeping import Keeping
from tutor.widgets.parts import Kit, close_tree, row, show
from tutor.widgets.stage import Stage


class Bench(Generic[State]):
    def __init__(self, presenter: EditorPresenter[State], session: Session[State, State]) -> None:
        self._presenter = presenter
        self._session = session
        self.stage = Stage(presenter, session)
        self._kit = kit = Kit(session.words, self.stage.guarded)
        self._fields = Fields(kit, session.game.name, presenter.options, session.game.options(session.state))
        form = row(*self._fields.widgets, kit.button("companion-apply", self._configure, "primary"))
        form.add_class("tt-form")
        options = kit.opener("button-options", form)
        show(options, bool(presenter.options))
        self._undo = kit.button("button-undo", session.undo)
        self._redo = kit.button("button-redo", session.redo)
        self._worker = Worker(session.lock, self.stage.fail)
        solve = kit.button("button-solve", self._solve, "info")
        self._keeping = Keeping(self.stage, kit)
        keeping = self._keeping.widgets
        language = kit.language_button(session.speak)
        toolbar = row(options, self._undo, self._redo, solve, *keeping, language)
        show(solve, presenter.solves)
        for button in () if presenter.editable else (self._undo, self._redo, *keeping):
            show(button, False)
        self.root = kit.screen(toolbar, form, self.stage.board)
        self.root.add_class("tt-table")
        with session.lock:
            session.listeners.append(self._update)
            self._update([])

    def close(self) -> None:
        with self._session.lock:
            self._session.listeners.remove(self._update)
            self._worker.drop()
            self._keeping.close()
            close_tree(self.root)

    def _update(self, added: Sequence[Step[State]]) -> None:
        self._kit.speak(self._session.words)
        if self.stage.update(added, animated=False):
            self._worker.drop()
        self._undo.disabled, self._redo.disabled = not self._session.can_undo, not self._session.undone

    def _configure(self) -> None:
        position = self._presenter.configured(self._session.view, self._fields.values())
        self.stage.focus = ""
        self._session.restart(origins.from_position(self._session.game, position, None, 0))

    def _solve(self) -> None:
        problem, budget = Problem.of(self._session, {}), Budget(SOLVE_SECONDS)

        def work() -> Callable[[], None]:
            solution = self._presenter.solve(problem, budget, None)
            return lambda: self.stage.say(lambda words: self._presenter.answer(solution, words).text, "answer")

        self.stage.say(phrase("searching"), "search", SOLVE_SECONDS)
        self._worker.start(budget, work)
