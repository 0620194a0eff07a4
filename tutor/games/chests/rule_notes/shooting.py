"""Diagrams of sight, cover and shots."""

from dataclasses import replace

from solvers.chests.rules import shooting
from solvers.chests.rules.combat import DAMAGE_COLUMNS
from solvers.chests.rules.pieces import Scenery
from solvers.chests.rules.scoring import Chest
from solvers.chests.rules.state import Model
from tutor.core.drawing import Child, at
from tutor.core.translation import Translator
from tutor.games.chests.rule_notes.example import Example
from tutor.games.chests.rule_notes.fights import damage_row
from tutor.games.chests.rule_notes.parts import ARCHER, TROOPER, arrow, columns, model, tag


def diagrams(translator: Translator) -> dict[str, Child]:
    return _sight(translator) | _shots(translator) | _cover(translator)


def _sight(translator: Translator) -> dict[str, Child]:
    corner = Example(
        {"1a": (TROOPER, -4.8, 0), "2a": (TROOPER, 3, -1.2), "2b": (TROOPER, 4.5, 1.4)},
        [Scenery(1, -0.5, -0.75, depth=2.8)],
    )
    low, high = (Scenery(1, x, 0.3, width=0.8, depth=2.8, size=size) for x, size in ((-2.4, 2), (2.4, 3)))
    walls = Example({"1a": (TROOPER, 0, 0.3), "2a": (TROOPER, -4.8, 0.3), "2b": (TROOPER, 4.6, 0.3)}, [low, high])
    return {
        "sight": (corner.pieces(), corner.sight("1a", "2a"), corner.sight("1a", "2b")),
        "scenery-size": (
            walls.pieces(),
            walls.sight("1a", "2a"),
            walls.sight("1a", "2b"),
            [tag(x, 104, translator("reference-chests-size", size=wall.size)) for x, wall in ((90, low), (210, high))],
        ),
    }


def _shots(translator: Translator) -> dict[str, Child]:
    field = Example({"1a": (ARCHER, -5.2, 0), "2a": (TROOPER, 1.5, 1.2), "2b": (TROOPER, 4.9, -1.5)})
    close = Example({"1a": (ARCHER, -3.1, 1.3), "2a": (TROOPER, 3.1, 1.3)})
    shot = shooting.declared(close.state, close.index("1a"), close.index("2a"))
    duel = Example({"1a": (ARCHER, -4, 0), "2a": (ARCHER, 4, 0)})
    return {
        "shooting": (field.pieces(), field.aim("1a", "shoot", "2a"), field.aim("1a", "shoot", "2b")),
        "close-shot": (
            close.pieces(),
            close.aim("1a", "shoot", "2a"),
            tag(150, 30, f"{translator.number(close.distance('1a', '2a'))}″"),
            at(150, 90, damage_row(shot.fighter.profile.damage, DAMAGE_COLUMNS[1 + shot.shift])),
            arrow((84, 58), (128, 58)),
        ),
        "shoot-back": (
            duel.pieces(),
            arrow((72, 54), (228, 54)),
            arrow((228, 70), (72, 70)),
            [duel.tag(name, translator("reference-chests-ap", count=shooting.REPLY_COST)) for name in ("1a", "2a")],
        ),
    }


def _cover(translator: Translator) -> dict[str, Child]:
    chest = Example({"1a": (ARCHER, -5, 0), "2a": (TROOPER, 1.7, 0)}, chest=Chest(5, 5, 0))
    edge = Example(
        {"1a": (ARCHER, -5, 0), "2a": (TROOPER, 4, 1.5), "2b": (TROOPER, 4, -0.8)},
        [Scenery(1, 2.3, -1.6, width=1.4, depth=1.4)],
    )
    sizes: list[tuple[Child, str]] = []
    for size in (1, 2, 3):
        profile = replace(TROOPER, size=size, base=0.6 + 0.4 * size)
        needed = shooting.cover_roll_needed(Model("", 2, 0, profile, 0))
        sizes.append(((model(2, profile), tag(0, -34, f"≥ {needed}")), translator("reference-chests-size", size=size)))
    return {
        "cover": (chest.cover("1a", "2a"), chest.pieces()),
        "cover-roll": columns(*sizes),
        "cover-details": (edge.cover("1a", "2a"), edge.cover("1a", "2b"), edge.pieces()),
    }
