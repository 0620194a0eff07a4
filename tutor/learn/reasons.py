"""Why one turn ranks below or above another: the differences that account for most of the gap, in words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solvers.core.analysis import Analysis, Comparison, Grade, Outlook
from solvers.core.ideas import largest
from tutor.core.results import Reason
from tutor.core.translation import Translator

NO_DIFFERENCE = ("equal", "no-choice")  # the ideas that say only that

_LEAST_CHANCE, _LEAST_AMOUNT = 0.005, 0.05  # anything less would be shown as 0
_NEARLY_ONE = 0.75


class _Difference(NamedTuple):
    value: float  # what it adds to the turn's blend
    reason: Reason


def reasons_for(game: str, analysis: Analysis, comparison: Comparison, translator: Translator) -> tuple[Reason, ...]:
    """One or two. A turn is set against the best one, and the best against the next."""
    if comparison.turn.moves != comparison.best.moves:
        return reasons_against(game, comparison, translator)
    best, others = comparison.best.outlook, analysis.candidates()[1:]
    if best.is_proved_win:
        return (Reason("certain-win", translator("reason-certain-win")),)
    if not others:
        return (Reason("no-choice", translator("reason-no-choice")),)
    gains = [each for each in _differences(game, best, others[0].turn.outlook, translator) if each.value > 0]
    if not gains or others[0].grade is Grade.BEST:
        return (Reason("equal", translator("reason-next-as-good")),)
    return tuple(Reason(each.idea, translator("reason-over-next", text=each.text)) for each in _largest(gains))


def reasons_against(game: str, comparison: Comparison, translator: Translator) -> tuple[Reason, ...]:
    """What a turn gives up, beside the best one."""
    if comparison.grade is Grade.BEST:
        return (Reason("equal", translator("reason-as-good")),)
    turn, best = comparison.turn.outlook, comparison.best.outlook
    costs = _largest([each for each in _differences(game, turn, best, translator) if each.value < 0])
    said = [Reason(each.idea, f"{each.text[0].upper()}{each.text[1:]}.") for each in costs]
    if turn.is_proved_loss and not best.is_proved_loss:
        said = [Reason("certain-loss", translator("reason-certain-loss"))]
    elif best.is_proved_win and not turn.is_proved_win:
        said = [Reason("certain-win", translator("reason-missed-win")), *said[:1]]
    return tuple(said) or (Reason("position", translator("reason-position")),)


def in_words(reasons: Sequence[Reason]) -> str:
    return " ".join(reason.text for reason in reasons)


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
