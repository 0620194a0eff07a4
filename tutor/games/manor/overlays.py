"""The figures behind the two overlays. All are exact counts of the 36 rolls."""

from solvers.manor.reach import OUT
from solvers.manor.routes import gets_out, way_out
from solvers.manor.state import View
from solvers.manor.traps import door_chance, trap_chances
from tutor.core.translation import Translator
from tutor.games.manor import wording
from tutor.games.manor.focus import Overlay

_ROLLS = 36


def tags(view: View, overlay: Overlay, translator: Translator) -> dict[int, str]:
    """A short figure to put under some pawns."""
    if view.public.ending or overlay is Overlay.NONE:
        return {}
    if overlay is Overlay.DANGER:
        return {
            pawn: translator.percent(n / _ROLLS) for pawn, n in trap_chances(view.public, sorted(view.mine)).items()
        }
    floor = view.public.floor
    ways = {pawn: way_out(floor, pawn) for pawn in sorted({*view.mine, floor.portrait} - {OUT})}
    return {pawn: f"→{len(way)}" for pawn, way in ways.items() if way}


def summary(view: View, overlay: Overlay, translator: Translator) -> str:
    public = view.public
    if overlay is Overlay.DANGER:
        tagged = tags(view, overlay, translator).items()
        risks = [f"{wording.pawn_name(pawn, translator, public.board)} {text}" for pawn, text in tagged]
        return translator("manor-overlay-danger-text", risks=", ".join(risks) or translator("none"))
    if overlay is Overlay.NONE or public.floor.portrait == OUT:
        return ""
    rolls = _ROLLS * gets_out(public) if public.roll else door_chance(public)
    return translator(
        "manor-overlay-door-text",
        pawn=wording.pawn_name(public.floor.portrait, translator, public.board),
        steps=len(way_out(public.floor, public.floor.portrait)),
        chance=translator.percent(rolls / _ROLLS),
    )
