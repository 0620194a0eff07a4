"""The pawns and the traps, with their French spellings. In the rules a pawn is its index in PAWNS."""

from solvers.core.names import match_name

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

PAWN_SPELLINGS = {spelling: pawn for pawn, others in _PAWNS.items() for spelling in (pawn, *others)}
TRAP_SPELLINGS = {spelling: trap for trap, others in _TRAPS.items() for spelling in (trap, *others)}


def pawn_named(text: object) -> int:
    return PAWNS.index(match_name(text, PAWN_SPELLINGS, "pawn"))
