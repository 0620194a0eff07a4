"""A review in words, and the result that `review()` returns."""

from dataclasses import dataclass, field
from typing import Any

from markupsafe import Markup

from tutor.core import drawing
from tutor.core.results import Answer, Explanation
from tutor.core.spec import GameSpec
from tutor.core.text_pdf import text_pdf
from tutor.core.translation import Translator
from tutor.learn.review import plot
from tutor.learn.review.analysis import Decision, GameAnalysis, TurningPoint
from tutor.learn.what_if import percentage_points


@dataclass(frozen=True)
class Review:
    """All chances are estimates. `luck` and `skill` are sums of changes in the chance; `skill` is never above 0."""

    seat: int
    chances: tuple[float, ...]
    errors: tuple[float, ...]
    decisions: tuple[Decision, ...]
    turning_points: tuple[TurningPoint, ...]
    luck: float
    skill: float
    optimum: Answer | None
    text: str
    _svg: str = field(compare=False)

    def __repr__(self) -> str:
        return self.text

    def _repr_svg_(self) -> str:
        return self._svg

    def _repr_pdf_(self) -> bytes:
        """Without it, exporting the notebook to PDF would need Inkscape."""
        return text_pdf(self.text)

    def _repr_html_(self) -> str:
        lines = drawing.element("p", "", ((line, Markup("<br>")) for line in self.text.splitlines()))
        return drawing.image(self._svg, self.text.splitlines()[0]) + str(lines)


@dataclass(frozen=True)
class Report:
    spec: GameSpec[Any, Any]
    analysis: GameAnalysis
    translator: Translator

    def result(self) -> Review:
        analysis, text = self.analysis, self.text()
        svg = drawing.standalone_svg(plot.picture(analysis, self.translator), plot.STYLE, text)
        figures = (
            analysis.chances,
            analysis.errors,
            analysis.decisions,
            analysis.turning_points,
            analysis.luck,
            analysis.skill,
        )
        return Review(analysis.seat, *figures, self._optimum(), text, svg)

    def text(self) -> str:
        return "\n".join([self.headline(), self.totals(), *map(self.account, self.analysis.turning_points)])

    def headline(self) -> str:
        analysis, translator = self.analysis, self.translator
        first, last = (translator.percent(analysis.chances[n]) for n in (0, -1))
        if analysis.session.actor is not None:
            return translator("review-so-far", seat=analysis.seat, first=first, last=last)
        won = analysis.session.game.winner(analysis.session.state) == analysis.seat
        return translator("review-ended", seat=analysis.seat, first=first, won=int(won))

    def totals(self) -> str:
        analysis, translator = self.analysis, self.translator
        counts = {"mistakes": len(analysis.mistakes), "decisions": len(analysis.decisions)}
        lines = [
            translator("review-skill", cost=percentage_points(analysis.skill, translator), **counts),
            translator("review-luck", luck=plot.signed(analysis.luck, translator)),
        ]
        if optimum := self._optimum():
            # The verdict without the plan, which would spoil a second try at the same deal.
            lines.append(translator("review-optimum", text=optimum.text.splitlines()[0]))
        return "\n".join(lines)

    def account(self, point: TurningPoint) -> str:
        """What happened at a turning point."""
        translator, (move, *run) = self.translator, self.analysis.steps_of(point.number)
        title, event = plot.title(point, translator), self.analysis.session.event
        if point.kind != "mistake":
            happened = " ".join(
                filter(None, (self.spec.wording.narrate(event(step, self.analysis.seat), translator) for step in run))
            )
            return f"{title}. {happened}".strip()
        mistake, view = self.analysis.mistakes[point.number], event(move, self.analysis.seat).before
        assert mistake.better
        return translator(
            "review-mistake",
            title=title,
            move=self.spec.wording.instruction(view, mistake.move, translator),
            played=translator.percent(mistake.played, 1),
            better=self.spec.wording.instruction(view, mistake.better, translator),
            best=translator.percent(mistake.best, 1),
            error=percentage_points(mistake.error, translator),
        )

    def explain(self, point: TurningPoint) -> Explanation:
        """A turning point for the screen, with a mistake's figures as details."""
        if point.kind != "mistake":
            return Explanation(self.account(point))
        translator, mistake = self.translator, self.analysis.mistakes[point.number]
        view = self.spec.game.view(self.analysis.after(point.played).state, self.analysis.seat)
        move, better = (
            self.spec.wording.instruction(view, each or "", translator) for each in (mistake.move, mistake.better)
        )
        played, best = translator.percent(mistake.played), translator.percent(mistake.best)
        return Explanation(
            translator("review-mistake-short", move=move, better=better, played=played, best=best), self.account(point)
        )

    def _optimum(self) -> Answer | None:
        solution = self.analysis.optimum
        return None if solution is None else self.spec.solver.get().answer(solution, self.translator)
