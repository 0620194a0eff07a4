"""Every rule's stable id and its source. The rules' texts are in the tutor's Fluent files, under `rule-mammoth-…`."""

from solvers.core.game import RuleSource

_SHEET, _HOUSE = RuleSource.SHEET, RuleSource.HOUSE

RULE_SOURCES = {
    "mammoth.win": _SHEET,
    "mammoth.exits": _HOUSE,
    "mammoth.escape-limit": _SHEET,
    "mammoth.turn-limit": _SHEET,
    "mammoth.difficulty": _HOUSE,
    "mammoth.rooms": _SHEET,
    "mammoth.map": _HOUSE,
    "mammoth.set-up": _SHEET,
    "mammoth.set-up-details": _HOUSE,
    "mammoth.herd": _SHEET,
    "mammoth.turn-order": _HOUSE,
    "mammoth.room-cap": _SHEET,
    "mammoth.airlock-cap": _HOUSE,
    "mammoth.draw": _SHEET,
    "mammoth.discard": _HOUSE,
    "mammoth.walk-badge": _SHEET,
    "mammoth.walk-neighbour": _SHEET,
    "mammoth.one-badge": _HOUSE,
    "mammoth.in-hand": _SHEET,
    "mammoth.cards": _HOUSE,
    "mammoth.card-effect": _HOUSE,
    "mammoth.card-range": _HOUSE,
    "mammoth.research": _HOUSE,
    "mammoth.several-effects": _HOUSE,
    "mammoth.card-draws": _HOUSE,
    "mammoth.card-leaves": _HOUSE,
    "mammoth.text-card": _HOUSE,
    "mammoth.door": _SHEET,
    "mammoth.closed-door": _HOUSE,
    "mammoth.notation": _HOUSE,
}
