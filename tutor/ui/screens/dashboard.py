"""One game's puzzles: the rating over time, the themes to practise, the streak, and the calendar of daily puzzles."""

from calendar import Calendar
from datetime import date, timedelta
from functools import partial

from babel.dates import format_date, get_day_names

from tutor.core.drawing import Child, element
from tutor.core.registry import LISTED_GAMES
from tutor.core.translation import Translator
from tutor.learn import daily_deal, progress
from tutor.learn.puzzles import choosing, rating
from tutor.learn.puzzles.pack import SHIPPED, theme_message
from tutor.ui.html.chances import rating_plot
from tutor.ui.html.controls import Controls, row
from tutor.ui.html.standing import puzzle_standing
from tutor.ui.screens.own_puzzles import OwnPackSheet
from tutor.ui.screens.page import Navigator, Page, PageView
from tutor.ui.screens.puzzle import StreakPage


class DashboardPage(Page):
    def __init__(self, app: Navigator, game: str) -> None:
        super().__init__(app)
        self.game, self._progress = game, progress.read_or_fresh()[0]
        self._month = choosing.today().replace(day=1)

    def view(self, controls: Controls) -> PageView:
        translator = controls.translator
        games = [
            controls.custom(
                f"game:{game}",
                partial(setattr, self, "game", game),
                "",
                translator(f"{game}-title"),
                aria_pressed=str(game == self.game).lower(),
            )
            for game in LISTED_GAMES
            if game in SHIPPED
        ]
        tiles = [
            element("section", "tt-game-tile", tile(controls))
            for tile in (self._standing, self._themes, self._calendar)
        ]
        body = element("div", "tt-dashboard", row(games), element("div", "tt-games", tiles))
        return PageView(title=translator("dashboard-title"), body=body)

    def _standing(self, controls: Controls) -> Child:
        app, game, kept, translator = self.app, self.game, self._progress, controls.translator
        history = [each.rating for each in kept.history.get(game, ())]
        rating_name = translator("dashboard-rating", is_new=int(rating.is_rough(kept, game)))
        return (
            puzzle_standing(game, kept, rating_name, translator),
            rating_plot(history, translator)
            if len(history) > 1
            else element("p", "tt-quiet-text tt-rating-plot", translator("dashboard-no-plot")),
            row(
                controls.button("puzzle-next", partial(app.open_next_puzzle, game), "primary"),
                controls.button(
                    "dashboard-streak",
                    lambda: app.open(StreakPage(app, game)),
                    facts={"best": kept.streaks.get(game, 0)},
                ),
            ),
            row(controls.button("own-pack-title", lambda: app.open_sheet(OwnPackSheet(app)))),
            element("small", "tt-quiet-text", translator("dashboard-grades")),
        )

    def _themes(self, controls: Controls) -> Child:
        translator, practise = controls.translator, partial(self.app.open_next_puzzle, self.game)
        buttons = []
        for theme, solved, tried in choosing.theme_results(self._progress, self.game):
            title = translator(theme_message(self.game, theme, translator))
            buttons.append(
                controls.custom(
                    f"theme:{theme}",
                    partial(practise, theme),
                    "",
                    element("span", "", title),
                    element("small", "", f"{solved} / {tried}") if tried else None,
                    style=f"--tt-share:{solved / tried:.2f}" if tried else None,
                    aria_label=translator("dashboard-theme", title=title, solved=solved, tried=tried),
                )
            )
        weakest = choosing.weakest_theme(self._progress, self.game)
        return (
            element("h3", "", translator("dashboard-themes")),
            element("div", "tt-themes", buttons),
            row(controls.button("dashboard-weakest", partial(practise, weakest) if weakest else None)),
        )

    def _calendar(self, controls: Controls) -> Child:
        app, month, translator = self.app, self._month, controls.translator
        earlier, later = ((month + timedelta(days)).replace(day=1) for days in (-1, 31))
        names = get_day_names("narrow", locale=translator.lang)
        days = [
            self._day(day, controls) if day.month == month.month else element("span")
            for day in Calendar().itermonthdates(month.year, month.month)
        ]

        def turn_to(code: str, icon: str, other: date) -> Child:
            action = partial(setattr, self, "_month", other) if other <= choosing.today() else None
            return controls.button(code, action, "quiet", icon=icon, icon_only=True, repeats=True)

        return (
            element("h3", "", translator("dashboard-calendar")),
            element(
                "div",
                "tt-month",
                turn_to("dashboard-earlier", "back", earlier),
                element("b", "", format_date(month, "LLLL y", locale=translator.lang)),
                turn_to("dashboard-later", "forward", later),
            ),
            element("div", "tt-days", [element("small", "", names[n], aria_hidden="true") for n in range(7)], days),
            row(controls.button("daily-deal", partial(open_daily_deal, app), icon="dice")),
        )

    def _day(self, day: date, controls: Controls) -> Child:
        if day > choosing.today():
            return element("span", "tt-quiet-text", str(day.day))
        puzzle = choosing.daily(day)
        state = {None: "new", True: "solved", False: "missed"}[self._progress.puzzles.get(puzzle.id)]
        return controls.custom(
            f"day:{day}",
            partial(self.app.open_puzzle, puzzle),
            f"tt-day-{state}",
            {"new": str(day.day), "solved": "✓", "missed": "✕"}[state],
            aria_label=_day_name(day, state, controls.translator),
            aria_current="date" if day == choosing.today() else None,
        )


def open_daily_deal(app: Navigator) -> None:
    app.open_game(daily_deal.start(choosing.today(), app.translator))


def _day_name(day: date, state: str, translator: Translator) -> str:
    return translator("dashboard-day", day=format_date(day, "long", locale=translator.lang), state=state)
