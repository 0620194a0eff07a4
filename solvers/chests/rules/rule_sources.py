"""Every rule's stable id and its source. The texts are in the tutor's message files, under `rule-chests-…`."""

from solvers.core.game import RuleSource

_SHEET, _HOUSE, _book = RuleSource.SHEET, RuleSource.HOUSE, RuleSource.book

_COMMON_RULES = {
    "chests.win": _SHEET,
    "chests.score": _SHEET,
    "chests.draw": _SHEET,
    "chests.end-details": _HOUSE,
    "chests.pick": _SHEET,
    "chests.pick-twice": _SHEET,
    "chests.open": _SHEET,
    "chests.trap": _SHEET,
    "chests.table": _SHEET,
    "chests.measure": _book("14–15"),
    "chests.free-measuring": _HOUSE,
    "chests.zones": _HOUSE,
    "chests.set-up-order": _SHEET,
    "chests.scenery-count": _SHEET,
    "chests.scenery-on-table": _HOUSE,
    "chests.scenery-chest-gap": _SHEET,
    "chests.scenery-gap": _SHEET,
    "chests.scenery-in-zone": _SHEET,
    "chests.token-count": _SHEET,
    "chests.token-on-table": _HOUSE,
    "chests.token-contact": _SHEET,
    "chests.token-gap": _SHEET,
    "chests.token-quarter": _SHEET,
    "chests.restart": _HOUSE,
    "chests.agreed-table": _HOUSE,
    "chests.hero": _book("12"),
    "chests.warbands": _HOUSE,
    "chests.deploy": _SHEET,
    "chests.crowded-zone": _HOUSE,
    "chests.initiative": _SHEET,
    "chests.named-start": _book("17"),
    "chests.turn": _book("19"),
    "chests.activation": _HOUSE,
    "chests.pass": _SHEET,
    "chests.ap": _book("19"),
    "chests.late": _book("19"),
    "chests.round-details": _HOUSE,
    "chests.moving": _book("19–21"),
    "chests.no-contact": _book("20"),
    "chests.obstacles": _HOUSE,
    "chests.charge": _book("21–22, 26"),
    "chests.short-charge": _HOUSE,
    "chests.leaving": _book("23–24"),
    "chests.leaving-roll": _HOUSE,
    "chests.dice": _book("12–13"),
    "chests.contact": _book("24"),
    "chests.melee": _book("24–28"),
    "chests.combat-cards": _book("24–28"),
    "chests.parry": _book("27"),
    "chests.hit": _book("24–28"),
    "chests.damage": _book("10"),
    "chests.melee-details": _HOUSE,
}
_RANGED_RULES = {
    "chests.sight": _book("14"),
    "chests.scenery-size": _HOUSE,
    "chests.shooting": _book("28–29"),
    "chests.close-shot": _book("29"),
    "chests.shoot-back": _book("30–31"),
    "chests.cover": _book("15, 30"),
    "chests.cover-roll": _book("29–30"),
    "chests.cover-details": _HOUSE,
    "chests.alchemist": _book("32, 35"),
    "chests.components": _book("33, 37"),
    "chests.concentration": _book("35"),
    "chests.casting": _book("32–34"),
    "chests.casting-roll": _book("35"),
    "chests.formulas": _HOUSE,
    "chests.alchemy-details": _HOUSE,
    "chests.left-out": _HOUSE,
    "chests.special": _HOUSE,
}
_TUTOR_RULES = {"chests.referee": _HOUSE, "chests.light": _HOUSE, "chests.notation": _HOUSE}

RULE_SOURCES = _COMMON_RULES | _RANGED_RULES | _TUTOR_RULES

# The five switches of `cores`, and the two rules whose texts speak of sight or of shooting.
_REWORDED = ("late", "moving", "no-contact", "leaving", "parry", "ap", "charge")
LIGHT_RULE_SOURCES = {
    rule: RuleSource("house", variant="light") if rule.removeprefix("chests.") in _REWORDED else source
    for rule, source in RULE_SOURCES.items()
    if rule not in (*_RANGED_RULES, "chests.leaving-roll")
}
"""The rules of a game under the light rules. The reworded texts are under `light-rule-chests-…`."""
