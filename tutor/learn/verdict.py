"""What `verdict()` and `candidates()` return, and the words for a player's prospects."""

from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any

from solvers.core.analysis import Analysis, Outlook
from tutor.core.results import Reason
from tutor.core.spec import GameSpec
from tutor.core.translation import Translator
from tutor.learn.analyses import Analyses
from tutor.learn.reasons import in_words, reasons_for
from tutor.learn.whole_turn import turn_in_words

LEAST_SHOWN_DRAW = 0.01


class Verdict(SimpleNamespace):
    """One seat's chances. With `proved` the result is certain; otherwise `win` is an estimate, give or take `error`.

    `turns` is the expected number of turns to win, in a game that counts them. A game may add fields of its own.
    """

    seat: int
    win: float
    draw: float
    error: float
    proved: bool
    turns: float | None
    text: str

    def __repr__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Candidate:
    """A whole turn, as far as it depends on no die, card or rival. `loss` is its gap to the best; 0.01 is a point."""

    moves: tuple[str, ...]
    win: float
    loss: float
    reasons: tuple[Reason, ...]
    draw: float
    proved: bool
    grade: str
    text: str

    def __repr__(self) -> str:
        return self.text


def verdict_of(spec: GameSpec[Any, Any], analyses: Analyses, state: Any, seat: int, translator: Translator) -> Verdict:
    outlook, is_over = analyses.verdict(state, seat), spec.game.actor(state) is None
    view, turns = spec.game.view(state, seat), outlook.amount("turns")
    own_fields = spec.evaluator.get().verdict_fields(spec.deciding_view(view))
    text = translator("verdict-over", result=result_of(outlook)) if is_over else prospects(outlook, translator)
    if turns and outlook.win and not outlook.proved:
        text += " " + translator("verdict-turns", count=max(1, round(turns)))
    figures = {"win": outlook.win, "draw": outlook.draw, "error": outlook.error, "proved": outlook.proved}
    return Verdict(**{"seat": seat, **figures, "turns": turns, **own_fields, "text": text})


def candidates_of(
    spec: GameSpec[Any, Any], analysis: Analysis, view: Any, count: int, translator: Translator
) -> list[Candidate]:
    found = []
    for each in analysis.candidates()[:count]:
        moves, outlook = each.turn.moves, each.turn.outlook
        reasons = reasons_for(spec, view, analysis, each, translator)
        text = f"{turn_in_words(spec, view, moves, translator)}. {prospects(outlook, translator)} {in_words(reasons)}"
        figures = outlook.win, each.loss, reasons, outlook.draw, outlook.proved, each.grade.value
        found.append(Candidate(moves, *figures, text))
    return found


def result_of(outlook: Outlook) -> str:
    """The result that is certain, "win", "draw" or "loss"; or "open"."""
    if not outlook.proved:
        return "open"
    return "win" if outlook.win == 1 else "draw" if outlook.draw == 1 else "loss" if outlook.is_proved_loss else "open"


def shown_draw(outlook: Outlook, translator: Translator) -> str:
    """The chance of a draw, or nothing if it is slight."""
    return translator.percent(outlook.draw) if outlook.draw >= LEAST_SHOWN_DRAW else ""


def prospects(outlook: Outlook, translator: Translator) -> str:
    """A sentence: the proved result, or the chances of winning and of a draw."""
    if (result := result_of(outlook)) != "open":
        return translator("verdict-proved", result=result)
    win, draw = translator.percent(outlook.win), shown_draw(outlook, translator)
    return translator("verdict-chances", win=win, draw=draw) if draw else translator("verdict-chance", win=win)
