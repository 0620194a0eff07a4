"""The review: the chance of winning as a curve under the board, and the turning points beside it."""

from functools import partial

from solvers.core.errors import TutorError
from tutor.core.drawing import Child, element
from tutor.core.jobs import Callback
from tutor.core.loading import OpenGame
from tutor.core.results import Explanation
from tutor.core.translation import Translator, message
from tutor.learn.drills import Drill
from tutor.learn.review import plot
from tutor.learn.review.analysis import GameAnalysis, TurningPoint
from tutor.learn.review.report import Report
from tutor.ui.controller.board import BoardController
from tutor.ui.controller.practice import Practice
from tutor.ui.controller.review import Reviewing
from tutor.ui.html import answers, chances
from tutor.ui.html.controls import Controls, progress_bar, row
from tutor.ui.screens.board_page import BoardPage
from tutor.ui.screens.page import Navigator, PageView
from tutor.ui.screens.practice import PracticePage


def open_review(app: Navigator, game: OpenGame, board: BoardController) -> None:
    if board.covered:
        raise TutorError("review-covered")
    app.open(ReviewPage(app, game, max(1, game.session.viewer)))


def _working(share_done: float, translator: Translator) -> Child:
    text = translator("review-working")
    return answers.card("info", element("p", "tt-said", text), progress_bar(share_done, 1, text), id="working")


class ReviewPage(BoardPage):
    def __init__(self, app: Navigator, game: OpenGame, seat: int, analysis: GameAnalysis | None = None) -> None:
        self._game, self.reviewing = game, Reviewing(game, seat, analysis)
        super().__init__(app, self.reviewing.board)
        self.shown_game, self._last_seen = game, (game.session.revision, game.session.translator)
        game.session.listeners.append(self._follow_game)

    def close(self) -> None:
        self._game.session.listeners.remove(self._follow_game)
        super().close()

    def _follow_game(self, _added: object) -> None:
        """A notebook or a second screen has moved in the game, which ends its review, or has changed its language."""
        session, (revision, translator) = self._game.session, self._last_seen
        self._last_seen = session.revision, session.translator
        if session.translator is not translator:
            self.board.session.set_language(session.translator)
        if session.revision != revision:
            self.app.open_game(self._game)

    def way_back(self) -> tuple[str, Callback]:
        return "button-leave", partial(self.app.open_game, self._game)

    def view(self, controls: Controls) -> PageView:
        translator, reviewing, analysis = controls.translator, self.reviewing, self.reviewing.analysis
        title, subtitle = translator("button-review"), translator(f"{self.game}-title")
        seats = len(self._game.session.setup.players)
        subtitle = f"{subtitle} · {translator('player', seat=reviewing.seat)}" if seats > 1 else subtitle
        stop = controls.button("button-review-stop", self.way_back()[1]) if reviewing.is_working else None
        if not analysis:
            footer = element("div", "tt-curve")
            return PageView(title=title, subtitle=subtitle, footer=footer, answer=_working(0, translator), actions=stop)
        other = (
            controls.button("button-review-next", self._next_seat)
            if analysis.session.actor is None and seats > 1
            else None
        )
        return PageView(
            title=title,
            subtitle=subtitle,
            menu=(other, self._help_entries(controls)),
            footer=self._curve(analysis, controls),
            answer=self._answer(analysis, controls),
            actions=stop or self._actions(analysis, controls),
        )

    def _answer(self, analysis: GameAnalysis, controls: Controls) -> Child:
        translator, reviewing = controls.translator, self.reviewing
        can_retry = reviewing.mistake and not reviewing.is_working
        retry = row(controls.button("button-retry", self._retry, "primary", icon="again")) if can_retry else None
        points = analysis.turning_points
        signs = element("div", "tt-steps", [self._point_button(analysis, point, controls) for point in points])
        if card := answers.notice(self.board, controls, retry):
            return signs, card
        listed = [self._point_button(analysis, point, controls, in_words=True) for point in points]
        if reviewing.is_working:
            return _working(analysis.share_done, translator), listed
        report = Report(self.board.spec, analysis, translator)
        summary = Explanation(f"{report.headline()}\n{report.totals()}", translator("review-method"))
        return (
            answers.card("info", answers.explained(summary, translator), id="summary"),
            element("p", "tt-section-name", translator("review-points")),
            listed or element("p", "tt-quiet-text", translator("review-no-points")),
        )

    def _point_button(
        self, analysis: GameAnalysis, point: TurningPoint, controls: Controls, *, in_words: bool = False
    ) -> Child:
        title = plot.title(analysis, point, controls.translator)
        return controls.custom(
            f"point:{point.kind}:{point.number}",
            partial(self.reviewing.select, point),
            "tt-list-button" if in_words else "",
            chances.sign(point),
            title if in_words else None,
            aria_label=title,
            title=None if in_words else title,
            aria_current="step" if point == self.reviewing.point else None,
        )

    def _actions(self, analysis: GameAnalysis, controls: Controls) -> Child:
        reviewing, points = self.reviewing, analysis.turning_points

        def go(by: int) -> Callback | None:
            played = reviewing.played + by
            return partial(reviewing.go_to, played) if 0 <= played < len(analysis.outlooks) else None

        later = (
            points[points.index(reviewing.point) + 1 :]
            if reviewing.point
            else [p for p in points if p.played > reviewing.played]
        )
        following = next(iter(later or points), None)
        return (
            controls.button("moves-back", go(-1), icon="back", icon_only=True, repeats=True),
            controls.button("moves-forward", go(1), icon="forward", icon_only=True, repeats=True),
            controls.button(
                "review-next-point",
                partial(reviewing.select, following) if following else None,
                "primary",
                repeats=True,
            ),
        )

    def _curve(self, analysis: GameAnalysis, controls: Controls) -> Child:
        """A slider lies over it, so a click, a finger or the arrows go to any move."""
        translator, played = controls.translator, self.reviewing.played
        slider = element(
            "input",
            key="",
            type="range",
            min=0,
            max=analysis.moves,
            value=played,
            aria_label=translator("review-plot", seat=analysis.seat, draws=int(plot.has_draws(analysis))),
            aria_valuetext=f"{played}: {chances.curve_caption(analysis, played, translator)}",
            **controls.on_number("curve", self.reviewing.go_to),
        )
        return element("div", "tt-curve", chances.curve(analysis, played, translator), slider)

    def _next_seat(self) -> None:
        seats = len(self.board.session.setup.players)
        self.app.open(ReviewPage(self.app, self._game, self.reviewing.seat % seats + 1))

    def _retry(self) -> None:
        app, game, analysis, mistake, point = (
            self.app,
            self._game,
            self.reviewing.analysis,
            self.reviewing.mistake,
            self.reviewing.point,
        )
        assert analysis and mistake and point

        def drill(translator: Translator) -> Drill:
            retried = analysis.retry(mistake.number)
            retried.set_language(translator)
            return Drill(game.spec, retried)

        def back() -> None:
            page = ReviewPage(app, game, analysis.seat, analysis)
            page.reviewing.select(point)
            app.open(page)

        way_back = "button-review-back", back
        title = message("review-retry", number=mistake.number)
        app.open(
            PracticePage(app, Practice([drill], app.translator), title, way_back=way_back, onward=lambda: way_back)
        )
