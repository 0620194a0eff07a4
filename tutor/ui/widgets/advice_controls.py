"""The Hint and Solve buttons, the row for stepping through a plan, and the form of the solver's follow-up question."""

from collections.abc import Mapping

from solvers.core.game import Document
from tutor.core.translation import Translator, message
from tutor.ui.controller.board import BoardController
from tutor.ui.controller.hints import Hints
from tutor.ui.controller.roles import Observer
from tutor.ui.controller.solving import Solving
from tutor.ui.widgets.controls import Controls, is_shown, row, show
from tutor.ui.widgets.fields import Fields


class AdviceControls(Observer):
    def __init__(self, board: BoardController, controls: Controls) -> None:
        self._board, self._controls = board, controls
        self._hints = hints = Hints(board)
        self._solving = solving = Solving(board, self._follow_up_values)
        self._fields: Fields | None = None
        self.hint_button = controls.button("button-hint", hints.request, "info")
        self.solve_button = controls.button("button-solve", solving.request, "info")
        self.stop_button = controls.button("button-cancel", board.search.cancel, "warning")
        show(self.hint_button, bool(board.spec.advisor))
        show(self.solve_button, bool(board.spec.solver))
        self._previous = controls.button("button-previous", lambda: solving.step(-1), repeats=True)
        self._next = controls.button("button-next", lambda: solving.step(1), "primary", repeats=True)
        self._play = controls.button("button-follow", solving.play_shown_moves)
        self.plan_row = row(self._previous, self._next, self._play, controls.button("button-leave", board.clear))
        self.follow_up_form = row()
        self.follow_up_form.add_class("tt-form")
        board.observe(self)

    def screen_changed(self) -> None:
        board, hints, solving = self._board, self._hints, self._solving
        self.hint_button.disabled = self.solve_button.disabled = not board.can_move or hints.is_waiting
        self._controls.text(
            self.hint_button, "description", message("button-more" if hints.has_more else "button-hint")
        )
        show(self.stop_button, hints.is_waiting)
        show(self.plan_row, solving.shows_plan)
        self._previous.disabled, self._next.disabled = not solving.can_step(-1), not solving.can_step(1)
        self._play.disabled = not (board.slide and board.slide.moves)
        if solving.offers_follow_up and not is_shown(self.follow_up_form):
            self._fill_follow_up_form()
        show(self.follow_up_form, solving.offers_follow_up)

    def _fill_follow_up_form(self) -> None:
        """It is made when it is first shown, so that the solver is loaded no sooner."""
        spec, controls = self._board.spec, self._controls
        if self._fields:
            self._fields.rename_pieces()
        elif follow_up := spec.solver.get().follow_up:
            self._fields = Fields(controls, spec.name, follow_up.options, {}, self._piece_names)
            self.follow_up_form.children = (
                *self._fields.widgets,
                controls.button("button-follow-up", self._solving.request_follow_up, "primary"),
                controls.button("button-trial", self._solving.begin_trial),
            )

    def _follow_up_values(self) -> Document:
        return self._fields.values() if self._fields else {}

    def _piece_names(self, translator: Translator) -> Mapping[str, str]:
        return self._board.spec.wording.piece_names(self._board.session.view, translator)
