"""The figures of the danger and door overlays. Their chances are exact counts of the 36 rolls.

The searches behind them are imported only once an overlay is on, so that a board opens without them.
"""

from solvers.manor.rules.reach import OUT
from solvers.manor.rules.state import View
from tutor.core.translation import Translator
from tutor.games.manor import wording
from tutor.games.manor.arrows import PathArrow
from tutor.games.manor.selection import ManorOverlay

_ROLLS = 36


def tags(view: View, overlay: ManorOverlay, translator: Translator) -> dict[int, str]:
    """A short figure to put under some pawns."""
    if view.public.ending or overlay is ManorOverlay.NONE:
        return {}
    from solvers.manor.solve.roll_counts import trap_chances
    from solvers.manor.solve.routes import path_to_door

    if overlay is ManorOverlay.DANGER:
        return {
            pawn: translator.percent(n / _ROLLS) for pawn, n in trap_chances(view.public, sorted(view.mine)).items()
        }
    placement = view.public.placement
    ways = {pawn: path_to_door(placement, pawn) for pawn in sorted({*view.mine, placement.portrait} - {OUT})}
    return {pawn: f"→{len(way)}" for pawn, way in ways.items() if way}


def arrows(view: View, overlay: ManorOverlay) -> list[PathArrow]:
    """The door overlay's arrow, from the portrait's pawn to the door."""
    placement = view.public.placement
    if overlay is not ManorOverlay.DOOR or placement.portrait == OUT:
        return []
    from solvers.manor.solve.routes import path_to_door

    return [PathArrow(placement.squares[placement.portrait], path_to_door(placement, placement.portrait), "way-out")]


def summary(view: View, overlay: ManorOverlay, translator: Translator) -> str:
    public = view.public
    if public.ending:
        return ""
    if overlay is ManorOverlay.DANGER:
        tagged = tags(view, overlay, translator).items()
        risks = [f"{wording.pawn_name(pawn, translator, public.board)} {text}" for pawn, text in tagged]
        return translator("manor-overlay-danger-text", risks=", ".join(risks) or translator("none"))
    if overlay is ManorOverlay.NONE or public.placement.portrait == OUT:
        return ""
    from solvers.manor.solve.roll_counts import door_chance
    from solvers.manor.solve.routes import can_exit_this_turn, path_to_door

    rolls = _ROLLS * can_exit_this_turn(public) if public.roll else door_chance(public)
    return translator(
        "manor-overlay-door-text",
        pawn=wording.pawn_name(public.placement.portrait, translator, public.board),
        steps=len(path_to_door(public.placement, public.placement.portrait)),
        chance=translator.percent(rolls / _ROLLS),
    )
