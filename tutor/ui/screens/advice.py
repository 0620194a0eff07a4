"""The Hint and Solve buttons, and their part of the tutor's panel."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from tutor.core.advice import FollowUp
from tutor.core.drawing import Child, element
from tutor.core.loading import OpenGame
from tutor.ui.controller.board import BoardController
from tutor.ui.controller.hints import Hints
from tutor.ui.controller.plan import PlanFollower
from tutor.ui.controller.screen_state import Tone
from tutor.ui.controller.slides import SlideShow
from tutor.ui.controller.solving import Solving
from tutor.ui.html import answers
from tutor.ui.html.controls import Controls, folded, row
from tutor.ui.html.fields import OptionFields
from tutor.ui.screens.idea import idea_button
from tutor.ui.screens.page import Navigator


class Advice:
    def __init__(
        self, app: Navigator, board: BoardController, after_hint: Callable[[Controls], Child] = lambda _: None
    ) -> None:
        """`after_hint` gives more buttons for the last step of a hint."""
        self._app, self._board, self._after_hint = app, board, after_hint
        self._plans, self._slides = PlanFollower(board), SlideShow(board)
        self._hints, self._solving = Hints(board, self._plans), Solving(board, self._plans, self._slides)

    def buttons(self, controls: Controls) -> Child:
        board, hints = self._board, self._hints
        is_free = board.can_move and not hints.is_waiting
        code = "button-more" if hints.has_more else "button-hint"
        hint = controls.button(
            code, hints.request if is_free else None, "primary", key="hint", icon="" if hints.has_more else "hint"
        )
        if hints.is_waiting:
            solve = controls.button("button-cancel", board.search.cancel, "danger")
        else:
            solve = controls.button("button-solve", self._solving.request if is_free else None)
        return hint if board.spec.coach else None, solve if board.spec.solver else None

    def hide_plan(self) -> None:
        self._plans.drop()
        self._board.clear()

    def cards(self, controls: Controls) -> list[Child]:
        """The notice and the plan, if there are any."""
        board, follow_up = self._board, self._solving.follow_up
        slides = answers.slide_buttons(self._slides, board, controls, "button-look-ahead")
        if slides and self._solving.is_why_shown:
            # The facts are long, so the buttons that step through their pictures stand above them.
            plan, notice = answers.plan(self._plans, controls), answers.notice(board, controls, first=row(slides))
        elif shown := self._plans.plan:
            is_fresh_hint = shown.tone == "hint" and self._hints.is_whole and self._hints.idea
            more = self._after_hint(controls) if is_fresh_hint else None
            plan = answers.plan(self._plans, controls, slides, more, first=self._heading(shown.tone, controls))
            notice = answers.notice(board, controls)
        else:
            why = self._heading(board.screen.notice.tone, controls)
            plan, notice = None, answers.notice(board, controls, row(slides) if slides else None, first=why)
        form = self._follow_up_form(follow_up, controls) if follow_up and not board.search.busy else None
        return [card for card in (notice, plan, form) if card]

    def _heading(self, tone: Tone, controls: Controls) -> Child:
        """A hint's idea, or the solver's Why? button."""
        board, idea = self._board, self._hints.idea
        if tone != "hint" or not idea:
            return self._why_button(tone, controls)
        way_back = "button-leave", partial(self._app.open_game, OpenGame(board.spec, board.session))
        return idea_button(self._app, board.spec.name, idea, way_back, controls)

    def _why_button(self, tone: Tone, controls: Controls) -> Child:
        """It belongs to the solver's answer, and not to a hint that has taken its place."""
        request = self._solving.request_why
        if not request or tone != "answer" or self._board.search.busy:
            return None
        return element("div", "tt-why", controls.button("button-why", request))

    def _follow_up_form(self, follow_up: FollowUp[Any, Any], controls: Controls) -> Child:
        board, translator = self._board, controls.translator
        fields = OptionFields(board.spec.name, follow_up.options, self._solving.follow_up_values)
        names = board.spec.wording.piece_names(board.session.view, translator)
        buttons = row(controls.submit("button-follow-up"), controls.submit("button-trial", "", value="trial"))
        form = controls.form("follow-up", partial(self._follow_up, fields), fields.html(controls, names=names), buttons)
        return answers.card(
            "info", folded(translator("follow-up-title"), form, id="follow-up", is_open=not self._plans.plan)
        )

    def _follow_up(self, fields: OptionFields, form: Mapping[str, Any]) -> None:
        fields.read(form)
        ask = self._solving.begin_trial if form.get("button") == "trial" else self._solving.request_follow_up
        ask(fields.filled_in())
