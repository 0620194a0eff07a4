"""The review: the chance of winning as a curve under the board, and the turning points beside it."""

from functools import partial

from solvers.core.analysis import Grade
from solvers.core.budget import Budget
from solvers.core.errors import TutorError
from tutor.core.drawing import Child, element
from tutor.core.jobs import Callback
from tutor.core.loading import OpenGame
from tutor.core.results import Explanation
from tutor.core.translation import Translator
from tutor.learn.drills import Drill
from tutor.learn.puzzles.own_game import FIND_WIN
from tutor.learn.puzzles.proving import puzzle_from_position
from tutor.learn.review import plot
from tutor.learn.review.analysis import GameAnalysis, TurningPoint
from tutor.learn.review.report import Report
from tutor.learn.review.turns import PlayedTurn, TurnPart
from tutor.ui.controller.board import BoardController
from tutor.ui.controller.practice import Practice
from tutor.ui.controller.review import Reviewing
from tutor.ui.html import answers, chances
from tutor.ui.html.controls import Controls, progress_bar, row
from tutor.ui.html.icons import icon
from tutor.ui.screens.board_page import BoardPage
from tutor.ui.screens.idea import idea_button
from tutor.ui.screens.own_puzzles import OwnPuzzlePage
from tutor.ui.screens.page import Navigator, PageView, Way
from tutor.ui.screens.practice import PracticePage

_GRADE_SIGNS = {Grade.BEST: "★", Grade.GOOD: "✓", Grade.INACCURACY: "?!", Grade.MISTAKE: "?", Grade.BLUNDER: "??"}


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

    def way_back(self) -> Way:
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
        reviewing, report = self.reviewing, Report(self.board.spec, analysis, controls.translator)
        if self.board.screen.notice.text:
            return self._turn_strip(report, controls), self._selected(report, controls)
        listed = [self._point_button(report, point, controls) for point in analysis.turning_points]
        if reviewing.is_working:
            return _working(analysis.share_done, controls.translator), listed
        return (
            self._summary(report, controls.translator),
            self._turn_strip(report, controls),
            self._missed_wins(analysis, controls),
            element("p", "tt-section-name", controls.translator("review-points")),
            listed or element("p", "tt-quiet-text", controls.translator("review-no-points")),
        )

    def _missed_wins(self, analysis: GameAnalysis, controls: Controls) -> Child:
        translator, wording = controls.translator, self._game.spec.wording
        buttons = [
            controls.custom(
                f"win:{part.number}",
                partial(self._open_puzzle, turn, part),
                "tt-list-button",
                icon("target"),
                translator("review-missed-win", when=wording.when(part.view, translator)),
            )
            for turn in analysis.turns
            for part in turn.parts
            if part.comparison.misses_a_win
        ]
        return (element("p", "tt-section-name", translator("review-missed-wins")), buttons) if buttons else None

    def _open_puzzle(self, turn: PlayedTurn, part: TurnPart) -> None:
        made = puzzle_from_position(self._game.spec.game.write(part.view), FIND_WIN, Budget())
        self.app.open(OwnPuzzlePage(self.app, made.puzzle, self._way_back_to(turn)))

    def _summary(self, report: Report, translator: Translator) -> Child:
        accuracy = report.analysis.accuracy
        figure = element(
            "p", "tt-accuracy tt-said", element("b", "", str(round(accuracy or 0))), " ", translator("review-accuracy")
        )
        details = "\n".join([report.totals(), *report.proofs(), translator("review-method")])
        story = answers.explained(Explanation(report.story(), details), translator)
        return answers.card("info", None if accuracy is None else figure, story, id="summary")

    def _turn_strip(self, report: Report, controls: Controls) -> Child:
        """Each turn that earned a grade, as a button in that grade's colour."""
        buttons = [
            controls.custom(
                f"turn:{turn.number}",
                partial(self.reviewing.select_turn, turn),
                f"tt-grade-{'miss' if turn.is_miss and not turn.is_mistake else turn.grade}",
                _GRADE_SIGNS[Grade.MISTAKE if turn.is_miss and not turn.is_mistake else turn.grade],
                aria_label=(title := report.turn_title(turn)),
                title=title,
                aria_current="step" if turn is self.reviewing.turn else None,
            )
            for turn in report.analysis.turns
            if turn.is_graded
        ]
        return element("div", "tt-grades", buttons, role="group", aria_label=controls.translator("review-turns"))

    def _selected(self, report: Report, controls: Controls) -> Child:
        """The card of a turn, or of a stroke of luck."""
        reviewing, turn, point = self.reviewing, self.reviewing.turn, self.reviewing.point
        title = report.turn_title(turn) if turn else report.title(point) if point else ""
        heading = element("p", "tt-card-title tt-said", title) if title else None
        if not turn or not turn.chief_part.has_better:
            return answers.notice(self.board, controls, first=heading)
        is_drawn = reviewing.punishment.place is None
        other = partial(reviewing.draw_turn, better=not (reviewing.shows_better and is_drawn))
        views = row(
            controls.button(
                "review-show-played" if reviewing.shows_better and is_drawn else "review-show-better", other
            ),
            answers.slide_buttons(reviewing.punishment, self.board, controls, "button-punishment", can_leave=False),
        )
        if reviewing.is_working:
            return answers.notice(self.board, controls, views, first=heading)
        idea, back = turn.chief_part.idea, self._way_back_to(turn)
        lesson = idea_button(self.app, self.game, idea, back, controls) if idea else None
        retry = controls.button("button-retry", partial(self._retry, turn), "primary", icon="again")
        return answers.notice(self.board, controls, first=(heading, lesson)), element(
            "div", "tt-review-buttons", views, row(retry)
        )

    def _point_button(self, report: Report, point: TurningPoint, controls: Controls) -> Child:
        select = partial(self.reviewing.select, point)
        return controls.custom(
            f"point:{point.kind}:{point.number}", select, "tt-list-button", chances.sign(point), report.title(point)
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
        summary = reviewing.show_summary if self.board.screen.notice.text else None
        return (
            controls.button("review-summary", summary, icon="list", icon_only=True),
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

    def _way_back_to(self, turn: PlayedTurn) -> Way:
        app, game, analysis = self.app, self._game, self.reviewing.analysis
        assert analysis

        def back() -> None:
            page = ReviewPage(app, game, analysis.seat, analysis)
            page.reviewing.select_turn(turn)
            app.open(page)

        return "button-review-back", back

    def _retry(self, turn: PlayedTurn) -> None:
        spec, analysis, part = self._game.spec, self.reviewing.analysis, turn.chief_part
        assert analysis

        def drill(translator: Translator) -> Drill:
            retried = analysis.retry(part.number)
            retried.set_language(translator)
            return Drill(spec, retried)

        def title(translator: Translator) -> str:
            return translator("review-retry", when=spec.wording.when(part.view, translator))

        way_back, practice = self._way_back_to(turn), Practice([drill], self.app.translator)
        self.app.open(PracticePage(self.app, practice, title, way_back=way_back, onward=lambda: way_back))
