"""A teacher's pack on the screen, with the pupil's name and the file to hand in."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from solvers.core.budget import Budget
from solvers.core.errors import TutorError
from solvers.core.names import fold
from tutor.core.drawing import Child, element
from tutor.core.jobs import BackgroundJob
from tutor.core.translation import Message, Translator, message
from tutor.learn.classroom.homework import Homework
from tutor.learn.classroom.results_file import MAX_NAME
from tutor.ui.controller.practice import Practice
from tutor.ui.html import answers
from tutor.ui.html.controls import Controls, paragraphs, row
from tutor.ui.html.fields import field, text_input
from tutor.ui.screens.marks import MarksPage
from tutor.ui.screens.page import Navigator, Sheet, Way
from tutor.ui.screens.puzzle_board import PuzzleBoardPage


class PackPage(PuzzleBoardPage):
    offers_help = False  # since the moves are handed in

    def __init__(self, app: Navigator, work: Homework) -> None:
        self._work = work
        trouble = work.load()
        tasks = [partial(work.task, place) for place in range(len(work.pack.puzzles))]
        practice = Practice(
            tasks,
            app.translator,
            first=work.place(),
            done=work.solved(),
            on_feedback=lambda *_: self.board.guarded(self._save),
        )
        self._saver = BackgroundJob(practice.board.guarded)
        self._warning: Message | None = None
        super().__init__(
            app,
            work.pack.puzzles,
            practice,
            lambda each: work.pack.title or each("pack-title"),
            onward=self._way_past_the_last,
        )
        self._report(trouble)
        if work.begun and not trouble:
            self.board.say(message("pack-taken-up", count=work.begun))

    def _subtitle(self, controls: Controls) -> str:
        return " · ".join(filter(None, (super()._subtitle(controls), self._work.pupil)))

    def _menu_entries(self, controls: Controls) -> Child:
        return (
            controls.button("pack-results", self._open_results, key="menu-results"),
            controls.button("pack-afresh", partial(self.board.ask, "pack-ask", self._begin_again)),
            controls.button("marks-open", lambda: self.app.open(MarksPage(self.app, self._work.pack))),
        )

    def _more_cards(self, controls: Controls) -> Child:
        warning = self._warning
        return warning and answers.card("warning", element("p", "tt-said", warning(controls.translator)), id="not kept")

    def _way_past_the_last(self) -> Way:
        return "pack-results", self._open_results

    def _open_results(self) -> None:
        self.app.open_sheet(
            _ResultsSheet(self._work.pupil, len(self.practice.done), self.practice.count, self._hand_in)
        )

    def _hand_in(self, name: str) -> None:
        """Moves that were made under one name go under another only if the pupil says that it is the same person."""
        work = self._work
        if not name:
            raise TutorError("pack-no-name")
        self.app.open_sheet(None)
        if work.pupil and work.has_moves and fold(name) != fold(work.pupil):
            self.board.ask("pack-other-name", partial(self._begin_again, name), partial(self._download, name))
        else:
            self._download(name)

    def _download(self, name: str) -> None:
        self._work.pupil = name
        self.app.download(f"results-{'-'.join(fold(name).split())}.json", self._work.text())
        self.board.say(message("pack-downloaded", name=name), "success")
        self._save()

    def _save(self) -> None:
        """In the background, so that a slow disk holds up no move."""
        self._saver.start(Budget(), lambda: partial(self._report, self._work.save()))

    def _report(self, trouble: TutorError | None) -> None:
        if trouble is None:
            self._warning = None
        elif trouble.code == "pack-work-damaged":
            self.board.say(lambda translator: translator.refusal(trouble), "warning")
        else:
            self._warning = lambda translator: translator("pack-not-kept", cause=translator.refusal(trouble))

    def _begin_again(self, name: str = "") -> None:
        self._saver.drop()
        trouble = self._work.forget()
        self._work.pupil = name
        self.practice.done.clear()
        self.practice.open(0)
        self._report(trouble)


class _ResultsSheet(Sheet):
    def __init__(self, pupil: str, solved: int, total: int, hand_in: Callable[[str], None]) -> None:
        self._pupil, self._solved, self._total, self._hand_in = pupil, solved, total, hand_in

    def title(self, translator: Translator) -> str:
        return translator("pack-results")

    def body(self, controls: Controls) -> Child:
        translator = controls.translator
        error = translator.refusal(self.error) if self.error else ""
        name = text_input("pupil", self._pupil, error=error, maxlength=str(MAX_NAME), data_takes_focus="")
        return controls.form(
            "hand-in",
            self._submit,
            paragraphs(translator("pack-solved", solved=self._solved, total=self._total)),
            field(translator("pack-pupil"), name, error),
            row(controls.submit("pack-hand-in")),
        )

    def _submit(self, form: Mapping[str, Any]) -> None:
        self._hand_in(" ".join(str(form.get("pupil", "")).split())[:MAX_NAME])
