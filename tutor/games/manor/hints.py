"""The manor's hints. Level 1 gives the idea, level 2 the pawn, and level 3 the move with its reason."""

from collections.abc import Sequence

from solvers.core.budget import Budget
from solvers.manor.evaluate.belief import beliefs
from solvers.manor.evaluate.hint import Advice, advise
from solvers.manor.evaluate.reasons import Reason
from solvers.manor.rules import notation
from solvers.manor.rules.reach import OUT
from solvers.manor.rules.state import View
from tutor.core.advice import Advisor
from tutor.core.results import Hint
from tutor.core.translation import Translator
from tutor.games.manor import targets, wording


class ManorAdvisor(Advisor[View, Advice]):
    def advise(self, view: View, budget: Budget) -> Advice:
        """The search is short and of a fixed size, so it needs no budget."""
        return advise(view)

    def hint(self, view: View, advice: Advice, level: int, translator: Translator) -> tuple[Hint, Sequence[str]]:
        best = advice.best
        odds = translator(
            "manor-hint-chance", chance=translator.percent(best.chance), error=translator.percent(advice.error)
        )
        odds = "" if best.reason is Reason.WIN else odds
        idea, pawn = (
            translator(f"manor-idea-{best.reason}"),
            wording.pawn_name(best.pawn, translator, view.public.board),
        )
        if level == 1 or (level == 2 and best.pawn == OUT):
            return Hint(f"{idea} {odds}".strip(), None, best.chance, advice.error), ()
        if level == 2:
            text = f"{idea} {translator('hint-look-at', name=pawn)}"
            return Hint(text, None, best.chance, advice.error), [wording.pawn_key(best.pawn)]
        rest = " → ".join(wording.instruction(view, move, translator) for move in best.then)
        reason = translator(f"manor-reason-{best.reason}", pawn=pawn, before=best.before, after=best.after)
        lines = [
            translator(
                "hint-move", move=wording.instruction(view, best.move, translator), count=len(best.then), rest=rest
            ),
            " ".join(filter(None, (reason, _likely_owner(view, best.pawn, translator), odds))),
        ]
        if other := advice.runner_up:
            move, chance = wording.instruction(view, other.move, translator), translator.percent(other.chance)
            lines.append(translator("hint-runner-up", move=move, chance=chance, close=int(advice.close)))
        written = notation.format_move(view.public.board, best.move)
        return Hint("\n".join(lines), written, best.chance, advice.error), targets.keys_of(view, best.move)


def _likely_owner(view: View, pawn: int, translator: Translator) -> str:
    """Whose a pawn seems to be, where that is in doubt."""
    if pawn == OUT or pawn in view.mine:
        return ""
    seat, share = max(beliefs(view)[pawn].items(), key=lambda entry: entry[1])
    facts = {"pawn": wording.pawn_name(pawn, translator, view.public.board), "share": translator.percent(share)}
    return translator("manor-hint-suspicion", seat=seat, **facts) if share < 0.999 else ""


ADVISOR = ManorAdvisor()
