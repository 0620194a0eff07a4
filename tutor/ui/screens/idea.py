"""A named idea: its short text, its diagram, and the way to its lesson."""

from functools import partial

from tutor.core.drawing import Child, element
from tutor.core.translation import Translator
from tutor.learn.lessons.course import lesson_of_idea
from tutor.learn.lessons.strategy import diagram
from tutor.ui.html.controls import Controls, paragraphs, row
from tutor.ui.html.icons import icon
from tutor.ui.html.pictures import still, style_of
from tutor.ui.screens.page import Navigator, Sheet, Way


class IdeaSheet(Sheet):
    """`way_back` leads from the lesson to where the user was."""

    def __init__(self, app: Navigator, game: str, idea: str, way_back: Way) -> None:
        self._app, self._game, self._idea, self._way_back = app, game, idea, way_back

    def title(self, translator: Translator) -> str:
        return translator(f"idea-{self._game}-{self._idea}")

    def body(self, controls: Controls) -> Child:
        game, translator = self._game, controls.translator
        text = paragraphs(translator(f"idea-{game}-{self._idea}-text"))
        if not (lesson := lesson_of_idea(game, self._idea)):
            return text
        picture, point = diagram(lesson, translator)
        figure = element(
            "figure",
            "tt-idea-figure",
            still(picture[0], point.reason, point.area),
            element("figcaption", "", point.reason, aria_hidden="true"),
        )
        learn = controls.button(
            "idea-lesson", partial(self._app.open_lesson, lesson, self._way_back), "primary", icon="book"
        )
        return style_of(game), text, row(learn), figure


def idea_button(app: Navigator, game: str, idea: str, way_back: Way, controls: Controls, note: str = "") -> Child:
    """The idea's name, which opens its sheet."""
    sheet = IdeaSheet(app, game, idea, way_back)
    return controls.custom(
        f"idea:{game}:{idea}",
        partial(app.open_sheet, sheet),
        "tt-idea",
        icon("book"),
        element("span", "", sheet.title(controls.translator)),
        element("small", "", note) if note else None,
        title=controls.translator("idea-tip"),
    )
