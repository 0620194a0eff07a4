"""A game on the screen: the board with its controls."""

from collections.abc import Callable, Sequence

import ipywidgets as ipw

from solvers.core.budget import Budget
from solvers.core.game import State, View
from tutor.core import codes
from tutor.core.jobs import BackgroundJob
from tutor.core.presenter import Presenter
from tutor.core.session import Session, Step
from tutor.core.translation import message
from tutor.ui.screens.advice import Adviser
from tutor.ui.screens.coaching.coaching import Coaching
from tutor.ui.screens.session_screen import SessionScreen
from tutor.ui.widgets.controls import row, show
from tutor.ui.widgets.options_form import OptionsForm
from tutor.ui.widgets.question import Question
from tutor.ui.widgets.rule_reference import RuleReference


class GameScreen(SessionScreen[State, View]):
    """A `plain` one is for a game copied from a real table: it cannot be begun again, and is not coached."""

    def __init__(
        self, presenter: Presenter[State, View], session: Session[State, View], *, plain: bool = False
    ) -> None:
        super().__init__(presenter, session, offers_last=not plain)
        controls = self.controls
        self._question = Question(controls)
        self._adviser = Adviser(self.stage, controls, self._question)
        self._bots = BackgroundJob(session.lock, self.stage.fail)
        self._form = OptionsForm(presenter, session.setup, controls, self._ask_to_restart)
        self._rules = RuleReference(session.game.name, controls).root
        self._game = ipw.VBox()
        self._coaching = None if plain else Coaching(self.stage, controls, lambda away: show(self._game, not away))
        self._game.children = [
            self._toolbar(plain),
            self._form.root,
            self._rules,
            self._question.root,
            self._adviser.follow_up,
            self._adviser.stepper,
            *(self._coaching.rows if self._coaching else ()),
            self.stage.board,
        ]
        self._lay_out(self._game, *([self._coaching.page] if self._coaching else []))

    def _stop(self) -> None:
        self._adviser.reset()
        self._bots.drop()
        if self._coaching:
            self._coaching.close()

    def _toolbar(self, plain: bool) -> ipw.HBox:
        controls, adviser = self.controls, self._adviser
        return row(
            *(() if plain else self._restart_buttons()),
            self._undo,
            self._redo,
            adviser.hint_button,
            adviser.solve_button,
            *(self._coaching.buttons if self._coaching else ()),
            *self._keeping.widgets,
            *(() if plain else [controls.button("button-code", self._share)]),
            controls.opener("button-rules", self._rules),
            self._language,
            adviser.cancel_button,
        )

    def _restart_buttons(self) -> tuple[ipw.Button, ...]:
        return (
            self.controls.button("button-new", self._ask_to_restart),
            self.controls.opener("button-options", self._form.root),
        )

    def _draw(self, added: Sequence[Step[State]]) -> None:
        if moved := self.stage.update(added):
            self._question.drop()
            self._adviser.reset()
        if self._coaching:
            self._coaching.update(added, moved)
        self._wake_bots()

    def _wake_bots(self) -> None:
        def work() -> Callable[[], None]:
            self._session.advance(budget)
            return self._wake_bots  # A person may have moved just as the bots were finishing.

        if self._session.bot_to_move and not self._bots.busy:
            budget = Budget()
            self._bots.start(budget, work)

    def _ask_to_restart(self) -> None:
        session, setup = self._session, self._form.setup()

        def restart() -> None:
            show(self._form.root, False)
            self._keeping.forget()
            session.restart(setup)

        if session.can_undo and session.actor is not None and not self._keeping.is_kept:
            self._question.ask("ask-restart", restart)
        else:
            restart()

    def _share(self) -> None:
        if self.stage.playing or self._session.actor is None:
            self.stage.say(message("code-shown", code=codes.code_of(self._session.game.write(self._session.view))))
