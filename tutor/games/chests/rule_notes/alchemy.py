"""Diagrams of the alchemist, the components and the formulas."""

from markupsafe import Markup

from solvers.chests.rules import alchemy
from solvers.chests.rules.pieces import Token
from tutor.core.drawing import Child, at, disc, joined
from tutor.core.translation import Translator
from tutor.games.chests.rule_notes.example import Example
from tutor.games.chests.rule_notes.parts import (
    ALCHEMIST,
    FORMULA,
    TROOPER,
    columns,
    dice,
    faded,
    model,
    side_by_side,
    steps,
    tag,
    token,
)


def diagrams(translator: Translator) -> dict[str, Child]:
    ap, mind = translator("reference-chests-ap", count=1), translator("chests-stat-mind")
    field = Example({"1a": (ALCHEMIST, 0, 0.4)}, tokens=[Token(1, -1.8, 0.4), Token(2, 1.8, 0.4)])
    gains = (alchemy.components_from(field.state, field.index("1a"), each) for each in field.state.table.tokens)
    spell = Example({"1a": (ALCHEMIST, -4, 0.6), "2a": (TROOPER, 4, 0.6)})
    spell.state = spell.state.with_model(0, spell.state.models[0]._replace(components=2, stones=12))
    stones = alchemy.stones_needed(spell.state.models[0], FORMULA)
    supplies = (("stones", 12), ("components", 0), ("concentration", 0))
    return {
        "alchemist": (
            at(65, 62, model(1, ALCHEMIST), scale=2),
            [
                tag(200, 32 + 30 * n, f"{translator(f'chests-stat-{name}')} {count}")
                for n, (name, count) in enumerate(supplies)
            ],
        ),
        "components": (field.pieces(), [tag(x, 84, f"+{gain}") for x, gain in zip((105, 195), gains, strict=True)]),
        "concentration": steps(
            (_concentrated(1), ap), (_concentrated(2), ap), (_concentrated(1, 3), translator("reference-chests-hurt"))
        ),
        "casting": (
            spell.pieces(),
            spell.aim("1a", "cast", "2a"),
            tag(150, 96, translator("reference-chests-price", components=2, stones=stones)),
        ),
        "casting-roll": steps((dice("2S 4A"), "6 + 1 = 7"), (model(2), f"{mind} 7")),
        "formulas": columns(
            (model(2, wounds=3), translator("reference-chests-life", change="−3")),
            (model(1, wounds=1), translator("reference-chests-life", change="+3")),
            (model(1), f"{translator('chests-stat-combat')} +2"),
        ),
        "alchemy-details": steps(
            (side_by_side(40, model(1, ALCHEMIST), token(1)), "10 + 4"),
            (side_by_side(40, model(1, ALCHEMIST), faded(token(1))), alchemy.MAX_COMPONENTS),
        ),
    }


def _concentrated(level: int, wounds: int = 0) -> Markup:
    """An alchemist, under a pip for each level that it could have."""
    pip = disc("ch-ap", 0, 0, 5)
    pips = (pip if n < level else faded(disc("ch-range", 0, 0, 5)) for n in range(alchemy.MAX_CONCENTRATION))
    return joined(at(0, 8, model(1, ALCHEMIST, wounds=wounds)), at(0, -22, side_by_side(14, *pips)))
