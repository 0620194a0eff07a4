"""An editor on the screen: its board, with undo, saving and the options."""

from collections.abc import Callable, Sequence

from solvers.core.budget import Budget
from solvers.core.game import State
from tutor.core import new_game
from tutor.core.jobs import BackgroundJob
from tutor.core.presenter import SolveRequest
from tutor.core.session import Session, Step
from tutor.core.translation import message
from tutor.learn.real_table.variants import EditorPresenter
from tutor.ui.screens.advice import SOLVE_SECONDS
from tutor.ui.screens.session_screen import SessionScreen
from tutor.ui.widgets.controls import row, show
from tutor.ui.widgets.fields import Fields


class EditorScreen(SessionScreen[State, State]):
    def __init__(self, presenter: EditorPresenter[State], session: Session[State, State]) -> None:
        super().__init__(presenter, session)
        self._presenter, controls = presenter, self.controls
        self._fields = Fields(controls, session.game.name, presenter.options, session.game.options(session.state))
        form = row(*self._fields.widgets, controls.button("companion-apply", self._configure, "primary"))
        form.add_class("tt-form")
        options = controls.opener("button-options", form)
        show(options, bool(presenter.options))
        self._worker = BackgroundJob(session.lock, self.stage.fail)
        solve = controls.button("button-solve", self._solve, "info")
        keeping = self._keeping.widgets
        toolbar = row(options, self._undo, self._redo, solve, *keeping, self._language)
        show(solve, presenter.solves)
        for button in () if presenter.editable else (self._undo, self._redo, *keeping):
            show(button, False)
        self._lay_out(toolbar, form, self.stage.board)

    def _stop(self) -> None:
        self._worker.drop()

    def _draw(self, added: Sequence[Step[State]]) -> None:
        if self.stage.update(added, animated=False):
            self._worker.drop()

    def _configure(self) -> None:
        position = self._presenter.configured(self._session.view, self._fields.values())
        self.stage.focus = ""
        self._session.restart(new_game.from_position(self._session.game, position, None, 0))

    def _solve(self) -> None:
        problem, budget = SolveRequest.of(self._session, {}), Budget(SOLVE_SECONDS)

        def work() -> Callable[[], None]:
            solution = self._presenter.solve(problem, budget, None)
            return lambda: self.stage.say(
                lambda translator: self._presenter.answer(solution, translator).text, "answer"
            )

        self.stage.say(message("searching"), "search", SOLVE_SECONDS)
        self._worker.start(budget, work)
