"""A row of tasks on the screen. The task and its explanation stand in the panel, right beside Next."""

from collections.abc import Callable
from functools import partial

from tutor.core.drawing import Child, element
from tutor.core.jobs import Callback
from tutor.core.translation import Message, Translator
from tutor.ui.controller.practice import Practice
from tutor.ui.html import answers
from tutor.ui.html.controls import Controls, row
from tutor.ui.html.icons import icon
from tutor.ui.screens.board_page import BoardPage
from tutor.ui.screens.page import Navigator, PageView, Way

_MOST_STEPS_SHOWN = 7


class PracticePage(BoardPage):
    """`onward` gives the way on from the last task, once that is done."""

    offers_help = True

    def __init__(
        self,
        app: Navigator,
        practice: Practice,
        title: Message,
        *,
        way_back: Way | None = None,
        onward: Callable[[], Way] | None = None,
    ) -> None:
        super().__init__(app, practice.board)
        self.practice, self._title = practice, title
        self._way_back = way_back or ("button-home", app.go_home)
        self._onward = onward or (lambda: self._way_back)

    def way_back(self) -> Way:
        return self._way_back

    def view(self, controls: Controls) -> PageView:
        self.game, translator = self.board.spec.name, controls.translator  # a pack may hold several games
        return PageView(
            title=self._title(translator),
            subtitle=self._subtitle(controls),
            header=self._header_entries(controls),
            menu=(self._menu_entries(controls), self._help_entries(controls)),
            answer=self._answer(controls),
            moves=answers.move_list(self.moves, controls),
            actions=self._actions(controls),
        )

    def _answer(self, controls: Controls) -> Child:
        return (
            answers.question(self.board, controls),
            self._steps(controls),
            self._task(controls),
            answers.notice(self.board, controls, self._under_notice(controls)),
            self._more_cards(controls),
        )

    def _under_notice(self, controls: Controls) -> Child:
        slides = answers.slide_buttons(self.practice.slides, self.board, controls, "button-replay")
        return row(slides) if slides else None

    def _subtitle(self, controls: Controls) -> str:
        practice = self.practice
        if practice.count == 1:
            return controls.translator(f"{self.game}-title")
        return controls.translator("practice-count", place=practice.place + 1, total=practice.count)

    def _header_entries(self, controls: Controls) -> Child:
        return None

    def _menu_entries(self, controls: Controls) -> Child:
        return None

    def _introduction(self, translator: Translator) -> Child:
        """What stands over the task, in its card."""
        return None

    def _more_cards(self, controls: Controls) -> Child:
        return None

    def _steps(self, controls: Controls) -> Child:
        practice = self.practice
        first = max(0, min(practice.place - _MOST_STEPS_SHOWN // 2, practice.count - _MOST_STEPS_SHOWN))
        buttons = [
            controls.custom(
                f"task:{n}",
                partial(practice.open, n),
                "tt-done" if n in practice.done else "",
                icon("check") if n in practice.done else str(n + 1),
                aria_label=controls.translator("practice-step", place=n + 1, done=int(n in practice.done)),
                aria_current="step" if n == practice.place else None,
            )
            for n in range(practice.count)[first : first + _MOST_STEPS_SHOWN]
        ]
        return element("div", "tt-steps", buttons) if practice.count > 1 else None

    def _task(self, controls: Controls) -> Child:
        practice, translator = self.practice, controls.translator
        task = practice.task
        was_done = practice.place in practice.done and not task.done
        note = (
            element("p", "tt-done-before tt-said", icon("check"), translator("practice-done-before"))
            if was_done
            else None
        )
        tone = "task-done" if task.done else "task"
        text = answers.explained(task.explain(translator), translator)
        return answers.card(tone, note, self._introduction(translator), text, id=f"task {id(task)}")

    def _actions(self, controls: Controls) -> Child:
        helps = self.offers_help and not self.practice.task.done
        return (
            self._again_button(controls),
            self._help_button(controls) if helps else None,
            self._onward_button(controls),
        )

    def _again_button(self, controls: Controls) -> Child:
        again = partial(self.practice.open, self.practice.place)
        return controls.button("button-again", again, icon="again", icon_only=True)

    def _onward_button(self, controls: Controls) -> Child:
        practice, place = self.practice, self.practice.place
        is_done = place in practice.done or practice.task.done
        action: Callback
        if place + 1 < practice.count:
            code, action = "button-next-task" if is_done else "button-skip", partial(practice.open, place + 1)
            key = f"next:{place}"
        else:
            (code, action), key = self._onward() if is_done else self._way_past_the_last(), "onward"
        return controls.button(code, action, "primary" if is_done else "", key=key, takes_focus=practice.task.done)

    def _help_button(self, controls: Controls) -> Child:
        return controls.button("button-show-me", self.practice.show_solution, icon="hint")

    def _way_past_the_last(self) -> Way:
        """From a last task that is not done."""
        return "button-give-up", self._way_back[1]
