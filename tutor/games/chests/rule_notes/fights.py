"""Diagrams of moving, the dice and the melee."""

from collections.abc import Sequence
from dataclasses import replace

from markupsafe import Markup

from solvers.chests.rules import actions
from solvers.chests.rules.combat import DAMAGE_COLUMNS
from solvers.chests.rules.dice import COLOURS, faces_of
from solvers.chests.rules.pieces import Scenery
from solvers.chests.rules.verbs import CHARGE, MOVING_VERBS
from tutor.core.drawing import Child, at, box, joined, label, path
from tutor.core.translation import Translator
from tutor.games.chests import art
from tutor.games.chests.coordinates import INCH
from tutor.games.chests.rule_notes.example import Example
from tutor.games.chests.rule_notes.parts import (
    HERO,
    MIDDLE,
    TROOPER,
    arrow,
    combat_card,
    dice,
    die,
    faded,
    line,
    measurement,
    model,
    side_by_side,
    tag,
)

_BASE = TROOPER.base / 2 * INCH  # its radius


def diagrams(translator: Translator) -> dict[str, Child]:
    return _moving(translator) | _leaving(translator) | _dice() | _cards(translator)


def damage_row(damage: Sequence[int], chosen: str) -> Markup:
    """Each column's two symbols over its damage. All but the chosen one are faded."""
    cells = []
    for column, amount in zip(DAMAGE_COLUMNS, damage, strict=True):
        symbols = at(0, -10, side_by_side(16, *(art.SYMBOLS[symbol] for symbol in column)))
        cell = joined(box("ch-die ch-white", -20, -22, 40, 44, 5), symbols, label("ch-die-number", 0, 17, amount))
        cells.append(cell if column == chosen else faded(cell))
    return side_by_side(44, *cells)


def _moving(translator: Translator) -> dict[str, Child]:
    moves = [(verb.reach(TROOPER), 24 + 38 * row) for row, verb in enumerate(MOVING_VERBS)]
    near = Example({"1a": (TROOPER, -5, 0), "2a": (TROOPER, 0, 0), "1b": (TROOPER, 4.7, 0)})
    wall = Example({"1a": (TROOPER, -4, -0.8)}, [Scenery(1, 0, -1)])
    far = Example({"1a": (TROOPER, -4.1, 0), "2a": (TROOPER, 4.1, 0)})
    return {
        "moving": [
            (at(26, y, model(1)), measurement(26 + _BASE, 26 + _BASE + inches * INCH, f"{inches:g}″", y))
            for inches, y in moves
        ],
        "no-contact": (near.walk("1a", -1.8, 0), near.walk("1b", 1.2, 0), near.pieces()),
        "obstacles": (wall.walk("1a", 4, -0.8, "run"), wall.pieces()),
        "contact": at(150, MIDDLE, side_by_side(2 * _BASE, model(1), model(2))),
        "charge": (
            at(55, MIDDLE, faded(model(1))),
            arrow((76, MIDDLE), (184, MIDDLE)),
            tag(130, 42, f"≤ {CHARGE.reach(TROOPER):g}″"),
            at(205, MIDDLE, model(1, ap=1)),
            at(205 + 2 * _BASE, MIDDLE, model(2)),
        ),
        "short-charge": (
            far.pieces(),
            far.aim("1a", "charge", "2a"),
            tag(150, 42, f"{translator.number(far.distance('1a', '2a'))}″"),
        ),
    }


def _leaving(translator: Translator) -> dict[str, Child]:
    quick, reflexes = replace(TROOPER, reflexes=5), translator("chests-stat-reflexes")
    fight = Example({"1a": (HERO, 0, 0), "2a": (TROOPER, -0.96, 0.72), "2b": (quick, -0.96, -0.72)})
    roller = fight.state.models[actions.foes_left_behind(fight.state, fight.index("1a"), (0, 0))[0]]
    leaving = fight.walk("1a", 3.8, 0), fight.pieces()
    return {
        "leaving": (leaving, fight.tag("1a", "−2", -38)),
        "leaving-roll": (
            leaving,
            faded(tag(60, 44, f"{reflexes} {TROOPER.reflexes}")),
            tag(60, 80, f"{reflexes} {roller.profile.reflexes}"),
        ),
    }


def _dice() -> dict[str, Child]:
    colours = [colour for colour, count in zip(COLOURS, TROOPER.life, strict=True) for _ in range(count)]
    boxes = (
        joined(
            box(f"ch-die ch-{colour}", -12, -12, 24, 24, 3), path("ch-symbol", "M-7-7L7 7M7-7L-7 7") if n < 4 else None
        )
        for n, colour in enumerate(colours)
    )
    return {
        "dice": [
            at(150, 25 + 37 * row, dice(" ".join(map(str, faces_of(colour))), colour))
            for row, colour in enumerate(COLOURS)
        ],
        "hit": (at(75, 30, dice("3S 4A")), tag(195, 30, "7 + 4 ≥ 10"), at(150, 86, damage_row(TROOPER.damage, "SA"))),
        "damage": (
            at(150, 34, side_by_side(28, *boxes)),
            at(95, 86, model(1, wounds=4)),
            at(175, 86, dice("3S 4A", "yellow")),
        ),
        "melee-details": (
            at(110, 30, side_by_side(39, faded(die("2S")), die("6M"), die("6M"))),
            at(150, 86, damage_row(TROOPER.damage, "MM")),
        ),
    }


def _cards(translator: Translator) -> dict[str, Child]:
    cards = (("quick", 150, 28), ("normal", 236, 96), ("brutal", 64, 96))
    beats = line("M190 46l30 30m0-9v9h-9M184 96h-68m7-6l-7 6 7 6M80 76l30-30m-9 0h9v9")
    sides = ((80, "normal", "2S 3S", "5 + 4 = 9"), (220, "parry", "1A 2S", "3 + 4 = 7"))
    return {
        "melee": (
            at(150, MIDDLE, side_by_side(2 * _BASE, model(1, ap=1), model(2, ap=1))),
            at(150, MIDDLE, side_by_side(172, combat_card("quick", translator), combat_card("brutal", translator))),
        ),
        "combat-cards": (beats, [at(x, y, combat_card(card, translator)) for card, x, y in cards]),
        "parry": (
            [
                (at(x, 25, combat_card(card, translator)), at(x, 64, dice(faces)), tag(x, 102, total))
                for x, card, faces, total in sides
            ],
            arrow((130, 64), (170, 64)),
            tag(150, 42, "−1"),
        ),
    }
