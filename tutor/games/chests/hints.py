"""A hint in words: the idea, then the model or chest, then the move with its reason and the next best."""

import math
from collections.abc import Callable, Iterator, Sequence

from solvers.chests.evaluate.hint import advise
from solvers.chests.evaluate.reasons import Advice
from solvers.chests.rules import notation, referee
from solvers.chests.rules.notation import Move
from solvers.chests.rules.state import State
from solvers.chests.solve.settled import settled
from solvers.core.analysis import QUICK, USUAL
from solvers.core.budget import Budget
from tutor.core.advice import LAST_HINT_LEVEL, Advisor
from tutor.core.results import Explanation, Hint, PlanStep
from tutor.core.translation import Translator
from tutor.games.chests import race_wording, targets, wording

_CROWD = 20  # models


class ChestsAdvisor(Advisor[State, Advice]):
    def advise(self, view: State, budget: Budget) -> Advice:
        """A hint that has a time limit is only a first one, which a crowded table could not otherwise give in time."""
        is_hurried = math.isfinite(budget.remaining) and len(view.standing) > _CROWD
        return advise(view, QUICK if is_hurried else USUAL)

    def hint(self, view: State, advice: Advice, level: int, translator: Translator) -> tuple[Hint, Sequence[str]]:
        assert advice.outlook
        chance, error = advice.outlook.win, advice.outlook.error
        if level < LAST_HINT_LEVEL:
            text, odds = self.explain(view, advice, level, translator)
            if level == 1 or advice.model is None:
                return Hint(f"{text} {odds}".strip(), None, chance, error), ()
            return Hint(text, None, chance, error), [f"model:{view.models[advice.model].name}"]
        basis, is_proved = _basis(view, advice, translator)
        lines = [
            *[basis] * is_proved,  # first, with its conditions
            f"{wording.exact_instruction(view, advice.move, translator)}.",
            " ".join(
                [_reason(view, advice, translator), *[basis] * (not is_proved), _odds(advice, translator)]
            ).strip(),
            *_runner_up(view, advice, wording.exact_instruction, translator),
        ]
        written = notation.format_move(view, advice.move)
        return Hint("\n".join(lines), written, chance, error), targets.keys_of(view, advice.move)

    def explain(self, view: State, advice: Advice, level: int, translator: Translator) -> Explanation:
        odds = _odds(advice, translator)
        if level < LAST_HINT_LEVEL:
            idea = translator(f"chests-idea-{advice.reason}")
            if advice.outlook and advice.outlook.proved and not advice.proved:
                idea = _basis(view, advice, translator)[0]
            if level > 1 and advice.model is not None:
                idea += " " + translator("hint-look-at", name=wording.name(view, advice.model))
            return Explanation(idea, odds)
        reason, (basis, is_proved) = _reason(view, advice, translator), _basis(view, advice, translator)
        more = [odds, *_runner_up(view, advice, wording.instruction, translator)]
        if is_proved:
            return Explanation(f"{basis} {reason}", "\n".join(more).strip())
        return Explanation(reason, "\n".join([basis, *more]))

    def plan(self, view: State, advice: Advice, translator: Translator) -> Sequence[PlanStep]:
        steps, state = [], view
        for text in advice.plan:
            move = notation.parse(state, text)
            steps.append(PlanStep(text, wording.instruction(state, move, translator)))
            state = referee.apply(state, move) if len(steps) < len(advice.plan) else state
        return steps


ADVISOR = ChestsAdvisor()


def _basis(view: State, advice: Advice, translator: Translator) -> tuple[str, bool]:
    """What is proved about the game, or that the advice is no proof, and which of the two it is."""
    if advice.outlook and advice.outlook.proved and not advice.proved and (proof := settled(view, view.decider)):
        return race_wording.end_text(view, proof, translator), True
    return race_wording.hint_basis(view, advice.proved, translator), advice.proved


def _odds(advice: Advice, translator: Translator) -> str:
    outlook = advice.outlook
    assert outlook
    if outlook.proved:
        return ""
    chance, error, draw = map(translator.percent, (outlook.win, outlook.error, outlook.draw))
    return translator("chests-hint-chance", chance=chance, error=error, draw=draw)


def _reason(view: State, advice: Advice, translator: Translator) -> str:
    return translator(
        f"chests-reason-{advice.reason}",
        model="" if advice.model is None else wording.name(view, advice.model),
        chest=0 if advice.chest is None else advice.chest + 1,
        figure=translator.number(round(advice.figure, 1) or advice.figure),
        proviso=translator("chests-proviso", leaves=int(advice.leaves_fight)),
        state="short" if advice.figure else "arrived",
        share=translator.percent(min(1, advice.figure)),
    )


def _runner_up(
    view: State, advice: Advice, in_words: Callable[[State, Move, Translator], str], translator: Translator
) -> Iterator[str]:
    if other := advice.runner_up:
        move, chance = in_words(view, other.move, translator), translator.percent(other.chance)
        yield translator("hint-runner-up", move=move, chance=chance, close=int(other.close))
