"""The first screen: the game to go on with, the three games, and today's puzzle."""

from functools import cache, partial
from typing import NamedTuple

from markupsafe import Markup

from solvers.core.errors import TutorError
from solvers.core.game import NOBODY
from tutor.core import loading
from tutor.core.autosave import UnfinishedGame
from tutor.core.drawing import Child, element, thumbnail
from tutor.core.loading import OpenGame
from tutor.core.registry import LISTED_GAMES, spec_of
from tutor.core.translation import Translator, translator_for
from tutor.learn import progress
from tutor.learn.lessons.course import course, is_ready_to_play
from tutor.learn.puzzles import rating
from tutor.ui.html.controls import Controls, progress_bar, row
from tutor.ui.html.icons import icon
from tutor.ui.screens.opening import OpenSheet, described
from tutor.ui.screens.page import Navigator, Page, PageView, Sheet
from tutor.ui.screens.progress_page import ProgressPage


class _Latest(NamedTuple):
    unfinished: UnfinishedGame
    game: OpenGame
    picture: Markup


class HomePage(Page):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self._progress, self.trouble = progress.read_or_fresh()
        self._latest = next(filter(None, map(self._looked_at, app.games.unfinished())), None)
        self._daily = rating.daily()
        self._daily_picture = _position_picture(
            loading.load({**self._daily.position, "game": self._daily.game}, None, None)
        )

    def way_back(self) -> None:
        return None

    def view(self, controls: Controls) -> PageView:
        games = element("div", "tt-games", [self._game_tile(game, controls) for game in LISTED_GAMES])
        return PageView(
            title=controls.translator("home-title"),
            header=controls.button(
                "open-button", lambda: self.app.open_sheet(OpenSheet(self.app)), "quiet", icon="folder"
            ),
            body=element("div", "tt-home", self._continue(controls), games, self._extras(controls)),
        )

    def _looked_at(self, unfinished: UnfinishedGame) -> _Latest | None:
        """A damaged file is passed over here. Whoever resumes it from Open is told what is wrong."""
        try:
            game = self.app.games.look_at(unfinished)
        except TutorError:
            return None
        return _Latest(unfinished, game, _position_picture(game))

    def _continue(self, controls: Controls) -> Child:
        translator, latest = controls.translator, self._latest
        if not latest:
            return element(
                "div",
                "tt-lead",
                element("h3", "", translator("home-welcome")),
                element("p", "", translator("home-lead")),
            )
        (spec, session), app = latest.game, self.app
        view = session.game.view(session.state, NOBODY if session.shared else session.viewer)
        whose = translator("home-your-move") if session.is_human(session.actor) and not session.shared else ""
        facts = spec.wording.turn_name(view, translator), whose, spec.wording.standing(view, translator)
        text = element(
            "span",
            "",
            element("b", "", described(latest.unfinished, translator)),
            element("small", "", " · ".join(filter(None, facts))),
        )
        go = element("span", "tt-as-button", translator("home-resume"))
        return controls.custom(
            "continue",
            lambda: app.open_game(app.games.resume(latest.unfinished)),
            "tt-continue",
            latest.picture,
            text,
            go,
        )

    def _game_tile(self, game: str, controls: Controls) -> Child:
        app, translator, spec, kept = self.app, controls.translator, spec_of(game), self._progress
        lessons, title, counts = course(game), translator(f"{game}-title"), spec.game.seat_counts
        done = sum(not lesson.exercises_left(kept) for lesson in lessons)
        standing, is_ready = translator("home-standing", done=done, total=len(lessons)), is_ready_to_play(game, kept)
        buttons = row(
            controls.button(
                "home-learn", partial(app.open_course, game), "" if is_ready else "primary", key=f"learn:{game}"
            )
            if lessons
            else None,
            controls.button(
                "home-play", partial(app.open_new_game, game), "primary" if is_ready else "", key=f"play:{game}"
            ),
            controls.button("home-puzzles", partial(app.open_next_puzzle, game), key=f"puzzles:{game}")
            if spec.puzzles
            else None,
        )
        return element(
            "section",
            "tt-game-tile",
            _cover(game),
            element(
                "h3", "", title, element("small", "", translator("home-players", least=counts[0], most=counts[-1]))
            ),
            element("p", "", translator(f"{game}-blurb" if translator.has(f"{game}-blurb") else f"{game}-goal")),
            element("div", "tt-standing", progress_bar(done, len(lessons), standing), element("small", "", standing))
            if lessons
            else None,
            buttons,
            role="group",
            aria_label=title,
        )

    def _extras(self, controls: Controls) -> Child:
        app, translator, kept, daily = self.app, controls.translator, self._progress, self._daily
        due = {game: len(kept.due(game)) for game in LISTED_GAMES}
        state = translator("home-daily-tried") if daily.id in kept.puzzles else daily.title(translator)
        progress_page = partial(app.open, ProgressPage(app))

        def extra(key: str, action: partial[None], picture: Child, name: str, note: str) -> Child:
            text = element("span", "", element("b", "", name), element("small", "", note))
            return controls.custom(key, action, "tt-extra", picture, text, aria_label=name, aria_description=note)

        drills = partial(app.open_drills, max(due, key=due.__getitem__))
        total, solved = sum(due.values()), sum(kept.puzzles.values())
        return element(
            "div",
            "tt-extras",
            extra("daily", partial(app.open_puzzle, daily), self._daily_picture, translator("home-daily"), state),
            extra(
                "drills", drills, icon("target"), translator("home-drills", count=total), translator("home-drills-note")
            )
            if total
            else None,
            extra(
                "progress",
                progress_page,
                icon("chart"),
                translator("progress-title"),
                translator("home-solved", count=solved),
            ),
            extra(
                "real-table",
                partial(app.open_sheet, _RealTableSheet(app)),
                icon("dice"),
                translator("home-real-table"),
                translator("home-real-table-note"),
            ),
        )


class _RealTableSheet(Sheet):
    def __init__(self, app: Navigator) -> None:
        self._app = app

    def title(self, translator: Translator) -> str:
        return translator("home-real-table")

    def body(self, controls: Controls) -> Child:
        translator = controls.translator
        games = [
            controls.custom(
                f"table:{game}",
                partial(self._app.open_real_table, game),
                "tt-list-button",
                _cover(game),
                translator(f"{game}-title"),
            )
            for game in LISTED_GAMES
            if spec_of(game).real_table
        ]
        return element("p", "", translator("real-table-lead")), games


@cache
def _cover(game: str) -> Markup | None:
    spec = spec_of(game)
    return thumbnail(spec.cover.get(), spec.renderer.style) if spec.cover else None


def _position_picture(game: OpenGame) -> Markup:
    """As an onlooker sees it."""
    spec, session = game
    board = spec.renderer.picture(session.game.view(session.state, NOBODY), translator_for("en"))[0]
    return thumbnail(board, spec.renderer.style)
