"""Small battles with shooters and alchemists."""

from dataclasses import replace

from solvers.chests.rules.pieces import Alchemy, Circle, Element, Formula, Weapon
from tests.games.chests.playing import HERO, TROOPERS, battle, warband_table

FORMULAS = (
    Formula("Bolt", "damage", 3, components=3, concentration=0, range=8),
    Formula("Balm", "heal", 2, components=1, concentration=0, range=8, automatic=True),
    Formula("Rust", "defence", -2, components=2, concentration=2, range=8),
)
BOW = Weapon("Bow", 3, 12, (1, 2, 3, 4, 5, 6))
ARCHERS = replace(TROOPERS, weapon=BOW)


def alchemist(element=Element.FIRE, circle=Circle.OUTER, **more):
    return replace(HERO, alchemy=Alchemy(element, circle, formulas=FORMULAS, **more))


def armed_rules(first=None, archers=ARCHERS):
    """Each seat has an alchemist `a` and archers `b` and `c`. Only seat 2's element is water."""
    heroes = (first or alchemist(), alchemist(Element.WATER), alchemist())
    return {"warbands": [warband_table(hero, archers) for hero in heroes]}


def armed(at=None, rules=None, **keys):
    return battle({"1c": (1, 1)} | (at or {}), rules=armed_rules() | (rules or {}), **keys)
