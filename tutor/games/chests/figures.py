"""The figure on a model's base. It is chosen from the profile, so that anybody's own warband has figures too."""

from markupsafe import Markup

from solvers.chests.rules.pieces import Profile
from tutor.core.drawing import joined, path

RADIUS = 12  # of the disc that a figure fills

_SHOULDERS = "M-8.4 8.4q1-4 8.4-4t8.4 4a12 12 0 0 1-16.8 0z"
_FACE = "M-4.3-3h8.6v2.2a4.3 4.3 0 0 1-8.6 0z"
_EYES = "M-2.7-1.5h1.7v1.7h-1.7zM1-1.5h1.7v1.7H1z"


def _bust(head: str, features: str, gold: str = "") -> Markup:
    return joined(
        path("ch-bust", _SHOULDERS + head), path("ch-figure", features), path("ch-crown", gold) if gold else None
    )


FIGURES = {
    "hero": _bust(_FACE, _EYES, "M-5.3-3l-1.2-6.5 3.7 2.8L0-11l2.8 4.3 3.7-2.8L5.3-3z"),
    "brute": _bust(
        "M-5 3.5v-6a5 5 0 0 1 10 0v6zM-5-1Q-11-2-8.5-9q.5 4 4.5 3.5zM5-1Q11-2 8.5-9q-.5 4-4.5 3.5z",
        "M-3.5-2.5h7v1.8H1v4.2h-2V-.7h-2.5z",
    ),
    "scout": _bust("M0-11Q7-6 6.5 3.6h-13Q-7-6 0-11z", "M0-5.5Q4-2 3.3 1Q0 4-3.3 1Q-4-2 0-5.5z"),
    "rogue": _bust(
        "M-5-2a5 5.5 0 0 1 10 0a5 5.5 0 0 1-10 0zM5-3.5l4.5-3v3zM5-3l4.5 1-2 2.5z",
        "M-5-4H5v3.4H1L0-1.6-1-.6h-4zM-3.2-2.9v1.2h1.8v-1.2zM1.4-2.9v1.2h1.8v-1.2z",
    ),
    "knight": _bust(
        "M-5 3.5V-5.5l5-2 5 2v9zM-1-8q0-4 7-2.5Q2-10 1-8z",
        "M-4-3.5h3.2v1.7H-4zM.8-3.5H4v1.7H.8zM-2.6 0h1v2.4h-1zM-.5 0h1v2.4h-1zM1.6 0h1v2.4h-1z",
    ),
    "shooter": _bust(_FACE + "M-7.5-3L1-9.5 6-3z", _EYES, "M6.5-7q7 7 0 15l-.8-.6q5-6.9 0-13.8z"),
    "alchemist": _bust(_FACE + "M-8-2.6L-4-4.5 1-12 4-4.5 8-2.6z", _EYES, "M0-8.5l1.6 2-1.6 2-1.6-2z"),
    "soldier": _bust(_FACE + "M-8.5-3.6l3.7-1.8a4.8 4.6 0 0 1 9.6 0l3.7 1.8z", _EYES),
}


def kind_of(profile: Profile) -> str:
    life = sum(profile.life)
    if profile.hero:
        return "hero"
    if profile.alchemy:
        return "alchemist"
    if profile.weapon:
        return "shooter"
    if profile.base > Profile.base or life > 10:
        return "brute"
    if profile.walk > Profile.walk or profile.base < Profile.base:
        return "scout"
    if life < 8:
        return "rogue"
    return "knight" if profile.defence > 10 else "soldier"
