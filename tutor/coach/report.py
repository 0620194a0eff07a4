"""A review in words, and the result that `review()` returns."""

from dataclasses import dataclass, field
from typing import Any

from markupsafe import Markup

from tutor import drawing
from tutor.coach import plot
from tutor.coach.review import Decision, Findings, TurningPoint
from tutor.coach.what_if import points
from tutor.games.presenter import Event, Presenter
from tutor.locale import Words
from tutor.results import Answer
from tutor.session import Step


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

    def _repr_html_(self) -> str:
        lines = drawing.el("p", "", ((line, Markup("<br>")) for line in self.text.splitlines()))
        return drawing.image(self._svg, self.text.splitlines()[0]) + str(lines)


@dataclass(frozen=True)
class Report:
    presenter: Presenter[Any, Any]
    findings: Findings
    words: Words

    def result(self) -> Review:
        found, text = self.findings, self.text()
        svg = drawing.still(plot.picture(found, self.words), plot.STYLE, text)
        figures = found.chances, found.errors, found.decisions, found.turning_points, found.luck, found.skill
        return Review(found.seat, *figures, self._optimum(), text, svg)

    def text(self) -> str:
        return "\n".join([self.headline(), self.totals(), *map(self.account, self.findings.turning_points)])

    def headline(self) -> str:
        found, words = self.findings, self.words
        first, last = (words.percent(found.chances[n]) for n in (0, -1))
        if found.session.actor is not None:
            return words("review-so-far", seat=found.seat, first=first, last=last)
        won = found.session.game.winner(found.session.state) == found.seat
        return words("review-ended", seat=found.seat, first=first, won=int(won))

    def totals(self) -> str:
        found, words = self.findings, self.words
        counts = {"mistakes": len(found.mistakes), "decisions": len(found.decisions)}
        lines = [
            words("review-skill", cost=points(found.skill, words), **counts),
            words("review-luck", luck=plot.signed(found.luck, words)),
        ]
        if optimum := self._optimum():
            # The verdict without the plan, which would spoil a second try at the same deal.
            lines.append(words("review-optimum", text=optimum.text.splitlines()[0]))
        return "\n".join(lines)

    def account(self, point: TurningPoint) -> str:
        """What happened at a turning point."""
        words, (move, *run) = self.words, self.findings.steps_of(point.number)
        title = plot.title(point, words)
        if point.kind != "mistake":
            happened = " ".join(filter(None, (self.presenter.narrate(self._event(step), words) for step in run)))
            return f"{title}. {happened}".strip()
        mistake, view = self.findings.mistakes[point.number], self._event(move).before
        assert mistake.better
        return words(
            "review-mistake",
            title=title,
            move=self.presenter.order(view, mistake.move, words),
            played=words.percent(mistake.played, 1),
            better=self.presenter.order(view, mistake.better, words),
            best=words.percent(mistake.best, 1),
            error=points(mistake.error, words),
        )

    def verdicts(self) -> list[str]:
        """A line for each of the seat's decisions."""
        words = self.words
        return [
            words(
                "review-verdict",
                number=decision.number,
                move=decision.move,
                verdict="mistake" if decision.mistake else "close" if decision.better else "best",
                better=decision.better or "",
                loss=points(decision.best - decision.played, words),
            )
            for decision in self.findings.decisions
        ]

    def _event(self, step: Step[Any]) -> Event[Any]:
        game, seat = self.presenter.game, self.findings.seat
        move = game.seen(step.before, step.move, seat)
        return Event(step.actor, move, game.view(step.before, seat), game.view(step.after, seat))

    def _optimum(self) -> Answer | None:
        solution = self.findings.optimum
        return None if solution is None else self.presenter.answer(solution, self.words)
