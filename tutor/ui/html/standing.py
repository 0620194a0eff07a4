"""How far the user has come in a game's two courses, and in its puzzles."""

from tutor.core.drawing import Child, element
from tutor.core.translation import Translator
from tutor.learn.lessons.course import STRATEGY, lessons_done
from tutor.learn.progress import Progress
from tutor.learn.puzzles.rating import rating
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


def puzzle_standing(game: str, progress: Progress, rating_name: str, translator: Translator) -> Child:
    """The rating, and how many puzzles were solved."""
    tried = progress.tried(game)
    figures = {rating_name: str(rating(progress, game)), translator("progress-solved"): f"{sum(tried)} / {len(tried)}"}
    cells = [element("p", "", element("b", "", figure), element("small", "", name)) for name, figure in figures.items()]
    return element("div", "tt-figures", cells)
