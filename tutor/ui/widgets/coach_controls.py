"""The "What if?" and Coach switches, and the row that each puts over the board."""

from tutor.core.translation import message
from tutor.ui.controller.board import BoardController
from tutor.ui.controller.coach import Blunder, Coach
from tutor.ui.controller.roles import Observer
from tutor.ui.controller.what_if import WhatIfMode
from tutor.ui.widgets.controls import Controls, row, show


class CoachControls(Observer):
    def __init__(self, board: BoardController, controls: Controls) -> None:
        self._controls = controls
        self._what_if, self._coach = what_if, coach = WhatIfMode(board), Coach(board)
        self._what_if_switch = controls.toggle("button-what-if", what_if.switch)
        self._try_another = controls.button("button-what-if-again", what_if.try_another, "primary")
        self._play = controls.button("button-what-if-play", what_if.play)
        self._what_if_row = row(controls.note(message("what-if-on")), self._try_another, self._play)
        self._blunder: Blunder | None = None
        self._warning = controls.note(coach.warning)
        take_back = controls.button("button-take-back", coach.take_back, "primary")
        self._coach_row = row(self._warning, take_back, controls.button("button-stand", coach.keep_move))
        self.switches = self._what_if_switch, controls.toggle("button-coach", coach.switch)
        self.rows = self._what_if_row, self._coach_row
        for each in self.rows:
            each.add_class("tt-question")
        board.observe(self)

    def screen_changed(self) -> None:
        self._try_another.disabled = self._play.disabled = not self._what_if.move
        show(self._what_if_row, self._what_if.is_on)
        last, self._blunder = self._blunder, self._coach.blunder
        if self._blunder is not last:
            self._controls.reword(self._warning, "value")
            self._controls.announce(self._warning.value)
        show(self._coach_row, self._blunder is not None)
        self._what_if_switch.value = self._what_if.is_on
