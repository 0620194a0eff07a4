"""Why one turn ranks below or above another, in words.

A game's coach gives the reasons. The differences in the measures give the size of a loss, and are the reasons where
no idea tells two turns apart, or the game has no coach.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from solvers.core.analysis import Analysis, Comparison, Grade, Outlook
from solvers.core.ideas import largest
from tutor.core.advice import Slide
from tutor.core.results import Reason
from tutor.core.spec import GameSpec
from tutor.core.translation import Translator
from tutor.learn.coaching.contrast import contrast, points_of

NO_DIFFERENCE = ("equal", "no-choice")  # the ideas that say only that

_LEAST_CHANCE, _LEAST_AMOUNT = 0.005, 0.05  # anything less would be shown as 0
_NEARLY_ONE = 0.75


class _Difference(NamedTuple):
    value: float  # what it adds to the turn's blend
    reason: Reason


def reasons_for(
    spec: GameSpec[Any, Any], view: Any, analysis: Analysis, comparison: Comparison, translator: Translator
) -> tuple[Reason, ...]:
    """One or two. A turn is set against the best one, and the best gets the reasons that the hint gives."""
    if comparison.turn.moves != comparison.best.moves:
        return reasons_against(spec, view, comparison, translator)
    if spec.coach and comparison.best.moves == analysis.best.moves:
        coach, deciding = spec.coach.get(), spec.deciding_view(view)
        points = points_of(coach, deciding, contrast(coach, deciding, analysis), translator)
        return tuple(Reason(point.idea, point.reason) for point in points)
    return _measured_gains(spec.name, analysis, comparison.best.outlook, translator)


def reasons_against(
    spec: GameSpec[Any, Any], view: Any, comparison: Comparison, translator: Translator
) -> tuple[Reason, ...]:
    """What a turn gives up, beside the best one: one or two reasons. `view` is the mover's, before the turn."""
    return (
        coached_reasons(spec, view, comparison, translator)
        or _measured_costs(spec.name, comparison, translator)
        or (Reason("position", translator("reason-position")),)
    )


def coached_reasons(
    spec: GameSpec[Any, Any], view: Any, comparison: Comparison, translator: Translator
) -> tuple[Reason, ...]:
    """Only those that belong to a named idea, so there may be none. An exact miss comes first, whatever the grade."""
    if not spec.coach:
        return ()
    coach, view, turn, best = spec.coach.get(), spec.deciding_view(view), comparison.turn, comparison.best
    if miss := coach.miss(view, comparison, translator):
        return (miss,)
    ideas = [] if comparison.grade is Grade.BEST else coach.ideas.telling(view, best, turn)
    by_text = {coach.cost(view, idea, turn, best, translator): idea for idea in reversed(ideas)}
    return tuple(Reason(idea, text) for text, idea in reversed(by_text.items()))


def exact_miss(spec: GameSpec[Any, Any], view: Any, comparison: Comparison, translator: Translator) -> Reason | None:
    return spec.coach.get().miss(spec.deciding_view(view), comparison, translator) if spec.coach else None


def punishment_of(
    spec: GameSpec[Any, Any], view: Any, comparison: Comparison, translator: Translator
) -> Sequence[Slide]:
    """The reply or the rolls that punish a turn. A turn that is as good as the best has none."""
    if not spec.coach or comparison.grade is Grade.BEST:
        return ()
    return spec.coach.get().punishment(spec.deciding_view(view), comparison, translator)


def why_worse(spec: GameSpec[Any, Any], view: Any, comparison: Comparison, translator: Translator) -> str:
    """The size of a turn's loss, then its reasons. It is empty for a turn that is as good as the best."""
    named = coached_reasons(spec, view, comparison, translator)
    if comparison.grade is Grade.BEST:
        return in_words(named)
    if named and comparison.best.outlook.is_proved_win:
        return in_words(named)
    if named:
        return in_words([*_measured_costs(spec.name, comparison, translator)[:1], *named])
    return in_words(reasons_against(spec, view, comparison, translator))


def measured_cost(game: str, comparison: Comparison, translator: Translator) -> str:
    """Only the size of a turn's loss, such as "About a turn slower.", which gives no better move away."""
    return in_words(_measured_costs(game, comparison, translator)[:1])


def in_words(reasons: Sequence[Reason]) -> str:
    return " ".join(reason.text for reason in reasons)


def _measured_gains(game: str, analysis: Analysis, best: Outlook, translator: Translator) -> tuple[Reason, ...]:
    others = analysis.candidates()[1:]
    if best.is_proved_win:
        return (Reason("certain-win", translator("reason-certain-win")),)
    if not others:
        return (Reason("no-choice", translator("reason-no-choice")),)
    gains = [each for each in _differences(game, best, others[0].turn.outlook, translator) if each.value > 0]
    if not gains or others[0].grade is Grade.BEST:
        return (Reason("equal", translator("reason-next-as-good")),)
    return tuple(Reason(each.idea, translator("reason-over-next", text=each.text)) for each in _largest(gains))


def _measured_costs(game: str, comparison: Comparison, translator: Translator) -> tuple[Reason, ...]:
    if comparison.grade is Grade.BEST:
        return (Reason("equal", translator("reason-as-good")),)
    turn, best = comparison.turn.outlook, comparison.best.outlook
    costs = _largest([each for each in _differences(game, turn, best, translator) if each.value < 0])
    said = [Reason(each.idea, f"{each.text[0].upper()}{each.text[1:]}.") for each in costs]
    if turn.is_proved_loss and not best.is_proved_loss:
        return (Reason("certain-loss", translator("reason-certain-loss")),)
    if comparison.misses_a_win:
        return Reason("certain-win", translator("reason-missed-win")), *said[:1]
    return tuple(said)


def _differences(game: str, turn: Outlook, other: Outlook, translator: Translator) -> Iterator[_Difference]:
    """Those that are large enough to tell, each as a phrase such as "about a turn slower"."""
    for name, gap, worth in (("win", turn.win - other.win, 1.0), ("draw", turn.draw - other.draw, turn.draw_worth)):
        if abs(gap) >= _LEAST_CHANCE:
            text = translator("reason-chance", result=name, count=max(1, round(100 * abs(gap))), more=int(gap > 0))
            yield _Difference(gap * worth, Reason(f"{name}-chance", text))
    for name, gap, worth in turn.measures_less(other):
        if abs(gap) >= _LEAST_AMOUNT and translator.has(code := f"measure-{game}-{name}"):
            count = round(abs(gap)) if abs(gap) >= _NEARLY_ONE else max(0.1, round(abs(gap), 1))
            text = translator(code, count=count, amount=translator.number(count), more=int(gap > 0))
            yield _Difference(gap * worth, Reason(name, text))


def _largest(differences: Sequence[_Difference]) -> list[Reason]:
    return largest([(each.reason, abs(each.value)) for each in differences])
