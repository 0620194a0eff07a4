"""Words a hint: one sentence for each of its facts."""

import math
from collections.abc import Sequence
from dataclasses import asdict

from solvers.core.analysis import QUICK, USUAL
from solvers.core.budget import Budget
from solvers.mammoth.evaluate import hint_facts as facts
from solvers.mammoth.evaluate.hint import Advice, AdvisedTurn, advise
from solvers.mammoth.rules import notation
from solvers.mammoth.rules.state import State
from tutor.core.advice import LAST_HINT_LEVEL, Advisor
from tutor.core.results import Explanation, Hint, PlanStep
from tutor.core.translation import Translator
from tutor.games.mammoth import targets, wording

_MESSAGES: dict[type[facts.HintFact], str] = {
    facts.WinningRoom: "mammoth-look-win",
    facts.RoomToWatch: "mammoth-look-room",
    facts.OwnRoom: "mammoth-look-here",
    facts.DeckCount: "mammoth-look-deck",
    facts.PileCount: "mammoth-look-pile",
    facts.RoomEmptied: "mammoth-aim-close",
    facts.DoorCount: "mammoth-aim-doors",
    facts.RoomThinned: "mammoth-aim-thin",
    facts.AirlockCleared: "mammoth-aim-flush",
    facts.CardTaken: "mammoth-aim-research",
    facts.RoomChanged: "mammoth-aim-move",
    facts.BadgeLaid: "mammoth-aim-badge",
    facts.GreatestRisk: "mammoth-aim-wait",
    facts.CertainWin: "mammoth-hint-certain",
    facts.NoWinInLastTurn: "mammoth-hint-too-late",
    facts.CertainWinNextTurn: "mammoth-hint-certain-next",
    facts.NoWinInTime: "mammoth-hint-no-win",
    facts.NextTurnChance: "mammoth-hint-next-turn",
    facts.NextTurnChanceUnknown: "mammoth-hint-next-turn-unknown",
    facts.EstimatedChance: "mammoth-hint-chance",
}
_PLACES = (facts.WinningRoom, facts.RoomToWatch, facts.OwnRoom)


class MammothAdvisor(Advisor[State, Advice]):
    def advise(self, view: State, budget: Budget) -> Advice:
        """A hint that has a time limit is only a first one, which an owner's cards could otherwise make late."""
        is_hurried = math.isfinite(budget.remaining) and not view.rules.has_simple_cards
        return advise(view, QUICK if is_hurried else USUAL)

    def hint(self, view: State, advice: Advice, level: int, translator: Translator) -> tuple[Hint, Sequence[str]]:
        best = advice.best
        point, marks = _point(view, best, level, translator)
        text = f"{point} {sentence(facts.chance_fact(view, best), translator)}".strip()
        if level < LAST_HINT_LEVEL:
            return Hint(text, None, best.outlook.win, best.outlook.error), marks
        first, *rest = _instructions(view, best, translator)
        moves = translator("hint-move", move=first, count=len(rest), rest=" → ".join(rest))
        lines = [moves, text, *_runner_up(view, advice, translator)]
        return Hint("\n".join(lines), best.moves[0], best.outlook.win, best.outlook.error), marks

    def explain(self, view: State, advice: Advice, level: int, translator: Translator) -> Explanation:
        point = _point(view, advice.best, level, translator)[0]
        odds = sentence(facts.chance_fact(view, advice.best), translator)
        runner_up = _runner_up(view, advice, translator) if level == LAST_HINT_LEVEL else []
        if point and advice.best.outlook.proved and not advice.best.wins_now:
            return Explanation(f"{point} {odds}", "\n".join(runner_up))
        return Explanation(point, "\n".join([odds, *runner_up])) if point else Explanation(odds)

    def plan(self, view: State, advice: Advice, translator: Translator) -> Sequence[PlanStep]:
        return list(map(PlanStep, advice.best.moves, _instructions(view, advice.best, translator)))


def sentence(fact: facts.HintFact, translator: Translator) -> str:
    figures = {
        name: translator.percent(value) if isinstance(value, float) else value for name, value in asdict(fact).items()
    }
    match fact:
        case facts.Idea(purpose):
            return translator(f"mammoth-idea-{purpose}")
        case facts.DoorCount(closed, doors):
            figures["wins"] = int(closed >= doors)
        case facts.RoomThinned():
            figures["changes"] = int(figures["risk"] != figures["risk_after"])
        case facts.GreatestRisk(risk=risk):
            figures["any"] = int(risk > 0)
    return translator(_MESSAGES[type(fact)], **figures)


def _point(view: State, line: AdvisedTurn, level: int, translator: Translator) -> tuple[str, Sequence[str]]:
    """The idea, the place or the reason for the moves, with the keys to mark."""
    found = facts.point_facts(view, line, level)
    if level == LAST_HINT_LEVEL and (soon := facts.next_turn_fact(view, line)):
        found.append(soon)
    text = " ".join([*(sentence(fact, translator) for fact in found), *_limits(view, line, level, translator)])
    if level == LAST_HINT_LEVEL:
        return text, targets.keys_of_move(view, line.moves[0])
    return text, [f"room:{fact.room}" for fact in found if isinstance(fact, _PLACES)]


def _limits(view: State, line: AdvisedTurn, level: int, translator: Translator) -> list[str]:
    """What the hint cannot know: the cards that it draws, and what a plain-text card does."""
    said = [translator("mammoth-hint-ask-again")] if line.stops_at_draw and level == LAST_HINT_LEVEL else []
    by_hand = [
        wording.card_name(card, translator) for card in view.rules.cards if card.is_by_hand and card.id in view.hand
    ]
    if by_hand and not line.wins_now:
        said.append(translator("mammoth-hint-by-hand", cards=translator.listed(by_hand)))
    return said


def _runner_up(view: State, advice: Advice, translator: Translator) -> list[str]:
    other = advice.runner_up
    if not other or other.outlook.is_proved_loss:
        return []
    turn, chance = " → ".join(_instructions(view, other, translator)), translator.percent(other.outlook.win)
    return [translator("hint-runner-up", move=turn, chance=chance, close=int(advice.close))]


def _instructions(view: State, line: AdvisedTurn, translator: Translator) -> list[str]:
    return [wording.instruction(view, notation.parse(view.rules, move), translator) for move in line.moves]
