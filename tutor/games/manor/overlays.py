"""The figures behind the two overlays. All are exact counts of the 36 rolls."""

from solvers.manor.reach import OUT
from solvers.manor.routes import gets_out, way_out
from solvers.manor.state import View
from solvers.manor.traps import door_chance, trap_chances
from tutor.games.manor import wording
from tutor.games.manor.focus import Overlay
from tutor.locale import Words

_ROLLS = 36


def tags(view: View, overlay: Overlay, words: Words) -> dict[int, str]:
    """A short figure to put under some pawns."""
    if view.public.ending or overlay is Overlay.NONE:
        return {}
    if overlay is Overlay.DANGER:
        return {pawn: words.percent(n / _ROLLS) for pawn, n in trap_chances(view.public, sorted(view.mine)).items()}
    floor = view.public.floor
    ways = {pawn: way_out(floor, pawn) for pawn in sorted({*view.mine, floor.portrait} - {OUT})}
    return {pawn: f"→{len(way)}" for pawn, way in ways.items() if way}


def summary(view: View, overlay: Overlay, words: Words) -> str:
    public = view.public
    if overlay is Overlay.DANGER:
        tagged = tags(view, overlay, words).items()
        risks = [f"{wording.pawn_name(pawn, words, public.board)} {text}" for pawn, text in tagged]
        return words("manor-overlay-danger-text", risks=", ".join(risks) or words("none"))
    if overlay is Overlay.NONE or public.floor.portrait == OUT:
        return ""
    rolls = _ROLLS * gets_out(public) if public.roll else door_chance(public)
    return words(
        "manor-overlay-door-text",
        pawn=wording.pawn_name(public.floor.portrait, words, public.board),
        steps=len(way_out(public.floor, public.floor.portrait)),
        chance=words.percent(rolls / _ROLLS),
    )
