"""The first screen: the game to go on with, the three games, and today's puzzle."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from solvers.core.errors import TutorError
from solvers.core.game import NOBODY
from tutor.core import covers, loading
from tutor.core.autosave import UnfinishedGame
from tutor.core.drawing import Child, element, thumbnail, wordless_svg
from tutor.core.jobs import Callback
from tutor.core.loading import OpenGame
from tutor.core.registry import GAMES, LISTED_GAMES, MISSING_GAMES, not_installed, spec_of
from tutor.core.translation import Translator, translator_for
from tutor.learn import progress
from tutor.learn.lessons.course import is_ready_to_play
from tutor.learn.puzzles import choosing
from tutor.learn.puzzles.pack import SHIPPED, Puzzle
from tutor.ui.html.controls import Controls, Style, row
from tutor.ui.html.icons import icon
from tutor.ui.html.standing import course_standing
from tutor.ui.screens.dashboard import open_daily_deal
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
        self.read_files()
        self._daily: tuple[Puzzle, Markup] | None = None
        if app.page_number:
            self.on_idle()

    def read_files(self) -> None:
        self._progress, self.trouble = progress.read_or_fresh()
        self._latest = next(filter(None, map(self._looked_at, self.app.games.unfinished())), None)

    @property
    def has_idle_work(self) -> bool:
        return self._daily is None

    def on_idle(self) -> None:
        """Today's puzzle needs all the puzzles and one game to be loaded, so the first page does not wait for it."""
        daily = choosing.daily()
        self._daily = daily, _position_picture(loading.load({**daily.position, "game": daily.game}, None, None))

    def way_back(self) -> None:
        return None

    def view(self, controls: Controls) -> PageView:
        tiles = [self._game_tile(game, controls) for game in LISTED_GAMES]
        games = element("div", "tt-games", tiles, [_missing_tile(game, controls.translator) for game in MISSING_GAMES])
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
        app, translator = self.app, controls.translator
        title, counts = translator(f"{game}-title"), GAMES[game].seat_counts
        players = element("small", "", translator("home-players", least=counts[0], most=counts[-1]))
        blurb = translator(f"{game}-blurb" if translator.has(f"{game}-blurb") else f"{game}-goal")
        standing, is_ready = course_standing(game, self._progress, translator), is_ready_to_play(game, self._progress)

        def button(code: str, action: Callable[[str], None], *, stands_out: bool = False) -> Markup:
            style: Style = "primary" if stands_out else ""
            return controls.button(code, partial(action, game), style, key=f"{code.removeprefix('home-')}:{game}")

        buttons = row(
            button("home-learn", app.open_course, stands_out=not is_ready) if standing else None,
            button("home-play", app.open_new_game, stands_out=is_ready),
            button("home-puzzles", app.open_next_puzzle) if game in SHIPPED else None,
        )
        content = covers.thumbnail(game), element("h3", "", title, players), element("p", "", blurb), standing, buttons
        return element("section", "tt-game-tile", content, role="group", aria_label=title)

    def _extras(self, controls: Controls) -> Child:
        app, translator, kept = self.app, controls.translator, self._progress

        def extra(code: str, action: Callback, picture: Child, note: str, **facts: int) -> Child:
            name = translator(code, **facts)
            text = element("span", "", element("b", "", name), element("small", "", note))
            return controls.custom(code, action, "tt-extra", picture, text, aria_label=name, aria_description=note)

        daily, picture = self._daily or (None, icon("hint"))
        state = (
            "" if not daily else translator("home-daily-tried") if daily.id in kept.puzzles else daily.title(translator)
        )
        due = {game: len(kept.due(game)) for game in LISTED_GAMES}
        drills, count = partial(app.open_drills, max(due, key=due.__getitem__)), sum(due.values())
        solved, tables = translator("home-solved", count=sum(kept.puzzles.values())), _RealTableSheet(app)
        return element(
            "div",
            "tt-extras",
            extra("home-daily", lambda: app.open_puzzle(choosing.daily()), picture, state),
            extra("daily-deal", partial(open_daily_deal, app), icon("target"), translator("daily-deal-note")),
            extra("home-drills", drills, icon("again"), translator("home-drills-note"), count=count) if count else None,
            extra("progress-title", lambda: app.open(ProgressPage(app)), icon("chart"), solved),
            extra("home-real-table", partial(app.open_sheet, tables), icon("dice"), translator("home-real-table-note")),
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
                covers.thumbnail(game),
                translator(f"{game}-title"),
            )
            for game in LISTED_GAMES
            if spec_of(game).real_table
        ]
        return element("p", "", translator("real-table-lead")), games


def _missing_tile(game: str, translator: Translator) -> Child:
    title, why = translator(f"{game}-title"), translator.refusal(not_installed(game))
    content = covers.thumbnail(game), element("h3", "", title), element("p", "", why)
    return element("section", "tt-game-tile", content, role="group", aria_label=title)


def _position_picture(game: OpenGame) -> Markup:
    """As an onlooker sees it."""
    spec, session = game
    board = spec.renderer.picture(session.game.view(session.state, NOBODY), translator_for("en"))[0]
    return thumbnail(wordless_svg(board, spec.renderer.style))
