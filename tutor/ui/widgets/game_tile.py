"""One game's part of the home screen."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

import ipywidgets as ipw

from tutor.core.drawing import element
from tutor.core.registry import spec_of
from tutor.core.translation import Translator, message
from tutor.learn.lessons.course import Lesson, course
from tutor.learn.progress import Progress
from tutor.learn.puzzles.rating import rating
from tutor.ui.widgets.controls import Controls, row, show

_ENOUGH_TO_PLAY = 3
_RULES_SHOWN = 2


class TileActions(NamedTuple):
    """What a tile's buttons do. All but the first are given the game's name."""

    learn: Callable[[Lesson], None]
    drill: Callable[[str], None]
    puzzle: Callable[[str], None]
    play: Callable[[str], None]
    real_table: Callable[[str], None]


def blurb(heading: str, title: str, text: str) -> str:
    return str(element("div", "tt-blurb", element(heading, "", title), element("p", "", text)))


class GameTile:
    def __init__(self, game: str, controls: Controls, actions: TileActions) -> None:
        self._game, self._controls = game, controls
        self._lessons = course(game)
        head = controls.text(
            ipw.HTML(), "value", lambda translator: blurb("h3", translator(f"{game}-title"), translator(f"{game}-goal"))
        )
        self._summary = ipw.HTML()
        self._choice = controls.named(ipw.Dropdown(), message("home-lesson"))
        self._learn = controls.button("home-learn", lambda: actions.learn(self._lessons[self._choice.index]))
        self._play = controls.button(f"{game}-play", lambda: actions.play(game))
        self._drill = controls.button("home-learn", lambda: actions.drill(game), "warning")
        self._puzzle = controls.button("home-learn", lambda: actions.puzzle(game))
        real_table = controls.button("home-real-table", lambda: actions.real_table(game))
        spec = spec_of(game)
        for widget in (self._summary, self._choice, self._learn):
            show(widget, bool(spec.lessons))
        show(self._puzzle, bool(spec.puzzles))
        show(real_table, bool(spec.real_table))
        buttons = row(self._learn, self._drill, self._play, self._puzzle, real_table)
        self.root = ipw.VBox([head, self._summary, self._choice, buttons])
        self.root.add_class("tt-tile")
        self.refresh(Progress())

    def refresh(self, kept: Progress) -> None:
        """The next lesson is chosen, and the button that should come next stands out."""
        done = [not lesson.exercises_left(kept) for lesson in self._lessons]
        due, controls = len(kept.due(self._game)), self._controls

        def names(translator: Translator) -> list[str]:
            numbered = enumerate(zip(self._lessons, done, strict=True), 1)
            return [f"{n}. {lesson.title(translator)}{' ✓' * is_done}" for n, (lesson, is_done) in numbered]

        controls.text(self._choice, "options", names)
        self._choice.index = done.index(False) if False in done else 0 if done else None
        controls.text(self._summary, "value", lambda translator: self._summary_text(kept, sum(done), translator))
        controls.text(self._drill, "description", message("home-drills", count=due))
        controls.text(self._puzzle, "description", message("home-puzzles", rating=str(rating(kept, self._game))))
        show(self._drill, due > 0)
        self._learn.button_style = "" if all(done) else "primary"
        self._play.button_style = "primary" if all(done[:_ENOUGH_TO_PLAY]) else ""

    def _summary_text(self, kept: Progress, done: int, translator: Translator) -> str:
        total = len(self._lessons)
        text = translator("home-standing", done=done, total=total, ready=int(done >= _ENOUGH_TO_PLAY))
        ours = {
            rule: n
            for rule, n in kept.broken.items()
            if rule.startswith(f"{self._game}.") and translator.has_rule(rule)
        }
        rules = [
            element("li", "", f"{translator.rule(rule)} (×{n})") for rule, n in Counter(ours).most_common(_RULES_SHOWN)
        ]
        broken = (element("p", "", translator("home-broken")), element("ul", "", rules)) if rules else None
        return str(
            element(
                "div",
                "tt-blurb",
                element("progress", value=done, max=total, aria_label=text),
                element("p", "", text),
                broken,
            )
        )
