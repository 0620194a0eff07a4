"""My progress: for each game the lessons, the puzzles, the accuracy, and the ideas and rules that are missed most."""

from collections import Counter
from functools import partial

from tutor.core import covers, host
from tutor.core.drawing import Child, element
from tutor.core.registry import LISTED_GAMES, spec_of
from tutor.core.translation import Translator, message
from tutor.learn import backup, progress
from tutor.learn.lessons.course import lesson_of_idea
from tutor.ui.html.answers import cited_rule
from tutor.ui.html.chances import accuracy_plot
from tutor.ui.html.controls import Controls, paragraphs, row
from tutor.ui.html.standing import course_standing, puzzle_standing
from tutor.ui.screens.idea import idea_button
from tutor.ui.screens.opening import open_file
from tutor.ui.screens.page import Navigator, Page, PageView, Sheet

_RULES_SHOWN, _IDEAS_SHOWN = 2, 3


class ProgressPage(Page):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self.read_files()

    def read_files(self) -> None:
        self._progress = progress.read_or_fresh()[0]

    def view(self, controls: Controls) -> PageView:
        translator, app = controls.translator, self.app
        is_in_browser = app.browser_can_store and not host.is_colab()  # whose pages have no lasting address
        place = "account" if host.has_accounts() else "browser" if is_in_browser else "server"
        files = row(
            element("p", "tt-quiet-text", translator("progress-where", place=place)),
            controls.button("home-download", partial(_download, app)),
            controls.upload("upload", translator("progress-upload"), partial(open_file, app)),
            controls.button("forget-me", lambda: app.open_sheet(_ForgetSheet(app))),
        )
        games = element("div", "tt-games", [self._game(game, controls) for game in LISTED_GAMES])
        return PageView(title=translator("progress-title"), body=element("div", "tt-progress-page", games, files))

    def _game(self, game: str, controls: Controls) -> Child:
        translator, kept = controls.translator, self._progress
        title, due = translator(f"{game}-title"), len(kept.due(game))
        buttons = row(
            controls.button("home-learn", partial(self.app.open_course, game), key=f"learn:{game}"),
            controls.button("home-puzzles", partial(self.app.open_dashboard, game), key=f"puzzles:{game}"),
            controls.button(
                "home-drills",
                partial(self.app.open_drills, game),
                "primary",
                key=f"drills:{game}",
                facts={"count": due},
            )
            if due
            else None,
        )
        return element(
            "section",
            "tt-game-tile",
            covers.thumbnail(game),
            element("h3", "", title),
            course_standing(game, kept, translator),
            puzzle_standing(game, kept, translator("progress-rating"), translator),
            element("div", "tt-record", self._reviews(game, controls), self._broken_rules(game, controls)),
            buttons,
            role="group",
            aria_label=title,
        )

    def _reviews(self, game: str, controls: Controls) -> Child:
        translator, app, accuracies = controls.translator, self.app, self._progress.accuracies(game)
        way_back = "progress-title", lambda: app.open(ProgressPage(app))
        missed = [
            (idea, count) for idea, count in self._progress.missed(game).most_common() if lesson_of_idea(game, idea)
        ]
        ideas = [idea_button(app, game, idea, way_back, controls, f"×{count}") for idea, count in missed[:_IDEAS_SHOWN]]
        return (
            element("p", "tt-section-name", translator("progress-accuracy")),
            accuracy_plot(accuracies, translator)
            if accuracies
            else element("p", "tt-quiet-text", translator("progress-no-accuracy")),
            (element("p", "tt-section-name", translator("progress-missed")), ideas) if ideas else None,
        )

    def _broken_rules(self, game: str, controls: Controls) -> Child:
        translator = controls.translator
        sources = spec_of(game).game.rule_sources
        ours = {rule: n for rule, n in self._progress.broken.items() if rule in sources}
        rules = [
            element("li", "", cited_rule(rule, sources[rule], translator), f" (×{n})")
            for rule, n in Counter(ours).most_common(_RULES_SHOWN)
        ]
        heading = element("p", "tt-section-name", translator("home-broken"))
        return element(
            "div",
            "tt-broken",
            heading,
            element("ul", "", rules) if rules else element("p", "tt-quiet-text", translator("progress-no-broken")),
        )


class _ForgetSheet(Sheet):
    def __init__(self, app: Navigator) -> None:
        self._app = app

    def title(self, translator: Translator) -> str:
        return translator("forget-me")

    def body(self, controls: Controls) -> Child:
        return (
            paragraphs(controls.translator("forget-warning", account=int(host.has_accounts()))),
            row(
                controls.button("home-download", partial(_download, self._app), key="download-first"),
                controls.button("forget-yes", self._app.forget_user, "danger"),
            ),
        )


def _download(app: Navigator) -> None:
    text, left_out = backup.text()
    app.download("progress.json", text)
    if left_out:
        app.tell(message("progress-packs-left-out", count=left_out))
