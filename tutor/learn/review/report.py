"""A review in words, and the result that `review()` returns."""

from dataclasses import dataclass, field, fields, replace
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from solvers.core.analysis import Grade
from solvers.core.names import match_name
from tutor.core import drawing, frames
from tutor.core.keywords import checks_keywords
from tutor.core.results import Answer, Explanation
from tutor.core.spec import GameSpec
from tutor.core.text_pdf import text_pdf
from tutor.core.translation import Translator, translated_errors, translator_for
from tutor.learn.reasons import exact_miss
from tutor.learn.review import plot
from tutor.learn.review.analysis import Decision, GameAnalysis, TurningPoint
from tutor.learn.review.remarks import Remark, remark
from tutor.learn.review.story import Story
from tutor.learn.review.turns import PlayedTurn, TurnPart, grade_counts
from tutor.learn.verdict import result_of
from tutor.learn.what_if import figures_of
from tutor.learn.whole_turn import turn_in_words

if TYPE_CHECKING:
    import pandas as pd

_GREAT_LUCK = 0.15


@dataclass(frozen=True)
class GradedTurn:
    """A whole turn. `number` is that of its first move, and `weight` its share in the accuracy, from 0 to 1."""

    number: int
    moves: tuple[str, ...]
    grade: str
    loss: float
    weight: float
    miss: bool
    idea: str | None
    text: str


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
    accuracy: float
    story: str
    turns: tuple[GradedTurn, ...]
    grades: dict[str, int] = field(hash=False)
    _svg: str = field(compare=False)

    @checks_keywords
    def to_frame(self, rows: str = "turns") -> "pd.DataFrame":
        """Return a pandas row for each of the `turns` or `decisions`, with the `chance` of winning before it."""
        with translated_errors(translator_for("en")):
            is_by_turn = match_name(rows, ["turns", "decisions"], "name") == "turns"
        graded = self.turns if is_by_turn else self.decisions
        columns = [each.name for each in fields(GradedTurn if is_by_turn else Decision)]
        return frames.frame(
            (vars(each) | {"chance": self.chances[each.number - 1]} for each in graded), [*columns, "chance"]
        )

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
        picture = plot.picture(analysis, list(map(self.title, analysis.turning_points)), self.translator)
        # As released, a turning point that is not luck is a decision that was a mistake.
        points = (point for point in analysis.turning_points if point.is_luck or point.number in analysis.mistakes)
        return Review(
            seat=analysis.seat,
            chances=analysis.chances,
            errors=tuple(outlook.error for outlook in analysis.outlooks),
            decisions=tuple(map(self._worded, analysis.decisions)),
            turning_points=tuple(point if point.is_luck else replace(point, kind="mistake") for point in points),
            luck=analysis.luck,
            skill=analysis.skill,
            optimum=self._optimum(),
            text=text,
            draws=tuple(outlook.draw for outlook in analysis.outlooks),
            proved=tuple(outlook.proved for outlook in analysis.outlooks),
            accuracy=100.0 if analysis.accuracy is None else analysis.accuracy,
            story=self.story(),
            turns=tuple(map(self._graded, analysis.turns)),
            grades={grade.value: count for grade, count in grade_counts(analysis.turns).items()},
            _svg=drawing.standalone_svg(picture, plot.STYLE, text),
        )

    def text(self) -> str:
        accounts = (f"{self.title(point)}. {self._account(point)}" for point in self.analysis.turning_points)
        return "\n".join([self.story(), self.totals(), *self.proofs(), *accounts])

    def story(self) -> str:
        return Story(self.spec, self.analysis, self.translator).text()

    def proofs(self) -> list[str]:
        """What is proved about a finished game."""
        analysis, translator, lines = self.analysis, self.translator, []
        results = [result_of(outlook) for outlook in analysis.outlooks]
        since = max((n + 1 for n, result in enumerate(results) if result != results[-1]), default=0)
        if analysis.session.actor is None and since < analysis.moves:
            when, end = (self.spec.wording.when(analysis.view_after(n), translator) for n in (since, analysis.moves))
            if when != end or not since:
                lines.append(translator("review-proved-since", result=results[-1], number=since, when=when))
        if optimum := self._optimum():
            # The verdict without the plan, which would spoil a second try at the same deal.
            lines.append(translator("review-optimum", text=optimum.text.splitlines()[0]))
        return lines

    def title(self, point: TurningPoint) -> str:
        """Such as "A blunder on turn 7"."""
        if not point.is_luck:
            return self.turn_title(self.analysis.turn_at(point.number))
        when = self.spec.wording.when(self.analysis.view_after(point.number), self.translator)
        return self.translator("review-title", kind=point.kind, when=when)

    def turn_title(self, turn: PlayedTurn) -> str:
        if turn.is_miss and not turn.is_mistake:
            kind = "miss"
        else:
            kind = turn.grade.value if turn.is_graded else "forced" if turn.is_forced else "decided"
        when = self.spec.wording.when(turn.parts[0].view, self.translator)
        return self.translator("review-title", kind=kind, when=when)

    def explain_turn(self, turn: PlayedTurn) -> Explanation:
        """What was wrong with it, what was played and what was better, with the figures as details."""
        spec, translator, chief = self.spec, self.translator, turn.chief_part
        said = [self._remark(part).text for part in turn.parts if part.is_fault or part is chief]
        played = " → ".join(turn_in_words(spec, part.view, part.moves, translator) for part in turn.parts)
        lines = [" ".join(dict.fromkeys(filter(None, said))), translator("review-played", turn=played)]
        if chief.has_better:
            better = turn_in_words(spec, chief.view, chief.comparison.best.moves, translator)
            is_later = any(len(part.analysis.turns) > 1 for part in turn.parts if part.number < chief.number)
            lines.append(translator("review-better", turn=better, later=int(is_later)))
        return Explanation("\n".join(filter(None, lines)), figures_of(chief.comparison, translator))

    def explain_luck(self, point: TurningPoint) -> Explanation:
        analysis, translator = self.analysis, self.translator
        events = (analysis.session.event(step, analysis.seat) for step in analysis.steps_of(point.number)[1:])
        happened = " ".join(filter(None, (self.spec.wording.narrate(event, translator) for event in events)))
        now = analysis.outlooks[point.number]
        verdict = translator("review-luck", kind=point.kind, great=int(abs(point.swing) >= _GREAT_LUCK))
        figures = translator("review-luck-figures", kind=point.kind, count=round(100 * abs(point.swing)))
        if not now.proved:
            verdict += " " + translator("review-luck-left", chance=translator.percent(now.win))
        return Explanation(f"{happened} {verdict}".strip(), figures)

    def _account(self, point: TurningPoint) -> str:
        if point.is_luck:
            return self.explain_luck(point).text
        return self.explain_turn(self.analysis.turn_at(point.number)).text.replace("\n", " ")

    def totals(self) -> str:
        analysis, translator = self.analysis, self.translator
        if analysis.accuracy is None:
            return translator("review-no-accuracy")
        counts = ((grade, count) for grade, count in grade_counts(analysis.turns).items() if count)
        grades = translator.listed(translator("review-count", grade=grade.value, count=n) for grade, n in counts)
        return translator("review-totals", accuracy=round(analysis.accuracy), grades=grades)

    def _remark(self, part: TurnPart) -> Remark:
        spec, translator = self.spec, self.translator
        miss = exact_miss(spec, part.view, part.comparison, translator) if part.is_miss else None
        return remark(spec, part.view, part.comparison, miss, translator)

    def _graded(self, turn: PlayedTurn) -> GradedTurn:
        text, idea = f"{self.turn_title(turn)}. {self.explain_turn(turn).text}", turn.chief_part.idea
        return GradedTurn(turn.number, turn.moves, turn.grade.value, turn.loss, turn.weight, turn.is_miss, idea, text)

    def _worded(self, decision: Decision) -> Decision:
        """A turn's exact miss is told at its worst move."""
        analysis, number, translator = self.analysis, decision.number, self.translator
        found = analysis.comparisons[number]
        missed = next((p for p in analysis.turn_at(number).parts if p.is_miss and p.worst_move == number), None)
        if missed:
            idea, text = self._remark(missed)
        else:
            idea, text = remark(self.spec, analysis.view_after(number - 1), found, None, translator)
        is_grade_misleading = missed and found.grade in (Grade.BEST, Grade.GOOD)
        grade = "" if is_grade_misleading else translator("grade", grade=decision.grade)
        return replace(decision, idea=idea, text=f"{grade} {text}".strip())

    def _optimum(self) -> Answer | None:
        solution = self.analysis.optimum
        return None if solution is None else self.spec.solver.get().answer(solution, self.translator)
