"""How far the user has come in a game's two courses."""

from tutor.core.drawing import Child, element
from tutor.core.translation import Translator
from tutor.learn.lessons.course import STRATEGY, lessons_done
from tutor.learn.progress import Progress
from tutor.ui.html.controls import progress_bar


def course_standing(game: str, progress: Progress, translator: Translator) -> Child:
    """A bar with its figures. A game with no lessons has none."""
    done = [*lessons_done(game, progress), *lessons_done(game, progress, STRATEGY)]
    text = translator("home-standing", done=sum(done), total=len(done))
    return (
        element("div", "tt-standing", progress_bar(sum(done), len(done), text), element("small", "", text))
        if done
        else None
    )
