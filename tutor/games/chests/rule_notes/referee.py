"""Diagrams of what the tutor adds to the game, and of what it leaves to the referee."""

from markupsafe import Markup

from tutor.core.drawing import Child, at, joined
from tutor.core.translation import Translator
from tutor.games.chests.rule_notes.parts import (
    ALCHEMIST,
    ARCHER,
    HERO,
    MIDDLE,
    arrow,
    chest,
    columns,
    faded,
    model,
    piece,
    steps,
    tag,
    verdict,
)


def diagrams(translator: Translator) -> dict[str, Child]:
    def crossed_out(picture: Markup, word: str) -> tuple[Child, str]:
        return joined(picture, verdict(22, -18, False)), translator(f"reference-chests-{word}")

    return {
        "left-out": columns(
            crossed_out(model(1, ARCHER), "aiming"),
            crossed_out(model(2), "reactions"),
            crossed_out(model(1, HERO), "powers"),
        ),
        "special": steps(
            (model(1, HERO, ap=3), translator("reference-chests-ap", count=1)),
            (model(2, wounds=3), translator("reference-chests-life", change="−3")),
        ),
        "referee": (
            at(70, MIDDLE, faded(model(2))),
            arrow((92, MIDDLE), (196, MIDDLE)),
            at(220, MIDDLE, model(2, wounds=2), tag(0, 32, "−2")),
        ),
        "light": columns(
            crossed_out(piece(1, scale=0.5), "sight"),
            crossed_out(model(1, ARCHER), "shooting"),
            crossed_out(model(1, ALCHEMIST), "alchemy"),
        ),
        "notation": columns(
            (model(1), "1a"), (arrow((-25, 0), (25, 0)), translator("reference-chests-pick")), (chest(5), 2)
        ),
    }
