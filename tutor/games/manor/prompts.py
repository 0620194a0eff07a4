"""What the board says about the turn and about the selection."""

from solvers.manor.rules import turn
from solvers.manor.rules.reach import OUT, why_unreachable
from solvers.manor.rules.state import Phase, View
from tutor.core.translation import Translator
from tutor.games.manor import overlays, wording
from tutor.games.manor.selection import ManorSelection


def prompt(view: View, translator: Translator, selection: ManorSelection) -> str:
    """What to do now, or how the game ended."""
    public = view.public
    if public.ending:
        return wording.ending(public, translator)
    if view.seat != public.seat:
        return translator("manor-prompt-waiting", seat=public.seat)
    if public.phase in (Phase.TRAP, Phase.DRAWN):
        pawn = wording.pawn_name(public.moved[-1], translator, public.board)
        drawn = wording.card_name(view.hand[-1], translator) if public.phase is Phase.DRAWN else ""
        return translator(
            f"manor-prompt-{public.phase}", pawn=pawn, card=drawn, trap=translator(f"manor-{public.trap}")
        )
    if public.phase is Phase.LATE_PORTRAIT:
        return translator("manor-prompt-late-portrait")
    if selection.pawn != OUT:
        pawn, count = wording.pawn_name(selection.pawn, translator, public.board), len(selection.reach(public))
        code = "manor-prompt-explore" if public.phase is Phase.ROLL else "manor-prompt-square"
        return translator(code, pawn=pawn, steps=selection.steps_in(public), count=count)
    if public.phase is Phase.ROLL:
        return translator("manor-prompt-roll")
    if selection.trial is not None:
        return translator("manor-prompt-trial")
    return translator("manor-prompt-pawn" if turn.can_move(public) else "manor-prompt-stuck")


def remark(view: View, translator: Translator, selection: ManorSelection) -> str:
    """Why the selected square is out of reach, or else the overlay's figures."""
    public = view.public
    if selection.square == OUT or selection.square in selection.reach(public):
        return overlays.summary(view, selection.overlay, translator)
    if selection.pawn in public.moved:
        return translator("manor-moved-already", pawn=wording.pawn_name(selection.pawn, translator, public.board))
    refusal = why_unreachable(public.placement, selection.pawn, selection.steps_in(public), selection.square)
    return wording.WORDING.refusal(refusal, view, translator)
