"""A game against the bots or between friends: the board, the tutor's panel and the menu."""

from functools import cached_property, partial
from typing import Any

from tutor.core import autosave, codes, new_game
from tutor.core.drawing import Child, element
from tutor.core.loading import OpenGame
from tutor.core.session import GameSetup
from tutor.core.spec import position_of
from tutor.learn import daily_deal, first_game, progress
from tutor.learn.lessons.course import Lesson, next_lesson
from tutor.ui.controller.board import BoardController
from tutor.ui.controller.bot_turns import BotTurns
from tutor.ui.controller.coach import Coach
from tutor.ui.controller.daily_result import DailyResult
from tutor.ui.controller.gauge import Gauge
from tutor.ui.controller.guide import Guide
from tutor.ui.controller.level_advice import LevelAdvice
from tutor.ui.controller.what_if import WhatIfMode
from tutor.ui.html import answers, chances
from tutor.ui.html.controls import Controls, paragraphs, row
from tutor.ui.screens.advice import Advice
from tutor.ui.screens.board_page import BoardPage
from tutor.ui.screens.compare import ComparePage
from tutor.ui.screens.ending import ending
from tutor.ui.screens.new_game import NewGameSheet
from tutor.ui.screens.own_puzzles import MakePuzzleSheet
from tutor.ui.screens.page import Navigator, PageView
from tutor.ui.screens.review import open_review
from tutor.ui.screens.saving import Saving
from tutor.ui.screens.text_sheets import ShareSheet


