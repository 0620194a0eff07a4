"""A hint in words: the idea, then the pawn, then the move with its reason."""

from collections.abc import Sequence

from solvers.manor import notation
from solvers.manor.advice import Advice, Reason, beliefs
from solvers.manor.reach import OUT
from solvers.manor.state import View
from tutor.games.manor import controls, wording
from tutor.locale import Words
from tutor.results import Hint


def hint(view: View, advice: Advice, level: int, words: Words) -> tuple[Hint, Sequence[str]]:
    best = advice.best
    odds = words("manor-hint-chance", chance=words.percent(best.chance), error=words.percent(advice.error))
    odds = "" if best.reason is Reason.WIN else odds
    idea, pawn = words(f"manor-idea-{best.reason}"), wording.pawn_name(best.pawn, words, view.public.board)
    if level == 1 or (level == 2 and best.pawn == OUT):
        return Hint(f"{idea} {odds}".strip(), None, best.chance, advice.error), ()
    if level == 2:
        text = f"{idea} {words('hint-look-at', name=pawn)}"
        return Hint(text, None, best.chance, advice.error), [wording.pawn_key(best.pawn)]
    rest = " → ".join(wording.order(view, move, words) for move in best.then)
    reason = words(f"manor-reason-{best.reason}", pawn=pawn, before=best.before, after=best.after)
    lines = [
        words("hint-move", move=wording.order(view, best.move, words), count=len(best.then), rest=rest),
        " ".join(filter(None, (reason, _suspicion(view, best.pawn, words), odds))),
    ]
    if other := advice.runner_up:
        move, chance = wording.order(view, other.move, words), words.percent(other.chance)
        lines.append(words("hint-runner-up", move=move, chance=chance, close=int(advice.close)))
    written = notation.written(view.public.board, best.move)
    return Hint("\n".join(lines), written, best.chance, advice.error), controls.keys_of(view, best.move)


def _suspicion(view: View, pawn: int, words: Words) -> str:
    """Whose a pawn seems to be, where that is in doubt."""
    if pawn == OUT or pawn in view.mine:
        return ""
    seat, share = max(beliefs(view)[pawn].items(), key=lambda entry: entry[1])
    facts = {"pawn": wording.pawn_name(pawn, words, view.public.board), "share": words.percent(share)}
    return words("manor-hint-suspicion", seat=seat, **facts) if share < 0.999 else ""
