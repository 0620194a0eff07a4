"""The best three turns side by side, each drawn on its own board."""

from functools import partial

from tutor.core.drawing import Child, element
from tutor.core.loading import OpenGame
from tutor.learn.analyses import Analyses
from tutor.learn.reasons import in_words
from tutor.learn.verdict import Candidate, candidates_of
from tutor.learn.whole_turn import turn_picture, turn_steps
from tutor.ui.html.controls import Controls, paragraphs, row
from tutor.ui.html.pictures import still, style_of
from tutor.ui.screens.page import Navigator, Page, PageView, Way

_COMPARED = 3


class ComparePage(Page):
    def __init__(self, app: Navigator, game: OpenGame) -> None:
        super().__init__(app)
        self.game, self.shown_game, self._game = game.spec.name, game, game
        self._view, self._revision = game.session.view, game.session.revision
        self._analysis = Analyses(*game).of(self._view)

    def way_back(self) -> Way:
        return "button-leave", partial(self.app.open_game, self._game)

    def view(self, controls: Controls) -> PageView:
        translator = controls.translator
        turns = candidates_of(self._game.spec, self._analysis, self._view, _COMPARED, translator)
        columns = [self._column(place, turn, controls) for place, turn in enumerate(turns, 1)]
        return PageView(
            title=translator("compare-title"),
            subtitle=translator(f"{self.game}-title"),
            body=(style_of(self.game), element("div", "tt-compare", columns)),
        )

    def _column(self, place: int, turn: Candidate, controls: Controls) -> Child:
        spec, translator = self._game.spec, controls.translator
        steps = [step.text for step in turn_steps(spec, self._view, turn.moves, translator)]
        heading = translator("compare-heading", place=place, grade=turn.grade)
        chance = translator("compare-chance", chance=translator.percent(turn.win), proved=int(turn.proved))
        return element(
            "section",
            "tt-game-tile",
            element("h3", "", heading, element("small", "", chance)),
            still(turn_picture(spec, self._view, turn.moves, translator)[0], ". ".join(steps)),
            element(
                "div",
                "tt-compared",
                element("ol", "", [element("li", "", step) for step in steps]),
                None if turn.grade == "best" else element("p", "tt-section-name", translator("compare-instead")),
                paragraphs(in_words(turn.reasons)),
                tabindex=0,
            ),
            row(
                controls.button(
                    "compare-play", partial(self._play, turn), "" if place > 1 else "primary", key=f"turn:{place}"
                )
            ),
            role="group",
            aria_label=f"{place}. {heading}",
        )

    def _play(self, turn: Candidate) -> None:
        """Nothing is played if a notebook has moved in the game meanwhile."""
        session = self._game.session
        self.app.open_game(self._game)
        for move in turn.moves if session.revision == self._revision else ():
            session.play(move)
