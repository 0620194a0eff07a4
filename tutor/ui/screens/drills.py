"""The missed positions that are due. Once one has been tried, it names the idea that was missed there."""

from collections.abc import Sequence
from functools import partial

from tutor.core.drawing import Child
from tutor.core.translation import message
from tutor.learn import drills, progress
from tutor.learn.lessons.course import lesson_of_idea
from tutor.ui.controller.practice import Practice
from tutor.ui.html.controls import Controls, row
from tutor.ui.screens.idea import idea_button
from tutor.ui.screens.page import Navigator
from tutor.ui.screens.practice import PracticePage


class DrillsPage(PracticePage):
    def __init__(self, app: Navigator, game: str, due: Sequence[progress.StoredDrill]) -> None:
        self._due = due
        tasks = [partial(drills.stored_drill, drill.position) for drill in due]
        super().__init__(app, Practice(tasks, app.translator, on_help=self._note_help), message("drill-title"))
        self.game = game

    def _note_help(self) -> None:
        progress.note_drill(self._due[self.practice.place].position, right=False)

    def _more_cards(self, controls: Controls) -> Child:
        idea = self._due[self.practice.place].idea
        is_tried = self.practice.task.done or self.board.screen.notice.tone == "refusal"
        if not (is_tried and idea and lesson_of_idea(self.game, idea)):
            return None
        return row(idea_button(self.app, self.game, idea, ("button-home", self.app.go_home), controls))
