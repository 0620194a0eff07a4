"""A game on the screen: the board with its controls."""

from typing import Any

import ipywidgets as ipw

from tutor.core import codes
from tutor.core.session import Session
from tutor.core.spec import GameSpec, position_of
from tutor.core.translation import message
from tutor.ui.controller.board import BoardController
from tutor.ui.controller.bot_turns import BotTurns
from tutor.ui.screens.board_screen import SessionScreen
from tutor.ui.screens.review import ReviewScreen
from tutor.ui.widgets.advice_controls import AdviceControls
from tutor.ui.widgets.coach_controls import CoachControls
from tutor.ui.widgets.controls import row, show
from tutor.ui.widgets.options_form import OptionsForm
from tutor.ui.widgets.question import QuestionRow
from tutor.ui.widgets.rule_reference import RuleReference


class GameScreen(SessionScreen):
    """A game that is copied from a real table cannot be begun again or shared here, and is not coached."""

    def __init__(self, spec: GameSpec[Any, Any], session: Session[Any, Any]) -> None:
        is_own_game = not spec.mode
        super().__init__(BoardController(spec, session), offers_resume=is_own_game)
        controller, controls = self.controller, self.controls
        advice, question = AdviceControls(controller, controls), QuestionRow(controller, controls)
        rules = RuleReference(spec.name, controls).root
        self._form = OptionsForm(spec, session.setup, controls, self._ask_to_restart)
        self._game = ipw.VBox()
        coaching = CoachControls(controller, controls) if is_own_game and spec.evaluator else None
        review = ReviewScreen(controller, controls, lambda on: show(self._game, not on)) if coaching else None
        toolbar = row(
            *(self._restart_buttons() if is_own_game else ()),
            self._undo,
            self._redo,
            advice.hint_button,
            advice.solve_button,
            *((*coaching.switches, review.button) if coaching and review else ()),
            *self._saving.widgets,
            *([controls.button("button-code", self._share)] if is_own_game else ()),
            controls.opener("button-rules", rules),
            self._language_button,
            advice.stop_button,
        )
        rows = [self._form.root, rules, question.root, advice.follow_up_form, advice.plan_row]
        rows += [*coaching.rows, review.progress_row] if coaching and review else []
        self._game.children = [toolbar, *rows, self.board]
        self._lay_out(self._game, *([review.root] if review else ()))
        BotTurns(controller)

    def _restart_buttons(self) -> tuple[ipw.Button, ...]:
        new_game = self.controls.button("button-new", self._ask_to_restart)
        return new_game, self.controls.opener("button-options", self._form.root)

    def _ask_to_restart(self) -> None:
        session, setup = self._session, self._form.setup()

        def restart() -> None:
            show(self._form.root, False)
            self._saving.forget_file()
            session.restart(setup)

        if session.can_undo and session.actor is not None and not self._saving.is_saved:
            self.controller.ask("ask-restart", restart)
        else:
            restart()

    def _share(self) -> None:
        if self.controller.can_move or self._session.actor is None:
            self.controller.say(message("code-shown", code=codes.code_of(position_of(self._session))))
