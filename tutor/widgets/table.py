"""A game on the screen: the board with its controls."""

from collections.abc import Callable, Sequence

import ipywidgets as ipw

from solvers.budget import Budget
from solvers.game import State, View
from tutor import codes
from tutor.games.presenter import Presenter
from tutor.locale import phrase
from tutor.session import Session, Step
from tutor.widgets.adviser import Adviser
from tutor.widgets.jobs import Worker
from tutor.widgets.options import OptionsForm
from tutor.widgets.parts import row, show
from tutor.widgets.question import Question
from tutor.widgets.reference import Reference
from tutor.widgets.review.coaching import Coaching
from tutor.widgets.session_screen import SessionScreen


class Table(SessionScreen[State, View]):
    """A `plain` one is for a game copied from a real table: it cannot be begun again, and is not coached."""

    def __init__(
        self, presenter: Presenter[State, View], session: Session[State, View], *, plain: bool = False
    ) -> None:
        super().__init__(presenter, session, offers_last=not plain)
        kit = self.kit
        self._question = Question(kit)
        self._adviser = Adviser(self.stage, kit, self._question)
        self._bots = Worker(session.lock, self.stage.fail)
        self._form = OptionsForm(presenter, session.origin, kit, self._ask_to_restart)
        self._rules = Reference(session.game.name, kit).root
        self._game = ipw.VBox()
        self._coaching = None if plain else Coaching(self.stage, kit, lambda away: show(self._game, not away))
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
        kit, adviser = self.kit, self._adviser
        return row(
            *(() if plain else self._restart_buttons()),
            self._undo,
            self._redo,
            adviser.hint_button,
            adviser.solve_button,
            *(self._coaching.buttons if self._coaching else ()),
            *self._keeping.widgets,
            *(() if plain else [kit.button("button-code", self._share)]),
            kit.opener("button-rules", self._rules),
            self._language,
            adviser.cancel_button,
        )

    def _restart_buttons(self) -> tuple[ipw.Button, ...]:
        return (
            self.kit.button("button-new", self._ask_to_restart),
            self.kit.opener("button-options", self._form.root),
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
            self._session.run_on(budget)
            return self._wake_bots  # A person may have moved just as the bots were finishing.

        if self._session.bot_to_move and not self._bots.busy:
            budget = Budget()
            self._bots.start(budget, work)

    def _ask_to_restart(self) -> None:
        session, origin = self._session, self._form.origin()

        def restart() -> None:
            show(self._form.root, False)
            self._keeping.forget()
            session.restart(origin)

        if session.can_undo and session.actor is not None and not self._keeping.is_kept:
            self._question.ask("ask-restart", restart)
        else:
            restart()

    def _share(self) -> None:
        if self.stage.playing or self._session.actor is None:
            self.stage.say(phrase("code-shown", code=codes.code_of(self._session.game.write(self._session.view))))
