"""A hint in words: the idea, then the model or chest, then the move with its reason and the next best."""

from collections.abc import Callable, Iterator, Sequence

from solvers.chests.evaluate.evaluator import advise
from solvers.chests.evaluate.reasons import Advice
from solvers.chests.rules import notation
from solvers.chests.rules.notation import Move
from solvers.chests.rules.state import State
from solvers.core.budget import Budget
from tutor.core.advice import LAST_HINT_LEVEL, Advisor
from tutor.core.results import Explanation, Hint, PlanStep
from tutor.core.translation import Translator
from tutor.games.chests import race_wording, targets, wording


class ChestsAdvisor(Advisor[State, Advice]):
    def advise(self, view: State, budget: Budget) -> Advice:
        """The search does a fixed amount of work, so that a hint repeats. It does not need the budget."""
        return advise(view)

    def hint(self, view: State, advice: Advice, level: int, translator: Translator) -> tuple[Hint, Sequence[str]]:
        assert advice.estimate
        chance, error = advice.estimate
        if level < LAST_HINT_LEVEL:
            text, odds = self.explain(view, advice, level, translator)
            if level == 1 or advice.model is None:
                return Hint(f"{text} {odds}", None, chance, error), ()
            return Hint(text, None, chance, error), [f"model:{view.models[advice.model].name}"]
        basis = race_wording.hint_basis(view, advice.proved, translator)
        lines = [
            *[basis] * advice.proved,  # first, with its conditions
            f"{wording.exact_instruction(view, advice.move, translator)}.",
            " ".join([_reason(view, advice, translator), *[basis] * (not advice.proved), _odds(advice, translator)]),
            *_runner_up(view, advice, wording.exact_instruction, translator),
        ]
        written = notation.format_move(view, advice.move)
        return Hint("\n".join(lines), written, chance, error), targets.keys_of(view, advice.move)

    def explain(self, view: State, advice: Advice, level: int, translator: Translator) -> Explanation:
        odds = _odds(advice, translator)
        if level < LAST_HINT_LEVEL:
            idea = translator(f"chests-idea-{advice.reason}")
            if level > 1 and advice.model is not None:
                idea += " " + translator("hint-look-at", name=wording.name(view, advice.model))
            return Explanation(idea, odds)
        reason, basis = _reason(view, advice, translator), race_wording.hint_basis(view, advice.proved, translator)
        more = [odds, *_runner_up(view, advice, wording.instruction, translator)]
        if advice.proved:
            return Explanation(f"{basis} {reason}", "\n".join(more))
        return Explanation(reason, "\n".join([basis, *more]))

    def plan(self, view: State, advice: Advice, translator: Translator) -> Sequence[PlanStep]:
        """The search advises one move at a time."""
        return [PlanStep(notation.format_move(view, advice.move), wording.instruction(view, advice.move, translator))]


ADVISOR = ChestsAdvisor()


def _odds(advice: Advice, translator: Translator) -> str:
    assert advice.estimate
    chance, error = map(translator.percent, advice.estimate)
    return translator("chests-hint-chance", chance=chance, error=error)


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
