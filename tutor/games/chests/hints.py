"""A hint in words: the idea, then the model or chest, then the move with its reason and the next best."""

from collections.abc import Sequence

from solvers.chests.evaluate.evaluator import advise
from solvers.chests.evaluate.reasons import Advice
from solvers.chests.rules import notation
from solvers.chests.rules.state import State
from solvers.core.budget import Budget
from tutor.core.advice import Advisor
from tutor.core.results import Hint
from tutor.core.translation import Translator
from tutor.games.chests import targets, wording


class ChestsAdvisor(Advisor[State, Advice]):
    def advise(self, view: State, budget: Budget) -> Advice:
        """The search does a fixed amount of work, so that a hint repeats. It does not need the budget."""
        return advise(view)

    def hint(self, view: State, advice: Advice, level: int, translator: Translator) -> tuple[Hint, Sequence[str]]:
        assert advice.estimate
        chance, error = advice.estimate
        odds = translator("chests-hint-chance", chance=translator.percent(chance), error=translator.percent(error))
        idea = translator(f"chests-idea-{advice.reason}")
        model = None if advice.model is None else view.models[advice.model]
        if level == 1 or (level == 2 and model is None):
            return Hint(f"{idea} {odds}", None, chance, error), ()
        name = wording.model(model) if model else ""
        if level == 2 and model:
            return Hint(f"{idea} {translator('hint-look-at', name=name)}", None, chance, error), [f"model:{model.name}"]
        chest = 0 if advice.chest is None else advice.chest + 1
        figures = {"figure": translator.number(advice.figure), "share": translator.percent(min(1, advice.figure))}
        reason = translator(f"chests-reason-{advice.reason}", model=name, chest=chest, **figures)
        basis = translator("chests-hint-basis", proved=int(advice.proved))
        lines = [f"{wording.instruction(view, advice.move, translator)}.", f"{reason} {basis} {odds}"]
        if other := advice.runner_up:
            move = wording.instruction(view, other.move, translator)
            lines.append(
                translator("hint-runner-up", move=move, chance=translator.percent(other.chance), close=int(other.close))
            )
        written = notation.format_move(view, advice.move)
        return Hint("\n".join(lines), written, chance, error), targets.keys_of(view, advice.move)


ADVISOR = ChestsAdvisor()
