"""The manor's hints. Level 1 gives the idea, level 2 the pawn, and level 3 the move with its reason."""

from collections.abc import Sequence

from solvers.core.budget import Budget
from solvers.manor.evaluate.hint import Advice, advise
from solvers.manor.rules import notation
from solvers.manor.rules.reach import OUT
from solvers.manor.rules.state import View
from tutor.core.advice import LAST_HINT_LEVEL, Advisor
from tutor.core.results import Explanation, Hint, PlanStep
from tutor.core.translation import Translator
from tutor.games.manor import targets, wording


class ManorAdvisor(Advisor[View, Advice]):
    def advise(self, view: View, budget: Budget) -> Advice:
        """The search is short and of a fixed size, so it needs no budget."""
        return advise(view)

    def hint(self, view: View, advice: Advice, level: int, translator: Translator) -> tuple[Hint, Sequence[str]]:
        best, (point, details) = advice.best, self.explain(view, advice, level, translator)
        if level < LAST_HINT_LEVEL:
            keys = [wording.pawn_key(best.pawn)] if level > 1 and best.pawn != OUT else []
            return Hint(point if keys else f"{point} {details}".strip(), None, best.chance, advice.error), keys
        first, *rest = self.plan(view, advice, translator)
        moves = translator("hint-move", move=first.text, count=len(rest), rest=" → ".join(step.text for step in rest))
        text = f"{moves}\n{point} {details}".strip()
        return Hint(text, first.move, best.chance, advice.error), targets.keys_of(view, best.move)

    def explain(self, view: View, advice: Advice, level: int, translator: Translator) -> Explanation:
        best, board = advice.best, view.public.board
        figures = {"chance": translator.percent(best.chance), "error": translator.percent(advice.error)}
        limit = int(advice.ignores_turn_limit)
        odds = translator("manor-hint-chance", limit=limit, **figures) if advice.error else ""
        if level < LAST_HINT_LEVEL:
            idea = translator(f"manor-idea-{best.reason}")
            if level > 1 and best.pawn != OUT:
                idea += " " + translator("hint-look-at", name=wording.the_pawn(best.pawn, translator, board))
            return Explanation(idea, odds)
        pawn = wording.pawn_name(best.pawn, translator, board)
        reason = translator(f"manor-reason-{best.reason}", pawn=pawn, before=best.before, after=best.after)
        details = " ".join(filter(None, (_likely_owner(view, advice, translator), odds)))
        if other := advice.runner_up:
            move, chance = wording.instruction(view, other.move, translator), translator.percent(other.chance)
            details += "\n" + translator("hint-runner-up", move=move, chance=chance, close=int(advice.close))
        return Explanation(reason, details.strip())

    def plan(self, view: View, advice: Advice, translator: Translator) -> Sequence[PlanStep]:
        return [
            PlanStep(notation.format_move(view.public.board, move), wording.instruction(view, move, translator))
            for move in (advice.best.move, *advice.best.then)
        ]


def _likely_owner(view: View, advice: Advice, translator: Translator) -> str:
    if not advice.suspicion:
        return ""
    seat, share = advice.suspicion
    pawn = wording.pawn_name(advice.best.pawn, translator, view.public.board)
    return translator("manor-hint-suspicion", pawn=pawn, seat=seat, share=translator.percent(share))


ADVISOR = ManorAdvisor()
