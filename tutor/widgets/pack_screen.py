"""A teacher's pack on the board, with the pupil's name and the file to hand in."""

from functools import partial

import ipywidgets as ipw

from solvers.budget import Budget
from solvers.errors import TutorError
from solvers.names import fold
from tutor.challenges.homework import Homework
from tutor.challenges.pack import Pack
from tutor.course.task import Verdict
from tutor.locale import Phrase, Words, phrase
from tutor.widgets.courier import Courier
from tutor.widgets.jobs import Worker
from tutor.widgets.parts import show
from tutor.widgets.practice import Practice
from tutor.widgets.question import Question


class PackScreen(Practice):
    """With no Show me, since the moves are handed in."""

    def __init__(self, pack: Pack, words: Words) -> None:
        self._work = work = Homework(pack, words)
        trouble = work.take_up()
        tasks = [partial(work.task, place) for place in range(len(pack.puzzles))]
        super().__init__(tasks, words, lambda words: pack.title or words("pack-title"), first=work.place(), helps=False)
        kit = self.kit
        self._scribe = Worker(self._lock, lambda error: self.stage.fail(error))
        self._courier, self._question = Courier(), Question(kit)
        self._pupil = kit.named(ipw.Text(work.pupil), phrase("pack-pupil"))
        self._pupil.observe(lambda _: kit.guarded(self._renamed), "value")
        self._note, self._unkept = kit.note(lambda _: ""), False
        show(self._note, False)
        afresh = kit.button("pack-afresh", lambda: self._question.ask("pack-ask", self._begin_again))
        self.add_row(self._pupil, kit.button("pack-hand-in", self._hand_in), afresh, self._courier)
        self.add_row(self._note, self._question.root)
        self._report(trouble)
        if work.begun and not trouble:
            self._tell(phrase("pack-taken-up", count=work.begun))
        kit.announce(f"{self._spoken()}\n{self._note.value}".strip())  # a new panel reads out only the last text

    def _judged(self, verdict: Verdict) -> None:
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
            self._tell(lambda words: words("pack-not-kept", cause=words.refusal(trouble)))
        elif trouble:
            self._tell(lambda words: words.refusal(trouble))
        elif was_unkept:
            self._tell(lambda _: "")

    def _tell(self, text: Phrase) -> None:
        """Beside the name, since the board's notice holds the verdict."""
        if text(self.words) != self._note.value:
            self.kit.announce(self.kit.text(self._note, "value", text).value)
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
