"""The pawns, traps and cards. In the rules a pawn is its index in PAWNS."""

import re
from itertools import combinations

from solvers.core.names import fold, match_name

_PAWNS = {
    "butler": ("majordome",),
    "maid": ("femme de chambre", "bonne", "servante"),
    "doctor": ("docteur", "medecin"),
    "friend": ("amie", "ami"),
    "chauffeur": (),
    "coach": ("entraineur",),
    "boyfriend": ("fiance", "petit ami"),
    "hairdresser": ("coiffeuse", "coiffeur"),
    "seer": ("voyante",),
    "gardener": ("jardinier",),
    "chef": ("cuisinier",),
    "cat": ("chat",),
}
_TRAPS = {
    "statue": (),
    "bookcase": ("bibliotheque",),
    "stairs": ("escalier",),
    "fireplace": ("cheminee",),
    "chandelier": ("lustre",),
}

PAWNS = tuple(_PAWNS)
TRAPS = tuple(_TRAPS)
JOKER, DETECTIVE = "joker", "detective"
DECK = tuple(sorted([*TRAPS, *map("+".join, combinations(TRAPS, 2)), *[DETECTIVE] * 10, *[JOKER] * 5]))

PAWN_SPELLINGS = {spelling: pawn for pawn, others in _PAWNS.items() for spelling in (pawn, *others)}
CARD_SPELLINGS = {
    spelling: card for card, others in {**_TRAPS, JOKER: (), DETECTIVE: ()}.items() for spelling in (card, *others)
}


def pawn_named(text: object) -> int:
    return PAWNS.index(match_name(text, PAWN_SPELLINGS, "pawn"))


def card_named(text: str) -> str:
    """A card's standard name. A double card may name its traps in either order."""
    halves = [match_name(half, CARD_SPELLINGS, "card") for half in re.split("[+/&]| et | and ", fold(text), maxsplit=2)]
    name = "+".join(sorted(halves, key=list(CARD_SPELLINGS.values()).index))
    return match_name(name, DECK, "card")


def springs(card: str, trap: str) -> bool:
    return card == JOKER or trap in card.split("+")
