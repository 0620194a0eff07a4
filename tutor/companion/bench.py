"""An editor on the screen: its board, with undo, saving and the options."""

from collections.abc import Callable, Sequence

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
from tutor.widgets.parts import row, show
from tutor.widgets.session_screen import SessionScreen


class Bench(SessionScreen[State, State]):
    def __init__(self, presenter: EditorPresenter[State], session: Session[State, State]) -> None:
        super().__init__(presenter, session)
        self._presenter, kit = presenter, self.kit
        self._fields = Fields(kit, session.game.name, presenter.options, session.game.options(session.state))
        form = row(*self._fields.widgets, kit.button("companion-apply", self._configure, "primary"))
        form.add_class("tt-form")
        options = kit.opener("button-options", form)
        show(options, bool(presenter.options))
        self._worker = Worker(session.lock, self.stage.fail)
        solve = kit.button("button-solve", self._solve, "info")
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
        self._session.restart(origins.from_position(self._session.game, position, None, 0))

    def _solve(self) -> None:
        problem, budget = Problem.of(self._session, {}), Budget(SOLVE_SECONDS)

        def work() -> Callable[[], None]:
            solution = self._presenter.solve(problem, budget, None)
            return lambda: self.stage.say(lambda words: self._presenter.answer(solution, words).text, "answer")

        self.stage.say(phrase("searching"), "search", SOLVE_SECONDS)
        self._worker.start(budget, work)
