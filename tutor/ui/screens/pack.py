"""A teacher's pack on the board, with the pupil's name and the file to hand in."""

from functools import partial

import ipywidgets as ipw

from solvers.core.budget import Budget
from solvers.core.errors import TutorError
from solvers.core.names import fold
from tutor.core.jobs import BackgroundJob
from tutor.core.task import Feedback
from tutor.core.translation import Message, Translator, message
from tutor.learn.classroom.homework import Homework
from tutor.learn.puzzles.pack import Pack
from tutor.ui.screens.practice import PracticeScreen
from tutor.ui.widgets.controls import show
from tutor.ui.widgets.download import Download
from tutor.ui.widgets.question import Question


class PackScreen(PracticeScreen):
    """With no Show me, since the moves are handed in."""

    def __init__(self, pack: Pack, translator: Translator) -> None:
        self._work = work = Homework(pack, translator)
        trouble = work.take_up()
        tasks = [partial(work.task, place) for place in range(len(pack.puzzles))]
        super().__init__(
            tasks,
            translator,
            lambda translator: pack.title or translator("pack-title"),
            first=work.place(),
            helps=False,
        )
        controls = self.controls
        self._scribe = BackgroundJob(self._lock, lambda error: self.stage.fail(error))
        self._courier, self._question = Download(), Question(controls)
        self._pupil = controls.named(ipw.Text(work.pupil), message("pack-pupil"))
        self._pupil.observe(lambda _: controls.guarded(self._renamed), "value")
        self._note, self._unkept = controls.note(lambda _: ""), False
        show(self._note, False)
        afresh = controls.button("pack-afresh", lambda: self._question.ask("pack-ask", self._begin_again))
        self.add_row(self._pupil, controls.button("pack-hand-in", self._hand_in), afresh, self._courier)
        self.add_row(self._note, self._question.root)
        self._report(trouble)
        if work.begun and not trouble:
            self._tell(message("pack-taken-up", count=work.begun))
        controls.announce(f"{self._spoken()}\n{self._note.value}".strip())  # a new panel reads out only the last text

    def _judged(self, verdict: Feedback) -> None:
        super()._judged(verdict)
        self._keep()

    def _renamed(self) -> None:
        if self._work.pupil != self._pupil.value:
            self._work.pupil = self._pupil.value
            self._keep()

    def _keep(self) -> None:
        """On a thread, so that a slow disk holds up no move."""
        self._scribe.start(Budget(), lambda: partial(self._report, self._work.keep()))

    def _report(self, trouble: TutorError | None) -> None:
        """Only a warning that no longer holds is taken away, for the board moves when the note goes."""
        was_unkept, self._unkept = self._unkept, trouble is not None and trouble.code != "pack-work-damaged"
        if trouble and self._unkept:
            self._tell(lambda translator: translator("pack-not-kept", cause=translator.refusal(trouble)))
        elif trouble:
            self._tell(lambda translator: translator.refusal(trouble))
        elif was_unkept:
            self._tell(lambda _: "")

    def _tell(self, text: Message) -> None:
        """Beside the name, since the board's notice holds the verdict."""
        if text(self.translator) != self._note.value:
            self.controls.announce(self.controls.text(self._note, "value", text).value)
        show(self._note, bool(self._note.value))

    def _hand_in(self) -> None:
        if not (name := self._pupil.value.strip()):
            raise TutorError("pack-no-name")
        self._courier.download(f"results-{'-'.join(fold(name).split())}.json", self._work.text())

    def _begin_again(self) -> None:
        self._scribe.drop()
        trouble = self._work.forget()
        self._pupil.value = ""
        self._turn_to(0)
        self._tell(lambda _: "")
        self._report(trouble)
