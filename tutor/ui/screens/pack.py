"""A teacher's pack on the screen, with the pupil's name and the file to hand in."""

from functools import partial

import ipywidgets as ipw

from solvers.core.budget import Budget
from solvers.core.errors import TutorError
from solvers.core.names import fold
from tutor.core.jobs import BackgroundJob
from tutor.core.translation import Message, Translator, message
from tutor.learn.classroom.homework import Homework
from tutor.learn.puzzles.pack import Pack
from tutor.ui.controller.practice import Practice
from tutor.ui.screens.practice import PracticeScreen
from tutor.ui.widgets.controls import row, show
from tutor.ui.widgets.download import Download
from tutor.ui.widgets.question import QuestionRow


class PackScreen(PracticeScreen):
    """It has no Show me, since the moves are handed in."""

    def __init__(self, pack: Pack, translator: Translator) -> None:
        self._work = work = Homework(pack, translator)
        trouble = work.load()
        tasks = [partial(work.task, place) for place in range(len(pack.puzzles))]
        practice = Practice(tasks, translator, first=work.place(), on_feedback=lambda *_: self._save())
        self._saver, self._is_unsaved = BackgroundJob(practice.board.guarded), False
        super().__init__(practice, lambda each: pack.title or each("pack-title"), helps=False)
        self._report(trouble)
        if work.begun and not trouble:
            self._set_note(message("pack-taken-up", count=work.begun))
        # A new screen reads out only the last text that it was given.
        self.controls.announce(f"{self._announcement()}\n{self._note.value}".strip())

    def _more_rows(self) -> list[ipw.DOMWidget]:
        controls = self.controls
        self._download = Download()
        self._pupil = controls.named(ipw.Text(self._work.pupil), message("pack-pupil"))
        self._pupil.observe(lambda _: controls.guarded(self._rename), "value")
        self._note = controls.note(lambda _: "")
        show(self._note, False)
        new_pupil = controls.button("pack-afresh", lambda: self.controller.ask("pack-ask", self._begin_again))
        return [
            row(self._pupil, controls.button("pack-hand-in", self._hand_in), new_pupil, self._download),
            row(self._note, QuestionRow(self.controller, controls).root),
        ]

    def _rename(self) -> None:
        if self._work.pupil != self._pupil.value:
            self._work.pupil = self._pupil.value
            self._save()

    def _save(self) -> None:
        """In the background, so that a slow disk holds up no move."""
        self._saver.start(Budget(), lambda: partial(self._report, self._work.save()))

    def _report(self, trouble: TutorError | None) -> None:
        """Only a warning that no longer holds is taken away, because the board moves when the note goes."""
        was_unsaved, self._is_unsaved = self._is_unsaved, trouble is not None and trouble.code != "pack-work-damaged"
        if trouble and self._is_unsaved:
            self._set_note(lambda translator: translator("pack-not-kept", cause=translator.refusal(trouble)))
        elif trouble:
            self._set_note(lambda translator: translator.refusal(trouble))
        elif was_unsaved:
            self._set_note(lambda _: "")

    def _set_note(self, text: Message) -> None:
        """It stands beside the name, since the board's notice holds the feedback on the move."""
        if text(self.controls.translator) != self._note.value:
            self.controls.announce(self.controls.text(self._note, "value", text).value)
        show(self._note, bool(self._note.value))

    def _hand_in(self) -> None:
        if not (name := self._pupil.value.strip()):
            raise TutorError("pack-no-name")
        self._download.send_file(f"results-{'-'.join(fold(name).split())}.json", self._work.text())

    def _begin_again(self) -> None:
        self._saver.drop()
        trouble = self._work.forget()
        self._pupil.value = ""
        self.practice.open(0)
        self._set_note(lambda _: "")
        self._report(trouble)