class GamePage(BoardPage):
    def __init__(self, app: Navigator, game: OpenGame) -> None:
        super().__init__(app, BoardController(*game))
        self._game, (self._spec, self._session), board = game, game, self.board
        self.shown_game = game
        is_judged = bool(self._spec.evaluator)
        self._advice, self._saving = Advice(app, board, self._other_turns), Saving(app, board)
        self._what_if = WhatIfMode(board)
        self._coach = Coach(board, is_on=is_judged and app.settings.coach)
        self._gauge = Gauge(board, is_on=is_judged and app.settings.gauge)
        self._level_advice = LevelAdvice(board)
        self._guide, self._daily = Guide(board), DailyResult(board)
        BotTurns(board, lambda: app.is_watched)

    @property
    def has_idle_work(self) -> bool:
        return self._gauge.wants_update

    def on_idle(self) -> None:
        self._gauge.update()

    def view(self, controls: Controls) -> PageView:
        translator, session, board = controls.translator, self._session, self.board
        turn = self._spec.wording.turn_name(session.game.view(session.state, board.seat), translator)
        is_over = session.actor is None
        return PageView(
            title=translator("daily-title" if daily_deal.day_of(session) else f"{self.game}-title"),
            subtitle=turn,
            header=element("span", "tt-helped", translator("board-helped"), title=translator("board-helped-tip"))
            if session.helped
            else None,
            menu=self._menu(controls),
            gauge=self._gauge_html(controls),
            answer=self._answer(controls),
            moves=answers.move_list(self.moves, controls),
            actions=(
                self._undo_and_redo(controls),
                self._after_the_end(controls) if is_over else self._advice.buttons(controls),
            ),
        )

    def _menu(self, controls: Controls) -> Child:
        can_share = self.board.can_move or self._session.actor is None
        return (
            controls.button("button-new", self._open_form),
            (
                controls.button("button-review", self._review if self.moves.has_moves else None, key="menu-review"),
                controls.switch("button-what-if", self._what_if.is_on, self._what_if.switch),
                controls.button("button-compare", self._compare if self.board.can_move else None, key="menu-compare"),
                controls.switch("button-coach", self._coach.is_on, self._switch_coach),
                controls.switch("button-gauge", self._gauge.is_on, self._switch_gauge),
            )
            if self._spec.evaluator
            else None,
            self._saving.menu_entries(controls),
            controls.button("button-code", self._share if can_share else None),
            controls.button("own-pack-make", self._make_puzzle if self.board.can_move else None)
            if self._spec.puzzles
            else None,
            self._help_entries(controls),
        )

    def _answer(self, controls: Controls) -> Child:
        board, translator = self.board, controls.translator
        cards = [answers.question(board, controls), self._blunder(controls), *self._advice.cards(controls)]
        if self._what_if.is_on:
            cards.append(self._what_if_card(controls))
        cards.append(self._guide_card(controls))
        if self._session.actor is None:
            lesson = self._next_lesson
            onward = lesson and controls.button(
                "ending-lesson",
                partial(self.app.open_lesson, lesson),
                icon="book",
                facts={"title": lesson.title(translator)},
            )
            more = self._daily_score(controls) or self._suggested_level(controls)
            cards.append(ending(board, translator, more, row(onward) if onward else None))
        if any(cards):
            is_only_remark = (
                board.screen.notice.tone == "remark" and sum(map(bool, cards)) == 1 and board.screen.notice.text
            )
            return cards, answers.latest_moves(self.moves, translator) if is_only_remark else None
        return answers.latest_moves(self.moves, translator) or (
            element(
                "div",
                "tt-welcome",
                paragraphs(translator(f"{self.game}-goal")),
                paragraphs(translator("game-welcome"), "tt-quiet-text") if self._spec.coach else None,
            )
        )

    def _suggested_level(self, controls: Controls) -> Child:
        if not (suggestion := self._level_advice.suggestion):
            return None
        button = controls.button("button-suggested-level", partial(self._open_form, suggestion.level))
        return paragraphs(suggestion.text(controls.translator), "tt-suggestion"), row(button)

    def _blunder(self, controls: Controls) -> Child:
        coach = self._coach
        if not coach.blunder:
            return None
        buttons = row(
            controls.button("button-take-back", coach.take_back, "primary"),
            controls.button("button-stand", coach.keep_move),
        )
        return answers.card(
            "warning",
            element("p", "tt-said", coach.warning(controls.translator)),
            buttons,
            id=f"blunder {id(coach.blunder)}",
        )

    def _what_if_card(self, controls: Controls) -> Child:
        what_if = self._what_if
        if what_if.moves:
            punishment = answers.slide_buttons(
                what_if.punishment, self.board, controls, "button-punishment", can_leave=False
            )
            return row(punishment) if punishment else None, row(
                controls.button("button-what-if-again", what_if.try_another, "primary"),
                controls.button("button-what-if-play", what_if.play, facts={"count": len(what_if.moves)}),
            )
        stop = controls.button("button-what-if-stop", partial(what_if.switch, False))
        return answers.card("info", element("p", "tt-said", controls.translator("what-if-on")), row(stop), id="what-if")

    def _other_turns(self, controls: Controls) -> Child:
        return (
            controls.button("button-why-not", self._why_not),
            controls.button("button-compare", self._compare, icon="compare", icon_only=True),
        )

    def _why_not(self) -> None:
        self._advice.hide_plan()
        self._what_if.switch(True)

    def _compare(self) -> None:
        self.app.open(ComparePage(self.app, self._game))

    def _guide_card(self, controls: Controls) -> Child:
        guide, translator = self._guide, controls.translator
        if not guide.unread:
            return None
        rule, *later = guide.unread
        badge = answers.source_badge(self._spec.game.rule_sources[rule], translator)
        got_it = controls.button("guide-read", guide.read_one, key=f"read:{rule}", facts={"count": len(later)})
        said = element("div", "tt-said", paragraphs(first_game.explanation(rule, translator)))
        return answers.card("guide", said, element("div", "tt-row tt-guide-row", badge, got_it), id=f"guide {rule}")

    def _gauge_html(self, controls: Controls) -> Child:
        gauge, is_over = self._gauge, self._session.actor is None
        if not gauge.is_on:
            return None
        return chances.gauge(gauge.outlook, controls.translator, is_current=gauge.is_current, is_over=is_over)

    def _after_the_end(self, controls: Controls) -> Child:
        review = (
            controls.button("button-review", self._review, "primary")
            if self._spec.evaluator and self.moves.has_moves
            else None
        )
        return review, controls.button("button-play-again", self._play_again)

    @cached_property
    def _next_lesson(self) -> Lesson | None:
        return next_lesson(self.game, progress.read_or_fresh()[0])

    def _switch_coach(self, is_on: bool) -> None:
        self._coach.switch(is_on)
        self.app.change_settings(coach=is_on)

    def _switch_gauge(self, is_on: bool) -> None:
        self._gauge.is_on = is_on
        self.app.change_settings(gauge=is_on)

    def _review(self) -> None:
        open_review(self.app, self._game, self.board)

    def _share(self) -> None:
        self.app.open_sheet(ShareSheet(codes.code_of(position_of(self._session)), "share-position"))

    def _make_puzzle(self) -> None:
        """It counts as help, since the puzzle's goal tells what the position holds."""
        self._session.mark_helped()
        way_back = "button-leave", partial(self.app.open_game, self._game)
        self.app.open_sheet(MakePuzzleSheet(self.app, position_of(self._session), way_back))

    def _daily_score(self, controls: Controls) -> Child:
        if not (result := self._daily.result):
            return None
        text = result.text(controls.translator)
        share = controls.button("daily-share", partial(self.app.open_sheet, ShareSheet(text, "share-daily")))
        par = paragraphs(controls.translator("daily-par"), "tt-quiet-text") if result.par else None
        return paragraphs(text.splitlines()[0], "tt-said"), par, row(share)

    def _options(self) -> dict[str, Any]:
        return self._spec.game.options(self._session.setup.start.state)

    def _open_form(self, level: str = "") -> None:
        note = "new-game-keeps" if autosave.is_unfinished(self._session) else ""
        form = NewGameSheet(self._spec, self._session.setup.players, self._options(), self._restart, note)
        if level:
            form.choose_level(level)
        self.app.open_sheet(form)

    def _play_again(self) -> None:
        players = self._session.setup.players
        self._restart(new_game.from_set_up(self._spec.game, players, self._options(), new_game.checked_seed(None)))

    def _restart(self, setup: GameSetup[Any]) -> None:
        self.app.open_sheet(None)
        self.app.games.restart(self._game, setup)
        self.board.take_focus()
