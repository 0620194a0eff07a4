"""A review in words, and the result that `review()` returns."""

from dataclasses import dataclass, field
from typing import Any

from markupsafe import Markup

from tutor.core import drawing
from tutor.core.results import Answer, Explanation
from tutor.core.spec import GameSpec
from tutor.core.text_pdf import text_pdf
from tutor.core.translation import Translator
from tutor.learn.reasons import why_worse
from tutor.learn.review import plot
from tutor.learn.review.analysis import Decision, GameAnalysis, TurningPoint
from tutor.learn.verdict import prospects, result_of, turn_in_words
from tutor.learn.what_if import figures_of, percentage_points


@dataclass(frozen=True)
class Review:
    """Chances are estimates, unless `proved`. `luck` and `skill` are sums of changes in the chance of winning."""

    seat: int
    chances: tuple[float, ...]
    errors: tuple[float, ...]
    decisions: tuple[Decision, ...]
    turning_points: tuple[TurningPoint, ...]
    luck: float
    skill: float
    optimum: Answer | None
    text: str
    draws: tuple[float, ...]
    proved: tuple[bool, ...]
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
        return Review(
            seat=analysis.seat,
            chances=analysis.chances,
            errors=tuple(outlook.error for outlook in analysis.outlooks),
            decisions=analysis.decisions,
            turning_points=analysis.turning_points,
            luck=analysis.luck,
            skill=analysis.skill,
            optimum=self._optimum(),
            text=text,
            draws=tuple(outlook.draw for outlook in analysis.outlooks),
            proved=tuple(outlook.proved for outlook in analysis.outlooks),
            _svg=svg,
        )

    def text(self) -> str:
        return "\n".join([self.headline(), self.totals(), *map(self.account, self.analysis.turning_points)])

    def headline(self) -> str:
        analysis, translator = self.analysis, self.translator
        results = [result_of(outlook) for outlook in analysis.outlooks]
        start = translator("review-start", result=results[0], chance=translator.percent(analysis.outlooks[0].win))
        if len(results) <= analysis.moves:
            return translator("review-stopped", number=len(results) - 1, moves=analysis.moves)
        if analysis.session.actor is not None:
            now = prospects(analysis.outlooks[-1], translator)
            return translator("review-so-far", seat=analysis.seat, start=start, now=now)
        ended = translator("review-ended", seat=analysis.seat, start=start, result=results[-1])
        since = max((n + 1 for n, result in enumerate(results) if result != results[-1]), default=0)
        return f"{ended} {translator('review-proved-since', number=since)}" if since < analysis.moves else ended

    def totals(self) -> str:
        analysis, translator = self.analysis, self.translator
        counts = {"mistakes": len(analysis.mistakes), "decisions": len(analysis.decisions)}
        cost = sum(mistake.loss for mistake in analysis.mistakes.values())
        lines = [
            translator("review-skill", cost=percentage_points(cost, translator), **counts),
            translator("review-luck", luck=plot.signed(analysis.luck, translator)),
        ]
        if optimum := self._optimum():
            # The verdict without the plan, which would spoil a second try at the same deal.
            lines.append(translator("review-optimum", text=optimum.text.splitlines()[0]))
        return "\n".join(lines)

    def account(self, point: TurningPoint) -> str:
        """What happened at a turning point."""
        translator, analysis = self.translator, self.analysis
        if point.kind == "mistake":
            happened = "\n" + "\n".join(self.explain(point))
        else:
            events = (analysis.session.event(step, analysis.seat) for step in analysis.steps_of(point.number)[1:])
            happened = " " + " ".join(filter(None, (self.spec.wording.narrate(each, translator) for each in events)))
        return f"{plot.title(analysis, point, translator)}.{happened}".strip()

    def explain(self, point: TurningPoint) -> Explanation:
        """A turning point for the screen, with a mistake's figures as details."""
        if point.kind != "mistake":
            return Explanation(self.account(point))
        spec, translator, analysis = self.spec, self.translator, self.analysis
        found, step = analysis.comparisons[point.number], analysis.steps_of(point.number)[0]
        view = spec.game.view(step.before, analysis.seat)
        text = translator(
            "review-mistake",
            move=spec.wording.instruction(view, step.move, translator),
            grade=translator("grade", grade=found.grade.value),
            reasons=why_worse(spec, view, found, translator),
            better=turn_in_words(spec, view, found.best.moves, translator),
        )
        return Explanation(text, figures_of(found, translator))

    def _optimum(self) -> Answer | None:
        solution = self.analysis.optimum
        return None if solution is None else self.spec.solver.get().answer(solution, self.translator)
