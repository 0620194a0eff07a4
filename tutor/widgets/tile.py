"""One game's part of the menu."""

from collections import Counter
from collections.abc import Callable

import ipywidgets as ipw

from tutor.challenges.rating import rating
from tutor.coach.progress import Progress
from tutor.course.lessons import Lesson, course
from tutor.course.screen import undone
from tutor.drawing import el
from tutor.locale import Words, phrase
from tutor.widgets.parts import Kit, row, show

_ENOUGH_TO_PLAY = 3
_RULES_SHOWN = 2

Action = Callable[[str], None]


def blurb(heading: str, title: str, text: str) -> str:
    return str(el("div", "tt-blurb", el(heading, "", title), el("p", "", text)))


class Tile:
    def __init__(
        self,
        game: str,
        kit: Kit,
        learn: Callable[[Lesson], None],
        drill: Action,
        puzzle: Action,
        play: Action,
        follow: Action,
    ) -> None:
        self._game, self._kit = game, kit
        self._lessons = course(game)
        head = kit.text(ipw.HTML(), "value", lambda words: blurb("h3", words(f"{game}-title"), words(f"{game}-goal")))
        self._standing = ipw.HTML()
        self._choice = kit.named(ipw.Dropdown(), phrase("home-lesson"))
        self._learn = kit.button("home-learn", lambda: learn(self._lessons[self._choice.index]))
        self._play = kit.button(f"{game}-play", lambda: play(game))
        self._drill = kit.button("home-learn", lambda: drill(game), "warning")
        self._puzzle = kit.button("home-learn", lambda: puzzle(game))
        buttons = row(
            self._learn, self._drill, self._play, self._puzzle, kit.button("home-real-table", lambda: follow(game))
        )
        self.root = ipw.VBox([head, self._standing, self._choice, buttons])
        self.root.add_class("tt-tile")
        self.refresh(Progress())

    def refresh(self, kept: Progress) -> None:
        """The next lesson is chosen, and the button that should come next stands out."""
        done = [not undone(lesson, kept) for lesson in self._lessons]
        due, kit = len(kept.due(self._game)), self._kit

        def names(words: Words) -> list[str]:
            numbered = enumerate(zip(self._lessons, done, strict=True), 1)
            return [f"{n}. {lesson.title(words)}{' ✓' * is_done}" for n, (lesson, is_done) in numbered]

        kit.text(self._choice, "options", names)
        self._choice.index = done.index(False) if False in done else 0
        kit.text(self._standing, "value", lambda words: self._said(kept, sum(done), words))
        kit.text(self._drill, "description", phrase("home-drills", count=due))
        kit.text(self._puzzle, "description", phrase("home-puzzles", rating=str(rating(kept, self._game))))
        show(self._drill, due > 0)
        self._learn.button_style = "" if all(done) else "primary"
        self._play.button_style = "primary" if all(done[:_ENOUGH_TO_PLAY]) else ""

    def _said(self, kept: Progress, done: int, words: Words) -> str:
        total = len(self._lessons)
        text = words("home-standing", done=done, total=total, ready=int(done >= _ENOUGH_TO_PLAY))
        ours = {
            rule: n for rule, n in kept.broken.items() if rule.startswith(f"{self._game}.") and words.has_rule(rule)
        }
        rules = [el("li", "", f"{words.rule(rule)} (×{n})") for rule, n in Counter(ours).most_common(_RULES_SHOWN)]
        broken = (el("p", "", words("home-broken")), el("ul", "", rules)) if rules else None
        return str(
            el("div", "tt-blurb", el("progress", value=done, max=total, aria_label=text), el("p", "", text), broken)
        )
